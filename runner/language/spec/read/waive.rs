//! Reads `waive`, and the names of `check` steps.

use super::SpecReader;
use crate::language::spec::diagnostic::listed;
use crate::language::spec::expr::Name;
use crate::language::spec::yaml::{Entry, Node};
use crate::language::spec::{Diagnostic, StandingCheck, Waived, Waiver};

impl SpecReader<'_> {
    pub(super) fn waivers(&mut self, node: &Node) -> Vec<Waiver> {
        self.map(node, "`waive`").iter().filter_map(|entry| self.waiver(entry)).collect()
    }

    fn waiver(&mut self, Entry { key, value, .. }: &Entry) -> Option<Waiver> {
        let names = || Waived::all().map(Waived::name);
        let why = self.reason(value, "the reason");
        if let Some(check) = Waived::all().find(|check| check.name() == &*key.text) {
            return Some(Waiver { check, why: why? });
        }
        let message = match StandingCheck::named(&key.text) {
            Some(_) => format!("`{}` cannot be waived", key.text),
            None => format!("there is no check `{}`", key.text),
        };
        let error = Diagnostic::error(key.span, message).help(format!("a case can waive {}", listed(names())));
        self.report(error.suggest(&key.text, names()));
        None
    }

    pub(super) fn check_name(&mut self, node: &Node) -> Option<Name> {
        let name = self.text(node, "a check's `name`")?;
        let message = if StandingCheck::named(&name).is_some() {
            format!("`{name}` is the name of a check of every case")
        } else if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_')) {
            "a check's name has only letters, digits, `-` and `_`".to_owned()
        } else {
            return Some(name.into());
        };
        self.report(Diagnostic::error(node.span(), message).advise("say what it checks, as in `keeps-its-flags`"));
        None
    }
}
