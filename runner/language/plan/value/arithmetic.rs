//! Operators. Integers do not wrap, division rounds down, and pointers move in bytes.

use std::cmp::Ordering;
use std::sync::Arc;

use super::{ADDRESS, Class, Form, NUMBER, Real, Struct, Value};
use crate::catalog::{Field, Type};
use crate::language::plan::{Flow, Halt, Reason};
use crate::language::spec::expr::Operator;

impl Value {
    /// `and` and `or` here take both operands; the evaluator is what makes them lazy.
    pub fn apply(&self, operator: Operator, right: &Value) -> Flow<Value> {
        use Class::{Address, Float, Integer};
        use Operator::{Add, And, BitAnd, Equal, Multiply, NotEqual, Or, Remainder, Subtract};
        if let (Value::Int(left), Value::Int(right), false) = (self, right, matches!(operator, And | Or)) {
            return match holds(operator, Some(left.cmp(right))) {
                Some(truth) => Ok(Value::Bool(truth)),
                None => integers(operator, *left, *right).map(Value::Int),
            };
        }
        let open = |ty| Value::term(Form::Binary(operator, self.clone(), right.clone()), ty, None);
        let numbers = self.number().zip(right.number());
        let ty = match (self.class(), operator, right.class()) {
            (_, And | Or, _) => {
                let decisive = operator == Or;
                return match (self.truth()?, right.truth()?) {
                    (Some(truth), _) | (_, Some(truth)) if truth == decisive => Ok(Value::Bool(decisive)),
                    (Some(_), Some(_)) => Ok(Value::Bool(!decisive)),
                    (Some(_), None) if right.scalar_type() == Some(Type::Bool) => Ok(right.clone()),
                    (None, Some(_)) if self.scalar_type() == Some(Type::Bool) => Ok(self.clone()),
                    _ => open(Type::Bool),
                };
            }
            (Integer | Address, _, Integer | Address) if operator.is_comparison() => {
                let truth = numbers.and_then(|(left, right)| holds(operator, Some(left.cmp(&right))));
                return truth.map_or_else(|| open(Type::Bool), |truth| Ok(Value::Bool(truth)));
            }
            (Float, _, Float | Integer) | (Integer, _, Float) => {
                let (left, right, ty) = match operator.is_comparison() {
                    true => (self.beside(right), right.beside(self), Type::Bool),
                    false => (self.clone(), right.clone(), Type::Float { bytes: 8 }),
                };
                return match left.float().zip(right.float()) {
                    Some((left, right)) => floats(operator, left, right),
                    None => Value::term(Form::Binary(operator, left, right), ty, None),
                };
            }
            (_, Equal | NotEqual, _) => {
                let equal = self.equals(right)?;
                return if operator == Equal { Ok(equal) } else { equal.negated() };
            }
            (Integer, Add, Address) => return right.apply(Add, self),
            (Class::List, Add, Class::List) => return self.joined(right),
            (Class::Text, Add, Class::Text) => return self.joined_text(right),
            (Integer, _, Integer) => NUMBER,
            (Address, Add | Subtract, Integer) if !matches!(self.scalar_type(), Some(Type::Handle(_))) => ADDRESS,
            (Address, Subtract, Address) | (Address, Remainder | BitAnd, Integer) => NUMBER,
            _ => {
                let (left, right) = (self.describe(), right.describe());
                return Err(Halt::mistyped(format!("`{}` does not apply to {left} and {right}", operator.spelling())));
            }
        };
        match (self.class(), operator, self, right) {
            (_, Add | Subtract, _, Value::Int(0)) | (Integer, Multiply, _, Value::Int(1)) => return Ok(self.clone()),
            (_, Add, Value::Int(0), _) | (_, Multiply, Value::Int(1), _) => return Ok(right.clone()),
            (_, Multiply, Value::Int(0), _) | (_, Multiply, _, Value::Int(0)) => return Ok(Value::Int(0)),
            _ => {}
        }
        let known = numbers.map(|(left, right)| integers(operator, left, right)).transpose()?;
        match known {
            Some(address) if ty == ADDRESS && u64::try_from(address).is_err() => {
                Err(Halt::out_of_range(format!("{address} is not an address")))
            }
            Some(number) if ty == NUMBER && !self.has_constants() && !right.has_constants() => Ok(Value::Int(number)),
            _ => Value::term(Form::Binary(operator, self.clone(), right.clone()), ty, known),
        }
    }

