//! The checks that hold for every case, whatever its spec says.
//!
//! A check is a type in a file of its own, with an entry in [`all`]. It implements the hooks of [`Check`] that it needs,
//! and fails the case by returning a halt. `tests/it/checks.rs` fails until each has a row in the manual and a
//! planted fault that it catches. Emitted programs make the same checks in `templates/cpp`.

mod argument_bounds;
mod bytes;
mod new_memory;
mod past_the_end;
mod releases_succeed;

use std::ops::Range;

use super::compare::Moment;
use super::live::Live;
use super::marshal::Passed;
use super::shadow::BufferLocation;
use crate::catalog::{Code, Function};
use crate::language::plan::{Call, Flow};
use crate::language::spec::StandingCheck;

/// Every check, in the order in which their hooks run. Each thread of a case gets its own, so what a check keeps from
/// `before_call` to `after_call` is never another thread's.
pub(super) fn all() -> Vec<Box<dyn Check>> {
    vec![
        Box::new(new_memory::NewMemory),
        Box::new(bytes::Bytes::default()),
        Box::new(past_the_end::PastTheEnd),
        Box::new(argument_bounds::ArgumentBounds),
        Box::new(releases_succeed::CleanUp),
    ]
}

/// No hook runs for the HIP calls that a hook makes. Those calls can still change what a spec observes, such as the
/// last error or an open capture.
pub(super) trait Check: Send {
    fn name(&self) -> StandingCheck;

    /// Memory has been obtained for a buffer, and nothing has been written to it yet.
    fn on_new_buffer(&mut self, _: &mut Live<'_>, _: &mut NewBuffer) -> Flow<()> {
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
    /// How many bytes after its end belong to nothing else.
    pub spare_bytes: usize,
    /// How many of the spare bytes are to be filled and compared with the buffer.
    pub margin: usize,
}

/// A step's call, with its arguments as the runtime gets them.
pub(super) struct Invocation<'a> {
    pub call: &'a Call,
    pub passed: &'a [Passed],
    /// The arena's blocks that the arguments point to, directly or through other blocks.
    pub blocks: Range<usize>,
}

/// How the steps of a pass ended.
pub(super) struct PassEnd {
    pub moment: Moment,
    /// After a sticky fault that the spec expects, only the host's own memory can still be read.
    pub device_is_gone: bool,
}

impl Live<'_> {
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
