//! Values as a spec would write them. Long lists are cut short, unless the format is `{:#}`.

use std::fmt::{self, Display, Formatter};

use super::{Class, Form, Shape, Term, Value};
use crate::catalog::Type;
use crate::language::plan::Fact;
use crate::language::spec::expr::Operator;

const SHOWN_ITEMS: usize = 8;

/// Writes items with commas between them.
fn separated<T>(
    f: &mut Formatter<'_>,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut Formatter<'_>, T) -> fmt::Result,
) -> fmt::Result {
    items.into_iter().enumerate().try_for_each(|(index, item)| {
        f.write_str(if index == 0 { "" } else { ", " })?;
        write(f, item)
    })
}

fn entries<'a>(f: &mut Formatter<'_>, entries: impl IntoIterator<Item = (&'a str, &'a Value)>) -> fmt::Result {
    f.write_str("{")?;
    separated(f, entries, |f, (name, value)| write!(f, "{name}: ").and_then(|()| value.fmt(f)))?;
    f.write_str("}")
}

impl Display for Value {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Value::Null => f.write_str("null"),
            Value::Bool(value) => write!(f, "{value}"),
            Value::Int(value) => write!(f, "{value}"),
            Value::Float(value) => write!(f, "{value}"),
            Value::Text(text) => match text.numbers() {
                Some(items) => Value::List(items).fmt(f),
                None if f.alternate() => write!(f, "'{text}'"),
                None => write!(f, "'{text:.200}'"),
            },
            Value::Kind(kind) => f.write_str(kind.name()),
            Value::Term(term) => term.fmt(f),
            Value::Buffer(buffer) => f.write_str(&buffer.name),
            Value::List(items) => {
                let shown = if f.alternate() { items.len() } else { items.len().min(SHOWN_ITEMS) };
                f.write_str("[")?;
                separated(f, &items[..shown], |f, item| item.fmt(f))?;
                if shown < items.len() { write!(f, ", and {} more]", items.len() - shown) } else { f.write_str("]") }
            }
            Value::Map(map) => entries(f, map.iter().map(|(key, value)| (&*key.name, value))),
            Value::Struct(own) if own.image.is_none() => {
                entries(f, own.fields.iter().map(|(field, value)| (field.name, value)))
            }
            Value::Struct(own) => {
                let fields: Vec<_> = own.record.fields.iter().map(|field| (field.name, own.get(field))).collect();
                entries(
                    f,
                    fields.iter().filter(|(_, value)| value.number() != Some(0)).map(|(name, value)| (*name, value)),
                )
            }
            Value::Output(output) => match &output.start {
                None => f.write_str("_"),
                Some(start) => f.write_str("out(").and_then(|()| start.fmt(f)).and_then(|()| f.write_str(")")),
            },
            Value::Written(written) => written.value.fmt(f),
            Value::Unreadable(_) => f.write_str("(absent)"),
        }
    }
}

/// An operand, in brackets if it binds less tightly than it has to.
struct Operand<'a>(&'a Value, u8);

impl Display for Operand<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let binding = match self.0.form() {
            Some(Form::Binary(operator, ..)) => operator.binding(),
            Some(Form::Not(_)) => Operator::NOT,
            Some(Form::Conditional { .. }) => 0,
            Some(
                Form::Variable { .. }
                | Form::Constant(_)
                | Form::Fact(_)
                | Form::Address(_)
                | Form::Untouched(_)
                | Form::Length(_)
                | Form::Contains(..)
                | Form::Field(..)
                | Form::Index(..),
            )
            | None => u8::MAX,
        };
        if binding < self.1 { write!(f, "({})", self.0) } else { write!(f, "{}", self.0) }
    }
}

impl Display for Term {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.form {
            Form::Variable { name, .. } => f.write_str(name),
            Form::Constant(constant) => f.write_str(constant.name),
            Form::Fact(fact) => fact.fmt(f),
            Form::Address(Value::Int(address)) => write!(f, "address({address:#x})"),
            Form::Address(inner) => write!(f, "address({inner})"),
            Form::Untouched(output) => write!(f, "untouched({output})"),
            Form::Length(text) => write!(f, "len({text})"),
            Form::Contains(text, part) => write!(f, "contains({text}, {part})"),
            Form::Not(inner) => write!(f, "not {}", Operand(inner, Operator::NOT)),
            Form::Binary(operator, left, right) => {
                let binding = operator.binding();
                let left = Operand(left, binding + u8::from(operator.is_comparison()));
                write!(f, "{left} {} {}", operator.spelling(), Operand(right, binding + 1))
            }
            Form::Conditional { condition, then, otherwise } => {
                write!(f, "{} if {} else {otherwise}", Operand(then, 1), Operand(condition, 1))
            }
            Form::Field(inner, field) => write!(f, "{}.{}", Operand(inner, u8::MAX), field.name),
            Form::Index(inner, index) => write!(f, "{}[{index}]", Operand(inner, u8::MAX)),
        }
    }
}

impl Display for Fact {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Fact::Amd => f.write_str("amd"),
            Fact::Nvidia => f.write_str("nvidia"),
            Fact::Sim => f.write_str("sim"),
            Fact::Since(version) => write!(f, "since({}, {})", version.major, version.minor),
            Fact::Arch => f.write_str("arch"),
            Fact::ArchLike(pattern) => write!(f, "(arch == '{pattern}')"),
            Fact::DeviceCount => f.write_str("device_count"),
            Fact::Attribute(which) => write!(f, "attribute({which})"),
            Fact::Has(function) => write!(f, "has({})", function.name),
            Fact::Peers => f.write_str("peers"),
            Fact::Kernels => f.write_str("kernels"),
        }
    }
}

impl Value {
    /// What it is, for a message about types.
    pub fn describe(&self) -> String {
        let sort = match (self, self.class()) {
            (Value::Null | Value::Bool(_), _) => return format!("`{self}`"),
            (Value::Buffer(buffer), _) if matches!(buffer.shape, Shape::Array { .. }) => "the array",
            (Value::Buffer(_), _) => "the buffer",
            (Value::Struct(own), _) => return format!("a `{}`", own.record.name),
            (Value::Term(term), _) if matches!(term.ty, Type::Handle(_) | Type::Record(_)) => {
                return format!("the `{}` `{self}`", term.ty);
            }
            (_, Class::Integer) => "the integer",
            (_, Class::Float) => "the float",
            (_, Class::Address) => "the pointer",
            (_, Class::Text) => "the text",
            (_, Class::Kind) => "the kind of memory",
            (_, Class::List) => return "a list".to_owned(),
            (_, Class::Struct) => return "a map".to_owned(),
            (_, Class::Output) => return "an output".to_owned(),
        };
        format!("{sort} `{self}`")
    }

    /// With its number too, where its name would hide that.
    pub fn reveal(&self) -> String {
        match (self, self.number()) {
            (Value::Term(_) | Value::Buffer(_), Some(number)) if self.class() == Class::Address => {
                format!("{number:#x} ({self})")
            }
            (Value::Term(_), Some(number)) => format!("{number} ({self})"),
            (Value::List(items), _) if items.len() <= SHOWN_ITEMS => {
                format!("[{}]", items.iter().map(Value::reveal).collect::<Vec<_>>().join(", "))
            }
            _ => self.to_string(),
        }
    }
}
