//! Follows a run's results as they come, and gives its last line, its summary and its exit code.

use std::path::Path;

use crate::author::derive::{self, Derived};
use crate::base::print;
use crate::cli::exit::Exit;
use crate::language::spec::Spec;
use crate::report::Terminal;
use crate::results::baseline::{Baseline, Changes, Judging};
use crate::results::{Case, Cause, Counts, End, Outcome, Problem, Run, Verdict};

pub(super) struct Tally<'a> {
    run: &'a Run,
    specs: &'a [Spec],
    /// Until the run is complete.
    judging: Option<Judging<'a>>,
    /// From then on.
    changes: Option<Changes>,
    terminal: Terminal,
    counts: Counts,
    /// Whether a case met a mistake in its spec.
    mistaken: bool,
    derived: Option<(derive::Reactions, Vec<Vec<Derived>>)>,
}

impl<'a> Tally<'a> {
    pub fn new(
        run: &'a Run,
        specs: &'a [Spec],
        baseline: Option<&'a Baseline>,
        derived: Option<Vec<Vec<Derived>>>,
    ) -> Self {
        Tally {
            run,
            specs,
            judging: baseline.map(|baseline| baseline.judge(run)),
            changes: None,
            terminal: Terminal::start(run),
            counts: Counts::default(),
            mistaken: false,
            derived: derived.map(|derived| (derive::Reactions::default(), derived)),
        }
    }

    pub fn add(&mut self, case: &Case) {
        self.counts.add(case.outcome);
        let mistaken = case.cause == Some(Cause::Spec);
        self.mistaken |= mistaken;
        self.derived.iter_mut().for_each(|(summary, _)| summary.add(self.specs, case));
        let no_worse = self.judging.as_mut().is_some_and(|judging| judging.add(case));
        self.terminal.case(case, no_worse && case.outcome.is_failure() && !mistaken);
    }

    /// The run's last line, if it has all its results.
    pub fn end(&mut self, seconds: f64, mut problems: Vec<Problem>) -> Option<End> {
        if self.counts.total() != self.run.planned {
            return None;
        }
        self.changes = self.judging.take().map(Judging::finish);
        problems.extend(self.changes.as_ref().and_then(Changes::problem));
        Some(End { problems, ..self.counts.end(seconds) })
    }

    /// Prints the summary. There is an exit code if the run is complete, and so has an `end`.
    pub fn finish(self, end: Option<&End>, seconds: f64, out: &Path) -> Option<Exit> {
        if let Some((summary, derived)) = self.derived {
            print::print(&format!("\n{}", summary.render(self.specs, &derived).trim_end()));
        }
        self.terminal.finish(end, seconds, out);
        self.changes.iter().for_each(|changes| print::print(&format!("\n{changes}")));
        let excused = self.changes.is_some_and(|changes| changes.worse.is_empty()) && end?.problems.is_empty();
        // A runtime that is too broken for any case to get to its test is no better for having been so before.
        let unjudged = [Outcome::Error, Outcome::Skipped, Outcome::Observed].map(|outcome| self.counts.of(outcome));
        Some(match Verdict::of(&self.counts, end) {
            Verdict::Incomplete => return None,
            _ if self.mistaken => Exit::Usage,
            Verdict::Failed if !excused => Exit::Failures,
            Verdict::Failed if unjudged.iter().sum::<u64>() == self.counts.total() => Exit::NothingTested,
            Verdict::NothingTested if self.run.planned > 0 => Exit::NothingTested,
            Verdict::Passed | Verdict::NonePassed | Verdict::Failed | Verdict::NothingTested => Exit::Ok,
        })
    }
}
