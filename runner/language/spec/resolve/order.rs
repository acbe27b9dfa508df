//! Orders `given`: the next to be made is the first, in written order, whose dependencies exist.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use crate::language::spec::expr::Word;
use crate::language::spec::{Binding, Diagnostic, Diagnostics};

pub(super) fn given(given: &mut Vec<Arc<Binding>>, diagnostics: &mut Diagnostics) {
    let index: HashMap<_, _> = given.iter().enumerate().map(|(at, binding)| (&binding.name.name, at)).collect();
    let mut needs = vec![BTreeSet::new(); given.len()];
    let mut dependents = vec![Vec::new(); given.len()];
    for (at, binding) in given.iter().enumerate() {
        binding.value.free_names(&mut |name| {
            // In `pinned: buffer(pinned, 8)` the word still has its own meaning.
            if let Some(&other) = index.get(name).filter(|&&other| other != at || Word::named(name).is_none()) {
                needs[at].insert(other);
                dependents[other].push(at);
            }
        });
    }
    let mut ready: BTreeSet<_> = (0..given.len()).filter(|&at| needs[at].is_empty()).collect();
    let mut ordered = Vec::with_capacity(given.len());
    while let Some(next) = ready.pop_first() {
        ordered.push(given[next].clone());
        for &dependent in &dependents[next] {
            if needs[dependent].remove(&next) && needs[dependent].is_empty() {
                ready.insert(dependent);
            }
        }
    }
    let Some(mut at) = needs.iter().position(|needs| !needs.is_empty()) else {
        *given = ordered;
        return;
    };
    let mut path = indexmap::IndexSet::new();
    while path.insert(at) {
        at = needs[at].first().copied().unwrap_or(at);
    }
    let cycle = path.iter().skip_while(|&&other| other != at).chain([&at]).map(|&at| &*given[at].name.name);
    let message = format!("`given` has a cycle: {}", cycle.collect::<Vec<_>>().join(" needs "));
    diagnostics.add(Diagnostic::error(given[at].name.span, message));
}
