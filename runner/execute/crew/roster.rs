//! The threads and callbacks of a case: how far each has got, and who waits for what.

use std::collections::HashSet;
use std::sync::{Arc, mpsc};
use std::thread::{JoinHandle, Thread};

use crate::execute::journal::Bookmark;
use crate::execute::marshal::Arena;
use crate::execute::shadow::WrittenBy;
use crate::language::plan::{Errand, Halt, Legacy, Seed, Value};
use crate::language::spec::Span;

#[derive(Clone)]
pub(super) enum Duty {
    /// `device` is as in `Scope::Thread`.
    Thread {
        device: Option<Value>,
    },
    Callback {
        runs: u64,
    },
}

/// What a member starts from.
#[derive(Clone)]
pub(super) struct Briefing {
    pub errand: Arc<Errand>,
    pub duty: Duty,
    /// The device, the seed and the place in the journal of the thread that made it.
    pub device: u32,
    pub seed: Seed,
    pub bookmark: Bookmark,
}

pub(super) struct Member {
    pub briefing: Briefing,
    /// How many of its runs have begun, and how many have ended. A thread has one.
    pub begun: u64,
    pub ended: u64,
    /// Whether a thread has got to its first step.
    pub is_ready: bool,
    /// The `wait` at which a callback was left when the gates gave way.
    pub stalled_at: Option<Span>,
    /// What its last run left.
    pub legacy: Arc<Legacy>,
    pub last_caller: Option<WrittenBy>,
    /// Until somebody has waited for the thread's exit.
    pub thread: Option<JoinHandle<()>>,
}

impl Member {
    pub fn is_a_thread(&self) -> bool {
        matches!(self.briefing.duty, Duty::Thread { .. })
    }

    /// Whether the runtime has yet to call it.
    pub fn is_owed_a_run(&self) -> bool {
        matches!(self.briefing.duty, Duty::Callback { runs } if self.begun < runs) && self.stalled_at.is_none()
    }
}

#[derive(Clone, Copy)]
pub(super) enum Awaited {
    Gate(u64),
    /// The first step of the member with this number.
    Start(usize),
    End(usize),
    /// The end of every thread but the case's own.
    Threads,
    /// That, and the end of each callback that is running. It is the only wait that goes on after a halt.
    Everyone,
}

#[derive(Default)]
pub(super) struct Roster {
    pub members: Vec<Member>,
    /// How many of each are running, besides the case's own thread.
    pub threads: usize,
    pub callbacks: usize,
    /// The gates that a step has opened. One that has given way is not among them.
    pub opened: HashSet<u64>,
    /// Whether the end of the steps has opened all gates.
    pub has_opened_all: bool,
    /// Each thread that sleeps, until `settle` takes it out.
    pub waits: Vec<(Awaited, Thread)>,
    /// One to each process that this one has started, and one to the process that has started it.
    pub wires: Vec<super::wires::Wire>,
    /// Whether that process has said that it will open no more gates.
    pub is_forsaken: bool,
    /// Whether all have come to wait for each other.
    pub is_stuck: bool,
    /// The first reason why some member's steps ended early. That ends them all.
    pub halt: Option<Box<Halt>>,
    /// Dropping it calls off the deadline that runs from the halt.
    pub deadline: Option<mpsc::Sender<()>>,
    /// Whether a callback that comes now is too late.
    pub is_closed: bool,
    /// Those of the members that have ended. A runtime may read an argument after its call.
    pub arenas: Vec<Arena>,
}

impl Roster {
    pub fn is_alone(&self) -> bool {
        self.threads + self.callbacks == 0
    }

    pub fn is_open(&self, gate: u64) -> bool {
        self.has_opened_all || self.opened.contains(&gate)
    }

    pub fn has(&self, awaited: Awaited) -> bool {
        match awaited {
            Awaited::Everyone => self.is_alone(),
            Awaited::Gate(_) | Awaited::Start(_) | Awaited::End(_) | Awaited::Threads if self.halt.is_some() => true,
            Awaited::Gate(gate) => self.is_open(gate),
            Awaited::Start(number) => self.members[number].is_ready,
            Awaited::End(number) => {
                let member = &self.members[number];
                member.begun == member.ended && !member.is_owed_a_run()
            }
            Awaited::Threads => self.threads == 0,
        }
    }

    /// Wakes each thread that has what it waits for. If nothing can ever happen again, that is one at a gate.
    pub fn settle(&mut self) {
        let mut waits = std::mem::take(&mut self.waits);
        waits.extract_if(.., |(awaited, _)| self.has(*awaited)).for_each(|(_, thread)| thread.unpark());
        let at_a_gate = waits.iter().position(|(awaited, _)| matches!(awaited, Awaited::Gate(_)));
        if waits.len() + self.idle_children() > self.threads + self.callbacks
            && !self.members.iter().any(Member::is_owed_a_run)
            && self.is_stuck_here(at_a_gate.is_some())
            && let Some(at) = at_a_gate
        {
            self.is_stuck = true;
            waits.remove(at).1.unpark();
        }
        self.waits = waits;
    }
}
