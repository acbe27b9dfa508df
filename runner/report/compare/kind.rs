//! How the answers to one case differ.

use crate::results::Outcome;
use crate::results::answer::Answer;
use crate::results::failure::Kinship;

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Divergence,
    Known,
    Observed,
    Allowed,
    OneSided,
    Same,
    NotRun,
}

impl Kind {
    pub const ALL: [Kind; 7] =
        [Kind::Divergence, Kind::Known, Kind::Observed, Kind::Allowed, Kind::OneSided, Kind::Same, Kind::NotRun];

    /// The kinds in which runs that both ran a case did different things.
    pub const DIFFERENCES: [Kind; 4] = [Kind::Divergence, Kind::Known, Kind::Observed, Kind::Allowed];

    /// `answers` has one entry for each run. A difference among those that ran the case outweighs one that did not.
    pub fn of(answers: &[Option<&Answer>], kinship: impl Fn(usize, usize) -> Kinship) -> Kind {
        let is_like = |a: usize, b: usize| {
            answers[a]
                .zip(answers[b])
                .is_none_or(|(one, other)| !(one.ran() && other.ran()) || one.is_like(other, kinship(a, b)))
        };
        let ran: Vec<&Answer> = answers.iter().flatten().copied().filter(|answer| answer.ran()).collect();
        let any = |outcome| ran.iter().any(|answer| answer.outcome == outcome);
        if ran.is_empty() {
            Kind::NotRun
        } else if (0..answers.len()).all(|a| (0..a).all(|b| is_like(a, b))) {
            if ran.len() == answers.len() { Kind::Same } else { Kind::OneSided }
        } else if ran.iter().any(|answer| answer.is_unexcused()) {
            Kind::Divergence
        } else if any(Outcome::Known) {
            Kind::Known
        } else if any(Outcome::Observed) {
            Kind::Observed
        } else {
            Kind::Allowed
        }
    }

    /// As written in `comparison.json`.
    pub fn name(self) -> &'static str {
        match self {
            Kind::Divergence => "divergence",
            Kind::Known => "known",
            Kind::Observed => "observed",
            Kind::Allowed => "allowed",
            Kind::OneSided => "one-sided",
            Kind::Same => "same",
            Kind::NotRun => "not-run",
        }
    }

    /// A heading for the cases of this kind.
    pub fn meaning(self) -> &'static str {
        match self {
            Kind::Divergence => "Divergences: one run failed where another did not, or they failed differently",
            Kind::Known => "Divergences that are listed as known bugs",
            Kind::Observed => "Differences in undefined behaviour",
            Kind::Allowed => "Differences that the spec allows",
            Kind::OneSided => "Cases that not every run ran",
            Kind::Same => "Cases in which every run did the same",
            Kind::NotRun => "Cases that every run skipped",
        }
    }
}
