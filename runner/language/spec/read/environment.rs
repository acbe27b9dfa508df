//! Reads `environment` and `isolate`, which say what kind of process a case runs in.

use std::sync::Arc;

use indexmap::IndexMap;

use super::SpecReader;
use crate::language::spec::expr::{Expr, ExprKind};
use crate::language::spec::yaml::Node;
use crate::language::spec::{Binding, CaseDef, CaseKind, Diagnostic, Isolation};

/// Text that people write for a variable as they would in a shell, and that is no expression: `""`, `0,1` or `"1,-1"`.
fn is_bare_list(text: &str, is_quoted: bool) -> bool {
    let is_numeric = |c: char| c.is_ascii_digit() || matches!(c, ',' | '-');
    text.chars().all(is_numeric) && (text.contains(',') || text.is_empty() && is_quoted)
}

impl SpecReader<'_> {
    /// Each variable replaces the one of its name among those that are `inherited`.
    pub(super) fn environment(&mut self, node: &Node, inherited: &[Arc<Binding>]) -> Vec<Arc<Binding>> {
        let mut by_name = IndexMap::<_, _>::from_iter(inherited.iter().map(|it| (it.name.name.clone(), it.clone())));
        for entry in self.map(node, "`environment`") {
            let value = match &entry.value {
                Node::Scalar(it) if is_bare_list(&it.text, it.quoted) => {
                    Expr { kind: ExprKind::Text(it.text.as_str().into()), span: it.span }
                }
                other @ (Node::Scalar(_) | Node::List(..) | Node::Map(..)) => self.expr(other),
            };
            let name = self.ident(&entry.key);
            by_name.insert(name.name.clone(), Arc::new(Binding { name, value }));
        }
        by_name.into_values().collect()
    }

    pub(super) fn isolation(&mut self, node: &Node) -> Isolation {
        let kind = self.expr(node).kind;
        if matches!(&kind, ExprKind::Name(name) if name == "cold") {
            return Isolation::Cold;
        }
        if !matches!(kind, ExprKind::Bool(_) | ExprKind::Invalid) {
            self.report(Diagnostic::error(node.span(), "`isolate` takes `true`, `false` or `cold`"));
        }
        if matches!(kind, ExprKind::Bool(true)) { Isolation::Fresh } else { Isolation::Shared }
    }

    pub(super) fn refuse_cold_control(&mut self, case: &CaseDef) {
        if case.kind == CaseKind::Negative && case.isolation == Isolation::Cold {
            let message = format!("`{}` cannot start cold, since its control would start the runtime", case.name);
            self.report(Diagnostic::error(case.span, message).advise("put it under `cases`, with its `expect`"));
        }
    }
}
