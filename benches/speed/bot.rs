//! A bot's process, with a folder and a stand-in Discord of its own.

use std::{
    env, fs,
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use sqlx::{ConnectOptions, SqliteConnection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use crate::{
    baseline,
    standin::{StandIn, TOKEN},
};

const DATABASE: &str = "game.db";
const ULRIC: &str = env!("CARGO_BIN_EXE_ulric");
/// The unit in which Linux counts a process's time, whatever its kernel's own tick.
const CLOCK_TICK: Duration = Duration::from_millis(10);

pub struct BenchBot {
    pub discord: StandIn,
    process: Option<Child>,
    folder: TempDir,
}

impl BenchBot {
    async fn idle() -> Self {
        // The system's temporary folder may be in memory, where a commit costs nothing.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).expect("the target is writable");
        Self { discord: StandIn::start().await, process: None, folder }
    }

    pub async fn ulric() -> Self {
        let mut bot = Self::idle().await;
        bot.start().await;
        bot
    }

    /// Starts the baseline bot. Its stand-in takes the commands that `ulric` has registered.
    pub async fn baseline(ulric: &Self) -> Self {
        let mut bot = Self::idle().await;
        bot.discord.state().commands = ulric.discord.state().commands.clone();
        bot.launch(&env::current_exe().expect("it has a path"), &[baseline::ARGUMENT]).await;
        bot
    }

    pub async fn start(&mut self) {
        self.launch(Path::new(ULRIC), &[]).await;
    }

    async fn launch(&mut self, program: &Path, arguments: &[&str]) {
        let logins = self.discord.state().logins;
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.folder.path()).stdout(Stdio::null());
        command.env_clear().env("ULRIC_DISCORD_API", self.discord.api()).envs([
            ("DISCORD_TOKEN", TOKEN),
            ("ULRIC_DB", DATABASE),
            ("ULRIC_LOG", "warn"),
            ("ULRIC_BACKUPS_KEPT", "0"),
            ("ULRIC_COMMANDS_PER_MINUTE", "0"),
        ]);
        self.process = Some(command.spawn().expect("the bot starts"));
        let logged_in = self.discord.until("the bot logs in", |state| {
            state.logins > logins && state.is_connected() && !state.commands.is_empty()
        });
        logged_in.await;
    }

    pub fn stop(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.kill().and_then(|()| process.wait()).expect("it is ours to stop");
        }
    }

    pub async fn database(&self) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(self.folder.path().join(DATABASE));
        options.connect().await.expect("the bot has made its file")
    }

    pub async fn count(&self, query: &'static str) -> i64 {
        let count = sqlx::query_scalar(query).fetch_one(&mut self.database().await).await;
        count.expect("the query fits the schema")
    }

    /// Reads one of the process's files in `/proc`. It is empty on a system that has none, where
    /// memory and CPU time read as 0.
    fn proc(&self, file: &str) -> String {
        let read = |process: &Child| fs::read_to_string(format!("/proc/{}/{file}", process.id()));
        self.process.as_ref().and_then(|process| read(process).ok()).unwrap_or_default()
    }

    pub fn resident_mib(&self) -> f64 {
        self.mib("VmRSS:")
    }

    pub fn peak_mib(&self) -> f64 {
        self.mib("VmHWM:")
    }

    fn mib(&self, field: &str) -> f64 {
        let status = self.proc("status");
        let kib = status.split_whitespace().skip_while(|word| *word != field).nth(1);
        kib.and_then(|kib| kib.parse().ok()).unwrap_or(0.0) / 1024.0
    }

    /// Returns the CPU time used so far, in user space and in the kernel.
    pub fn cpu_time(&self) -> Duration {
        let stat = self.proc("stat");
        CLOCK_TICK * stat.split(' ').skip(13).take(2).flat_map(str::parse::<u32>).sum::<u32>()
    }
}

impl Drop for BenchBot {
    fn drop(&mut self) {
        self.stop();
    }
}
