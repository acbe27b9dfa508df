//! The ways in which a case ends early.

use std::fmt;

use super::record::MOST_OPERATIONS;
use crate::base::text::number;
use crate::language::spec::{Diagnostic, DiagnosticKind, Span, StandingCheck, Symptom};
use crate::results::Mismatch;

pub type Flow<T> = Result<T, Box<Halt>>;

#[derive(Clone, Debug)]
pub struct Halt {
    pub reason: Reason,
    /// The innermost part of the spec that was being evaluated.
    pub span: Option<Span>,
}

#[derive(Clone, Debug)]
pub enum Reason {
    Skip(String),
    /// The steps have all run, and none called the function under test. The case is skipped.
    Uncalled(String),
    /// A call whose behaviour is undefined has returned.
    Observed(String),
    /// The runtime did not do what the spec says.
    Failed {
        symptom: Symptom,
        message: String,
        mismatch: Option<Mismatch>,
        /// The name by which a known bug can list the check that failed.
        check: Option<String>,
    },
    /// The runner could not do its part.
    Broken(String),
    /// The spec is wrong. `always` is false if other values could have got here and been right, as with an index.
    Mistake {
        diagnostic: Diagnostic,
        always: bool,
    },
    /// A dry run cannot go on without values that only a runtime has.
    Undecided(&'static str),
    /// A dry run has recorded more operations than are worth keeping.
    TooLong,
}

/// Why the case ended, without what that means for its outcome.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Reason::Skip(text)
            | Reason::Uncalled(text)
            | Reason::Observed(text)
            | Reason::Failed { message: text, .. }
            | Reason::Broken(text) => f.write_str(text),
            Reason::Mistake { diagnostic, .. } => f.write_str(&diagnostic.message),
            Reason::Undecided(why) => f.write_str(why),
            Reason::TooLong => {
                let most = number(MOST_OPERATIONS as u64);
                write!(f, "with the loops that have to be written out, it has more than {most} operations")
            }
        }
    }
}

impl From<Reason> for Box<Halt> {
    fn from(reason: Reason) -> Self {
        Box::new(Halt { reason, span: None })
    }
}

impl From<Box<Diagnostic>> for Box<Halt> {
    fn from(diagnostic: Box<Diagnostic>) -> Self {
        let span = Some(diagnostic.span);
        Box::new(Halt { reason: Reason::Mistake { diagnostic: *diagnostic, always: true }, span })
    }
}

impl Halt {
    /// A value of the wrong type.
    pub fn mistyped(message: impl Into<String>) -> Box<Halt> {
        Reason::Mistake { diagnostic: Diagnostic::error(Span::default(), message), always: true }.into()
    }

    /// A value of the right type that cannot be used.
    pub fn out_of_range(message: impl Into<String>) -> Box<Halt> {
        Reason::Mistake { diagnostic: Diagnostic::error(Span::default(), message), always: false }.into()
    }

    /// More work than a case may have. Unlike a value that is out of range, it is worth a warning wherever it may be met.
    pub fn over_limit(message: String) -> Box<Halt> {
        Halt::out_of_range(message).amend(|diagnostic| diagnostic.of_kind(DiagnosticKind::OverLimit))
    }

    pub fn failed(symptom: Symptom, message: String) -> Box<Halt> {
        Reason::Failed { symptom, message, mismatch: None, check: None }.into()
    }

    pub fn failed_check(check: StandingCheck, message: String) -> Box<Halt> {
        let (message, check) = (format!("{message} [{}]", check.name()), Some(check.name().to_owned()));
        Reason::Failed { symptom: Symptom::Check, message, mismatch: None, check }.into()
    }

    /// Changes the diagnostic, if this is a mistake.
    pub fn amend(mut self: Box<Self>, change: impl FnOnce(Diagnostic) -> Diagnostic) -> Box<Halt> {
        if let Reason::Mistake { diagnostic, .. } = &mut self.reason {
            *diagnostic = change(diagnostic.clone());
        }
        self
    }

    pub fn advise(self: Box<Self>, help: &str) -> Box<Halt> {
        self.amend(|diagnostic| diagnostic.advise(help))
    }

    /// Gives the halt its place in the spec, unless it has a more exact one already.
    pub fn at(mut self: Box<Self>, span: Span) -> Box<Halt> {
        let span = *self.span.get_or_insert(span);
        if let Reason::Mistake { diagnostic, .. } = &mut self.reason {
            diagnostic.span = span;
        }
        self
    }
}
