//! The further passes of a case that has passed, for the checks that would disturb the case itself.
//!
//! The steps are not judged again. A step that goes otherwise than the spec says only ends such a pass, since the
//! disturbance may be why. What counts is what these checks find, and a crash or a hang.

use super::checks::given_back::Watch;
use super::journal::Journal;
use super::live::Live;
use super::state::CaseState;
use super::{Executor, Manner};
use crate::catalog::Function;
use crate::language::plan::{Instance, Pass, Seed};
use crate::language::spec::{CaseKind, StandingCheck};

/// Of a written case with more combinations, about so many are probed. A sweep then costs little more for its probes.
const MOST_COMBINATIONS: u64 = 1000;
/// A case with more bytes of buffers, or with more calls, is too dear to run again.
const MOST_BYTES: u64 = 20 << 20;
const MOST_CALLS: u64 = 5000;
/// The bytes on each side of a padded buffer. A multiple of 512 keeps the alignment that textures need.
pub(super) const PADDING: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Probe {
    /// With padded buffers, or gates, or both.
    Disturbed,
    /// One of the rounds in which `given-back` watches the memory in use.
    Repeated,
}

/// What the case's own pass has shown to be worth probing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    pub padding: bool,
    pub gates: bool,
    /// The function that a leak is blamed on, if the case is to be repeated.
    pub rounds: Option<&'static Function>,
    pub has_threads: bool,
}

impl Wishes {
    pub fn any(self) -> bool {
        self.padding || self.gates || self.rounds.is_some()
    }
}

/// Whether a case gets the probes that it wishes for. That depends on its id alone.
pub(super) fn is_chosen(instance: Instance<'_>, id: &str) -> bool {
    let one_in = instance.case.combinations().div_ceil(MOST_COMBINATIONS);
    // A probe's gate would hold up other threads, and a pass that ends early would leave them waiting.
    instance.case.kind != CaseKind::Negative
        && !instance.case.is_concurrent
        // A padded buffer does not start its allocation, as its views take it to.
        && !instance.case.sharing.has_views
        && (one_in <= 1 || Seed::new(0).with_text(id).word().is_multiple_of(one_in))
}

impl CaseState<'_> {
    /// Once the case's own steps are over.
    pub fn final_wishes(&self, journal: &Journal) -> Wishes {
        let case = self.instance.case;
        if !self.is_probed || self.buffer_bytes > MOST_BYTES || journal.calls_met() > MOST_CALLS {
            return Wishes::default();
        }
        // CUDA keeps registered code for good, and it is hipspec that registers it.
        let keeps_something = !self.programs.is_empty() || self.allocates_in_a_graph || self.has_unowned;
        let leaker = self.under_test().iter().copied().find(|function| function.may_leak());
        Wishes {
            padding: self.wishes.padding && !case.waives(StandingCheck::BufferBounds),
            // Behind a gate of the case's own, a second one could hold up streams that the spec takes to be free.
            gates: self.wishes.gates && !self.has_gates && !case.waives(StandingCheck::NoBlocking),
            rounds: leaker.filter(|_| !keeps_something && !case.waives(StandingCheck::GivenBack)),
            ..self.wishes
        }
    }
}

/// A case that has passed, and is to be probed.
pub struct Passed<'a> {
    pub instance: Instance<'a>,
    pub devices: &'a [u32],
    pub seed: Seed,
    pub manner: Manner<'a>,
    pub wishes: Wishes,
}

impl Executor {
    /// Leaves any finding in the journal. Gives whether the process must not run another case.
    pub(super) fn probe(&mut self, case: &Passed<'_>) -> bool {
        let Wishes { padding, gates, rounds, .. } = case.wishes;
        let mut retire = (padding || gates) && self.probe_once(case, Probe::Disturbed);
        let Some(leaker) = rounds.filter(|_| !retire && !self.journal.has_halted()) else { return retire };
        let mut watch = Watch::new(self, case, leaker);
        while watch.goes_on() && !retire && !self.journal.has_halted() {
            retire = self.probe_once(case, Probe::Repeated);
            if !retire {
                watch.after_a_round(self);
            }
        }
        retire || watch.has_lost_much()
    }

    fn probe_once(&mut self, &Passed { instance, devices, seed, manner, wishes }: &Passed<'_>, probe: Probe) -> bool {
        self.journal.begin_probe(probe);
        self.probed_calls.clear();
        let case =
            CaseState { probe: Some(probe), wishes, ..CaseState::new(instance, devices, Pass::Case, seed, manner) };
        let mut live = Live::new(self, case);
        let walked = live.walk();
        live.finish(walked)
    }
}
