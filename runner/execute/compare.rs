//! Compares buffers with their shadows: in `verify`, at the end of a pass, and before a release in a second look.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use super::device::own;
use super::live::{Live, address};
use super::transfer::pieces;
use super::{Finding, Look, Scene};
use crate::execute::shadow::{BufferId, Difference, Leeway, Tally};
use crate::language::plan::{self, Assumed, Belated, Flow, Halt, Operation, Reason, Value};
use crate::language::spec::Symptom;
use crate::language::spec::expr::Name;

/// How far a pass has got when its buffers are compared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Moment {
    Midway,
    End,
}

fn wrong_bytes(difference: Difference) -> Halt {
    let reason = Reason::Failed {
        symptom: Symptom::Data,
        message: difference.message,
        mismatch: Some(difference.mismatch),
        check: None,
    };
    Halt { reason, span: difference.effect }
}

pub(super) fn end_of_look() -> Box<Halt> {
    Reason::Skip("a second look ends here".to_owned()).into()
}

impl Live<'_> {
    pub(super) fn verify(&mut self, pointer: &Value) -> Flow<()> {
        match (self.case.shadow.find(address(pointer)), pointer) {
            (Some(id), _) => {
                let difference = self.difference(id, &mut |_| Leeway::None)?;
                difference.map_or(Ok(()), |difference| Err(Box::new(Halt { span: None, ..wrong_bytes(difference) })))
            }
            (None, Value::Buffer(buffer)) if address(&buffer.shape.size()?) == 0 => Ok(()),
            (None, _) => Err(Halt::out_of_range(format!("`{pointer}` is not a tracked buffer, or has been released"))),
        }
    }

    /// Adds a finding for each of these buffers that is wrong. The devices have been waited for.
    pub(super) fn compare(&mut self, buffers: &[BufferId], moment: Moment) -> Flow<()> {
        let (mut wrong, mut belated) = (Vec::new(), None);
        let read = buffers.iter().try_for_each(|&id| {
            let mut leeway = |live: &Self| match moment {
                Moment::End => Leeway::None,
                Moment::Midway => {
                    let belated = belated.get_or_insert_with(|| live.belated());
                    let names = [Some(live.case.shadow[id].location.name.clone()), None];
                    Leeway::Midway(names.iter().filter_map(|name| belated.get(name)).flatten().cloned().collect())
                }
            };
            wrong.extend(self.difference(id, &mut leeway)?.map(|difference| (id, difference)));
            Ok(())
        });
        if !wrong.is_empty() {
            self.record(wrong);
        }
        read
    }

    /// Reads a buffer back. Its leeway is asked for only if some byte differs.
    fn difference(&mut self, id: BufferId, leeway: &mut dyn FnMut(&Self) -> Leeway) -> Flow<Option<Difference>> {
        self.case.shadow[id].fetch_all()?;
        let (location, mut tally) = (self.case.shadow[id].location.clone(), None);
        for piece in pieces(location.layout, self.case.shadow[id].len()) {
            self.read_back(&location, piece.clone())?;
            if self.crew.is_some() && self.case.shadow.find(location.address) != Some(id) {
                return Err(Halt::out_of_range(format!("another thread released `{}` meanwhile", location.name)));
            }
            let (buffer, found) = (&self.case.shadow[id], &self.executor.scratch);
            if !buffer.holds(piece.start, found) {
                tally.get_or_insert_with(|| Tally::new(buffer, leeway(self))).add(buffer, piece.start, found);
            }
        }
        Ok(tally.and_then(|tally| tally.conclude(&self.case.shadow[id])))
    }

    fn record(&mut self, wrong: Vec<(BufferId, Difference)>) {
        let in_reach = self.case.shadow.within_reach_of_the_call();
        let (journal, shadow) = (&mut self.executor.journal, &self.case.shadow);
        let finding = |(id, difference): (_, Difference)| {
            let difference = Difference { effect: difference.effect.or(shadow.overstepped_effect(id)), ..difference };
            let scene = if in_reach.contains(&id) { Scene::Steps } else { Scene::Bystander };
            Finding { scene, ..journal.finding(wrong_bytes(difference)) }
        };
        let mut findings: Vec<_> = wrong.into_iter().map(finding).collect();
        // The journal keeps only so many, and `fails: data` must not excuse the case for want of room.
        findings[1..].sort_by_key(|finding| finding.scene != Scene::Bystander);
        journal.add(findings);
    }

    /// The bytes for which a step that has not run was going to state an effect, by the name of their buffer. The name
    /// is `None` where a dry run cannot tell which buffer it is.
    fn belated(&self) -> HashMap<Option<Name>, HashSet<Range<usize>>> {
        let vendor = self.executor.runtime.identity().vendor();
        let plan = plan::record(
            self.case.instance,
            self.case.pass,
            Assumed { vendor, all_devices: self.case.devices.len() as u32 },
        );
        let is_last = |recorded: &plan::Recorded| {
            Some(recorded.span) == self.thread.last_span && !matches!(recorded.operation, Operation::Allocate { .. })
        };
        let first = plan.operations.iter().position(is_last).unwrap_or(0);
        let done = first + plan.operations[first..].iter().take_while(|recorded| is_last(recorded)).count();
        let mut ranges: HashMap<_, HashSet<_>> = HashMap::new();
        for Belated { buffer, bytes, .. } in plan::belated_after(&plan.operations, done) {
            let name = if let Some(Value::Buffer(buffer)) = buffer { Some(buffer.name.clone()) } else { None };
            ranges.entry(name).or_default().insert(bytes.unwrap_or(0..usize::MAX));
        }
        ranges
    }

    /// Ends a second look ahead of the call at which the first run ended.
    pub(super) fn stop_where_the_first_run_did(&self) -> Flow<()> {
        let here = Look { until: Some((self.case.pass, self.executor.journal.calls_met())) };
        if self.case.look == Some(here) { Err(end_of_look()) } else { Ok(()) }
    }

    /// Waits for each device that the case may have given work.
    pub(super) fn synchronize(&mut self) -> Flow<()> {
        // A step may also have made a device current that is not one of the case's.
        let others: BTreeSet<_> =
            self.case.ledger.devices().filter(|device| !self.case.devices.contains(device)).collect();
        for device in others.into_iter().chain(self.visible_devices().into_iter().rev()) {
            self.set_device(device.into())?;
            self.demand(own!(hipDeviceSynchronize), &[])?;
        }
        Ok(())
    }
}
