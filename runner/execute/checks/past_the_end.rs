//! Nothing is written just past the end of a buffer.
//!
//! Only pageable and registered buffers have bytes to spare there: the rest of their last page, which a guard page
//! follows. Those bytes become a margin of the buffer's shadow, so they are compared whenever the buffer is.

use super::{Check, NewBuffer};
use crate::execute::live::Live;
use crate::language::plan::Flow;
use crate::language::spec::StandingCheck;

pub struct PastTheEnd;

impl Check for PastTheEnd {
    fn name(&self) -> StandingCheck {
        StandingCheck::BufferBounds
    }

    fn on_new_buffer(&mut self, _: &mut Live<'_>, buffer: &mut NewBuffer) -> Flow<()> {
        buffer.margin = buffer.spare_bytes;
        Ok(())
    }
}
