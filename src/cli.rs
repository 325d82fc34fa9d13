//! The `ulric` command line.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use crate::{
    config::Config,
    discord::{self, LivenessFile},
    engine::{self, OpenError},
    language::Language,
    terminal::{self, PlayOptions, system_language},
    ui::texts::say,
};

/// Warhammer Fantasy Roleplay 2nd edition by post. With no command, runs the Discord bot.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The settings file [default: config.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Play in this terminal, with no token
    Play {
        /// Keep the game in this file
        #[arg(long, value_name = "FILE")]
        db: Option<PathBuf>,
        /// Read lines from standard input, and print one JSON object for each
        #[arg(long)]
        json: bool,
        /// The language of private text [default: the campaign's]
        #[arg(long, value_parser = ["es", "en"])]
        language: Option<String>,
    },
    /// Copy the database, even while the bot runs
    Backup {
        /// A new file, or a folder [default: the backups folder]
        file: Option<PathBuf>,
    },
    /// Put a backup in the database's place, and keep the file that it replaces
    Restore { file: PathBuf },
    /// Check the settings, the database and the token
    Doctor,
    /// Exit with 0 if the bot is connected and its database answers
    Health,
}

/// The result of a subcommand. An error is one line that says what to fix.
type CliResult<T = ()> = Result<T, String>;

/// Runs the program with this process's arguments.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let cli = Cli { language: system_language(), config: arguments.config.as_deref() };
    // More threads only cost memory, and a second keeps one stalled task from stalling all.
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build();
    let outcome = runtime.map_err(|error| error.to_string()).and_then(|runtime| {
        let outcome = runtime.block_on(cli.execute(arguments.command));
        // Dropping it would wait for a shard that may be spinning.
        runtime.shutdown_background();
        outcome
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(line) => {
            writeln!(io::stderr(), "ulric: {line}").ok();
            ExitCode::FAILURE
        }
    }
}

/// Prints a line. Unlike `println!`, it does not panic on a closed pipe.
fn print(line: &str) {
    writeln!(io::stdout(), "{line}").ok();
}

/// What every subcommand needs: the host's language, and any `--config` file.
struct Cli<'a> {
    language: Language,
    config: Option<&'a Path>,
}

impl Cli<'_> {
    async fn execute(&self, command: Option<CliCommand>) -> CliResult {
        match command {
            None => {
                let result = discord::run(self.config()?, self.language).await;
                result.map_err(|error| self.language.say(&error))
            }
            Some(CliCommand::Play { db, json, language }) => {
                let language = language.as_deref().map(Language::of_locale);
                terminal::play(PlayOptions { db, json, language })
                    .await
                    .map_err(|error| error.to_string())
            }
            Some(CliCommand::Backup { file }) => self.back_up(file).await,
            Some(CliCommand::Restore { file }) => self.restore(&file).await,
            Some(CliCommand::Doctor) => self.doctor().await,
            Some(CliCommand::Health) => self.health(),
        }
    }

    fn config(&self) -> CliResult<Config> {
        Config::load(self.config).map_err(|error| self.language.say(&error))
    }

    async fn back_up(&self, file: Option<PathBuf>) -> CliResult {
        let config = self.config()?;
        if file.is_none() {
            std::fs::create_dir_all(&config.backups)
                .map_err(|error| format!("{}: {error}", config.backups.display()))?;
        }
        let made = engine::backup(&config.database, &file.unwrap_or(config.backups)).await;
        let made = made.map_err(|error| error.to_string())?;
        print(&say!(self.language, "host-backed-up", file = made.to_string_lossy()));
        Ok(())
    }

    async fn restore(&self, file: &Path) -> CliResult {
        let database = self.config()?.database;
        let kept = engine::restore(file, &database).await.map_err(|error| error.to_string())?;
        print(&say!(self.language, "host-restored", file = database.to_string_lossy()));
        if let Some(kept) = kept {
            print(&say!(self.language, "host-kept", file = kept.to_string_lossy()));
        }
        Ok(())
    }

    fn health(&self) -> CliResult {
        if !LivenessFile::beside(&self.config()?.database).is_fresh() {
            return Err(say!(self.language, "host-unhealthy"));
        }
        print(&say!(self.language, "host-healthy"));
        Ok(())
    }

    async fn doctor(&self) -> CliResult {
        let config = self.config()?;
        let language = self.language;
        let token = discord::check_token(&config, language).await;
        let findings = [
            Ok(say!(language, "doctor-config")),
            self.examine(&config.database).await,
            token.map_err(|error| language.say(&error)),
        ];
        for finding in &findings {
            match finding {
                Ok(line) => print(&format!("✓ {line}")),
                Err(line) => print(&format!("✗ {line}")),
            }
        }
        match findings.iter().filter(|finding| finding.is_err()).count() {
            0 => Ok(()),
            count => Err(say!(language, "doctor-failed", count = count)),
        }
    }

    /// Checks the database for `doctor`, and describes it. Fails if it is unusable or its folder
    /// cannot be written to; a missing one is fine.
    async fn examine(&self, database: &Path) -> CliResult<String> {
        let file = database.to_string_lossy();
        let finding = match engine::examine(database).await {
            Ok(found) => say!(
                self.language,
                "doctor-database",
                file = file,
                kib = found.bytes / 1024,
                campaigns = found.campaigns,
                entries = found.entries,
                waiting = found.waiting + found.parked,
            ),
            Err(OpenError::Missing(_)) if !database.exists() => {
                say!(self.language, "doctor-no-database", file = file)
            }
            Err(error) => return Err(error.to_string()),
        };
        try_writing_beside(database).map_err(|error| {
            say!(self.language, "doctor-unwritable", file = file, cause = error.to_string())
        })?;
        Ok(finding)
    }
}

/// Checks that a file can be made in the database's folder, as SQLite needs. The bot makes any
/// folder that is missing, so this tries the nearest one that exists.
fn try_writing_beside(database: &Path) -> io::Result<()> {
    let database = std::path::absolute(database)?;
    let folder = database.ancestors().skip(1).find(|folder| folder.exists());
    let probe =
        folder.ok_or(io::ErrorKind::NotFound)?.join(format!(".ulric-{}", std::process::id()));
    let written = std::fs::write(&probe, "probe");
    std::fs::remove_file(probe).ok();
    written
}
