//! What the results of a run come to.

use super::{Counts, End, Outcome, Reader};

/// A whole run in a word or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    /// Nothing failed but what is listed as a known bug, and nothing passed.
    NonePassed,
    Failed,
    Incomplete,
    /// Every case was skipped, or observed and so not judged.
    NothingTested,
}

impl Verdict {
    /// `end` is the last line of a complete run.
    pub fn of(counts: &Counts, end: Option<&End>) -> Verdict {
        match end {
            None => Verdict::Incomplete,
            Some(end) if counts.failures() > 0 || !end.problems.is_empty() => Verdict::Failed,
            Some(_) if counts.of(Outcome::Passed) > 0 => Verdict::Passed,
            Some(_) if counts.of(Outcome::Known) > 0 => Verdict::NonePassed,
            Some(_) => Verdict::NothingTested,
        }
    }

    /// Of a run that has been read to its end.
    pub fn of_saved(reader: &Reader) -> Verdict {
        Verdict::of(&reader.counts(), reader.end().filter(|_| reader.is_complete()))
    }

    pub fn name(self) -> &'static str {
        match self {
            Verdict::Passed => "Passed",
            Verdict::NonePassed => "No case passed",
            Verdict::Failed => "Failed",
            Verdict::Incomplete => "Incomplete",
            Verdict::NothingTested => "Nothing was tested",
        }
    }
}
