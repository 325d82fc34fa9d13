//! The campaigns last played, kept in memory, and the ways to read a campaign.

use std::sync::Mutex;

use lru::LruCache;

use super::{Inner, fault::Fault, locks::CampaignLock};
use crate::{
    commands::exchange::Place,
    game::{CampaignId, Table},
    store::locked,
};

/// The cache's bound. A sheet takes a few kilobytes in memory, and other records much less.
const MOST_RECORDS: usize = 3_000;

/// The campaigns last played. Changing one takes its lock, so none goes back to an older state.
pub struct Cache(Mutex<Recent>);

struct Recent {
    tables: LruCache<CampaignId, Table>,
    /// How many records they hold in all.
    records: usize,
}

impl Default for Cache {
    fn default() -> Self {
        Self(Mutex::new(Recent { tables: LruCache::unbounded(), records: 0 }))
    }
}

impl Cache {
    pub fn get(&self, campaign: CampaignId) -> Option<Table> {
        locked(&self.0).tables.get(&campaign).cloned()
    }

    /// Keeps the locked campaign, and drops the least recently used until the cache is in bounds.
    pub fn put(&self, lock: &CampaignLock, table: &Table) {
        let mut recent = locked(&self.0);
        recent.records += table.size();
        recent.records -=
            recent.tables.put(lock.campaign, table.clone()).map_or(0, |old| old.size());
        while recent.records > MOST_RECORDS && recent.tables.len() > 1 {
            recent.records -= recent.tables.pop_lru().map_or(0, |(_, old)| old.size());
        }
    }

    pub fn remove(&self, lock: &CampaignLock) {
        let mut recent = locked(&self.0);
        recent.records -= recent.tables.pop(&lock.campaign).map_or(0, |old| old.size());
    }
}

impl Inner {
    /// Finds the campaign that is played in this channel, or else in its parent.
    pub fn campaign_at(&self, place: &Place) -> Option<CampaignId> {
        let own = self.store.campaign_in(&place.channel);
        own.or_else(|| self.store.campaign_in(place.parent.as_ref()?))
    }

    /// Reads the locked campaign from the cache, or else from the file into the cache.
    pub async fn load(&self, lock: &CampaignLock) -> Result<Option<Table>, Fault> {
        if let Some(table) = self.cache.get(lock.campaign) {
            return Ok(Some(table));
        }
        let table = self.store.table(lock.campaign).await?;
        Ok(table.inspect(|table| self.cache.put(lock, table)))
    }

    /// Reads the campaign at a place, for a caller that will not change it. It waits for the lock
    /// only if the campaign is not cached.
    pub async fn table_at(&self, place: &Place) -> Result<Option<Table>, Fault> {
        let Some(campaign) = self.campaign_at(place) else { return Ok(None) };
        match self.cache.get(campaign) {
            Some(table) => Ok(Some(table)),
            None => self.load(&self.locks.take(campaign).await?).await,
        }
    }

    /// Reads a campaign without locking or caching it, so the holder of any lock may call this.
    pub async fn read_unlocked(&self, campaign: CampaignId) -> Result<Option<Table>, Fault> {
        match self.cache.get(campaign) {
            Some(table) => Ok(Some(table)),
            None => Ok(self.store.table(campaign).await?),
        }
    }
}
