//! Evaluates expressions.

use std::sync::Arc;

use super::{Evaluator, Label};
use crate::catalog::Type;
use crate::language::plan::{
    Buffer, Class, Fact, Flow, Form, Halt, NUMBER, Output, Provision, Real, Reason, Scope, Shape, Value, decode,
};
use crate::language::spec::Span;
use crate::language::spec::expr::{Expr, ExprKind, Ident, Operator, Word};

impl Evaluator<'_> {
    pub(super) fn eval(&mut self, expr: &Expr) -> Flow<Value> {
        self.eval_then(expr, Ok)
    }

    /// Evaluates, and then checks or converts, with any mistake placed at the expression.
    pub(super) fn eval_then<T>(&mut self, expr: &Expr, then: impl FnOnce(Value) -> Flow<T>) -> Flow<T> {
        self.unread(expr)?.read().and_then(then).map_err(|halt| halt.at(expr.span))
    }

    /// Evaluates without reading an output, which would skip the case if the vendor lacks it. The output can then still
    /// be given a name, or be asked whether it is `untouched`.
    pub(super) fn unread(&mut self, expr: &Expr) -> Flow<Value> {
        self.dispatch(expr).map_err(|halt| halt.at(expr.span))
    }

    pub(super) fn condition(&mut self, expr: &Expr) -> Flow<(Value, Option<bool>)> {
        self.eval_then(expr, |value| value.truth().map(|truth| (value, truth)))
    }

    fn dispatch(&mut self, expr: &Expr) -> Flow<Value> {
        match &expr.kind {
            ExprKind::Null => Ok(Value::Null),
            ExprKind::Bool(value) => Ok(Value::Bool(*value)),
            ExprKind::Int(value) => Ok(Value::Int(*value)),
            ExprKind::Float(value) => Ok(Value::Float(Real::untyped(*value))),
            ExprKind::Text(text) => Ok(Value::Text(text.clone().into())),
            ExprKind::Output => Ok(Value::Output(Arc::new(Output { start: None, element: None }))),
            ExprKind::Out(start, element) => {
                let start = Some(self.eval(start)?).filter(|start| !matches!(start, Value::Output(_)));
                Ok(Value::Output(Arc::new(Output { start, element: *element })))
            }
            ExprKind::SizeOf(ty) => Ok(Value::Int(ty.size() as i128)),
            ExprKind::Name(name) => self.lookup(name),
            ExprKind::List(items) => self.list(items, None),
            ExprKind::Map(entries) => self.map(entries),
            ExprKind::Not(operand) => self.eval(operand)?.negated(),
            ExprKind::Negate(operand) => Value::Int(0).apply(Operator::Subtract, &self.eval(operand)?),
            ExprKind::Binary(operator @ (Operator::And | Operator::Or), left, right) => {
                self.lazy(*operator, left, right)
            }
            ExprKind::Binary(operator, left, right) => self.binary(*operator, left, right),
            ExprKind::Conditional { condition, then, otherwise } => {
                self.conditional([condition, then, otherwise], Self::unread, |condition, then, otherwise| {
                    condition.choose(then.read()?, otherwise.read()?)
                })
            }
            ExprKind::Field(owner, name) => {
                let owner = self.unread_if_foreign(owner)?;
                self.field(&owner, name).map_err(|halt| halt.at(name.span))
            }
            ExprKind::Index(owner, index) => {
                let of_devices = matches!(&owner.kind, ExprKind::Name(name) if Word::named(name) == Some(Word::Dev));
                let help = of_devices.then(|| "`dev` holds the case's devices; `devices:` asks for more".to_owned());
                let (owner, index) = (self.eval(owner)?, self.eval(index)?);
                self.index(owner, index, expr.span).map_err(|halt| halt.amend(|error| error.help(help)))
            }
            ExprKind::Each { counter, count, body } => {
                Value::List(self.each(counter, count, |evaluator| evaluator.eval(body))?.into()).bounded()
            }
            ExprKind::Hip(function, args) => Ok(self.hip_call(function, args, None, None, expr.span)?.0),
            ExprKind::Builtin(builtin, args) => self.builtin(*builtin, args, expr.span),
            ExprKind::Has(function) => self.machine.fact(Fact::Has(function)),
            ExprKind::Invalid | ExprKind::Effect(..) => Err(self.reported(Halt::mistyped("this has no value"))),
        }
    }

    /// If `element` is given, each item is converted to that C type.
    pub(super) fn list(&mut self, items: &[Expr], element: Option<Type>) -> Flow<Value> {
        let mut values = Vec::with_capacity(items.len());
        for (index, item) in items.iter().enumerate() {
            values.push(self.labelled(Label::Index(index), |evaluator| match element {
                Some(element) => evaluator.eval_as(item, element),
                None => evaluator.eval(item),
            })?);
        }
        Value::List(values.into()).bounded()
    }

    fn map(&mut self, entries: &[(Ident, Expr)]) -> Flow<Value> {
        let mut values = Vec::with_capacity(entries.len());
        for (key, value) in entries {
            values
                .push((key.clone(), self.labelled(Label::Name(key.name.clone()), |evaluator| evaluator.eval(value))?));
        }
        Value::Map(values.into()).bounded()
    }

    fn lazy(&mut self, operator: Operator, left: &Expr, right: &Expr) -> Flow<Value> {
        let (first, truth) = self.condition(left)?;
        let second = match truth {
            Some(truth) if truth == (operator == Operator::Or) => return Ok(Value::Bool(truth)),
            Some(_) => self.condition(right)?,
            None => {
                let undecided = if operator == Operator::And { first.clone() } else { first.negated()? };
                self.perhaps(Scope::If(undecided), right.span, |evaluator| evaluator.condition(right))?
            }
        };
        first.apply(operator, &second.0)
    }

    fn binary(&mut self, operator: Operator, left: &Expr, right: &Expr) -> Flow<Value> {
        let values = match ([self.eval(left)?, self.eval(right)?], left.as_kind(), right.as_kind()) {
            (both @ [Value::Kind(_), Value::Kind(_)], ..) => both,
            // Beside a kind the word `device` means one too, even after a call that has an argument of that name.
            ([one @ Value::Kind(_), _], _, Some(kind)) => [one, Value::Kind(kind)],
            ([_, other @ Value::Kind(_)], Some(kind), _) => [Value::Kind(kind), other],
            (values, ..) => values,
        };
        let values = match values {
            [one, other] if other.class() == Class::Text => [self.text_behind(one, left.span)?, other],
            [one, other] if one.class() == Class::Text => [one, self.text_behind(other, right.span)?],
            values => values,
        };
        let pattern = self.pattern_of_arch(left, &values[1]).or_else(|| self.pattern_of_arch(right, &values[0]));
        if let Some(sides) = self.sides.as_mut().filter(|_| operator.is_comparison()) {
            sides.extend([left.span, right.span].into_iter().zip(values.clone()));
        }
        if let ([Value::List(left), Value::List(right)], Operator::Add) = (&values, operator) {
            self.budget.steps(left.len() + right.len())?;
        }
        if operator == Operator::Add {
            self.spend_on(&[&values[0], &values[1]])?;
        }
        match pattern {
            Some(pattern) if operator == Operator::Equal => self.machine.fact(Fact::ArchLike(pattern)),
            Some(pattern) if operator == Operator::NotEqual => self.machine.fact(Fact::ArchLike(pattern))?.negated(),
            _ => values[0].apply(operator, &values[1]),
        }
    }

    /// The text that a `char *` in a runtime's struct points to. Any other value stays as it is.
    pub(super) fn text_behind(&mut self, value: Value, span: Span) -> Flow<Value> {
        match (value.scalar_type(), value.number()) {
            (Some(Type::Pointer { to: Type::Char, .. }), Some(_)) => {
                self.machine.provide(Provision::Load { pointer: value, index: Value::Int(0) }, span)
            }
            _ => Ok(value),
        }
    }

    /// The text that the fact `arch` is compared with, if it has a wildcard. No architecture's name has one.
    fn pattern_of_arch(&self, one: &Expr, other: &Value) -> Option<Arc<str>> {
        let (ExprKind::Name(name), Value::Text(text)) = (&one.kind, other) else { return None };
        let is_pattern =
            text.contains(['*', '?']) && text.chars().all(|c| c.is_ascii_alphanumeric() || "_*?".contains(c));
        (is_pattern && Word::named(name) == Some(Word::Arch) && !self.is_the_specs(name)).then(|| Arc::from(&**text))
    }

    /// Evaluates `a if condition else b`, where `role` evaluates a branch as a value, an action or an effect. If only a
    /// runtime can decide the condition, it takes both branches and `merge`s what they give.
    pub(super) fn conditional<T>(
        &mut self,
        [condition, then, otherwise]: [&Expr; 3],
        mut role: impl FnMut(&mut Self, &Expr) -> Flow<T>,
        merge: impl FnOnce(&Value, T, T) -> Flow<T>,
    ) -> Flow<T> {
        let written = condition.span;
        let (condition, truth) = self.condition(condition)?;
        if let Some(truth) = truth.or_else(|| self.machine.takes_branch(&condition, written)) {
            return role(self, if truth { then } else { otherwise });
        }
        let one = self.perhaps(Scope::If(condition.clone()), then.span, |evaluator| role(evaluator, then))?;
        let other =
            self.perhaps(Scope::If(condition.negated()?), otherwise.span, |evaluator| role(evaluator, otherwise))?;
        // Placed at the condition, so that the caller can ask for a dry run of each branch.
        merge(&condition, one, other)
            .map_err(|halt| if matches!(halt.reason, Reason::Undecided(_)) { halt.at(written) } else { halt })
    }

    pub(super) fn each<T>(
        &mut self,
        counter: &Ident,
        count: &Expr,
        mut body: impl FnMut(&mut Self) -> Flow<T>,
    ) -> Flow<Vec<T>> {
        let rounds =
            self.eval(count).and_then(|count| self.budget.rounds(&count)).map_err(|halt| halt.at(count.span))?;
        let mut results = Vec::with_capacity(rounds);
        for round in 0..rounds {
            self.names.counters.push((counter.name.clone(), Value::Int(round as i128)));
            let result = self.labelled(Label::Index(round), &mut body);
            self.names.counters.pop();
            results.push(result?);
        }
        Ok(results)
    }

    pub(super) fn field(&mut self, owner: &Value, name: &Ident) -> Flow<Value> {
        match owner {
            Value::Map(entries) => match entries.iter().find(|(key, _)| key.name == name.name) {
                Some((_, value)) => Ok(value.clone()),
                None => Err(no_field(owner, name, entries.iter().map(|(key, _)| &*key.name))
                    .amend(|error| error.note("a map's unnamed fields become zero only when it takes a C type"))),
            },
            Value::Struct(own) => {
                let field = name.field_of(own.record)?;
                if own.image.is_some() {
                    self.machine.reach_field(own.record, field)?;
                }
                Ok(own.get(field))
            }
            Value::Buffer(buffer) => buffer_field(buffer, name),
            Value::Output(output) if output.start.is_some() => self.field(output.start.as_ref().unwrap_or(owner), name),
            Value::Term(term) => {
                if let Type::Record(record) = term.ty {
                    let field = name.field_of(record)?;
                    self.machine.reach_field(record, field)?;
                    Value::term(Form::Field(owner.clone(), field), field.ty, None)
                } else if let Type::Pointer { to: Type::Record(_), .. } = term.ty {
                    let pointee = self.index(owner.clone(), Value::Int(0), name.span)?;
                    self.field(&pointee, name)
                } else {
                    Err(no_field(owner, name, []))
                }
            }
            Value::Null => Err(Halt::out_of_range(format!("`null` has no field `{}`", name.name))),
            Value::Bool(_)
            | Value::Int(_)
            | Value::Float(_)
            | Value::Text(_)
            | Value::Kind(_)
            | Value::List(_)
            | Value::Output(_)
            | Value::Written(_)
            | Value::Unreadable(_) => Err(no_field(owner, name, [])),
        }
    }

    fn index(&mut self, owner: Value, index: Value, span: Span) -> Flow<Value> {
        if index.class() != Class::Integer {
            return Err(index.is_not("an integer as an index"));
        }
        let owner = self.text_behind(owner, span)?;
        let open = |element| Value::term(Form::Index(owner.clone(), index.clone()), element, None);
        match (&owner, owner.scalar_type()) {
            (Value::List(items), _) if index.is_open() => {
                let scalar = |item: &Value| item.scalar_type().filter(|_| !matches!(item, Value::Buffer(_)));
                let element =
                    items.first().and_then(scalar).filter(|ty| items.iter().all(|item| scalar(item) == Some(*ty)));
                open(element.ok_or(Reason::Undecided("an index depends on the runtime"))?)
            }
            (Value::List(items), _) => Ok(items[position(&index, items.len())?].clone()),
            (Value::Text(text), _) => {
                if let Some(array) = text.array() {
                    return Ok(decode(&array[position(&index, array.len())?..], Type::Char, ""));
                }
                let byte = text.as_bytes().get(position(&index, text.len() + 1)?);
                Ok(Value::Int(byte.copied().unwrap_or(0).into()))
            }
            // What is passed by address is also an array of one.
            (Value::Struct(_), _) if index.number() == Some(0) => Ok(owner),
            (Value::Term(_), Some(Type::Array { of, len })) => {
                index.number().map(|_| position(&index, len)).transpose()?;
                open(*of)
            }
            (Value::Term(_), _) if owner.class() == Class::Text => open(NUMBER),
            (Value::Term(_), Some(Type::Pointer { to, .. })) if *to != Type::Void => {
                self.machine.provide(Provision::Load { pointer: owner, index: index.size()? }, span)
            }
            (Value::Null, _) => Err(Halt::out_of_range("`null` has no items")),
            (Value::Buffer(_), _) => {
                Err(owner.is_not("a list").advise("for a pointer into a buffer, add bytes: `b + 4`"))
            }
            _ => Err(owner.is_not("a list")),
        }
    }
}

