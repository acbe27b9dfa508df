//! Warns of steps that stand after a call with `expect: any`, where the case ends.

use std::sync::Arc;

use crate::language::spec::{Aside, CaseDef, Diagnostic, Diagnostics, Expect, Expected, Spec, Step, StepKind, Wanted};

fn is_undefined(expect: &Expect) -> bool {
    expect.entries.iter().all(|entry| matches!(entry.wanted, Wanted::Fixed(Expected::Any)))
}

pub(super) fn steps_left_out(spec: &Spec, case: &CaseDef, diagnostics: &mut Diagnostics) {
    // What a case inherits is there for the spec's other cases, unless a step of it ends them all.
    let valid = &spec.cases[0];
    let is_own = |own, inherited| std::ptr::eq(case, valid) || !Arc::ptr_eq(own, inherited);
    let lists = [
        (&case.before, true),
        (&case.steps, is_own(&case.steps, &valid.steps)),
        (&case.then, is_own(&case.then, &valid.then)),
        (&case.after, true),
    ];
    let mut ended_by = None;
    for (steps, is_own) in lists {
        for step in steps.iter() {
            match (ended_by, step.span) {
                (None, _) => ended_by = undefined_in(step, case),
                (Some(end), Some(span)) if is_own => {
                    let warning =
                        Diagnostic::warning(span, "this step never runs: a case ends at a call with `expect: any`");
                    return diagnostics.add(warning.related(end, "it ends here").advise("remove it, or expect a code"));
                }
                (Some(_), _) => {}
            }
        }
    }
}

/// Where the spec says that this step's call is undefined, on every runtime.
fn undefined_in(step: &Step, case: &CaseDef) -> Option<crate::language::spec::Span> {
    let expect = match &step.kind {
        StepKind::Call { expect, .. } => expect.as_ref().or(case.expect.as_ref()),
        StepKind::Do { expect, .. } => expect.as_ref(),
        StepKind::Aside(Aside { name: None, steps, .. }) => {
            return steps.iter().find_map(|step| undefined_in(step, case));
        }
        StepKind::Let(_)
        | StepKind::Check { .. }
        | StepKind::Effect(_)
        | StepKind::Aside(_)
        | StepKind::For { .. }
        | StepKind::If { .. } => None,
    };
    expect.filter(|expect| is_undefined(expect)).map(|expect| expect.span)
}
