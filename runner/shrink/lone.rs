//! One case as a spec of its own, in one text. It keeps its id, and so the contents of its buffers.

use super::pieces::{Piece, PieceKind};
use crate::catalog::Lexicon;
use crate::language::plan::{CaseRef, Instance, expand};
use crate::language::spec::yaml::{self, Entry, Node, Scalar};
use crate::language::spec::{self, Axis, CaseKind, Diagnostics, SourceFile, Sources, Spec};

/// The steps that a case takes from its spec, unless it has its own.
const INHERITED_STEPS: [&str; 3] = ["setup", "steps", "then"];
/// The keys of a spec that are about its `valid` cases, or about none.
const NOT_INHERITED: [&str; 4] = ["bugs", "known", "summary", "unobservable"];
pub(super) const STEP_LISTS: [&str; 7] = ["setup", "before", "steps", "then", "after", "thread", "callback"];

pub struct Lone {
    spec: Spec,
    pub case: CaseRef,
    /// Of the spec's text, so its spans are those of the spec.
    pub(super) tree: Node,
}

impl Lone {
    /// What messages call its text.
    pub const FILE: &str = "case.yaml";

    pub(super) fn of(instance: Instance<'_>) -> Option<Lone> {
        let mut tree = parsed(spec::flattened(instance.spec).ok()?)?;
        let own_key = section_of(instance.case.kind);
        for key in ["cases", "negative"] {
            match own_key == Some(key) {
                true => retain(child(&mut tree, key)?, |name| name == instance.case.name),
                false => retain(&mut tree, |other| other != key),
            }
        }
        if own_key.is_some() {
            retain(&mut tree, |key| !NOT_INHERITED.contains(&key));
        }
        let label_of = |axis: &Axis| Some(instance.choice(instance.case.axis(&axis.name.name)?).label.clone());
        if let Some(valid) = instance.spec.cases.iter().find(|case| case.kind == CaseKind::Valid) {
            narrow(&mut tree, &valid.axes, &label_of);
        }
        if let Some(key) = own_key {
            let inherited = hand_down(&mut tree, instance.spec.api.is_some());
            let own = child(child(&mut tree, key)?, &instance.case.name)?;
            narrow(own, &instance.case.axes, &label_of);
            let lacking = Vec::from_iter(inherited.into_iter().filter(|entry| own.get(&entry.key.text).is_none()));
            *own = Node::Map([own.entries(), &lacking].concat(), own.span());
        }
        Lone::compile(&tree, &instance.id(), instance.spec.lexicon.of_headers())
    }

    /// `None` if what is left is no spec, as when a step reads a name that is gone.
    pub(super) fn without(&self, pieces: &[Piece]) -> Option<Lone> {
        let mut tree = self.tree.clone();
        remove(&mut tree, pieces);
        for key in ["cases", "negative"] {
            child(&mut tree, key).into_iter().flat_map(Node::entries_mut).for_each(|it| remove(&mut it.value, pieces));
        }
        Lone::compile(&tree, &self.instance().id(), self.spec.lexicon.of_headers())
    }

    fn compile(tree: &Node, id: &str, headers: Lexicon) -> Option<Lone> {
        let text = yaml::written(tree);
        let specs = [spec::compile_chain(vec![file(text.clone())], headers).ok()?];
        let mut cases = (0..specs[0].cases.len()).flat_map(|case| expand(&specs, 0, case).flatten());
        let case = cases.find(|case| case.among(&specs).id() == id)?;
        drop(cases);
        let [spec] = specs;
        Some(Lone { spec, case, tree: parsed(text)? })
    }

    /// The map that has the case's own keys, which for a `valid` case is the whole spec.
    pub(super) fn own(&self) -> &Node {
        let case = self.instance().case;
        let own = section_of(case.kind).and_then(|key| self.tree.get(key)?.value.get(&case.name));
        own.map_or(&self.tree, |entry| &entry.value)
    }

    /// As a list of one, which is what a pool takes.
    pub fn specs(&self) -> &[Spec] {
        std::slice::from_ref(&self.spec)
    }

