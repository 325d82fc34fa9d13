//! The one task that writes. Scripts that arrive during a commit share the next one.

use std::{mem, sync::Arc, time::Duration};

use sqlx::{Connection, SqliteConnection};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, sleep, timeout_at},
};

use super::{
    CampaignByChannel, OutboxId, StoreError,
    file::FileLock,
    locked,
    outbox::{self, HeldCards},
    script::{self, ChannelChange, Script, Statement, statement},
};

/// How long another program's lock is waited for: half of Discord's time for an answer.
const BUSY_TIMEOUT: Duration = Duration::from_millis(1500);
const RETRY_PAUSE: Duration = Duration::from_millis(10);
/// How long the delete of a delivered card waits for another commit to share.
const DELETE_WITHIN: Duration = Duration::from_millis(500);
const MOST_JOBS_AT_ONCE: usize = 64;

type ResultSender = oneshot::Sender<Result<(), StoreError>>;

enum Job {
    Write(Script, ResultSender),
    Delivered(OutboxId),
    Vacuum(ResultSender),
    EmptyWal(ResultSender),
    Close(ResultSender),
}

pub struct Writer(mpsc::UnboundedSender<Job>);

impl Writer {
    pub fn start(
        connection: SqliteConnection,
        lock: FileLock,
        channels: CampaignByChannel,
        holds: Arc<HeldCards>,
    ) -> Self {
        let (jobs, queue) = mpsc::unbounded_channel();
        let task = WriterTask {
            connection,
            channels,
            holds,
            delivered: Vec::new(),
            delete_by: None,
            locked_since: None,
        };
        tokio::spawn(task.serve(queue, lock));
        Self(jobs)
    }

    /// Writes a script, and returns once it is on disk. If it fails, none of it is stored.
    pub async fn write(&self, script: Script) -> Result<(), StoreError> {
        self.submit(|sender| Job::Write(script, sender)).await
    }

    /// Queues the delete of a delivered card, and does not wait for it.
    pub fn delivered(&self, id: OutboxId) {
        // If the writer has closed, the card stays and is sent again, which is allowed.
        self.0.send(Job::Delivered(id)).ok();
    }

    pub async fn vacuum(&self) -> Result<(), StoreError> {
        self.submit(Job::Vacuum).await
    }

    /// Empties the write-ahead file. Fails with `Busy` while any reader, such as a backup, still
    /// needs it.
    pub async fn empty_wal(&self) -> Result<(), StoreError> {
        self.submit(Job::EmptyWal).await
    }

    pub async fn close(&self) {
        self.submit(Job::Close).await.ok();
    }

    async fn submit(&self, job: impl FnOnce(ResultSender) -> Job) -> Result<(), StoreError> {
        let (sender, receiver) = oneshot::channel();
        self.0.send(job(sender)).map_err(|_| StoreError::Closed)?;
        receiver.await.unwrap_or(Err(StoreError::Closed))
    }
}

struct WriterTask {
    connection: SqliteConnection,
    channels: CampaignByChannel,
    holds: Arc<HeldCards>,
    /// Delivered cards whose rows are still to be deleted.
    delivered: Vec<OutboxId>,
    delete_by: Option<Instant>,
    /// When another program's lock was first met. `BUSY_TIMEOUT` runs once for each lock, not once
    /// for each request in the queue.
    locked_since: Option<Instant>,
}

impl WriterTask {
    async fn serve(mut self, mut queue: mpsc::UnboundedReceiver<Job>, lock: FileLock) {
        let mut closer = None;
        let mut jobs = Vec::new();
        while closer.is_none() {
            let arrivals = queue.recv_many(&mut jobs, MOST_JOBS_AT_ONCE);
            let arrived = match self.delete_by {
                Some(deadline) => timeout_at(deadline, arrivals).await.ok(),
                None => Some(arrivals.await),
            };
            match arrived {
                None => self.flush().await,
                Some(0) => break,
                Some(_) => closer = self.run_jobs(mem::take(&mut jobs)).await,
            }
        }
        self.flush().await;
        let closed = self.connection.close().await;
        drop(lock);
        if let Some(closer) = closer {
            closer.send(closed.map_err(StoreError::from)).ok();
        }
    }

