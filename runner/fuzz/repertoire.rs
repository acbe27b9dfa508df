//! The recipes that a campaign may use on its runtime, and the calls that it steers around.

use std::collections::HashMap;
use std::time::Duration;

use super::circumstance::CallPattern;
use super::program::{Move, Storage};
use super::recipe::{Cookbook, Lot, Recipe, Verb};
use super::trial::{Tester, TrialError};
use crate::results::{Cause, Outcome};

/// The memory that not every runtime or device has, with how a spec asks for it.
const OPTIONAL_MEMORY: [(Storage, &str); 5] = [
    (Storage::Managed, "buffer(managed, 256)"),
    (Storage::Pooled, "buffer(pooled, 256)"),
    (Storage::Mapped, "buffer(mapped, 256)"),
    (Storage::Seamed, "buffer(seamed, 256)"),
    (Storage::Array, "array(1, 256, 16)"),
];

/// If some recipe has the first verb, programs need one with the second, whatever its family.
const NEEDED: [(Verb, Verb); 6] = [
    (Verb::Record, Verb::Wait),
    (Verb::Wait, Verb::Record),
    (Verb::Allocate, Verb::Free),
    (Verb::BeginCapture, Verb::Record),
    (Verb::BeginCapture, Verb::Wait),
    (Verb::BeginCapture, Verb::Work),
];

/// What a runtime and its devices have.
#[derive(Clone, Debug, Default)]
pub struct Abilities {
    pub lacking_functions: Vec<&'static str>,
    pub lacking_memory: Vec<Storage>,
    pub lacks_kernels: bool,
    pub lacks_the_legacy_stream: bool,
    pub lacks_a_peer: bool,
    /// How long a new worker takes to get the built-in kernels ready.
    pub compiling: Duration,
}

impl Abilities {
    /// Runs a small spec for each. A failure of the runtime tells of no lack, and is left for the programs to meet.
    pub fn of(tester: &mut Tester<'_>, book: &Cookbook) -> Result<Abilities, TrialError> {
        let mut ask = |questions: Vec<(String, String)>| {
            let text = |(keys, step): (String, String)| {
                format!(
                    "name: survey\n{keys}\nwaive: {{given-back: It is only a question.}}\nsteps:\n  - {step}\n  - hipGetDevice(_)\n"
                )
            };
            let results = tester.run_texts(questions.into_iter().map(text).collect())?;
            Ok::<_, TrialError>(Vec::from_iter(
                results
                    .iter()
                    .map(|case| (case.outcome == Outcome::Skipped || case.cause == Some(Cause::Runner), case.time)),
            ))
        };
        let with_declarations = |recipe: &Recipe| {
            let declarations = recipe.entry.declarations.clone().unwrap_or_default();
            Vec::from_iter(recipe.functions.iter().map(|function| (function.name, declarations.clone())))
        };
        let functions = indexmap::IndexMap::<_, _>::from_iter(book.recipes.iter().flat_map(with_declarations));
        let has =
            |(name, keys): (&&str, &String)| (format!("{keys}requires: [has({name})]"), "hipGetDevice(_)".to_owned());
        let of_functions = ask(functions.iter().map(has).collect())?;
        let of_memory = ask(OPTIONAL_MEMORY.iter().map(|(_, made)| (String::new(), (*made).to_owned())).collect())?;
        let others = [
            ("requires: [kernels]", "launch(null, fill, buffer(device, 4), 1, 1)"),
            ("", "check: hipStreamLegacy != null"),
            ("devices: 2\nrequires: [peers]", "hipGetDevice(_)"),
        ];
        let others = ask(others.map(|(keys, step)| (keys.to_owned(), step.to_owned())).to_vec())?;
        Ok(Abilities {
            lacking_functions: functions
                .keys()
                .zip(of_functions)
                .filter(|(_, it)| it.0)
                .map(|(name, _)| *name)
                .collect(),
            lacking_memory: OPTIONAL_MEMORY
                .iter()
                .zip(of_memory)
                .filter(|(_, it)| it.0)
                .map(|(row, _)| row.0)
                .collect(),
            lacks_kernels: others[0].0,
            lacks_the_legacy_stream: others[1].0,
            lacks_a_peer: others[2].0,
            compiling: Duration::from_secs_f64(others[0].1),
        })
    }

