//! Says where a buffer differs from its shadow.

use std::fmt::Write;

use super::{Layout, Tracked};
use crate::results::{Mismatch, Picture};
use crate::spec::Span;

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

impl Tracked {
    /// `found` is as long as `expected`.
    pub fn compare(&self, found: &[u8]) -> Option<Difference> {
        if found == self.expected {
            return None;
        }
        let wrong = |at: usize| found[at] != self.expected[at] && self.unspecified.get(at).is_none_or(|&any| any == 0);
        let offset = (0..found.len()).find(|&at| wrong(at))?;
        let wrong_bytes = (offset..found.len()).filter(|&at| wrong(at)).count();
        let writer = self.written.iter().rfind(|(area, _)| area.rows().any(|row| row.contains(&offset)));
        let shown = offset..found.len().min(offset + SHOWN_BYTES);
        let hex =
            |bytes: &[u8]| bytes[shown.clone()].iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(" ");

        let mut message =
            format!("buffer `{}` differs at offset {offset}{}", self.location.name, self.position(offset));
        let _ = write!(message, ": wanted {}, found {}", hex(&self.expected), hex(found));
        let _ = match writer {
            None => write!(message, "; it lies outside what the call may write{}", self.no_man_s_land(offset)),
            Some(_) => write!(message, "; it lies inside what the call should write"),
        };
        let _ = write!(message, "\n{wrong_bytes} of its {} bytes differ", self.location.layout.size());
        let start = self.seed.contents(found.len()).unwrap_or_default();
        if writer.is_some() && (offset..found.len()).filter(|&at| wrong(at)).all(|at| start.get(at) == Some(&found[at]))
        {
            message.push_str(", and those still hold what the buffer started with");
        }
        let mismatch = Mismatch {
            buffer: self.location.name.to_string(),
            offset: offset as u64,
            wrong_bytes: wrong_bytes as u64,
            outside: writer.is_none(),
            picture: self.picture(wrong),
        };
        Some(Difference { message, mismatch, effect: writer.map(|(_, span)| *span) })
    }

    /// The bytes in a row, the rows in a slice and the slices, unless the buffer is linear or empty.
    fn grid(&self) -> Option<(usize, usize, usize)> {
        match self.location.layout {
            Layout::Pitched { pitch, rows, slices, .. } | Layout::Array { pitch, rows, slices, .. } => {
                Some((pitch, rows, slices)).filter(|_| self.location.layout.size() > 0)
            }
            Layout::Linear { .. } => None,
        }
    }

    fn position(&self, offset: usize) -> String {
        match self.grid().filter(|_| offset < self.location.layout.size()) {
            None => String::new(),
            Some((pitch, _, 1)) => format!(" (row {}, column {})", offset / pitch, offset % pitch),
            Some((pitch, rows, _)) => {
                format!(" (slice {}, row {}, column {})", offset / pitch / rows, offset / pitch % rows, offset % pitch)
            }
        }
    }

    fn no_man_s_land(&self, offset: usize) -> &'static str {
        match self.location.layout {
            layout if offset >= layout.size() => ", past the end of the buffer",
            Layout::Pitched { pitch, width, .. } if offset % pitch >= width => ", in pitch padding",
            _ => "",
        }
    }

    fn picture(&self, wrong: impl Fn(usize) -> bool) -> Option<Picture> {
        /// Each cell shows the worst of its bytes.
        const MARKS: [char; 4] = ['.', 'o', 'X', '!'];
        let (pitch, rows, slices) = self.grid()?;
        let mut written = vec![false; self.expected.len()];
        self.written.iter().flat_map(|(area, _)| area.rows()).for_each(|row| written[row].fill(true));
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
