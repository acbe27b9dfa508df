//! The end of a pass: captures are ended, devices synchronized, memory compared, and what is left released.

use std::collections::BTreeSet;

use super::compare::Moment;
use super::device::{self, code_of, stored};
use super::journal::Stage;
use super::ledger::{CAPTURE, Entry, MEMORY, STREAM, Suspect};
use super::live::Live;
use super::marshal::Passed;
use crate::catalog::Code;
use crate::language::plan::{Flow, Reason};
use crate::language::spec::expr::MemoryKind;

const WRONG_THREAD: Code = Code(908);

impl Live<'_> {
    /// Gives whether the process must not run another case.
    pub(super) fn finish(mut self, walked: Flow<()>) -> bool {
        let (moment, undefined) = match walked.as_ref().map_err(|halt| &halt.reason) {
            Ok(()) | Err(Reason::Uncalled(_)) => (Moment::End, false),
            Err(reason) => (Moment::Midway, matches!(reason, Reason::Observed(_))),
        };
        if !walked.as_ref().is_err_and(|halt| matches!(halt.reason, Reason::Failed { .. })) {
            self.suspect = None;
        }
        if let Err(halt) = walked {
            self.executor.journal.cut_short(*halt);
        }
        // The step that would have let a held stream go has not run, so a wait would never end.
        let hopeless = moment == Moment::Midway && (undefined || self.poisoned || self.backlog.is_held());
        let cleaned = !hopeless
            && self.clean_up(moment).unwrap_or_else(|halt| {
                self.executor.journal.conclude(*halt);
                false
            });
        if !cleaned {
            // The runtime may still be at work on these, and a fault there would take the report with it.
            std::mem::forget((
                self.pages,
                self.arena,
                self.programs,
                self.shadow,
                std::mem::take(&mut self.executor.scratch),
            ));
        }
        self.retire || self.poisoned || !cleaned
    }

    /// Gives whether everything was released.
    fn clean_up(&mut self, moment: Moment) -> Flow<bool> {
        let journal = &mut self.executor.journal;
        journal.place(self.instance.case.span);
        journal.enter(match self.spoiled {
            Some(_) => Stage::Consequence,
            None if self.suspect.as_ref().is_some_and(Suspect::begins_or_ends_a_capture) => Stage::Consequence,
            None if self.backlog.is_unawaited() => Stage::Awaiting,
            None => Stage::CleaningUp,
        });
        let expected_a_fault = self.poisoned;
        let settled = self.end_captures().and_then(|()| self.synchronize());
        // After a sticky fault that the spec expected, only the host's own memory can still be read.
        let device_is_gone = expected_a_fault && settled.is_err();
        if !device_is_gone {
            settled?;
        }
        let spoiled = BTreeSet::from_iter(self.spoiled.iter().flatten().copied());
        let can_be_read = |kind| !(device_is_gone && matches!(kind, MemoryKind::Device | MemoryKind::Managed));
        let buffers = self.shadow.buffers().filter(|(id, it)| can_be_read(it.location.kind) && !spoiled.contains(id));
        self.compare(&buffers.map(|(id, _)| id).collect::<Vec<_>>(), moment)?;
        if spoiled.is_empty() {
            self.executor.journal.set_uncompared(false);
        }
        if device_is_gone {
            return Ok(false);
        }
        self.shadow = Default::default();
        while let Some(entry) = self.ledger.take(None) {
            let touched = self.suspect.as_ref().is_some_and(|suspect| suspect.touched(&entry));
            self.executor.journal.enter(if touched { Stage::Consequence } else { Stage::CleaningUp });
            let code = self.release(&entry)?;
            device::succeeded(entry.creation.release, code)?;
            // A pool's memory goes back in stream order: after `hipFree`, CUDA 13.0 still counts it as in use.
            if entry.creation.family == MEMORY && device::function(entry.creation.release)?.stream().is_some() {
                self.demand("hipDeviceSynchronize", &[])?;
            }
        }
        self.executor.journal.enter(Stage::CleaningUp);
        while let Some((_, program)) = self.programs.pop_first() {
            self.executor.journal.name_own_call("__hipUnregisterFatBinary");
            self.executor.runtime.unregister(program)?;
        }
        self.executor.runtime.forget_host_work();
        self.invoke(device::function("hipGetLastError")?, &[]).map(|_| true)
    }

    fn end_captures(&mut self) -> Flow<()> {
        while let Some(capture) = self.ledger.take(Some(CAPTURE)) {
            if !self.is_capturing(&capture)? {
                continue;
            }
            let own = capture.identity().and_then(|id| self.ledger.find(STREAM, id, self.current)).cloned();
            // Ending an invalidated capture returns an error, and that is the case's own doing.
            match (self.release(&capture)?, own) {
                (Code::SUCCESS, _) => {}
                // The thread that began it is gone, so it can end only with its stream.
                (WRONG_THREAD, Some(stream)) => device::succeeded(stream.creation.release, self.release(&stream)?)?,
                // HIP 6.3 leaves the stream invalidated. One that the case made is about to be destroyed.
                (_, Some(_)) => {}
                (_, None) => self.retire |= self.is_capturing(&capture)?,
            }
        }
        Ok(())
    }

    fn is_capturing(&mut self, capture: &Entry) -> Flow<bool> {
        let status = self.arena.keep(&[0; 4]);
        let args = [Passed::Address(capture.identity().unwrap_or(0) as u64), Passed::Block(status)];
        let code = code_of(&self.invoke(device::function("hipStreamIsCapturing")?, &args)?);
        Ok(code != Code::SUCCESS || stored(&self.arena.block(status).read()) != 0)
    }

    fn release(&mut self, entry: &Entry) -> Flow<Code> {
        let function = device::function(entry.creation.release)?;
        let pass = |(arg, param): (&Option<i128>, &crate::catalog::Param)| match arg {
            Some(number) => Passed::number(*number, param.ty),
            None => Passed::Block(self.arena.keep(&[0; 8])),
        };
        let passed: Vec<_> = entry.release_args.iter().zip(&function.params).map(pass).collect();
        if entry.device != self.current {
            self.set_device(entry.device.into())?;
        }
        self.invoke(function, &passed).map(|returned| code_of(&returned))
    }
}
