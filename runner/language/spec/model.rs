//! A spec as the rest of hipspec sees it. Each case already holds what it inherits from the spec.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

use super::expr::{Expr, Ident, Name};
use super::{Aside, Bug, Sources, Span, StandingCheck, Symptom};
use crate::catalog::{Code, DeviceCode, Function, Lexicon};

#[derive(Debug)]
pub struct Spec {
    pub sources: Sources,
    pub lexicon: Lexicon,
    /// The function under test. A scenario has none.
    pub api: Option<&'static Function>,
    /// What its ids start with: `hipMemset`, `hipMemset/NAME` if it also has a `name`, or a scenario's `name`.
    pub title: String,
    /// The valid call: one for each of the function's parameters.
    pub args: Vec<Option<Expr>>,
    /// Where `args` is, or else `api`.
    pub args_span: Span,
    /// `valid` first, then as written. A scenario has a `valid` only if it has `steps` of its own.
    pub cases: Vec<CaseDef>,
    /// Faults of `audit` that no case could catch, each with the reason. A name may hold wildcards.
    pub unobservable: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaseKind {
    Valid,
    Named,
    Negative,
}

/// A case as it is written, which its params expand into one or more.
#[derive(Clone, Debug)]
pub struct CaseDef {
    pub name: String,
    pub span: Span,
    pub kind: CaseKind,
    pub summary: Option<String>,
    /// Why runtimes may answer differently in it.
    pub differs: Option<String>,
    pub tags: Vec<Name>,
    pub requires: Vec<Arc<Expr>>,
    pub devices: Devices,
    /// How many threads each run the whole case at once, on resources of their own.
    pub threads: Option<Arc<Expr>>,
    /// The axes that the case sets come first, in written order. Of the rest it takes the first value.
    pub axes: Vec<Axis>,
    /// The index of each axis by its name.
    pub axis_named: Arc<HashMap<Name, usize, foldhash::fast::RandomState>>,
    /// How many axes the case sets.
    pub own_axes: usize,
    /// `where`
    pub filters: Vec<Arc<Expr>>,
    /// In the order in which they are made.
    pub given: Vec<Arc<Binding>>,
    pub changes: Vec<Change>,
    /// The pointer through which `call` goes.
    pub through: Option<Arc<Expr>>,
    pub effect: Option<Arc<Expr>>,
    pub setup: Steps,
    pub before: Steps,
    pub steps: Steps,
    pub then: Steps,
    pub after: Steps,
    pub expect: Option<Expect>,
    pub skip_on: Vec<Code>,
    pub known: Vec<(Expr, Known)>,
    pub waivers: Vec<Waiver>,
    pub isolation: Isolation,
    /// The variables that its process gets before the runtime loads.
    pub environment: Vec<Arc<Binding>>,
    pub code: Option<Arc<DeviceCode>>,
    /// Where it first launches or names something of that code, which is then loaded ahead of its steps.
    pub first_use_of_code: Option<Span>,
    /// Whether it launches a built-in kernel, which has to be loaded before the case starts.
    pub uses_kernels: bool,
    /// Whether it has marks, or both graphs and effects, so that a dry run has to go ahead of it.
    pub looks_ahead: bool,
    /// Whether some of its steps may run while others do, or wait for that.
    pub is_concurrent: bool,
    pub sharing: super::Sharing,
    /// Whether it asks what its thread's last call returned, which any call of hipspec's own would change.
    pub reads_last_status: bool,
    /// Whether it tests nothing unless it calls its function: it has a `call`, or no step that could fail.
    /// Each case of a scenario needs a call too, and any will do.
    pub needs_its_call: bool,
    /// The absolute path for each text that it may use as the relative name of a file.
    pub paths: Paths,
}

pub type Paths = HashMap<Arc<str>, Arc<str>, foldhash::fast::FixedState>;

/// A check that does not hold for this case.
#[derive(Clone, Debug)]
pub struct Waiver {
    pub check: Waived,
    pub why: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waived {
    Standing(StandingCheck),
    /// The warning of `hipspec check` that the case's own steps race.
    Races,
}

impl Waived {
    pub fn all() -> impl Iterator<Item = Waived> {
        StandingCheck::all().filter(|check| check.can_be_waived()).map(Waived::Standing).chain([Waived::Races])
    }

