//! Which allocation an address is in.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::managed::PageAdvice;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Block, thread};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Device,
    Pinned,
    Registered,
    Managed,
}

/// Where an allocation's pages came from, which decides how it is freed.
pub enum Origin {
    Heap(Arc<Block>),
    Pool(Arc<Block>, PoolId),
    /// Made by a graph's allocation node, which shares the block. It is live from a launch of the graph until it is
    /// freed.
    Graph {
        block: Arc<Block>,
        is_live: bool,
        has_free_node: bool,
    },
    /// A module's variable. The module owns the block.
    Module,
    /// Host memory that the caller allocated and then registered.
    Caller,
    /// A virtual range, with each device's `hipMemAccessFlags`.
    Mapping(PhysicalId, Vec<u32>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

pub struct Allocation {
    pub base: Address,
    pub size: usize,
    pub kind: Kind,
    pub origin: Origin,
    pub device: usize,
    pub flags: u32,
    pub id: u64,
    pub sync_memops: bool,
    pub is_signal: bool,
    /// What `hipMemAdvise` and prefetches have said of each page of managed memory. Empty until one of them is called.
    pub advice: Vec<PageAdvice>,
}

impl Allocation {
    pub fn new(base: Address, size: usize, kind: Kind, device: usize, origin: Origin) -> Self {
        Self {
            base,
            size,
            kind,
            origin,
            device,
            flags: 0,
            id: 0,
            sync_memops: false,
            is_signal: false,
            advice: Vec::new(),
        }
    }

    pub fn end(&self) -> Address {
        self.base + self.size
    }

    /// The bytes that this allocation takes from its device's free memory. Pools and physical handles count their own.
    fn charge(&self) -> usize {
        if self.kind == Kind::Device && matches!(self.origin, Origin::Heap(_)) { self.size } else { 0 }
    }
}

#[derive(Default)]
pub struct Memory {
    allocations: BTreeMap<Address, Allocation>,
    /// Bytes in use, by device.
    used: BTreeMap<usize, usize>,
    last_id: u64,
}

impl Memory {
    pub fn insert(&mut self, allocation: Allocation) -> Address {
        let base = allocation.base;
        self.last_id += 1;
        *self.used.entry(allocation.device).or_default() += allocation.charge();
        self.allocations.insert(base, Allocation { id: self.last_id, ..allocation });
        base
    }

    pub fn remove(&mut self, base: Address) -> Result<Allocation> {
        let allocation = self.allocations.remove(&base).ok_or(Error::InvalidValue)?;
        *self.used.entry(allocation.device).or_default() -= allocation.charge();
        Ok(allocation)
    }

    pub fn remove_all(&mut self, is_gone: impl Fn(&Allocation) -> bool) {
        let used = &mut self.used;
        self.allocations.retain(|_, allocation| {
            let is_gone = is_gone(allocation);
            if is_gone {
                *used.entry(allocation.device).or_default() -= allocation.charge();
            }
            !is_gone
        });
    }

    pub fn used(&self, device: usize) -> usize {
        self.used.get(&device).copied().unwrap_or(0)
    }

    pub fn find(&self, address: Address) -> Option<&Allocation> {
        self.allocations.range(..=address).next_back().map(|(_, found)| found).filter(|found| address < found.end())
    }

    pub fn find_mut(&mut self, address: Address) -> Result<&mut Allocation> {
        let before = self.allocations.range_mut(..=address).next_back();
        before.map(|(_, found)| found).filter(|found| address < found.end()).ok_or(Error::InvalidValue)
    }

    /// The allocation that starts exactly here.
    pub fn at(&self, base: Address) -> Result<&Allocation> {
        self.allocations.get(&base).ok_or(Error::InvalidValue)
    }

    pub fn overlaps(&self, start: Address, end: Address) -> bool {
        self.allocations.range(..end).next_back().is_some_and(|(_, found)| found.end() > start)
    }

    /// The allocation that a range starts in, if the range ends in it or in the mappings that directly follow it.
    pub fn holding(&self, address: Address, bytes: usize) -> Result<&Allocation> {
        let first = self.find(address).ok_or(Error::InvalidValue)?;
        let end = address.checked_add(bytes).ok_or(Error::InvalidValue)?;
        let mut last = first;
        while last.end() < end {
            last = self.at(last.end())?;
            require(matches!((&first.origin, &last.origin), (Origin::Mapping(..), Origin::Mapping(..))))?;
        }
        Ok(first)
    }

    /// Checks a range that the current device is to use. Gives no allocation for pageable memory, whose bounds are
    /// unknown.
    pub fn reach(&self, address: Address, bytes: usize, access: Access) -> Result<Option<&Allocation>> {
        if self.find(address).is_none() {
            let is_plausible = address != 0 && address.checked_add(bytes).is_some_and(|end| end <= isize::MAX as usize);
            return require(is_plausible && !Block::is_in_heap(address)).map(|()| None);
        }
        let allocation = self.holding(address, bytes)?;
        if let Origin::Mapping(_, flags) = &allocation.origin {
            let needed =
                if access == Access::Write { hipMemAccessFlagsProtReadWrite } else { hipMemAccessFlagsProtRead };
            require_or(flags[thread::device()] & needed == needed, Error::Unknown)?;
        }
        Ok(Some(allocation))
    }
}
