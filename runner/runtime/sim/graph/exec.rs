//! Executable graphs: making, launching and updating them.

use std::collections::{BTreeSet, HashMap};

use super::Action;
use super::user_object::References;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, Fence, Op, Runtime};

exports! {
    hipGraphInstantiate, hipGraphInstantiateWithFlags, hipGraphInstantiateWithParams, hipGraphExecDestroy,
    hipGraphExecGetFlags, hipGraphLaunch, hipGraphUpload, hipGraphExecUpdate, hipGraphNodeSetEnabled,
    hipGraphNodeGetEnabled,
}

pub struct Exec {
    graph: GraphId,
    device: usize,
    flags: u64,
    plan: Plan,
    user_objects: References,
    /// Launches of one executable graph run one after another, whatever their streams.
    last_launch: Option<Fence>,
}

/// A graph as it was when it was instantiated.
#[derive(Clone, Default)]
struct Plan {
    /// One step for each node, in the order in which the nodes were added.
    steps: Vec<Step>,
    /// The indices of the steps, in the order in which they run.
    order: Vec<usize>,
}

#[derive(Clone)]
struct Step {
    node: NodeId,
    action: Action,
    dependencies: BTreeSet<usize>,
    is_enabled: bool,
    child: Plan,
}

/// Why a plan cannot be updated: a `hipGraphExecUpdateResult`, and the new graph's node at fault.
type Mismatch = (u32, NodeId);

impl Plan {
    fn of(hip: &Runtime, graph: GraphId) -> Result<Self> {
        let members = hip.members(graph)?;
        let indices: HashMap<NodeId, usize> = members.iter().map(|(id, _)| *id).zip(0..).collect();
        let step = |&(id, node): &(NodeId, &super::Node)| {
            let dependencies = node.dependencies.iter().map(|dependency| indices[dependency]).collect();
            Ok(Step { dependencies, ..Step::new(hip, id, node.action.clone())? })
        };
        let steps = members.iter().map(step).collect::<Result<Vec<Step>>>()?;
        Ok(Self { order: running_order(&steps)?, steps })
    }

    fn step(&mut self, node: NodeId) -> Result<&mut Step> {
        self.steps.iter_mut().find(|step| step.node == node).ok_or(Error::InvalidValue)
    }

    fn flatten(&self, actions: &mut Vec<Action>) {
        for step in self.order.iter().map(|&index| &self.steps[index]).filter(|step| step.is_enabled) {
            actions.push(step.action.clone());
            step.child.flatten(actions);
        }
    }

    /// This plan with the parameters of `new`, or why the two graphs are too different for that.
    fn updated(&self, new: &Plan) -> std::result::Result<Plan, Mismatch> {
        if self.steps.len() != new.steps.len() {
            return Err((hipGraphExecUpdateErrorTopologyChanged, NodeId::default()));
        }
        let steps = self.steps.iter().zip(&new.steps).map(|(old, new)| old.updated(new));
        Ok(Plan { steps: steps.collect::<std::result::Result<_, _>>()?, order: self.order.clone() })
    }
}

impl Step {
    fn new(hip: &Runtime, node: NodeId, action: Action) -> Result<Self> {
        let child = if let Action::Child(graph) = action { Plan::of(hip, graph)? } else { Plan::default() };
        Ok(Self { node, action, dependencies: BTreeSet::new(), is_enabled: true, child })
    }

    fn updated(&self, new: &Step) -> std::result::Result<Step, Mismatch> {
        let reason = if self.action.node_type() != new.action.node_type() {
            hipGraphExecUpdateErrorNodeTypeChanged
        } else if self.dependencies != new.dependencies {
            hipGraphExecUpdateErrorTopologyChanged
        } else if !self.action.can_become(&new.action) {
            hipGraphExecUpdateErrorParametersChanged
        } else {
            let child = self.child.updated(&new.child)?;
            return Ok(Step { node: self.node, is_enabled: self.is_enabled, child, ..new.clone() });
        };
        Err((reason, new.node))
    }
}

