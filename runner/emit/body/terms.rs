//! Expressions. As in a run, integers do not wrap, division rounds down, and pointers move in bytes.

use super::Body;
use crate::catalog::cuda::{CudaLibrary, Numbering};
use crate::catalog::{self, Integer, Type};
use crate::emit::cpp::string;
use crate::emit::{Emitted, Obstacle};
use crate::language::plan::{Class, Fact, Form, NUMBER, Precision, Real, TEXT, Term, Value};
use crate::language::spec::expr::Operator;

pub(super) const INT: Type = Type::Int(Integer { name: "int", bytes: 4, signed: true });
pub(super) const SIZE: Type = Type::Int(Integer { name: "size_t", bytes: 8, signed: false });
/// What `num` gives: it holds any other integer, and any address.
pub(super) const WIDE: Type = Type::Int(Integer { name: "__int128", bytes: 16, signed: true });
pub(super) const BYTES: Type = Type::Pointer { to: &Type::Char, is_const: false };

pub(super) struct Expression {
    pub text: String,
    /// Its type in C++, if that is certain.
    pub ty: Option<Type>,
    /// Whether it needs parentheses as an operand.
    is_compound: bool,
}

impl Expression {
    pub fn atom(text: impl Into<String>, ty: Option<Type>) -> Self {
        Expression { text: text.into(), ty, is_compound: false }
    }

    pub fn compound(text: String, ty: Option<Type>) -> Self {
        Expression { text, ty, is_compound: true }
    }

    pub fn integer(number: i128) -> Self {
        match (i64::try_from(number), u64::try_from(number)) {
            (Ok(number), _) if number > i64::MIN => Self::atom(number.to_string(), None),
            (_, Ok(number)) => Self::atom(format!("{number:#x}ull"), None),
            (Ok(_), _) => Self::compound(format!("{} - 1", i64::MIN + 1), None),
            _ => {
                Self::compound(format!("num({}) * (num(1) << 64) + {:#x}ull", number >> 64, number as u64), Some(WIDE))
            }
        }
    }

    fn real(real: Real) -> Self {
        let suffix = if real.precision == Precision::Single { "f" } else { "" };
        let text = match real.precision {
            _ if real.is_nan() => format!("__builtin_nan{suffix}(\"\")"),
            _ if real.is_infinite() => format!("{}__builtin_inf{suffix}()", if *real < 0.0 { "-" } else { "" }),
            Precision::Single => format!("{real}f"),
            Precision::Untyped | Precision::Double => real.to_string(),
        };
        Self::atom(text, None)
    }

    pub fn operand(self) -> String {
        if self.is_compound { format!("({})", self.text) } else { self.text }
    }

    pub fn cast(self, name: &str, ty: Type) -> Self {
        Self::atom(format!("({name}){}", self.operand()), Some(ty))
    }

    fn widened(self) -> Self {
        if self.ty == Some(WIDE) { self } else { Self::atom(format!("num({})", self.text), Some(WIDE)) }
    }
}

/// So many bits are enough for the magnitude of an integer, whatever the runtime answers.
fn most_bits(value: &Value) -> u32 {
    if let Some(number) = value.number() {
        return i128::BITS - number.unsigned_abs().leading_zeros();
    }
    match term(value).map(|term| &term.form) {
        Some(Form::Binary(operator, left, right)) => most_bits_of(*operator, left, right).min(i128::BITS),
        Some(Form::Conditional { then, otherwise, .. }) => most_bits(then).max(most_bits(otherwise)),
        Some(
            Form::Variable { .. }
            | Form::Constant(_)
            | Form::Fact(_)
            | Form::Address(_)
            | Form::Untouched(_)
            | Form::Length(_)
            | Form::Contains(..)
            | Form::Not(_)
            | Form::Field(..)
            | Form::Index(..),
        )
        | None => u64::BITS,
    }
}

fn most_bits_of(operator: Operator, left: &Value, right: &Value) -> u32 {
    use Operator::*;
    match operator {
        Or | And | Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual => 1,
        Add | Subtract | BitOr | BitXor | BitAnd => most_bits(left).max(most_bits(right)) + 1,
        Multiply => most_bits(left) + most_bits(right),
        Divide | ShiftRight => most_bits(left),
        Remainder => most_bits(right),
        ShiftLeft => most_bits(left) + right.number().map_or(i128::BITS, |by| by.clamp(0, i128::BITS.into()) as u32),
    }
}

