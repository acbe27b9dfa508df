//! Reads what holds error codes: `expect`, `skip_on` and `known`.

use super::Reader;
use crate::catalog::{self, Code};
use crate::language::spec::expr::{self, Expr, ExprKind};
use crate::language::spec::yaml::{Entry, Node, Scalar};
use crate::language::spec::{Diagnostic, Expect, ExpectEntry, Expected, Known, Symptom, Wanted, Within};

impl Reader<'_> {
    pub(super) fn expect(&mut self, entry: &Entry) -> Expect {
        let mut entries = Vec::new();
        if let Node::Map(alternatives, _) = &entry.value {
            for Entry { key, value } in alternatives {
                let condition = (key.text != "default").then(|| expr::parse(key, self.diagnostics));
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
            let computed = expr::parse(scalar, self.diagnostics);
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
        self.code_named(&name, node, other_words)
    }

    fn code_named(&mut self, name: &str, node: &Node, other_words: &[&'static str]) -> Option<Code> {
        let code = Code::named(name);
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
            _ => expr::parse(key, self.diagnostics),
        }
    }

    /// One for each way of failing that the entry lists.
    pub(super) fn known(&mut self, entry: &Entry) -> Vec<Known> {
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
        let why = why.and_then(|why| self.reason(why, "`why`"));
        if let Some(empty) = fails.filter(|fails| fails.items().is_empty()) {
            self.report(Diagnostic::error(empty.span(), "this known bug lists no way to fail"));
        }
        let failures: Vec<_> = fails.iter().flat_map(|it| it.items()).filter_map(|item| self.failure(item)).collect();
        failures.into_iter().filter_map(|(fails, within)| Some(Known { fails, within, why: why.clone()? })).collect()
    }

    /// `crash`, `crash in clean-up` or `data in b`.
    fn failure(&mut self, node: &Node) -> Option<(Symptom, Within)> {
        let text = self.text(node, "`fails`")?;
        let (word, place) = text.split_once(" in ").map_or((&*text, None), |(word, at)| (word.trim(), Some(at.trim())));
        let symptom = match Symptom::WORDS.iter().find(|(other, _)| *other == word) {
            Some((_, symptom)) => *symptom,
            None => Symptom::Code(self.code_named(word, node, &Symptom::WORDS.map(|(word, _)| word))?),
        };
        match (symptom, place) {
            (_, None) => Some((symptom, Within::Steps)),
            (Symptom::Code(_) | Symptom::Crash | Symptom::Hang, Some(Within::CLEAN_UP)) => {
                Some((symptom, Within::CleanUp))
            }
            (Symptom::Data, Some(buffer)) if buffer != Within::CLEAN_UP => {
                Some((symptom, Within::Buffer(buffer.to_owned())))
            }
            (_, Some(place)) => {
                let error = Diagnostic::error(node.span(), format!("`{word}` cannot be listed in `{place}`"));
                self.report(
                    error.advise("a code, `crash` or `hang` can be `in clean-up`, and `data` in a buffer, by its name"),
                );
                None
            }
        }
    }
}
