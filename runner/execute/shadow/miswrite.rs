//! Writes that go wrong, for `audit`.
//!
//! The fault is made in the shadow while the device writes what it should. The two then differ in exactly the bytes in
//! which a faulty device would differ from a true shadow, whenever the work is done and wherever it is copied later.

use serde::{Deserialize, Serialize};

use super::{Claim, Shadow};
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
        let old = area.gather(&self[buffer].expected);
        self.apply(effect, claim)?;
        let bytes = &mut self[buffer].expected;
        let mut new = area.gather(bytes);
        let kept = match miswrite {
            Miswrite::DropByte => new.len() - 1,
            Miswrite::DropRows => area.width,
            Miswrite::DropSlices => area.width * area.height,
            Miswrite::Shift => {
                new.rotate_right(1);
                new[0] = old[0];
                new.len()
            }
            Miswrite::Overrun => {
                let next = area.rows().last().and_then(|row| bytes.get_mut(row.end));
                next.into_iter().for_each(|byte| *byte = !*byte);
                new.len()
            }
        };
        new[kept..].copy_from_slice(&old[kept..]);
        area.scatter(&new, bytes);
        Ok(())
    }
}
