//! A call writes nothing past the end of an output, a struct or a list that it is passed by address.

use super::{Check, Invocation};
use crate::catalog::Code;
use crate::execute::live::Live;
use crate::language::plan::{Flow, Halt};
use crate::language::spec::StandingCheck;
use crate::language::spec::Symptom;

pub struct ArgumentBounds;

impl Check for ArgumentBounds {
    fn name(&self) -> StandingCheck {
        StandingCheck::ArgumentBounds
    }

    fn after_call(&mut self, live: &mut Live<'_>, invocation: &Invocation<'_>, _: Code) -> Flow<()> {
        if !invocation.blocks().any(|block| live.case.arena.block(block).overrun()) {
            return Ok(());
        }
        // The write may have gone beyond the block's canary, into the worker's own heap.
        live.case.retire = true;
        let name = invocation.call.function.name;
        Err(Halt::failed(Symptom::Data, format!("{name} wrote past the end of one of its arguments")))
    }
}
