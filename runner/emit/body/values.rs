//! Values on their way into a parameter, a field or an item, and the memory that is passed by address.

use super::Body;
use super::plain::Loan;
use super::terms::{Expression, WIDE};
use crate::catalog::{Record, Type};
use crate::emit::cpp::string;
use crate::emit::{Emitted, Obstacle};
use crate::language::plan::{Class, Form, NUMBER, Output, Presence, Release, Struct, Value};

/// Where a value goes.
#[derive(Clone, Copy)]
pub(super) struct Destination<'a> {
    pub ty: Type,
    /// Whether it belongs to CUDA's driver, which has types of its own for pointers and for some of the runtime's.
    pub driver: bool,
    /// What to call a variable, if one has to be made to hold the value.
    pub name: &'a str,
    /// The plan's variable that receives the value, if it is an output.
    pub variable: Option<&'a Value>,
}

/// What a call does with a variable that it is passed by address.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    In,
    /// It holds nothing yet.
    Out,
    InOut,
}

/// Whether `{}` would leave some of its bytes other than zero.
fn needs_zeroing(ty: Type) -> bool {
    let Type::Record(record) = ty else { return matches!(ty, Type::Array { of, .. } if needs_zeroing(*of)) };
    let overlaps = record.fields.windows(2).any(|pair| pair[1].offset <= pair[0].offset);
    record.name == "dim3" || overlaps || record.fields.iter().any(|field| needs_zeroing(field.ty))
}

fn is_zero(value: &Value) -> bool {
    matches!(value, Value::Null | Value::Int(0) | Value::Bool(false))
        || matches!(value, Value::Struct(own) if own.fields.iter().all(|(_, value)| is_zero(value)))
}

/// Whether a run could find this value out of the type's range, where a cast in C++ would wrap it.
fn may_not_fit(value: &Value, ty: Type) -> bool {
    if !value.is_open() || value.class() != Class::Integer {
        return false;
    }
    let own = value.scalar_type();
    // A plan gives the result of any arithmetic the type `NUMBER`, however large it is.
    let is_computed =
        own == Some(NUMBER) && !matches!(value, Value::Term(term) if matches!(term.form, Form::Variable { .. }));
    match ty {
        Type::Int(wanted) => {
            let range = wanted.range();
            is_computed
                || matches!(own, Some(Type::Int(own)) if !range.contains(own.range().start()) || !range.contains(own.range().end()))
        }
        Type::Bool | Type::Char => is_computed || matches!(own, Some(Type::Int(_))),
        Type::Enum(_) => matches!(own, Some(Type::Int(own)) if own.bytes > 4),
        Type::Void
        | Type::Float { .. }
        | Type::Handle(_)
        | Type::Callback(_)
        | Type::Record(_)
        | Type::Pointer { .. }
        | Type::Array { .. } => false,
    }
}

