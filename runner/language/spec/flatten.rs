//! A spec with all that it includes and extends, as one file that gives the same cases wherever it is saved.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::resolve::paths::located;
use super::yaml::{self, Entry, Node, Scalar};
use super::{Diagnostics, Sources, Spec, compose, in_turn, read};

/// The keys that a reader looks for first, and those that come last. The rest keep their order between these.
const FIRST: [&str; 6] = ["format", "api", "name", "summary", "tags", "declare"];
const LAST: [&str; 2] = ["cases", "negative"];

#[derive(Debug, thiserror::Error)]
pub enum FlattenError {
    #[error("{0} cannot be read a second time")]
    Unreadable(String),
    #[error("the spec names the file {0}, and a text in a spec cannot hold a `'`")]
    QuoteInPath(Arc<str>),
}

pub fn flattened(spec: &Spec) -> Result<String, FlattenError> {
    let (own, others) = (spec.sources.file(0), spec.sources.files().skip(1).cloned());
    let mut diagnostics = Diagnostics::new(Sources::new(own.clone()));
    let Some(Node::Map(mut entries, span)) = compose::composed(&mut diagnostics, &mut in_turn(others)) else {
        return Err(FlattenError::Unreadable(own.name.clone()));
    };
    let rank = |key: &str| {
        let among = |keys: &[&str]| keys.iter().position(|it| *it == key);
        among(&FIRST).unwrap_or(FIRST.len() + among(&LAST).map_or(0, |at| at + 1))
    };
    entries.sort_by_key(|entry| rank(&entry.key.text));
    let mut tree = Node::Map(entries, span);
    let mut relocator = Relocator { sources: &spec.sources, paths: HashMap::new(), labelled: HashMap::new() };
    for (name, path) in spec.cases.iter().flat_map(|case| &case.paths) {
        if path.contains('\'') {
            return Err(FlattenError::QuoteInPath(path.clone()));
        }
        relocator.paths.entry(name).or_default().push(path);
    }
    if !relocator.paths.is_empty() {
        relocator.spec_or_case(&mut tree, true);
    }
    let mut seen = HashSet::new();
    let names = spec.sources.files().map(|file| &file.name).filter(|name| seen.insert(*name));
    let heading = String::from_iter(names.map(|name| format!("#   {}\n", crate::base::text::inline(name))));
    Ok(format!("# Made of:\n{heading}{}", yaml::written(&tree)))
}

/// Makes the names of files absolute, since they were relative to files that are no longer there.
struct Relocator<'a> {
    sources: &'a Sources,
    /// Where each name leads, in one case or another.
    paths: HashMap<&'a str, Vec<&'a str>>,
    /// The spec's own params: the value of each axis and label.
    labelled: HashMap<(String, String), Node>,
}

impl Relocator<'_> {
    fn spec_or_case(&mut self, owner: &mut Node, is_spec: bool) {
        for Entry { key, value } in owner.entries_mut() {
            match key.text.as_str() {
                "params" => value.entries_mut().iter_mut().for_each(|axis| self.axis(axis, is_spec)),
                "cases" | "negative" => {
                    value.entries_mut().iter_mut().for_each(|case| self.spec_or_case(&mut case.value, false))
                }
                "summary" | "differs" | "declare" | "code" => {}
                _ => drop(self.node(value)),
            }
        }
    }

    /// A listed value is its own label, which is in the ids. So a list that changes becomes a map with the old labels.
    fn axis(&mut self, Entry { key: axis, value: values }: &mut Entry, is_of_spec: bool) {
        let listed = |item: &Node| {
            let label = read::label(item);
            let value = self.labelled.get(&(axis.text.clone(), label.clone())).unwrap_or(item).clone();
            Entry { key: Scalar::quoted(label, item.span()), value }
        };
        let mut entries = match &*values {
            Node::List(items, _) => items.iter().map(listed).collect(),
            Node::Map(entries, _) => entries.clone(),
            Node::Scalar(_) => return,
        };
        let mut has_changed = false;
        entries.iter_mut().for_each(|entry| has_changed |= self.node(&mut entry.value));
        if is_of_spec {
            self.labelled.extend(entries.iter().map(|it| ((axis.text.clone(), it.key.text.clone()), it.value.clone())));
        }
        if has_changed {
            *values = Node::Map(entries, values.span());
        }
    }

    /// Gives whether anything has changed.
    fn node(&self, node: &mut Node) -> bool {
        match node {
            Node::Scalar(scalar) => self.scalar(scalar),
            Node::List(items, _) => items.iter_mut().fold(false, |changed, item| self.node(item) | changed),
            Node::Map(entries, _) => entries
                .iter_mut()
                .fold(false, |changed, entry| self.scalar(&mut entry.key) | self.node(&mut entry.value) | changed),
        }
    }

    /// A text that a name is only compared with changes too, so that the two still compare equal.
    fn scalar(&self, scalar: &mut Scalar) -> bool {
        let edit = |range: std::ops::Range<usize>| {
            let name = &scalar.text[range.clone()];
            let paths = self.paths.get(name)?;
            let own = located(name, scalar.span_of(range.start - 1, range.end), self.sources);
            Some((range, if paths.contains(&&*own) { &*own } else { paths[0] }.to_owned()))
        };
        let edits = Vec::from_iter(scalar.texts().into_iter().filter_map(edit));
        if !edits.is_empty() {
            scalar.splice(&edits);
        }
        !edits.is_empty()
    }
}