    pub fn name(self) -> &'static str {
        match self {
            Waived::Standing(check) => check.name(),
            Waived::Races => "races",
        }
    }
}

/// What a case asks of its process, with `isolate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Isolation {
    Shared,
    /// No case has run in it.
    Fresh,
    /// No call has been made in it.
    Cold,
}

#[derive(Clone, Debug)]
pub enum Devices {
    One,
    Count(Arc<Expr>),
    All,
}

#[derive(Clone, Debug)]
pub struct Axis {
    pub name: Ident,
    /// Never empty.
    pub choices: Arc<[Choice]>,
    /// If the case sets it: how many combinations in a row share one of its values.
    pub stride: usize,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub label: String,
    pub value: Expr,
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub name: Ident,
    pub value: Expr,
}

/// A new value for an argument, or for a part of one.
#[derive(Clone, Debug)]
pub struct Change {
    /// An index into the function's parameters.
    pub param: usize,
    pub path: Vec<Part>,
    pub value: Expr,
}

#[derive(Clone, Debug)]
pub enum Part {
    Field(Ident),
    Index(Expr),
}

pub type Steps = Arc<[Step]>;

#[derive(Clone, Debug)]
pub struct Step {
    pub kind: StepKind,
    /// `None` for the `call` that a spec makes when it lists no steps.
    pub span: Option<Span>,
}

#[derive(Clone, Debug)]
pub enum StepKind {
    Call { changes: Vec<Change>, expect: Option<Expect>, effect: Option<Expr> },
    Do { action: Expr, expect: Option<Expect>, skip_on: Vec<Code>, effect: Option<Expr> },
    Let(Vec<Binding>),
    Check { condition: Expr, name: Option<Name> },
    Effect(Expr),
    For { counter: Ident, count: Expr, steps: Steps },
    If { condition: Expr, steps: Steps },
    Aside(Aside),
}

impl Step {
    /// Visits this step and those inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Step)) {
        visit(self);
        if let StepKind::For { steps, .. } | StepKind::If { steps, .. } | StepKind::Aside(Aside { steps, .. }) =
            &self.kind
        {
            steps.iter().for_each(|step| step.walk(visit));
        }
    }
}

/// The first entry whose condition holds applies. One with no condition comes last.
#[derive(Clone, Debug)]
pub struct Expect {
    pub entries: Vec<ExpectEntry>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct ExpectEntry {
    pub condition: Option<Expr>,
    pub wanted: Wanted,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Wanted {
    Fixed(Expected),
    /// An expression that gives a code, or a list of codes.
    Computed(Expr),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Codes(SmallVec<[Code; 4]>),
    /// Any code but success or a sticky fault.
    Error,
    /// Undefined behaviour.
    Any,
}

impl Expected {
    pub fn success() -> Self {
        Expected::Codes(smallvec![Code::SUCCESS])
    }

    pub fn admits(&self, code: Code) -> bool {
        match self {
            Expected::Codes(codes) => codes.contains(&code),
            Expected::Error => code != Code::SUCCESS && !code.is_sticky(),
            Expected::Any => true,
        }
    }
}

impl Expected {
    pub fn spelled(&self, lexicon: Lexicon) -> String {
        match self {
            Expected::Codes(codes) => {
                Vec::from_iter(codes.iter().map(|&it| lexicon.spell(it).to_string())).join(" or ")
            }
            Expected::Error => "an error that is not sticky".to_owned(),
            Expected::Any => "anything".to_owned(),
        }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelled(Lexicon::default()))
    }
}

/// One way in which a case is known to fail.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Known {
    pub fails: Symptom,
    pub within: Within,
    /// The reason, on one line.
    pub why: String,
    /// Whether the case may also pass, as with a race.
    pub sometimes: bool,
    /// Where a user's bug is tracked.
    pub ticket: Option<String>,
    /// The built-in bug that a spec points to, or `None` for one that is described in place.
    pub bug: Option<&'static Bug>,
}

