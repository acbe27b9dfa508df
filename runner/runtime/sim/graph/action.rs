//! Work whose arguments have been checked, which a stream can queue and a graph node can hold.

use super::memory::GraphAllocation;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::copy::{CheckedCopy, CheckedSet};
use crate::runtime::sim::engine::{HostCall, Op, Runtime};
use crate::runtime::sim::memory::Kind;
use crate::runtime::sim::module::Launch;
use crate::runtime::sim::stream::ValueOps;

#[derive(Clone)]
pub enum Action {
    Empty,
    Kernel(Launch),
    Copy(Box<CheckedCopy>),
    Set(CheckedSet),
    Host(HostFunction, Address),
    Values(ValueOps),
    Child(GraphId),
    Record(EventId),
    Wait(EventId),
    Allocate(GraphAllocation),
    Free(Address),
}

impl Action {
    pub fn node_type(&self) -> u32 {
        match self {
            Action::Empty => hipGraphNodeTypeEmpty,
            Action::Kernel(_) => hipGraphNodeTypeKernel,
            Action::Copy(_) => hipGraphNodeTypeMemcpy,
            Action::Set(_) => hipGraphNodeTypeMemset,
            Action::Host(..) => hipGraphNodeTypeHost,
            Action::Values(_) => hipGraphNodeTypeBatchMemOp,
            Action::Child(_) => hipGraphNodeTypeGraph,
            Action::Record(_) => hipGraphNodeTypeEventRecord,
            Action::Wait(_) => hipGraphNodeTypeWaitEvent,
            Action::Allocate(_) => hipGraphNodeTypeMemAlloc,
            Action::Free(_) => hipGraphNodeTypeMemFree,
        }
    }

    pub fn manages_memory(&self) -> bool {
        matches!(self, Action::Allocate(_) | Action::Free(_))
    }

    /// Whether an executable graph lets this be replaced by `new`, an action of the same type.
    pub fn can_become(&self, new: &Action) -> bool {
        let shape = |set: &CheckedSet| (set.fill.extent.width, set.fill.extent.height, set.fill.extent.depth);
        match self {
            Action::Copy(old) => {
                let Action::Copy(new) = new else { return false };
                let moves = |ends| matches!(ends, (Some((Kind::Device, old)), Some((Kind::Device, new))) if old != new);
                old.request.kind == new.request.kind && !moves((old.dst, new.dst)) && !moves((old.src, new.src))
            }
            Action::Set(old) => {
                let Action::Set(new) = new else { return false };
                old.device == new.device && (new.params.height == 1 || shape(old) == shape(new))
            }
            Action::Empty
            | Action::Kernel(_)
            | Action::Host(..)
            | Action::Values(_)
            | Action::Child(_)
            | Action::Record(_)
            | Action::Wait(_)
            | Action::Allocate(_)
            | Action::Free(_) => true,
        }
    }
}

impl Runtime {
    /// Queues an action. A child graph queues nothing here: launching an executable graph queues each of its nodes.
    pub fn perform(&mut self, stream: StreamId, action: &Action) -> Status {
        let op = match action {
            Action::Empty | Action::Child(_) => return Ok(()),
            Action::Values(values) => {
                return values.ops.iter().try_for_each(|op| self.enqueue(stream, op.clone(), None).map(drop));
            }
            Action::Record(event) => return self.record_event(*event, stream),
            Action::Wait(event) => return self.await_event(*event, stream),
            Action::Allocate(allocation) => return self.make_graph_memory_live(allocation.address()),
            Action::Free(address) => Op::Release(self.free_graph_memory(*address)?),
            Action::Kernel(launch) => {
                self.enqueue(stream, launch.note_shape(), None)?;
                launch.op(&self.memory)
            }
            Action::Copy(copy) => Op::Copy(copy.transfer),
            Action::Set(set) => Op::Fill(set.fill),
            Action::Host(function, data) => Op::Host(HostCall::Function(*function, *data)),
        };
        self.enqueue(stream, op, None).map(drop)
    }
}
