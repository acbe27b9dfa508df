//! Terms and arguments without helpers: C++'s own operators in a type that holds the result, facts in variables, and
//! pointers to the variables themselves.

use std::collections::HashMap;

use super::super::terms::{Expression, INT, SIZE, WIDE};
use super::super::values::{Access, Destination};
use super::super::{Body, identity};
use super::{SKIPPED, exit};
use crate::catalog::cuda::CudaLibrary;
use crate::catalog::{self, Origin, Type, Version};
use crate::emit::cpp::{comment, string};
use crate::emit::{Emitted, Obstacle};
use crate::language::plan::{Class, Fact, Form, NUMBER, TEXT, Value};
use crate::language::spec::expr::Operator;

/// The structs that programs write in braces. CUDA's have the same fields in the same order.
const BRACED: [&str; 5] = ["dim3", "hipExtent", "hipPos", "hipPitchedPtr", "hipChannelFormatDesc"];
/// Arithmetic on a number from here on may leave 64 bits.
const HUGE: u128 = 1 << 40;

/// What takes the place of the helpers' own state.
#[derive(Default)]
pub(in crate::emit::body) struct Inlined {
    pub(super) devices: u32,
    /// The statements ahead of the case, whose calls would disturb it.
    pub(super) preamble: Vec<String>,
    /// The variables that those statements have made, by what they hold.
    prepared: HashMap<String, String>,
    /// What the call that is being written is passed by address.
    pub(super) loans: Vec<Loan>,
    /// Whether that call gets copies, with bytes after each that it must not write.
    pub(super) guards_loans: bool,
    /// For an output, the condition that it still has its first bytes.
    pub(super) untouched: HashMap<usize, String>,
    /// Whether `return` would not end the program, or the runtime's exit might never finish.
    pub(super) must_quit: bool,
    /// Why the program never gets to its check with these headers.
    pub(super) always_skips: Option<String>,
}

/// A variable that a call is passed by address.
pub(in crate::emit::body) struct Loan {
    pub(super) name: String,
    pub(super) access: Access,
    /// The plan's variable, if it is an output.
    pub(super) id: Option<usize>,
    /// The parameter that leads to it.
    pub(super) param: Option<usize>,
    /// How many of its bytes the call may use.
    pub(super) size: String,
    /// The copy that the call gets in its place.
    pub(super) copy: Option<String>,
}

impl Loan {
    pub fn new(name: String, access: Access, id: Option<usize>) -> Loan {
        Loan { size: format!("sizeof {name}"), name, access, id, param: None, copy: None }
    }

    pub fn of_nothing(name: String) -> Loan {
        Loan { size: "0".to_owned(), ..Loan::new(name, Access::Out, None) }
    }
}

impl Inlined {
    /// Says that the variables lent since the last argument belong to this one.
    pub fn assign_loans(&mut self, param: usize) {
        self.loans.iter_mut().for_each(|loan| _ = loan.param.get_or_insert(param));
    }
}

/// What is known of the range of an integer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::emit::body) enum Width {
    /// It fits both `long long` and `size_t`.
    Natural,
    Signed,
    Size,
    Wide,
}

impl Width {
    pub fn ty(self) -> Type {
        match self {
            Width::Natural | Width::Signed => NUMBER,
            Width::Size => SIZE,
            Width::Wide => WIDE,
        }
    }

    fn with(self, other: Width) -> Width {
        match (self, other) {
            (Width::Natural, either) | (either, Width::Natural) => either,
            _ if self == other => self,
            _ => Width::Wide,
        }
    }
}

impl Expression {
    /// A pointer becomes its address.
    pub(in crate::emit::body) fn unless_pointer(self, value: &Value) -> Expression {
        if matches!(value.class(), Class::Address | Class::Text) { self.cast("uintptr_t", SIZE) } else { self }
    }
}

/// Whether the spec's own arithmetic can make it negative.
fn may_be_negative(value: &Value) -> bool {
    match (value.number(), value.form()) {
        (Some(number), _) => number < 0,
        (None, Some(Form::Binary(Operator::Subtract, ..))) => true,
        (None, form) => form.is_some_and(|form| form.operands().into_iter().any(may_be_negative)),
    }
}

