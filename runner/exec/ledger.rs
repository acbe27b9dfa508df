//! What a case has created and not yet released.

use super::device::stored;
use super::marshal::{Arena, Passed};
use crate::catalog::{Creation, Function, Source, Type};

pub(super) const MEMORY: &str = "memory";
pub(super) const ARRAY: &str = "array";
pub(super) const POOL: &str = "pool";
pub(super) const MAPPING: &str = "mapping";
pub(super) const STREAM: &str = "stream";
pub(super) const CAPTURE: &str = "capture";
/// Named by the peer, so that the same value means another thing on each device.
const PEER_ACCESS: &str = "peer-access";

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub creation: &'static Creation,
    /// For the releasing call: a number, or `None` for an output. The first identifies the thing.
    pub release_args: Vec<Option<i128>>,
    /// The device that was current when it was made.
    pub device: u32,
    /// How many bytes it covers, if its creating call says.
    bytes: Option<u64>,
}

impl Entry {
    pub fn identity(&self) -> Option<i128> {
        self.release_args.first().copied().flatten()
    }

    fn is(&self, family: &str, identity: i128, device: u32) -> bool {
        self.creation.family == family
            && self.identity() == Some(identity)
            && (family != PEER_ACCESS || self.device == device)
    }
}

#[derive(Debug, Default)]
pub(super) struct Ledger {
    /// Oldest first.
    entries: Vec<Entry>,
}

/// A call that succeeded.
pub(super) struct Made<'a> {
    pub function: &'static Function,
    pub passed: &'a [Passed],
    pub arena: &'a Arena,
    pub device: u32,
}

impl Made<'_> {
    pub fn input(&self, param: usize) -> Option<i128> {
        match self.passed.get(param)? {
            Passed::Int(number) => Some(*number),
            Passed::Address(address) => Some((*address).into()),
            Passed::Block(block) => Some(self.arena.block(*block).address().into()),
            Passed::Float(_) | Passed::Record(_) => None,
        }
    }

    /// `None` if the call stored nothing there, or null.
    fn output(&self, param: usize, field: Option<&str>) -> Option<i128> {
        let (Passed::Block(block), Type::Pointer { to, .. }) =
            (self.passed.get(param)?, self.function.params[param].ty)
        else {
            return None;
        };
        let offset = match (to, field) {
            (Type::Record(record), Some(field)) => record.field(field)?.offset,
            _ => 0,
        };
        let word = stored(self.arena.block(*block).read().get(offset..)?);
        (word != 0 && word != u64::from_le_bytes([crate::plan::Output::PATTERN; 8])).then_some(word.into())
    }

    fn entry(&self, creation: &'static Creation) -> Option<Entry> {
        let arg = |source: &Source| match *source {
            Source::Input(param) => self.input(param).map(Some),
            Source::Output(param, field) => self.output(param, field).map(Some),
            Source::Literal(number) => Some(Some(number.into())),
            Source::Discarded => Some(None),
        };
        let release_args = creation.release_args.iter().map(arg).collect::<Option<_>>()?;
        let size = self.function.param("size").and_then(|size| self.input(size));
        Some(Entry { creation, release_args, device: self.device, bytes: size.map(|size| size as u64) })
    }
}

impl Ledger {
    pub fn note(&mut self, made: &Made<'_>) {
        for release in &made.function.releases {
            if let Some(identity) = made.input(release.param) {
                self.strike(release.family, identity, made.device);
                if release.family == STREAM {
                    self.strike(CAPTURE, identity, made.device);
                }
            }
        }
        for entry in made.function.creates.iter().filter_map(|creation| made.entry(creation)) {
            let family = entry.creation.family;
            // An allocation in stream order that is captured belongs to the graph.
            let captured = family == MEMORY && made.function.param("stream").is_some() && self.is_capturing();
            let repeated = entry.identity().is_some_and(|identity| self.find(family, identity, made.device).is_some());
            if !captured && (entry.creation.counted || !repeated) {
                self.entries.push(entry);
            }
        }
    }

    fn strike(&mut self, family: &str, identity: i128, device: u32) {
        if let Some(at) = self.entries.iter().rposition(|entry| entry.is(family, identity, device)) {
            self.entries.remove(at);
        }
    }

    pub fn find(&self, family: &str, identity: i128, device: u32) -> Option<&Entry> {
        self.entries.iter().rfind(|entry| entry.is(family, identity, device))
    }

    /// The size of an allocation or a mapping, so that a buffer tracked in the middle of it can be released with it.
    pub fn extent(&self, family: &str, identity: i128) -> Option<u64> {
        self.find(family, identity, 0)?.bytes
    }

    /// Whether a capture was begun and has not been seen to end.
    pub fn is_capturing(&self) -> bool {
        self.entries.iter().any(|entry| entry.creation.family == CAPTURE)
    }

    /// Takes out the newest entry, of one family or of any.
    pub fn take(&mut self, family: Option<&str>) -> Option<Entry> {
        let at = self.entries.iter().rposition(|entry| family.is_none_or(|family| entry.creation.family == family))?;
        Some(self.entries.remove(at))
    }

    pub fn forget_device(&mut self, device: u32) {
        self.entries.retain(|entry| entry.device != device);
    }
}
