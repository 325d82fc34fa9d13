//! The `ulric` command line.

mod doctor;
mod transfer;

use std::{
    io::{self, Write},
    num::NonZeroU64,
    path::{Path, PathBuf},
    pin::Pin,
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use self::transfer::Destination;
use crate::{
    config::{Config, SERVICE},
    discord::{self, LivenessFile},
    engine,
    language::Language,
    terminal::{self, PlayOptions, system_language},
    ui::texts::say,
};

/// Warhammer Fantasy Roleplay 2nd edition by post. With no command, runs the Discord bot.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The settings file [default: config.toml, or else for a subcommand /etc/ulric/config.toml]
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
    /// Write one campaign to a file, even while the bot runs
    Export {
        /// The id of one of its channels
        channel: String,
        /// A new file, or a folder
        #[arg(default_value = ".")]
        file: PathBuf,
    },
    /// Add an exported campaign to the database, while the bot is stopped
    Import {
        file: PathBuf,
        #[command(flatten)]
        to: Destination,
    },
    /// Check the settings, the database and the token
    Doctor {
        /// Also register the commands, and post, edit and remove each kind of message in this channel
        #[arg(long, value_name = "ID")]
        channel: Option<NonZeroU64>,
    },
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
        // Boxed, or each of tokio's ways to run it would compile its own copy.
        let work: Pin<Box<dyn Future<Output = _>>> = Box::pin(cli.execute(arguments.command));
        let outcome = runtime.block_on(work);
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
                let result = discord::run(self.config_from(self.config)?, self.language).await;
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
            Some(CliCommand::Export { channel, file }) => self.export(&channel, &file).await,
            Some(CliCommand::Import { file, to }) => self.import(&file, to).await,
            Some(CliCommand::Doctor { channel }) => self.doctor(channel).await,
            Some(CliCommand::Health) => self.health(),
        }
    }

    /// Loads the settings for a command that looks after the bot, which may be a system service.
    fn config(&self) -> CliResult<Config> {
        self.config_from(self.config.or_else(|| SERVICE.settings_file(Path::new(""))))
    }

    fn config_from(&self, file: Option<&Path>) -> CliResult<Config> {
        Config::load(file).map_err(|error| self.language.say(&error))
    }

    async fn back_up(&self, file: Option<PathBuf>) -> CliResult {
        let config = self.config()?;
        if file.is_none() {
            engine::make_folder(&config.backups)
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
}