    /// Whether it is an integer made from HIP's constants, which messages show by name and not as a number.
    fn has_constants(&self) -> bool {
        matches!(self, Value::Term(_)) && self.class() == Class::Integer
    }

    pub fn float(&self) -> Option<f64> {
        if let Value::Float(value) = self { Some(**value) } else { self.number().map(|number| number as f64) }
    }

    pub fn negated(&self) -> Flow<Value> {
        match self.truth()? {
            Some(truth) => Ok(Value::Bool(!truth)),
            None => Value::term(Form::Not(self.clone()), Type::Bool, None),
        }
    }

    /// This value if it stands in the relation to the other, and else the other: with `<=`, the lesser of the two.
    pub fn extreme(&self, relation: Operator, other: &Value) -> Flow<Value> {
        self.apply(relation, other)?.choose(self.clone(), other.clone())
    }

    /// Combines values as a balanced tree, so that a dry run's term for many of them stays within the limit on depth.
    /// `None` if there are no values.
    pub fn reduce(values: &[Value], pair: &impl Fn(&Value, &Value) -> Flow<Value>) -> Flow<Option<Value>> {
        if values.len() < 2 {
            return Ok(values.first().cloned());
        }
        let (front, back) = values.split_at(values.len().div_ceil(2));
        Value::reduce(front, pair)?.zip(Value::reduce(back, pair)?).map(|(front, back)| pair(&front, &back)).transpose()
    }

    /// Whether each of these conditions holds.
    pub fn all(conditions: &[Value]) -> Flow<Value> {
        Ok(Value::reduce(conditions, &|one, other| one.apply(Operator::And, other))?.unwrap_or(Value::Bool(true)))
    }

    /// Splits a struct or an array that only a runtime can tell into a term for each field or item. An array of `char`
    /// stays text, unless it is to be compared with a list.
    fn in_parts(&self, other: &Value) -> Flow<Option<Value>> {
        let as_list = self.class() == Class::List || other.class() == Class::List;
        if let (Value::Text(text), true) = (self, as_list) {
            return Ok(text.items().map(Value::List));
        }
        let Value::Term(term) = self else { return Ok(None) };
        Ok(match (term.ty, as_list) {
            (Type::Record(record), _) => {
                let part =
                    |field: &'static Field| Ok((field, Value::term(Form::Field(self.clone(), field), field.ty, None)?));
                let fields = record.fields.iter().map(part).collect::<Flow<_>>()?;
                Some(Value::Struct(Arc::new(Struct { record, image: None, fields })))
            }
            (Type::Array { of, len }, true) => {
                let item = |at| Value::term(Form::Index(self.clone(), Value::Int(at as i128)), *of, None);
                Some(Value::List((0..len).map(item).collect::<Flow<_>>()?))
            }
            _ => None,
        })
    }

    /// One value if this condition holds, and the other if not.
    pub fn choose(&self, then: Value, otherwise: Value) -> Flow<Value> {
        if let Some(truth) = self.truth()? {
            return Ok(if truth { then } else { otherwise });
        }
        let types = then.scalar_type().zip(otherwise.scalar_type()).filter(|_| then.class() == otherwise.class());
        let is_buffer = |value: &Value| matches!(value, Value::Buffer(_));
        let ty = match types.filter(|_| !is_buffer(&then) && !is_buffer(&otherwise)) {
            Some((one, other)) if one == other => one,
            Some(_) if then.class() == Class::Integer => NUMBER,
            Some(_) if then.class() == Class::Float => Type::Float { bytes: 8 },
            Some(_) if then.class() == Class::Address => ADDRESS,
            _ => return Err(Reason::Undecided("the runtime decides between two buffers, lists or structs").into()),
        };
        Value::term(Form::Conditional { condition: self.clone(), then, otherwise }, ty, None)
    }