/// One entry of a `--known` file.
#[derive(Clone, Debug)]
pub struct KnownEntry {
    pub filter: String,
    /// Whether the filter is one of `ids`, and so stands for no case but the one with that very id.
    pub is_id: bool,
    pub line: u32,
    /// The text of each condition on facts that has to hold.
    pub when: Vec<String>,
    pub when_span: Span,
    pub rulings: Arc<[Ruling]>,
}

/// What a `--known` file says of the cases that an entry is for.
#[derive(Clone, Debug)]
pub enum Ruling {
    Excuse(Known),
    /// This built-in bug excuses nothing.
    Cancel(&'static Bug),
}

/// All of it that can change an outcome.
impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ruling::Excuse(known) => {
                write!(f, "{}{}", known.failure(), if known.sometimes { " sometimes" } else { "" })
            }
            Ruling::Cancel(bug) => write!(f, "cancel {}", bug.id),
        }
    }
}

/// Where a known bug shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Within {
    /// In the case's steps, or in a buffer that the function under test could have written.
    Steps,
    /// `crash in set-up`: in `given`, `setup` or the control.
    SetUp,
    /// `crash in clean-up`
    CleanUp,
    /// `data in b`
    Buffer(String),
    /// `data inside`: as `Steps`, and no wrong byte lies outside what the effects write.
    Effects,
    /// `data unwritten`: as `Effects`, and each wrong byte still holds what its buffer started with.
    Unwritten,
    /// `check last-error`: a check of every case, or the `check` steps that have this name.
    Check(String),
}

impl Known {
    /// What stands after `fails:`.
    pub fn failure(&self) -> String {
        self.within.spell(self.fails)
    }
}

impl Within {
    pub const SET_UP: &str = "set-up";
    pub const CLEAN_UP: &str = "clean-up";

    /// How a spec lists a symptom that shows here.
    pub fn spell(&self, symptom: Symptom) -> String {
        match self {
            Within::Steps => symptom.to_string(),
            Within::SetUp => format!("{symptom} in {}", Within::SET_UP),
            Within::CleanUp => format!("{symptom} in {}", Within::CLEAN_UP),
            Within::Buffer(name) => format!("{symptom} in {name}"),
            Within::Effects => format!("{symptom} inside"),
            Within::Unwritten => format!("{symptom} unwritten"),
            Within::Check(name) => format!("{} {name}", Symptom::Check),
        }
    }
}

impl Spec {
    /// In a scenario, every function is.
    pub fn is_testing(&self, function: &Function) -> bool {
        self.api.is_none_or(|api| api.index == function.index)
    }

    /// The index of a parameter of the function under test.
    pub fn param(&self, name: &str) -> Option<usize> {
        self.api?.param(name)
    }

    /// The built-in bugs that its cases point to, with repeats.
    pub fn bugs(&self) -> impl Iterator<Item = &'static Bug> {
        self.cases.iter().flat_map(|case| &case.known).filter_map(|(_, known)| known.bug)
    }

    /// What gives one argument its value: an expression for all of it, and the changes that follow.
    pub fn argument<'a>(
        &'a self,
        param: usize,
        changes: impl Iterator<Item = &'a Change>,
    ) -> (Option<&'a Expr>, Vec<&'a Change>) {
        let mut whole = self.args[param].as_ref();
        let mut partial = Vec::new();
        for change in changes.filter(|change| change.param == param) {
            if change.path.is_empty() {
                whole = Some(&change.value);
                partial.clear();
            } else {
                partial.push(change);
            }
        }
        (whole, partial)
    }
}

impl CaseDef {
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| **own == *tag)
    }

    pub fn waives(&self, check: StandingCheck) -> bool {
        self.waivers.iter().any(|waiver| waiver.check == Waived::Standing(check))
    }

    pub fn waives_races(&self) -> bool {
        self.waivers.iter().any(|waiver| waiver.check == Waived::Races)
    }

    pub fn axis(&self, name: &str) -> Option<usize> {
        self.axis_named.get(name).copied()
    }

    pub fn has_no_steps(&self) -> bool {
        [&self.before, &self.steps, &self.after].iter().all(|steps| steps.is_empty())
    }

    /// How many combinations its params have, before `where` removes any.
    pub fn combinations(&self) -> u64 {
        self.axes[..self.own_axes].iter().fold(1, |count, axis| count.saturating_mul(axis.choices.len() as u64))
    }
}
