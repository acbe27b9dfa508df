//! What one run shows of the written cases.

use std::collections::BTreeSet;
use std::path::Path;

use super::WrittenCoverage;
use super::written::Proof;
use crate::catalog::Vendor;
use crate::results::{Counts, Outcome, ReadError, Reader, Run, api_of};

pub struct Confirmed {
    pub run: Run,
    pub is_complete: bool,
    /// Of the results whose cases are among the written ones.
    pub counts: Counts,
    /// How many results are for other cases.
    pub strangers: u64,
    /// The functions that passed any case.
    pub passed: BTreeSet<&'static str>,
    /// Those of them that passed one in which they succeed, and that need no graphics API.
    pub worked: BTreeSet<&'static str>,
    /// The functions that passed a case that checks an output or an effect.
    pub checked: BTreeSet<&'static str>,
    /// The functions with a failure that the specs do not list as known.
    pub failing: BTreeSet<String>,
    /// The ids of the built-in bugs by which a case failed.
    pub bugs_shown: BTreeSet<String>,
    /// The ids of the built-in bugs that were listed for a case which passed.
    pub bugs_fixed: BTreeSet<String>,
    /// How many `known` results name no built-in bug: they are described in place, or the run is older than ids.
    pub known_without_id: u64,
}

impl Confirmed {
    pub fn read(path: &Path, written: &WrittenCoverage) -> Result<Confirmed, ReadError> {
        let mut reader = Reader::open(path)?;
        let run = reader.run().clone();
        let (mut counts, mut strangers) = (Counts::default(), 0);
        let (mut passed, mut worked) = (BTreeSet::new(), BTreeSet::new());
        let (mut checked, mut failing) = (BTreeSet::new(), BTreeSet::new());
        let (mut bugs_shown, mut bugs_fixed, mut known_without_id) = (BTreeSet::new(), BTreeSet::new(), 0);
        for case in &mut reader {
            let case = case?;
            let Some(proofs) = written.proofs.get(&case.id) else {
                strangers += 1;
                continue;
            };
            counts.add(case.outcome);
            let proof = match run.identity().vendor() {
                Vendor::Amd => proofs.amd,
                Vendor::Nvidia => proofs.nvidia,
            };
            if case.outcome.is_failure() {
                failing.insert(api_of(&case.id).to_owned());
            } else if case.outcome == Outcome::Passed
                && let Some(api) = written.apis.get(api_of(&case.id))
            {
                let name = api.function.name;
                passed.insert(name);
                match proof.filter(|_| api.apart().is_none()) {
                    Some(Proof::Checked) => {
                        worked.insert(name);
                        checked.insert(name);
                    }
                    Some(Proof::Success) => worked.extend([name]),
                    Some(Proof::Refusal) | None => {}
                }
            }
            if case.outcome == Outcome::Known {
                known_without_id += u64::from(case.bugs.is_empty());
                bugs_shown.extend(case.bugs);
            } else {
                bugs_fixed.extend(case.bugs);
            }
        }
        let is_complete = reader.is_complete();
        Ok(Confirmed {
            run,
            is_complete,
            counts,
            strangers,
            passed,
            worked,
            checked,
            failing,
            bugs_shown,
            bugs_fixed,
            known_without_id,
        })
    }
}
