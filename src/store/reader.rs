//! The connections that only read.

use std::path::Path;

use sqlx::{SqlitePool, sqlite::SqlitePoolOptions};

use super::{OpenError, StoreError, file};
use crate::game::CampaignId;

const CONNECTIONS: u32 = 3;

pub struct Reader(pub(super) SqlitePool);

impl Reader {
    pub(super) fn of(path: &Path) -> Self {
        Self::with(CONNECTIONS, path)
    }

    fn with(connections: u32, path: &Path) -> Self {
        let pool = SqlitePoolOptions::new().max_connections(connections).test_before_acquire(false);
        Self(pool.connect_lazy_with(file::read_options(path)))
    }

    /// Opens a file as it is at this moment, whatever a running bot writes afterwards. Fails if it
    /// is missing, damaged, not ulric's, or of another format than this release's.
    pub async fn snapshot(path: &Path) -> Result<Self, OpenError> {
        file::ensure_current(path).await?;
        let reader = Self::with(1, path);
        let begun = sqlx::raw_sql("BEGIN").execute(&reader.0).await;
        begun.map(|_| reader).map_err(|error| OpenError::of_sql(path, error))
    }

    /// Finds the campaign that a channel is linked to.
    pub async fn campaign_id_in(&self, channel: &str) -> Result<Option<CampaignId>, StoreError> {
        let query = sqlx::query_scalar("SELECT campaign FROM channels WHERE channel = ?");
        Ok(query.bind(channel).fetch_optional(&self.0).await?)
    }

    pub async fn close(&self) {
        self.0.close().await;
    }
}
