//! Says where a buffer differs from its shadow.

use std::fmt::Write;
use std::ops::Range;

use super::image::{CHUNK, Image};
use super::picture::{Canvas, Mark};
use super::tracked::first_contents;
use super::{BufferLayout, Tracked, WrittenBy};
use crate::language::plan::MarkedFloat;
use crate::language::spec::Span;
use crate::results::Mismatch;

const SHOWN_BYTES: usize = 8;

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

/// The wrong bytes of one buffer, added up over the pieces that differ from the shadow.
pub struct Tally {
    leeway: Leeway,
    started_with: Image,
    first: Option<FirstWrong>,
    wrong: usize,
    /// The wrong bytes that no effect writes.
    stray: usize,
    /// The wrong bytes that an effect writes, and that still hold what the buffer started with.
    unwritten: usize,
    canvas: Option<Canvas>,
}

struct FirstWrong {
    offset: usize,
    /// A few bytes from there on, as text.
    wanted: String,
    found: String,
}

/// Adds up flags that are each 0 or 1.
fn count(flags: &[u8]) -> usize {
    flags.chunks(128).map(|block| usize::from(block.iter().fold(0u8, |sum, &flag| sum.wrapping_add(flag)))).sum()
}

impl Tally {
    pub fn new(buffer: &Tracked, leeway: Leeway) -> Tally {
        let (started_with, canvas) = (first_contents(buffer.seed, buffer.len()), Canvas::new(buffer.location.layout));
        Tally { leeway, started_with, first: None, wrong: 0, stray: 0, unwritten: 0, canvas }
    }

    /// Takes what the buffer holds from `start` on. Pieces come in order.
    pub fn add(&mut self, buffer: &Tracked, start: usize, found: &[u8]) {
        for (at, window) in (start..).step_by(CHUNK).zip(found.chunks(CHUNK)) {
            if !buffer.holds(at, window) {
                self.add_window(buffer, at..at + window.len(), window);
            }
        }
    }

    /// Each list here has an entry for each byte. The loops have no branch, so that they become vector code.
    fn add_window(&mut self, buffer: &Tracked, window: Range<usize>, found: &[u8]) {
        let [mut wanted, mut stale, mut written] = [0; 3].map(|zero| vec![zero; found.len()]);
        buffer.read(window.start, &mut wanted);
        let mut wrong = buffer.excused(&window, [&wanted, found], &self.leeway);
        for ((wrong, wanted), found) in wrong.iter_mut().zip(&wanted).zip(found) {
            *wrong = u8::from(*wrong == 0) & u8::from(wanted != found);
        }
        let wrong_bytes = count(&wrong);
        if wrong_bytes == 0 {
            return;
        }
        self.first.get_or_insert_with(|| {
            let at = wrong.iter().position(|&wrong| wrong != 0).unwrap_or(0);
            let hex = |bytes: &[u8]| Vec::from_iter(bytes[at..].iter().take(SHOWN_BYTES).map(|it| format!("{it:02x}")));
            let mut mask = vec![0; found.len()];
            buffer.contents.read_unspecified(window.start, &mut mask);
            let as_floats = MarkedFloat::at(&mask, at).map_or(String::new(), |float| {
                let within = if float.within > 0.0 { format!(" within {:.2e}", float.within) } else { String::new() };
                format!(" (the float there is {}, not {}{within})", float.value(found), float.value(&wanted))
            });
            let (wanted, found) = (hex(&wanted).join(" "), hex(found).join(" ") + &as_floats);
            FirstWrong { offset: window.start + at, wanted, found }
        });
        for area in buffer.areas_of_effects() {
            area.each_row_in(&window, &mut |row, _| written[row.start - window.start..][..row.len()].fill(1));
        }
        self.started_with.read(window.start, &mut stale);
        for (((stale, found), wrong), written) in stale.iter_mut().zip(found).zip(&mut wrong).zip(&mut written) {
            *written &= *wrong;
            *wrong ^= *written;
            *stale = u8::from(stale == found) & *written;
        }
        let (inside, outside) = (written, wrong);
        self.wrong += wrong_bytes;
        self.stray += count(&outside);
        self.unwritten += count(&stale);
        if let Some(canvas) = &mut self.canvas {
            canvas.mark_flagged(window.start, &inside, Mark::Wrong);
            canvas.mark_flagged(window.start, &outside, Mark::Stray);
        }
    }

