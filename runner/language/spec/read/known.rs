//! Reads what a case may fail by: `bugs`, which points into the built-in list, and `known`, which describes a bug in
//! place. Both become a condition and a `Known` for each way to fail.

use super::SpecReader;
use crate::catalog::{Vendor, Version};
use crate::language::spec::diagnostic::listed;
use crate::language::spec::expr::{self, Builtin, Expr, ExprKind, Operator, Query};
use crate::language::spec::yaml::{Entry, Node};
use crate::language::spec::{Bug, Diagnostic, Fails, FailsError, Known, Span, Symptom};

impl SpecReader<'_> {
    pub(super) fn bugs(&mut self, node: &Node) -> Vec<(Expr, Known)> {
        node.items().iter().filter_map(|item| self.pointer(item)).flatten().collect()
    }

    /// An item of `bugs`: an id, or a map with the id and what is particular to this case.
    fn pointer(&mut self, item: &Node) -> Option<Vec<(Expr, Known)>> {
        let id = if matches!(item, Node::Map(..)) {
            let Some(id) = item.get("id") else {
                let error = Diagnostic::error(item.span(), "this item of `bugs` has no `id`");
                self.report(error.advise("write `- id: ID`, and under it `when` or `fails`"));
                return None;
            };
            self.only_keys(item, "an item of `bugs`", &["id", "when", "fails"]);
            &id.value
        } else {
            item
        };
        let when = item.get("when").map(|entry| self.expr(&entry.value));
        let own_failures = item.get("fails").map(|entry| self.failures(&entry.value));
        let bug = self.bug(id)?;
        let condition = where_present(bug, when, id.span());
        let failures = own_failures.unwrap_or_else(|| bug.fails.clone());
        Some(failures.into_iter().map(|fails| (condition.clone(), bug.known(fails))).collect())
    }

    fn bug(&mut self, node: &Node) -> Option<&'static Bug> {
        let id = self.text(node, "a bug's id")?;
        let bug = Bug::named(&id);
        if bug.is_none() {
            let error = Diagnostic::error(node.span(), format!("this hipspec has no built-in bug `{id}`"));
            let error = error.advise("`bugs` takes ids from specs/bugs/; describe a bug of your own under `known`");
            let ids = Bug::all().map(|bug| bug.id.as_str());
            self.report(if self.diagnostics.overflowing() { error } else { error.suggest(&id, ids) });
        }
        bug
    }

    /// A spec's `known`, whose keys are conditions.
    pub(super) fn known_in_place(&mut self, node: &Node) -> Vec<(Expr, Known)> {
        let mut all = Vec::new();
        for entry in self.map(node, "`known`") {
            let condition = match entry.key.text.as_str() {
                "default" => Expr { kind: ExprKind::Bool(true), span: entry.key.span },
                _ => expr::parse(&entry.key, self.diagnostics),
            };
            all.extend(self.known(entry).into_iter().map(|known| (condition.clone(), known)));
        }
        all
    }

    /// A `{fails, why}`, in a spec or in a `--known` file.
    pub(super) fn known(&mut self, entry: &Entry) -> Vec<Known> {
        const KEYS: [&str; 2] = ["fails", "why"];
        self.only_keys(&entry.value, "a known bug", &KEYS);
        let [fails, why] = KEYS.map(|key| {
            let found = entry.value.get(key).map(|entry| &entry.value);
            if found.is_none() && matches!(entry.value, Node::Map(..)) {
                let help = "`fails` is a code, `crash`, `hang`, `data` or `check`, and `why` is the reason";
                self.report(Diagnostic::error(entry.key.span, format!("this known bug has no `{key}`")).advise(help));
            }
            found
        });
        let why = why.and_then(|why| self.reason(why, "`why`"));
        let failures = fails.map(|fails| self.failures(fails)).unwrap_or_default();
        let known = |Fails { symptom, within }| Some(Known { fails: symptom, within, why: why.clone()?, bug: None });
        failures.into_iter().filter_map(known).collect()
    }

    fn only_keys(&mut self, node: &Node, what: &str, keys: &[&str]) {
        for Entry { key, .. } in self.map(node, what) {
            if !keys.contains(&key.text.as_str()) {
                let error = Diagnostic::error(key.span, format!("unknown key `{}`", key.text));
                let help = format!("the keys of {what} are {}", listed(keys.iter().copied()));
                self.report(error.help(help).suggest(&key.text, keys.iter().copied()));
            }
        }
    }

    fn failures(&mut self, node: &Node) -> Vec<Fails> {
        if node.items().is_empty() {
            self.report(Diagnostic::error(node.span(), "this known bug lists no way to fail"));
        }
        node.items().iter().filter_map(|item| self.failure(item)).collect()
    }

    fn failure(&mut self, node: &Node) -> Option<Fails> {
        match self.text(node, "`fails`")?.parse() {
            Ok(fails) => return Some(fails),
            Err(FailsError::NoSuchCode(name)) => {
                self.no_such_code(&name, node, &Symptom::WORDED.map(|it| it.cause().name()))
            }
            Err(error @ FailsError::Unnamed(_)) => self.report(Diagnostic::error(node.span(), error.to_string())),
            Err(error @ FailsError::Misplaced { .. }) => {
                let help = "a code, `crash` or `hang` can be `in clean-up`, and `data` in a buffer, by its name";
                self.report(Diagnostic::error(node.span(), error.to_string()).advise(help));
            }
        }
        None
    }
}

/// `amd and since(first) and not since(mended) and when`, as if it were written at `span`. The vendor comes first so
/// that `when` asks nothing of another vendor's runtime, and so that `explain` and `emit` show the bug only for its own.
fn where_present(bug: &Bug, when: Option<Expr>, span: Span) -> Expr {
    let at = |kind| Expr { kind, span };
    let since = |release: Version| {
        let numbers = [release.major, release.minor].map(|number| at(ExprKind::Int(number.into())));
        at(ExprKind::Builtin(Builtin::Query(Query::Since), numbers.into()))
    };
    let vendor = match bug.implementation.vendor() {
        Vendor::Amd => "amd",
        Vendor::Nvidia => "nvidia",
    };
    let not_mended = bug.mended.map(|release| at(ExprKind::Not(Box::new(since(release)))));
    let both = |left, right| at(ExprKind::Binary(Operator::And, Box::new(left), Box::new(right)));
    [bug.first.map(since), not_mended, when].into_iter().flatten().fold(at(ExprKind::Name(vendor.into())), both)
}
