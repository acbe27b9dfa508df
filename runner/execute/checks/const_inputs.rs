//! A struct, list or text that a call only reads comes back unchanged.

use super::{Check, Invocation};
use crate::catalog::{Code, Passing, Record, Type};
use crate::execute::live::Live;
use crate::execute::marshal::Passed;
use crate::language::plan::Flow;
use crate::language::spec::{Breach, StandingCheck};

#[derive(Default)]
pub struct ConstInputs {
    /// For the call that is being made: a parameter, a block that it leads to, and that block's bytes.
    before: Vec<(usize, usize, Vec<u8>)>,
}

/// The path of the field that holds a byte of a struct. `None` if the runtime may write that byte.
fn input_at(record: &Record, offset: usize) -> Option<String> {
    let mut path = None;
    for field in record.fields.iter().filter(|field| offset.wrapping_sub(field.offset) < field.ty.size()) {
        let inside = match field.ty {
            _ if field.role.passing == Passing::Out => return None,
            Type::Record(inner) => input_at(inner, offset - field.offset)?,
            _ if field.role.passing == Passing::InOut => return None,
            Type::Void | Type::Bool | Type::Char | Type::Int(_) | Type::Float { .. } | Type::Enum(_) => String::new(),
            Type::Handle(_) | Type::Callback(_) | Type::Pointer { .. } | Type::Array { .. } => String::new(),
        };
        path.get_or_insert(format!(".{}{inside}", field.name));
    }
    Some(path.unwrap_or_default())
}

impl Check for ConstInputs {
    fn name(&self) -> StandingCheck {
        StandingCheck::ConstInputs
    }

    fn before_call(&mut self, live: &mut Live<'_>, invocation: &Invocation<'_>) -> Flow<()> {
        self.before.clear();
        if invocation.blocks().is_empty() || !live.case.judges_calls() {
            return Ok(());
        }
        for (index, (param, arg)) in invocation.call.function.params.iter().zip(&invocation.call.args).enumerate() {
            if param.is_only_read() && !arg.holds_an_output() {
                self.before.extend(invocation.blocks_of(index).map(|it| (index, it, live.case.arena.block(it).read())));
            }
        }
        Ok(())
    }

    fn after_call(&mut self, live: &mut Live<'_>, invocation: &Invocation<'_>, _: Code) -> Flow<()> {
        let function = invocation.call.function;
        for (index, block, before) in self.before.drain(..) {
            let (param, after) = (&function.params[index], live.case.arena.block(block).read());
            let is_outermost = matches!(invocation.passed[index], Passed::Block(outermost) if outermost == block);
            let changed = (0..before.len()).filter(|&at| before[at] != after[at]);
            let mut parts = Vec::from_iter(changed.filter_map(|at| match param.ty.record() {
                Some(record) if is_outermost => input_at(record, at % record.size),
                _ => Some(String::new()),
            }));
            parts.dedup();
            for part in parts {
                let (part, beyond) = (format!("{}{part}", param.name), if is_outermost { "" } else { "a part of " });
                let message = format!("{} changed {beyond}`{part}`, which it should only read", function.name);
                live.executor.find(Breach::new(StandingCheck::ConstInputs, function, Some(part)), message);
            }
        }
        Ok(())
    }
}
