//! A box of bytes inside one buffer.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    pub start: usize,
    pub pitch: usize,
    pub slice: usize,
    pub width: usize,
    pub height: usize,
    pub depth: usize,
}

impl Area {
    /// Every byte of a buffer, whatever its size.
    pub const ALL: Area = Area { start: 0, pitch: 0, slice: 0, width: usize::MAX / 2, height: 1, depth: 1 };

    pub fn line(bytes: Range<usize>) -> Area {
        Area { start: bytes.start, pitch: 0, slice: 0, width: bytes.len(), height: 1, depth: 1 }
    }

    pub fn volume(self) -> usize {
        self.width * self.height * self.depth
    }

    /// A box of the same extent that starts at 0 and has no gaps.
    pub fn packed(self) -> Area {
        Area { start: 0, pitch: self.width, slice: self.width * self.height, ..self }
    }

    /// Whether there are several rows, and each starts where the last one ended.
    pub fn has_adjacent_rows(self) -> bool {
        self.height > 1 && self.pitch == self.width
    }

    /// The same bytes with each slice as one row. The rows must be adjacent.
    pub fn joined(self) -> Area {
        Area { width: self.width * self.height, height: self.depth, pitch: self.slice, depth: 1, ..self }
    }

    pub fn row(self, y: usize, z: usize) -> Range<usize> {
        let start = self.start + z * self.slice + y * self.pitch;
        start..start + self.width
    }

    pub fn rows(self) -> impl Iterator<Item = Range<usize>> {
        (0..self.depth).flat_map(move |z| (0..self.height).map(move |y| self.row(y, z)))
    }

    /// Visits the parts of rows that lie in a window, each with the place of its first byte in the packed box.
    pub fn each_row_in(self, window: &Range<usize>, visit: &mut dyn FnMut(Range<usize>, usize)) {
        let slice_bytes = self.row(self.height - 1, 0).end - self.start;
        for z in reaching(window, self.start, slice_bytes, self.slice, self.depth) {
            for y in reaching(window, self.row(0, z).start, self.width, self.pitch, self.height) {
                let row = self.row(y, z);
                let part = row.start.max(window.start)..row.end.min(window.end);
                let packed = (z * self.height + y) * self.width + part.start - row.start;
                visit(part, packed);
            }
        }
    }

    pub fn contains(self, offset: usize) -> bool {
        let mut found = false;
        self.each_row_in(&(offset..offset + 1), &mut |_, _| found = true);
        found
    }

    /// Whether some byte lies in both boxes. Rows that only interleave do not overlap.
    pub fn overlaps(self, other: Area) -> bool {
        if self.volume() == 0 || other.volume() == 0 || self.end() <= other.start || other.end() <= self.start {
            return false;
        }
        let (fewer, more) =
            if self.height * self.depth <= other.height * other.depth { (self, other) } else { (other, self) };
        fewer.rows().any(|row| {
            let mut found = false;
            more.each_row_in(&row, &mut |_, _| found = true);
            found
        })
    }

    fn end(self) -> usize {
        self.row(self.height - 1, self.depth - 1).end
    }
}

/// Which of `count` spans, each `length` long and `step` after the last, reach into a window.
fn reaching(window: &Range<usize>, start: usize, length: usize, step: usize, count: usize) -> Range<usize> {
    let steps_to_cover = |gap: usize| match (gap, step) {
        (0, _) => 0,
        (_, 0) => count,
        _ => gap.div_ceil(step).min(count),
    };
    steps_to_cover((window.start + 1).saturating_sub(start + length))..steps_to_cover(window.end.saturating_sub(start))
}
