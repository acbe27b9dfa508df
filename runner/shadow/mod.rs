//! What memory should hold, and where it differs.

mod contents;
mod difference;
mod miswrite;

pub use contents::Seed;
pub use difference::Difference;
pub use miswrite::Miswrite;

use crate::plan::{Effect, Extent, Flow, Halt, Region, Value};
use crate::spec::expr::{MemoryKind, Name};
use crate::spec::{Span, limits};

/// The shadows of one case's buffers.
#[derive(Debug, Default)]
pub struct Shadow {
    buffers: Vec<Tracked>,
    prepared: bool,
}

/// How a buffer's bytes are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Linear {
        size: usize,
    },
    /// `width` is the bytes of a row that are not padding.
    Pitched {
        pitch: usize,
        width: usize,
        rows: usize,
        slices: usize,
    },
    /// Packed, and named by its handle.
    Array {
        element_bytes: usize,
        pitch: usize,
        rows: usize,
        slices: usize,
    },
}

impl Layout {
    pub fn size(self) -> usize {
        match self {
            Layout::Linear { size } => size,
            Layout::Pitched { pitch, rows, slices, .. } | Layout::Array { pitch, rows, slices, .. } => {
                pitch * rows * slices
            }
        }
    }
}

/// Where a buffer is.
#[derive(Clone, Debug)]
pub struct Location {
    pub name: Name,
    pub kind: MemoryKind,
    pub device: u32,
    /// A pointer, or an array's handle.
    pub address: u64,
    pub layout: Layout,
}

#[derive(Debug)]
pub struct Tracked {
    pub location: Location,
    seed: Seed,
    /// It goes on past the buffer's size where the rest of a page is ours too.
    expected: Vec<u8>,
    /// Non-zero for each byte that may hold anything. Empty while there is none.
    unspecified: Vec<u8>,
    /// What effects have written, and where the spec says so.
    written: Vec<(Area, Span)>,
}

/// A box of bytes inside one buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Area {
    start: usize,
    pitch: usize,
    slice: usize,
    width: usize,
    height: usize,
    depth: usize,
}

impl Area {
    fn rows(self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let starts = (0..self.depth).flat_map(move |z| (0..self.height).map(move |y| z * self.slice + y * self.pitch));
        starts.map(move |start| self.start + start..self.start + start + self.width)
    }

    fn gather(self, from: &[u8]) -> Vec<u8> {
        let mut packed = Vec::with_capacity(self.width * self.height * self.depth);
        self.rows().for_each(|row| packed.extend_from_slice(&from[row]));
        packed
    }

    fn scatter(self, packed: &[u8], into: &mut [u8]) {
        self.rows().zip(packed.chunks(self.width)).for_each(|(row, bytes)| into[row].copy_from_slice(bytes));
    }
}

/// The contents of an area, row after row.
struct Packed {
    bytes: Vec<u8>,
    unspecified: Option<Vec<u8>>,
}

impl Tracked {
    /// With pseudo-random contents, for the buffer and for `slack` bytes after it. `None` if memory is short.
    pub fn new(location: Location, slack: usize, seed: Seed) -> Option<Tracked> {
        let expected = seed.contents(location.layout.size() + slack)?;
        Some(Tracked { location, seed, expected, unspecified: Vec::new(), written: Vec::new() })
    }

    pub fn expected(&self) -> &[u8] {
        &self.expected
    }

    fn holds(&self, address: u64) -> bool {
        let Location { address: start, layout, .. } = self.location;
        match layout {
            Layout::Array { .. } => address == start,
            _ => address.checked_sub(start).is_some_and(|offset| offset < layout.size() as u64),
        }
    }

    fn load(&self, area: Area) -> Packed {
        let unspecified = (!self.unspecified.is_empty()).then(|| area.gather(&self.unspecified));
        Packed { bytes: area.gather(&self.expected), unspecified }
    }

