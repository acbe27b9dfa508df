//! What one run made of one case, and when two runs did the same.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use crate::report::text::{headline, inline};
use crate::results::{Case, Cause, Evidence, Outcome, Run};

/// Holds only what JUnit also keeps, and the evidence, which no verdict depends on. Its texts are visible.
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
}

/// Whether two runs had the same specs and the same hipspec, so that their lines and messages can be compared.
pub fn twins(a: &Run, b: &Run) -> bool {
    a.specs_digest == b.specs_digest && a.hipspec == b.hipspec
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
    Unsteady,
    NotRun,
}

impl Answer {
    pub fn new(case: Case, texts: &mut Texts) -> Answer {
        let message = case.message.as_deref().filter(|_| case.outcome != Outcome::Passed);
        Answer {
            outcome: case.outcome,
            cause: case.cause,
            code: case.code.map(|code| texts.share(&inline(&code))),
            headline: texts.share(&headline(message)),
            file: texts.share(&inline(&case.spec.file)),
            line: case.spec.line,
            evidence: case.evidence,
        }
    }

    pub fn ran(&self) -> bool {
        self.outcome != Outcome::Skipped
    }

    /// Whether it went wrong in a way that nothing excuses.
    pub fn is_unexcused(&self) -> bool {
        self.outcome.is_failure() && self.outcome != Outcome::Fixed
    }

    /// Whether the runtime did the same in both.
    ///
    /// In [`twins`], two failures must also be on one line of the spec and be told in the same words. That tells apart
    /// what the cause and the code do not: two buffers, or two codes from a step that is not the `call`.
    pub fn is_like(&self, other: &Answer, twins: bool) -> bool {
        let told_apart = twins && self.is_unexcused() && other.is_unexcused() && {
            self.line != other.line || !self.words().eq(other.words())
        };
        self.conduct() == other.conduct() && self.code == other.code && !told_apart
    }

    /// Whether this one stands for an id that both belong to. The order in which results came does not matter.
    pub fn is_worse_than(&self, other: &Answer) -> bool {
        let order =
            |a: &Answer| (a.outcome.rank(), a.code.clone(), a.cause.map(Cause::name), a.line, a.headline.clone());
        order(self) < order(other)
    }

    /// The message without what changes from run to run: numbers, addresses, bytes, and the signal of a crash.
    fn words(&self) -> impl Iterator<Item = &str> {
        let text = if matches!(self.cause, Some(Cause::Crash | Cause::Hang)) { "" } else { &*self.headline };
        text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| {
            let byte = word.len() == 2 && word.chars().all(|c| c.is_ascii_hexdigit());
            !byte && word.starts_with(|c: char| !c.is_ascii_digit())
        })
    }

    fn conduct(&self) -> Conduct {
        match (self.outcome, self.cause) {
            (Outcome::Observed, Some(cause @ (Cause::Crash | Cause::Hang))) => Conduct::Stopped(cause),
            (Outcome::Passed | Outcome::Fixed | Outcome::Observed, _) => Conduct::Returned,
            (Outcome::Crashed, _) => Conduct::Failed(Some(Cause::Crash)),
            (Outcome::TimedOut, _) => Conduct::Failed(Some(Cause::Hang)),
            (Outcome::Failed | Outcome::Known, cause) => Conduct::Failed(cause),
            (Outcome::Error, cause) => Conduct::NotReached(cause),
            (Outcome::Flaky, _) => Conduct::Unsteady,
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