/// The helper for an operation on integers, where C++'s own operator could round otherwise, overflow or be undefined.
fn integer_helper(operator: Operator, left: &Value, right: &Value) -> Option<&'static str> {
    use Operator::*;
    let may_overflow = || most_bits_of(operator, left, right) >= i128::BITS;
    match operator {
        Divide => Some("floor_div"),
        Remainder => Some("floor_mod"),
        ShiftLeft => Some("shift_left"),
        ShiftRight => Some("shift_right"),
        Add => may_overflow().then_some("checked_add"),
        Subtract => may_overflow().then_some("checked_sub"),
        Multiply => may_overflow().then_some("checked_mul"),
        BitOr | BitXor | BitAnd | Or | And | Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual => None,
    }
}

fn term(value: &Value) -> Option<&Term> {
    if let Value::Term(term) = value { Some(term) } else { None }
}

impl<'a> Body<'a> {
    /// A value's expression as a number that can be compared, cast or computed with.
    fn as_number(&self, own: Expression, value: &Value) -> Expression {
        if self.plain.is_some() { own.unless_pointer(value) } else { own.widened() }
    }

    pub(super) fn expression(&mut self, value: &Value) -> Emitted<Expression> {
        Ok(match value {
            Value::Null => Expression::atom("nullptr", None),
            Value::Bool(truth) => Expression::atom(truth.to_string(), Some(Type::Bool)),
            Value::Int(number) => Expression::integer(*number),
            Value::Float(real) => Expression::real(*real),
            Value::Text(text) => Expression::atom(string(text), Some(TEXT)),
            Value::Buffer(buffer) => self.expression(&buffer.address)?,
            Value::Term(term) if self.is_unreachable(value) => {
                let zero = if value.class() == Class::Text { "\"\"" } else { "0" };
                Expression::atom(zero, Some(term.ty).filter(|_| value.class() == Class::Text))
            }
            Value::Term(term) => self.term(value, term)?,
            Value::Kind(_)
            | Value::List(_)
            | Value::Map(_)
            | Value::Struct(_)
            | Value::Output(_)
            | Value::Written(_)
            | Value::Unreadable(_) => return Err(Obstacle::NoExpression(value.describe())),
        })
    }

    /// Whether a skip comes before anything can read it, so that the headers need not have it.
    fn is_unreachable(&self, value: &Value) -> bool {
        match term(value).map(|term| &term.form) {
            Some(Form::Variable { id, .. }) => matches!(self.variables.get(id), Some(None)),
            Some(Form::Field(owner, field)) => match owner.scalar_type() {
                Some(Type::Record(record)) if self.headers.field_name(record, field).is_none() => true,
                _ => self.is_unreachable(owner),
            },
            Some(Form::Index(owner, _) | Form::Untouched(owner)) => self.is_unreachable(owner),
            Some(
                Form::Constant(_)
                | Form::Fact(_)
                | Form::Address(_)
                | Form::Length(_)
                | Form::Contains(..)
                | Form::Not(_)
                | Form::Binary(..)
                | Form::Conditional { .. },
            )
            | None => false,
        }
    }