    fn store(&mut self, area: Area, packed: &Packed, span: Span) {
        area.scatter(&packed.bytes, &mut self.expected);
        self.mark(area, packed.unspecified.as_deref(), span);
    }

    /// Notes that an area was written, and which of its bytes are now unspecified.
    fn mark(&mut self, area: Area, unspecified: Option<&[u8]>, span: Span) {
        match unspecified {
            Some(packed) => {
                self.unspecified.resize(self.expected.len(), 0);
                area.scatter(packed, &mut self.unspecified);
            }
            None if self.unspecified.is_empty() => {}
            None => area.rows().for_each(|row| self.unspecified[row].fill(0)),
        }
        if self.written.last() != Some(&(area, span)) {
            self.written.push((area, span));
        }
    }
}

impl Shadow {
    pub fn track(&mut self, buffer: Tracked) {
        self.buffers.push(buffer);
    }

    /// What was written before the first `call` only gave the buffers their contents: it is not the call's to write.
    pub fn end_preparation(&mut self) {
        if !std::mem::replace(&mut self.prepared, true) {
            self.buffers.iter_mut().for_each(|buffer| buffer.written.clear());
        }
    }

    pub fn buffers(&self) -> &[Tracked] {
        &self.buffers
    }

    /// The index of the buffer that a pointer points into, or that a handle names.
    pub fn find(&self, address: u64) -> Option<usize> {
        self.buffers.iter().position(|buffer| buffer.holds(address))
    }

    /// A buffer that shares bytes with a range.
    pub fn overlapping(&self, start: u64, size: usize) -> Option<&Tracked> {
        let starts_inside = |buffer: &Tracked| buffer.location.address.wrapping_sub(start) < size as u64;
        self.buffers.iter().find(|buffer| size > 0 && (buffer.holds(start) || starts_inside(buffer)))
    }

    pub fn forget(&mut self, released: impl Fn(&Location) -> bool) {
        self.buffers.retain(|buffer| !released(&buffer.location));
    }

    /// The buffer that an effect writes, unless it is empty. Fails if the effect leaves the tracked buffers.
    pub fn target(&self, effect: &Effect) -> Flow<Option<&Location>> {
        let (dst, src, extent) = effect.parts();
        src.map(|src| self.locate(src, extent)).transpose()?;
        Ok(self.locate(dst, extent)?.map(|(buffer, _)| &self.buffers[buffer].location))
    }

    pub fn apply(&mut self, effect: &Effect, span: Span) -> Flow<()> {
        let (dst, src, extent) = effect.parts();
        let Some((to, dst)) = self.locate(dst, extent)? else { return Ok(()) };
        let src = src.map(|src| self.locate(src, extent)).transpose()?.flatten();
        match (effect, src) {
            (Effect::Fill { value, element_bytes, .. }, _) => {
                let row = fill_bytes(value, *element_bytes, dst.width);
                dst.rows().for_each(|range| self.buffers[to].expected[range].copy_from_slice(&row));
                self.buffers[to].mark(dst, None, span);
            }
            (_, None) => self.buffers[to].mark(dst, Some(&vec![1; dst.width * dst.height * dst.depth]), span),
            (_, Some((from, src))) => {
                let mut moved = self.buffers[from].load(src);
                if let Effect::Square { .. } = effect {
                    moved.bytes.iter_mut().for_each(|byte| *byte = byte.wrapping_mul(*byte));
                }
                if let Effect::Swap { .. } = effect {
                    let other = self.buffers[to].load(dst);
                    self.buffers[from].store(src, &other, span);
                }
                self.buffers[to].store(dst, &moved, span);
            }
        }
        Ok(())
    }

