//! `ulric doctor`: a report that can be pasted into a bug report, since it shows no token.

use std::{env::consts, io, num::NonZeroU64, path::Path};

use super::{Cli, CliResult, print};
use crate::{
    discord::{self, Finding, TrialRun},
    engine::{self, OpenError},
    terminal,
    ui::texts::say,
};

impl Cli<'_> {
    pub(super) async fn doctor(&self, channel: Option<NonZeroU64>) -> CliResult {
        let (config, language) = (self.config()?, self.language);
        let mut trial = None;
        if let Some(channel) = channel {
            let cards = terminal::sample_cards(language).await.map_err(|it| it.to_string())?;
            trial = Some(TrialRun { channel: channel.into(), cards });
        }
        print(&format!("ulric {} ({} {})", env!("CARGO_PKG_VERSION"), consts::OS, consts::ARCH));
        let mut count = 0;
        let mut report = |finding: Finding| {
            count += usize::from(finding.is_err());
            print(&finding.map_or_else(|line| format!("✗ {line}"), |line| format!("✓ {line}")));
        };
        report(Ok(say!(language, "doctor-config")));
        report(self.examine(&config.database).await);
        discord::examine(&config, trial, language, &mut report).await;
        if count == 0 { Ok(()) } else { Err(say!(language, "doctor-failed", count)) }
    }

    /// Checks the database, and describes it. Fails if it is unusable or its folder
    /// cannot be written to; a missing one is fine.
    async fn examine(&self, database: &Path) -> Finding {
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
