//! Adding nodes, and changing them in a graph or in an executable graph.
//!
//! Most of these functions differ only in the type of their last argument, whose checks are in `params`.

use std::collections::HashSet;

use super::Action;
use super::memory::{hipGraphAddMemAllocNode, hipGraphAddMemFreeNode};
use super::params::{Awaited, Linear, Params, Recorded};
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::Call;

exports! {
    hipGraphAddEmptyNode, hipGraphAddNode, hipGraphAddMemcpyNode1D, hipDrvGraphAddMemcpyNode, hipDrvGraphAddMemsetNode,
    hipGraphAddKernelNode = add::<In<hipKernelNodeParams>>,
    hipGraphAddMemcpyNode = add::<In<hipMemcpy3DParms>>,
    hipGraphAddMemsetNode = add::<In<hipMemsetParams>>,
    hipGraphAddHostNode = add::<In<hipHostNodeParams>>,
    hipGraphAddBatchMemOpNode = add::<In<hipBatchMemOpNodeParams>>,
    hipGraphAddChildGraphNode = add::<GraphId>,
    hipGraphAddEventRecordNode = add::<Recorded>,
    hipGraphAddEventWaitNode = add::<Awaited>,

    hipGraphMemcpyNodeSetParams1D,
    hipGraphNodeSetParams = set::<Out<hipGraphNodeParams>>,
    hipGraphKernelNodeSetParams = set::<In<hipKernelNodeParams>>,
    hipGraphMemcpyNodeSetParams = set::<In<hipMemcpy3DParms>>,
    hipDrvGraphMemcpyNodeSetParams = set::<In<HIP_MEMCPY3D>>,
    hipGraphMemsetNodeSetParams = set::<In<hipMemsetParams>>,
    hipGraphHostNodeSetParams = set::<In<hipHostNodeParams>>,
    hipGraphBatchMemOpNodeSetParams = set::<In<hipBatchMemOpNodeParams>>,
    hipGraphEventRecordNodeSetEvent = set::<Recorded>,
    hipGraphEventWaitNodeSetEvent = set::<Awaited>,

    hipGraphExecMemcpyNodeSetParams1D, hipGraphExecMemcpyNodeSetParams, hipDrvGraphExecMemcpyNodeSetParams,
    hipDrvGraphExecMemsetNodeSetParams,
    hipGraphExecNodeSetParams = set_in_exec::<Out<hipGraphNodeParams>>,
    hipGraphExecKernelNodeSetParams = set_in_exec::<In<hipKernelNodeParams>>,
    hipGraphExecMemsetNodeSetParams = set_in_exec::<In<hipMemsetParams>>,
    hipGraphExecHostNodeSetParams = set_in_exec::<In<hipHostNodeParams>>,
    hipGraphExecBatchMemOpNodeSetParams = set_in_exec::<In<hipBatchMemOpNodeParams>>,
    hipGraphExecChildGraphNodeSetParams = set_in_exec::<GraphId>,
    hipGraphExecEventRecordNodeSetEvent = set_in_exec::<Recorded>,
    hipGraphExecEventWaitNodeSetEvent = set_in_exec::<Awaited>,
}

/// Checks where a node is to go, then makes its action and adds it.
pub fn add_with(
    hip: &mut Call,
    node: Out<NodeId>,
    graph: GraphId,
    dependencies: In<NodeId>,
    count: usize,
    make: impl FnOnce(&mut Call) -> Result<Action>,
) -> Status {
    node.check()?;
    let dependencies = hip.nodes_of(graph, dependencies, count)?;
    require(dependencies.iter().collect::<HashSet<_>>().len() == count)?;
    let action = make(hip)?;
    node.put(hip.add_node(graph, dependencies, action)?)
}

/// The action as a node keeps it: with its own copy of a child graph.
fn owned(hip: &mut Call, action: Action) -> Result<Action> {
    if let Action::Child(child) = action { hip.clone_graph(child, true).map(Action::Child) } else { Ok(action) }
}

pub(super) fn add<P: Params>(
    hip: &mut Call,
    node: Out<NodeId>,
    graph: GraphId,
    dependencies: In<NodeId>,
    count: usize,
    params: P,
) -> Status {
    add_with(hip, node, graph, dependencies, count, |hip| params.action(hip).and_then(|action| owned(hip, action)))
}

