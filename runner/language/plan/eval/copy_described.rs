//! `copy_described`: the copy that one of HIP's structs describes, by the rules of its documentation.

use super::Evaluator;
use super::effects::Volume;
use crate::catalog::{self, Type};
use crate::language::plan::{Effect, Extent, Flow, Halt, Region, Value};
use crate::language::spec::Span;
use crate::language::spec::expr::Expr;
use crate::language::spec::expr::Operator::{Equal, Multiply};

const DESCRIPTIONS: &str = "an argument of type `hipMemcpy3DParms`, `hipMemcpy3DPeerParms`, `hip_Memcpy2D`, `HIP_MEMCPY3D` or `hipMemcpy3DBatchOp`";

/// Reads the fields of one description.
struct Description<'e, 'a> {
    evaluator: &'e mut Evaluator<'a>,
    value: Value,
    span: Span,
}

impl Evaluator<'_> {
    pub(super) fn copy_described(&mut self, expr: &Expr) -> Flow<Effect> {
        let value = self.eval(expr)?;
        let record = if let Value::Struct(own) = &value {
            Some(own.record)
        } else if let Some(Type::Record(record)) = value.scalar_type() {
            Some(record)
        } else {
            None
        };
        let mut description = Description { evaluator: self, value, span: expr.span };
        match record.map_or("", |record| record.name) {
            "hipMemcpy3DParms" | "hipMemcpy3DPeerParms" => description.runtime_copy(),
            "hip_Memcpy2D" => description.driver_copy(false),
            "HIP_MEMCPY3D" => description.driver_copy(true),
            "hipMemcpy3DBatchOp" => description.batch_copy(),
            _ => Err(description.value.is_not(DESCRIPTIONS)),
        }
        .map_err(|halt| halt.at(expr.span))
    }
}

impl Description<'_, '_> {
    /// `path` is such as `srcPos.x`.
    fn field(&mut self, path: &str) -> Flow<Value> {
        path.split('.').try_fold(self.value.clone(), |owner, name| self.evaluator.named_field(&owner, name, self.span))
    }

    fn size(&mut self, path: &str) -> Flow<Value> {
        self.field(path)?.size()
    }

    fn position(&mut self, path: &str) -> Flow<[Value; 3]> {
        Ok([self.size(&format!("{path}.x"))?, self.size(&format!("{path}.y"))?, self.size(&format!("{path}.z"))?])
    }

    fn volume(&mut self, path: &str) -> Flow<Volume> {
        let value = self.field(path)?;
        self.evaluator.volume_of(value, self.span)
    }

    /// Whether an enum's field holds this constant. The number comes from the machine, since CUDA's is not HIP's.
    fn holds(&mut self, path: &str, constant: &str) -> Flow<bool> {
        let constant = catalog::constant(constant).ok_or_else(|| Halt::mistyped(format!("HIP has no {constant}")))?;
        Ok(self.field(path)?.settled()? == self.evaluator.machine.constant(constant)?)
    }

    /// `extent`, whose width counts in elements of this size.
    fn extent(&mut self, element_bytes: usize) -> Flow<Extent> {
        let width = self.size("extent.width")?.apply(Multiply, &Value::Int(element_bytes as i128))?;
        Ok(Extent { width, height: self.size("extent.height")?, depth: self.size("extent.depth")? })
    }

    /// Each side is its array if it has one, and otherwise its pitched pointer.
    fn runtime_copy(&mut self) -> Flow<Effect> {
        let mut volume = |side: &str| {
            let has_array = !matches!(self.field(&format!("{side}Array"))?, Value::Null);
            self.volume(&format!("{side}{}", if has_array { "Array" } else { "Ptr" }))
        };
        let (dst, src) = (volume("dst")?, volume("src")?);
        let extent = self.extent(dst.element_shared_with(&src)?)?;
        Ok(Effect::Copy { dst: dst.at(self.position("dstPos")?)?, src: src.at(self.position("srcPos")?)?, extent })
    }

    fn driver_copy(&mut self, is_3d: bool) -> Flow<Effect> {
        let depth = if is_3d { self.size("Depth")? } else { Value::Int(1) };
        let extent = Extent { width: self.size("WidthInBytes")?, height: self.size("Height")?, depth };
        Ok(Effect::Copy { dst: self.driver_side("dst", is_3d)?, src: self.driver_side("src", is_3d)?, extent })
    }

    /// The memory type says which field holds the operand. Even an array's `x` is in bytes.
    fn driver_side(&mut self, side: &str, is_3d: bool) -> Flow<Region> {
        let of = |field: &str| format!("{side}{field}");
        let volume = if self.holds(&of("MemoryType"), "hipMemoryTypeArray")? {
            Volume { element_bytes: None, ..self.volume(&of("Array"))? }
        } else {
            let pointer = if self.holds(&of("MemoryType"), "hipMemoryTypeHost")? { "Host" } else { "Device" };
            let rows = if is_3d { self.size(&of("Height"))? } else { Value::Int(0) };
            Volume {
                base: self.field(&of(pointer))?.pointer()?,
                pitch: self.size(&of("Pitch"))?,
                rows,
                element_bytes: None,
            }
        };
        let z = if is_3d { self.size(&of("Z"))? } else { Value::Int(0) };
        volume.at([self.size(&of("XInBytes"))?, self.size(&of("Y"))?, z])
    }

    fn batch_copy(&mut self) -> Flow<Effect> {
        let mut array = |side: &str| match self.holds(&format!("{side}.type"), "hipMemcpyOperandTypeArray")? {
            true => self.volume(&format!("{side}.op.array.array")).map(Some),
            false => Ok(None),
        };
        let (dst, src) = (array("dst")?, array("src")?);
        let element_bytes = match (dst.as_ref().or(src.as_ref()), src.as_ref().or(dst.as_ref())) {
            (Some(one), Some(other)) => one.element_shared_with(other)?,
            _ => 1,
        };
        let (dst, src) = (self.batch_side("dst", dst, element_bytes)?, self.batch_side("src", src, element_bytes)?);
        Ok(Effect::Copy { dst, src, extent: self.extent(element_bytes)? })
    }

    /// A pointer's row length counts in elements. A row length or a layer height of 0 means that of the extent.
    fn batch_side(&mut self, side: &str, array: Option<Volume>, element_bytes: usize) -> Flow<Region> {
        if let Some(array) = array {
            return array.at(self.position(&format!("{side}.op.array.offset"))?);
        }
        let mut or_packed = |field: &str, packed: &str| {
            let given = self.size(&format!("{side}.op.ptr.{field}"))?;
            given.apply(Equal, &Value::Int(0))?.choose(self.size(packed)?, given)
        };
        let pitch = or_packed("rowLength", "extent.width")?.apply(Multiply, &Value::Int(element_bytes as i128))?;
        let rows = or_packed("layerHeight", "extent.height")?;
        let base = self.field(&format!("{side}.op.ptr.ptr"))?.pointer()?;
        Volume { base, pitch, rows, element_bytes: None }.at([0; 3].map(Value::Int))
    }
}
