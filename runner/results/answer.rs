//! What one run made of one case, and when two runs did the same.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use super::failure::{Failure, Kinship};
use crate::base::text::{count, headline, inline};
use crate::results::{Case, Cause, Evidence, Outcome, Place};

/// Holds only what JUnit also keeps, and the evidence, for the page. Its texts are visible.
#[derive(Clone, Debug)]
pub struct Answer {
    pub outcome: Outcome,
    pub cause: Option<Cause>,
    pub code: Option<Arc<str>>,
    /// The first line of the message.
    pub headline: Arc<str>,
    pub file: Arc<str>,
    pub line: u32,
    pub evidence: Option<Box<Evidence>>,
    pub not_run: bool,
    failure: Option<Box<Failure>>,
}

/// Shares the texts that many answers repeat.
#[derive(Default)]
pub struct Texts(HashSet<Arc<str>>);

impl Texts {
    fn share(&mut self, text: &str) -> Arc<str> {
        self.0.get(text).cloned().unwrap_or_else(|| {
            let shared = Arc::<str>::from(text);
            self.0.insert(shared.clone());
            shared
        })
    }
}

/// A case's id, key and answer, as they would also come back from JUnit.
pub fn split(case: Case, place: Place, texts: &mut Texts) -> (String, String, Answer) {
    (inline(&case.id).into_owned(), inline(&case.key(place)).into_owned(), Answer::new(case, texts))
}

/// What the runtime did, apart from what the spec makes of it.
#[derive(PartialEq, Eq)]
enum Conduct {
    /// The calls returned, and nothing was found wrong.
    Returned,
    /// An undefined call crashed or hung.
    Stopped(Cause),
    Failed(Option<Cause>),
    /// The case never reached its test.
    NotReached(Option<Cause>),
    Unsteady(Option<Cause>),
    NotRun,
}

impl Answer {
    pub fn new(case: Case, texts: &mut Texts) -> Answer {
        let message = case.message.as_deref().filter(|_| case.outcome != Outcome::Passed);
        Answer {
            failure: Failure::of(&case).map(Box::new),
            not_run: case.not_run,
            outcome: case.outcome,
            cause: case.cause,
            code: case.code.map(|code| texts.share(&inline(&code))),
            headline: texts.share(&headline(message)),
            file: texts.share(&inline(&case.spec.file)),
            line: case.spec.line,
            evidence: case.evidence,
        }
    }

    pub fn without_evidence(&self) -> Answer {
        Answer { evidence: None, ..self.clone() }
    }

    pub fn ran(&self) -> bool {
        self.outcome != Outcome::Skipped
    }

    /// Whether it went wrong in a way that nothing excuses.
    pub fn is_unexcused(&self) -> bool {
        self.outcome.is_failure() && self.outcome != Outcome::Fixed
    }

    /// Whether the runtime did the same in both.
    pub fn is_like(&self, other: &Answer, kinship: Kinship) -> bool {
        self.conduct() == other.conduct() && self.covers(other, kinship) && other.covers(self, kinship)
    }

    /// Whether the other shows nothing that this one does not, though it may show it only now and then.
    pub fn covers(&self, other: &Answer, kinship: Kinship) -> bool {
        let comes_and_goes = other.outcome == Outcome::Flaky && self.cause == other.cause && self.failure.is_some();
        let failures = self.failure.as_ref().zip(other.failure.as_ref());
        (self.conduct() == other.conduct() || comes_and_goes)
            && self.code == other.code
            && !(self.not_run || other.not_run)
            && failures.is_none_or(|(own, other)| own.covers(other, kinship))
    }

    /// How it is told where it has got worse: with more than `Display` gives, which may be the same as before.
    pub fn in_detail(&self) -> String {
        match self.failure.as_ref().and_then(|failure| failure.wrong_bytes()) {
            _ if self.not_run => format!("not run: {}", self.headline),
            _ if self.outcome == Outcome::Skipped => format!("skipped: {}", self.headline),
            Some(bytes) => format!("{self} with {}", count(bytes, "wrong byte")),
            None => self.to_string(),
        }
    }

    /// Whether this one stands for an id that both belong to. The order in which results came does not matter.
    pub fn is_worse_than(&self, other: &Answer) -> bool {
        let order =
            |a: &Answer| (a.outcome.rank(), a.code.clone(), a.cause.map(Cause::name), a.line, a.headline.clone());
        order(self) < order(other)
    }

    fn conduct(&self) -> Conduct {
        match (self.outcome, self.cause) {
            (Outcome::Observed, Some(cause @ (Cause::Crash | Cause::Hang))) => Conduct::Stopped(cause),
            (Outcome::Passed | Outcome::Fixed | Outcome::Observed, _) => Conduct::Returned,
            (Outcome::Crashed, _) => Conduct::Failed(Some(Cause::Crash)),
            (Outcome::TimedOut, _) => Conduct::Failed(Some(Cause::Hang)),
            (Outcome::Failed | Outcome::Known, cause) => Conduct::Failed(cause),
            (Outcome::Error, cause) => Conduct::NotReached(cause),
            (Outcome::Flaky, cause) => Conduct::Unsteady(cause),
            (Outcome::Skipped, _) => Conduct::NotRun,
        }
    }
}

/// `passed hipSuccess`, `failed hipSuccess (data)`, `observed (crash)`.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.outcome.name())?;
        if let Some(code) = &self.code {
            write!(f, " {code}")?;
        }
        match (self.outcome, self.cause) {
            (Outcome::Crashed | Outcome::TimedOut, _) | (_, None | Some(Cause::Code)) => Ok(()),
            (_, Some(cause)) => write!(f, " ({})", cause.name()),
        }
    }
}