    pub fn has(&self, storage: Storage) -> bool {
        !self.lacking_memory.contains(&storage) && (storage != Storage::Symbol || !self.lacks_kernels)
    }

    fn allow(&self, recipe: &Recipe) -> bool {
        let memory = match recipe.entry.lot {
            Some(Lot::Mapping) => Storage::Mapped,
            Some(Lot::Pool) => Storage::Pooled,
            Some(Lot::Heap) | None if recipe.verb == Verb::TendPool => Storage::Pooled,
            Some(Lot::Heap) | None => Storage::Device,
        };
        self.has(memory)
            && !(self.lacks_kernels && recipe.uses_code())
            && recipe.functions.iter().all(|function| !self.lacking_functions.contains(&function.name))
    }
}

/// Calls that no program makes.
pub struct Hazard {
    /// A known bug's id, or the pattern as a user gave it.
    pub name: String,
    pub patterns: Vec<CallPattern>,
}

pub struct Repertoire<'a> {
    pub book: &'a Cookbook,
    pub abilities: Abilities,
    pub hazards: Vec<Hazard>,
    by_verb: HashMap<Verb, Vec<&'a Recipe>, foldhash::fast::FixedState>,
    /// For each recipe of the book, the patterns that name its function, by their places among `hazards`.
    threats: Vec<Vec<(usize, usize)>>,
}

impl<'a> Repertoire<'a> {
    /// With no `families`, all are chosen.
    pub fn new(book: &'a Cookbook, abilities: Abilities, families: &[String], hazards: Vec<Hazard>) -> Repertoire<'a> {
        let possible = || book.recipes.iter().filter(|recipe| abilities.allow(recipe));
        let is_chosen = |recipe: &&Recipe| {
            let is_among = |family| families.iter().any(|chosen| chosen == family);
            families.is_empty() || recipe.entry.declarations.is_some() || recipe.family().is_none_or(is_among)
        };
        let mut by_verb = HashMap::<_, Vec<_>, _>::default();
        possible().filter(is_chosen).for_each(|recipe| by_verb.entry(recipe.verb).or_default().push(recipe));
        let implied = NEEDED.iter().filter(|(verb, _)| by_verb.contains_key(verb)).map(|(_, needed)| *needed);
        for verb in Vec::from_iter(implied.chain([Verb::Work, Verb::SynchronizeStream])) {
            // The plainest of each kind of work that needs no kernel: a fill, a copy and a host function.
            let mut plainest = Vec::from_iter(possible().filter(|recipe| recipe.verb == verb && !recipe.uses_code()));
            plainest.retain(|recipe| !recipe.is_per_thread());
            plainest.dedup_by_key(|recipe| recipe.entry.work);
            by_verb.entry(verb).or_insert(plainest);
        }
        let threats_to = |recipe: &Recipe| {
            let all =
                hazards.iter().enumerate().flat_map(|(at, hazard)| (0..hazard.patterns.len()).map(move |it| (at, it)));
            let names = |pattern: &CallPattern| {
                pattern.names(&recipe.name) || recipe.functions.iter().any(|it| pattern.names(it.name))
            };
            all.filter(|&(hazard, pattern)| names(&hazards[hazard].patterns[pattern])).collect()
        };
        let threats = book.recipes.iter().map(threats_to).collect();
        Repertoire { book, abilities, hazards, by_verb, threats }
    }

    /// The plainest comes first.
    pub fn with(&self, verb: Verb) -> &[&'a Recipe] {
        self.by_verb.get(&verb).map_or(&[], Vec::as_slice)
    }

    /// The place among `hazards` of the first that an assessed move would meet.
    pub fn hazard_of(&self, step: &Move<'_>) -> Option<usize> {
        let mut threats = self.threats[step.recipe.index].iter();
        threats.find(|&&(hazard, pattern)| self.hazards[hazard].patterns[pattern].holds(step.met)).map(|it| it.0)
    }

    /// How many functions its recipes call.
    pub fn functions(&self) -> usize {
        let all = self.by_verb.values().flatten().flat_map(|recipe| &recipe.functions);
        std::collections::HashSet::<_>::from_iter(all.map(|function| function.name)).len()
    }
}
