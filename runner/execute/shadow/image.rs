//! A string of bytes that need not be held one by one.
//!
//! An image is cut into chunks. A chunk is either its bytes, or a list of runs that each repeat a shared pattern. So a
//! large buffer's contents, a fill, and any copy of those take a few runs for each chunk, or for each row of a box.

use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

use crate::language::order::Area;

/// The unit tests use small chunks, to reach every path with few bytes.
pub(super) const CHUNK: usize = if cfg!(test) { 64 } else { 256 << 10 };
/// With more runs than this, a chunk's bytes take less room and time.
const MOST_RUNS: usize = if cfg!(test) { 8 } else { 4096 };

#[derive(Debug)]
pub(super) struct Image {
    length: usize,
    chunks: SmallVec<[Chunk; 1]>,
}

#[derive(Debug)]
enum Chunk {
    Bytes(Vec<u8>),
    /// In order, and without gaps.
    Runs(Vec<Stretch>),
}

/// Bytes that repeat a pattern, from the index `phase` in it on.
#[derive(Clone, Debug)]
struct Stretch {
    /// Counted from the start of the chunk.
    bytes: Range<usize>,
    pattern: Arc<[u8]>,
    phase: usize,
}

/// Some adjacent bytes of an image.
#[derive(Clone, Copy)]
enum Part<'a> {
    Bytes(&'a [u8]),
    Repeated { pattern: &'a Arc<[u8]>, phase: usize, length: usize },
}

impl Stretch {
    /// The phase at an offset in the chunk.
    fn phase_at(&self, offset: usize) -> usize {
        (self.phase + offset - self.bytes.start) % self.pattern.len()
    }

    fn part(&self, bytes: Range<usize>) -> Part<'_> {
        Part::Repeated { pattern: &self.pattern, phase: self.phase_at(bytes.start), length: bytes.len() }
    }

    fn cut(&self, bytes: Range<usize>) -> Option<Stretch> {
        (!bytes.is_empty()).then(|| Stretch { phase: self.phase_at(bytes.start), pattern: self.pattern.clone(), bytes })
    }
}

impl<'a> Part<'a> {
    fn len(self) -> usize {
        match self {
            Part::Bytes(bytes) => bytes.len(),
            Part::Repeated { length, .. } => length,
        }
    }

    fn cut(self, range: Range<usize>) -> Part<'a> {
        match self {
            Part::Bytes(bytes) => Part::Bytes(&bytes[range]),
            Part::Repeated { pattern, phase, .. } => {
                Part::Repeated { pattern, phase: (phase + range.start) % pattern.len(), length: range.len() }
            }
        }
    }

    /// Visits its bytes in order, each slice with its offset in the part.
    fn each_slice(self, visit: &mut dyn FnMut(usize, &[u8])) {
        match self {
            Part::Bytes(bytes) => visit(0, bytes),
            Part::Repeated { pattern, mut phase, length } => {
                let mut done = 0;
                while done < length {
                    let count = (pattern.len() - phase).min(length - done);
                    visit(done, &pattern[phase..phase + count]);
                    (done, phase) = (done + count, 0);
                }
            }
        }
    }

    fn store_in(self, room: &mut [u8]) {
        self.each_slice(&mut |at, bytes| room[at..at + bytes.len()].copy_from_slice(bytes));
    }
}

impl Chunk {
    /// The part fits in the chunk, and is not empty.
    fn write(&mut self, at: usize, part: Part<'_>) {
        let end = at + part.len();
        let runs = match self {
            Chunk::Bytes(bytes) => return part.store_in(&mut bytes[at..end]),
            Chunk::Runs(runs) => runs,
        };
        let new = match part {
            Part::Bytes(bytes) => Stretch { bytes: at..end, pattern: bytes.into(), phase: 0 },
            Part::Repeated { pattern, phase, .. } => Stretch { bytes: at..end, pattern: pattern.clone(), phase },
        };
        let first = runs.partition_point(|run| run.bytes.end <= at);
        let last = first + runs[first..].partition_point(|run| run.bytes.end < end);
        let (before, after) = (runs[first].cut(runs[first].bytes.start..at), runs[last].cut(end..runs[last].bytes.end));
        runs.drain(first + 1..=last);
        runs[first] = new;
        after.into_iter().for_each(|run| runs.insert(first + 1, run));
        before.into_iter().for_each(|run| runs.insert(first, run));
        if runs.len() > MOST_RUNS {
            self.spell_out();
        }
    }