    /// Runs jobs, with all their scripts in one commit. Returns whom to tell, if one of them was to
    /// close.
    async fn run_jobs(&mut self, jobs: Vec<Job>) -> Option<ResultSender> {
        let mut writes = Vec::new();
        let mut closer = None;
        for job in jobs {
            match job {
                Job::Write(script, sender) => writes.push((script, sender)),
                Job::Delivered(id) => {
                    self.delivered.push(id);
                    self.delete_by.get_or_insert_with(|| Instant::now() + DELETE_WITHIN);
                }
                Job::Vacuum(sender) => {
                    let vacuum = statement!("VACUUM");
                    sender.send(script::run(&mut self.connection, &[&vacuum]).await).ok();
                }
                Job::EmptyWal(sender) => drop(sender.send(self.empty_wal().await)),
                Job::Close(sender) => closer = Some(sender),
            }
        }
        if !writes.is_empty() {
            self.write(writes).await;
        }
        closer
    }

    async fn write(&mut self, writes: Vec<(Script, ResultSender)>) {
        let scripts: Vec<_> = writes.iter().map(|(script, _)| script).collect();
        let together = self.commit(&scripts).await;
        // One script's fault must not fail the others, so each is then tried alone.
        let apart = writes.len() > 1 && !matches!(together, Ok(()) | Err(StoreError::Busy));
        for (script, sender) in writes {
            let result = if apart { self.commit(&[&script]).await } else { together.clone() };
            sender.send(result).ok();
        }
    }

    /// Deletes the delivered cards that no commit has taken along.
    async fn flush(&mut self) {
        if self.delete_by.take().is_some() || !self.delivered.is_empty() {
            // If it fails, the deletes wait for the next commit.
            if let Err(error) = self.commit(&[&Script::default()]).await {
                tracing::warn!(%error, "could not mark cards as delivered");
            }
        }
    }

    /// Commits scripts together, and waits up to `BUSY_TIMEOUT` for another program's lock. A
    /// failure rolls them all back.
    async fn commit(&mut self, scripts: &[&Script]) -> Result<(), StoreError> {
        while let Err(error) = self.transact(scripts).await {
            // This fails, harmlessly, where SQLite has rolled back by itself or never began.
            script::run(&mut self.connection, &[&statement!("ROLLBACK")]).await.ok();
            if !matches!(error, StoreError::Busy) {
                self.locked_since = None;
                return Err(error);
            }
            if self.locked_since.get_or_insert_with(Instant::now).elapsed() >= BUSY_TIMEOUT {
                return Err(error);
            }
            sleep(RETRY_PAUSE).await;
        }
        self.locked_since = None;
        self.delete_by = None;
        self.holds.free(self.delivered.drain(..));
        let mut channels = locked(&self.channels);
        for ChannelChange { channel, campaign_id } in
            scripts.iter().flat_map(|script| &script.channels)
        {
            match campaign_id {
                Some(campaign_id) => channels.insert(channel.clone(), *campaign_id),
                None => channels.remove(channel),
            };
        }
        Ok(())
    }

    /// Runs scripts in one transaction. `BEGIN` goes with the first and `COMMIT` with the last, so
    /// that a lone short script takes one trip to SQLite's thread.
    async fn transact(&mut self, scripts: &[&Script]) -> Result<(), StoreError> {
        let begin = statement!("BEGIN IMMEDIATE");
        let commit = statement!("COMMIT");
        let deletes = outbox::delete(&self.delivered)?;
        let mut batch: Vec<&Statement> = [&begin].into_iter().chain(&deletes).collect();
        for (index, script) in scripts.iter().enumerate() {
            batch.extend(&script.statements);
            if index + 1 == scripts.len() {
                batch.push(&commit);
            }
            script::run(&mut self.connection, &mem::take(&mut batch)).await?;
        }
        Ok(())
    }

    async fn empty_wal(&mut self) -> Result<(), StoreError> {
        let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
        let blocked: Vec<bool> = checkpoint.fetch_all(&mut self.connection).await?;
        if blocked.contains(&true) { Err(StoreError::Busy) } else { Ok(()) }
    }
}
