//! Finds the texts that a case uses as the names of files, and where those files are.
//!
//! A name is relative to the file in which it is written, so that a spec means the same wherever hipspec is started and
//! whichever spec extends it. A value does not know where it was written, so each use is followed back to its texts.

use std::collections::HashMap;
use std::path::{Path, absolute};
use std::sync::Arc;

use crate::base::files::holding;
use crate::language::spec::expr::{Builtin, Expr, ExprKind, Pure, Query};
use crate::language::spec::{Binding, CaseDef, Diagnostic, Diagnostics, Paths, Sources, Span, StepKind};

/// Where a relative name leads that is written at this place.
pub(in crate::language::spec) fn located(name: &str, span: Span, sources: &Sources) -> Arc<str> {
    let path = holding(Path::new(&sources.origin(span).name)).join(name);
    absolute(&path).unwrap_or(path).to_string_lossy().into()
}

/// `uses` are the expressions that the case gives where the name of a file is wanted.
pub(super) fn of(case: &CaseDef, uses: &[Expr], diagnostics: &mut Diagnostics) -> Paths {
    if uses.is_empty() {
        return Paths::default();
    }
    let (mut definitions, mut open) = (definitions(case), Vec::from_iter(uses));
    let mut found = HashMap::new();
    while let Some(expr) = open.pop() {
        if let ExprKind::Text(name) = &expr.kind {
            if name.is_empty() || name.starts_with('/') {
                continue;
            }
            let path = located(name, expr.span, &diagnostics.sources);
            let (other, other_span) = found.entry(name.clone()).or_insert((path.clone(), expr.span));
            if *other != path {
                let error = Diagnostic::error(expr.span, format!("'{name}' names files in two folders in one case"));
                let error = error.related(*other_span, "the other is here");
                diagnostics.add(error.help(format!("write one of them as './{name}'")));
            }
        } else if let ExprKind::Name(name) = &expr.kind {
            open.extend(definitions.remove(&**name).unwrap_or_default());
        } else if let ExprKind::Conditional { then, otherwise, .. } = &expr.kind {
            open.extend([&**then, otherwise]);
        } else if !matches!(
            expr.kind,
            ExprKind::Hip(..) | ExprKind::Builtin(Builtin::Pure(Pure::Path) | Builtin::Query(Query::File), _)
        ) {
            open.extend(expr.children());
        }
    }
    found.into_iter().map(|(name, (path, _))| (name, path)).collect()
}

/// All that each of a case's names may stand for.
fn definitions(case: &CaseDef) -> HashMap<&str, Vec<&Expr>> {
    let mut bindings: Vec<&Binding> = case.given.iter().map(|binding| &**binding).collect();
    for step in [&case.setup, &case.before, &case.steps, &case.then, &case.after].into_iter().flat_map(|it| it.iter()) {
        step.walk(&mut |step| bindings.extend(if let StepKind::Let(own) = &step.kind { &own[..] } else { &[] }));
    }
    let mut definitions = HashMap::<&str, Vec<_>>::new();
    bindings.into_iter().for_each(|it| definitions.entry(&it.name.name).or_default().push(&it.value));
    for axis in &case.axes {
        definitions.entry(&axis.name.name).or_default().extend(axis.choices.iter().map(|choice| &choice.value));
    }
    definitions
}
