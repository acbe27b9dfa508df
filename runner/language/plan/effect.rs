//! The few primitives that every effect and kernel comes down to: what becomes of a box of bytes.
//!
//! `eval/effects.rs` lowers the effects that specs write to these. Only these are known to the shadow and to the C++
//! helpers, so a new effect seldom needs a new one.

use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use super::{Flow, Halt, Store, Value};
use crate::catalog::ByteMap;

#[derive(Clone, Debug)]
pub enum Effect {
    Copy {
        dst: Region,
        src: Region,
        extent: Extent,
    },
    /// A copy that changes each byte on the way.
    Map {
        dst: Region,
        src: Region,
        extent: Extent,
        map: ByteMap,
    },
    Swap {
        dst: Region,
        src: Region,
        extent: Extent,
    },
    Fill(Fill),
    Store(Store),
    /// The bytes may hold anything from now on.
    Unspecified {
        dst: Region,
        extent: Extent,
    },
}

/// Each element gets the value's low bytes, little end first.
#[derive(Clone, Debug)]
pub struct Fill {
    pub dst: Region,
    pub extent: Extent,
    pub value: Value,
    pub element_bytes: usize,
}

impl Fill {
    pub fn effect(&self) -> Effect {
        Effect::Fill(self.clone())
    }
}

impl Effect {
    /// The box that it writes, the other box that it uses if there is one, and the size of each.
    pub fn parts(&self) -> (&Region, Option<&Region>, &Extent) {
        match self {
            Effect::Copy { dst, src, extent }
            | Effect::Map { dst, src, extent, .. }
            | Effect::Swap { dst, src, extent } => (dst, Some(src), extent),
            Effect::Fill(Fill { dst, extent, .. })
            | Effect::Store(Store { dst, extent, .. })
            | Effect::Unspecified { dst, extent } => (dst, None, extent),
        }
    }

    /// Each box that it changes.
    pub fn written(&self) -> impl Iterator<Item = &Region> {
        let also = match self {
            Effect::Swap { src, .. } => Some(src),
            Effect::Copy { .. }
            | Effect::Map { .. }
            | Effect::Fill(_)
            | Effect::Store(_)
            | Effect::Unspecified { .. } => None,
        };
        [self.parts().0].into_iter().chain(also)
    }

    /// Fails if a dry run can tell that it leaves its buffers.
    pub(super) fn check_bounds(&self) -> Flow<()> {
        let (dst, src, extent) = self.parts();
        let overrun = [dst].into_iter().chain(src).find_map(|region| region.overrun(extent));
        overrun.map_or(Ok(()), |why| Err(Halt::outside_every_buffer(&why)))
    }
}

/// Fails if a dry run can tell that the host is to store through a pointer into device memory.
pub(super) fn check_host_can_write(pointer: &Value) -> Flow<()> {
    match pointer.origin() {
        Some((buffer, _)) if buffer.kind.is_device_memory() => Err(Halt::not_host_memory(&buffer.name)),
        Some(_) | None => Ok(()),
    }
}

impl Halt {
    pub fn outside_every_buffer(why: &str) -> Box<Halt> {
        Halt::out_of_range(format!("this effect is outside every tracked buffer: {why}"))
    }

    pub fn not_host_memory(buffer: &str) -> Box<Halt> {
        Halt::out_of_range(format!("the host cannot write to `{buffer}`, which is device memory"))
    }
}

/// Where a box of bytes starts, and how its rows and slices are spaced.
#[derive(Clone, Debug)]
pub struct Region {
    /// A pointer, or an array. The rows of an array count as having no padding.
    pub base: Value,
    /// The bytes from `base` to the start of the box.
    pub offset: Value,
    /// The bytes from one row to the next.
    pub pitch: Value,
    /// The bytes from one slice to the next.
    pub slice: Value,
}

impl Region {
    pub fn linear(base: Value) -> Region {
        Region::pitched(base, Value::Int(0))
    }

