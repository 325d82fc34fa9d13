//! A folder where the real binary runs against the stand-in Discord.

use std::{
    io::Read,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use sqlx::{ConnectOptions, SqliteConnection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use crate::standin::{StandIn, TIMEOUT, TOKEN};

const BINARY: &str = env!("CARGO_BIN_EXE_ulric");

pub struct Host {
    pub discord: StandIn,
    folder: TempDir,
}

impl Host {
    pub async fn new() -> Self {
        Self { discord: StandIn::start().await, folder: TempDir::new().unwrap() }
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Builds a command for `ulric` with these arguments, and no settings but this host's.
    pub fn ulric(&self, arguments: &[&str]) -> Command {
        self.command(BINARY, arguments)
    }

    /// Builds a command for a bot that can make no file larger than `bytes`. Writes past that fail
    /// as on a full disk.
    pub fn ulric_with_file_limit(&self, bytes: u64) -> Command {
        let script = format!("trap '' XFSZ; ulimit -f {}; exec \"$0\"", bytes / 512);
        self.command("/bin/sh", &["-c", &script, BINARY])
    }

    fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(self.folder.path()).env_clear();
        command.envs([("DISCORD_TOKEN", TOKEN), ("ULRIC_DB", "game.db"), ("ULRIC_LOG", "debug")]);
        command.env("ULRIC_DISCORD_API", self.discord.api()).env("ULRIC_COMMANDS_PER_MINUTE", "0");
        command
    }

    pub async fn start(&self) -> Process {
        self.start_as(&mut self.ulric(&[])).await
    }

    /// Starts the bot, and returns once it is logged in and has registered its commands.
    pub async fn start_as(&self, command: &mut Command) -> Process {
        let logins = self.discord.state().logins;
        let process = Process::spawn(command);
        let is_up = |state: &crate::standin::DiscordState| {
            state.logins > logins && state.is_connected() && !state.commands.is_empty()
        };
        self.discord.until("the bot logs in", is_up).await;
        process
    }

    pub async fn run(&self, arguments: &[&str]) -> Exit {
        Process::spawn(&mut self.ulric(arguments)).exit().await
    }

    /// Reads a campaign's `:state` in the terminal, from a backup.
    pub async fn state_of(&self, channel: u64) -> serde_json::Value {
        let copy = format!("copy-{}.db", crate::standin::snowflake(0));
        assert_eq!(self.run(&["backup", &copy]).await.code, Some(0));
        std::fs::write(self.path("lines"), format!(":in {channel}\n:state\n")).unwrap();
        let lines = std::fs::File::open(self.path("lines")).unwrap();
        let played = self.ulric(&["play", "--json", "--db", &copy]).stdin(lines).output().unwrap();
        serde_json::from_str(str::from_utf8(&played.stdout).unwrap().lines().last().unwrap())
            .unwrap()
    }

    /// Opens the database as another program would.
    pub async fn database(&self) -> SqliteConnection {
        SqliteConnectOptions::new().filename(self.path("game.db")).connect().await.unwrap()
    }

    pub async fn outbox_empties(&self) {
        eventually("the outbox empties", async || {
            self.count("SELECT count(*) FROM outbox").await == 0
        })
        .await;
    }

    pub async fn until_stored(&self, query: &'static str) {
        eventually(query, async || self.count(query).await > 0).await;
    }

    pub async fn count(&self, query: &'static str) -> i64 {
        sqlx::query_scalar(query).fetch_one(&mut self.database().await).await.unwrap()
    }
}

/// A running `ulric`. Dropping it sends SIGKILL, and checks that it printed no token.
pub struct Process {
    child: Child,
    output: Arc<Mutex<Vec<u8>>>,
    reader: Option<JoinHandle<()>>,
}

pub struct Exit {
    pub code: Option<i32>,
    /// Standard output and standard error together.
    pub output: String,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let (mut pipe, writer) = std::io::pipe().unwrap();
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let child = command.spawn().unwrap();
        // The command holds the pipe open until its ends are replaced.
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let output = Arc::<Mutex<Vec<u8>>>::default();
        let (written, mut chunk) = (output.clone(), [0; 4096]);
        let reader = thread::spawn(move || {
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                written.lock().unwrap().extend(&chunk[..length]);
            }
        });
        Self { child, output, reader: Some(reader) }
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap()).into_owned()
    }

    pub async fn wait_for_output(&self, words: &str) {
        eventually(words, async || self.output().contains(words)).await;
    }

    pub fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("/bin/sh").args(["-c", &script]).status().unwrap().success());
    }

    pub async fn stop(self) {
        self.signal("TERM");
        assert_eq!(self.exit().await.code, Some(0));
    }

    pub async fn exit(mut self) -> Exit {
        eventually("the process ends", async || self.child.try_wait().unwrap().is_some()).await;
        self.reader.take().unwrap().join().unwrap();
        Exit { code: self.child.wait().unwrap().code(), output: self.output() }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
        let output = self.output();
        if thread::panicking() {
            eprintln!("The process said:\n{output}");
        } else {
            assert!(
                !output.contains(TOKEN) && !output.contains("itoken"),
                "a token is in {output}"
            );
        }
    }
}

impl Exit {
    /// Asserts that the process failed, and that its last line has these words.
    #[track_caller]
    pub fn assert_fails_with(&self, words: &str) {
        let last = self.output.lines().last().unwrap_or_default();
        assert!(last.starts_with("ulric: ") && last.contains(words), "{}", self.output);
        assert_eq!(self.code, Some(1));
    }
}

/// Polls until `holds` is true, and panics after `TIMEOUT`. It is for what the stand-in can't see
/// happen.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let start = Instant::now();
    while !holds().await {
        assert!(start.elapsed() < TIMEOUT, "never happened: {what}");
        tokio::time::sleep(Duration::from_millis(25)).await;
    }
}
