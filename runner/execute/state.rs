//! What a running case knows: the part that all its threads share, and the part that each thread has to itself.

use std::collections::BTreeMap;

use super::checks::buffer_bounds::Margin;
use super::checks::{self, Check};
use super::crew::Post;
use super::headroom::Granted;
use super::ledger::{Ledger, Suspect};
use super::marshal::Arena;
use super::probe::{Probe, Wishes};
use super::shadow::{BufferId, CommonShadow, Shadow, WrittenBy};
use super::{Fault, Look, Manner, Nursery};
use crate::catalog::{Function, Version};
use crate::language::plan::{Backlog, Instance, Pass, Seed};
use crate::language::spec::Span;
use crate::runtime::Program;
use crate::runtime::descriptors::Adopted;
use crate::runtime::host::Pages;

/// One pass of one case. Nothing here depends on which thread makes a call.
pub(super) struct CaseState<'a> {
    pub instance: Instance<'a>,
    pub devices: &'a [u32],
    pub pass: Pass,
    /// The fault that `audit` injects, if this run is one of its trials.
    pub fault: Option<&'a Fault>,
    /// Set if this run is a second look.
    pub look: Option<Look>,
    /// Set if this run tries the answers of a neighbouring release.
    pub as_release: Option<Version>,
    /// Set if this is one of the passes after the case's own.
    pub probe: Option<Probe>,
    /// Whether this pass decides on such passes.
    pub is_probed: bool,
    pub wishes: Wishes,
    /// Whether `given` and `setup` are done.
    pub is_testing: bool,
    /// In a scenario, the functions that have been called since then, each once.
    pub called: Vec<&'static Function>,
    /// The seed of the newest buffer's contents. The next buffer's seed is derived from it.
    pub seed: Seed,
    pub shadow: Shadow,
    /// In the order of their buffers.
    pub margins: Vec<Margin>,
    /// The size of all the buffers that have been made.
    pub buffer_bytes: u64,
    pub ledger: Ledger,
    /// The last large allocation that a step was given.
    pub granted: Option<Granted>,
    /// Whether a graph may have allocated memory. That is not in the ledger, so the clean-up does not free it.
    pub allocates_in_a_graph: bool,
    /// Whether a call may have made something that nothing is known to release.
    pub has_unowned: bool,
    pub arena: Arena,
    /// The memory of the pageable and registered buffers.
    pub pages: Vec<Pages>,
    /// Those that `file` has made.
    pub files: Vec<std::fs::File>,
    /// The code that `host_symbol` has registered, by the architectures that it is for.
    pub programs: BTreeMap<String, Program>,
    pub nursery: Option<&'a dyn Nursery>,
    /// The shadows that buffers have in common with their views.
    pub commons: Vec<CommonShadow>,
    /// They are closed after the clean-up.
    pub descriptors: Vec<Adopted>,
    pub backlog: Backlog,
    pub has_gates: bool,
    /// The newest date of the functions that the case has reached, if the runtime's own number is older than that.
    /// A build that has a function has the constants and fields that came with it.
    pub ahead: Option<Version>,
    /// Whether an allocation was refused by a device that really had too little free.
    pub ran_out_of_memory: bool,
    /// Whether a call has returned a sticky code.
    pub poisoned: bool,
    /// Whether the case has changed or damaged something that a later case in this process could see.
    pub retire: bool,
    /// If a call went ahead that should have been refused, or failed by waiting: the buffers that it may have written.
    pub spoiled: Option<Vec<BufferId>>,
    /// The last `call`, or the call that failed, if it creates or releases things.
    pub suspect: Option<Suspect>,
}

impl<'a> CaseState<'a> {
    pub fn new(instance: Instance<'a>, devices: &'a [u32], pass: Pass, seed: Seed, manner: Manner<'a>) -> Self {
        CaseState {
            instance,
            devices,
            pass,
            fault: manner.fault,
            look: manner.look,
            as_release: manner.as_release,
            probe: None,
            is_probed: false,
            wishes: Wishes::default(),
            is_testing: false,
            called: Vec::new(),
            seed,
            margins: Vec::new(),
            buffer_bytes: 0,
            shadow: Shadow::default(),
            ledger: Ledger::default(),
            granted: None,
            allocates_in_a_graph: false,
            has_unowned: false,
            arena: Arena::default(),
            pages: Vec::new(),
            files: Vec::new(),
            programs: BTreeMap::new(),
            nursery: manner.nursery,
            commons: Vec::new(),
            descriptors: Vec::new(),
            backlog: Backlog::default(),
            has_gates: false,
            ahead: None,
            ran_out_of_memory: false,
            poisoned: false,
            retire: false,
            spoiled: None,
            suspect: None,
        }
    }

