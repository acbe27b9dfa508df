//! Parses the two functions whose arguments are not all expressions: `launch` names a kernel, and `store` a type.

use super::calls::Given;
use super::functions::one_of;
use super::parser::{Parsed, Parser};
use super::{Builtin, EffectKind, Expr, ExprKind, Ident, Work};
use crate::language::spec::Diagnostic;

/// What the launch of a spec's own kernel takes by name.
const CONFIGURATION: &str = "launch(grid, block, shared = 0)";
const OF_OWN_KERNEL: &str =
    "a kernel of `code` is launched as `launch(stream, kernel, arguments..., grid = G, block = B, shared = 0)`";

impl Parser<'_> {
    pub(super) fn launch(&mut self, name: &Ident, signature: &str) -> Parsed<ExprKind> {
        let given = self.given()?;
        let configures = |keyword: &Ident| matches!(&*keyword.name, "grid" | "block" | "shared");
        if given.iter().any(|(keyword, _)| keyword.as_ref().is_some_and(configures)) {
            return self.launch_of_own_kernel(name, given).map_err(|error| Box::new(error.note(OF_OWN_KERNEL)));
        }
        let is_kernel =
            |(at, (keyword, _)): &(usize, &Given)| keyword.as_ref().map_or(*at == 1, |it| it.name == "kernel");
        let work = given.iter().enumerate().find(is_kernel).map(|(_, (_, kernel))| built_in(kernel)).transpose()?;
        let mut args = self.bound(given, name, signature)?;
        let kernel = args.remove(1);
        Ok(ExprKind::Builtin(Builtin::Launch(work.map_or_else(|| built_in(&kernel), Ok)?), args))
    }

    fn launch_of_own_kernel(&mut self, name: &Ident, given: Vec<Given>) -> Parsed<ExprKind> {
        let (named, placed): (Vec<_>, Vec<_>) = given.into_iter().partition(|(keyword, _)| keyword.is_some());
        let mut args = Vec::from_iter(placed.into_iter().map(|(_, value)| value));
        let Some(Expr { kind: kind @ (ExprKind::Name(_) | ExprKind::Text(_)), .. }) = args.get_mut(1) else {
            return Err(Box::new(Diagnostic::error(self.since(name.span), "the second argument is the kernel's name")));
        };
        if let ExprKind::Name(kernel) = kind {
            *kind = ExprKind::Text(kernel.as_str().into());
        }
        args.splice(2..2, self.bound(named, name, CONFIGURATION)?);
        Ok(ExprKind::Builtin(Builtin::LaunchOwn, args))
    }

    /// Its arguments become the destination, the values as `out(values, type)`, and the tolerance.
    pub(super) fn store(&mut self, name: &Ident) -> Parsed<ExprKind> {
        let dst = self.expression()?;
        self.expect(",")?;
        let ty = self.c_type()?;
        self.expect(",")?;
        let mut args = self.arguments(name, "store(values, within = 0)")?;
        let values = args.remove(0);
        args.splice(..0, [dst, Expr { span: values.span, kind: ExprKind::Out(Box::new(values), Some(ty)) }]);
        Ok(ExprKind::Effect(EffectKind::Store, args))
    }
}

fn built_in(kernel: &Expr) -> Parsed<Work> {
    let written = if let ExprKind::Name(name) = &kernel.kind { name } else { "" };
    Work::all().find(|work| work.name() == written).ok_or_else(|| {
        let names = || Work::all().map(Work::name);
        let error = Diagnostic::error(kernel.span, format!("`launch` with no `grid` runs {}", one_of(names())));
        Box::new(error.note(OF_OWN_KERNEL).suggest(written, names()))
    })
}
