//! A call leaves the current device alone, unless changing it is its job.
//!
//! Before HIP 7, asking for the device clears the last error. So while there is one, the question is put off until
//! after a later call, or until the steps are over.

use super::{Check, Invocation};
use crate::catalog::{Code, DeviceChange, Function};
use crate::execute::device::{code_of, own, stored};
use crate::execute::live::Live;
use crate::language::plan::Flow;
use crate::language::spec::{Breach, StandingCheck};
use crate::runtime::Arg;

#[derive(Default)]
pub struct CurrentDevice {
    /// The first call since the runtime was last asked, and whether others have followed.
    unasked: Option<(&'static Function, bool)>,
    /// Whether a call has been free to make any device current.
    is_unknown: bool,
}

impl CurrentDevice {
    fn ask(&mut self, live: &mut Live<'_>) -> Flow<()> {
        let Some((first, is_one_of_several)) = self.unasked.take().filter(|_| !self.is_unknown) else { return Ok(()) };
        let output = &live.executor.word;
        let answer = live.executor.runtime.call(own!(hipGetDevice), &[Arg::Block(output)]);
        let (found, wanted) = (stored(&output.read()) as u32, live.thread.device);
        if answer.is_ok_and(|answer| code_of(&answer) == Code::SUCCESS) && found != wanted {
            let others = if is_one_of_several { ", or a call after it," } else { "" };
            let message = format!("{}{others} left device {found} current, in place of device {wanted}", first.name);
            live.executor.find(Breach::new(self.name(), first, None), message);
            live.set_device(wanted.into())?;
        }
        Ok(())
    }
}

impl Check for CurrentDevice {
    fn name(&self) -> StandingCheck {
        StandingCheck::CurrentDevice
    }

    fn after_call(&mut self, live: &mut Live<'_>, Invocation { call, .. }: &Invocation<'_>, code: Code) -> Flow<()> {
        match call.function.current_device {
            DeviceChange::MayChange => self.is_unknown = true,
            DeviceChange::Sets if code == Code::SUCCESS => self.is_unknown = false,
            DeviceChange::Sets | DeviceChange::Keeps => {}
        }
        if !live.case.judges_calls() || live.executor.runtime.devices().len() <= 1 {
            return Ok(());
        }
        self.unasked = Some(self.unasked.map_or((call.function, false), |(first, _)| (first, true)));
        if live.peek_at_last_error() == Some(Code::SUCCESS) { self.ask(live) } else { Ok(()) }
    }

    fn before_leaving_a_device(&mut self, live: &mut Live<'_>) -> Flow<()> {
        if live.case.poisoned { Ok(()) } else { self.ask(live) }
    }
}