/// The order in which to run the steps. Of those that are free to run, the one added last goes first, so that a graph
/// that lacks an edge gives wrong bytes. A cycle is refused.
fn running_order(steps: &[Step]) -> Result<Vec<usize>> {
    let mut waiting: Vec<usize> = steps.iter().map(|step| step.dependencies.len()).collect();
    let mut dependents = vec![Vec::new(); steps.len()];
    for (index, step) in steps.iter().enumerate() {
        step.dependencies.iter().for_each(|&dependency| dependents[dependency].push(index));
    }
    let mut ready: BTreeSet<usize> = (0..steps.len()).filter(|&index| waiting[index] == 0).collect();
    let mut order = Vec::new();
    while let Some(index) = ready.pop_last() {
        order.push(index);
        for &dependent in &dependents[index] {
            waiting[dependent] -= 1;
            if waiting[dependent] == 0 {
                ready.insert(dependent);
            }
        }
    }
    require(order.len() == steps.len()).map(|()| order)
}

impl Runtime {
    /// Gives one node of an executable graph a new action, for later launches.
    pub(super) fn change_step(&mut self, exec: ExecId, node: NodeId, action: Action) -> Status {
        let new = Step::new(self, node, action)?;
        let step = self.execs.get_mut(exec)?.plan.step(node)?;
        require(step.action.node_type() == new.action.node_type())?;
        let refusal = if matches!(new.action, Action::Child(_)) { Error::Unknown } else { Error::InvalidValue };
        *step = step.updated(&Step { dependencies: step.dependencies.clone(), ..new }).or(Err(refusal))?;
        Ok(())
    }
}

fn instantiate(hip: &mut Call, exec: Out<ExecId>, graph: GraphId, flags: u64) -> Status {
    exec.check()?;
    let is_second = hip.execs.values().any(|exec| exec.graph == graph);
    require_or(!(hip.manages_memory(graph)? && is_second), Error::NotSupported)?;
    let (plan, source) = (Plan::of(hip, graph)?, hip.graphs.get(graph)?);
    let (device, user_objects) = (source.device, source.user_objects.clone());
    let user_objects = hip.retain_all(user_objects);
    exec.put(hip.execs.add(Exec { graph, device, flags, plan, user_objects, last_launch: None }))
}

fn hipGraphInstantiate(
    hip: &mut Call,
    exec: Out<ExecId>,
    graph: GraphId,
    _error_node: Address,
    _log: Address,
    _log_size: usize,
) -> Status {
    instantiate(hip, exec, graph, 0)
}

fn hipGraphInstantiateWithFlags(hip: &mut Call, exec: Out<ExecId>, graph: GraphId, flags: u64) -> Status {
    let known = [0, hipGraphInstantiateFlagAutoFreeOnLaunch, hipGraphInstantiateFlagUseNodePriority];
    require(known.map(u64::from).contains(&flags))?;
    instantiate(hip, exec, graph, flags)
}

fn hipGraphInstantiateWithParams(
    hip: &mut Call,
    exec: Out<ExecId>,
    graph: GraphId,
    params: Out<hipGraphInstantiateParams>,
) -> Status {
    require(!exec.is_null() && !graph.is_null())?;
    let given = params.get()?;
    let is_one_flag = given.flags.count_ones() <= 1 && given.flags <= hipGraphInstantiateFlagUseNodePriority.into();
    let status = require(is_one_flag).and_then(|()| instantiate(hip, exec, graph, given.flags));
    let result_out = if status.is_ok() { hipGraphInstantiateSuccess } else { hipGraphInstantiateError };
    // Field by field, since writing the whole struct may change its padding.
    params.field(std::mem::offset_of!(hipGraphInstantiateParams, errNode_out)).put(NodeId::default())?;
    params.field(std::mem::offset_of!(hipGraphInstantiateParams, result_out)).put(result_out).and(status)
}

