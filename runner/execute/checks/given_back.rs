//! What is released is given back.
//!
//! A case whose function creates or releases something is run again and again, in windows that double in length. A
//! runtime may cache what is released, so memory in use may grow for a while, and it is a leak only if it grows in step
//! with the rounds in every window. Most cases end after the first.

use std::time::{Duration, Instant};

use crate::base::text::number;
use crate::catalog::Code;
use crate::execute::Executor;
use crate::execute::device::{code_of, own, stored};
use crate::language::spec::StandingCheck;
use crate::runtime::{Arg, Block, process};

const FIRST_WINDOW: u64 = 2;
/// The window after which steady growth is a leak. AMD's pools of signals and commands have stopped growing by then.
const LAST_WINDOW: u64 = 256;
/// The same for a case that is slow, that has lost much, or that is known to leak.
const EARLIEST_LAST_WINDOW: u64 = 16;
const SLOW: Duration = Duration::from_secs(1);
/// No further window is begun after this long, whatever has shown.
const TOO_SLOW: Duration = Duration::from_secs(5);
const MUCH: i64 = 64 << 20;
/// The least that `malloc` can lose.
const SMALLEST_LEAK: i64 = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Gauge {
    /// What is in use on a device, by any process.
    Device(u32),
    /// The process's mappings, which hold pinned memory, reserved addresses and the stacks of threads.
    AddressSpace,
    Heap,
    Descriptors,
}

impl Gauge {
    /// `None` if the runtime or the system does not tell.
    fn read(self, executor: &Executor) -> Option<i64> {
        match self {
            Gauge::Device(device) => {
                let succeeds = |function, args: &[Arg<'_>]| {
                    executor.runtime.call(function, args).is_ok_and(|it| code_of(&it) == Code::SUCCESS)
                };
                let [free, total] = [(); 2].map(|()| Block::new(&[0; 8]));
                let told = succeeds(own!(hipSetDevice), &[Arg::Int(device.into())])
                    && succeeds(own!(hipMemGetInfo), &[Arg::Block(&free), Arg::Block(&total)]);
                succeeds(own!(hipGetLastError), &[]);
                told.then(|| (stored(&free.read()) as i64).wrapping_neg())
            }
            Gauge::AddressSpace => process::mapped_bytes(),
            Gauge::Heap => process::heap_bytes(),
            Gauge::Descriptors => process::open_descriptors(),
        }
    }

    fn describe(self, amount: i64) -> String {
        let amount = number(amount as u64);
        match self {
            Gauge::Device(device) => format!("{amount} bytes of the memory of device {device}"),
            Gauge::AddressSpace => format!("{amount} bytes of the process's address space"),
            Gauge::Heap => format!("{amount} bytes of the host's heap"),
            Gauge::Descriptors => format!("{amount} of the process's file descriptors"),
        }
    }
}

/// A gauge that has grown in every window so far.
struct Suspect {
    gauge: Gauge,
    reading: i64,
    /// How much it grew in each round of the last window.
    rate: Option<i64>,
}

impl Suspect {
    /// Takes the reading at the end of a window, and gives whether it has kept growing.
    fn keeps_growing(&mut self, reading: i64, rounds: u64) -> bool {
        // The heap's count wraps at 32 bits.
        let growth = reading.wrapping_sub(std::mem::replace(&mut self.reading, reading));
        let rate = if self.gauge == Gauge::Heap { (growth as i32).into() } else { growth } / rounds as i64;
        let earlier = self.rate.replace(rate);
        match self.gauge {
            // What another process allocates meanwhile is not in proportion to this one's rounds.
            Gauge::Device(_) => rate > 0 && (rounds <= 2 * FIRST_WINDOW || earlier == Some(rate)),
            Gauge::AddressSpace | Gauge::Descriptors => rate > 0,
            Gauge::Heap => rate >= SMALLEST_LEAK,
        }
    }
}

pub(in crate::execute) struct Watch {
    suspects: Vec<Suspect>,
    window: u64,
    /// How many rounds of this window are still to run.
    left: u64,
    started: Instant,
    has_lost_much: bool,
}

impl Watch {
    pub fn new(executor: &Executor, devices: &[u32]) -> Watch {
        let gauges = devices.iter().map(|&device| Gauge::Device(device));
        let mut suspects = Vec::with_capacity(devices.len() + 3);
        for gauge in gauges.chain([Gauge::Descriptors, Gauge::AddressSpace, Gauge::Heap]) {
            suspects.extend(gauge.read(executor).map(|reading| Suspect { gauge, reading, rate: None }));
        }
        Watch { suspects, window: FIRST_WINDOW, left: FIRST_WINDOW, started: Instant::now(), has_lost_much: false }
    }

    pub fn goes_on(&self) -> bool {
        !self.suspects.is_empty()
    }

    /// Whether later cases could run short of memory in this process.
    pub fn has_lost_much(&self) -> bool {
        self.has_lost_much
    }

    /// Says what leaks, once that is sure.
    pub fn after_a_round(&mut self, executor: &Executor) -> Option<String> {
        self.left -= 1;
        if self.left > 0 {
            return None;
        }
        let (window, elapsed) = (self.window, self.started.elapsed());
        self.suspects.retain_mut(|it| it.gauge.read(executor).is_some_and(|reading| it.keeps_growing(reading, window)));
        let loses_much = |it: &Suspect| it.rate.is_some_and(|rate| rate.saturating_mul(window as i64) >= MUCH);
        self.has_lost_much = self.suspects.iter().any(loses_much);
        let is_pressed = self.has_lost_much || elapsed > SLOW || executor.journal.lists(StandingCheck::GivenBack);
        if window < if is_pressed { EARLIEST_LAST_WINDOW } else { LAST_WINDOW } {
            (self.window, self.left) = (2 * window, 2 * window);
            self.suspects.retain(|_| elapsed < TOO_SLOW);
            return None;
        }
        // A device's memory must also stand still while this process does nothing.
        let is_own = |it: &Suspect| {
            !matches!(it.gauge, Gauge::Device(_)) || {
                std::thread::sleep(elapsed / 2);
                it.gauge.read(executor) == Some(it.reading)
            }
        };
        let leak = std::mem::take(&mut self.suspects).into_iter().find(is_own)?;
        let (what, rounds) = (leak.gauge.describe(leak.rate?), 2 * window - FIRST_WINDOW);
        Some(format!("each of {rounds} more rounds of this case kept {what}, though it released all that it made"))
    }
}