impl Body<'_> {
    /// A scalar, as something that has this type.
    pub(super) fn fit(&mut self, value: &Value, ty: Type) -> Emitted<String> {
        Ok(self.typed(value, ty)?.operand())
    }

    pub(super) fn pass(&mut self, value: &Value, destination: Destination<'_>) -> Emitted<String> {
        let by_address =
            matches!(value, Value::Text(_) | Value::Output(_)) || matches!(value.class(), Class::List | Class::Struct);
        let text = match (destination.ty, value) {
            (Type::Pointer { to: Type::Char, is_const: true }, Value::Text(text)) => return Ok(string(text)),
            (Type::Pointer { to, .. }, _) if by_address => self.by_address(value, *to, destination)?,
            (Type::Record(_), Value::Struct(_)) => return self.local(destination.name, destination.ty, None, value),
            (Type::Record(_), _) => return Ok(self.expression(value)?.text),
            (Type::Pointer { .. }, Value::Null) if destination.driver => return Ok("0".to_owned()),
            _ => self.typed(value, destination.ty)?.text,
        };
        Ok(if destination.driver && self.headers.has_twin(destination.ty) && text != "0" {
            format!("as({text})")
        } else {
            text
        })
    }

    /// A pointer to a copy that lasts for the rest of the case.
    fn by_address(&mut self, value: &Value, to: Type, destination: Destination<'_>) -> Emitted<String> {
        if let (Type::Record(record), Some(cuda)) = (to, self.headers.cuda())
            && cuda.opaque(record).is_some()
        {
            self.skip(&format!("{} has no fields on NVIDIA", record.name));
            return Ok("0".to_owned());
        }
        let (pointer, element) = match value {
            Value::Output(output) => (self.output(output, destination)?, output.element),
            Value::Text(text) if self.plain.is_some() => {
                let name = self.local(destination.name, Type::Char, Some(text.len() + 1), value)?;
                (self.lend(name, Access::In, true, None), Some(Type::Char))
            }
            Value::Text(text) => (format!("in({})", string(text)), None),
            Value::List(items) if items.is_empty() => (self.no_items(destination.name)?, None),
            Value::List(items) => {
                let name = self.local(destination.name, to, Some(items.len()), value)?;
                (self.lend(name, Access::In, true, None), Some(to))
            }
            Value::Struct(own) => {
                let ty = Type::Record(own.record);
                let name = self.local(destination.name, ty, None, value)?;
                (self.lend(name, Access::In, false, None), Some(ty))
            }
            Value::Null
            | Value::Bool(_)
            | Value::Int(_)
            | Value::Float(_)
            | Value::Kind(_)
            | Value::Term(_)
            | Value::Buffer(_)
            | Value::Map(_)
            | Value::Written(_)
            | Value::Unreadable(_) => {
                let whole = self.expression(value)?.text;
                (self.lend(whole, Access::In, value.class() == Class::List, None), Some(to))
            }
        };
        let fits = element == Some(to) || (to == Type::Void && element.is_some());
        Ok(if fits { pointer } else { format!("({}){pointer}", self.headers.type_name(destination.ty)?) })
    }

    /// The pointer by which a call gets a variable. `id` is that of the plan's variable, if it is an output.
    fn lend(&mut self, name: String, access: Access, is_array: bool, id: Option<usize>) -> String {
        match access {
            _ if self.plain.is_some() => self.lend_plainly(Loan::new(name, access, id), is_array),
            Access::In => format!("in({name})"),
            Access::Out => format!("out({name})"),
            Access::InOut => format!("inout({name})"),
        }
    }

    /// A pointer that is not null, to a list with nothing in it.
    fn no_items(&mut self, name: &str) -> Emitted<String> {
        if self.plain.is_none() {
            return Ok("block(nullptr, 0)".to_owned());
        }
        let room = self.local(name, NUMBER, Some(8), &Value::Null)?;
        Ok(self.lend_plainly(Loan::of_nothing(room), true))
    }

    fn output(&mut self, output: &Output, destination: Destination<'_>) -> Emitted<String> {
        let element =
            output.element.ok_or_else(|| Obstacle::inconsistent("an output with a type", destination.name))?;
        let length = output.length();
        let Some(variable) = destination.variable.filter(|_| length != Some(0)) else {
            if length == Some(0) {
                return Ok(format!("({} *){}", self.headers.type_name(element)?, self.no_items(destination.name)?));
            }
            let name = self.local(destination.name, element, length, output.start.as_ref().unwrap_or(&Value::Null))?;
            let access = if output.start.is_some() { Access::In } else { Access::Out };
            return Ok(self.lend(name, access, length.is_some(), None));
        };
        let ty = variable.scalar_type().unwrap_or(element);
        let (id, name) = self.bind(variable, ty)?;
        match &output.start {
            Some(start) if self.depth() == 0 => self.initialize(&name, element, length, start)?,
            start => {
                let declarator = self.declarator(element, &name)? + &length.map_or(String::new(), |n| format!("[{n}]"));
                self.outer_line(None, format!("{declarator}{{}};"));
                if let Some(start) = start {
                    self.zero(&name);
                    self.store(&name, element, length.is_some(), start, false)?;
                }
            }
        }
        let access = if output.start.is_some() { Access::InOut } else { Access::Out };
        Ok(self.lend(name, access, length.is_some(), Some(id)))
    }

    fn zero(&mut self, name: &str) {
        self.line(match self.plain {
            Some(_) => format!("std::memset((void *)&{name}, 0, sizeof {name});"),
            None => format!("zero({name});"),
        });
    }

    /// A new variable that holds a value, or so many. Gives its name.
    pub(super) fn local(&mut self, name: &str, ty: Type, length: Option<usize>, value: &Value) -> Emitted<String> {
        let name = self.identifiers.fresh(name);
        self.initialize(&name, ty, length, value).map(|()| name)
    }

    fn initialize(&mut self, name: &str, ty: Type, length: Option<usize>, value: &Value) -> Emitted<()> {
        let declarator = self.declarator(ty, name)? + &length.map_or(String::new(), |length| format!("[{length}]"));
        let destination = Destination { ty, driver: false, name: "item", variable: None };
        if let Some(braced) = self.in_braces(value)?.filter(|_| length.is_none()) {
            self.line(format!("{declarator} = {braced};"));
            return Ok(());
        }
        let start = match (value, ty, length) {
            (Value::Text(text), Type::Char, Some(_)) => string(text),
            (Value::Null, ..) | (_, Type::Record(_), _) => {
                self.line(format!("{declarator}{{}};"));
                if needs_zeroing(ty) {
                    self.zero(name);
                }
                return self.store(name, ty, length.is_some(), value, false);
            }
            (Value::List(items), _, Some(_)) => {
                let items = items.iter().map(|item| self.pass(item, destination)).collect::<Emitted<Vec<_>>>()?;
                format!("{{{}}}", items.join(", "))
            }
            _ => self.pass(value, destination)?,
        };
        self.line(format!("{declarator} = {start};"));
        Ok(())
    }

    /// Assigns a value, part by part, to something that is all zeros. `is_array` makes `ty` that of each item.
    fn store(&mut self, path: &str, ty: Type, is_array: bool, value: &Value, driver: bool) -> Emitted<()> {
        match (value, ty, is_array) {
            _ if is_zero(value) => {}
            (_, Type::Array { of, .. }, false) => self.store(path, *of, true, value, driver)?,
            (Value::List(items), _, true) => {
                for (index, item) in items.iter().enumerate() {
                    self.store(&format!("{path}[{index}]"), ty, false, item, driver)?;
                }
            }
            (Value::Text(text), _, true) => {
                self.line(format!("std::memcpy({path}, {}, {});", string(text), text.len()));
            }
            (Value::Struct(own), Type::Record(_), false) => match self.in_braces(value)? {
                Some(braced) => self.line(format!("{path} = {braced};")),
                None => self.store_fields(path, own, driver)?,
            },
            (_, _, true) | (_, Type::Record(_), _) => {
                let whole = self.expression(value)?.text;
                self.line(format!("std::memcpy((void *)&{path}, &{whole}, sizeof {path});"));
            }
            _ => {
                let name = path.rsplit('.').next().unwrap_or(path);
                let value = self.pass(value, Destination { ty, driver, name, variable: None })?;
                self.line(format!("{path} = {value};"));
            }
        }
        Ok(())
    }

    fn store_fields(&mut self, path: &str, own: &Struct, driver: bool) -> Emitted<()> {
        let driver = driver || self.is_drivers(own.record);
        for (index, (field, value)) in own.fields.iter().enumerate() {
            let covers = |other: &(&crate::catalog::Field, Value)| {
                other.0.offset < field.offset + field.ty.size() && field.offset < other.0.offset + other.0.ty.size()
            };
            match (self.headers.field_name(own.record, field), self.headers.field(own.record, field)) {
                (Some(name), _) => {
                    // In a union the later member replaces the earlier.
                    if field.bits.is_none() && own.fields[..index].iter().any(covers) {
                        self.line(format!("std::memset((void *)&{path}.{name}, 0, sizeof {path}.{name});"));
                    }
                    self.store(&format!("{path}.{name}"), field.ty, false, value, driver)?;
                }
                (None, Presence::Absent(reason)) if self.headers.cuda().is_none() && !is_zero(value) => {
                    self.skip(&reason)
                }
                (None, _) => {}
            }
        }
        Ok(())
    }

    fn is_drivers(&self, record: &Record) -> bool {
        self.headers
            .cuda()
            .is_some_and(|cuda| cuda.type_names(record.name).first().is_some_and(|it| it.starts_with("CU")))
    }

    /// A scalar, with a cast if C++ would refuse it or warn without one.
    pub(super) fn typed(&mut self, value: &Value, ty: Type) -> Emitted<Expression> {
        if let Value::Term(term) = value
            && let Form::Conditional { condition, then, otherwise } = &term.form
        {
            let (condition, name) = (self.condition(condition)?.operand(), self.headers.type_name(ty)?);
            let [then, otherwise] = [then, otherwise].map(|branch| {
                self.typed(branch, ty).map(|it| if it.ty == Some(ty) { it.operand() } else { it.cast(&name, ty).text })
            });
            return Ok(Expression::compound(format!("{condition} ? {} : {}", then?, otherwise?), Some(ty)));
        }
        let own = match (self.headers.numbering(ty), value.number(), ty) {
            (Some(numbering), Some(number), _) => {
                match numbering.member(number as i32).and_then(|member| member.name.clone()) {
                    Some(name) => Expression::atom(name, Some(ty)),
                    None => Expression::integer(numbering.to_cuda(number as i32).into()),
                }
            }
            (Some(_), None, _) if value.scalar_type() != Some(ty) => {
                return Err(Obstacle::RenumberedType(ty));
            }
            (_, _, Type::Handle(_)) if matches!(value, Value::Null) && self.headers.cuda().is_some() => {
                return Ok(Expression::atom("0", None));
            }
            _ if ty == WIDE => return self.wide_or_literal(value),
            (None, None, _) => self.unrenumbered(value)?,
            _ => self.expression(value)?,
        };
        if own.ty != Some(ty) && may_not_fit(value, ty) && self.plain.is_none() {
            return Ok(Expression::atom(format!("fit<{}>({})", self.headers.type_name(ty)?, own.text), Some(ty)));
        }
        let fits = match (ty, own.ty) {
            _ if own.ty == Some(ty) || (matches!(value, Value::Null) && !matches!(ty, Type::Int(_))) => true,
            (Type::Int(_) | Type::Bool, _) => {
                value.class() == Class::Integer && !value.is_open() && own.ty != Some(WIDE)
            }
            (Type::Float { .. }, _) => matches!(value, Value::Float(_)),
            (Type::Pointer { to: Type::Void, is_const }, Some(Type::Pointer { is_const: own_is_const, .. })) => {
                is_const || !own_is_const
            }
            _ => false,
        };
        Ok(if fits { own } else { own.cast(&self.headers.type_name(ty)?, ty) })
    }
}
