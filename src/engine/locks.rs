//! One lock for each campaign. Whoever may change a campaign must hold its lock.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

use tokio::sync::OwnedMutexGuard;

use super::fault::Fault;
use crate::{game::CampaignId, store::locked};

const LONGEST_WAIT: Duration = Duration::from_secs(10);
const SHORT_WAIT: Duration = Duration::from_millis(50);

/// The locks that are held or waited for. The others take no memory.
#[derive(Default)]
pub struct Locks(Mutex<HashMap<CampaignId, Weak<tokio::sync::Mutex<()>>>>);

/// The right to change one campaign, until this is dropped.
pub struct CampaignLock {
    pub campaign_id: CampaignId,
    _guard: OwnedMutexGuard<()>,
}

impl Locks {
    /// Waits for a campaign's lock, in order of arrival. Fails with `LockTimeout` after
    /// `LONGEST_WAIT`.
    pub async fn take(&self, campaign_id: CampaignId) -> Result<CampaignLock, Fault> {
        self.take_within(campaign_id, LONGEST_WAIT).await
    }

    /// Like `take`, for a job that goes through many campaigns, and must not wait for a busy one.
    pub async fn take_soon(&self, campaign_id: CampaignId) -> Result<CampaignLock, Fault> {
        self.take_within(campaign_id, SHORT_WAIT).await
    }

    async fn take_within(
        &self,
        campaign_id: CampaignId,
        wait: Duration,
    ) -> Result<CampaignLock, Fault> {
        let mutex = {
            let mut mutexes = locked(&self.0);
            mutexes.get(&campaign_id).and_then(Weak::upgrade).unwrap_or_else(|| {
                mutexes.retain(|_, mutex| mutex.strong_count() > 0);
                let mutex = Arc::default();
                mutexes.insert(campaign_id, Arc::downgrade(&mutex));
                mutex
            })
        };
        let guard = tokio::time::timeout(wait, mutex.lock_owned()).await;
        Ok(CampaignLock { campaign_id, _guard: guard.map_err(|_| Fault::LockTimeout)? })
    }
}
