//! A case's gates: how long a call may wait at one, and who is to blame when they give way.

use std::fmt::Display;
use std::time::Duration;

use super::live::Live;
use crate::language::plan::{Flow, Halt};
use crate::language::spec::StandingCheck;
use crate::runtime::gates;

/// A call that does not block takes microseconds, so this leaves room for a very busy machine.
const PATIENCE: Duration = Duration::from_secs(3);
/// For a case that is expected to block. Taking a slow call for a blocked one there raises no false alarm.
const SHORT_PATIENCE: Duration = Duration::from_millis(60);

impl Live<'_> {
    pub(super) fn make_gate(&mut self) -> u64 {
        self.case.has_gates = true;
        let is_expected = self.executor.journal.lists(StandingCheck::NoBlocking)
            || self.executor.seen_to_block.contains(&self.case.instance.spec.api.index);
        gates::make(if is_expected { SHORT_PATIENCE } else { PATIENCE })
    }

    pub(super) fn is_held_at_a_gate(&self) -> bool {
        self.case.has_gates && gates::any_is_closed()
    }

    /// Follows each operation that may wait for a stream. Halts if the gates had to give way to let it return.
    pub(super) fn has_returned(&mut self, operation: &dyn Display) -> Flow<()> {
        if !self.case.has_gates || !gates::beat() || self.case.instance.case.waives(StandingCheck::NoBlocking) {
            return Ok(());
        }
        if !self.executor.journal.lists(StandingCheck::NoBlocking) {
            self.executor.seen_to_block.push(self.case.instance.spec.api.index);
        }
        let message = format!("{operation} did not return while a stream was held at a gate");
        Err(Halt::failed_check(StandingCheck::NoBlocking, message))
    }
}
