//! Runs one case in a worker: its resources, its steps, and what it finds.
//!
//! `plan::walk` drives a `Live` machine through each pass of the case. The `journal` always says how far it has got,
//! so that the parent can tell what a crash or a hang means. What must hold in every case is in `checks`.

mod account;
mod artifacts;
mod buffers;
mod checks;
mod cleanup;
mod compare;
mod crew;
mod device;
mod device_memory;
mod facts;
mod fault;
mod gates;
mod headroom;
mod invoke;
pub mod journal;
mod ledger;
mod live;
mod machine_bugs;
mod marshal;
mod needs;
mod outputs;
mod probe;
mod provisions;
pub mod shadow;
mod sharing;
mod state;
mod tasks;
mod texts;
mod transfer;

use std::sync::Arc;
use std::time::Instant;

pub use account::{Account, Finding, FindingKind, Look, Scene};
pub use crew::{Departure, Mission, Nursery};
pub use fault::{Fault, SideEffect};

use self::device::PreparedDevices;
use self::device_memory::FreshAddresses;
use self::facts::Facts;
use self::journal::Journal;
use self::live::Live;
use self::probe::Wishes;
use self::state::CaseState;
use crate::catalog::{Function, Version};
use crate::language::plan::{Flow, Instance, Pass, Seed};
use crate::language::spec::{Isolation, StandingCheck};
use crate::results::Outputs;
use crate::runtime::{Block, Runtime};

/// How a case is run, where that is not simply as it is written.
#[derive(Clone, Copy, Default)]
pub struct Manner<'a> {
    pub fault: Option<&'a Fault>,
    pub look: Option<Look>,
    /// The release that `since` is to take the runtime for.
    pub as_release: Option<Version>,
    pub nursery: Option<&'a dyn Nursery>,
}

/// What a worker keeps from one case to the next.
pub struct Executor {
    runtime: Arc<Runtime>,
    journal: Journal,
    devices: PreparedDevices,
    facts: Facts,
    fresh_addresses: FreshAddresses,
    seed: Seed,
    /// Room for one piece of a buffer, on its way to or from the runtime.
    scratch: Vec<u8>,
    /// Room for the answer to a question that a check asks after every call.
    word: Block,
    /// Whether a clean-up was left undone, or a sticky fault has struck.
    unclean: bool,
    /// Whether the process has made no call yet, and its case's first one is to start the runtime.
    is_cold: bool,
    /// Whether another process of the running case has ended it.
    has_lost_a_process: bool,
    /// False if the runtime is asked to block, or has run a host function before the call that gave it returned.
    can_hold_streams: bool,
    /// The functions, by index, that have failed a check which is slow to be sure. It is quicker with them afterwards.
    convicted: Vec<(StandingCheck, usize)>,
    /// The functions that the steps of the last probing pass called.
    probed_calls: Vec<&'static Function>,
    /// Those of the running case's last `call`.
    outputs: Outputs,
}

/// The device that is current when a case starts. A case that has none gets the number that HIP would try.
fn first_of(devices: &[u32]) -> u32 {
    devices.first().copied().unwrap_or(0)
}

impl Executor {
    pub fn new(runtime: Runtime, journal: Journal, seed: u64) -> Executor {
        let (devices, facts) = (PreparedDevices::default(), Facts::default());
        Executor {
            runtime: Arc::new(runtime),
            journal,
            devices,
            facts,
            fresh_addresses: FreshAddresses::default(),
            seed: Seed::new(seed),
            scratch: Vec::new(),
            word: Block::new(&[0; 4]),
            unclean: false,
            is_cold: false,
            has_lost_a_process: false,
            can_hold_streams: !checks::no_blocking::is_asked_to_block(),
            convicted: Vec::new(),
            probed_calls: Vec::new(),
            outputs: Outputs::new(),
        }
    }

    pub fn runtime(&self) -> &Runtime {
        &self.runtime
    }

    /// Starts a device, so that no case is charged for that.
    pub fn prepare(&mut self, device: u32) -> Flow<()> {
        self.private_stream(device).map(drop)
    }

    fn private_stream(&mut self, device: u32) -> Flow<u64> {
        self.devices.prepare(&self.runtime, device)
    }

    /// `serial` is stored in the journal, so that after a crash the parent can tell which case the journal is of.
    pub fn run(&mut self, serial: u64, instance: Instance<'_>, devices: &[u32], manner: Manner<'_>) -> Account {
        let started = Instant::now();
        self.journal.begin(serial, instance.case.span);
        self.is_cold = instance.case.isolation == Isolation::Cold;
        let id = instance.id();
        let (seed, is_probed) = (self.seed.with_text(&id), manner.look.is_none() && probe::is_chosen(instance, &id));
        let is_probed = is_probed && !self.runtime.devices().is_empty();
        let (mut retire, mut wishes) = (false, Wishes::default());
        for &pass in instance.passes() {
            self.journal.begin_pass(pass);
            let case =
                CaseState { is_probed, ..CaseState::new(instance, devices, pass, seed.with(pass as u64), manner) };
            let mut live = Live::new(self, case);
            let walked = live.walk();
            wishes = live.case.final_wishes(&live.executor.journal);
            retire |= live.finish(walked);
            if self.journal.has_finding()
                || manner.look.is_some_and(|look| look.until.is_some_and(|(last, _)| last == pass))
            {
                break;
            }
        }
        let mut account = self.journal.report();
        // A second look would have to wait for that again, since it can stop only at a call of this process.
        if std::mem::take(&mut self.has_lost_a_process) {
            account.second_look = None;
        }
        let outputs = std::mem::take(&mut self.outputs);
        if account.is_sound() && !retire && wishes.any() {
            retire =
                self.probe(&probe::Passed { instance, devices, seed: seed.with(Pass::Case as u64), manner, wishes });
            let probed = self.journal.report();
            if probed.findings.len() > account.findings.len() {
                account = Account { second_look: account.second_look, code: account.code, ..probed };
            }
        }
        Account { retire, outputs, unclean: self.unclean, seconds: started.elapsed().as_secs_f64(), ..account }
    }
}
