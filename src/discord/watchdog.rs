//! Keeps serenity's shards from spinning, hanging, dying unnoticed and logging in too often.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use serenity::{
    gateway::{ShardManager, ShardRunnerInfo},
    model::id::ShardId,
};
use tokio::{
    runtime::Handle,
    sync::{Mutex, OwnedMutexGuard},
    time::sleep,
};

use super::throttle::RateLimit;

const CHECK_EVERY: Duration = Duration::from_secs(1);
/// A shard that is silent for this long, four of Discord's heartbeats, is restarted.
const LONGEST_SILENCE: Duration = Duration::from_secs(180);
/// Allows 864 logins a day, besides the burst. Over 1,000, Discord resets the token.
const BETWEEN_LOGINS: Duration = Duration::from_secs(100);
const LOGIN_BURST: u32 = 30;
/// A login or a resume that Discord has not answered after this long is given up.
const LONGEST_HANDSHAKE: Duration = Duration::from_secs(15);

/// What is known of the connection to the gateway.
#[derive(Default)]
pub struct Connection {
    has_live_shards: AtomicBool,
    is_in_handshake: AtomicBool,
}

impl Connection {
    pub fn is_up(&self) -> bool {
        self.has_live_shards.load(Relaxed) && !self.is_in_handshake.load(Relaxed)
    }

    pub fn note_handshake_done(&self) {
        self.has_live_shards.store(true, Relaxed);
        self.is_in_handshake.store(false, Relaxed);
    }
}

/// Restarts shards that have died, until what it returns is dropped.
///
/// After a close with no code a shard polls its dead socket without ever yielding, which can stall
/// the whole runtime; so this is a thread. A ping fails on such a socket, and that ends the shard.
pub fn watch(manager: Arc<ShardManager>, connection: Arc<Connection>) -> mpsc::Sender<()> {
    let runtime = Handle::current();
    let mut heard = HashMap::<ShardId, Instant>::new();
    let (watching, stopped) = mpsc::channel();
    thread::spawn(move || {
        for pings in [false, true].into_iter().cycle() {
            if stopped.recv_timeout(CHECK_EVERY) != Err(RecvTimeoutError::Timeout) {
                return;
            }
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
            connection.has_live_shards.store(lost.is_empty() && !runners.is_empty(), Relaxed);
            heard.retain(|shard, _| runners.contains_key(shard) && !lost.contains(shard));
            drop(runners);
            for shard in lost {
                tracing::warn!("shard {shard} lost its connection; logging in again");
                runtime.block_on(restart(&manager, shard));
            }
        }
    });
    watching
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

/// Closes a client that has been replaced, if its handshake ever ends. Meanwhile it starts no other.
pub async fn retire(manager: Arc<ShardManager>, address: Arc<Mutex<String>>) {
    let _held = address.lock().await;
    while manager.runners.lock().await.is_empty() {
        sleep(CHECK_EVERY).await;
    }
    manager.shutdown_all().await;
}

/// Limits how often shards log in, which serenity would do with no pause and no limit.
pub struct Logins(RateLimit);

impl Default for Logins {
    fn default() -> Self {
        Self(RateLimit::new(LOGIN_BURST, BETWEEN_LOGINS, Instant::now()))
    }
}

impl Logins {
    /// Lets shards log in at the allowed rate, and returns itself if a handshake hangs.
    ///
    /// A shard reads the gateway's address before each login or resume. So holding that lock holds
    /// it back, and a shard that waits for the lock is about to start a handshake. Run it as a task,
    /// so that a shard which it wakes runs after it on the same thread, and is not missed.
    pub async fn pace_until_one_hangs(
        mut self,
        mut guard: OwnedMutexGuard<String>,
        connection: Arc<Connection>,
    ) -> Self {
        let address = OwnedMutexGuard::mutex(&guard).clone();
        connection.is_in_handshake.store(true, Relaxed);
        // When all was last well, or a handshake began or was held back.
        let mut since = Instant::now();
        while since.elapsed() < LONGEST_HANDSHAKE {
            sleep(CHECK_EVERY / 4).await;
            let now = Instant::now();
            let is_held_back = !self.0.allows(now);
            if connection.is_up() || is_held_back {
                since = now;
            }
            if is_held_back {
                continue;
            }
            drop(guard);
            // The lock is fair: if a shard was waiting, it has it now.
            guard = match address.clone().try_lock_owned() {
                Ok(uncontended) => uncontended,
                Err(_) => {
                    connection.is_in_handshake.store(true, Relaxed);
                    self.0.spend(now);
                    since = now;
                    address.clone().lock_owned().await
                }
            };
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn logins_beyond_the_burst_are_held_back() {
        let address = Arc::new(Mutex::default());
        let logins = Logins(RateLimit::new(2, BETWEEN_LOGINS, Instant::now()));
        tokio::spawn(
            logins.pace_until_one_hangs(address.clone().lock_owned().await, Arc::default()),
        );
        for _ in 0..2 {
            drop(address.lock().await);
        }
        assert!(tokio::time::timeout(CHECK_EVERY, address.lock()).await.is_err());
    }
}