    pub fn instance(&self) -> Instance<'_> {
        self.case.within(&self.spec)
    }

    pub fn text(&self) -> &str {
        &self.spec.sources.file(0).text
    }
}

fn file(text: String) -> SourceFile {
    SourceFile { name: Lone::FILE.to_owned(), text }
}

fn parsed(text: String) -> Option<Node> {
    yaml::parse(0, &mut Diagnostics::new(Sources::new(file(text))))
}

fn section_of(kind: CaseKind) -> Option<&'static str> {
    match kind {
        CaseKind::Valid => None,
        CaseKind::Named => Some("cases"),
        CaseKind::Negative => Some("negative"),
    }
}

fn child<'a>(map: &'a mut Node, key: &str) -> Option<&'a mut Node> {
    map.entries_mut().iter_mut().find(|entry| entry.key.text == key).map(|entry| &mut entry.value)
}

fn retain(map: &mut Node, keep: impl Fn(&str) -> bool) {
    if let Node::Map(entries, _) = map {
        entries.retain(|entry| keep(&entry.key.text));
    }
}

/// Takes its steps from a spec, for its one case to have. The spec's `valid` case then does nothing, and so has no hold
/// on what the spec's `args` and steps name.
fn hand_down(spec: &mut Node, has_api: bool) -> Vec<Entry> {
    let Node::Map(entries, span) = spec else { return Vec::new() };
    let mut steps = Vec::from_iter(entries.extract_if(.., |entry| INHERITED_STEPS.contains(&entry.key.text.as_str())));
    if has_api {
        let word = |text: &str| {
            let mut word = Scalar::quoted(text.to_owned(), *span);
            word.quoted = false;
            word
        };
        let listing = |items| Entry { key: word("steps"), value: Node::List(items, *span) };
        if steps.iter().all(|entry| entry.key.text != "steps") {
            steps.push(listing(vec![Node::Scalar(word("call"))]));
        }
        entries.insert(entries.len().saturating_sub(1), listing(Vec::new()));
    }
    steps.sort_by_key(|entry| INHERITED_STEPS.iter().position(|key| *key == entry.key.text));
    steps
}

/// Leaves each of the `params` of a spec or a case one value: that with the case's label, or else the first.
fn narrow(owner: &mut Node, axes: &[Axis], label_of: &dyn Fn(&Axis) -> Option<String>) {
    for entry in child(owner, "params").into_iter().flat_map(Node::entries_mut) {
        let Some(axis) = axes.iter().find(|axis| axis.name.name == entry.key.text) else { continue };
        let label = label_of(axis).unwrap_or_default();
        let at = axis.choices.iter().position(|choice| choice.label == label).unwrap_or(0);
        match &mut entry.value {
            Node::List(items, _) => *items = Vec::from_iter(items.get(at).cloned()),
            Node::Map(entries, _) => *entries = Vec::from_iter(entries.get(at).cloned()),
            Node::Scalar(all) => {
                entry.value = Node::List(vec![Node::Scalar(Scalar::quoted(label, all.span))], all.span)
            }
        }
    }
}

/// Takes the pieces out of a spec, a case or a step.
fn remove(owner: &mut Node, pieces: &[Piece]) {
    let is_dropped = |kind: PieceKind| pieces.iter().any(|piece| piece.kind == kind);
    let goes_too = |step: &Node| pieces.iter().any(|piece| piece.writes.contains(&step.span()));
    for entry in owner.entries_mut() {
        if entry.key.text == "given" {
            retain(&mut entry.value, |name| !is_dropped(PieceKind::Given(name.into())));
        } else if STEP_LISTS.contains(&entry.key.text.as_str()) {
            let kept =
                entry.value.items().iter().filter(|step| !is_dropped(PieceKind::Step(step.span())) && !goes_too(step));
            let mut steps = Vec::from_iter(kept.cloned());
            steps.iter_mut().for_each(|step| remove(step, pieces));
            entry.value = Node::List(steps, entry.value.span());
        }
    }
    // Any other list that is empty may stand in the way of one that the case would inherit.
    if let Node::Map(entries, _) = owner {
        entries.retain(|it| !(matches!(it.key.text.as_str(), "before" | "after") && it.value.items().is_empty()));
    }
}
