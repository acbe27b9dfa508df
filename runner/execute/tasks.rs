//! Puts hipspec's own work in a stream: `launch` and `delay`.

use super::journal::Caller;
use super::ledger::STREAM;
use super::live::{Live, address};
use super::shadow::WrittenBy;
use crate::catalog::Code;
use crate::language::plan::{Called, Enqueue, Flow, Stated, Task, Value};
use crate::language::spec::Span;
use crate::language::spec::expr::Work;
use crate::runtime::HostWork;

impl Live<'_> {
    /// Enqueues a step's task and judges the code that this gives. After a success the shadow follows.
    pub(super) fn spec_task(&mut self, enqueue: &Enqueue, span: Span) -> Flow<Called> {
        let Enqueue { stream, task, expectation, .. } = enqueue;
        let effect = task.effect()?;
        // Work that left its buffer would crash the worker or the device, and the runtime would get the blame.
        match &effect {
            Some(effect) if task.runs_on_the_host() => self.host_can_write(effect)?,
            Some(effect) => drop(self.case.shadow.target(effect)?),
            None => {}
        }
        self.stop_where_the_first_run_did()?;
        self.announce(span, enqueue, expectation);
        let code = self.put_in_stream(address(stream), task)?;
        self.saw(code);
        self.unless_stopped()?;
        if self.was_wrongly_accepted(code, expectation) {
            let written = effect.iter().flat_map(|effect| effect.written());
            self.case.spoiled = Some(written.filter_map(|it| self.case.shadow.find(address(&it.base))).collect());
        }
        self.has_returned(&task.name())?;
        self.judge(task.name(), code, expectation)?;
        self.thread.last_caller = Some(WrittenBy::Step(task.name()));
        if code == Code::SUCCESS {
            self.case.backlog.follow_task();
            enqueue.effect()?.iter().try_for_each(|effect| self.apply(effect, Stated::WithCall, span))?;
        }
        Ok(Called { succeeded: Value::Bool(code == Code::SUCCESS), returned: Value::code(code), outputs: Vec::new() })
    }

    fn put_in_stream(&mut self, stream: u64, task: &Task) -> Flow<Code> {
        let work = match task {
            // A probe judges no order.
            Task::Delay { .. } if self.case.probe.is_some() => HostWork::Delay { milliseconds: 0 },
            Task::Delay { milliseconds } => HostWork::Delay { milliseconds: address(milliseconds) },
            Task::Mark { number } => HostWork::Mark { number: *number },
            Task::Hold { gate } => HostWork::Hold { gate: address(gate) },
            Task::Launch { work: Work::HostFill, dst, source, count } => {
                HostWork::Fill { dst: address(dst), value: address(source) as u32, count: address(count) }
            }
            Task::Launch { work: Work::Kernel(kernel), dst, source, count } => {
                // A kernel is loaded for one device, and can be launched only in that device's streams.
                let made = self.case.ledger.find(STREAM, stream.into(), self.thread.device);
                let (device, values) =
                    (made.map_or(self.thread.device, |it| it.device), [dst, source, count].map(address));
                return self.with_device(device, |live| {
                    live.executor.journal.name_call("hipModuleLaunchKernel", Caller::Hipspec);
                    Ok(live.unlocked(|runtime, _| runtime.launch(device, stream, kernel, values))?)
                });
            }
        };
        self.executor.journal.name_call("hipLaunchHostFunc", Caller::Hipspec);
        Ok(self.unlocked(|runtime, _| runtime.enqueue_host(stream, work))?)
    }
}