    /// `None` if each byte that differs may.
    pub fn conclude(self, buffer: &Tracked) -> Option<Difference> {
        let Tally { first, wrong, stray, unwritten, mut canvas, .. } = self;
        let FirstWrong { offset, wanted, found } = first?;
        let covering = buffer.written.iter().filter(|(area, _)| area.contains(offset));
        let writer = covering.map(|(_, written)| written).max_by_key(|written| written.order);
        let writer = writer.filter(|written| !written.is_only_contents());
        let (name, layout) = (&buffer.location.name, buffer.location.layout);

        let mut message = format!("buffer `{name}` differs at offset {offset}{}", position(layout, offset));
        let _ = write!(message, ": wanted {wanted}, found {found}");
        let _ = match writer.map(|written| (written.claim.writer, written.earlier)) {
            None => write!(message, "; it lies outside what the call may write{}", unused_part(layout, offset)),
            Some((WrittenBy::Call(name), _)) => write!(message, "; it lies inside what the call should write ({name})"),
            Some((WrittenBy::Step(name), true)) => {
                write!(message, "; it lies inside what the earlier {name} should write")
            }
            Some((WrittenBy::Step(name), false)) => write!(message, "; it lies inside what {name} should write"),
            Some((WrittenBy::Host, _)) => write!(message, "; it lies inside what the step `write` stored"),
        };
        let _ = write!(message, "\n{wrong} of its {} bytes differ", layout.size());
        if (1..wrong).contains(&stray) {
            let _ = write!(message, " ({stray} of them where nothing should write)");
        }
        if writer.is_some() && unwritten == wrong {
            message.push_str(", and those still hold what the buffer started with");
        }
        if let Some(canvas) = &mut canvas {
            buffer.areas_of_effects().flat_map(|area| area.rows()).for_each(|row| canvas.mark(row, Mark::Written));
        }
        let mismatch = Mismatch {
            buffer: name.to_string(),
            offset: offset as u64,
            wrong_bytes: wrong as u64,
            stray_bytes: Some(stray as u64),
            unwritten_bytes: Some(unwritten as u64),
            outside: writer.is_none(),
            earlier: writer
                .is_some_and(|written| written.earlier && matches!(written.claim.writer, WrittenBy::Step(_))),
            writer: writer.and_then(|written| match written.claim.writer {
                WrittenBy::Call(name) | WrittenBy::Step(name) => Some(name.to_owned()),
                WrittenBy::Host => None,
            }),
            picture: canvas.map(Canvas::picture),
        };
        Some(Difference { message, mismatch, effect: writer.map(|written| written.claim.span) })
    }
}

impl Tracked {
    /// Non-zero for each byte of a window that may differ from the shadow's.
    fn excused(&self, window: &Range<usize>, [wanted, found]: [&[u8]; 2], leeway: &Leeway) -> Vec<u8> {
        let mut excused = vec![0; found.len()];
        self.contents.read_unspecified(window.start, &mut excused);
        if self.contents.unspecified.is_some() && excused.iter().any(|&mark| mark > 1) {
            let is_near = |at| MarkedFloat::at(&excused, at).is_some_and(|float| float.is_near(wanted, found));
            let is_excused = |at: usize| excused[at] == 1 || wanted[at] != found[at] && is_near(at);
            excused = (0..found.len()).map(|at| is_excused(at).into()).collect();
        }
        let Leeway::Midway(ranges) = leeway else { return excused };
        let within = |at: usize| at.clamp(window.start, window.end) - window.start;
        let local = |range: &Range<usize>| within(range.start)..within(range.end.max(range.start));
        ranges.iter().for_each(|range| excused[local(range)].fill(1));
        let Some(kept) = &self.before_deferred else {
            self.written.keys().for_each(|area| area.each_row_in(window, &mut |row, _| excused[local(&row)].fill(1)));
            return excused;
        };
        let [mut earlier, mut any] = [0; 2].map(|zero| vec![zero; found.len()]);
        for (area, before) in kept {
            area.each_row_in(window, &mut |row, packed| {
                let (earlier, any) = (&mut earlier[..row.len()], &mut any[..row.len()]);
                before.bytes.read(packed, earlier);
                before.read_unspecified(packed, any);
                let now = excused[local(&row)].iter_mut().zip(&found[local(&row)]);
                for ((excused, found), (earlier, any)) in now.zip(earlier.iter().zip(any.iter())) {
                    *excused |= any | u8::from(earlier == found);
                }
            });
        }
        excused
    }
}

fn position(layout: BufferLayout, offset: usize) -> String {
    match layout.grid() {
        None => String::new(),
        Some((pitch, _, 1)) => format!(" (row {}, column {})", offset / pitch, offset % pitch),
        Some((pitch, rows, _)) => {
            format!(" (slice {}, row {}, column {})", offset / pitch / rows, offset / pitch % rows, offset % pitch)
        }
    }
}

fn unused_part(layout: BufferLayout, offset: usize) -> &'static str {
    match layout {
        BufferLayout::Pitched { pitch, width, .. } if offset % pitch >= width => ", in pitch padding",
        BufferLayout::Linear { .. } | BufferLayout::Pitched { .. } | BufferLayout::Array { .. } => "",
    }
}
