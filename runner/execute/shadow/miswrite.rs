//! Writes that go wrong, for `audit`.
//!
//! The fault is made in the shadow while the device writes what it should. The two then differ in exactly the bytes in
//! which a faulty device would differ from a true shadow, whenever the work is done and wherever it is copied later.

use serde::{Deserialize, Serialize};

use super::{Claim, Shadow};
use crate::language::order::Area;
use crate::language::plan::{Effect, Flow};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Miswrite {
    /// The last byte is not written.
    DropByte,
    /// Only the first row is written.
    DropRows,
    /// Only the first slice is written.
    DropSlices,
    /// Each byte lands one further on.
    Shift,
    /// One more byte is written after the last.
    Overrun,
}

impl Shadow {
    pub fn apply_wrongly(&mut self, effect: &Effect, claim: Claim, miswrite: Miswrite) -> Flow<()> {
        let (dst, _, extent) = effect.parts();
        let Some((buffer, area)) = self.locate(dst, extent)? else { return Ok(()) };
        self[buffer].fetch_all()?;
        let old = self[buffer].contents.bytes.extract(area);
        self.apply(effect, claim)?;
        let (bytes, volume) = (&mut self[buffer].contents.bytes, area.volume());
        let written = bytes.extract(area);
        // What the area holds in the end: its old bytes, but for this many that are written from this offset on.
        let (count, offset) = match miswrite {
            Miswrite::DropByte => (volume - 1, 0),
            Miswrite::DropRows => (area.width, 0),
            Miswrite::DropSlices => (area.width * area.height, 0),
            Miswrite::Shift => (volume - 1, 1),
            Miswrite::Overrun => {
                let end = area.row(area.height - 1, area.depth - 1).end;
                if end < bytes.len() {
                    let (next, mut byte) = (Area::line(end..end + 1), [0]);
                    bytes.read(end, &mut byte);
                    bytes.fill(next, &[!byte[0]].into());
                    self[buffer].publish(next)?;
                }
                return Ok(());
            }
        };
        let mut spoiled = old;
        spoiled.copy(Area::line(offset..offset + count), &written, Area::line(0..count));
        bytes.copy(area, &spoiled, area.packed());
        self[buffer].publish(area)
    }
}
