//! Checks field names wherever the C type is plain to see, so that all such slips are found at once.

use crate::catalog::{Field, Record, Type};
use crate::language::spec::expr::{Expr, ExprKind, Ident};
use crate::language::spec::{Diagnostic, Diagnostics, Part};

impl Ident {
    /// The field of this name.
    pub fn field_of(&self, record: &'static Record) -> Result<&'static Field, Box<Diagnostic>> {
        record.field(&self.name).ok_or_else(|| {
            const LISTED: usize = 24;
            let names = || record.fields.iter().map(|field| field.name);
            let error = Diagnostic::error(self.span, format!("`{}` has no field `{}`", record.name, self.name));
            let all =
                (record.fields.len() <= LISTED).then(|| format!("it has {}", names().collect::<Vec<_>>().join(", ")));
            Box::new(error.help(all).suggest(&self.name, names()))
        })
    }
}

fn field_type(ty: Type, name: &Ident, diagnostics: &mut Diagnostics) -> Option<Type> {
    let (Type::Record(record) | Type::Pointer { to: &Type::Record(record), .. }) = ty else { return None };
    name.field_of(record).map(|field| field.ty).map_err(|error| diagnostics.add(*error)).ok()
}

fn element_type(ty: Type) -> Option<Type> {
    if let Type::Pointer { to: element, .. } | Type::Array { of: element, .. } = ty { Some(*element) } else { None }
}

/// The type at the end of a path, if it is known.
pub(super) fn follow(ty: Type, path: &[Part], diagnostics: &mut Diagnostics) -> Option<Type> {
    path.iter().try_fold(ty, |ty, part| match part {
        Part::Field(name) => field_type(ty, name, diagnostics),
        Part::Index(_) => element_type(ty),
    })
}

pub(super) fn fields(value: &Expr, ty: Type, diagnostics: &mut Diagnostics) {
    if let ExprKind::Map(entries) = &value.kind {
        for (name, value) in entries {
            if let Some(ty) = field_type(ty, name, diagnostics) {
                fields(value, ty, diagnostics);
            }
        }
    } else if let (ExprKind::List(items), Some(element)) = (&value.kind, element_type(ty)) {
        items.iter().for_each(|item| fields(item, element, diagnostics));
    }
}
