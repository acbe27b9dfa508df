//! Warns of a case whose own steps race, so that no runtime is blamed for the bytes that it leaves.

use super::{Aim, Follower};
use crate::catalog::bearing::STREAM;
use crate::language::order::{AccessMode, Actor, Race, RaceKind, Racer};
use crate::language::plan::{Instance, Operation, Plan};
use crate::language::spec::Diagnostic;

/// The first race of a plan whose effects stand where the spec writes them.
pub fn races(instance: Instance<'_>, plan: &Plan) -> Option<Diagnostic> {
    let follower = Follower::of(plan, Aim::Races);
    let races = follower.last_races.clone().unwrap_or_else(|| follower.model.races());
    let race = races.into_iter().find(can_go_wrong)?;
    Some(follower.describe(instance, race).note(format!("in the case {}", instance.id())))
}

/// Leaves out what the model does not promise, and both vendors' runtimes give.
fn can_go_wrong(Race { earlier, later, kind }: &Race) -> bool {
    let is_a_plain_free = later.access.mode == AccessMode::Free && matches!(later.actor, Actor::Host(_));
    match kind {
        // `hipFree` and its kin wait for the device.
        RaceKind::Unordered => !(is_a_plain_free && matches!(earlier.actor, Actor::Stream(_))),
        // A runtime that takes pageable memory early does so for each copy in turn.
        RaceKind::Early => !earlier.access.is_early,
        RaceKind::QueuedAtOnce | RaceKind::AfterFree => true,
    }
}

fn verb(racer: Racer) -> &'static str {
    match racer.access.mode {
        AccessMode::Read => "reads",
        AccessMode::Write => "writes",
        AccessMode::Allocate => "allocates",
        AccessMode::Free => "frees",
    }
}

impl Follower<'_> {
    fn describe(&self, instance: Instance<'_>, race: Race) -> Diagnostic {
        let Race { earlier, later, kind } = race;
        let name = &self.buffers.all[later.access.memory.0 as usize].name;
        let place = |step: usize| instance.spec.sources.place(self.operations[step].span);
        let line = |step: usize| match place(step).file == place(later.step).file {
            true => format!("line {}", place(step).line),
            false => format!("{}:{}", place(step).file, place(step).line),
        };
        let who = |racer: Racer| match racer.launch.filter(|&launch| launch != racer.step) {
            Some(launch) => format!("{} (as launched at {})", line(racer.step), line(launch)),
            None => line(racer.step),
        };
        let (first, second) = (who(earlier), who(later));
        let message = match kind {
            RaceKind::AfterFree => format!("{second} {} `{name}` after {first} frees it", verb(later)),
            RaceKind::Unordered | RaceKind::Early | RaceKind::QueuedAtOnce => {
                format!(
                    "a race on `{name}`: {first} {} it and {second} {} it, in either order",
                    verb(earlier),
                    verb(later)
                )
            }
        };
        let warning = Diagnostic::warning(self.operations[later.step].span, message).help(self.remedy(race));
        let warning = match earlier.step == later.step {
            true => warning,
            false => warning.related(self.operations[earlier.step].span, format!("this {} `{name}`", verb(earlier))),
        };
        warning.note("a case that tests just this says so: `waive: {races: the reason}`")
    }

    fn remedy(&self, Race { earlier, later, kind }: Race) -> String {
        let (first, second) = (self.stream_text(earlier), self.stream_text(later));
        let threads =
            "`join` the first thread ahead of the second step, or have it `open` a gate at which the other `wait`s";
        match (kind, earlier.actor, later.actor) {
            (RaceKind::AfterFree, ..) => "free it after its last use, or leave that to the clean-up".to_owned(),
            (RaceKind::Early, ..) => format!(
                "an asynchronous copy may touch pageable memory as soon as it is called: use `pinned` memory, or put \
                 `hipStreamSynchronize({first})` between the two"
            ),
            (RaceKind::QueuedAtOnce, ..) | (_, Actor::Host(_), _) => threads.to_owned(),
            _ if earlier.launch.is_some() && earlier.launch == later.launch => {
                "make one node depend on the other; in a capture, an event does that".to_owned()
            }
            _ if earlier.thread != later.thread => {
                format!("put `hipStreamSynchronize({first})` after the first, and then {threads}")
            }
            (_, Actor::Stream(_), Actor::Host(_)) => {
                let why = "the first call may return before its work is done";
                format!("{why}: put `hipStreamSynchronize({first})` between the two")
            }
            (_, Actor::Stream(_), Actor::Stream(_)) => format!(
                "put `hipEventRecord(e, {first})` and `hipStreamWaitEvent({second}, e, 0)` between the two, or use one stream"
            ),
        }
    }

    /// The stream of an access, as the spec has it.
    fn stream_text(&self, racer: Racer) -> String {
        match &self.operations[racer.launch.unwrap_or(racer.step)].operation {
            Operation::Enqueue { enqueue, .. } => enqueue.stream.to_string(),
            Operation::Call { call, outputs, .. } => {
                let given =
                    super::handles::Operands::of(call, outputs).first(STREAM).filter(|it| it.number() != Some(0));
                let default =
                    if call.function.defaults_to_the_threads_stream() { "hipStreamPerThread" } else { "null" };
                given.map_or(default.to_owned(), ToString::to_string)
            }
            Operation::Allocate { .. } | Operation::Provide { .. } | Operation::Act(_) => String::new(),
        }
    }
}