    fn term(&mut self, value: &Value, term: &Term) -> Emitted<Expression> {
        Ok(match &term.form {
            Form::Variable { id, name } => {
                let variable = self
                    .variables
                    .get(id)
                    .cloned()
                    .flatten()
                    .ok_or_else(|| Obstacle::inconsistent("a variable with a value", name))?;
                self.read.insert(*id);
                Expression::atom(variable.name, Some(variable.ty))
            }
            Form::Constant(constant) => match self.headers.constant_name(constant) {
                // CUDA spells some members of an enum as macros, and HIP's macros have the types of their literals.
                Some(name) => Expression::atom(name, Some(term.ty).filter(|_| self.has_own_type(name, term.ty))),
                None => Expression::integer(term.known.unwrap_or(constant.value)),
            },
            Form::Fact(fact) => self.fact(fact)?,
            Form::Address(Value::Int(number)) => Expression::atom(format!("(void *){number:#x}"), Some(term.ty)),
            Form::Address(inner) => self.wide_or_literal(inner)?.cast("void *)(uintptr_t", term.ty),
            Form::Untouched(output) if self.plain.is_some() => self.untouched_plainly(output)?,
            Form::Untouched(output) => {
                Expression::atom(format!("untouched({})", self.expression(output)?.text), Some(Type::Bool))
            }
            Form::Length(image) if image.class() == Class::Address => {
                Expression::atom(format!("image_size({})", self.expression(image)?.text), Some(SIZE))
            }
            Form::Length(text) => Expression::atom(format!("{}.size()", self.text(text)?), Some(SIZE)),
            Form::Contains(text, part) => self.contains(text, part)?,
            Form::Binary(Operator::Add, left, right) if left.class() == Class::Text => self.joined(left, right)?,
            Form::Not(operand) if self.plain.is_some() => {
                Expression::compound(self.contrary(operand)?, Some(Type::Bool))
            }
            Form::Not(operand) => {
                Expression::atom(format!("!{}", self.condition(operand)?.operand()), Some(Type::Bool))
            }
            Form::Binary(operator, left, right) => self.binary(*operator, left, right, term)?,
            Form::Conditional { .. } if term.ty != NUMBER => self.typed(value, term.ty)?,
            Form::Conditional { .. } if self.plain.is_some() => self.typed(value, self.width_of(value).ty())?,
            Form::Conditional { .. } => self.typed(value, WIDE)?,
            Form::Field(owner, field) => {
                let Some(Type::Record(record)) = owner.scalar_type() else {
                    return Err(Obstacle::inconsistent("a struct", owner));
                };
                let name = self.headers.field_name(record, field).unwrap_or(field.name);
                let text = format!("{}.{name}", self.expression(owner)?.operand());
                let is_certain =
                    self.headers.cuda().is_none() || matches!(term.ty, Type::Float { .. } | Type::Array { .. });
                Expression::atom(text, is_certain.then_some(term.ty))
            }
            Form::Index(owner, index) => self.item(owner, index, term.ty)?,
        })
    }

    fn has_own_type(&self, name: &str, ty: Type) -> bool {
        match (ty, self.headers.cuda()) {
            (Type::Enum(of), Some(cuda)) => {
                cuda.type_names(of.name).first().is_some_and(|own| CudaLibrary::of(own) == CudaLibrary::of(name))
            }
            // Before HIP 6.4, hipRTC had an enum of its own for these.
            (Type::Enum(of), None) if of.name == "hipJitOption" => !name.starts_with("HIPRTC_"),
            (Type::Enum(_) | Type::Handle(_), None) => true,
            _ => false,
        }
    }

    fn item(&mut self, owner: &Value, index: &Value, ty: Type) -> Emitted<Expression> {
        let (is_open, index) = (index.is_open(), self.fit(index, SIZE)?);
        let is_output_list =
            matches!(term(owner), Some(Term { form: Form::Variable { .. }, ty: own, .. }) if *own == ty);
        let is_array = matches!(owner.scalar_type(), Some(Type::Array { .. }));
        let item_of = |is_plain, list: String| match is_plain {
            true => format!("({list})[{index}]"),
            false => format!("item_of({list}, {index})"),
        };
        let is_plain = self.plain.is_some();
        let text = if let Value::List(items) = owner {
            let items = items.iter().map(|item| self.fit(item, ty)).collect::<Emitted<Vec<_>>>()?;
            item_of(is_plain, format!("std::vector<{}>{{{}}}", self.headers.type_name(ty)?, items.join(", ")))
        } else if owner.class() == Class::Text && !is_output_list && !is_array {
            let text = format!("(unsigned char){}", item_of(is_plain, self.text(owner)? + " + '\\0'"));
            return Ok(Expression::atom(text, None));
        } else if is_open && !is_plain {
            item_of(is_plain, self.expression(owner)?.text)
        } else {
            format!("{}[{index}]", self.expression(owner)?.operand())
        };
        let is_certain = is_output_list || self.headers.cuda().is_none();
        if ty == Type::Char && !is_array {
            return Ok(Expression::atom(format!("(unsigned char){text}"), None));
        }
        Ok(Expression::atom(text, is_certain.then_some(ty)))
    }

