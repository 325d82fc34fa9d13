//! Keeps serenity's shards from spinning, from dying unnoticed and from logging in too often.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use serenity::{
    gateway::{ConnectionStage, ShardManager, ShardRunnerInfo},
    model::id::ShardId,
};
use tokio::{runtime::Handle, sync::Mutex, time::sleep};

use super::throttle::RateLimit;

const CHECK_EVERY: Duration = Duration::from_secs(1);
/// A shard that is silent for this long, four of Discord's heartbeats, is restarted.
const LONGEST_SILENCE: Duration = Duration::from_secs(180);
/// Allows 864 logins a day, besides the burst. Over 1,000, Discord resets the token.
const BETWEEN_LOGINS: Duration = Duration::from_secs(100);
const LOGIN_BURST: u32 = 30;

/// Restarts shards that have died, and keeps `connected` true while all are up.
///
/// After a close with no code a shard polls its dead socket without ever yielding, which can stall
/// the whole runtime; so this is a thread. A ping fails on such a socket, and that ends the shard.
pub fn watch(manager: Arc<ShardManager>, connected: Arc<AtomicBool>) {
    let runtime = Handle::current();
    let mut heard = HashMap::<ShardId, Instant>::new();
    thread::spawn(move || {
        for pings in [false, true].into_iter().cycle() {
            thread::sleep(CHECK_EVERY);
            let Ok(mut runners) = manager.runners.try_lock() else { continue };
            let now = Instant::now();
            let mut lost = Vec::new();
            for (&shard, runner) in runners.iter_mut() {
                let last_heard = heard.entry(shard).or_insert(now);
                // serenity sets it again at each heartbeat that Discord answers.
                if runner.latency.take().is_some() {
                    *last_heard = now;
                }
                if has_ended(runner) || now - *last_heard > LONGEST_SILENCE {
                    lost.push(shard);
                } else if pings {
                    runner.runner_tx.websocket_message(tungstenite::Message::Ping(Vec::new()));
                }
            }
            let all_up = runners.values().all(|runner| runner.stage == ConnectionStage::Connected);
            connected.store(all_up && lost.is_empty() && !runners.is_empty(), Ordering::Relaxed);
            heard.retain(|shard, _| runners.contains_key(shard) && !lost.contains(shard));
            drop(runners);
            for shard in lost {
                tracing::warn!("shard {shard} lost its connection; logging in again");
                runtime.block_on(restart(&manager, shard));
            }
        }
    });
}

/// Says whether a shard's task has ended. serenity keeps its channel private, and shows that it is
/// closed only in `Debug`.
fn has_ended(runner: &ShardRunnerInfo) -> bool {
    format!("{:?}", runner.runner_tx).contains("closed: true")
}

async fn restart(manager: &ShardManager, shard: ShardId) {
    // Without this, the manager waits five seconds for the dead shard to report.
    manager.shutdown_finished(shard);
    manager.restart(shard).await;
}

/// Limits how often shards log in, which serenity would do with no pause and no limit. It reads the
/// gateway's address before each login, so holding that lock holds the login back.
pub async fn pace_logins(address: Arc<Mutex<String>>) {
    pace(address, RateLimit::new(LOGIN_BURST, BETWEEN_LOGINS, Instant::now())).await
}

async fn pace(address: Arc<Mutex<String>>, mut logins: RateLimit) {
    let mut guard = address.lock().await;
    loop {
        if logins.allows(Instant::now()) {
            drop(guard);
            // The lock is fair: if a shard was waiting, it has it now.
            guard = match address.try_lock() {
                Ok(uncontended) => uncontended,
                Err(_) => {
                    logins.spend(Instant::now());
                    address.lock().await
                }
            };
        }
        sleep(CHECK_EVERY / 4).await;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn logins_beyond_the_burst_are_held_back() {
        let address = Arc::new(Mutex::new(String::new()));
        tokio::spawn(pace(address.clone(), RateLimit::new(2, BETWEEN_LOGINS, Instant::now())));
        tokio::task::yield_now().await;
        for _ in 0..2 {
            drop(address.lock().await);
        }
        assert!(tokio::time::timeout(CHECK_EVERY, address.lock()).await.is_err());
    }
}
