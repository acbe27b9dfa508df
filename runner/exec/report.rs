//! What running a case found, before it is set against known bugs.

use serde::{Deserialize, Serialize};

use crate::catalog::Code;
use crate::results::Mismatch;
use crate::spec::{Known, Span, Symptom};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    /// The first thing that kept the case from simply passing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finding: Option<Box<Finding>>,
    /// The bugs that the spec lists for this runtime and these params.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub known: Vec<Known>,
    /// What the last `call` returned.
    pub code: Option<Code>,
    /// The last calls made. Kept only if there is something to explain.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<String>,
    /// What the runtime printed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub output: String,
    /// Whether the process may be spoiled for other cases.
    pub retire: bool,
    pub seconds: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finding {
    pub verdict: Verdict,
    pub message: String,
    pub span: Span,
    pub mismatch: Option<Mismatch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Skipped,
    /// A call whose behaviour is undefined returned, or else crashed or hung.
    Observed(Option<Symptom>),
    Failed(Symptom),
    /// It failed in `given`, `setup` or the control, so nothing was learned.
    Unprepared(Symptom),
    /// The runner could not do its part.
    Broken,
    /// The spec is wrong.
    Mistake,
}

impl Report {
    /// Whether a worker may go straight on to its next case, without a word from the parent.
    pub fn is_uneventful(&self) -> bool {
        !self.retire && self.finding.as_ref().is_none_or(|finding| finding.verdict == Verdict::Skipped)
    }
}
