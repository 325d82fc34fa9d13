//! All SQL, and the stored formats.
//!
//! One process has the file, and one task in it writes. So ids are given out and channels are
//! looked up in memory, and a commit is a script that returns no rows.

mod backup;
mod commit;
mod erasure;
mod error;
mod file;
mod import;
mod log;
mod outbox;
mod owner;
mod pictures;
mod posted;
mod reader;
mod records;
mod script;
#[cfg(test)]
mod tests;
mod upgrade;
mod writer;

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicI64, AtomicU64, Ordering},
    },
};

use jiff::Timestamp;

pub use self::{
    backup::{backup, restore},
    commit::Commit,
    error::{OpenError, StoreError},
    file::examine,
    outbox::{OutboxCard, OutboxId, ParkedCards},
    owner::make_folder,
    posted::{MOST_POSTED, PostedCard},
    reader::Reader,
};
use self::{outbox::HeldCards, script::Script, writer::Writer};
use crate::game::{Campaign, CampaignId};

/// More JSON than this is read off the async threads.
const LITTLE_JSON_BYTES: usize = 16 << 10;

type CampaignByChannel = Arc<Mutex<HashMap<String, CampaignId>>>;

pub struct Store {
    path: PathBuf,
    writer: Writer,
    pub reader: Reader,
    channels: CampaignByChannel,
    /// The channels and threads in which scenes speak. A message in a thread does not name its parent.
    scene_channels: CampaignByChannel,
    holds: Arc<HeldCards>,
    last_campaign: AtomicI64,
    /// No stored receipt is above this, which spares most requests a lookup.
    highest_receipt: AtomicI64,
    receipts_taken: AtomicU64,
}

impl Store {
    /// Locks, checks and migrates the file, and starts its writer. Fails as `file::open` does.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        let (lock, mut connection) = file::open(path).await?;
        let unusable = |error| OpenError::of_sql(path, error);
        let channels: Vec<(String, CampaignId)> =
            sqlx::query_as("SELECT channel, campaign FROM channels")
                .fetch_all(&mut connection)
                .await
                .map_err(unusable)?;
        let scene_channels: Vec<(String, CampaignId)> = sqlx::query_as(
            "SELECT coalesce(body ->> '$.venue.home', body ->> '$.scene.channel', ''), campaign
             FROM records WHERE kind IN ('venue', 'scene') AND json_valid(body)",
        )
        .fetch_all(&mut connection)
        .await
        .map_err(unusable)?;
        let (run, last_campaign, highest_receipt) = sqlx::query_as(
            "SELECT run,
                coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'campaigns'), 0),
                coalesce((SELECT max(id) FROM receipts), 0)
             FROM file_state",
        )
        .fetch_one(&mut connection)
        .await
        .map_err(unusable)?;

        let channels = Arc::new(Mutex::new(channels.into_iter().collect()));
        let holds = Arc::new(HeldCards::for_run(run));
        Ok(Self {
            path: path.to_owned(),
            writer: Writer::start(connection, lock, Arc::clone(&channels), Arc::clone(&holds)),
            reader: Reader::of(path),
            channels,
            scene_channels: Arc::new(Mutex::new(scene_channels.into_iter().collect())),
            holds,
            last_campaign: AtomicI64::new(last_campaign),
            highest_receipt: AtomicI64::new(highest_receipt),
            receipts_taken: AtomicU64::new(0),
        })
    }

    /// Closes the file. The writer closes last, so that it folds the write-ahead file into the
    /// database.
    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }

    pub fn new_campaign_id(&self) -> CampaignId {
        self.last_campaign.fetch_add(1, Ordering::Relaxed) + 1
    }

    pub fn campaign_id_in(&self, channel: &str) -> Option<CampaignId> {
        locked(&self.channels).get(channel).copied()
    }

    /// Finds the campaign that may have a scene in this very channel or thread.
    pub fn campaign_id_speaking_in(&self, channel: &str) -> Option<CampaignId> {
        self.campaign_id_in(channel).or_else(|| locked(&self.scene_channels).get(channel).copied())
    }

    pub async fn campaigns_of(&self, user: &str) -> Result<Vec<CampaignId>, StoreError> {
        let query = "SELECT DISTINCT campaign FROM members WHERE user = ? ORDER BY campaign";
        Ok(sqlx::query_scalar(query).bind(user).fetch_all(&self.reader.0).await?)
    }

    /// Lists the campaigns that have a timer due, the longest waiting first.
    pub async fn campaigns_due(&self, now: Timestamp) -> Result<Vec<CampaignId>, StoreError> {
        let query =
            sqlx::query_scalar("SELECT id FROM campaigns WHERE due_at <= ? ORDER BY due_at");
        Ok(query.bind(now.as_millisecond()).fetch_all(&self.reader.0).await?)
    }

    /// Corrects the stored due time of a campaign that was listed as due and had nothing to do.
    pub async fn reschedule(&self, campaign: &Campaign) -> Result<(), StoreError> {
        let mut script = Script::default();
        commit::schedule(&mut script, campaign);
        self.writer.write(script).await
    }

    /// Says whether the interaction with this id has already acted.
    pub async fn has_receipt(&self, receipt: u64) -> Result<bool, StoreError> {
        let receipt = receipt.cast_signed();
        if receipt > self.highest_receipt.load(Ordering::SeqCst) {
            return Ok(false);
        }
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM receipts WHERE id = ?)");
        Ok(query.bind(receipt).fetch_one(&self.reader.0).await?)
    }
}

/// Runs work on so many bytes of JSON, off the async threads if they are many, so that it delays no
/// other request.
async fn decode<T: Send + 'static>(
    bytes: usize,
    work: impl FnOnce() -> Result<T, StoreError> + Send + 'static,
) -> Result<T, StoreError> {
    if bytes <= LITTLE_JSON_BYTES { work() } else { tokio::task::spawn_blocking(work).await? }
}

/// Locks a mutex, even a poisoned one. No panic can leave what these mutexes guard half changed.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
