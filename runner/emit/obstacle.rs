//! Why a case cannot be written as C++.

use crate::catalog::Type;
use crate::language::plan::Reason;

/// What keeps a case from being written faithfully. Each text is a value or a name as the spec has it, unless it is
/// said to be a message.
#[derive(Debug, thiserror::Error)]
pub enum Obstacle {
    /// The dry run stopped, for this reason, at something that depends on the runtime's answers.
    #[error("only a run can tell what it does: {0}")]
    Undecided(&'static str),
    #[error("{}", Reason::TooLong)]
    TooLong,
    /// The message of a mistake in the spec that a program cannot report when it gets there.
    #[error("{0}")]
    Mistake(String),
    /// The message with which the dry run failed, as when the catalog does not list CUDA's name for something.
    #[error("{0}")]
    DryRun(String),
    #[error("NVIDIA has no {0}")]
    NotInCuda(String),
    #[error("`{0}` depends on the runtime and is used as a number, and CUDA counts it differently")]
    Renumbered(String),
    #[error("the runtime decides a number that CUDA's `{0}` counts differently")]
    RenumberedType(Type),
    #[error("the runtime decides which attribute is asked for")]
    OpenAttribute,
    #[error("`{0}` has no name of its own in C++")]
    UnnamedType(String),
    #[error("C++ has no expression for {0}")]
    NoExpression(String),
    #[error("{0} returns no code to expect")]
    NoCode(&'static str),
    #[error("{0} has an argument that cannot be declared")]
    Undeclarable(String),
    #[error("what {0} creates here has no name to release it by")]
    Unreleasable(&'static str),
    #[error("`{0}` is too large")]
    TooLarge(String),
    /// A minimal program would never get to its check. The text is the reason for the skip.
    #[error("it is skipped: {0}")]
    Skipped(String),
    #[error("it has a second process or a view, which only a full program can follow")]
    Shares,
    #[error("its result is no failure of the runtime")]
    NoFailure,
    #[error("it has no step that can fail in that way")]
    NoSuchStep,
    #[error("a call makes `{0}`, so a program has no room around it to watch")]
    NoMargins(String),
    #[error("its environment chooses among its devices, and only the full program can tell which those are")]
    ChoosesDevices,
    /// The plan or the catalog breaks a rule of its own, which is a bug in hipspec.
    #[error("hipspec expected {expected}, and found `{found}`")]
    Inconsistent { expected: &'static str, found: String },
}

impl Obstacle {
    pub(super) fn inconsistent(expected: &'static str, found: impl ToString) -> Obstacle {
        Obstacle::Inconsistent { expected, found: found.to_string() }
    }
}
