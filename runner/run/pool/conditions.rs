//! Finds out where the conditions of a `--known` file hold.
//!
//! Only a worker has the facts. So each condition is a spec that has nothing but that under `requires`, and it holds on
//! the devices where this spec's one case passes.

use super::shift::Shift;
use crate::language::plan::CaseRef;
use crate::run::{Job, Placement};

impl Shift<'_> {
    /// Asks once for each choice of devices. A condition that cannot be asked excuses nothing.
    pub(super) fn settle_conditions(&mut self, devices: &[u32]) {
        let shared = self.shared;
        let Some(known) = shared.judge.known.filter(|known| known.is_unsettled_on(devices)) else { return };
        let mut truths = Vec::new();
        for spec in 0..known.conditions().len() as u32 {
            let Ok(mut worker) = self.take_worker(devices, false) else { return };
            let job = Job::new(CaseRef { spec, case: 0, combination: 0 }, Placement::On(devices.into()));
            worker.run(&shared.conditions, std::iter::once(&job), devices, None, shared.policy.timeout);
            let Ok(account) = shared.next_account(&mut worker) else { return };
            truths.push(account.findings.is_empty());
            self.lane.worker = Some(worker).filter(|_| !account.retire);
        }
        known.settle(devices, truths);
    }
}
