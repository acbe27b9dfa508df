//! A refused call leaves its outputs alone. HIP promises nothing here, so this holds only for the outputs that the
//! catalog lists, which both vendors have been seen to leave alone.

use super::{Check, Invocation};
use crate::catalog::Code;
use crate::execute::live::Live;
use crate::language::plan::Flow;
use crate::language::spec::{Breach, StandingCheck};

pub struct RefusedOutputs;

impl Check for RefusedOutputs {
    fn name(&self) -> StandingCheck {
        StandingCheck::RefusedOutputs
    }

    fn after_call(&mut self, live: &mut Live<'_>, invocation: &Invocation<'_>, code: Code) -> Flow<()> {
        if code == Code::SUCCESS || !live.case.judges_calls() {
            return Ok(());
        }
        let Invocation { call, passed, outputs_before, .. } = invocation;
        for &param in &call.function.kept_when_refused {
            if live.output_bytes(call, passed, param) != outputs_before[param] {
                let (name, output) = (call.function.name, call.function.params[param].name);
                let breach = Breach::new(self.name(), call.function, Some(output.to_owned()));
                live.executor.find(breach, format!("{name} returned {code}, and yet wrote to `{output}`"));
            }
        }
        Ok(())
    }
}
