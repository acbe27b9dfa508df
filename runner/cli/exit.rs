//! Exit codes, and the errors that end a command.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use crate::base::text::visible;
use crate::results::own_files::InTheWay;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// All well.
    Ok = 0,
    /// Failures, divergences, or faults that survived an audit.
    Failures = 1,
    /// Bad usage or a bad spec.
    Usage = 2,
    NoRuntime = 3,
    /// No case matched, all were skipped, or none ran on both sides of a comparison.
    NothingTested = 4,
    /// The results could not be written.
    Unwritable = 5,
    Interrupted = 130,
    Terminated = 143,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        ExitCode::from(exit as u8)
    }
}

/// Why a command could not do its job.
#[derive(Debug)]
pub struct Refusal {
    pub exit: Exit,
    /// Printed after `error: `.
    pub message: String,
}

impl Refusal {
    pub fn new(exit: Exit, message: impl Display) -> Self {
        Refusal { exit, message: message.to_string() }
    }

    /// For bad usage. The cause may quote a user's text, so its control characters are made visible.
    pub fn usage(cause: impl Display) -> Self {
        Refusal::new(Exit::Usage, visible(&cause.to_string()))
    }

    /// For an error in an output folder. A user's file that is in the way is bad usage.
    pub fn writing(error: io::Error) -> Self {
        if InTheWay::is(&error) {
            return Refusal::new(Exit::Usage, error);
        }
        Refusal::new(Exit::Unwritable, format!("cannot write the results: {error}"))
    }
}