impl Body<'_> {
    pub(super) fn inlined(&mut self) -> &mut Inlined {
        self.plain.get_or_insert_default()
    }

    /// `hip` or `cuda`, with which most names of the runtime start.
    pub(in crate::emit::body) fn rt(&self) -> &'static str {
        self.either("hip", "cuda")
    }

    pub(super) fn either<'t>(&self, hip: &'t str, cuda: &'t str) -> &'t str {
        if self.headers.cuda().is_some() { cuda } else { hip }
    }

    /// A variable that is given its value once, ahead of the case. `write` gives the statements for its name.
    pub(super) fn prepare(&mut self, what: &str, write: impl FnOnce(&mut Self, &str) -> Vec<String>) -> String {
        if let Some(name) = self.inlined().prepared.get(what) {
            return name.clone();
        }
        let name = self.identifiers.fresh(what);
        let lines = write(self, &name);
        self.inlined().preamble.extend(lines);
        self.inlined().prepared.insert(what.to_owned(), name.clone());
        name
    }

    pub(in crate::emit::body) fn skip_plainly(&mut self, reason: &str) {
        if self.depth() == 0 {
            self.inlined().always_skips = Some(reason.to_owned());
        }
        let leave = exit(self.inlined(), SKIPPED);
        self.line(format!("{leave}  // {}", comment(reason)));
    }

    pub(in crate::emit::body) fn lend_plainly(&mut self, mut loan: Loan, is_array: bool) -> String {
        let Loan { name, size, .. } = &loan;
        let mut pointer = if is_array { name.clone() } else { format!("&{name}") };
        if self.inlined().guards_loans {
            let copy = self.identifiers.fresh(&format!("{name}_guarded"));
            self.line(format!("std::vector<unsigned char> {copy}({size} + 64, 0xa5);"));
            if loan.access != Access::Out {
                self.line(format!("std::memcpy({copy}.data(), &{name}, {size});"));
            }
            pointer = format!("(decltype(&{name}{})){copy}.data()", if is_array { "[0]" } else { "" });
            loan.copy = Some(copy);
        }
        self.inlined().loans.push(loan);
        pointer
    }

    /// `{64, 4, 2}`, if a minimal program writes the value so.
    pub(in crate::emit::body) fn in_braces(&mut self, value: &Value) -> Emitted<Option<String>> {
        let (Value::Struct(own), Some(_)) = (value, &self.plain) else { return Ok(None) };
        if !BRACED.contains(&own.record.name) || own.record.is_declared() {
            return Ok(None);
        }
        let item = |field: &'static catalog::Field| {
            self.pass(&own.get(field), Destination { ty: field.ty, driver: false, name: field.name, variable: None })
        };
        let items = own.record.fields.iter().map(item).collect::<Emitted<Vec<_>>>()?;
        Ok(Some(format!("{{{}}}", items.join(", "))))
    }

    pub(in crate::emit::body) fn untouched_plainly(&mut self, output: &Value) -> Emitted<Expression> {
        let (id, _) = identity(output)?;
        // Without a copy of its first bytes, it is an output that no call was given.
        let condition = self.inlined().untouched.get(&id).map_or("true", String::as_str).to_owned();
        Ok(Expression::compound(condition, Some(Type::Bool)))
    }

    /// A comparison of the runtime's release with this one. The headers may be of another.
    fn release_is(&mut self, sign: &str, Version { major, minor }: Version) -> Expression {
        let rt = self.rt();
        let ask = |name: &str| vec![format!("int {name} = 0;"), format!("CHECK({rt}RuntimeGetVersion(&{name}));")];
        let number = if self.headers.cuda().is_some() {
            major * 1000 + minor * 10
        } else {
            major * 10_000_000 + minor * 100_000
        };
        Expression::compound(
            format!("{} {sign} {number}", self.prepare("version", |_, name| ask(name))),
            Some(Type::Bool),
        )
    }

    /// `None` if a fact is written as in any other program.
    pub(in crate::emit::body) fn fact_plainly(&mut self, fact: &Fact) -> Emitted<Option<Expression>> {
        let (rt, Some(devices)) = (self.rt(), self.plain.as_ref().map(|plain| plain.devices)) else { return Ok(None) };
        Ok(Some(match fact {
            Fact::Since(version) => self.release_is(">=", *version),
            Fact::Has(function) if function.origin != Origin::Declared => self.release_is(">=", function.since),
            Fact::Has(_) | Fact::Amd | Fact::Nvidia | Fact::Sim => return Ok(None),
            Fact::Kernels => Expression::atom("true", Some(Type::Bool)),
            Fact::Arch => Expression::atom(self.architecture(), Some(TEXT)),
            Fact::ArchLike(pattern) => {
                let text = format!("fnmatch({}, {}, 0) == 0", string(pattern), self.architecture());
                Expression::compound(text, Some(Type::Bool))
            }
            Fact::DeviceCount => {
                let ask = |name: &str| vec![format!("int {name} = 0;"), format!("CHECK({rt}GetDeviceCount(&{name}));")];
                Expression::atom(self.prepare("devices", |_, name| ask(name)), Some(INT))
            }
            Fact::Peers => {
                let name = self.prepare("are_peers", |_, name| {
                    vec![
                        format!("int {name} = 1;"),
                        format!("for (int one = 0; one < {devices}; one++)"),
                        format!("  for (int other = 0; other < {devices} && {name}; other++)"),
                        format!("    if (one != other) (void){rt}DeviceCanAccessPeer(&{name}, one, other);"),
                    ]
                });
                Expression::atom(name, Some(Type::Bool))
            }
            Fact::Attribute(which) => self.attribute(which)?,
        }))
    }

    fn architecture(&mut self) -> String {
        let name = self.prepare("gpu", |body, name| {
            let (rt, properties) = (body.rt(), body.identifiers.fresh("properties"));
            let value = match body.headers.cuda() {
                Some(_) => format!("\"sm_\" + std::to_string(10 * {properties}.major + {properties}.minor)"),
                None => format!("std::string({properties}.gcnArchName, std::strcspn({properties}.gcnArchName, \":\"))"),
            };
            vec![
                format!("{} {properties}{{}};", body.either("hipDeviceProp_t", "cudaDeviceProp")),
                format!("CHECK({rt}GetDeviceProperties(&{properties}, 0));"),
                format!("std::string {name} = {value};"),
            ]
        });
        name + ".c_str()"
    }

    fn attribute(&mut self, which: &Value) -> Emitted<Expression> {
        let query = match self.headers.cuda().map(|_| self.attribute_library(which)).transpose()? {
            None => "hipDeviceGetAttribute",
            Some(Some(CudaLibrary::Runtime)) => "cudaDeviceGetAttribute",
            Some(Some(CudaLibrary::Driver)) => "cuDeviceGetAttribute",
            // A skip comes first, or HIP's header refuses it.
            Some(Some(CudaLibrary::Compiler) | None) => return Ok(Expression::atom("0", Some(INT))),
        };
        let asked = self.typed(which, catalog::type_named("hipDeviceAttribute_t").unwrap_or(INT))?.text;
        let ask = |name: &str| vec![format!("int {name} = 0;"), format!("(void){query}(&{name}, {asked}, 0);")];
        if which.is_open() {
            let name = self.identifiers.fresh("attribute");
            ask(&name).into_iter().for_each(|line| self.line(line));
            return Ok(Expression::atom(name, Some(INT)));
        }
        if query.starts_with("cuDevice") {
            self.start_driver();
        }
        let spelled = which.to_string();
        let short = spelled.trim_start_matches("hipDeviceAttribute");
        let what = String::from_iter(short.chars().take(1).flat_map(char::to_lowercase).chain(short.chars().skip(1)));
        Ok(Expression::atom(self.prepare(&what, |_, name| ask(name)), Some(INT)))
    }

    /// CUDA's driver needs the context that its runtime makes by itself.
    pub(super) fn start_driver(&mut self) {
        self.prepare("driver", |_, _| vec!["CHECK(cudaSetDevice(0));".to_owned()]);
    }

    /// The condition that another is false.
    pub(in crate::emit::body) fn contrary(&mut self, condition: &Value) -> Emitted<String> {
        use Operator::{Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};
        const OPPOSITES: [(Operator, Operator); 3] =
            [(Equal, NotEqual), (Less, GreaterOrEqual), (Greater, LessOrEqual)];
        if let Some(Form::Not(inner)) = condition.form() {
            return Ok(self.condition(inner)?.text);
        }
        if let Some(Form::Fact(Fact::Since(version))) = condition.form() {
            return Ok(self.release_is("<", *version).text);
        }
        let mut pairs = OPPOSITES.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
        if let Some(Form::Binary(operator, left, right)) = condition.form()
            && left.class() != Class::Float
            && right.class() != Class::Float
            && let Some((_, opposite)) = pairs.find(|(own, _)| own == operator)
            && let Ok(opposite) = Value::term(Form::Binary(opposite, left.clone(), right.clone()), Type::Bool, None)
        {
            return Ok(self.condition(&opposite)?.text);
        }
        Ok(format!("!{}", self.condition(condition)?.operand()))
    }

    pub(in crate::emit::body) fn width_of(&self, value: &Value) -> Width {
        let mut ty = value.scalar_type();
        match (value.number(), value.form()) {
            _ if value.class() != Class::Integer => return Width::Size,
            (Some(number), _) => {
                return match (i64::try_from(number), u64::try_from(number)) {
                    (Ok(_), Ok(_)) => Width::Natural,
                    (Ok(_), Err(_)) => Width::Signed,
                    (Err(_), Ok(_)) => Width::Size,
                    (Err(_), Err(_)) => Width::Wide,
                };
            }
            (None, Some(Form::Binary(operator, left, right))) if ty == Some(NUMBER) => {
                return self.width_of_result(*operator, left, right);
            }
            (None, Some(Form::Conditional { then, otherwise, .. })) => {
                return self.width_of(then).with(self.width_of(otherwise));
            }
            (None, Some(Form::Length(_))) => return Width::Size,
            (None, Some(Form::Variable { id, .. })) => {
                ty = self.variables.get(id).and_then(Option::as_ref).map(|variable| variable.ty).or(ty);
            }
            _ => {}
        }
        match ty {
            Some(Type::Int(integer)) if !integer.signed && integer.bytes == 8 => Width::Size,
            Some(Type::Int(integer)) if !integer.signed => Width::Natural,
            Some(Type::Bool) => Width::Natural,
            _ => Width::Signed,
        }
    }

    fn width_of_result(&self, operator: Operator, left: &Value, right: &Value) -> Width {
        let both = self.width_of(left).with(self.width_of(right));
        let is_huge = [left, right].iter().any(|side| side.number().is_some_and(|it| it.unsigned_abs() >= HUGE));
        match (operator, both) {
            (Operator::Subtract, Width::Size) | (Operator::ShiftLeft, _) => Width::Wide,
            (Operator::Add | Operator::Subtract | Operator::Multiply, _) if is_huge => Width::Wide,
            (Operator::Subtract, Width::Natural) => Width::Signed,
            _ => both,
        }
    }

    fn converted(&self, own: Expression, ty: Type) -> Emitted<Expression> {
        Ok(if own.ty == Some(ty) { own } else { own.cast(&self.headers.type_name(ty)?, ty) })
    }

    pub(in crate::emit::body) fn compute_plainly(
        &mut self,
        operator: Operator,
        left: &Value,
        right: &Value,
    ) -> Emitted<Expression> {
        let ty = self.width_of_result(operator, left, right).ty();
        let [mut first, mut second] = [self.wide_or_literal(left)?, self.wide_or_literal(right)?];
        // C++ brings the other operand to the same type, except in a shift.
        let is_shift = matches!(operator, Operator::ShiftLeft | Operator::ShiftRight);
        if is_shift || (left.is_open() && second.ty != Some(ty)) {
            first = self.converted(first, ty)?;
        } else if first.ty != Some(ty) {
            second = self.converted(second, ty)?;
        }
        let (first, second) = (first.operand(), second.operand());
        // A spec's division rounds down, and C++'s towards zero.
        let remainder = format!("({first} % {second} + {second}) % {second}");
        let text = match (operator, may_be_negative(left) || may_be_negative(right)) {
            (Operator::Remainder, true) => remainder,
            (Operator::Divide, true) => format!("({first} - {remainder}) / {second}"),
            _ => format!("{first} {} {second}", operator.spelling()),
        };
        Ok(Expression::compound(text, Some(ty)))
    }

    /// The sides of a comparison, with a cast where C++ would refuse them or change a sign.
    pub(in crate::emit::body) fn compare_plainly(
        &mut self,
        values: [&Value; 2],
        sides: [Expression; 2],
    ) -> Result<[Expression; 2], Obstacle> {
        let is_pointer = |side: &Expression| matches!(side.ty, Some(Type::Pointer { .. }));
        let is_untyped = |side: &Expression| matches!(side.ty, Some(Type::Pointer { to: Type::Void, .. }));
        let is_null = |value: &Value| matches!(value, Value::Null);
        let are_alike = sides[0].ty.is_some() && sides[0].ty == sides[1].ty;
        let is_held = |side: &Expression| is_pointer(side) || matches!(side.ty, Some(Type::Handle(_)));
        if are_alike
            || (sides.iter().all(is_pointer) && sides.iter().any(is_untyped))
            || (sides.iter().any(is_held) && values.into_iter().any(is_null))
        {
            return Ok(sides);
        }
        let width = self.width_of(values[0]).with(self.width_of(values[1]));
        let [left, right] = sides;
        let numbers = [left.unless_pointer(values[0]), right.unless_pointer(values[1])];
        if width != Width::Wide && values.iter().any(|value| value.number().is_some_and(|number| number >= 0)) {
            return Ok(numbers);
        }
        let [left, right] = numbers;
        let side = |own, value: &Value| if value.is_open() { self.converted(own, width.ty()) } else { Ok(own) };
        Ok([side(left, values[0])?, side(right, values[1])?])
    }
}
