//! What running a case found, before it is set against known bugs.

use serde::{Deserialize, Serialize};

use crate::catalog::{Code, Version};
use crate::language::plan::{Pass, Tidings};
use crate::language::spec::{Breach, Known, Span, StandingCheck, Symptom, Within};
use crate::results::{Cause, FoundIn, Functions, Mismatch, Outputs, Showed};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Account {
    /// What kept the case from simply passing, in the order in which it showed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub findings: Vec<Finding>,
    /// The bugs that the spec lists for this runtime and these params.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub known: Vec<Known>,
    /// The releases that it asked `since` about. Kept only if there is something to explain.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub asked_since: Vec<Version>,
    /// What the last `call` returned.
    pub code: Option<Code>,
    /// What it gave.
    #[serde(skip_serializing_if = "Outputs::is_empty")]
    pub outputs: Outputs,
    /// The last calls made. Kept only if there is something to explain.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<String>,
    /// How many calls were made in all. `calls` has only the last few.
    pub calls_made: u64,
    /// Kept only if there is something to explain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub functions: Option<Box<Functions>>,
    /// What the runtime printed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub output: String,
    /// Whether the process may be spoiled for other cases.
    pub retire: bool,
    /// Whether its clean-up was left undone, or a sticky fault has struck.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unclean: bool,
    /// The second run that would compare the bytes which this run could not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub second_look: Option<Look>,
    /// If the case ended with bytes uncompared: in which pass, and how many calls had met their expectation by then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uncompared_at: Option<(Pass, u64)>,
    /// From a process that has run the steps of a `process` to their end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tidings: Option<Tidings>,
    pub seconds: f64,
}

/// A second run of a case, made only to compare bytes.
///
/// Comparing takes a wait for the devices, and a wait between steps would hide the very faults of ordering that specs
/// look for. So the first run is left undisturbed. The second waits and compares before each release of a buffer, and
/// stops ahead of the call at which the first one ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    /// If the first run ended early: in which pass, and how many calls had met their expectation by then.
    pub until: Option<(Pass, u64)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finding {
    pub kind: FindingKind,
    pub scene: Scene,
    pub phase: FoundIn,
    pub message: String,
    pub span: Span,
    pub mismatch: Option<Mismatch>,
    /// The name of the check that failed, if it has one.
    pub check: Option<String>,
    /// Set if a check of every case blames one call. The case has then gone on.
    pub breach: Option<Breach>,
    pub showed: Option<Showed>,
}

/// What a finding means for its case, which decides the outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FindingKind {
    Skipped,
    /// A call whose behaviour is undefined returned, or else crashed or hung.
    Observed(Option<Symptom>),
    /// The runtime did not do what the spec says.
    Failed(Symptom),
    /// It failed in `given`, `setup` or the control, so nothing was learned.
    Unprepared(Symptom),
    /// The runner could not do its part.
    Broken,
    /// The case got no turn on a working device, or hipspec itself failed during it.
    NotRun,
    /// The spec is wrong.
    Mistake,
}

impl FindingKind {
    /// What went wrong. `None` for a skip, and for a call with undefined behaviour that returned.
    pub fn cause(self) -> Option<Cause> {
        match self {
            FindingKind::Skipped => None,
            FindingKind::Observed(symptom) => symptom.map(Symptom::cause),
            FindingKind::Failed(symptom) | FindingKind::Unprepared(symptom) => Some(symptom.cause()),
            FindingKind::Broken | FindingKind::NotRun => Some(Cause::Runner),
            FindingKind::Mistake => Some(Cause::Spec),
        }
    }
}

/// Where a failure showed, which decides the known bugs that can excuse it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scene {
    /// In a step, or in a buffer that the function under test could have written.
    Steps,
    /// In the clean-up's wait for work that the steps left under way.
    Aftermath,
    CleanUp,
    /// In a buffer that the function under test had no way to reach.
    Bystander,
}

impl Finding {
    pub fn new(kind: FindingKind, message: String, span: Span) -> Finding {
        let (scene, phase) = (Scene::Steps, FoundIn::Steps);
        Finding { kind, scene, phase, message, span, mismatch: None, check: None, breach: None, showed: None }
    }

    /// The failure of `clean-exit`. `how` says what became of the process.
    pub fn of_exit(how: &str, span: Span) -> Finding {
        let (name, kind) = (StandingCheck::CleanExit.name(), FindingKind::Failed(Symptom::Check));
        let finding = Finding::new(kind, format!("at its exit after this case, {how} [{name}]"), span);
        Finding { scene: Scene::CleanUp, phase: FoundIn::CleanUp, check: Some(name.to_owned()), ..finding }
    }

