//! One seat for each campaign, which whoever may change it must take, and the campaigns last played.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, Weak},
    time::Duration,
};

use lru::LruCache;
use tokio::sync::OwnedMutexGuard;

use super::{Works, fault::Stop};
use crate::{
    commands::exchange::Place,
    game::{CampaignId, Table},
    store::locked,
};

/// A sheet takes a few kilobytes in memory, and other records much less.
const MOST_RECORDS: usize = 3_000;
const LONGEST_WAIT: Duration = Duration::from_secs(10);

pub struct Seats {
    locks: Mutex<HashMap<CampaignId, Weak<tokio::sync::Mutex<()>>>>,
    recent: Mutex<Recent>,
}

/// Only a seat's holder changes its campaign here, so this never goes back to an older state.
struct Recent {
    tables: LruCache<CampaignId, Table>,
    records: usize,
}

pub struct Seat {
    pub campaign: CampaignId,
    _turn: OwnedMutexGuard<()>,
}

impl Default for Seats {
    fn default() -> Self {
        let recent = Recent { tables: LruCache::unbounded(), records: 0 };
        Self { locks: Mutex::default(), recent: Mutex::new(recent) }
    }
}

impl Seats {
    /// First come, first served.
    pub async fn take(&self, campaign: CampaignId) -> Result<Seat, Stop> {
        let lock = {
            let mut locks = locked(&self.locks);
            locks.get(&campaign).and_then(Weak::upgrade).unwrap_or_else(|| {
                locks.retain(|_, lock| lock.strong_count() > 0);
                let lock = Arc::default();
                locks.insert(campaign, Arc::downgrade(&lock));
                lock
            })
        };
        let turn = tokio::time::timeout(LONGEST_WAIT, lock.lock_owned()).await;
        Ok(Seat { campaign, _turn: turn.map_err(|_| Stop::Crowded)? })
    }

    pub fn recall(&self, campaign: CampaignId) -> Option<Table> {
        locked(&self.recent).tables.get(&campaign).cloned()
    }

    pub fn remember(&self, seat: &Seat, table: &Table) {
        let mut recent = locked(&self.recent);
        recent.records += table.size();
        recent.records -=
            recent.tables.put(seat.campaign, table.clone()).map_or(0, |old| old.size());
        while recent.records > MOST_RECORDS && recent.tables.len() > 1 {
            recent.records -= recent.tables.pop_lru().map_or(0, |(_, old)| old.size());
        }
    }

    pub fn forget(&self, seat: &Seat) {
        let mut recent = locked(&self.recent);
        recent.records -= recent.tables.pop(&seat.campaign).map_or(0, |old| old.size());
    }
}

impl Works {
    pub fn campaign_at(&self, place: &Place) -> Option<CampaignId> {
        let own = self.store.campaign_in(&place.channel);
        own.or_else(|| self.store.campaign_in(place.parent.as_ref()?))
    }

    pub async fn load(&self, seat: &Seat) -> Result<Option<Table>, Stop> {
        if let Some(table) = self.seats.recall(seat.campaign) {
            return Ok(Some(table));
        }
        let table = self.store.table(seat.campaign).await?;
        Ok(table.inspect(|table| self.seats.remember(seat, table)))
    }

    /// For reading only: a campaign in memory is not waited for.
    pub async fn table_at(&self, place: &Place) -> Result<Option<Table>, Stop> {
        let Some(campaign) = self.campaign_at(place) else { return Ok(None) };
        match self.seats.recall(campaign) {
            Some(table) => Ok(Some(table)),
            None => self.load(&self.seats.take(campaign).await?).await,
        }
    }

    /// Takes no seat, so that the holder of another may call it.
    pub async fn glance(&self, campaign: CampaignId) -> Result<Option<Table>, Stop> {
        match self.seats.recall(campaign) {
            Some(table) => Ok(Some(table)),
            None => Ok(self.store.table(campaign).await?),
        }
    }
}