fn hipGraphExecDestroy(hip: &mut Call, exec: ExecId) -> Status {
    let Exec { plan, user_objects, last_launch, .. } = hip.execs.remove(exec)?;
    // Releasing a user object may call its destructor, so first wait for the launches that may still use it.
    let status = if user_objects.is_empty() { Ok(()) } else { hip.wait(last_launch) };
    drop(plan);
    hip.forget_unused_graph_memory();
    hip.release_all(user_objects);
    status
}

fn hipGraphExecGetFlags(hip: &mut Call, exec: ExecId, flags: Out<u64>) -> Status {
    flags.put(hip.execs.get(exec)?.flags)
}

pub fn hipGraphLaunch(hip: &mut Call, id: ExecId, stream: StreamId) -> Status {
    let exec = hip.execs.get(id)?;
    let (mut actions, previous) = (Vec::new(), exec.last_launch.clone());
    exec.plan.flatten(&mut actions);
    let frees_first = exec.flags & u64::from(hipGraphInstantiateFlagAutoFreeOnLaunch) != 0;
    let stream = hip.uncaptured(stream)?;
    for action in &actions {
        match action {
            Action::Allocate(allocation) if hip.is_graph_memory_live(allocation.address()) => {
                require(frees_first)?;
                hip.free_graph_memory(allocation.address())?;
            }
            Action::Record(event) | Action::Wait(event) => hip.events.get(*event).map(drop)?,
            Action::Empty
            | Action::Kernel(_)
            | Action::Copy(_)
            | Action::Set(_)
            | Action::Host(..)
            | Action::Values(_)
            | Action::Child(_)
            | Action::Allocate(_)
            | Action::Free(_) => {}
        }
    }
    hip.enqueue(stream, Op::Marker, previous)?;
    actions.iter().try_for_each(|action| hip.perform(stream, action))?;
    hip.execs.get_mut(id)?.last_launch = hip.streams.get(stream)?.queue.tail();
    Ok(())
}

fn hipGraphUpload(hip: &mut Call, exec: ExecId, stream: StreamId) -> Status {
    hip.execs.get(exec)?;
    hip.stream(stream).map(drop)
}

fn hipGraphExecUpdate(hip: &mut Call, id: ExecId, graph: GraphId, error_node: Out<NodeId>, result: Out<u32>) -> Status {
    require(!error_node.is_null() && !result.is_null())?;
    let (exec, new) = (hip.execs.get(id)?, Plan::of(hip, graph)?);
    let moved = hip.graphs.get(graph)?.device != exec.device;
    let on_device = new.steps.iter().find(|step| moved && !matches!(step.action, Action::Empty | Action::Host(..)));
    let updated = exec.plan.updated(&new).and_then(|plan| match on_device {
        Some(step) => Err((hipGraphExecUpdateErrorUnsupportedFunctionChange, step.node)),
        None => Ok(plan),
    });
    match updated {
        Ok(plan) => {
            hip.execs.get_mut(id)?.plan = plan;
            result.put(hipGraphExecUpdateSuccess)
        }
        Err((reason, node)) => error_node.put(node).and(result.put(reason)).and(Err(Error::GraphExecUpdateFailure)),
    }
}

fn switch(hip: &mut Call, exec: ExecId, node: NodeId) -> Result<&mut bool> {
    hip.nodes.get(node)?;
    let step = hip.execs.get_mut(exec)?.plan.step(node)?;
    require(matches!(step.action, Action::Kernel(_) | Action::Copy(_) | Action::Set(_))).map(|()| &mut step.is_enabled)
}

fn hipGraphNodeSetEnabled(hip: &mut Call, exec: ExecId, node: NodeId, is_enabled: u32) -> Status {
    *switch(hip, exec, node)? = is_enabled != 0;
    Ok(())
}

fn hipGraphNodeGetEnabled(hip: &mut Call, exec: ExecId, node: NodeId, is_enabled: Out<u32>) -> Status {
    is_enabled.put((*switch(hip, exec, node)?).into())
}
