//! Reads what a spec is about: the function under `api`, its own `name`, or both. With only a name it is a scenario.

use super::SpecReader;
use crate::language::spec::expr::Ident;
use crate::language::spec::yaml::{Entry, Node, Scalar};
use crate::language::spec::{CaseDef, Diagnostic, DiagnosticKind, Span};

/// A name is also that of a file of `emit`.
const LONGEST_NAME: usize = 100;

/// The keys that mean something only beside a `call`, and what a scenario does in their place.
const NEED_A_CALL: [(&str, &str); 8] = [
    ("through", "write `through(pointer, call)` in a step"),
    ("call", "write out the HIP call, as in `hipDeviceSynchronize()`"),
    ("args", "write the arguments in the steps' calls"),
    ("effect", "put it beside the `do:` of the step that has it"),
    ("expect", "put it beside the `do:` of the step that returns it"),
    ("then", "add these to `steps`"),
    ("unobservable", "remove it: `audit` injects no fault into a scenario"),
    ("negative", "a negative case needs a valid call as its control; under `cases`, give a step `do:` and `expect:`"),
];

fn is_name(text: &str) -> bool {
    text.len() <= LONGEST_NAME
        && text.starts_with(|first: char| first.is_ascii_alphanumeric())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '.'))
}

impl SpecReader<'_> {
    /// Gives the spec's title, unless it has no subject, and where that is written.
    pub(super) fn subject(&mut self, tree: &Node) -> (Option<String>, Span) {
        let name = tree.get("name").map(|entry| (self.name(entry), entry.value.span()));
        let Some(entry) = tree.get("api") else {
            // Whoever writes `args` has a function in mind.
            let Some((name, span)) = name.filter(|_| tree.get("args").is_none()) else {
                let error = Diagnostic::error(tree.span(), "the spec has no `api`").of_kind(DiagnosticKind::NoApi);
                let error =
                    error.note("a scenario, which tests no one function, has a `name` and `steps`, and no `args`");
                self.report(error.advise("name the function under test, as in `api: hipMemcpy`"));
                return (None, tree.span());
            };
            self.is_scenario = true;
            if let Some(name) = name
                .as_deref()
                .filter(|&name| Ident { name: name.into(), span }.function(self.diagnostics.lexicon).is_ok())
            {
                let error = Diagnostic::error(span, format!("`{name}` is a function, so it cannot name a scenario"));
                self.report(error.help(format!("to test it, write `api: {name}`")));
            }
            return (name, span);
        };
        let span = entry.value.span();
        if let Some(name) = self.text(&entry.value, "`api`") {
            self.api = Ident { name: name.into(), span }
                .function(self.diagnostics.lexicon)
                .map_err(|error| self.report(*error))
                .ok();
        }
        let title = self.api.map(|api| match name {
            Some((Some(name), _)) => format!("{}/{name}", api.name),
            Some((None, _)) | None => api.name.to_owned(),
        });
        (title, span)
    }

    fn name(&mut self, entry: &Entry) -> Option<String> {
        let (name, span) = (self.text(&entry.value, "`name`")?, entry.value.span());
        if name == "valid" {
            let error = Diagnostic::error(span, "no spec may be named `valid`");
            self.report(error.advise("that name belongs to the cases that a spec's `params` expand into"));
        } else if !is_name(&name) {
            let message = format!("a spec's name has up to {LONGEST_NAME} letters, digits, `-`, `_` and `.`");
            let error = Diagnostic::error(span, message).note("it is part of each id; prose belongs in `summary`");
            self.report(error.advise("write words with hyphens between them, as in `two-streams`"));
        }
        Some(name)
    }

    /// Reports a key or a step that a scenario cannot have, and gives whether this is one. Passing over it would
    /// drop a check without a word, and it may be `api` that is missing.
    pub(super) fn lacks_a_function(&mut self, key: &Scalar) -> bool {
        let Some((word, advice)) = NEED_A_CALL.iter().find(|(word, _)| self.is_scenario && *word == key.text) else {
            return false;
        };
        let message = format!("`{word}` needs a function under test, and the spec has no `api`");
        let error = Diagnostic::error(key.span, message).of_kind(DiagnosticKind::NoApi);
        self.report(error.note("with a `name` and no `api`, the spec is a scenario").advise(advice));
        true
    }

    /// A scenario has no `call` to fall back on, so each case needs steps. Without any, `valid` only holds what the
    /// other cases inherit.
    pub(super) fn require_steps(&mut self, cases: &mut Vec<CaseDef>) {
        if cases.len() > 1 && cases[0].has_no_steps() {
            cases.remove(0);
        }
        // Steps that have a mistake are left out, and have been reported.
        if self.diagnostics.errors() > 0 {
            return;
        }
        for case in cases.iter().filter(|case| case.has_no_steps()) {
            let message = format!("`{}` has no steps and the spec has no `api`, so it tests nothing", case.name);
            let error = Diagnostic::error(case.span, message).of_kind(DiagnosticKind::NoApi);
            self.report(error.advise("list the scenario's calls under `steps`, or name a function under `api`"));
        }
    }
}