    pub fn pitched(base: Value, pitch: Value) -> Region {
        Region { base, offset: Value::Int(0), pitch, slice: Value::Int(0) }
    }

    /// From the first byte of the box to its last, counted from the start of its buffer, if every figure is known.
    pub(super) fn bytes(&self, extent: &Extent) -> Option<Range<i128>> {
        let (_, start) = self.base.origin()?;
        let [width, height, depth] = extent.sides().map(|size| size.number().filter(|&size| size > 0));
        let start = start.checked_add(self.offset.number()?)?;
        let rows = self.pitch.number()?.checked_mul(height? - 1)?;
        let slices = self.slice.number()?.checked_mul(depth? - 1)?;
        Some(start..start.checked_add(rows)?.checked_add(slices)?.checked_add(width?)?)
    }

    /// How the box leaves its buffer, if a dry run can tell that it does.
    fn overrun(&self, extent: &Extent) -> Option<String> {
        if matches!(self.base, Value::Null) && extent.sides().iter().all(|size| size.number() > Some(0)) {
            return Some("its pointer is null".to_owned());
        }
        let ((buffer, _), Range { start, end }) = (self.base.origin()?, self.bytes(extent)?);
        let size = buffer.shape.size().ok()?.number()?;
        let name = &buffer.name;
        (start < 0 || end > size).then(|| format!("it reaches bytes {start} to {end} of `{name}`, which has {size}"))
    }
}

#[derive(Clone, Debug)]
pub struct Extent {
    /// In bytes.
    pub width: Value,
    pub height: Value,
    pub depth: Value,
}

impl Extent {
    pub fn linear(width: Value) -> Extent {
        Extent::flat(width, Value::Int(1))
    }

    pub fn flat(width: Value, height: Value) -> Extent {
        Extent { width, height, depth: Value::Int(1) }
    }

    pub fn sides(&self) -> [&Value; 3] {
        [&self.width, &self.height, &self.depth]
    }
}

struct Boxed<'a>(&'a Region, &'a Extent);

impl Display for Boxed<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Boxed(region, extent) = self;
        write!(f, "{}", region.base)?;
        if region.offset.number() != Some(0) {
            write!(f, " at byte {}", region.offset)?;
        }
        match (extent.height.number(), extent.depth.number()) {
            (Some(1), Some(1)) => Ok(()),
            (_, Some(1)) => write!(f, " (pitch {})", region.pitch),
            _ => write!(f, " (pitch {}, slice {})", region.pitch, region.slice),
        }
    }
}

impl Display for Extent {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes", self.width)?;
        let mut further = [(&self.height, "rows"), (&self.depth, "slices")].into_iter();
        further.try_for_each(
            |(count, unit)| if count.number() == Some(1) { Ok(()) } else { write!(f, " by {count} {unit}") },
        )
    }
}

impl Display for Effect {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (dst, _, extent) = self.parts();
        let dst = Boxed(dst, extent);
        match self {
            Effect::Copy { src, .. } => write!(f, "{extent} go from {} to {dst}", Boxed(src, extent)),
            Effect::Map { src, map, .. } => {
                write!(f, "{extent} go, {}, from {} to {dst}", map.participle, Boxed(src, extent))
            }
            Effect::Swap { src, .. } => write!(f, "{extent} are swapped between {} and {dst}", Boxed(src, extent)),
            Effect::Fill(Fill { value, element_bytes, .. }) => {
                write!(f, "{extent} of {dst} are filled with the {element_bytes}-byte value {value}")
            }
            Effect::Store(Store { values, element, within, .. }) => {
                write!(f, "{extent} of {dst} get the `{element}` values ")?;
                Value::List(values.clone()).fmt(f)?;
                if *within > 0.0 { write!(f, ", within {within:?}") } else { Ok(()) }
            }
            Effect::Unspecified { .. } => write!(f, "{extent} of {dst} may hold anything"),
        }
    }
}
