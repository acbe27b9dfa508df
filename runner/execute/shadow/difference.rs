//! Says where a buffer differs from its shadow.

use std::borrow::Cow;
use std::fmt::Write;
use std::ops::Range;

use super::{BufferLayout, Tracked, WrittenBy};
use crate::language::spec::Span;
use crate::results::{Mismatch, Picture};

const SHOWN_BYTES: usize = 8;
const PICTURE_COLUMNS: usize = 64;
const PICTURE_ROWS: usize = 16;

#[derive(Debug)]
pub struct Difference {
    pub message: String,
    pub mismatch: Mismatch,
    /// The last effect that wrote the first wrong byte.
    pub effect: Option<Span>,
}

/// What a buffer may hold besides its shadow's bytes.
#[derive(Debug)]
pub enum Leeway {
    None,
    /// In the middle of a case: what it held before a deferred effect, and anything in these ranges.
    Midway(Vec<Range<usize>>),
}

impl Tracked {
    /// Non-zero for each byte that may differ from the shadow's. The list may be short, and excuses no byte past its end.
    fn excused(&self, found: &[u8], leeway: &Leeway) -> Cow<'_, [u8]> {
        let Leeway::Midway(ranges) = leeway else { return Cow::Borrowed(&self.unspecified) };
        let mut excused = self.unspecified.clone();
        excused.resize(found.len(), 0);
        ranges.iter().for_each(|range| excused.iter_mut().take(range.end).skip(range.start).for_each(|it| *it = 1));
        match &self.before_deferred {
            None => self.written.keys().flat_map(|area| area.rows()).for_each(|row| excused[row].fill(1)),
            Some(kept) => {
                for (area, before) in kept {
                    for (index, at) in area.rows().flatten().enumerate() {
                        let was_unspecified = before.unspecified.as_ref().is_some_and(|any| any[index] != 0);
                        excused[at] |= u8::from(was_unspecified || before.bytes[index] == found[at]);
                    }
                }
            }
        }
        Cow::Owned(excused)
    }

    /// `found` is as long as `expected`.
    pub fn compare(&self, found: &[u8], leeway: &Leeway) -> Option<Difference> {
        if found == self.expected {
            return None;
        }
        let excused = self.excused(found, leeway);
        let wrong = |at: usize| found[at] != self.expected[at] && excused.get(at).is_none_or(|&any| any == 0);
        let offset = (0..found.len()).find(|&at| wrong(at))?;
        let wrong_bytes = (offset..found.len()).filter(|&at| wrong(at)).count();
        let covering = self.written.iter().filter(|(area, _)| area.rows().any(|row| row.contains(&offset)));
        let writer = covering.map(|(_, written)| written).max_by_key(|written| written.order);
        let writer = writer.filter(|written| !written.is_only_contents());
        let shown = offset..found.len().min(offset + SHOWN_BYTES);
        let hex =
            |bytes: &[u8]| bytes[shown.clone()].iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(" ");

        let mut message =
            format!("buffer `{}` differs at offset {offset}{}", self.location.name, self.position(offset));
        let _ = write!(message, ": wanted {}, found {}", hex(&self.expected), hex(found));
        let _ = match writer.map(|written| (written.claim.writer, written.earlier)) {
            None => write!(message, "; it lies outside what the call may write{}", self.unused_part(offset)),
            Some((WrittenBy::Call(name), _)) => write!(message, "; it lies inside what the call should write ({name})"),
            Some((WrittenBy::Step(name), true)) => {
                write!(message, "; it lies inside what the earlier {name} should write")
            }
            Some((WrittenBy::Step(name), false)) => write!(message, "; it lies inside what {name} should write"),
            Some((WrittenBy::Host, _)) => write!(message, "; it lies inside what the step `write` stored"),
        };
        let _ = write!(message, "\n{wrong_bytes} of its {} bytes differ", self.location.layout.size());
        let written = self.written_by_effects();
        let stray = (offset..found.len()).filter(|&at| wrong(at) && !written[at]).count();
        if (1..wrong_bytes).contains(&stray) {
            let _ = write!(message, " ({stray} of them where nothing should write)");
        }
        let start = self.seed.contents(found.len()).unwrap_or_default();
        if writer.is_some() && (offset..found.len()).filter(|&at| wrong(at)).all(|at| start.get(at) == Some(&found[at]))
        {
            message.push_str(", and those still hold what the buffer started with");
        }
        let mismatch = Mismatch {
            buffer: self.location.name.to_string(),
            offset: offset as u64,
            wrong_bytes: wrong_bytes as u64,
            stray_bytes: Some(stray as u64),
            outside: writer.is_none(),
            earlier: writer
                .is_some_and(|written| written.earlier && matches!(written.claim.writer, WrittenBy::Step(_))),
            picture: self.picture(&written, wrong),
        };
        Some(Difference { message, mismatch, effect: writer.map(|written| written.claim.span) })
    }

    /// The bytes in a row, the rows in a slice and the slices, unless the buffer is linear or empty.
    fn grid(&self) -> Option<(usize, usize, usize)> {
        match self.location.layout {
            BufferLayout::Pitched { pitch, rows, slices, .. } | BufferLayout::Array { pitch, rows, slices, .. } => {
                Some((pitch, rows, slices)).filter(|_| self.location.layout.size() > 0)
            }
            BufferLayout::Linear { .. } => None,
        }
    }

    fn position(&self, offset: usize) -> String {
        match self.grid() {
            None => String::new(),
            Some((pitch, _, 1)) => format!(" (row {}, column {})", offset / pitch, offset % pitch),
            Some((pitch, rows, _)) => {
                format!(" (slice {}, row {}, column {})", offset / pitch / rows, offset / pitch % rows, offset % pitch)
            }
        }
    }

    fn unused_part(&self, offset: usize) -> &'static str {
        match self.location.layout {
            BufferLayout::Pitched { pitch, width, .. } if offset % pitch >= width => ", in pitch padding",
            BufferLayout::Linear { .. } | BufferLayout::Pitched { .. } | BufferLayout::Array { .. } => "",
        }
    }

    fn written_by_effects(&self) -> Vec<bool> {
        let mut written = vec![false; self.expected.len()];
        let effects = self.written.iter().filter(|(_, written)| !written.is_only_contents());
        effects.flat_map(|(area, _)| area.rows()).for_each(|row| written[row].fill(true));
        written
    }

    fn picture(&self, written: &[bool], wrong: impl Fn(usize) -> bool) -> Option<Picture> {
        /// Each cell shows the worst of its bytes.
        const MARKS: [char; 4] = ['.', 'o', 'X', '!'];
        let (pitch, rows, slices) = self.grid()?;
        let (cell_width, cell_height) = (pitch.div_ceil(PICTURE_COLUMNS), (rows * slices).div_ceil(PICTURE_ROWS));
        let mut cells = vec![vec![0; pitch.div_ceil(cell_width)]; (rows * slices).div_ceil(cell_height)];
        for (at, &written) in written.iter().enumerate().take(pitch * rows * slices) {
            let mark = if wrong(at) { 3 - usize::from(written) } else { usize::from(written) };
            let cell = &mut cells[at / pitch / cell_height][at % pitch / cell_width];
            *cell = mark.max(*cell);
        }
        let rows = cells.iter().map(|row| row.iter().map(|&mark| MARKS[mark]).collect()).collect();
        Some(Picture { cell_width: cell_width as u64, cell_height: cell_height as u64, rows })
    }
}
