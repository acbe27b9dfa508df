//! The end of a pass: captures are ended, devices synchronized, the checks made, and what is left released.

use super::checks::PassEnd;
use super::compare::Moment;
use super::device::own;
use super::device::{self, code_of, stored};
use super::journal::{Caller, Stage};
use super::ledger::{CAPTURE, MEMORY, STREAM, Suspect, Unreleased};
use super::live::Live;
use super::marshal::Passed;
use crate::catalog::{Code, Function};
use crate::language::plan::{Flow, Reason};

const WRONG_THREAD: Code = Code(908);

impl Live<'_> {
    /// Gives whether the process must not run another case.
    pub(super) fn finish(mut self, walked: Flow<()>) -> bool {
        if self.case.has_gates {
            crate::runtime::gates::open_all();
        }
        let walked = walked.and_then(|()| self.leave_device());
        let reason = walked.as_ref().err().map(|halt| &halt.reason);
        let moment = if matches!(reason, None | Some(Reason::Uncalled(_))) { Moment::End } else { Moment::Midway };
        let undefined = matches!(reason, Some(Reason::Observed(_)));
        if !matches!(reason, Some(Reason::Failed { .. })) {
            self.case.suspect = None;
        }
        let is_judged = self.case.probe.is_none();
        if let (Err(halt), true) = (walked, is_judged) {
            self.executor.journal.cut_short(*halt);
        }
        // After undefined behaviour or a sticky fault the runtime cannot be trusted with another call. And if the step
        // that would have let a held stream go has not run, a wait would never end.
        let hopeless = moment == Moment::Midway && (undefined || self.case.poisoned || self.case.backlog.is_held());
        let cleaned = !hopeless
            && self.clean_up(moment).unwrap_or_else(|halt| {
                if is_judged {
                    self.executor.journal.conclude(*halt);
                }
                false
            });
        if !cleaned {
            // The runtime may still be at work on these, and a fault there would end the worker before it had answered.
            std::mem::forget((
                self.case.pages,
                self.case.arena,
                self.case.programs,
                self.case.shadow,
                self.case.margins,
                std::mem::take(&mut self.executor.scratch),
            ));
        }
        self.executor.unclean |= self.case.poisoned || !cleaned;
        self.case.retire || self.executor.unclean
    }

    /// Gives whether everything was released.
    fn clean_up(&mut self, moment: Moment) -> Flow<bool> {
        let journal = &mut self.executor.journal;
        journal.place(self.case.instance.case.span);
        journal.enter(match self.case.spoiled {
            Some(_) => Stage::Consequence,
            None if self.case.suspect.as_ref().is_some_and(Suspect::begins_or_ends_a_capture) => Stage::Consequence,
            None if self.case.backlog.is_unawaited() => Stage::Awaiting,
            None => Stage::CleaningUp,
        });
        let expected_a_fault = self.case.poisoned;
        let settled = self.end_captures().and_then(|()| self.synchronize());
        // After a sticky fault that the spec expected, only the host's own memory can still be read.
        let device_is_gone = expected_a_fault && settled.is_err();
        if !device_is_gone {
            settled?;
        }
        self.run_checks(|check, live| check.at_end(live, &PassEnd { moment, device_is_gone }))?;
        if device_is_gone {
            return Ok(false);
        }
        self.case.shadow = Default::default();
        while let Some(entry) = self.case.ledger.take(None) {
            let touched = self.case.suspect.as_ref().is_some_and(|suspect| suspect.touched(&entry));
            self.executor.journal.enter(if touched { Stage::Consequence } else { Stage::CleaningUp });
            let function = self.release_and_check(&entry)?;
            // A pool's memory goes back in stream order: after `hipFree`, CUDA 13.0 still counts it as in use.
            if entry.creation.family == MEMORY && function.stream().is_some() {
                self.demand(own!(hipDeviceSynchronize), &[])?;
            }
        }
        self.executor.journal.enter(Stage::CleaningUp);
        while let Some((_, program)) = self.case.programs.pop_first() {
            self.executor.journal.name_call("__hipUnregisterFatBinary", Caller::Hipspec);
            self.executor.runtime.unregister(program)?;
        }
        self.retire_if_graphs_fill_a_device();
        self.executor.runtime.forget_host_work();
        self.invoke(own!(hipGetLastError), &[]).map(|_| true)
    }

    pub(super) fn end_captures(&mut self) -> Flow<()> {
        while let Some(capture) = self.case.ledger.take(Some(CAPTURE)) {
            if !self.is_capturing(&capture)? {
                continue;
            }
            let own = capture.identity().and_then(|id| self.case.ledger.find(STREAM, id, self.thread.device)).cloned();
            // Ending an invalidated capture returns an error, and that is the case's own doing.
            match (self.release(device::releasing_function(capture.creation)?, &capture)?, own) {
                (Code::SUCCESS, _) => {}
                // The thread that began it is gone, so it can end only with its stream.
                (WRONG_THREAD, Some(stream)) => _ = self.release_and_check(&stream)?,
                // HIP 6.3 leaves the stream invalidated. That harms no later case if this case made the stream.
                (_, Some(_)) => {}
                (_, None) => self.case.retire |= self.is_capturing(&capture)?,
            }
        }
        Ok(())
    }

    fn is_capturing(&mut self, capture: &Unreleased) -> Flow<bool> {
        let status = self.case.arena.keep(&[0; 4]);
        let args = [Passed::Address(capture.identity().unwrap_or(0) as u64), Passed::Block(status)];
        let code = code_of(&self.invoke(own!(hipStreamIsCapturing), &args)?);
        Ok(code != Code::SUCCESS || stored(&self.case.arena.block(status).read()) != 0)
    }

    /// Gives the function that it called.
    fn release_and_check(&mut self, entry: &Unreleased) -> Flow<&'static Function> {
        let function = device::releasing_function(entry.creation)?;
        let code = self.release(function, entry)?;
        self.run_checks(|check, live| check.after_clean_up_release(live, function, code)).map(|()| function)
    }

    fn release(&mut self, function: &'static Function, entry: &Unreleased) -> Flow<Code> {
        let pass = |(arg, param): (&Option<i128>, &crate::catalog::Param)| match arg {
            Some(number) => Passed::number(*number, param.ty),
            None => Passed::Block(self.case.arena.keep(&[0; 8])),
        };
        let passed: Vec<_> = entry.release_args.iter().zip(&function.params).map(pass).collect();
        if entry.device != self.thread.device {
            self.set_device(entry.device.into())?;
        }
        // The call strikes an entry, which would otherwise be another reference to the same thing.
        let is_put_back = entry.creation.counted;
        if is_put_back {
            self.case.ledger.add(entry.clone());
        }
        let code = code_of(&self.invoke(function, &passed)?);
        if is_put_back && code != Code::SUCCESS {
            self.case.ledger.take(None);
        }
        Ok(code)
    }
}
