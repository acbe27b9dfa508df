//! Lowers effects to boxes of bytes.

use super::Evaluator;
use super::builtins::word;
use crate::catalog::Type;
use crate::language::plan::{Class, Effect, Extent, Fill, Flow, Halt, Reason, Region, Shape, Stated, Store, Value};
use crate::language::spec::Span;
use crate::language::spec::expr::Operator::{Add, Multiply};
use crate::language::spec::expr::{EffectKind, Expr, ExprKind, Ident};

/// One side of a `copy3d`, or what a `fill3d` sets.
pub(super) struct Volume {
    pub base: Value,
    pub pitch: Value,
    pub rows: Value,
    /// For an array, the size of an element, in which its positions count. Elsewhere they count in bytes.
    pub element_bytes: Option<usize>,
}

impl Evaluator<'_> {
    /// Applies an effect, or each of a list of them.
    pub(super) fn effects(&mut self, expr: &Expr, stated: Stated) -> Flow<()> {
        // The resolver has reported any other form of expression.
        let applied = if let ExprKind::Effect(kind, args) = &expr.kind {
            self.effect(*kind, args).and_then(|effect| self.state(effect, stated, expr.span))
        } else if let ExprKind::List(items) = &expr.kind {
            items.iter().try_for_each(|item| self.effects(item, stated))
        } else if let ExprKind::Each { counter, count, body } = &expr.kind {
            self.each(counter, count, |evaluator| evaluator.effects(body, stated)).map(drop)
        } else if let ExprKind::Conditional { condition, then, otherwise } = &expr.kind {
            let role = |evaluator: &mut Self, branch: &Expr| evaluator.effects(branch, stated);
            self.conditional([condition, then, otherwise], role, |_, (), ()| Ok(()))
        } else {
            Err(self.reported(Halt::mistyped("this is not an effect")))
        };
        applied.map_err(|halt| halt.at(expr.span))
    }

    /// Lowers one effect to a primitive. `args` has an expression for each parameter of its signature.
    fn effect(&mut self, kind: EffectKind, args: &[Expr]) -> Flow<Effect> {
        match kind {
            EffectKind::Copy | EffectKind::Swap => {
                let (dst, src) = (self.region(&args[0], None)?, self.region(&args[1], None)?);
                let extent = Extent::linear(self.size(&args[2])?);
                Ok(if kind == EffectKind::Copy {
                    Effect::Copy { dst, src, extent }
                } else {
                    Effect::Swap { dst, src, extent }
                })
            }
            EffectKind::Copy2d => Ok(Effect::Copy {
                dst: self.region(&args[0], Some(&args[1]))?,
                src: self.region(&args[2], Some(&args[3]))?,
                extent: Extent::flat(self.size(&args[4])?, self.size(&args[5])?),
            }),
            EffectKind::Copy3d => self.copy3d(args),
            EffectKind::CopyDescribed => self.copy_described(&args[0]),
            EffectKind::Fill => self.fill(&args[0], None, &args[1], [&args[2], &args[3]]).map(Effect::Fill),
            EffectKind::Fill2d => {
                self.fill(&args[0], Some([&args[1], &args[4]]), &args[2], [&args[3], &args[5]]).map(Effect::Fill)
            }
            EffectKind::Fill3d => self.fill3d(args),
            EffectKind::Store => self.store(args).map(Effect::Store),
            EffectKind::Unspecified => Ok(Effect::Unspecified {
                dst: self.region(&args[0], None)?,
                extent: Extent::linear(self.size(&args[1])?),
            }),
        }
    }

    fn region(&mut self, base: &Expr, pitch: Option<&Expr>) -> Flow<Region> {
        let base = self.eval_then(base, Value::pointer)?;
        Ok(match pitch {
            Some(pitch) => Region::pitched(base, self.size(pitch)?),
            None => Region::linear(base),
        })
    }

    /// `rows` is the pitch and the height of a 2D fill.
    pub(super) fn fill(
        &mut self,
        dst: &Expr,
        rows: Option<[&Expr; 2]>,
        value: &Expr,
        [count, element_bytes]: [&Expr; 2],
    ) -> Flow<Fill> {
        let dst = self.region(dst, rows.map(|[pitch, _]| pitch))?;
        let element_bytes = self.eval_then(element_bytes, |bytes| match bytes.settled()? {
            bytes @ 1..=16 => Ok(bytes as usize),
            bytes => Err(Halt::out_of_range(format!("an element has 1 to 16 bytes, not {bytes}"))),
        })?;
        let value = self.eval_then(value, |value| match (&value, element_bytes) {
            (Value::Float(float), 4) => Ok(Value::Int((**float as f32).to_bits().into())),
            (Value::Float(float), 8) => Ok(Value::Int(float.to_bits().into())),
            (Value::Term(_), _) if value.class() == Class::Float => Err(Reason::Undecided("a float is stored").into()),
            _ if matches!(value.class(), Class::Integer | Class::Address) => Ok(value),
            _ => Err(value.is_not("an integer or a pointer")),
        })?;
        let width = self.size(count)?.apply(Multiply, &Value::Int(element_bytes as i128))?;
        let height = rows.map_or(Ok(Value::Int(1)), |[_, height]| self.size(height))?;
        Ok(Fill { dst, extent: Extent::flat(width, height), value, element_bytes })
    }

    /// The parser has made `out(values, type)` of the second and third arguments.
    fn store(&mut self, args: &[Expr]) -> Flow<Store> {
        let dst = self.region(&args[0], None)?;
        let ExprKind::Out(written, Some(element)) = &args[1].kind else {
            return Err(self.reported(Halt::mistyped("`store` has no type")));
        };
        let (element, given) = (*element, self.eval(written)?);
        let typed = |value: &Value| match value.clone().convert(element)? {
            value if matches!(value.class(), Class::Integer | Class::Float | Class::Address) => Ok(value),
            value => Err(value.is_not("a number or a pointer").advise("store each field of a struct by itself")),
        };
        let items = if let Value::List(items) = &given { &items[..] } else { std::slice::from_ref(&given) };
        let values = items.iter().map(typed).collect::<Flow<_>>().map_err(|halt| halt.at(written.span))?;
        let within = self.eval_then(&args[2], |within| match within.float().map(|it| it as f32) {
            _ if !matches!(within.class(), Class::Integer | Class::Float) => Err(within.is_not("a number")),
            None => Err(Reason::Undecided("a tolerance depends on the runtime").into()),
            Some(0.0) => Ok(0.0),
            Some(_) if !matches!(element, Type::Float { .. }) => {
                Err(Halt::mistyped(format!("`within` is for floats, and these are `{element}`")))
            }
            Some(within @ 0.0..=1e38) => Ok(within),
            Some(_) => Err(Halt::out_of_range(format!("a tolerance cannot be {within}"))),
        })?;
        let extent = Extent::linear(Value::Int((items.len() * element.size()) as i128));
        Ok(Store { dst, extent, values, element, within })
    }

    fn fill3d(&mut self, args: &[Expr]) -> Flow<Effect> {
        let dst = self.volume(&args[0])?.at([0; 3].map(Value::Int))?;
        let value = self.eval_then(&args[1], word)?;
        let [width, height, depth] = self.triple(&args[2], ["width", "height", "depth"])?;
        Ok(Effect::Fill(Fill { dst, extent: Extent { width, height, depth }, value, element_bytes: 1 }))
    }

    fn copy3d(&mut self, args: &[Expr]) -> Flow<Effect> {
        let (dst, src) = (self.volume(&args[0])?, self.volume(&args[2])?);
        let element_bytes = dst.element_shared_with(&src)?;
        let dst = dst.at(self.triple(&args[1], ["x", "y", "z"])?)?;
        let src = src.at(self.triple(&args[3], ["x", "y", "z"])?)?;
        let [width, height, depth] = self.triple(&args[4], ["width", "height", "depth"])?;
        let width = width.apply(Multiply, &Value::Int(element_bytes as i128))?;
        Ok(Effect::Copy { dst, src, extent: Extent { width, height, depth } })
    }

    pub(super) fn named_field(&mut self, owner: &Value, name: &str, span: Span) -> Flow<Value> {
        self.field(owner, &Ident { name: name.into(), span }).and_then(Value::read).map_err(|halt| halt.at(span))
    }

    fn volume(&mut self, expr: &Expr) -> Flow<Volume> {
        self.eval(expr).and_then(|value| self.volume_of(value, expr.span))
    }

    pub(super) fn volume_of(&mut self, value: Value, span: Span) -> Flow<Volume> {
        let shape = if let Value::Buffer(buffer) = &value { Some(&buffer.shape) } else { None };
        match shape {
            Some(shape @ (Shape::Pitched { .. } | Shape::Array { .. })) => {
                let [pitch, rows, _] = shape.layout()?;
                let element_bytes =
                    if let Shape::Array { element_bytes, .. } = shape { Some(*element_bytes) } else { None };
                Ok(Volume { base: value, pitch, rows, element_bytes })
            }
            _ if value.class() == Class::Struct => {
                let value = match crate::catalog::type_named("hipPitchedPtr") {
                    Some(ty) => value.convert(ty).map_err(|halt| halt.at(span))?,
                    None => value,
                };
                let [base, pitch, rows] = ["ptr", "pitch", "ysize"].map(|name| self.named_field(&value, name, span));
                Ok(Volume { base: base?, pitch: pitch?, rows: rows?, element_bytes: None })
            }
            _ if matches!(value.scalar_type(), Some(Type::Handle(_))) => {
                Err(value.is_not("a tracked array").advise("name it with `track_array`, and use that name").at(span))
            }
            _ => Err(value.is_not("a pitched buffer, a `hipPitchedPtr` or an array").at(span)),
        }
    }

    /// A position or an extent: a struct, a map whose unnamed fields are zero, or a list of three.
    fn triple(&mut self, expr: &Expr, names: [&str; 3]) -> Flow<[Value; 3]> {
        let value = self.eval(expr)?;
        let parts = if let Value::List(items) = &value
            && items.len() == 3
        {
            [0, 1, 2].map(|at| Ok(items[at].clone()))
        } else if let Value::Map(entries) = &value {
            if let Some((key, _)) = entries.iter().find(|(key, _)| !names.contains(&&*key.name)) {
                return Err(Halt::mistyped(format!("`{}` is not one of {}", key.name, names.join(", "))).at(key.span));
            }
            let entry = |name: &str| entries.iter().find(|(key, _)| *key.name == *name);
            names.map(|name| Ok(entry(name).map_or(Value::Int(0), |(_, part)| part.clone())))
        } else if value.class() == Class::Struct {
            names.map(|name| self.named_field(&value, name, expr.span))
        } else {
            return Err(value.is_not(&format!("a map of {}, or a list of three", names.join(", "))).at(expr.span));
        };
        let [x, y, z] = parts.map(|part| part.and_then(Value::size).map_err(|halt| halt.at(expr.span)));
        Ok([x?, y?, z?])
    }
}

impl Volume {
    /// The bytes that one unit of a copy's width stands for: an element if either side is an array.
    pub fn element_shared_with(&self, other: &Volume) -> Flow<usize> {
        match (self.element_bytes, other.element_bytes) {
            (Some(one), Some(other)) if one != other => {
                Err(Halt::out_of_range(format!("these arrays have elements of {one} and of {other} bytes")))
            }
            (one, other) => Ok(one.or(other).unwrap_or(1)),
        }
    }

    pub fn at(self, [x, y, z]: [Value; 3]) -> Flow<Region> {
        let slice = self.pitch.apply(Multiply, &self.rows)?;
        let x = x.apply(Multiply, &Value::Int(self.element_bytes.unwrap_or(1) as i128))?;
        let offset = z.apply(Multiply, &slice)?.apply(Add, &y.apply(Multiply, &self.pitch)?)?.apply(Add, &x)?;
        Ok(Region { base: self.base, offset, pitch: self.pitch, slice })
    }
}
