//! The wire between two processes of a case, over which each follows the gates that they share.
//!
//! It also carries signs of progress, so that no gate gives way while the other process is at work, and word that all
//! the threads of a process are waiting. When the first process hangs up, the second ends its steps.

use std::io::{ErrorKind, Read, Write};
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::Duration;

use super::roster::Roster;
use super::{Crew, stopped};
use crate::runtime::{gates, lock};

const PULSE: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
enum Message {
    /// The gate with this index has been opened.
    Opened(u16),
    Progress,
    /// From the second process: having heard of so many gates, it waits for another.
    Idle(u16),
    /// To it: no process can open one.
    Stuck,
}

impl Message {
    fn send(self, mut socket: &UnixStream) {
        let (kind, number) = match self {
            Message::Opened(index) => (0, index),
            Message::Progress => (1, 0),
            Message::Idle(heard) => (2, heard),
            Message::Stuck => (3, 0),
        };
        // A process that is gone is found out by whoever waits for it.
        let _ = socket.write_all(&(kind << 16 | u32::from(number)).to_le_bytes());
    }

    fn receive(mut socket: &UnixStream) -> std::io::Result<Message> {
        let mut bytes = [0; 4];
        socket.read_exact(&mut bytes)?;
        let number = u16::from_le_bytes([bytes[0], bytes[1]]);
        Ok([Message::Opened(number), Message::Progress, Message::Idle(number), Message::Stuck][bytes[2] as usize % 4])
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Peer {
    Parent,
    Child,
}

pub(super) struct Wire {
    socket: Arc<UnixStream>,
    pub peer: Peer,
    /// This process's number for each gate that both have, until both know that it is open.
    gates: Vec<Option<u64>>,
    told: u16,
    heard: u16,
    /// Whether the child at one end of it has said that it waits for a gate, and has been told of none since.
    is_idle: bool,
}

impl Wire {
    fn tell_of(&mut self, gate: u64) {
        if let Some(index) = self.gates.iter().position(|it| *it == Some(gate)) {
            (self.gates[index], self.told) = (None, self.told + 1);
            self.is_idle &= self.peer == Peer::Parent;
            Message::Opened(index as u16).send(&self.socket);
        }
    }

    fn is_to_an_idle_child(&self) -> bool {
        self.is_idle && self.peer == Peer::Child
    }
}

impl Roster {
    pub fn open(&mut self, gate: u64) {
        self.opened.insert(gate);
        self.wires.iter_mut().for_each(|wire| wire.tell_of(gate));
    }

    pub fn idle_children(&self) -> usize {
        self.wires.iter().filter(|wire| wire.is_to_an_idle_child()).count()
    }

    /// For when every thread waits. Gives whether it is for this process to report that, at a gate of its own.
    pub fn is_stuck_here(&mut self, waits_at_a_gate: bool) -> bool {
        let is_blocked = waits_at_a_gate || self.idle_children() > 0;
        if let Some(wire) = self.wires.iter_mut().find(|wire| wire.peer == Peer::Parent && !self.is_forsaken) {
            if is_blocked && !std::mem::replace(&mut wire.is_idle, true) {
                Message::Idle(wire.heard).send(&wire.socket);
            }
            return false;
        }
        if let Some(wire) = self.wires.iter_mut().find(|wire| wire.is_to_an_idle_child() && !waits_at_a_gate) {
            wire.is_idle = false;
            Message::Stuck.send(&wire.socket);
        }
        waits_at_a_gate
    }

    /// Has each process that this one has started end its steps.
    pub fn call_off_children(&mut self) {
        for wire in self.wires.iter_mut().filter(|wire| wire.peer == Peer::Child) {
            wire.is_idle = false;
            let _ = wire.socket.shutdown(Shutdown::Write);
        }
    }

    fn wire(&mut self, socket: &Arc<UnixStream>) -> Option<&mut Wire> {
        self.wires.iter_mut().find(|wire| Arc::ptr_eq(&wire.socket, socket))
    }

    fn hear(&mut self, socket: &Arc<UnixStream>, message: Message) {
        let Some(wire) = self.wire(socket) else { return };
        match message {
            Message::Opened(index) => {
                (wire.heard, wire.is_idle) = (wire.heard + 1, false);
                if let Some(gate) = wire.gates.get_mut(usize::from(index)).and_then(Option::take) {
                    self.open(gate);
                    gates::open(gate);
                }
            }
            Message::Progress => {}
            Message::Idle(heard) => wire.is_idle = heard == wire.told,
            Message::Stuck => self.is_forsaken = true,
        }
    }
}

impl Crew<'_> {
    /// Keeps the wire while `work` runs, which may ask whether the other process is only waiting for this one.
    pub(super) fn wired<T>(
        &self,
        (socket, peer): (UnixStream, Peer),
        gates: &[u64],
        work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T,
    ) -> T {
        let _ = socket.set_read_timeout(Some(PULSE));
        let socket = Arc::new(socket);
        let shared = gates.iter().copied().map(Some).collect();
        let mut wire = Wire { socket: socket.clone(), peer, gates: shared, told: 0, heard: 0, is_idle: false };
        self.update(|roster| {
            gates.iter().filter(|&&gate| roster.is_open(gate)).for_each(|&gate| wire.tell_of(gate));
            roster.wires.push(wire);
            if roster.halt.is_some() {
                roster.call_off_children();
            }
        });
        let unplug = || self.update(|roster| roster.wires.retain(|wire| !Arc::ptr_eq(&wire.socket, &socket)));
        let result = std::thread::scope(|scope| {
            scope.spawn(|| self.listen(&socket, peer));
            let result = work(&|| lock(&self.roster).wire(&socket).is_some_and(|wire| wire.is_idle));
            // What a child has said is still heard out. What a parent says no longer matters.
            if peer == Peer::Parent {
                unplug();
            }
            let _ = socket.shutdown(Shutdown::Read);
            result
        });
        unplug();
        result
    }

    fn listen(&self, socket: &Arc<UnixStream>, peer: Peer) {
        // A child that is still starting cannot say that it makes progress.
        let (mut has_started, mut beats) = (peer == Peer::Parent, None);
        loop {
            if has_started && beats.replace(gates::beats()) != beats {
                Message::Progress.send(socket);
            }
            match Message::receive(socket) {
                Ok(Message::Progress) => {
                    gates::note_progress();
                    (has_started, beats) = (true, beats.map(|beats| beats + 1));
                }
                Ok(message @ (Message::Opened(_) | Message::Idle(_) | Message::Stuck)) => {
                    self.update(|roster| roster.hear(socket, message));
                }
                Err(error) if !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => break,
                Err(_) if has_started => {}
                Err(_) => gates::note_progress(),
            }
        }
        self.update(|roster| {
            if peer == Peer::Parent && roster.wire(socket).is_some() {
                roster.halt.get_or_insert_with(stopped);
                roster.call_off_children();
                gates::open_all();
            }
        });
    }
}
