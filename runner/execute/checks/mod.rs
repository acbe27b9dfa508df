//! The checks that hold for every case, whatever its spec says.
//!
//! A check is a type in a file of its own, with an entry in [`all`]. It implements the hooks of [`Check`] that it needs,
//! and fails the case by returning a halt, or with [`Executor::find`] if the case can go on.
//! `tests/it/checks.rs` fails until each has a row in the manual and a planted fault that it catches. Its name is in
//! `language/spec/standing.rs`, and emitted programs make it in `templates/cpp`, or say that they do not.
//! `given-back` watches whole passes, so `execute/probe.rs` drives it. The pool makes `clean-exit`.

mod argument_bounds;
pub(super) mod buffer_bounds;
mod bytes;
mod const_inputs;
mod current_device;
pub(super) mod given_back;
mod last_error;
mod new_memory;
pub(super) mod no_blocking;
mod refused_outputs;
mod releases_succeed;

use std::ops::Range;

use super::compare::Moment;
use super::device::{code_of, own};
use super::live::Live;
use super::marshal::Passed;
use super::shadow::BufferLocation;
use super::{Executor, Finding};
use crate::catalog::{Code, Function};
use crate::language::plan::{Call, Flow, Halt};
use crate::language::spec::{Breach, Fails, StandingCheck, Symptom, Within};
use crate::results::Showed;

/// Every check, in the order in which their hooks run. Each thread of a case gets its own, so what a check keeps from
/// `before_call` to `after_call` is never another thread's.
pub(super) fn all() -> Vec<Box<dyn Check>> {
    vec![
        Box::new(new_memory::NewMemory),
        Box::new(bytes::Bytes::default()),
        Box::new(buffer_bounds::BufferBounds),
        Box::new(no_blocking::NoBlocking::default()),
        Box::new(argument_bounds::ArgumentBounds),
        Box::new(const_inputs::ConstInputs::default()),
        Box::new(refused_outputs::RefusedOutputs),
        Box::new(last_error::LastError::default()),
        Box::new(current_device::CurrentDevice::default()),
        Box::new(releases_succeed::CleanUp),
    ]
}

/// No hook runs for the HIP calls that a hook makes. Those calls can still change what a spec observes, such as the
/// last error or an open capture.
pub(super) trait Check: Send {
    fn name(&self) -> StandingCheck;

    /// Memory has been obtained for a buffer, and nothing has been written to it yet.
    fn on_new_buffer(&mut self, _: &mut Live<'_>, _: &NewBuffer) -> Flow<()> {
        Ok(())
    }

    /// A step is about to make a call that may release something. `before_call` follows.
    fn before_release(&mut self, _: &mut Live<'_>, _: &Invocation<'_>) -> Flow<()> {
        Ok(())
    }

    /// A step is about to call a HIP function.
    fn before_call(&mut self, _: &mut Live<'_>, _: &Invocation<'_>) -> Flow<()> {
        Ok(())
    }

    /// That call has returned a code which the spec expects. Its effect has not reached the shadow yet.
    fn after_call(&mut self, _: &mut Live<'_>, _: &Invocation<'_>, _: Code) -> Flow<()> {
        Ok(())
    }

    /// hipspec is about to make another device current, or the thread's steps are over. Nothing can read the last error
    /// that stands now.
    fn before_leaving_a_device(&mut self, _: &mut Live<'_>) -> Flow<()> {
        Ok(())
    }

    /// The steps are over and the devices have been waited for. The clean-up has released nothing yet.
    fn at_end(&mut self, _: &mut Live<'_>, _: &PassEnd) -> Flow<()> {
        Ok(())
    }

    /// The clean-up has called this function to release something that the steps left.
    fn after_clean_up_release(&mut self, _: &mut Live<'_>, _: &'static Function, _: Code) -> Flow<()> {
        Ok(())
    }
}

/// A buffer that is about to be filled and shadowed.
pub(super) struct NewBuffer {
    pub location: BufferLocation,
    /// Whether a step allocated the memory and the spec says where it is, as with `track`.
    pub is_from_a_step: bool,
    pub spare: Spare,
}

/// How many bytes around a buffer hipspec has allocated with it.
#[derive(Clone, Copy, Default)]
pub(super) struct Spare {
    pub before: usize,
    pub after: usize,
}

/// A step's call, with its arguments as the runtime gets them.
pub(super) struct Invocation<'a> {
    pub call: &'a Call,
    pub passed: &'a [Passed],
    /// The first of the arena's blocks that each argument leads to, and last the end of them all.
    pub block_starts: &'a [usize],
    /// What each output held before the call.
    pub outputs_before: &'a [Option<Vec<u8>>],
}

impl Invocation<'_> {
    /// The arena's blocks that the arguments point to, directly or through other blocks.
    pub fn blocks(&self) -> Range<usize> {
        self.block_starts[0]..self.block_starts[self.passed.len()]
    }

    pub fn blocks_of(&self, param: usize) -> Range<usize> {
        self.block_starts[param]..self.block_starts[param + 1]
    }
}

/// How the steps of a pass ended.
pub(super) struct PassEnd {
    pub moment: Moment,
    /// After a sticky fault that the spec expects, only the host's own memory can still be read.
    pub device_is_gone: bool,
}

impl Executor {
    /// Fails the case and lets it go on, so that a known bug of this kind costs none of its other checks.
    pub(super) fn find(&mut self, breach: Breach, message: String) {
        let finding = self.journal.finding(*Halt::failed_check(breach.check, message));
        self.add_breach(breach, finding);
    }

    fn add_breach(&mut self, breach: Breach, finding: Finding) {
        self.list_bug_behind(&breach);
        // These two look only when a pass is over, and so cannot tell which of its calls did the harm.
        let is_late = matches!(breach.check, StandingCheck::BufferBounds | StandingCheck::GivenBack);
        let showed = (!is_late).then(|| Showed::In(breach.function.clone()));
        self.journal.add_once(Finding { breach: Some(breach), showed, ..finding });
    }

    /// Lists the runtime's bug that explains a breach in any spec, if there is one.
    pub(super) fn list_bug_behind(&mut self, breach: &Breach) {
        if let Some(bug) = breach.bug(self.runtime.identity()) {
            let within = Within::Check(breach.check.name().to_owned());
            self.journal.add_known(bug.known(Fails { symptom: Symptom::Check, within }));
        }
    }
}

impl Live<'_> {
    /// `None` if the runtime does not tell, or if asking could change what the case sees.
    pub(super) fn peek_at_last_error(&self) -> Option<Code> {
        // With no device, every question about the last error is itself refused.
        let cannot_ask = self.executor.is_cold || self.executor.runtime.devices().is_empty();
        if cannot_ask || self.case.poisoned || self.case.instance.case.reads_last_status {
            return None;
        }
        self.executor.runtime.call(own!(hipPeekAtLastError), &[]).ok().map(|returned| code_of(&returned))
    }

    /// Runs one hook of each check, and stops at the first that halts.
    pub(super) fn run_checks(&mut self, mut hook: impl FnMut(&mut dyn Check, &mut Self) -> Flow<()>) -> Flow<()> {
        let mut checks = std::mem::take(&mut self.thread.checks);
        let case = self.case.instance.case;
        let mut made = checks.iter_mut().filter(|check| case.waivers.is_empty() || !case.waives(check.name()));
        let result = made.try_for_each(|check| hook(check.as_mut(), self));
        self.thread.checks = checks;
        result
    }
}
