//! What one run shows of the written cases.

use std::collections::BTreeSet;
use std::path::Path;

use super::Written;
use crate::catalog::Vendor;
use crate::results::{Counts, Outcome, ReadError, Reader, Run, api_of};

pub struct Confirmed {
    pub run: Run,
    pub is_complete: bool,
    /// Of the results whose cases are among the written ones.
    pub counts: Counts,
    /// How many results are for other cases.
    pub strangers: u64,
    /// The functions that passed a case that checks an output or an effect.
    pub checked: BTreeSet<String>,
    /// The functions with a failure that the specs do not list as known.
    pub failing: BTreeSet<String>,
}

impl Confirmed {
    pub fn read(path: &Path, written: &Written) -> Result<Confirmed, ReadError> {
        let mut reader = Reader::open(path)?;
        let run = reader.run().clone();
        let (mut counts, mut strangers) = (Counts::default(), 0);
        let (mut checked, mut failing) = (BTreeSet::new(), BTreeSet::new());
        for case in &mut reader {
            let case = case?;
            let Some(checks) = written.checks.get(&case.id) else {
                strangers += 1;
                continue;
            };
            counts.add(case.outcome);
            let checks = match run.identity().vendor() {
                Vendor::Amd => checks.amd,
                Vendor::Nvidia => checks.nvidia,
            };
            if case.outcome.is_failure() {
                failing.insert(api_of(&case.id).to_owned());
            } else if case.outcome == Outcome::Passed && checks {
                checked.insert(api_of(&case.id).to_owned());
            }
        }
        Ok(Confirmed { run, is_complete: reader.is_complete(), counts, strangers, checked, failing })
    }
}
