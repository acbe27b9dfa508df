//! What each kind of node is given, and reading it back.

use std::mem::offset_of;

use super::Action;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, Runtime};
use crate::runtime::sim::memory::{Access, Kind};
use crate::runtime::sim::module::Launch;
use crate::runtime::sim::stream::ValueOps;

exports! {
    hipGraphKernelNodeGetParams, hipGraphMemcpyNodeGetParams, hipDrvGraphMemcpyNodeGetParams,
    hipGraphMemsetNodeGetParams, hipGraphHostNodeGetParams, hipGraphChildGraphNodeGetGraph,
    hipGraphEventRecordNodeGetEvent, hipGraphEventWaitNodeGetEvent, hipGraphKernelNodeGetAttribute,
    hipGraphKernelNodeSetAttribute, hipGraphKernelNodeCopyAttributes, hipGraphBatchMemOpNodeGetParams,
}

/// The argument that describes a node, in the functions that add one and that change one.
pub trait Params: Copy {
    /// Checks the argument. A child graph is not copied here, so the action still names the caller's graph.
    fn action(self, hip: &Runtime) -> Result<Action>;
}

/// A run of bytes to copy.
#[derive(Clone, Copy)]
pub struct Linear {
    pub dst: Address,
    pub src: Address,
    pub bytes: usize,
    pub kind: u32,
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Recorded(EventId);

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Awaited(EventId);

impl Params for Linear {
    fn action(self, hip: &Runtime) -> Result<Action> {
        require(self.bytes != 0)?;
        let copy = hip.check_linear_copy(self.dst, self.src, self.bytes, self.kind)?;
        require(match (copy.dst, copy.src) {
            (Some((kind, _)), None) | (None, Some((kind, _))) if self.kind == hipMemcpyHostToHost => {
                kind != Kind::Device
            }
            (Some(_), None) => matches!(self.kind, hipMemcpyHostToDevice | hipMemcpyDefault),
            (None, Some(_)) => matches!(self.kind, hipMemcpyDeviceToHost | hipMemcpyDefault),
            _ => true,
        })?;
        Ok(Action::Copy(Box::new(copy)))
    }
}

impl Params for In<hipMemcpy3DParms> {
    fn action(self, hip: &Runtime) -> Result<Action> {
        Ok(Action::Copy(Box::new(hip.check_3d_copy(self.get()?)?)))
    }
}

impl Params for In<HIP_MEMCPY3D> {
    fn action(self, hip: &Runtime) -> Result<Action> {
        Ok(Action::Copy(Box::new(hip.check_copy(self.get()?.into())?)))
    }
}

impl Params for In<hipMemsetParams> {
    fn action(self, hip: &Runtime) -> Result<Action> {
        let params = self.get()?;
        let set = hip.check_set(params, 1, 0)?;
        // Unlike `hipMemset2D`, a node needs the allocation to hold the last row's padding too.
        let start = hip.memory.holding(params.dst, 1)?.base;
        hip.memory.reach(start, params.pitch.saturating_mul(params.height).max(1), Access::Write)?;
        Ok(Action::Set(set))
    }
}

impl Params for In<hipKernelNodeParams> {
    fn action(self, hip: &Runtime) -> Result<Action> {
        let params = self.get()?;
        require(params.func != 0)?;
        Launch::new(hip, params, Error::InvalidConfiguration).map(Action::Kernel)
    }
}

impl Params for In<hipHostNodeParams> {
    fn action(self, _: &Runtime) -> Result<Action> {
        let params = self.get()?;
        Ok(Action::Host(params.fn_.ok_or(Error::InvalidValue)?, params.userData))
    }
}

impl Params for In<hipBatchMemOpNodeParams> {
    fn action(self, hip: &Runtime) -> Result<Action> {
        let params = self.get()?;
        require(!params.ctx.is_null())?;
        ValueOps::new(hip, params).map(Action::Values)
    }
}

impl Params for GraphId {
    fn action(self, hip: &Runtime) -> Result<Action> {
        hip.graphs.get(self).map(|_| Action::Child(self))
    }
}

impl Params for Recorded {
    fn action(self, hip: &Runtime) -> Result<Action> {
        require(hip.events.has(self.0)).map(|()| Action::Record(self.0))
    }
}

impl Params for Awaited {
    fn action(self, hip: &Runtime) -> Result<Action> {
        require(hip.events.has(self.0)).map(|()| Action::Wait(self.0))
    }
}

/// Describes a node of any type, except those that allocate or free.
impl Params for Out<hipGraphNodeParams> {
    fn action(self, hip: &Runtime) -> Result<Action> {
        match self.get()?.type_ {
            hipGraphNodeTypeEmpty => Ok(Action::Empty),
            hipGraphNodeTypeKernel => self.member::<hipKernelNodeParams>().input().action(hip),
            hipGraphNodeTypeMemcpy => {
                let copy = self.member::<hipMemcpyNodeParams>();
                require(copy.get()?.flags == 0)?;
                copy.field::<hipMemcpy3DParms>(offset_of!(hipMemcpyNodeParams, copyParams)).input().action(hip)
            }
            hipGraphNodeTypeMemset => self.member::<hipMemsetParams>().input().action(hip),
            hipGraphNodeTypeHost => self.member::<hipHostNodeParams>().input().action(hip),
            hipGraphNodeTypeGraph => self.member::<GraphId>().get()?.action(hip),
            hipGraphNodeTypeEventRecord => self.member::<Recorded>().get()?.action(hip),
            hipGraphNodeTypeWaitEvent => self.member::<Awaited>().get()?.action(hip),
            hipGraphNodeTypeExtSemaphoreSignal
            | hipGraphNodeTypeExtSemaphoreWait
            | hipGraphNodeTypeMemAlloc
            | hipGraphNodeTypeMemFree => Err(Error::NotSupported),
            _ => Err(Error::InvalidValue),
        }
    }
}

impl Out<hipGraphNodeParams> {
    /// A member of the struct's union.
    pub fn member<T>(self) -> Out<T> {
        self.field(offset_of!(hipGraphNodeParams, reserved1))
    }
}

/// The fields of a node's action, or `hipErrorInvalidValue` from the function if the node is of another type.
macro_rules! action_of {
    ($hip:expr, $node:expr, $pattern:pat) => {
        let $pattern = &mut $hip.nodes.get_mut($node)?.action else { return Err(Error::InvalidValue) };
    };
}
pub(super) use action_of;

fn hipGraphKernelNodeGetParams(hip: &mut Call, node: NodeId, params: Out<hipKernelNodeParams>) -> Status {
    action_of!(hip, node, Action::Kernel(launch));
    launch.describe(params)
}

fn hipGraphMemcpyNodeGetParams(hip: &mut Call, node: NodeId, params: Out<hipMemcpy3DParms>) -> Status {
    action_of!(hip, node, Action::Copy(copy));
    let request = copy.request;
    params.put(hip.describe_3d_copy(request)?)
}

fn hipDrvGraphMemcpyNodeGetParams(hip: &mut Call, node: NodeId, params: Out<HIP_MEMCPY3D>) -> Status {
    action_of!(hip, node, Action::Copy(copy));
    params.put(copy.request.into())
}

fn hipGraphMemsetNodeGetParams(hip: &mut Call, node: NodeId, params: Out<hipMemsetParams>) -> Status {
    action_of!(hip, node, Action::Set(set));
    params.put(set.params)
}

fn hipGraphHostNodeGetParams(hip: &mut Call, node: NodeId, params: Out<hipHostNodeParams>) -> Status {
    action_of!(hip, node, Action::Host(function, data));
    params.put(hipHostNodeParams { fn_: Some(*function), userData: *data })
}

fn hipGraphBatchMemOpNodeGetParams(hip: &mut Call, node: NodeId, params: Out<hipBatchMemOpNodeParams>) -> Status {
    action_of!(hip, node, Action::Values(values));
    values.describe(params)
}

fn hipGraphChildGraphNodeGetGraph(hip: &mut Call, node: NodeId, graph: Out<GraphId>) -> Status {
    action_of!(hip, node, Action::Child(child));
    graph.put(*child)
}

fn hipGraphEventRecordNodeGetEvent(hip: &mut Call, node: NodeId, event: Out<EventId>) -> Status {
    action_of!(hip, node, Action::Record(recorded));
    event.put(*recorded)
}

fn hipGraphEventWaitNodeGetEvent(hip: &mut Call, node: NodeId, event: Out<EventId>) -> Status {
    action_of!(hip, node, Action::Wait(awaited));
    event.put(*awaited)
}

fn hipGraphKernelNodeGetAttribute(hip: &mut Call, node: NodeId, attribute: u32, value: Untyped) -> Status {
    action_of!(hip, node, Action::Kernel(Launch { attributes, .. }));
    match attribute {
        hipLaunchAttributeAccessPolicyWindow => value.cast().put(attributes.window),
        hipLaunchAttributeCooperative => value.cast().put(attributes.cooperative),
        hipLaunchAttributePriority => value.cast().put(attributes.priority),
        _ => Err(Error::InvalidValue),
    }
}

fn hipGraphKernelNodeSetAttribute(hip: &mut Call, node: NodeId, attribute: u32, value: In<u8>) -> Status {
    action_of!(hip, node, Action::Kernel(Launch { attributes, .. }));
    match attribute {
        hipLaunchAttributeAccessPolicyWindow => {
            // As on AMD, the device allows no access policy window of more than zero bytes.
            let window: hipAccessPolicyWindow = value.cast().get()?;
            require((0.0..=1.0).contains(&window.hitRatio) && window.num_bytes == 0)?;
            require(window.missProp != hipAccessPropertyPersisting)?;
            attributes.window = window;
        }
        hipLaunchAttributeCooperative => attributes.cooperative = value.cast().get()?,
        hipLaunchAttributePriority => attributes.priority = value.cast().get()?,
        _ => return Err(Error::InvalidValue),
    }
    Ok(())
}

fn hipGraphKernelNodeCopyAttributes(hip: &mut Call, src: NodeId, dst: NodeId) -> Status {
    action_of!(hip, src, Action::Kernel(launch));
    let attributes = launch.attributes;
    action_of!(hip, dst, Action::Kernel(launch));
    launch.attributes = attributes;
    Ok(())
}
