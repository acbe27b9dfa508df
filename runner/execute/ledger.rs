//! What a case has created and not yet released.

use std::collections::{BTreeMap, BTreeSet};

use super::device::stored;
use super::marshal::{Arena, Passed};
use crate::catalog::{Creation, Function, RoleKind, Source, Type};

pub(super) const MEMORY: &str = "memory";
pub(super) const IPC_MEMORY: &str = "ipc-memory";
pub(super) const ARRAY: &str = "array";
pub(super) const MIPMAP: &str = "mipmapped-array";
pub(super) const POOL: &str = "pool";
pub(super) const MAPPING: &str = "mapping";
pub(super) const STREAM: &str = "stream";
pub(super) const CAPTURE: &str = "capture";
/// Peer access is identified by the peer's number alone, so two entries are the same only if their devices are too.
const PEER_ACCESS: &str = "peer-access";

#[derive(Clone, Debug)]
pub(super) struct Unreleased {
    pub creation: &'static Creation,
    /// The arguments of the call that releases it: each a number, or `None` for an output. The first identifies it.
    pub release_args: Vec<Option<i128>>,
    /// The device that was current when it was made.
    pub device: u32,
    /// How many bytes it covers, if its creating call says.
    bytes: Option<u64>,
}

impl Unreleased {
    pub fn identity(&self) -> Option<i128> {
        self.release_args.first().copied().flatten()
    }

    /// Whether it is memory that goes back in stream order.
    pub fn is_from_a_pool(&self) -> bool {
        self.creation.releasing_function().is_some_and(|release| release.stream().is_some())
    }

    fn is(&self, family: &str, device: u32) -> bool {
        self.creation.family == family && (family != PEER_ACCESS || self.device == device)
    }
}

/// A call that creates or releases things. If it failed its case, the runtime's records of those things may no longer
/// agree with the ledger's.
#[derive(Debug)]
pub(super) struct Suspect {
    pub function: &'static Function,
    /// The pointers and handles that it was given, and those that it made.
    pub things: Vec<u64>,
}

impl Suspect {
    pub fn touched(&self, entry: &Unreleased) -> bool {
        let start = entry.identity().unwrap_or(0) as u64;
        self.things.iter().any(|thing| thing.wrapping_sub(start) < entry.bytes.unwrap_or(0).max(1))
    }

    pub fn begins_or_ends_a_capture(&self) -> bool {
        let made = self.function.creates.iter().map(|creation| creation.family);
        made.chain(self.function.releases.iter().map(|release| release.family)).any(|family| family == CAPTURE)
    }
}

#[derive(Debug, Default)]
pub(super) struct Ledger {
    /// Keyed by a serial number, so the oldest entry comes first.
    entries: BTreeMap<usize, Unreleased>,
    /// Each entry's identity and serial number. A search through all would look like a hang in a case that makes many.
    by_identity: BTreeSet<(Option<i128>, usize)>,
    /// How many entries are captures.
    captures: usize,
    /// Each mipmapped array's levels that a call gave.
    levels: BTreeMap<i128, BTreeSet<u64>>,
}

/// A call that has been made.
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

    /// `None` unless the function creates or releases things.
    pub fn suspect(&self) -> Option<Suspect> {
        let function = self.function;
        let given =
            self.passed.iter().filter_map(|it| if let Passed::Address(thing) = it { Some(*thing) } else { None });
        let made = function.creates.iter().filter_map(|creation| Some(self.entry(creation)?.identity()? as u64));
        let keeps_records = !function.creates.is_empty() || !function.releases.is_empty();
        keeps_records.then(|| Suspect { function, things: given.chain(made).collect() })
    }

    /// For a call that resets a device: which device.
    pub fn device_reset(&self) -> u32 {
        self.input(0).map_or(self.device, |device| device as u32)
    }

    /// The pointer or handle that the call stored in an output. `None` if it stored nothing there, or null.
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
        (word != 0 && word != u64::from_le_bytes([crate::language::plan::Output::PATTERN; 8])).then_some(word.into())
    }

    fn entry(&self, creation: &'static Creation) -> Option<Unreleased> {
        let arg = |source: &Source| match *source {
            Source::Input(param) => self.input(param).map(Some),
            Source::Output(param, field) => self.output(param, field).map(Some),
            Source::Literal(number) => Some(Some(number.into())),
            Source::Discarded => Some(None),
        };
        let release_args = creation.release_args.iter().map(arg).collect::<Option<_>>()?;
        Some(Unreleased { creation, release_args, device: self.device, bytes: self.bytes() })
    }

    /// How many bytes it allocated or mapped.
    fn bytes(&self) -> Option<u64> {
        let function = self.function;
        if let Some(size) = function.input(RoleKind::Size) {
            return self.input(size).map(|size| size as u64);
        }
        let (pitch, rows) =
            match (function.output(RoleKind::Pitch), function.input(RoleKind::Extent).map(|at| &self.passed[at])) {
                (Some(pitch), _) => (self.output(pitch, None)?, self.input(function.input(RoleKind::Height)?)? as u64),
                (None, Some(Passed::Record(extent))) => {
                    let (height, depth) = (stored(extent.get(8..)?), stored(extent.get(16..)?));
                    (self.output(function.output(RoleKind::Memory)?, Some("pitch"))?, height.saturating_mul(depth))
                }
                _ => return None,
            };
        Some((pitch as u64).saturating_mul(rows))
    }
}

