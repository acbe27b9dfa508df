//! A lab's own list of known bugs, from `--known`.

use sha2::{Digest, Sha256};

use crate::language::plan::Filters;
use crate::language::spec::{Known, KnownEntry};

#[derive(Default)]
pub struct KnownList {
    entries: Vec<KnownEntry>,
    /// One for each entry.
    filters: Filters,
}

impl KnownList {
    pub fn new(entries: Vec<KnownEntry>) -> KnownList {
        KnownList { filters: Filters::new(entries.iter().map(|entry| entry.filter.as_str())), entries }
    }

    pub fn entries(&self) -> &[KnownEntry] {
        &self.entries
    }

    pub fn filters(&self) -> &Filters {
        &self.filters
    }

    pub(super) fn matching(&self, id: &str) -> impl Iterator<Item = &Known> + use<'_> {
        self.filters.matching(id).into_iter().flat_map(|index| &self.entries[index].bugs)
    }

    /// SHA-256 of what it excuses. Comments, reasons and the order of entries change no outcome, and so not this.
    pub fn digest(&self) -> String {
        let listed = self.entries.iter().zip(self.filters.all());
        let lines = listed
            .flat_map(|(entry, filter)| entry.bugs.iter().map(|bug| format!("{}\0{}\0", filter.text(), bug.failure())));
        let mut lines: Vec<_> = lines.collect();
        lines.sort_unstable();
        crate::results::hex(&Sha256::digest(lines.concat()))
    }
}
