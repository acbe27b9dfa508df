//! Steps that run somewhere else than the steps around them.

use std::collections::HashSet;
use std::sync::Arc;

use super::expr::{Expr, Ident, Name};
use super::{Binding, Step, StepKind, Steps};

#[derive(Clone, Debug)]
pub struct Aside {
    pub venue: Venue,
    /// With a name, the steps around it go on at once. Without one they wait for it.
    pub name: Option<Ident>,
    pub steps: Steps,
}

#[derive(Clone, Debug)]
pub enum Venue {
    /// `device` is what it makes current first, in place of the device of the thread that starts it.
    Thread { device: Option<Expr> },
    /// `runs` is how often the runtime has to call it, if not once.
    Callback { runs: Option<Expr> },
    /// `environment` has the variables that it gets on top of the first process's.
    Process { environment: Vec<Arc<Binding>> },
}

/// What a case's steps have in common with those of other processes.
#[derive(Clone, Debug, Default)]
pub struct Sharing {
    pub has_processes: bool,
    pub has_views: bool,
    /// The names that stand inside a `process`. Only their values go there.
    pub carried: HashSet<Name>,
}

impl Venue {
    /// What is evaluated where the step stands.
    pub fn setting(&self) -> Option<&Expr> {
        match self {
            Venue::Thread { device } => device.as_ref(),
            Venue::Callback { runs } => runs.as_ref(),
            Venue::Process { .. } => None,
        }
    }
}

impl Step {
    /// Whether it is, or holds, an aside that nothing waits for.
    pub fn starts_something(&self) -> bool {
        let mut found = false;
        self.walk(&mut |step| found |= matches!(step.kind, StepKind::Aside(Aside { name: Some(_), .. })));
        found
    }
}
