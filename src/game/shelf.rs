//! Ids, and a map by id that is cheap to copy and to compare with an earlier copy.

use std::{cmp::Ordering, collections::BTreeMap, fmt, marker::PhantomData, sync::Arc};

use serde::{Deserialize, Serialize};

/// Names one thing in one campaign, and is never given out again.
#[derive(Serialize, Deserialize)]
#[cfg_attr(
    test,
    derive(schemars::JsonSchema),
    schemars(with = "u32", bound = "", inline, rename = "Id")
)]
#[serde(transparent, bound = "")]
pub struct Id<T>(pub u32, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub const fn new(number: u32) -> Self {
        Self(number, PhantomData)
    }

    /// Returns the id of the `U` that belongs to this thing, such as a character's plan.
    pub(super) const fn of_its<U>(self) -> Id<U> {
        Id::new(self.0)
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub trait Shelved: Clone + PartialEq {
    fn id(&self) -> Id<Self>;
}

/// Things by id. Copies of a shelf share each thing until one of them changes it.
///
/// Only `game/` can change one.
#[derive(Clone, Debug)]
pub struct Shelf<T>(Arc<BTreeMap<Id<T>, Arc<T>>>);

impl<T: Shelved> PartialEq for Shelf<T> {
    fn eq(&self, other: &Self) -> bool {
        self.changes_since(other).is_empty()
    }
}

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

/// A thing that was added, changed or removed.
pub(super) struct Changed<T> {
    pub id: Id<T>,
    pub before: Option<Arc<T>>,
    pub after: Option<Arc<T>>,
}

impl<T: Shelved> Shelf<T> {
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.0.get(&id).map(Arc::as_ref)
    }

    /// Returns the thing as it is now, to read while the shelf changes.
    pub(super) fn share(&self, id: Id<T>) -> Option<Arc<T>> {
        self.0.get(&id).cloned()
    }

    pub(super) fn get_mut(&mut self, id: Id<T>) -> Option<&mut T> {
        Arc::make_mut(&mut self.0).get_mut(&id).map(Arc::make_mut)
    }

    /// Lists the things, oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + Clone {
        self.0.values().map(Arc::as_ref)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn put(&mut self, thing: impl Into<Arc<T>>) {
        let thing = thing.into();
        Arc::make_mut(&mut self.0).insert(thing.id(), thing);
    }

    pub(super) fn take(&mut self, id: Id<T>) -> Option<T> {
        self.0.get(&id)?;
        Arc::make_mut(&mut self.0).remove(&id).map(Arc::unwrap_or_clone)
    }

    /// Returns the ids of the things that pass the test.
    pub fn ids(&self, test: impl Fn(&T) -> bool) -> Vec<Id<T>> {
        self.iter().filter(|thing| test(thing)).map(T::id).collect()
    }

    pub(super) fn discard(&mut self, test: impl Fn(&T) -> bool) {
        for id in self.ids(test) {
            self.take(id);
        }
    }

    pub(super) fn changes_since(&self, earlier: &Self) -> Vec<Changed<T>> {
        let mut changes = Vec::new();
        if Arc::ptr_eq(&self.0, &earlier.0) {
            return changes;
        }
        for (&id, after) in self.0.iter() {
            let before = earlier.0.get(&id);
            if before.is_none_or(|before| !Arc::ptr_eq(before, after) && before != after) {
                changes.push(Changed { id, before: before.cloned(), after: Some(after.clone()) });
            }
        }
        for (&id, before) in earlier.0.iter().filter(|(id, _)| !self.0.contains_key(id)) {
            changes.push(Changed { id, before: Some(before.clone()), after: None });
        }
        changes
    }
}