    fn spell_out(&mut self) {
        if let Chunk::Runs(runs) = self {
            let mut bytes = vec![0; runs.last().map_or(0, |run| run.bytes.end)];
            runs.iter().for_each(|run| run.part(run.bytes.clone()).store_in(&mut bytes[run.bytes.clone()]));
            *self = Chunk::Bytes(bytes);
        }
    }
}

impl Image {
    /// `length` bytes that repeat a pattern, which is not empty unless they are.
    pub fn repeating(pattern: Vec<u8>, length: usize) -> Image {
        if pattern.len() == length && length <= CHUNK {
            return Image { length, chunks: [Chunk::Bytes(pattern)].into() };
        }
        let pattern = Arc::<[u8]>::from(pattern);
        let chunk = |start: usize| {
            let bytes = 0..CHUNK.min(length - start);
            Chunk::Runs(vec![Stretch { bytes, pattern: pattern.clone(), phase: start % pattern.len() }])
        };
        Image { length, chunks: (0..length).step_by(CHUNK).map(chunk).collect() }
    }

    pub fn zeros(length: usize) -> Image {
        Image::repeating(vec![0; length.min(CHUNK)], length)
    }

    pub fn len(&self) -> usize {
        self.length
    }

    /// All the bytes, if they are held in one piece.
    pub fn as_slice(&self) -> Option<&[u8]> {
        if let [Chunk::Bytes(bytes)] = &self.chunks[..] { Some(bytes) } else { None }
    }

    /// Visits a range in order, each part with its offset in the range.
    fn each_part(&self, range: Range<usize>, visit: &mut dyn FnMut(usize, Part<'_>)) {
        let mut at = range.start;
        while at < range.end {
            let base = at - at % CHUNK;
            let (start, end) = (at - base, CHUNK.min(range.end - base));
            match &self.chunks[at / CHUNK] {
                Chunk::Bytes(bytes) => visit(at - range.start, Part::Bytes(&bytes[start..end])),
                Chunk::Runs(runs) => {
                    let from_first = &runs[runs.partition_point(|run| run.bytes.end <= start)..];
                    for run in from_first.iter().take_while(|run| run.bytes.start < end) {
                        let bytes = run.bytes.start.max(start)..run.bytes.end.min(end);
                        visit(base + bytes.start - range.start, run.part(bytes));
                    }
                }
            }
            at = base + end;
        }
    }

    fn write(&mut self, start: usize, part: Part<'_>) {
        let mut done = 0;
        while done < part.len() {
            let at = start + done;
            let count = (CHUNK - at % CHUNK).min(part.len() - done);
            self.chunks[at / CHUNK].write(at % CHUNK, part.cut(done..done + count));
            done += count;
        }
    }

    /// Copies out the bytes from `start` on.
    pub fn read(&self, start: usize, room: &mut [u8]) {
        self.each_part(start..start + room.len(), &mut |at, part| part.store_in(&mut room[at..at + part.len()]));
    }

    /// Whether these are the bytes from `start` on.
    pub fn holds(&self, start: usize, found: &[u8]) -> bool {
        let mut same = true;
        self.each_part(start..start + found.len(), &mut |offset, part| {
            part.each_slice(&mut |at, bytes| same = same && *bytes == found[offset + at..][..bytes.len()]);
        });
        same
    }

    /// Starts each row of an area with a pattern, and repeats that to the row's end.
    pub fn fill(&mut self, area: Area, pattern: &Arc<[u8]>) {
        for row in area.rows() {
            self.write(row.start, Part::Repeated { pattern, phase: 0, length: area.width });
        }
    }

    /// Copies a box of another image to one of the same extent.
    pub fn copy(&mut self, mut dst: Area, from: &Image, mut src: Area) {
        while dst.has_adjacent_rows() && src.has_adjacent_rows() {
            (dst, src) = (dst.joined(), src.joined());
        }
        let rows = dst.rows().zip(src.rows());
        if let ([Chunk::Bytes(into)], Some(from)) = (&mut self.chunks[..], from.as_slice()) {
            return rows.for_each(|(dst, src)| into[dst].copy_from_slice(&from[src]));
        }
        rows.for_each(|(dst, src)| from.each_part(src, &mut |at, part| self.write(dst.start + at, part)));
    }

    /// The bytes of an area, row after row.
    pub fn extract(&self, area: Area) -> Image {
        let mut packed = Image::zeros(area.volume());
        packed.copy(area.packed(), self, area);
        packed
    }

    /// Replaces each byte, after which the image holds them all.
    pub fn map(&mut self, apply: fn(u8) -> u8) {
        for chunk in &mut self.chunks {
            chunk.spell_out();
            if let Chunk::Bytes(bytes) = chunk {
                bytes.iter_mut().for_each(|byte| *byte = apply(*byte));
            }
        }
    }
}
