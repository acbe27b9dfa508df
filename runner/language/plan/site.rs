//! A place in a call's arguments: an argument, a field inside one, or each item of a list there.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Output, Value};
use crate::catalog::{Field, Function, Role, RoleKind, Type};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Site {
    pub param: usize,
    /// Indices into the fields of each struct on the way. A list of structs on the way means each of them.
    pub fields: Vec<usize>,
    /// Whether it is each item of the list at the end, rather than the list.
    pub items: bool,
}

/// How deep `Site::all` goes, since a struct may point to its own kind.
const DEPTH: usize = 5;

impl Site {
    /// Each argument, and each field inside one, that is not itself a struct. Padding is left out.
    pub fn all(function: &Function) -> Vec<Site> {
        fn gather(site: Site, ty: Type, sites: &mut Vec<Site>) {
            if !matches!(ty, Type::Record(_)) {
                sites.push(site.clone());
            }
            match (ty.record(), ty) {
                (Some(record), _) if site.fields.len() < DEPTH => {
                    for (index, field) in
                        record.fields.iter().enumerate().filter(|(_, field)| field.role.kind != RoleKind::Reserved)
                    {
                        gather(Site { fields: [&site.fields[..], &[index]].concat(), ..site.clone() }, field.ty, sites);
                    }
                }
                (None, Type::Pointer { to, .. }) if !matches!(to, Type::Void | Type::Char) => {
                    sites.push(Site { items: true, ..site });
                }
                _ => {}
            }
        }
        let mut sites = Vec::new();
        for (index, param) in function.params.iter().enumerate() {
            gather(Site::of_param(index), param.ty, &mut sites);
        }
        sites
    }

    pub fn of_param(param: usize) -> Site {
        Site { param, fields: Vec::new(), items: false }
    }

    /// The fields on the way.
    pub fn path(&self, function: &Function) -> Vec<&'static Field> {
        let mut ty = function.params[self.param].ty;
        let step = |&index: &usize| {
            let field = ty.record()?.fields.get(index)?;
            ty = field.ty;
            Some(field)
        };
        self.fields.iter().map_while(step).collect()
    }

    /// The same site by the first of its names, where a union has several for one struct or enum.
    pub fn unaliased(&self, function: &Function) -> Site {
        let outer =
            std::iter::once(function.params[self.param].ty).chain(self.path(function).into_iter().map(|it| it.ty));
        let first_name = |(outer, &index): (Type, &usize)| {
            let fields = &outer.record()?.fields;
            let own = fields.get(index).filter(|own| matches!(own.ty, Type::Record(_) | Type::Enum(_)))?;
            fields.iter().position(|other| other.offset == own.offset && other.ty == own.ty)
        };
        Site {
            fields: outer.zip(&self.fields).map(|step| first_name(step).unwrap_or(*step.1)).collect(),
            ..self.clone()
        }
    }

    pub fn ty(&self, function: &Function) -> Type {
        let ty = self.path(function).last().map_or(function.params[self.param].ty, |field| field.ty);
        if let (Type::Pointer { to, .. }, true) = (ty, self.items) { *to } else { ty }
    }

    /// The role of the argument or field. For each item of a list, that of the list.
    pub fn role<'f>(&self, function: &'f Function) -> &'f Role {
        self.path(function).last().map_or(&function.params[self.param].role, |field| &field.role)
    }

    /// The arguments, or the fields of the same struct, that its role says it measures or locates.
    pub fn operands(&self, function: &Function) -> Vec<Site> {
        let sibling = |&index: &usize| match self.fields.split_last() {
            Some((_, outer)) => Site { param: self.param, fields: [outer, &[index]].concat(), items: false },
            None => Site::of_param(index),
        };
        self.role(function).operands.iter().map(sibling).collect()
    }

    /// `pCopy.srcY`, `dsts[]`
    pub fn name(&self, function: &Function) -> String {
        let fields: String = self.path(function).iter().map(|field| format!(".{}", field.name)).collect();
        format!("{}{fields}{}", function.params[self.param].name, if self.items { "[]" } else { "" })
    }

    /// What stands there in a call, each with the path that a spec would write for it.
    pub fn values(&self, function: &Function, args: &[Value]) -> Vec<(String, Value)> {
        let mut found = Vec::new();
        let name = function.params[self.param].name.to_owned();
        self.visit(&args[self.param], &self.path(function), name, &mut |path, value| {
            found.push((path, value.clone()));
            value.clone()
        });
        found
    }

    /// The argument, with whatever stands at the site changed.
    pub fn changed(&self, function: &Function, args: &[Value], change: impl Fn(&Value) -> Value) -> Value {
        self.visit(&args[self.param], &self.path(function), String::new(), &mut |_, value| change(value))
    }

    fn visit(
        &self,
        value: &Value,
        rest: &[&'static Field],
        path: String,
        at: &mut dyn FnMut(String, &Value) -> Value,
    ) -> Value {
        match (value, rest.split_first()) {
            (_, None) if !self.items => at(path, value),
            (Value::List(items), _) => {
                let item = |(index, item)| match rest {
                    [] => at(format!("{path}[{index}]"), item),
                    _ => self.visit(item, rest, format!("{path}[{index}]"), at),
                };
                Value::List(items.iter().enumerate().map(item).collect())
            }
            (Value::Struct(own), Some((field, rest))) => {
                let (old, was_named) = (own.get(field), own.fields.iter().any(|(named, _)| named.name == field.name));
                let shares_room = own.record.fields.iter().filter(|other| other.offset == field.offset).count() > 1;
                // A member of a union is there only if the spec names it.
                if shares_room && field.bits.is_none() && !was_named {
                    return value.clone();
                }
                let new = self.visit(&old, rest, format!("{path}.{}", field.name), at);
                if was_named || own.image.is_some() { own.with(field, new) } else { value.clone() }
            }
            (Value::Output(output), Some(_)) => {
                let start = output.start.as_ref().map(|start| self.visit(start, rest, path, at));
                Value::Output(Arc::new(Output { start, element: output.element }))
            }
            _ => value.clone(),
        }
    }
}
