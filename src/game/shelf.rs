//! Things kept by id, cheap to copy and to compare with an earlier copy.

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

/// Copies share each thing until one of them changes it.
#[derive(Clone, Debug)]
pub struct Shelf<T>(Arc<BTreeMap<Id<T>, Arc<T>>>);

impl<T: Shelved> PartialEq for Shelf<T> {
    fn eq(&self, other: &Self) -> bool {
        self.moved_since(other).is_empty()
    }
}

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

/// A thing's id, and the thing before and after.
pub type Moved<T> = (u32, Option<Arc<T>>, Option<Arc<T>>);

impl<T: Shelved> Shelf<T> {
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.0.get(&id).map(Arc::as_ref)
    }

    /// The thing as it is now, to read while the shelf changes.
    pub fn share(&self, id: Id<T>) -> Option<Arc<T>> {
        self.0.get(&id).cloned()
    }

    pub fn get_mut(&mut self, id: Id<T>) -> Option<&mut T> {
        Arc::make_mut(&mut self.0).get_mut(&id).map(Arc::make_mut)
    }

    /// Oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + Clone {
        self.0.values().map(Arc::as_ref)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn put(&mut self, thing: impl Into<Arc<T>>) {
        let thing = thing.into();
        Arc::make_mut(&mut self.0).insert(thing.id(), thing);
    }

    pub fn take(&mut self, id: Id<T>) -> Option<T> {
        self.0
            .contains_key(&id)
            .then(|| Arc::make_mut(&mut self.0).remove(&id))?
            .map(Arc::unwrap_or_clone)
    }

    /// The ids of those that pass the test.
    pub fn ids(&self, test: impl Fn(&T) -> bool) -> Vec<Id<T>> {
        self.iter().filter(|thing| test(thing)).map(T::id).collect()
    }

    pub fn discard(&mut self, test: impl Fn(&T) -> bool) {
        for id in self.ids(test) {
            self.take(id);
        }
    }

    pub fn moved_since(&self, before: &Self) -> Vec<Moved<T>> {
        if Arc::ptr_eq(&self.0, &before.0) {
            return Vec::new();
        }
        let changed = self.0.iter().filter_map(|(id, now)| {
            let was = before.0.get(id);
            was.is_none_or(|was| !Arc::ptr_eq(was, now) && was != now)
                .then(|| (id.0, was.cloned(), Some(now.clone())))
        });
        let gone = before.0.iter().filter(|(id, _)| !self.0.contains_key(id));
        changed.chain(gone.map(|(id, was)| (id.0, Some(was.clone()), None))).collect()
    }
}
