//! Reads steps.

use std::sync::Arc;

use super::SpecReader;
use crate::language::spec::diagnostic::listed;
use crate::language::spec::yaml::{Entry, Node};
use crate::language::spec::{Aside, Diagnostic, Step, StepKind, Steps, Venue};

/// A kind of step that is written as a map.
#[derive(Clone, Copy)]
enum Keyed {
    Call,
    Do,
    Let,
    Check,
    For,
    If,
    Thread,
    Callback,
    Process,
    Effect,
}

/// The key that makes each kind of step, and the other keys that such a step may have. The first entry whose key is in
/// the map decides, so `effect`, which `call` and `do` may also have, comes last.
const FORMS: &[(&str, Keyed, &[&str])] = &[
    ("call", Keyed::Call, &["expect", "effect"]),
    ("do", Keyed::Do, &["expect", "skip_on", "effect"]),
    ("let", Keyed::Let, &[]),
    ("check", Keyed::Check, &["name"]),
    ("for", Keyed::For, &["steps"]),
    ("if", Keyed::If, &["steps"]),
    ("thread", Keyed::Thread, &["as", "device"]),
    ("callback", Keyed::Callback, &["as", "runs"]),
    ("process", Keyed::Process, &["as", "environment"]),
    ("effect", Keyed::Effect, &[]),
];

impl SpecReader<'_> {
    pub(super) fn steps(&mut self, node: &Node) -> Steps {
        if let Node::Map(..) = node {
            let error = Diagnostic::error(node.span(), "steps must be a list, and this is a map");
            self.report(error.advise("start each step with `- `"));
            return Arc::new([]);
        }
        node.items().iter().filter_map(|item| self.step(item)).collect()
    }

    fn step(&mut self, node: &Node) -> Option<Step> {
        let (kind, span) = match node {
            Node::Scalar(scalar) if scalar.text == "call" => {
                if self.lacks_a_function(scalar) {
                    return None;
                }
                (StepKind::Call { changes: Vec::new(), expect: None, effect: None }, scalar.span)
            }
            Node::Scalar(scalar) => {
                (StepKind::Do { action: self.expr(node), expect: None, skip_on: Vec::new(), effect: None }, scalar.span)
            }
            Node::Map(entries, _) => {
                let (head, form) = self.head(node, entries)?;
                if matches!(form, Keyed::Call) && self.lacks_a_function(&head.key) {
                    return None;
                }
                (self.keyed_step(node, head, form)?, head.key.span)
            }
            Node::List(..) => {
                self.wrong_shape(node, "a step", "a call or a map");
                return None;
            }
        };
        Some(Step { kind, span: Some(span) })
    }

    /// Finds the key that says what kind of step this is, and checks the others.
    fn head<'n>(&mut self, node: &'n Node, entries: &[Entry]) -> Option<(&'n Entry, Keyed)> {
        let heads = || FORMS.iter().map(|(head, ..)| *head);
        let Some((head, form, others)) =
            FORMS.iter().find_map(|&(head, form, others)| Some((node.get(head)?, form, others)))
        else {
            let (word, span) = entries.first().map_or(("", node.span()), |first| (&first.key.text, first.key.span));
            let error = Diagnostic::error(span, format!("unknown step `{word}`"));
            self.report(
                error.help(format!("a step is a call, or has one of {}", listed(heads()))).suggest(word, heads()),
            );
            return None;
        };
        for Entry { key, .. } in entries {
            let word = key.text.as_str();
            if word != head.key.text && !others.contains(&word) {
                let help = match (heads().any(|head| head == word), others) {
                    (true, _) => format!("make `{word}` a step of its own, by starting its line with `- `"),
                    (false, []) => "this step has no other key".to_owned(),
                    (false, _) => format!("this step may also have {}", listed(others.iter().copied())),
                };
                let error = Diagnostic::error(key.span, format!("unknown key `{word}` in a `{}` step", head.key.text));
                self.report(error.help(help).suggest(word, others.iter().copied()));
            }
        }
        Some((head, form))
    }

    fn keyed_step(&mut self, node: &Node, head: &Entry, form: Keyed) -> Option<StepKind> {
        let value = &head.value;
        let expect_and_effect = |reader: &mut Self| {
            let expect = node.get("expect").map(|entry| reader.expect(entry));
            (expect, node.get("effect").map(|entry| reader.expr(&entry.value)))
        };
        Some(match form {
            Keyed::Call => {
                let (expect, effect) = expect_and_effect(self);
                let unchanged = matches!(value, Node::Scalar(scalar) if scalar.is_missing());
                StepKind::Call { changes: if unchanged { Vec::new() } else { self.changes(value) }, expect, effect }
            }
            Keyed::Do => {
                let (expect, effect) = expect_and_effect(self);
                let skip_on = node.get("skip_on").map(|entry| self.skip_on(&entry.value)).unwrap_or_default();
                StepKind::Do { action: self.expr(value), expect, skip_on, effect }
            }
            Keyed::Let => StepKind::Let(self.bindings(value, "`let`")),
            Keyed::Check => {
                let name = node.get("name").and_then(|entry| self.check_name(&entry.value));
                StepKind::Check { condition: self.expr(value), name }
            }
            Keyed::Effect => StepKind::Effect(self.expr(value)),
            Keyed::Thread => {
                let device = node.get("device").map(|entry| self.expr(&entry.value));
                self.aside(node, value, Venue::Thread { device })
            }
            Keyed::Callback => {
                if node.get("as").is_none() {
                    let error = Diagnostic::error(head.key.span, "this `callback` has no name, so no call can take it");
                    self.report(error.advise("add `as: NAME`, and pass `NAME.function` and `NAME.data`"));
                }
                let runs = node.get("runs").map(|entry| self.expr(&entry.value));
                self.aside(node, value, Venue::Callback { runs })
            }
            Keyed::Process => {
                let environment = node.get("environment").map(|entry| self.environment(&entry.value, &[]));
                self.aside(node, value, Venue::Process { environment: environment.unwrap_or_default() })
            }
            Keyed::If => StepKind::If { condition: self.expr(value), steps: self.body(node, head) },
            Keyed::For => {
                let steps = self.body(node, head);
                let Node::Map(counters, _) = value else { return self.bad_counter(value) };
                let [counter] = counters.as_slice() else { return self.bad_counter(value) };
                StepKind::For { counter: self.ident(&counter.key), count: self.expr(&counter.value), steps }
            }
        })
    }

    fn aside(&mut self, node: &Node, steps: &Node, venue: Venue) -> StepKind {
        let name = node.get("as").and_then(|entry| match &entry.value {
            Node::Scalar(name) => Some(self.ident(name)),
            other @ (Node::List(..) | Node::Map(..)) => {
                self.wrong_shape(other, "`as`", "a name");
                None
            }
        });
        StepKind::Aside(Aside { venue, name, steps: self.steps(steps) })
    }

    fn bad_counter(&mut self, node: &Node) -> Option<StepKind> {
        self.report(
            Diagnostic::error(node.span(), "`for` takes one counter and its count").advise("write `for: {i: 10}`"),
        );
        None
    }

    fn body(&mut self, node: &Node, head: &Entry) -> Steps {
        match node.get("steps") {
            Some(steps) => self.steps(&steps.value),
            None => {
                self.report(Diagnostic::error(head.key.span, format!("this `{}` has no `steps`", head.key.text)));
                Arc::new([])
            }
        }
    }
}