    fn joined(&self, other: &Value) -> Flow<Value> {
        match (self, other) {
            (Value::List(left), Value::List(right)) => Value::List([&left[..], &right[..]].concat().into()).bounded(),
            _ => Err(Reason::Undecided("lists that the runtime gives are joined").into()),
        }
    }

    /// Equality of anything but numbers. Things of different sorts are an error, since the answer could never vary.
    fn equals(&self, other: &Value) -> Flow<Value> {
        fn all_equal(pairs: impl IntoIterator<Item = (Value, Value)>) -> Flow<Value> {
            let each = pairs.into_iter().map(|(left, right)| left.read()?.apply(Operator::Equal, &right.read()?));
            Value::all(&each.collect::<Flow<Vec<_>>>()?)
        }
        if let parts @ ([Some(_), _] | [_, Some(_)]) = [self.in_parts(other)?, other.in_parts(self)?] {
            return parts[0].as_ref().unwrap_or(self).equals(parts[1].as_ref().unwrap_or(other));
        }
        match (self, other) {
            (Value::Text(left), Value::Text(right)) => Ok(Value::Bool(left.raw() == right.raw())),
            (Value::Kind(left), Value::Kind(right)) => Ok(Value::Bool(left == right)),
            (Value::List(left), Value::List(right)) => {
                let pairs = left.iter().cloned().zip(right.iter().cloned());
                all_equal(pairs)?.apply(Operator::And, &Value::Bool(left.len() == right.len()))
            }
            (Value::Struct(left), Value::Map(_)) => self.equals(&other.clone().convert(Type::Record(left.record))?),
            (Value::Map(_), Value::Struct(_)) => other.equals(self),
            (Value::Struct(left), Value::Struct(right)) if left.record.name == right.record.name => {
                // Of a union that a runtime gave, only the member that the spec names is compared.
                let fields = &left.record.fields;
                let is_whole = [left, right].iter().any(|side| fields.iter().all(|field| side.states(field)));
                let compared = fields
                    .iter()
                    .filter(|field| !field.is_padding())
                    .filter(|field| !is_whole || (left.states(field) && right.states(field)));
                all_equal(compared.map(|field| (left.get(field), right.get(field))))
            }
            (Value::Map(left), Value::Map(right)) => {
                let twin = |name| right.iter().find(|(other, _)| other.name == name).map(|(_, value)| value.clone());
                let pairs = left.iter().map(|(key, value)| Some((value.clone(), twin(key.name.clone())?)));
                match pairs.collect::<Option<Vec<_>>>().filter(|_| left.len() == right.len()) {
                    Some(pairs) => all_equal(pairs),
                    None => Ok(Value::Bool(false)),
                }
            }
            _ if self.is_open() || other.is_open() => {
                let null = matches!(self, Value::Null) || matches!(other, Value::Null);
                match (self.class(), other.class()) {
                    (left, right) if left != right && !null => Err(incomparable(self, other)),
                    (Class::Text, _) | (_, Class::Text) => {
                        Value::term(Form::Binary(Operator::Equal, self.clone(), other.clone()), Type::Bool, None)
                    }
                    _ if null => Ok(Value::Bool(false)),
                    _ => Err(incomparable(self, other)),
                }
            }
            (Value::Null, _) | (_, Value::Null) => Ok(Value::Bool(false)),
            _ => Err(incomparable(self, other)),
        }
    }
}

fn incomparable(left: &Value, right: &Value) -> Box<Halt> {
    Halt::mistyped(format!("{} cannot be compared with {}", left.describe(), right.describe()))
}