    pub fn is(&self, bug: &Known) -> bool {
        let FindingKind::Failed(symptom) = self.kind else {
            return self.kind == FindingKind::Unprepared(bug.fails) && bug.within == Within::SetUp;
        };
        // A bare `check` is about the spec's own steps, and must not hide what a check of every case finds.
        let is_standing = symptom == Symptom::Check && self.check.as_deref().and_then(StandingCheck::named).is_some();
        let is_alike = symptom == bug.fails && !is_standing;
        let in_steps = is_alike && matches!(self.scene, Scene::Steps | Scene::Aftermath);
        match &bug.within {
            Within::SetUp => false,
            Within::Steps => in_steps,
            Within::Effects => in_steps && self.mismatch.as_ref().is_some_and(|it| it.stray_bytes == Some(0)),
            Within::Unwritten => in_steps && self.mismatch.as_ref().is_some_and(is_only_unwritten),
            Within::CleanUp => is_alike && matches!(self.scene, Scene::CleanUp | Scene::Aftermath),
            Within::Buffer(name) => is_alike && self.mismatch.as_ref().is_some_and(|it| it.buffer == *name),
            Within::Check(name) => match (bug.bug.filter(|bug| !bug.wherever.is_empty()), &self.breach) {
                (Some(bug), Some(breach)) => bug.explains(breach),
                _ => self.check.as_ref() == Some(name),
            },
        }
    }

    /// The code that was returned and not expected.
    pub fn code(&self) -> Option<Code> {
        let (FindingKind::Failed(symptom) | FindingKind::Unprepared(symptom)) = self.kind else { return None };
        if let Symptom::Code(code) = symptom { Some(code) } else { None }
    }

    /// What a known bug has to list to excuse it, if it is a failure.
    pub fn listing(&self) -> Option<String> {
        if let FindingKind::Unprepared(symptom) = self.kind {
            return Some(Within::SetUp.spell(symptom));
        }
        let FindingKind::Failed(symptom) = self.kind else { return None };
        if let Some(name) = &self.check {
            return Some(Within::Check(name.clone()).spell(symptom));
        }
        let within = match (self.scene, &self.mismatch) {
            (Scene::CleanUp, _) => Within::CleanUp,
            (Scene::Bystander, Some(mismatch)) => Within::Buffer(mismatch.buffer.clone()),
            (_, Some(mismatch)) if is_only_unwritten(mismatch) => Within::Unwritten,
            (_, Some(mismatch)) if mismatch.stray_bytes == Some(0) => Within::Effects,
            (Scene::Steps | Scene::Aftermath | Scene::Bystander, _) => Within::Steps,
        };
        Some(within.spell(symptom))
    }
}

fn is_only_unwritten(mismatch: &Mismatch) -> bool {
    mismatch.unwritten_bytes == Some(mismatch.wrong_bytes)
}

impl Account {
    /// Whether each step was made and did what the spec says, whatever the checks around the calls found.
    pub fn is_sound(&self) -> bool {
        self.findings.iter().all(|finding| finding.breach.is_some())
    }

    /// Whether a worker may go straight on to its next case, without a word from the parent.
    pub fn is_uneventful(&self) -> bool {
        let only_skipped = self.findings.iter().all(|finding| finding.kind == FindingKind::Skipped);
        !self.retire && self.second_look.is_none() && only_skipped
    }

    /// Whether the case has damaged its process, and not merely changed it. A bad exit is then no news.
    pub fn has_spoiled_its_process(&self) -> bool {
        let harms = |finding: &Finding| finding.kind != FindingKind::Skipped && finding.breach.is_none();
        self.unclean || (self.retire && self.findings.iter().any(harms))
    }

    /// Adds what a second look found. If the first run has findings, only wrong bytes are added, since the
    /// second look's other findings repeat those.
    pub fn absorb(&mut self, look: Account) {
        let passed = self.is_sound();
        let is_news = |finding: &Finding| {
            finding.mismatch.is_some()
                || finding.kind == FindingKind::NotRun
                || (passed && !matches!(finding.kind, FindingKind::Skipped | FindingKind::Observed(_)))
        };
        let news: Vec<_> = look.findings.into_iter().filter(is_news).collect();
        if !news.is_empty() {
            (self.calls, self.calls_made, self.functions) = (look.calls, look.calls_made, look.functions);
            self.output += &look.output;
        }
        self.findings.extend(news);
        self.seconds += look.seconds;
    }
}
