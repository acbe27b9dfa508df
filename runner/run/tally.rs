//! Follows a run's results as they come, and decides how it ends.

use std::io;

use super::Stopped;
use crate::results::baseline::{Baseline, Changes, Judging};
use crate::results::{Case, Cause, Counts, End, Outcome, Problem, Run, Verdict};

/// What a run comes to for whoever asked for it. A [`Verdict`] is of the saved results alone; this also takes in the
/// baseline, and what kept the run from its end.
#[derive(Debug)]
pub enum RunEnding {
    /// Nothing failed that is not a known bug or in the baseline. A shard that was dealt no case ends so too.
    Accepted,
    Failed,
    /// No case got as far as being judged.
    NothingTested,
    /// A case met a mistake in its spec.
    MistakenSpec,
    /// Some cases have no result, usually because the run was stopped.
    Incomplete(Option<Stopped>),
    /// The results file could not be written.
    Unwritten(io::Error),
}

pub(super) struct Tally<'a> {
    run: &'a Run,
    baseline: Option<&'a Baseline>,
    judging: Option<Judging<'a>>,
    counts: Counts,
    /// Whether a case met a mistake in its spec.
    mistaken: bool,
}

/// A run that has all its results.
pub(super) struct Closed {
    pub end: End,
    pub changes: Option<Changes>,
    pub ending: RunEnding,
}

impl<'a> Tally<'a> {
    pub fn new(run: &'a Run, baseline: Option<&'a Baseline>) -> Self {
        let judging = baseline.map(|baseline| baseline.judge(run));
        Tally { run, baseline, judging, counts: Counts::default(), mistaken: false }
    }

    /// Gives whether the result is a failure that the baseline excuses.
    pub fn add(&mut self, case: &Case) -> bool {
        self.counts.add(case.outcome);
        let mistaken = case.cause == Some(Cause::Spec);
        self.mistaken |= mistaken;
        let no_worse = self.judging.as_mut().is_some_and(|judging| judging.add(case));
        no_worse && case.outcome.is_failure() && !mistaken
    }

    /// Whether the baseline would excuse this result. It is not counted.
    pub fn would_excuse(&self, case: &Case) -> bool {
        Tally::new(self.run, self.baseline).add(case)
    }

    /// `None` if results are missing.
    pub fn close(self, seconds: f64, mut problems: Vec<Problem>) -> Option<Closed> {
        let Tally { run: &Run { planned, .. }, judging, counts, mistaken, .. } = self;
        if counts.total() != planned {
            return None;
        }
        let changes = judging.map(Judging::finish);
        problems.extend(changes.as_ref().and_then(Changes::problem));
        let end = End { problems, ..counts.end(seconds) };
        let excused = changes.as_ref().is_some_and(|changes| changes.worse.is_empty()) && end.problems.is_empty();
        let unjudged = [Outcome::Error, Outcome::Skipped, Outcome::Observed].map(|outcome| counts.of(outcome));
        let ending = match Verdict::of(&counts, Some(&end)) {
            _ if mistaken => RunEnding::MistakenSpec,
            Verdict::Incomplete => RunEnding::Incomplete(None),
            Verdict::Failed if !excused => RunEnding::Failed,
            // A runtime that is too broken for any case to get to its test is no better for having been so before.
            Verdict::Failed if unjudged.iter().sum::<u64>() == planned => RunEnding::NothingTested,
            Verdict::NothingTested if planned > 0 => RunEnding::NothingTested,
            Verdict::Passed | Verdict::NonePassed | Verdict::Failed | Verdict::NothingTested => RunEnding::Accepted,
        };
        Some(Closed { end, changes, ending })
    }
}