    /// The function under test, or those that a scenario's steps have called so far.
    pub fn under_test(&self) -> &[&'static Function] {
        if self.instance.spec.api.is_some() { self.instance.spec.api.as_slice() } else { &self.called }
    }

    pub fn note_call(&mut self, function: &'static Function) {
        let is_new = || !self.called.iter().any(|it| it.index == function.index);
        if self.instance.spec.api.is_none() && self.is_testing && is_new() {
            self.called.push(function);
        }
    }

    /// Whether the spec's `check` and `verify` steps count. A second look's waits, or a probe, may change what they see.
    pub fn judges_steps(&self) -> bool {
        self.look.is_none() && self.probe.is_none()
    }

    /// Whether the checks around each call count. A failure in the set-up or the control would be an `error` that no
    /// known bug can excuse, and the functions that are called there have specs of their own.
    pub fn judges_calls(&self) -> bool {
        self.is_testing && self.pass == Pass::Case && self.judges_steps()
    }

    /// Whether each call of the function under test that must not block meets a held stream.
    pub fn holds_streams(&self) -> bool {
        self.probe == Some(Probe::Disturbed) && self.wishes.gates
    }

    /// Whether each buffer lies in the middle of a larger one.
    pub fn pads(&self) -> bool {
        self.probe == Some(Probe::Disturbed) && self.wishes.padding
    }
}

/// One thread of a case: the worker's main thread, one that a `thread` step started, or one run of a callback.
pub(super) struct ThreadState {
    /// Its current device. This follows the calls made, since asking the runtime would clear the last error.
    pub device: u32,
    /// For each `on` that it is inside, the device to go back to, outermost first.
    pub outer_devices: Vec<u32>,
    /// The step that made its last call, to which an effect that is stated now belongs.
    pub last_caller: Option<WrittenBy>,
    /// Where the spec has its last call or effect.
    pub last_span: Option<Span>,
    pub checks: Vec<Box<dyn Check>>,
    /// Set for a thread with a name, and for a callback.
    pub post: Option<Post>,
    /// Whether its next call is a step's, which is to start together with those of other threads.
    pub lines_up: bool,
    /// Whether its next call is followed ahead of time, as one that is sure to release something.
    pub releases_ahead: bool,
    /// The thread that started it and waits for it, if one does.
    parent: Option<Box<ThreadState>>,
}

impl ThreadState {
    pub fn new(device: u32) -> Self {
        ThreadState {
            device,
            outer_devices: Vec::new(),
            last_caller: None,
            last_span: None,
            checks: checks::all(),
            post: None,
            lines_up: false,
            releases_ahead: false,
            parent: None,
        }
    }

    /// Whether a `thread` step started it, so that what HIP keeps for each thread ends with the step.
    pub fn is_spawned(&self) -> bool {
        self.parent.is_some() || self.post.as_ref().is_some_and(|post| !post.is_a_callback)
    }

    pub fn is_in_a_callback(&self) -> bool {
        self.post.as_ref().is_some_and(|post| post.is_a_callback)
    }

    /// Becomes the state of a new thread that this one starts and waits for.
    pub fn spawn(&mut self) {
        let child = ThreadState { last_caller: self.last_caller, last_span: self.last_span, ..Self::new(self.device) };
        self.parent = Some(Box::new(std::mem::replace(self, child)));
    }

    /// Becomes the state of the thread that waited for this one. That thread's next effect may be of this one's call.
    pub fn join(&mut self) {
        if let Some(parent) = self.parent.take() {
            *self = ThreadState { last_caller: self.last_caller, last_span: self.last_span, ..*parent };
        }
    }
}
