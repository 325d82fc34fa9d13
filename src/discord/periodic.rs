//! The bot's periodic jobs: timers, the liveness file and backups.

use std::{convert::Infallible, time::Duration};

use jiff::Timestamp;

use super::{Bot, LivenessFile};
use crate::config::Config;

const TIMERS: Duration = Duration::from_secs(15);
const LIVENESS: Duration = Duration::from_secs(2);
/// How often to see whether today has its backup.
const BACKUP: Duration = Duration::from_secs(60 * 60);

/// Runs every job for ever. Each has its own loop, so a long one holds up no other.
pub async fn run(bot: &Bot, config: &Config, liveness: &LivenessFile) -> Infallible {
    tokio::select! {
        never = every(TIMERS, || bot.engine.tick(Timestamp::now())) => never,
        never = every(LIVENESS, || show_liveness(bot, liveness)) => never,
        never = every(BACKUP, || back_up(bot, config)) => never,
    }
}

/// Runs `job`, pauses, and repeats. The pause is monotonic, so a wall clock that jumps neither
/// stalls a job nor repeats it.
async fn every<F: Future>(pause: Duration, job: impl Fn() -> F) -> Infallible {
    loop {
        job().await;
        tokio::time::sleep(pause).await;
    }
}

async fn show_liveness(bot: &Bot, liveness: &LivenessFile) {
    if bot.connection.is_up() && bot.engine.is_readable().await {
        // If this fails the file goes stale, and `ulric health` reports that.
        liveness.touch().ok();
    }
}

async fn back_up(bot: &Bot, config: &Config) {
    match bot.engine.back_up_daily(&config.backups, config.backups_kept, Timestamp::now()).await {
        Ok(Some(file)) => tracing::info!("backed up to {}", file.display()),
        Ok(None) => {}
        Err(error) => tracing::error!("no backup yet today: {error}"),
    }
}
