//! What a case shares with other processes: the shadows of buffers, and the descriptors that calls give it.

use std::os::fd::RawFd;
use std::sync::Arc;

use super::live::{Live, address};
use super::marshal::Passed;
use super::shadow::{CommonShadow, Tracked};
use crate::catalog::{Code, RoleKind};
use crate::language::plan::{COMMON, Call, Flow, Halt, Reason, Value, Written};
use crate::language::spec::{Span, Symptom, limits};
use crate::runtime::descriptors::{self, Adopted};

/// The output of a call that is about to be made, in which it gives a descriptor.
pub(super) struct DescriptorDue {
    param: usize,
    open_before: Vec<RawFd>,
}

impl DescriptorDue {
    pub fn of(call: &Call) -> Option<DescriptorDue> {
        let param = call.function.output(RoleKind::Descriptor)?;
        // Other kinds of handle are structs.
        let is_a_number = matches!(&call.args[param], Value::Output(it) if it.element.is_some_and(|it| it.size() <= 8));
        is_a_number.then(|| DescriptorDue { param, open_before: descriptors::open_ones() })
    }
}

impl Live<'_> {
    /// Gives what stands for a buffer's shadow from now on. A buffer that has none to share is refused when it is viewed.
    pub(super) fn share(&mut self, buffer: &Value, span: Span) -> Flow<Value> {
        let name = buffer.to_string();
        let found = self.case.shadow.find(address(buffer)).map(|id| &mut self.case.shadow[id]);
        let common = found.filter(|it| it.location.name == name && it.len() <= limits::VIEW_BYTES);
        let common = common.map(|buffer| buffer.share(span)).transpose()?;
        Ok(Value::named_address(name.into(), COMMON, common.map_or(0, |common| self.number_of(common))))
    }

    /// The number by which the case's values know a common shadow.
    pub(super) fn number_of(&mut self, common: CommonShadow) -> u64 {
        let commons = &mut self.case.commons;
        let known = commons.iter().position(|other| Arc::ptr_eq(&other.file, &common.file));
        commons.extend(known.is_none().then_some(common));
        known.map_or(commons.len(), |at| at + 1) as u64
    }

    pub(super) fn common_shadow(&self, number: u64) -> Option<&CommonShadow> {
        self.case.commons.get((number as usize).checked_sub(1)?)
    }

    pub(super) fn start_view(&self, view: &mut Tracked, common: &Value) -> Flow<()> {
        let gone = || Halt::out_of_range(format!("`{common}` cannot be viewed: it is empty, or has been released"));
        view.view(self.common_shadow(address(common)).ok_or_else(gone)?.clone())
    }

    /// After the call. A descriptor that it has opened is closed when the case ends, and a spec can pass it on.
    pub(super) fn take_descriptor(
        &mut self,
        DescriptorDue { param, open_before }: DescriptorDue,
        (call, passed, code): (&Call, &[Passed], Code),
        outputs: &mut [Option<Value>],
    ) -> Flow<()> {
        let (Some(Value::Written(written)), Code::SUCCESS) = (&outputs[param], code) else { return Ok(()) };
        let bytes = self.output_bytes(call, passed, param).unwrap_or_default();
        let given = bytes.first_chunk().map_or(-1, |bytes| RawFd::from_le_bytes(*bytes));
        if !open_before.contains(&given) {
            self.case.descriptors.extend(Adopted::new(given).ok());
        }
        let Some(number) = written.value.number().map(|number| number as RawFd) else { return Ok(()) };
        if number <= 2 || !descriptors::is_open(number) {
            let message = format!("{} gave {number}, which is not a descriptor that it has opened", call.function.name);
            return Err(Halt::failed(Symptom::Check, message));
        }
        if bytes.len() == size_of::<RawFd>() {
            let (value, untouched) = (Value::descriptor(call.output_name(param), number), written.untouched.clone());
            outputs[param] = Some(Value::Written(Arc::new(Written { value, untouched })));
        }
        Ok(())
    }
}

pub(super) fn unshared(error: std::io::Error) -> Box<Halt> {
    Reason::Broken(format!("cannot pass a descriptor to another process: {error}")).into()
}
