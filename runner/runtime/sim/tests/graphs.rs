//! Graphs and executable graphs.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;

fn graph() -> GraphId {
    made!(GraphId, hipGraphCreate(0))
}

fn setting(dst: Address, value: u32) -> hipMemsetParams {
    hipMemsetParams { dst, elementSize: 1, height: 1, pitch: 0, value, width: 1 }
}

fn add_set(graph: GraphId, dst: Address, value: u32) -> NodeId {
    made!(NodeId, hipGraphAddMemsetNode(graph, NULL, 0usize, &setting(dst, value)))
}

pub fn instantiate(graph: GraphId) -> ExecId {
    made!(ExecId, hipGraphInstantiateWithFlags(graph, 0u64))
}

pub fn run(exec: ExecId) {
    ok!(hipGraphLaunch(exec, NULL));
    ok!(hipDeviceSynchronize());
}

#[test]
fn an_edge_orders_two_nodes_and_its_absence_shows() {
    fresh();
    let (graph, buffer) = (graph(), pinned(2));
    let writer = add_set(graph, buffer, 7);
    let reader =
        made!(NodeId, hipGraphAddMemcpyNode1D(graph, NULL, 0usize, buffer + 1, buffer, 1usize, hipMemcpyDefault));
    run(instantiate(graph));
    assert_eq!(peek(buffer, 2), [7, 0]);
    store(buffer, &[0, 0]);
    ok!(hipGraphAddDependencies(graph, &writer, &reader, 1usize));
    run(instantiate(graph));
    assert_eq!(peek(buffer, 2), [7, 7]);
    ok!(hipGraphAddDependencies(graph, &reader, &writer, 1usize));
    refused!(InvalidValue, hipGraphInstantiateWithFlags(&mut ExecId::default(), graph, 0u64));
}

#[test]
fn a_change_reaches_only_the_later_launches_of_what_it_was_made_to() {
    fresh();
    let (graph, buffer) = (graph(), pinned(3));
    let node = add_set(graph, buffer, 1);
    let exec = instantiate(graph);
    ok!(hipGraphMemsetNodeSetParams(node, &setting(buffer + 1, 2)));
    ok!(hipGraphLaunch(exec, NULL));
    ok!(hipGraphExecMemsetNodeSetParams(exec, node, &setting(buffer + 2, 3)));
    run(exec);
    assert_eq!(peek(buffer, 3), [1, 0, 3]);

    let (mut at_fault, mut result) = (NodeId::default(), 0u32);
    ok!(hipGraphExecUpdate(exec, graph, &raw mut at_fault, &raw mut result));
    ok!(hipGraphNodeSetEnabled(exec, node, 0));
    run(exec);
    assert_eq!(peek(buffer, 3), [1, 0, 3]);
    ok!(hipGraphNodeSetEnabled(exec, node, 1));
    add_set(graph, buffer, 9);
    refused!(GraphExecUpdateFailure, hipGraphExecUpdate(exec, graph, &raw mut at_fault, &raw mut result));
    run(exec);
    assert_eq!((result, peek(buffer, 3)), (hipGraphExecUpdateErrorTopologyChanged, vec![1, 2, 3]));
}

#[test]
fn a_child_graph_is_copied_and_goes_with_its_parent() {
    fresh();
    let (parent, child, buffer) = (graph(), graph(), pinned(2));
    add_set(child, buffer, 1);
    made!(NodeId, hipGraphAddChildGraphNode(parent, NULL, 0usize, child));
    add_set(child, buffer + 1, 1);
    let clone = made!(GraphId, hipGraphClone(parent));
    let exec = instantiate(clone);
    for graph in [parent, child, clone] {
        ok!(hipGraphDestroy(graph));
    }
    run(exec);
    assert_eq!(peek(buffer, 2), [1, 0]);
    let hip = crate::runtime::sim::enter();
    assert_eq!(hip.graphs.values().count() + hip.nodes.values().count(), 0);
}

#[test]
fn a_graphs_allocation_is_live_from_its_launch_to_its_free() {
    fresh();
    let location = hipMemLocation { type_: hipMemLocationTypeDevice, id: 0 };
    let poolProps = hipMemPoolProps { allocType: hipMemAllocationTypePinned, location, ..Default::default() };
    let (graph, mut params) = (graph(), hipMemAllocNodeParams { poolProps, bytesize: 64, ..Default::default() });
    made!(NodeId, hipGraphAddMemAllocNode(graph, NULL, 0usize, &raw mut params));
    let exec = instantiate(graph);
    refused!(InvalidValue, hipFree(params.dptr));
    run(exec);
    refused!(InvalidValue, hipGraphLaunch(exec, NULL));
    ok!(hipFree(params.dptr));
    run(exec);
    ok!(hipGraphExecDestroy(exec));
    ok!(hipGraphDestroy(graph));
    ok!(hipFree(params.dptr));
    assert!(crate::runtime::sim::enter().memory.find(params.dptr).is_none());
}

#[test]
fn a_user_object_is_destroyed_with_the_last_graph_that_holds_it() {
    static DESTROYED: AtomicUsize = AtomicUsize::new(0);
    extern "C" fn destroy(amount: usize) {
        DESTROYED.fetch_add(amount, Ordering::Relaxed);
    }
    fresh();
    let object =
        made!(UserObjectId, hipUserObjectCreate(5usize, destroy as HostFunction, 1, hipUserObjectNoDestructorSync));
    let graph = graph();
    ok!(hipGraphRetainUserObject(graph, object, 1, hipGraphUserObjectMove));
    let exec = instantiate(graph);
    ok!(hipGraphDestroy(graph));
    assert_eq!(DESTROYED.load(Ordering::Relaxed), 0);
    ok!(hipGraphExecDestroy(exec));
    assert_eq!(DESTROYED.load(Ordering::Relaxed), 5);
}
