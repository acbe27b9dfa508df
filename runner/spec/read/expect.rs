//! Reads what holds error codes: `expect`, `skip_on` and `known`.

use super::Reader;
use crate::catalog::{self, Code};
use crate::spec::expr::{self, Expr, ExprKind};
use crate::spec::yaml::{Entry, Node, Scalar};
use crate::spec::{Diagnostic, Expect, ExpectEntry, Expected, Known, Symptom, Wanted};

impl Reader<'_> {
    pub(super) fn expect(&mut self, entry: &Entry) -> Expect {
        let mut entries = Vec::new();
        if let Node::Map(alternatives, _) = &entry.value {
            for Entry { key, value } in alternatives {
                let condition = (key.text != "default").then(|| expr::parse(key, self.findings));
                entries.push(ExpectEntry { condition, wanted: self.wanted(value), span: value.span() });
            }
            entries.sort_by_key(|entry| entry.condition.is_none());
        } else {
            entries.push(ExpectEntry { condition: None, wanted: self.wanted(&entry.value), span: entry.value.span() });
        }
        if entries.is_empty() {
            self.report(Diagnostic::error(entry.key.span, "this map of expectations is empty"));
        }
        Expect { entries, span: entry.key.span }
    }

    fn wanted(&mut self, node: &Node) -> Wanted {
        if let Node::Scalar(scalar) = node {
            match scalar.text.as_str() {
                "error" => return Wanted::Fixed(Expected::Error),
                "any" => return Wanted::Fixed(Expected::Any),
                _ => {}
            }
            let computed = expr::parse(scalar, self.findings);
            match &computed.kind {
                ExprKind::Name(name) if name.starts_with("hip") || name.starts_with("cuda") => {}
                ExprKind::Int(_) | ExprKind::Null | ExprKind::Bool(_) => {}
                _ => return Wanted::Computed(computed),
            }
        }
        if node.items().is_empty() {
            self.report(Diagnostic::error(node.span(), "no call can meet an empty list of codes"));
        }
        Wanted::Fixed(Expected::Codes(
            node.items().iter().filter_map(|item| self.code(item, &["error", "any"])).collect(),
        ))
    }

    fn code(&mut self, node: &Node, other_words: &[&'static str]) -> Option<Code> {
        let name = self.text(node, "an error code")?;
        let code = Code::named(&name);
        if code.is_none() {
            let names = catalog::constants().map(|constant| constant.name).filter(|name| Code::named(name).is_some());
            let candidates = names.chain(other_words.iter().copied().filter(|word| *word != name));
            let error = Diagnostic::error(node.span(), format!("`{name}` is not a HIP error code"));
            let error = error.advise("write a name such as `hipErrorInvalidValue`");
            self.report(error.suggest(&name.replacen("cuda", "hip", 1), candidates));
        }
        code
    }

    pub(super) fn skip_on(&mut self, node: &Node) -> Vec<Code> {
        let codes: Vec<_> = node.items().iter().filter_map(|item| self.code(item, &[])).collect();
        if codes.contains(&Code::SUCCESS) {
            self.report(Diagnostic::error(node.span(), "`hipSuccess` cannot mean that something is not supported"));
        }
        codes
    }

    /// The key of an entry under `known`.
    pub(super) fn condition(&mut self, key: &Scalar) -> Expr {
        match key.text.as_str() {
            "default" => Expr { kind: ExprKind::Bool(true), span: key.span },
            _ => expr::parse(key, self.findings),
        }
    }

    pub(super) fn known(&mut self, entry: &Entry) -> Option<Known> {
        const KEYS: [&str; 2] = ["fails", "why"];
        for Entry { key, .. } in self.map(&entry.value, "a known bug") {
            if !KEYS.contains(&key.text.as_str()) {
                let error = Diagnostic::error(key.span, format!("unknown key `{}`", key.text));
                self.report(error.advise("a known bug has `fails` and `why`").suggest(&key.text, KEYS));
            }
        }
        let [fails, why] = KEYS.map(|key| {
            let found = entry.value.get(key).map(|entry| &entry.value);
            if found.is_none() && matches!(entry.value, Node::Map(..)) {
                let help = "`fails` is a code, `crash`, `hang`, `data` or `check`, and `why` is the reason";
                self.report(Diagnostic::error(entry.key.span, format!("this known bug has no `{key}`")).advise(help));
            }
            found
        });
        let why = why.and_then(|why| self.text(why, "`why`"));
        let word = self.text(fails?, "`fails`")?;
        let fails = match Symptom::WORDS.iter().find(|(other, _)| *other == word) {
            Some((_, symptom)) => *symptom,
            None => Symptom::Code(self.code(fails?, &Symptom::WORDS.map(|(word, _)| word))?),
        };
        Some(Known { fails, why: why? })
    }
}
