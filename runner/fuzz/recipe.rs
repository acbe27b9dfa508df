//! What the generator knows of each function: the data of `recipes.yaml`, and the functions of users' specs.

use indexmap::IndexMap;
use serde::Deserialize;

use super::circumstance::CallPattern;
use super::program::Storage;
use crate::catalog::{self, Function};

/// What a recipe does to a program's state. `world/` has the rules of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verb {
    #[default]
    Work,
    Write,
    Verify,
    Record,
    Wait,
    SynchronizeStream,
    SynchronizeEvent,
    SynchronizeDevice,
    DestroyStream,
    CreateStream,
    DestroyEvent,
    CreateEvent,
    SetDevice,
    Allocate,
    /// Gives a block other memory at the same address.
    Renew,
    /// Does something to an idle buffer, whose bytes stay.
    Keep,
    Free,
    TendPool,
    BeginCapture,
    BeginRelaxedCapture,
    EndCapture,
    AddNode,
    AddEmptyNode,
    AddChild,
    AddRecordNode,
    AddWaitNode,
    AddEdge,
    RemoveEdge,
    DestroyNode,
    SetNode,
    Clone,
    DestroyGraph,
    Instantiate,
    Launch,
    Update,
    SetInExecutable,
    Disable,
    Enable,
    DestroyExecutable,
    Ask,
    Refuse,
}

impl Verb {
    pub fn adds_a_node(self) -> bool {
        matches!(self, Verb::AddNode | Verb::AddEmptyNode | Verb::AddChild | Verb::AddRecordNode | Verb::AddWaitNode)
    }

