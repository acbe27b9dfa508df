//! The simulator's streams, events and other objects, looked up by their handles.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::runtime::sim::abi::{Handle, Result};

/// Handles look like pointers. All tables share this counter, so that an event's handle is never also a valid stream's.
static NEXT_HANDLE: AtomicUsize = AtomicUsize::new(0x5100_0000_0000);

/// Iterates in order of creation.
pub struct Table<K, V>(BTreeMap<K, V>);

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<K: Handle, V> Table<K, V> {
    pub fn add(&mut self, value: V) -> K {
        let handle = K::from_number(NEXT_HANDLE.fetch_add(16, Ordering::Relaxed));
        self.0.insert(handle, value);
        handle
    }

    pub fn has(&self, handle: K) -> bool {
        self.0.contains_key(&handle)
    }

    pub fn get(&self, handle: K) -> Result<&V> {
        self.0.get(&handle).ok_or(K::UNKNOWN)
    }

    pub fn get_mut(&mut self, handle: K) -> Result<&mut V> {
        self.0.get_mut(&handle).ok_or(K::UNKNOWN)
    }

    pub fn remove(&mut self, handle: K) -> Result<V> {
        self.0.remove(&handle).ok_or(K::UNKNOWN)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (K, &V)> {
        self.0.iter().map(|(&handle, value)| (handle, value))
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.0.values()
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.0.values_mut()
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&V) -> bool) {
        self.0.retain(|_, value| keep(value));
    }
}
