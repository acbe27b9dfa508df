//! What a program must have to meet a finding's cause again.

use super::circumstance::{Circumstance::*, Circumstances};
use super::program::{Move, RandomProgram};
use super::recipe::{Recipe, Verb};

/// What shrinking leaves in a move whether or not the failure needs it.
const INCIDENTAL: Circumstances = Circumstances::of(&[
    Fill,
    ToDevice,
    FromDevice,
    InNonBlocking,
    Busy,
    EventUnrecorded,
    EventPending,
    BesideStrictCapture,
    HasNoNode,
    Probed,
    Repeated,
]);

/// What shrinking often cannot take from a move without parting it from the others.
const PARTICULAR: Circumstances = Circumstances::of(&[
    ToDevice,
    Offset,
    Large,
    Wide,
    Rows,
    Slices,
    InBlocking,
    InNull,
    ImplicitWait,
    Launched,
    Running,
]);

/// A program with more moves has hardly shrunk, so most of them say nothing of its cause.
const SMALL: usize = 12;

/// One move of a shrunk program.
#[derive(Clone, Copy)]
pub struct Ridge<'a> {
    pub recipe: &'a Recipe,
    /// Whether another function has failed in its place.
    pub is_generic: bool,
    required: Circumstances,
}

impl<'a> Ridge<'a> {
    pub fn of(step: &Move<'a>, is_generic: bool) -> Ridge<'a> {
        Ridge { recipe: step.recipe, is_generic, required: step.met.without(INCIDENTAL) }
    }

    pub fn matches(&self, step: &Move<'_>) -> bool {
        let (own, name) = (self.recipe, &step.recipe.name);
        let is_its_function = own.name == *name || name.strip_suffix("_spt") == Some(&own.name);
        let is_its_kind =
            step.recipe.verb == own.verb || (own.verb.begins_a_capture() && step.recipe.verb.begins_a_capture());
        is_its_kind && (self.is_generic || is_its_function) && step.met.has_all(self.required)
    }

    /// Whether the two differ at most in the direction of a copy, or in where the work starts and is queued.
    pub fn is_like(&self, other: &Ridge<'_>) -> bool {
        let essence = |ridge: &Ridge<'_>| ridge.required.undirected().without(PARTICULAR);
        let is_one_function = self.recipe.name == other.recipe.name || (self.is_generic && other.is_generic);
        is_one_function && self.recipe.verb == other.recipe.verb && essence(self) == essence(other)
    }

    /// As `--avoid` and an entry's `avoid` take it.
    pub fn pattern(&self) -> String {
        let is_any_work =
            self.is_generic && self.recipe.verb == Verb::Work && self.required != Circumstances::default();
        let function = if is_any_work { "*" } else { &self.recipe.name };
        Vec::from_iter([function].into_iter().chain(self.required.words().map(|word| word as &str))).join(" ")
    }
}

pub struct Fingerprint<'a> {
    ridges: Vec<Ridge<'a>>,
    /// The one that programs have least often, so that little is lost by leaving it out.
    pub culprit: Ridge<'a>,
}

impl<'a> Fingerprint<'a> {
    /// `sample` shows what is common. Gives `None` for no ridges.
    pub fn new(ridges: Vec<Ridge<'a>>, sample: &[RandomProgram<'_>]) -> Option<Fingerprint<'a>> {
        let frequency =
            |ridge: &&Ridge<'_>| sample.iter().flat_map(|it| &it.moves).filter(|it| ridge.matches(it)).count();
        let culprit = *ridges.iter().rev().min_by_key(frequency)?;
        Some(Fingerprint { ridges, culprit })
    }

    /// Whether both are small, and the rarest move of either is among the other's.
    pub fn is_akin_to(&self, other: &Fingerprint<'_>) -> bool {
        let has = |print: &Fingerprint<'_>, culprit: &Ridge<'_>| print.ridges.iter().any(|it| it.is_like(culprit));
        self.ridges.len().max(other.ridges.len()) <= SMALL && (has(self, &other.culprit) || has(other, &self.culprit))
    }

    pub fn is_in(&self, program: &RandomProgram<'_>) -> bool {
        [&self.culprit]
            .into_iter()
            .chain(&self.ridges)
            .all(|ridge| program.moves.iter().any(|step| ridge.matches(step)))
    }
}
