//! The campaigns last played, kept in memory, and the ways to read a campaign.

use std::sync::Mutex;

use lru::LruCache;

use super::{Inner, fault::Fault, locks::CampaignLock};
use crate::{
    game::{Campaign, CampaignId},
    store::locked,
    ui::request::Place,
};

/// The cache's bound. A sheet takes a few kilobytes in memory, and other records much less.
const MOST_RECORDS: usize = 3_000;

/// The campaigns last played. Changing one takes its lock, so none goes back to an older state.
pub struct Cache(Mutex<Recent>);

struct Recent {
    campaigns: LruCache<CampaignId, Campaign>,
    /// How many records they hold in all.
    records: usize,
}

impl Default for Cache {
    fn default() -> Self {
        Self(Mutex::new(Recent { campaigns: LruCache::unbounded(), records: 0 }))
    }
}

impl Cache {
    pub fn get(&self, campaign_id: CampaignId) -> Option<Campaign> {
        locked(&self.0).campaigns.get(&campaign_id).cloned()
    }

    /// Keeps the locked campaign, and drops the least recently used until the cache is in bounds.
    pub fn put(&self, lock: &CampaignLock, campaign: &Campaign) {
        let mut recent = locked(&self.0);
        recent.records += campaign.record_count();
        recent.records -= recent
            .campaigns
            .put(lock.campaign_id, campaign.clone())
            .map_or(0, |old| old.record_count());
        while recent.records > MOST_RECORDS && recent.campaigns.len() > 1 {
            recent.records -= recent.campaigns.pop_lru().map_or(0, |(_, old)| old.record_count());
        }
    }

    pub fn remove(&self, lock: &CampaignLock) {
        let mut recent = locked(&self.0);
        recent.records -=
            recent.campaigns.pop(&lock.campaign_id).map_or(0, |old| old.record_count());
    }
}

impl Inner {
    /// Finds the campaign that is played in this channel, or else in its parent.
    pub fn campaign_id_at(&self, place: &Place) -> Option<CampaignId> {
        let own = self.store.campaign_id_in(&place.channel);
        own.or_else(|| self.store.campaign_id_in(place.parent.as_ref()?))
    }

    /// Reads the locked campaign from the cache, or else from the file into the cache.
    pub async fn load(&self, lock: &CampaignLock) -> Result<Option<Campaign>, Fault> {
        if let Some(campaign) = self.cache.get(lock.campaign_id) {
            return Ok(Some(campaign));
        }
        let campaign = self.store.reader.campaign(lock.campaign_id).await?;
        Ok(campaign.inspect(|campaign| self.cache.put(lock, campaign)))
    }

    /// Reads the campaign at a place, for a caller that will not change it. It waits for the lock
    /// only if the campaign is not cached.
    pub async fn campaign_at(&self, place: &Place) -> Result<Option<Campaign>, Fault> {
        let Some(campaign_id) = self.campaign_id_at(place) else { return Ok(None) };
        match self.cache.get(campaign_id) {
            Some(campaign) => Ok(Some(campaign)),
            None => self.load(&self.locks.take(campaign_id).await?).await,
        }
    }

    /// Reads a campaign without locking or caching it, so the holder of any lock may call this.
    pub async fn read_unlocked(&self, campaign_id: CampaignId) -> Result<Option<Campaign>, Fault> {
        match self.cache.get(campaign_id) {
            Some(campaign) => Ok(Some(campaign)),
            None => Ok(self.store.reader.campaign(campaign_id).await?),
        }
    }
}
