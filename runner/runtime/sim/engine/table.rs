//! The simulator's streams, events and other objects, looked up by their handles.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::runtime::sim::abi::{Handle, Result};

/// Handles look like pointers. All tables share this counter, so that an event's handle is never also a valid stream's.
static NEXT_HANDLE: AtomicUsize = AtomicUsize::new(0x5100_0000_0000);

/// Iterates in order of creation.
///
/// Handles only grow, so the slots are sorted without any work. A `BTreeMap` for each type of object would be slower
/// for the few that a case has, and a twentieth of all the code to compile.
pub struct Table<K, V> {
    /// A removed object leaves an empty slot, so that removing thousands does not shift the rest each time.
    slots: Vec<(K, Option<V>)>,
    empty: usize,
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Table { slots: Vec::new(), empty: 0 }
    }
}

impl<K: Handle, V> Table<K, V> {
    pub fn add(&mut self, value: V) -> K {
        let handle = K::from_number(NEXT_HANDLE.fetch_add(16, Ordering::Relaxed));
        self.slots.push((handle, Some(value)));
        handle
    }

    fn place_of(&self, handle: K) -> Result<usize> {
        self.slots.binary_search_by_key(&handle, |(own, _)| *own).or(Err(K::UNKNOWN))
    }

    pub fn has(&self, handle: K) -> bool {
        self.get(handle).is_ok()
    }

    pub fn get(&self, handle: K) -> Result<&V> {
        self.slots[self.place_of(handle)?].1.as_ref().ok_or(K::UNKNOWN)
    }

    pub fn get_mut(&mut self, handle: K) -> Result<&mut V> {
        let place = self.place_of(handle)?;
        self.slots[place].1.as_mut().ok_or(K::UNKNOWN)
    }

    pub fn remove(&mut self, handle: K) -> Result<V> {
        let place = self.place_of(handle)?;
        let value = self.slots[place].1.take().ok_or(K::UNKNOWN)?;
        self.empty += 1;
        if 2 * self.empty > self.slots.len() {
            self.retain(|_| true);
        }
        Ok(value)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (K, &V)> {
        self.slots.iter().filter_map(|(handle, value)| Some((*handle, value.as_ref()?)))
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.iter().map(|(_, value)| value)
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.slots.iter_mut().filter_map(|(_, value)| value.as_mut())
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&V) -> bool) {
        self.slots.retain(|(_, value)| value.as_ref().is_some_and(&mut keep));
        self.empty = 0;
    }
}
