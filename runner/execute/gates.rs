//! A case's gates: how long a call may wait at one, and who is to blame when they give way.

use std::fmt::Display;
use std::time::Duration;

use super::live::Live;
use crate::catalog::Function;
use crate::language::plan::{Flow, Halt};
use crate::language::spec::{Breach, StandingCheck};
use crate::runtime::gates;

const CHECK: StandingCheck = StandingCheck::NoBlocking;
/// A call that does not block takes microseconds, so this leaves room for a very busy machine.
const PATIENCE: Duration = Duration::from_secs(3);
/// For a case that is expected to block. Taking a slow call for a blocked one there raises no false alarm.
const SHORT_PATIENCE: Duration = Duration::from_millis(40);

fn stalled(operation: &dyn Display) -> String {
    format!("{operation} did not return while a stream was held at a gate")
}

impl Live<'_> {
    pub(super) fn make_gate(&mut self) -> u64 {
        self.case.has_gates = true;
        let (executor, api) = (&self.executor, self.case.instance.spec.api);
        let is_expected = executor.journal.lists(CHECK)
            || executor.convicted.contains(&(CHECK, api.index))
            || self.case.instance.case.waives(CHECK)
            || self.case.probe.is_some() && Breach::new(CHECK, api, None).bug(executor.runtime.identity()).is_some();
        gates::make(if is_expected { SHORT_PATIENCE } else { PATIENCE })
    }

    pub(super) fn is_held_at_a_gate(&self) -> bool {
        self.case.has_gates && gates::any_is_closed()
    }

    /// Whether the gates had to give way since the last operation, and that counts.
    fn has_stalled(&mut self) -> bool {
        let has_stalled = self.case.has_gates && gates::beat() && !self.case.instance.case.waives(CHECK);
        if has_stalled && !self.executor.journal.lists(CHECK) {
            self.executor.convicted.push((CHECK, self.case.instance.spec.api.index));
        }
        has_stalled
    }

    /// Follows each operation that may wait for a stream. Halts if the gates had to give way to let it return.
    pub(super) fn has_returned(&mut self, operation: &dyn Display) -> Flow<()> {
        if self.has_stalled() { Err(Halt::failed_check(CHECK, stalled(operation))) } else { Ok(()) }
    }

    /// The same for a step's call. No step counts on a gate that a probe has added, so there the pass goes on.
    pub(super) fn call_has_returned(&mut self, function: &Function) -> Flow<()> {
        if !self.case.holds_streams() {
            return self.has_returned(&function.name);
        }
        if self.has_stalled() {
            self.case.wishes.gates = false;
            self.executor.find(Breach::new(CHECK, function, None), stalled(&function.name));
        }
        Ok(())
    }
}
