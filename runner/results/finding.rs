//! A case's findings as they are saved, so that no program has to take them out of its message.

use serde::{Deserialize, Serialize};

use super::{Cause, Mismatch};

/// One thing that went wrong in a case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedFinding {
    /// `None` only in a run that was saved without its findings, where the message does not tell.
    pub cause: Option<Cause>,
    pub phase: FoundIn,
    /// The part of the case's message that tells of this finding.
    pub message: String,
    /// The name of the check that failed, if it has one: a check of every case, or a `check` step.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub check: Option<String>,
    /// For wrong bytes. It has no picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mismatch: Option<Mismatch>,
}

/// The part of a case in which a finding showed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FoundIn {
    /// `given` and `setup`.
    SetUp,
    /// Anywhere in the control of a negative case.
    Control,
    #[default]
    Steps,
    CleanUp,
}