pub(super) fn set<P: Params>(hip: &mut Call, node: NodeId, params: P) -> Status {
    let node_type = hip.nodes.get(node)?.action.node_type();
    let action = params.action(hip)?;
    require(action.node_type() == node_type)?;
    let mut action = owned(hip, action)?;
    let slot = &mut hip.nodes.get_mut(node)?.action;
    if let (Action::Kernel(new), Action::Kernel(old)) = (&mut action, &*slot) {
        new.attributes = old.attributes;
    }
    let old = std::mem::replace(slot, action);
    hip.discard(old)
}

pub(super) fn set_in_exec<P: Params>(hip: &mut Call, exec: ExecId, node: NodeId, params: P) -> Status {
    require(hip.execs.has(exec) && hip.nodes.has(node))?;
    let action = params.action(hip)?;
    hip.change_step(exec, node, action)
}

fn hipGraphAddEmptyNode(hip: &mut Call, node: Out<NodeId>, graph: GraphId, after: In<NodeId>, count: usize) -> Status {
    add_with(hip, node, graph, after, count, |_| Ok(Action::Empty))
}

fn hipGraphAddNode(
    hip: &mut Call,
    node: Out<NodeId>,
    graph: GraphId,
    after: In<NodeId>,
    count: usize,
    params: Out<hipGraphNodeParams>,
) -> Status {
    match params.get()?.type_ {
        hipGraphNodeTypeMemAlloc => hipGraphAddMemAllocNode(hip, node, graph, after, count, params.member()),
        hipGraphNodeTypeMemFree => hipGraphAddMemFreeNode(hip, node, graph, after, count, params.member().get()?),
        _ => add(hip, node, graph, after, count, params),
    }
}

fn hipGraphAddMemcpyNode1D(
    hip: &mut Call,
    node: Out<NodeId>,
    graph: GraphId,
    after: In<NodeId>,
    count: usize,
    dst: Address,
    src: Address,
    bytes: usize,
    kind: u32,
) -> Status {
    add(hip, node, graph, after, count, Linear { dst, src, bytes, kind })
}

fn hipDrvGraphAddMemcpyNode(
    hip: &mut Call,
    node: Out<NodeId>,
    graph: GraphId,
    after: In<NodeId>,
    count: usize,
    params: In<HIP_MEMCPY3D>,
    context: ContextId,
) -> Status {
    require(!context.is_null())?;
    add(hip, node, graph, after, count, params)
}

fn hipDrvGraphAddMemsetNode(
    hip: &mut Call,
    node: Out<NodeId>,
    graph: GraphId,
    after: In<NodeId>,
    count: usize,
    params: In<hipMemsetParams>,
    _: ContextId,
) -> Status {
    add(hip, node, graph, after, count, params)
}

fn hipGraphMemcpyNodeSetParams1D(
    hip: &mut Call,
    node: NodeId,
    dst: Address,
    src: Address,
    bytes: usize,
    kind: u32,
) -> Status {
    require(dst != src)?;
    set(hip, node, Linear { dst, src, bytes, kind })
}

/// An executable graph lets no copy change its direction. So here an unknown direction is `hipErrorInvalidValue`, as
/// any other change of it is.
fn set_copy_in_exec(hip: &mut Call, exec: ExecId, node: NodeId, params: impl Params) -> Status {
    set_in_exec(hip, exec, node, params).or(Err(Error::InvalidValue))
}

fn hipGraphExecMemcpyNodeSetParams1D(
    hip: &mut Call,
    exec: ExecId,
    node: NodeId,
    dst: Address,
    src: Address,
    bytes: usize,
    kind: u32,
) -> Status {
    require(dst != src)?;
    set_copy_in_exec(hip, exec, node, Linear { dst, src, bytes, kind })
}

fn hipGraphExecMemcpyNodeSetParams(hip: &mut Call, exec: ExecId, node: NodeId, params: In<hipMemcpy3DParms>) -> Status {
    set_copy_in_exec(hip, exec, node, params)
}

fn hipDrvGraphExecMemcpyNodeSetParams(
    hip: &mut Call,
    exec: ExecId,
    node: NodeId,
    params: In<HIP_MEMCPY3D>,
    _: ContextId,
) -> Status {
    set_copy_in_exec(hip, exec, node, params)
}

fn hipDrvGraphExecMemsetNodeSetParams(
    hip: &mut Call,
    exec: ExecId,
    node: NodeId,
    params: In<hipMemsetParams>,
    _: ContextId,
) -> Status {
    set_in_exec(hip, exec, node, params)
}