    fn fact(&mut self, fact: &Fact) -> Emitted<Expression> {
        if let Some(plain) = self.fact_plainly(fact)? {
            return Ok(plain);
        }
        let (text, ty) = match fact {
            Fact::Since(version) => (format!("since({}, {})", version.major, version.minor), Type::Bool),
            Fact::Arch => ("arch()".to_owned(), TEXT),
            Fact::ArchLike(pattern) => {
                (format!("(fnmatch(\"{}\", arch(), 0) == 0)", pattern.replace('?', "\\?")), Type::Bool)
            }
            Fact::DeviceCount => ("device_count()".to_owned(), INT),
            Fact::Peers => ("peers()".to_owned(), Type::Bool),
            Fact::Kernels => ("kernels()".to_owned(), Type::Bool),
            Fact::Attribute(which) => {
                let ty = catalog::type_named("hipDeviceAttribute_t").unwrap_or(INT);
                if self.headers.cuda().is_some() && self.attribute_library(which)?.is_none() {
                    // Either a skip comes first, or HIP's header refuses it.
                    return Ok(Expression::atom("attribute((cudaDeviceAttr)-1)", Some(INT)));
                }
                (format!("attribute({})", self.typed(which, ty)?.text), INT)
            }
            Fact::Has(function) => {
                // Under a name of its own, since the header's may be overloaded.
                let (symbol, since) = (function.symbol, function.since);
                let declaration = format!(r#"extern "C" [[gnu::weak]] void hipspec_{symbol}() asm("{symbol}");"#);
                self.needs.declarations.insert(declaration);
                if function.origin == crate::catalog::Origin::Declared {
                    return Ok(Expression::atom(format!("(hipspec_{symbol} != nullptr)"), Some(Type::Bool)));
                }
                (format!(r#"exports(hipspec_{symbol}, "{symbol}", {}, {})"#, since.major, since.minor), Type::Bool)
            }
            Fact::Amd | Fact::Nvidia | Fact::Sim => {
                return Err(Obstacle::inconsistent("a fact that a run answers", fact));
            }
        };
        Ok(Expression::atom(text, Some(ty)))
    }

    /// As a `std::string`.
    pub(super) fn text(&mut self, value: &Value) -> Emitted<String> {
        let own = self.expression(value)?.text;
        Ok(match (&self.plain, value.scalar_type()) {
            (None, _) => format!("text({own})"),
            (Some(_), Some(Type::Array { len, .. })) => format!("std::string({own}, strnlen({own}, {len}))"),
            (Some(_), _) => format!("std::string({own})"),
        })
    }

    pub(super) fn condition(&mut self, value: &Value) -> Emitted<Expression> {
        let own = self.expression(value)?;
        if own.ty == Some(Type::Bool) {
            return Ok(own);
        }
        let own = if self.plain.is_some() { own } else { own.widened() };
        Ok(Expression::compound(format!("{} != 0", own.operand()), Some(Type::Bool)))
    }

    /// How CUDA numbers a value that it gave, if not as HIP does.
    fn renumbering(&self, value: &Value) -> Option<&'a Numbering> {
        let term = term(value).filter(|_| value.is_open())?;
        if let (Form::Field(owner, field), Some(cuda)) = (&term.form, self.headers.cuda())
            && let Some(Type::Record(record)) = owner.scalar_type()
            && cuda.layout(record)?.field(field.name)?.verbatim
        {
            return None;
        }
        self.headers.numbering(term.ty)
    }

    /// For a place where a value counts as a number. One that CUDA numbers otherwise than HIP would be the wrong number.
    pub(super) fn unrenumbered(&mut self, value: &Value) -> Emitted<Expression> {
        match self.renumbering(value) {
            Some(_) => Err(Obstacle::Renumbered(value.to_string())),
            None => self.expression(value),
        }
    }

    pub(super) fn wide_or_literal(&mut self, value: &Value) -> Emitted<Expression> {
        let own = self.unrenumbered(value)?;
        Ok(if matches!(value, Value::Int(_) | Value::Float(_)) || value.class() == Class::Float {
            own
        } else {
            self.as_number(own, value)
        })
    }

    fn binary(&mut self, operator: Operator, left: &Value, right: &Value, term: &Term) -> Emitted<Expression> {
        let infix = |left: Expression, sign: &str, right: Expression, ty| {
            Expression::compound(format!("{} {sign} {}", left.operand(), right.operand()), ty)
        };
        let sign = operator.spelling();
        let is_float = matches!(term.ty, Type::Float { .. });
        if matches!(operator, Operator::And | Operator::Or) {
            let sign = if operator == Operator::And { "&&" } else { "||" };
            let mut first = self.condition(left)?;
            first.is_compound &=
                !matches!(self::term(left), Some(Term { form: Form::Binary(own, ..), .. }) if *own == operator);
            return Ok(infix(first, sign, self.condition(right)?, Some(Type::Bool)));
        }
        if operator.is_comparison() {
            let [left, right] = self.compared(operator, left, right)?;
            return Ok(infix(left, sign, right, Some(Type::Bool)));
        }
        if matches!(term.ty, Type::Pointer { .. }) {
            let step = if right.is_open() && self.plain.is_none() {
                self.wide_or_literal(right)?.cast("long long", NUMBER)
            } else {
                self.unrenumbered(right)?
            };
            if left.number().is_some() {
                // C++ allows no arithmetic on a null pointer.
                let start = self.expression(left)?;
                let sum = infix(self.as_number(start, left), sign, step, Some(WIDE));
                return Ok(sum.cast("char *)(uintptr_t", BYTES));
            }
            return Ok(infix(self.typed(left, BYTES)?, sign, step, Some(BYTES)));
        }
        if operator == Operator::BitOr && term.known.is_some() {
            return Ok(infix(self.expression(left)?, sign, self.expression(right)?, None));
        }
        if is_float {
            if operator == Operator::Remainder {
                return Err(Obstacle::NoExpression("a remainder of floats that the runtime gives".to_owned()));
            }
            let first = self.wide_or_literal(left)?.cast("double", term.ty);
            return Ok(infix(first, sign, self.wide_or_literal(right)?, Some(term.ty)));
        }
        if self.plain.is_some() {
            return self.compute_plainly(operator, left, right);
        }
        Ok(match integer_helper(operator, left, right) {
            Some(helper) => {
                let (left, right) = (self.wide_or_literal(left)?.text, self.wide_or_literal(right)?.text);
                Expression::atom(format!("{helper}({left}, {right})"), Some(WIDE))
            }
            None => infix(self.unrenumbered(left)?.widened(), sign, self.wide_or_literal(right)?, Some(WIDE)),
        })
    }

    /// The two sides, in a form that C++ compares as the runner does, and without a warning.
    fn compared(&mut self, operator: Operator, left: &Value, right: &Value) -> Emitted<[Expression; 2]> {
        let is_equality = matches!(operator, Operator::Equal | Operator::NotEqual);
        if left.class() == Class::Text && right.class() == Class::Text {
            return Ok([self.text(left)?, self.text(right)?].map(|text| Expression::atom(text, None)));
        }
        if left.class() == Class::Float || right.class() == Class::Float {
            let mut side = |value: &Value, other| {
                let own = self.unrenumbered(value)?;
                Emitted::Ok(if value.class() != Class::Float {
                    own.cast("double", Type::Float { bytes: 8 })
                } else if value.is_open() && value.rounds_beside(other) {
                    own.cast("float", Type::Float { bytes: 4 })
                } else {
                    own
                })
            };
            return Ok([side(left, right)?, side(right, left)?]);
        }
        if is_equality && let Some(numbering) = self.renumbering(left).or(self.renumbering(right)) {
            let same_type = left.scalar_type() == right.scalar_type();
            let mut side = |value: &Value| match value.number() {
                Some(number) => Ok(match numbering.member(number as i32) {
                    Some(member) => member
                        .name
                        .clone()
                        .map_or(Expression::integer(member.cuda), |name| Expression::atom(name, None)),
                    // A number that CUDA does not have is carried back as it is, unless it means another member.
                    None => Expression::integer(if numbering.to_hip(number as i32).is_some() {
                        i64::MAX.into()
                    } else {
                        number
                    }),
                }),
                None if same_type || self.renumbering(value).is_some() => self.expression(value),
                None => Err(Obstacle::Renumbered(format!("{left} {} {right}", operator.spelling()))),
            };
            let sides = [side(left)?, side(right)?];
            // A field of the driver's may have another enum than the runtime's constant.
            let plainly = |side: Expression, value: &Value| {
                if value.is_open() && side.ty.is_none() { side.cast("int", INT) } else { side }
            };
            let [first, second] = sides;
            return Ok(if self.plain.is_some() {
                [plainly(first, left), plainly(second, right)]
            } else {
                [first.widened(), second.widened()]
            });
        }
        let sides = [self.unrenumbered(left)?, self.unrenumbered(right)?];
        if self.plain.is_some() {
            return self.compare_plainly([left, right], sides);
        }
        let is_in_range = |own: Option<Type>, other: &Value| match (own, other) {
            (Some(Type::Int(integer)), Value::Int(number)) => integer.bytes == 16 || integer.range().contains(number),
            _ => false,
        };
        let is_hip_enum = self.headers.cuda().is_none() && matches!(sides[0].ty, Some(Type::Enum(_) | Type::Handle(_)));
        let alike = is_hip_enum && sides[0].ty == sides[1].ty && sides[0].text != sides[1].text;
        if is_equality && (alike || is_in_range(sides[0].ty, right) || is_in_range(sides[1].ty, left)) {
            return Ok(sides);
        }
        Ok([self.wide_or_literal(left)?, self.wide_or_literal(right)?])
    }
}