pub(super) fn position(index: &Value, length: usize) -> Flow<usize> {
    let index = index.settled()?;
    let position = usize::try_from(index).ok().filter(|&position| position < length);
    position.ok_or_else(|| Halt::out_of_range(format!("index {index} is out of range for a list of {length}")))
}

fn no_field<'a>(owner: &Value, name: &Ident, fields: impl IntoIterator<Item = &'a str>) -> Box<Halt> {
    let fields: Vec<_> = fields.into_iter().collect();
    let all = (!fields.is_empty()).then(|| format!("it has {}", fields.join(", ")));
    Halt::mistyped(format!("{} has no field `{}`", owner.describe(), name.name))
        .amend(|error| error.help(all).suggest(&name.name, fields))
}

fn buffer_field(buffer: &Arc<Buffer>, name: &Ident) -> Flow<Value> {
    let (names, values): (&[&str], Vec<&Value>) = match &buffer.shape {
        Shape::Linear { .. } => (&["size"], Vec::new()),
        Shape::Pitched { pitch, width, height, depth } => {
            (&["pitch", "width", "height", "depth", "size"], vec![pitch, width, height, depth])
        }
        Shape::Array { width, height, depth, .. } => {
            (&["width", "height", "depth", "size"], vec![width, height, depth])
        }
    };
    match names.iter().position(|other| **other == *name.name) {
        Some(at) => values.get(at).map_or_else(|| buffer.shape.size(), |&value| Ok(value.clone())),
        None => Err(no_field(&Value::Buffer(buffer.clone()), name, names.iter().copied())),
    }
}
