//! Stores an imported campaign's log and pictures, a little at a time, so that other campaigns go on.
//!
//! Until the import's own commit, nothing leads to these rows, and they are marked for erasure. So
//! after a failure or a crash they are swept away.

use super::{
    Store, StoreError, erasure, log, pictures,
    script::{Script, Statement, statement},
};
use crate::game::{CampaignId, PackedLog};

/// Makes the statement that gives out a campaign's id, unless its import has done so.
pub fn claim_id(campaign_id: CampaignId) -> Statement {
    statement!("INSERT INTO campaigns (id) VALUES (?) ON CONFLICT DO NOTHING", campaign_id)
}

impl Store {
    /// Stores the rows, and returns the statement that keeps them.
    pub(super) async fn stage_import(
        &self,
        campaign_id: CampaignId,
        log: &PackedLog,
        pictures: Vec<(String, Vec<u8>)>,
    ) -> Result<Statement, StoreError> {
        let statements = vec![claim_id(campaign_id), erasure::mark_whole(campaign_id)];
        self.writer.write(Script { statements, ..Script::default() }).await?;
        for page in log.pages() {
            let appends = move || -> Result<_, StoreError> {
                page.entries().iter().map(|entry| log::append(campaign_id, entry)).collect()
            };
            let statements = tokio::task::spawn_blocking(appends).await??;
            self.writer.write(Script { statements, ..Script::default() }).await?;
        }
        for (name, bytes) in pictures {
            self.writer.write(pictures::keep(campaign_id, name, bytes).into()).await?;
        }
        Ok(erasure::unmark(campaign_id))
    }
}
