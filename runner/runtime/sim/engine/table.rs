//! The simulator's streams, events and other objects, looked up by their handles.

use std::any::Any;
use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::runtime::sim::abi::{Handle, Result};

/// Handles look like pointers. All tables share this counter, so that an event's handle is never also a valid stream's.
static NEXT_HANDLE: AtomicUsize = AtomicUsize::new(0x5100_0000_0000);

type Object = Box<dyn Any + Send>;

/// Iterates in order of creation.
///
/// Every table has one type of map underneath. A map for each type of object would be a twentieth of a release build.
pub struct Table<K, V> {
    objects: BTreeMap<usize, Object>,
    types: PhantomData<(K, V)>,
}

const ONE_TYPE: &str = "only `add` stores an object, and it stores a `V`";

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Table { objects: BTreeMap::new(), types: PhantomData }
    }
}

impl<K: Handle, V: Any + Send> Table<K, V> {
    pub fn add(&mut self, value: V) -> K {
        let number = NEXT_HANDLE.fetch_add(16, Ordering::Relaxed);
        self.objects.insert(number, Box::new(value));
        K::from_number(number)
    }

    pub fn has(&self, handle: K) -> bool {
        self.objects.contains_key(&handle.number())
    }

    pub fn get(&self, handle: K) -> Result<&V> {
        self.objects.get(&handle.number()).map(Self::typed).ok_or(K::UNKNOWN)
    }

    pub fn get_mut(&mut self, handle: K) -> Result<&mut V> {
        self.objects.get_mut(&handle.number()).map(Self::typed_mut).ok_or(K::UNKNOWN)
    }

    pub fn remove(&mut self, handle: K) -> Result<V> {
        self.objects.remove(&handle.number()).map(|object| *object.downcast().expect(ONE_TYPE)).ok_or(K::UNKNOWN)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (K, &V)> {
        self.objects.iter().map(|(&number, object)| (K::from_number(number), Self::typed(object)))
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.objects.values().map(Self::typed)
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.objects.values_mut().map(Self::typed_mut)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&V) -> bool) {
        retain(&mut self.objects, &mut |object| keep(Self::typed(object)));
    }

    fn typed(object: &Object) -> &V {
        object.downcast_ref().expect(ONE_TYPE)
    }

    fn typed_mut(object: &mut Object) -> &mut V {
        object.downcast_mut().expect(ONE_TYPE)
    }
}

fn retain(objects: &mut BTreeMap<usize, Object>, keep: &mut dyn FnMut(&Object) -> bool) {
    objects.retain(|_, object| keep(object));
}