    pub fn begins_a_capture(self) -> bool {
        matches!(self, Verb::BeginCapture | Verb::BeginRelaxedCapture)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Labour {
    Fill,
    Copy,
    KernelFill,
    KernelSquare,
    HostFill,
}

impl Labour {
    pub fn reads(self) -> bool {
        matches!(self, Labour::Copy | Labour::KernelSquare)
    }

    /// The memory that it can work on, unless a recipe says otherwise.
    fn reach(self) -> &'static [Storage] {
        use Storage::*;
        match self {
            Labour::Copy => &[Device, Pinned, Pageable, Registered, Managed, Pooled, Mapped, Seamed, Block],
            Labour::Fill => &[Device, Pinned, Registered, Managed, Pooled, Mapped, Seamed, Block],
            // A kernel may need another address for registered memory.
            Labour::KernelFill | Labour::KernelSquare => &[Device, Pinned, Managed, Pooled, Mapped, Seamed, Block],
            Labour::HostFill => &[Pinned, Pageable, Registered],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Contour {
    #[default]
    Run,
    Element,
    Rows,
    Box,
}

/// Whose allocation a block is, and so what frees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lot {
    Pool,
    Heap,
    Mapping,
}

/// One entry of `recipes.yaml`: calls that mean the same.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct RecipeEntry {
    pub verb: Verb,
    pub work: Option<Labour>,
    pub shape: Contour,
    pub elements: Vec<usize>,
    pub to: Vec<Storage>,
    pub from: Vec<Storage>,
    pub lot: Option<Lot>,
    pub when: Option<String>,
    pub is_synchronous: bool,
    pub expect: Option<String>,
    pub given: IndexMap<String, String>,
    pub calls: Vec<String>,
    pub set: Vec<String>,
    pub set_in_executable: Vec<String>,
    /// The keys of a user's spec that declare the function, as YAML: `declare` and `meanings`.
    #[serde(skip)]
    pub declarations: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RecipeFile {
    given: IndexMap<String, String>,
    phrases: IndexMap<String, String>,
    recipes: Vec<RecipeEntry>,
    themes: IndexMap<String, IndexMap<Verb, usize>>,
}

/// The operands that a recipe's text mentions.
#[derive(Clone, Copy, Debug)]
pub struct Takes {
    pub stream: bool,
    pub event: bool,
    pub buffer: bool,
    pub graph: bool,
    pub other_graph: bool,
    pub executable: bool,
    pub node: bool,
}

/// One way to make one call.
#[derive(Debug)]
pub struct Recipe {
    /// Its place in the cookbook.
    pub index: usize,
    /// The place of its entry, which the recipes that add a node share with those that can change it.
    pub kin: usize,
    pub verb: Verb,
    pub entry: RecipeEntry,
    /// Of its last step's function, or of that step if it is hipspec's own.
    pub name: String,
    /// Steps with slots, separated by `; `.
    pub text: String,
    /// All that it calls.
    pub functions: Vec<&'static Function>,
    pub when: CallPattern,
    pub takes: Takes,
}

impl Recipe {
    /// Whether the null stream stands for the thread's own in it.
    pub fn is_per_thread(&self) -> bool {
        self.name.ends_with("_spt")
    }

    /// Whether its step is hipspec's own, which applies its effect by itself.
    pub fn is_own_step(&self) -> bool {
        self.functions.is_empty()
    }

    /// Whether it may have to compile the built-in kernels.
    pub fn uses_code(&self) -> bool {
        matches!(self.entry.work, Some(Labour::KernelFill | Labour::KernelSquare))
            || [&self.entry.to, &self.entry.from].iter().any(|side| side.contains(&Storage::Symbol))
    }

    pub fn family(&self) -> Option<&'static str> {
        match self.functions.iter().find(|function| function.name == self.name) {
            Some(function) => Some(function.family),
            None => self.uses_code().then_some("launch"),
        }
    }
}

pub struct Cookbook {
    pub recipes: Vec<Recipe>,
    /// Names that any step may use, in the order in which they are made.
    pub given: IndexMap<String, String>,
    pub themes: Vec<IndexMap<Verb, usize>>,
}

impl Cookbook {
    /// The built-in recipes, and one for each of these functions.
    pub fn with(joining: Vec<(&'static Function, RecipeEntry)>) -> Cookbook {
        let file: RecipeFile = serde_yaml::from_str(include_str!("recipes.yaml")).expect("the recipes are valid");
        let mut book = Cookbook { recipes: Vec::new(), given: file.given, themes: file.themes.into_values().collect() };
        let built_in = file.recipes.into_iter().map(|entry| (None, entry));
        let all = built_in.chain(joining.into_iter().map(|(function, entry)| (Some(function), entry)));
        for (kin, (function, mut entry)) in all.enumerate() {
            complete(&mut entry);
            let lists = [
                (entry.verb, &entry.calls),
                (Verb::SetNode, &entry.set),
                (Verb::SetInExecutable, &entry.set_in_executable),
            ];
            for (verb, text) in lists.iter().flat_map(|(verb, texts)| texts.iter().map(move |text| (*verb, text))) {
                // A phrase may use those above it.
                let phrases = file.phrases.iter().rev();
                let text = phrases.fold(text.clone(), |text, (name, phrase)| {
                    fill_slots(&text, &mut |slot| (slot == name).then(|| phrase.clone()))
                });
                book.add(kin, verb, &entry, text, function);
            }
        }
        for index in 0..book.recipes.len() {
            let Recipe { kin, verb, entry, name, text, .. } = &book.recipes[index];
            if catalog::function(&format!("{name}_spt")).is_some() && entry.declarations.is_none() {
                let (entry, text) = (entry.clone(), text.replace(&format!("{name}("), &format!("{name}_spt(")));
                book.add(*kin, *verb, &entry, text, None);
            }
        }
        book
    }

    fn add(&mut self, kin: usize, verb: Verb, entry: &RecipeEntry, text: String, own: Option<&'static Function>) {
        let called = |text: &str| {
            let calls = text.split_inclusive('(').filter_map(|part| part.strip_suffix('('));
            Vec::from_iter(calls.filter_map(|part| part.rsplit(|c| !is_in_a_name(c)).next()).map(str::to_owned))
        };
        let last_step = text.rsplit("; ").next().unwrap_or_default();
        let name = called(last_step).into_iter().next().unwrap_or_else(|| {
            if verb == Verb::CreateStream { "hipStreamCreateWithFlags" } else { "hipEventCreateWithFlags" }.to_owned()
        });
        let names = called(&text).into_iter().chain([name.clone()]);
        let functions = own.into_iter().chain(names.filter_map(|name| catalog::function(&name))).collect();
        let has = |slot: &str| text.contains(slot);
        let takes = Takes {
            stream: has("$stream"),
            event: has("$event"),
            buffer: has("$buffer"),
            graph: has("$graph") || (has("$node") && !has("$executable")),
            other_graph: has("$other_graph"),
            executable: has("$executable"),
            node: has("$node") && !has("$node_count"),
        };
        let when = entry.when.as_ref().map(|when| when.parse().expect("the recipes' patterns are valid"));
        let (index, entry, when) = (self.recipes.len(), entry.clone(), when.unwrap_or_default());
        self.recipes.push(Recipe { index, kin, verb, entry, name, text, functions, when, takes });
    }
}

/// Gives the keys that an entry leaves out their defaults.
fn complete(entry: &mut RecipeEntry) {
    let Some(labour) = entry.work else { return };
    for side in [&mut entry.to, &mut entry.from].into_iter().filter(|side| side.is_empty()) {
        side.extend(labour.reach());
    }
    if entry.elements.is_empty() {
        entry.elements.push(if matches!(labour, Labour::KernelFill | Labour::HostFill) { 4 } else { 1 });
    }
}

pub fn is_in_a_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// Replaces each `$slot` for which `value` has a text.
pub fn fill_slots(text: &str, value: &mut dyn FnMut(&str) -> Option<String>) -> String {
    let mut parts = text.split('$');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (slot, rest) = part.split_at(part.find(|c| !is_in_a_name(c)).unwrap_or(part.len()));
        filled += &value(slot).unwrap_or_else(|| format!("${slot}"));
        filled += rest;
    }
    filled
}
