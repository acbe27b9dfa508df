//! Skips a case at the operation that needs what its device lacks.
//!
//! Only a device's own word counts. One that claims a feature, or does not say, is held to it.

use super::Executor;
use super::ledger::STREAM;
use super::live::Live;
use crate::catalog::{Code, Constant, Sign};
use crate::language::plan::{Allocation, Flow, Halt, Reason, Requirement, Value, Whose};
use crate::language::spec::{Expected, Symptom};

/// When a device is asked about a requirement.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Asking {
    AheadOfTheCall,
    AfterARefusal,
}

impl Live<'_> {
    pub(super) fn skip_ahead(&mut self, requirements: &[Requirement], expected: &Expected) -> Flow<()> {
        let mut firm = requirements.iter().filter(|it| it.skips_ahead(expected));
        firm.try_for_each(|it| self.skip_if_lacking(it, Asking::AheadOfTheCall))
    }

    /// Skips the case if a call has returned this code for want of a feature.
    pub(super) fn skip_if_refused(
        &mut self,
        requirements: &[Requirement],
        expected: &Expected,
        code: Code,
    ) -> Flow<()> {
        let mut refused = requirements.iter().filter(|it| it.excuses(expected).contains(&code));
        refused.try_for_each(|it| self.skip_if_lacking(it, Asking::AfterARefusal))
    }

    /// Makes the calls of hipspec's own that obtain a buffer's memory.
    pub(super) fn allocating<T>(
        &mut self,
        allocation: &Allocation,
        calls: impl FnOnce(&mut Self) -> Flow<T>,
    ) -> Flow<T> {
        let Some(allocator) = allocation.allocator() else { return calls(self) };
        let (requirements, expected) = (allocation.requirements(), Expected::success());
        self.skip_ahead(&requirements, &expected)?;
        let result = calls(self);
        if let Err(halt) = &result
            && let Halt { reason: Reason::Failed { symptom: Symptom::Code(code), .. }, .. } = **halt
        {
            let skipped = self.skip_if_refused(&requirements, &expected, code);
            self.list_bugs_behind_refusal(allocator);
            skipped?;
        }
        result
    }

    fn skip_if_lacking(&mut self, requirement: &Requirement, asking: Asking) -> Flow<()> {
        let Some(device) = self.device_of(&requirement.device) else { return Ok(()) };
        let lack = match requirement.feature.sign {
            Sign::Attribute(attribute) => {
                self.denies(attribute, device).then(|| format!("{} is 0 on device {device}", attribute.name))
            }
            Sign::Peers => {
                let peers = match &requirement.peer {
                    Some(peer) => Vec::from_iter(self.numbered(peer)),
                    None if asking == Asking::AheadOfTheCall => vec![self.thread.device],
                    None => self.case.devices.to_vec(),
                };
                let peer = peers.into_iter().find(|&peer| self.is_cut_off(device, peer));
                peer.map(|peer| format!("device {device} cannot reach device {peer}"))
            }
            Sign::FreeMemory => self.shortage(requirement, device, asking)?,
        };
        lack.map_or(Ok(()), |lack| Err(Reason::Skip(format!("needs {}: {lack}", requirement.feature.name)).into()))
    }

    /// Whether a device says that it lacks what an attribute stands for. CUDA has no attribute for images, for one.
    pub(super) fn denies(&mut self, attribute: &'static Constant, device: u32) -> bool {
        let Executor { facts, runtime, .. } = &mut *self.executor;
        runtime.constant(attribute).is_ok_and(|which| matches!(facts.attribute(runtime, which, device), Ok(0)))
    }

    /// Whether the runtime says that a device cannot reach another.
    pub(super) fn is_cut_off(&mut self, device: u32, peer: u32) -> bool {
        let Executor { facts, runtime, .. } = &mut *self.executor;
        device != peer && matches!(facts.can_reach(runtime, device, peer), Ok(false))
    }

    pub(super) fn device_of(&self, whose: &Whose) -> Option<u32> {
        let current = self.thread.device;
        match whose {
            Whose::Current => Some(current),
            Whose::Numbered(number) => self.numbered(number),
            Whose::OfStream(stream) => {
                Some(self.case.ledger.find(STREAM, stream.number()?, current).map_or(current, |made| made.device))
            }
        }
    }

    /// `None` for a number that is no device's, which is the runtime's to refuse.
    fn numbered(&self, number: &Value) -> Option<u32> {
        let device = u32::try_from(number.number()?).ok()?;
        ((device as usize) < self.executor.runtime.devices().len()).then_some(device)
    }
}