/// Whether a comparison holds of two numbers in this order, which is `None` if one is not a number. Gives `None` if the
/// operator is no comparison.
fn holds(operator: Operator, order: Option<Ordering>) -> Option<bool> {
    use Operator::*;
    Some(match operator {
        Equal => order.is_some_and(Ordering::is_eq),
        NotEqual => !order.is_some_and(Ordering::is_eq),
        Less => order.is_some_and(Ordering::is_lt),
        LessOrEqual => order.is_some_and(Ordering::is_le),
        Greater => order.is_some_and(Ordering::is_gt),
        GreaterOrEqual => order.is_some_and(Ordering::is_ge),
        Or | And | BitOr | BitXor | BitAnd | ShiftLeft | ShiftRight | Add | Subtract | Multiply | Divide
        | Remainder => return None,
    })
}

fn integers(operator: Operator, left: i128, right: i128) -> Flow<i128> {
    use Operator::*;
    let shift = u32::try_from(right).ok();
    let rounds_up = || left % right != 0 && (left < 0) != (right < 0);
    let result = match operator {
        Divide | Remainder if right == 0 => return Err(Halt::out_of_range("division by zero")),
        ShiftLeft | ShiftRight if right < 0 => {
            return Err(Halt::out_of_range(format!("a shift by {right} is negative")));
        }
        Add => left.checked_add(right),
        Subtract => left.checked_sub(right),
        Multiply => left.checked_mul(right),
        Divide => left.checked_div(right).map(|quotient| quotient - i128::from(rounds_up())),
        Remainder => left.checked_rem(right).map(|rest| if rounds_up() { rest + right } else { rest }),
        ShiftLeft => shift.and_then(|shift| left.checked_mul(2i128.checked_pow(shift)?)),
        ShiftRight => Some(left >> shift.unwrap_or(u32::MAX).min(i128::BITS - 1)),
        BitAnd => Some(left & right),
        BitXor => Some(left ^ right),
        BitOr => Some(left | right),
        Or | And | Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual => {
            return Err(Halt::mistyped(format!("`{}` does not give an integer", operator.spelling())));
        }
    };
    result.ok_or_else(|| Halt::out_of_range(format!("{left} {} {right} is too large", operator.spelling())))
}

fn floats(operator: Operator, left: f64, right: f64) -> Flow<Value> {
    use Operator::*;
    if let Some(truth) = holds(operator, left.partial_cmp(&right)) {
        return Ok(Value::Bool(truth));
    }
    Ok(Value::Float(Real::untyped(match operator {
        Divide | Remainder if right == 0.0 => return Err(Halt::out_of_range("division by zero")),
        Add => left + right,
        Subtract => left - right,
        Multiply => left * right,
        Divide => left / right,
        Remainder => left - right * (left / right).floor(),
        Or | And | Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual | BitOr | BitXor | BitAnd
        | ShiftLeft | ShiftRight => {
            return Err(Halt::mistyped(format!("`{}` does not apply to floats", operator.spelling())));
        }
    })))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn division_rounds_down_and_leaves_a_remainder_with_the_divisor_s_sign(a: i64, b in any::<i16>().prop_filter("zero", |b| *b != 0)) {
            let (a, b) = (i128::from(a), i128::from(b));
            let quotient = integers(Operator::Divide, a, b).unwrap();
            let rest = integers(Operator::Remainder, a, b).unwrap();
            prop_assert_eq!(quotient * b + rest, a);
            prop_assert!(rest.abs() < b.abs() && (rest == 0 || (rest < 0) == (b < 0)));
        }

        #[test]
        fn shifts_never_wrap(a: i128, by in 0..300i128) {
            if let Ok(shifted) = integers(Operator::ShiftLeft, a, by) {
                prop_assert_eq!(integers(Operator::ShiftRight, shifted, by).unwrap(), a);
            }
        }
    }
}
