//! Checks each `launch` against the case's device code, and notes whether that code has to be loaded.

use super::Resolver;
use crate::catalog::Symbol;
use crate::language::spec::expr::{Expr, ExprKind, Work};
use crate::language::spec::{Diagnostic, Span};

impl Resolver<'_> {
    /// Running the built-in kernel in place of the spec's own could pass, and would have tested the wrong code.
    pub(super) fn launch_of_built_in(&mut self, work: Work, span: Span) {
        self.uses_kernels |= !work.runs_on_the_host();
        let is_also_own = self.case.code.as_ref().is_some_and(|code| code.kernels().contains(&work.name()));
        if is_also_own && self.spec.sources.included_at(span).is_none() {
            let message = format!("this launches the built-in `{}`, and not the one in `code`", work.name());
            self.misplaced(span, &message, "give `grid` and `block` to launch yours, or else rename yours");
        }
    }

    /// `args` are those of `Builtin::LaunchOwn`.
    pub(super) fn launch_of_own_kernel(&mut self, args: &[Expr]) {
        let [_, Expr { kind: ExprKind::Text(name), span }, _, _, _, arguments @ ..] = args else { return };
        let Some(code) = self.case.code.as_deref() else {
            let help = "put its source under `code`; a built-in kernel takes no `grid`";
            return self.misplaced(*span, &format!("this case has no `code` with a kernel `{name}`"), help);
        };
        if !code.may_have(name) {
            let error = Diagnostic::error(*span, format!("`code` has no kernel `{name}`"));
            return self.report(error.suggest(name, code.kernels()));
        }
        if let Some(params) = code.params(name).filter(|params| params.len() != arguments.len()) {
            let (wanted, plural) = (params.len(), if params.len() == 1 { "" } else { "s" });
            let message = format!("`{name}` takes {wanted} argument{plural}, not {}", arguments.len());
            let params = Vec::from_iter(params.iter().map(|param| &*param.written)).join(", ");
            self.report(Diagnostic::error(*span, message).note(format!("{name}({params})")));
        }
        self.first_use_of_code.get_or_insert(*span);
    }

    pub(super) fn host_symbol(&mut self, name: &Expr) {
        let is_built_in = matches!(&name.kind, ExprKind::Text(name) if Symbol::named(name).is_some());
        if self.case.code.is_some() && !is_built_in {
            self.first_use_of_code.get_or_insert(name.span);
        }
    }
}
