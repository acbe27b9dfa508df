//! Draws a buffer that has rows small, to show where its wrong bytes lie.

use std::ops::Range;

use super::BufferLayout;
use crate::results::Picture;

const COLUMNS: usize = 64;
const ROWS: usize = 16;

/// What is known of a byte, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Untouched,
    Written,
    Wrong,
    Stray,
}

/// Each cell shows the worst of its bytes.
pub(super) struct Canvas {
    size: usize,
    pitch: usize,
    cell_width: usize,
    cell_height: usize,
    cells: Vec<Vec<Mark>>,
}

impl Canvas {
    /// `None` if the buffer is linear or empty.
    pub fn new(layout: BufferLayout) -> Option<Canvas> {
        let (pitch, rows, slices) = layout.grid()?;
        let (cell_width, cell_height) = (pitch.div_ceil(COLUMNS), (rows * slices).div_ceil(ROWS));
        let cells = vec![vec![Mark::Untouched; pitch.div_ceil(cell_width)]; (rows * slices).div_ceil(cell_height)];
        Some(Canvas { size: layout.size(), pitch, cell_width, cell_height, cells })
    }

    pub fn mark(&mut self, bytes: Range<usize>, mark: Mark) {
        self.mark_where(bytes, mark, &|_| true);
    }

    /// Marks each byte from `start` on whose flag is not zero.
    pub fn mark_flagged(&mut self, start: usize, flags: &[u8], mark: Mark) {
        let any = |bytes: Range<usize>| flags[bytes.start - start..bytes.end - start].iter().fold(0, |a, b| a | b) != 0;
        self.mark_where(start..start + flags.len(), mark, &any);
    }

    /// `applies` says whether the mark is for any of these bytes.
    fn mark_where(&mut self, bytes: Range<usize>, mark: Mark, applies: &dyn Fn(Range<usize>) -> bool) {
        let (mut at, end) = (bytes.start, bytes.end.min(self.size));
        while at < end {
            let row_start = at - at % self.pitch;
            let row_end = end.min(row_start + self.pitch);
            let columns = (at - row_start) / self.cell_width..(row_end - row_start).div_ceil(self.cell_width);
            let cells = &mut self.cells[at / self.pitch / self.cell_height];
            if applies(at..row_end) {
                for column in columns {
                    let start = row_start + column * self.cell_width;
                    if cells[column] < mark && applies(start.max(at)..row_end.min(start + self.cell_width)) {
                        cells[column] = mark;
                    }
                }
            }
            at = row_end;
        }
    }

    pub fn picture(self) -> Picture {
        let sign = |mark: &Mark| match mark {
            Mark::Untouched => '.',
            Mark::Written => 'o',
            Mark::Wrong => 'X',
            Mark::Stray => '!',
        };
        let rows = self.cells.iter().map(|row| row.iter().map(sign).collect()).collect();
        Picture { cell_width: self.cell_width as u64, cell_height: self.cell_height as u64, rows }
    }
}
