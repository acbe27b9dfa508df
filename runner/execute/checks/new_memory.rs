//! The memory of a new buffer is not null, shares no byte with another buffer, and has a pitch that fits its rows.

use super::{Check, NewBuffer};
use crate::execute::live::Live;
use crate::execute::shadow::{BufferLayout, BufferLocation};
use crate::language::plan::{Flow, Halt};
use crate::language::spec::StandingCheck;
use crate::language::spec::{Symptom, limits};

pub struct NewMemory;

impl Check for NewMemory {
    fn name(&self) -> StandingCheck {
        StandingCheck::NewMemory
    }

    fn on_new_buffer(&mut self, live: &mut Live<'_>, buffer: &NewBuffer) -> Flow<()> {
        let BufferLocation { ref name, address, layout, .. } = buffer.location;
        // With `track` the figures are the spec's own, so a bad one is the spec's mistake.
        let bad = |why: String| match buffer.is_from_a_step {
            true => Halt::out_of_range(format!("`{name}` cannot be tracked: {why}")),
            false => Halt::failed(Symptom::Data, format!("the runtime gave bad memory for `{name}`: {why}")),
        };
        if layout.size() as u64 > 2 * limits::MEMORY {
            return Err(bad(format!("a pitch of {} is over the memory limit", layout.pitch())));
        }
        if let BufferLayout::Pitched { pitch, width, rows, slices } = layout
            && pitch < width
            && rows > 0
            && slices > 0
        {
            return Err(bad(format!("its pitch of {pitch} is below its width")));
        }
        if address == 0 && layout.size() > 0 {
            return Err(Halt::failed(Symptom::Check, format!("the pointer for `{name}` is null")));
        }
        match live.case.shadow.overlapping(address, layout.addresses()) {
            Some(other) => Err(bad(format!("it overlaps `{}`", other.location.name))),
            None => Ok(()),
        }
    }
}
