//! Answers facts. Those that take a HIP call are asked once, on a thread of their own, which leaves the case's last
//! error as it was.

use std::collections::HashMap;

use super::device::{attempt, stored};
use crate::catalog::{Code, Origin, Vendor, Version};
use crate::language::plan::{Fact, Flow, Reason, Value};
use crate::runtime::{Arg, Block, Runtime, Unavailable};

#[derive(Debug, Default)]
pub(super) struct Facts {
    /// By function, and its two arguments after the output.
    answers: HashMap<(&'static str, [i128; 2]), i128>,
}

impl Facts {
    /// `release` is the one that the runtime is taken for.
    pub fn answer(&mut self, runtime: &Runtime, release: Version, devices: &[u32], fact: &Fact) -> Flow<Value> {
        let (identity, first) = (runtime.identity(), super::first_of(devices));
        let arch = runtime.devices().get(first as usize).map_or("", |device| &device.arch);
        Ok(match fact {
            Fact::Amd => Value::Bool(identity.vendor() == Vendor::Amd),
            Fact::Nvidia => Value::Bool(identity.vendor() == Vendor::Nvidia),
            Fact::Sim => Value::Bool(identity.is_simulator()),
            Fact::Since(change) => Value::Bool(release >= *change),
            Fact::Arch => Value::Text(arch.into()),
            Fact::ArchLike(pattern) => Value::Bool(wildmatch::WildMatch::new(pattern).matches(arch)),
            Fact::DeviceCount => Value::Int(runtime.devices().len() as i128),
            Fact::Kernels => Value::Bool(runtime.kernels()),
            Fact::Has(function) => match runtime.supports(function) {
                Err(Unavailable::Absent(_)) => Value::Bool(false),
                // No release promises it, so asking is how a spec finds out.
                Err(Unavailable::Broken(_)) if function.origin == Origin::Declared => Value::Bool(false),
                supported => supported.map(|()| Value::Bool(true))?,
            },
            Fact::Attribute(which) => Value::Int(self.attribute(runtime, which.number().unwrap_or(-1), first)?),
            Fact::Peers => {
                let mut all = true;
                for (&one, &other) in devices.iter().flat_map(|one| devices.iter().map(move |other| (one, other))) {
                    all &= one == other || self.can_reach(runtime, one, other)?;
                }
                Value::Bool(all)
            }
        })
    }

    pub fn attribute(&mut self, runtime: &Runtime, which: i128, device: u32) -> Flow<i128> {
        self.ask(runtime, "hipDeviceGetAttribute", [which, device.into()])
    }

    pub fn can_reach(&mut self, runtime: &Runtime, device: u32, peer: u32) -> Flow<bool> {
        Ok(self.ask(runtime, "hipDeviceCanAccessPeer", [device.into(), peer.into()])? != 0)
    }

    fn ask(&mut self, runtime: &Runtime, function: &'static str, args: [i128; 2]) -> Flow<i128> {
        if let Some(&answer) = self.answers.get(&(function, args)) {
            return Ok(answer);
        }
        let output = Block::new(&[0; 4]);
        let query = || attempt(runtime, function, &[Arg::Block(&output), Arg::Int(args[0]), Arg::Int(args[1])]);
        let asked =
            std::thread::scope(|scope| std::thread::Builder::new().spawn_scoped(scope, query).ok()?.join().ok());
        match asked.ok_or(Reason::Broken(format!("cannot ask {function} on a thread")))?? {
            Code::SUCCESS => {}
            code => return Err(Reason::Broken(format!("a fact is not to be had: {function} returned {code}")).into()),
        }
        let answer = i128::from(stored(&output.read()) as i32);
        self.answers.insert((function, args), answer);
        Ok(answer)
    }
}