    /// `None` for an empty extent, wherever it is.
    fn locate(&self, region: &Region, extent: &Extent) -> Flow<Option<(usize, Area)>> {
        let number =
            |value: &Value| value.number().and_then(|number| usize::try_from(number).ok()).unwrap_or(usize::MAX);
        let [width, height, depth] = [&extent.width, &extent.height, &extent.depth].map(number);
        let [base, offset, pitch, slice] = [&region.base, &region.offset, &region.pitch, &region.slice].map(number);
        if width == 0 || height == 0 || depth == 0 {
            return Ok(None);
        }
        let outside = |why: String| Halt::out_of_range(format!("this effect is outside every tracked buffer: {why}"));
        let index = self.find(base as u64).ok_or_else(|| {
            outside(format!("`{}` points into none", region.base))
                .advise("use `track` for memory that a step allocated")
        })?;
        let Location { name, address, layout, .. } = &self.buffers[index].location;
        if let Some((origin, _)) =
            region.base.origin().filter(|(origin, _)| origin.address.number() != Some((*address).into()))
        {
            return Err(outside(format!("`{}` has left `{}`", region.base, origin.name)));
        }
        let start = (base - *address as usize).saturating_add(offset);
        let last_row = pitch.saturating_mul(height - 1).saturating_add(slice.saturating_mul(depth - 1));
        let end = start.saturating_add(last_row).saturating_add(width);
        if end > layout.size() {
            return Err(outside(format!("it reaches bytes {start} to {end} of `{name}`, which has {}", layout.size())));
        }
        if width.saturating_mul(height).saturating_mul(depth) as u64 > limits::MEMORY {
            return Err(Halt::out_of_range(format!(
                "this effect is over the memory limit of {} GiB",
                limits::MEMORY >> 30
            )));
        }
        Ok(Some((index, Area { start, pitch, slice, width, height, depth })))
    }
}

/// So many bytes of a value's low bytes, little end first, over and over.
pub fn fill_bytes(value: &Value, element_bytes: usize, bytes: usize) -> Vec<u8> {
    value.number().unwrap_or(0).to_le_bytes()[..element_bytes].repeat(bytes / element_bytes)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const SIZE: usize = 96;
    const ADDRESSES: [u64; 2] = [0x1000, 0x2000];

    fn two_buffers() -> Shadow {
        let mut shadow = Shadow::default();
        for address in ADDRESSES {
            let layout = Layout::Linear { size: SIZE };
            let location = Location { name: "b".into(), kind: MemoryKind::Device, device: 0, address, layout };
            shadow.track(Tracked::new(location, 0, Seed::new(address)).unwrap());
        }
        shadow
    }

    fn region(buffer: usize, start: usize, pitch: usize) -> Region {
        Region::pitched(Value::Int(i128::from(ADDRESSES[buffer]) + start as i128), Value::Int(pitch as i128))
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_copy_moves_its_rectangle_and_every_other_change_is_seen(
            (to, dpitch, from, spitch) in (0..40usize, 0..24usize, 0..40usize, 0..24usize),
            (width, height, spoiled) in (1..12usize, 1..6usize, 0..SIZE),
        ) {
            let mut shadow = two_buffers();
            let [source, mut real] = [0, 1].map(|buffer| shadow.buffers[buffer].expected.clone());
            let extent = Extent::flat(Value::Int(width as i128), Value::Int(height as i128));
            let copy = Effect::Copy { dst: region(1, to, dpitch), src: region(0, from, spitch), extent };
            let fits = |start, pitch| start + pitch * (height - 1) + width <= SIZE;
            prop_assert_eq!(shadow.apply(&copy, Span::default()).is_ok(), fits(to, dpitch) && fits(from, spitch));
            let mut written = [false; SIZE];
            for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))).filter(|_| fits(to, dpitch) && fits(from, spitch)) {
                real[to + y * dpitch + x] = source[from + y * spitch + x];
                written[to + y * dpitch + x] = true;
            }
            prop_assert!(shadow.buffers[1].compare(&real).is_none());
            real[spoiled] ^= 1;
            let found = shadow.buffers[1].compare(&real).unwrap().mismatch;
            prop_assert_eq!((found.offset, found.wrong_bytes, found.outside), (spoiled as u64, 1, !written[spoiled]));
        }
    }
}