impl Ledger {
    pub fn note(&mut self, made: &Made<'_>) {
        for release in &made.function.releases {
            if let Some(identity) = made.input(release.param) {
                if release.family == MIPMAP {
                    self.levels.remove(&identity);
                }
                let end = identity + release.extent.and_then(|param| made.input(param)).unwrap_or(0).max(1);
                let covered = self.by_identity.range((Some(identity), 0)..(Some(end), 0));
                for identity in BTreeSet::from_iter(covered.filter_map(|&(identity, _)| identity)) {
                    self.strike(release.family, identity, made.device);
                }
                if release.family == STREAM {
                    self.strike(CAPTURE, identity, made.device);
                }
            }
        }
        if let Some((level, array)) = made.function.gives_level()
            && let Some((level, array)) = made.output(level, None).zip(made.input(array))
        {
            self.levels.entry(array).or_default().insert(level as u64);
        }
        for entry in made.function.creates.iter().filter_map(|creation| made.entry(creation)) {
            let family = entry.creation.family;
            let repeated = entry.identity().is_some_and(|identity| self.find(family, identity, made.device).is_some());
            if entry.creation.counted || !repeated {
                self.add(entry);
            }
        }
    }

    /// The family and the identity of something that a call gave as new, and that has not been released.
    pub fn already_has(&self, made: &Made<'_>) -> Option<(&'static str, i128)> {
        let is_new = |it: &&Creation| !it.counted && matches!(it.release_args.first(), Some(Source::Output(..)));
        // Ending a capture may give back the graph that was captured into.
        let creations = made.function.creates.iter().filter(|_| made.function.releases.is_empty());
        creations.filter(is_new).find_map(|creation| {
            let identity = made.entry(creation)?.identity()?;
            self.find(creation.family, identity, made.device).map(|_| (creation.family, identity))
        })
    }

    pub fn add(&mut self, entry: Unreleased) {
        let serial = self.entries.last_key_value().map_or(0, |(last, _)| last + 1);
        self.by_identity.insert((entry.identity(), serial));
        self.captures += usize::from(entry.creation.family == CAPTURE);
        self.entries.insert(serial, entry);
    }

    fn remove(&mut self, serial: usize) -> Option<Unreleased> {
        let entry = self.entries.remove(&serial)?;
        self.by_identity.remove(&(entry.identity(), serial));
        self.captures -= usize::from(entry.creation.family == CAPTURE);
        Some(entry)
    }

    fn serial(&self, family: &str, identity: i128, device: u32) -> Option<usize> {
        let alike = self.by_identity.range((Some(identity), 0)..=(Some(identity), usize::MAX));
        alike.map(|&(_, serial)| serial).rfind(|serial| self.entries[serial].is(family, device))
    }

    fn strike(&mut self, family: &str, identity: i128, device: u32) {
        self.serial(family, identity, device).and_then(|serial| self.remove(serial));
    }

    pub fn find(&self, family: &str, identity: i128, device: u32) -> Option<&Unreleased> {
        self.entries.get(&self.serial(family, identity, device)?)
    }

    /// Whether something has been opened more than once, and so outlasts one release.
    pub fn has_several(&self, family: &str, identity: i128) -> bool {
        let alike = self.by_identity.range((Some(identity), 0)..=(Some(identity), usize::MAX));
        alike.filter(|(_, serial)| self.entries[serial].creation.family == family).count() > 1
    }

    /// The size of an allocation or a mapping, so that a buffer tracked in the middle of it can be released with it.
    pub fn extent(&self, family: &str, identity: i128) -> Option<u64> {
        self.find(family, identity, 0)?.bytes
    }

    /// The first address inside a range, and after its start, at which a mapping starts.
    pub fn first_seam(&self, start: u64, size: u64) -> Option<u64> {
        let inside = self.by_identity.range((Some(start.into()), usize::MAX)..).map(|(_, it)| &self.entries[it]);
        let mut inside = inside.take_while(|entry| entry.identity() < Some(i128::from(start) + i128::from(size)));
        inside.find(|entry| entry.creation.family == MAPPING)?.identity().map(|seam| seam as u64)
    }

    /// The allocation that has exactly these bytes.
    pub fn whole_allocation(&self, start: u64, bytes: u64) -> Option<&Unreleased> {
        self.find(MEMORY, start.into(), 0).filter(|made| made.bytes == Some(bytes))
    }

    pub fn levels_of(&self, mipmapped_array: i128) -> impl Iterator<Item = u64> {
        self.levels.get(&mipmapped_array).into_iter().flatten().copied()
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether a capture was begun and has not been seen to end.
    pub fn is_capturing(&self) -> bool {
        self.captures > 0
    }

    /// The device of each entry.
    pub fn devices(&self) -> impl Iterator<Item = u32> {
        self.entries.values().map(|entry| entry.device)
    }

    /// Takes out the newest entry, of one family or of any.
    pub fn take(&mut self, family: Option<&str>) -> Option<Unreleased> {
        if family == Some(CAPTURE) && !self.is_capturing() {
            return None;
        }
        let is_wanted = |(_, entry): &(_, &Unreleased)| family.is_none_or(|family| entry.creation.family == family);
        let (&serial, _) = self.entries.iter().rfind(is_wanted)?;
        self.remove(serial)
    }

    pub fn forget_device(&mut self, device: u32) {
        let Ledger { entries, levels, .. } = std::mem::take(self);
        self.levels = levels;
        entries.into_values().filter(|entry| entry.device != device).for_each(|entry| self.add(entry));
    }
}
