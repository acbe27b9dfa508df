//! Which graphs and nodes a program can name, and which changes the vendors both promise to take.

use super::{Berth, Fit, Unfit, World, ensure};
use crate::fuzz::circumstance::Circumstance::*;
use crate::fuzz::circumstance::Circumstances;
use crate::fuzz::program::{EXECUTABLES, GRAPHS, Move, NODES, Payload, Spot, members};
use crate::fuzz::recipe::{Labour, Recipe, Verb};
use crate::language::order::{GraphId, HappensBefore, NodeId, Queued, StreamId, Wait};

/// Where a graph is launched to see if its nodes race with each other.
const TRIAL_STREAM: StreamId = StreamId(20_000);

#[derive(Clone)]
pub struct NodeState<'a> {
    /// `None` for captured work, whose node the program cannot name.
    pub id: Option<usize>,
    pub after: u32,
    /// The graph to which it was added. In a clone it has to be looked up.
    pub home: usize,
    pub added_by: &'a Recipe,
    pub payload: Payload,
    pub is_enabled: bool,
    /// The moves that described its work. A child graph has many.
    pub steps: u128,
    met: Circumstances,
}

#[derive(Clone, Default)]
pub struct GraphState<'a> {
    pub nodes: Vec<NodeState<'a>>,
    pub cloned_from: Option<usize>,
    /// The moves that began and ended its capture.
    pub capture: Option<(usize, usize)>,
    /// Each captured move's recipe and stream, and its event or whether it is held up. Two captures that agree in these give one shape.
    captured: Vec<[usize; 3]>,
    /// The events that its nodes record, and those that they wait for.
    records: u32,
    awaits: u32,
    /// Whether no executable graph has it as it is now.
    pub is_untried: bool,
    was_instantiated: bool,
}

#[derive(Clone)]
pub struct ExecutableState<'a> {
    pub contents: GraphState<'a>,
    /// The graph whose nodes name its nodes.
    pub source: usize,
    pub(super) running_in: Vec<Berth>,
    was_launched: bool,
    /// Whether it has not been launched as it is now.
    pub is_untried: bool,
}

pub(super) fn executable_id(executable: usize) -> GraphId {
    GraphId((GRAPHS + executable) as u32)
}

impl<'a> GraphState<'a> {
    pub fn node(&self, id: usize) -> Option<&NodeState<'a>> {
        self.nodes.iter().find(|node| node.id == Some(id))
    }

    fn node_mut(&mut self, id: usize) -> Option<&mut NodeState<'a>> {
        self.nodes.iter_mut().find(|node| node.id == Some(id))
    }

    pub fn ids(&self) -> u32 {
        self.nodes.iter().filter_map(|node| node.id).fold(0, |set, id| set | 1 << id)
    }

    /// These nodes, and all that they depend on.
    fn with_ancestors(&self, set: u32) -> u32 {
        let wider = members(set).filter_map(|id| self.node(id)).fold(set, |set, node| set | node.after);
        if wider == set { set } else { self.with_ancestors(wider) }
    }

    /// Its own, and those of any of its nodes.
    fn circumstances(&self) -> Circumstances {
        let mut met = self.nodes.iter().fold(Circumstances::default(), |met, node| met | node.met);
        let forks = self.captured.iter().any(|[_, stream, _]| *stream != self.captured[0][1]);
        let named = || self.nodes.iter().filter(|node| node.id.is_some());
        let roots = named().filter(|node| node.after == 0).count() + usize::from(!self.captured.is_empty());
        let dependents = |id: usize| named().filter(|node| node.after >> id & 1 == 1).count();
        met.note(HasCapturedWork, !self.captured.is_empty());
        met.note(HasSeveralRoots, forks || roots > 1);
        met.note(HasBranches, forks || roots > 1 || members(self.ids()).any(|id| dependents(id) > 1));
        met.note(HasDisabledNode, self.nodes.iter().any(|node| !node.is_enabled));
        met.note(HasNoNode, self.nodes.is_empty());
        met.note(Cloned, self.cloned_from.is_some());
        met
    }

    /// For each node, the places of those that it depends on.
    fn edges(&self) -> Vec<Vec<usize>> {
        let places = |after: u32| {
            (0..self.nodes.len()).filter(move |&at| self.nodes[at].id.is_some_and(|id| after >> id & 1 == 1))
        };
        self.nodes.iter().map(|node| places(node.after).collect()).collect()
    }
}

impl<'a> World<'a, '_> {
    pub fn unused_graph(&self) -> Option<usize> {
        Some(self.taken_graphs.trailing_ones() as usize).filter(|&graph| graph < GRAPHS)
    }

    pub fn unused_executable(&self) -> Option<usize> {
        Some(self.taken_executables.trailing_ones() as usize).filter(|&executable| executable < EXECUTABLES)
    }

    pub fn unused_node(&self) -> Option<usize> {
        Some(self.taken_nodes.trailing_ones() as usize).filter(|&node| node < NODES)
    }

    /// A graph that is being captured has no name yet.
    pub fn graph(&self, graph: usize) -> Fit<&GraphState<'a>> {
        let is_open = self.capture.as_ref().is_some_and(|capture| capture.graph == graph);
        self.graphs[graph].as_ref().filter(|_| !is_open).ok_or(Unfit::Invalid)
    }

    pub fn executable(&self, executable: usize) -> Fit<&ExecutableState<'a>> {
        self.executables[executable].as_ref().ok_or(Unfit::Invalid)
    }

    /// The expression for a node of a graph, if the nodes that lead to it are still there.
    pub fn handle(&self, graph: usize, node: usize) -> Fit<String> {
        let own = self.graph(graph)?;
        match (own.node(node).ok_or(Unfit::Invalid)?.home == graph, own.cloned_from) {
            (false, Some(original)) => {
                Ok(format!("hipGraphNodeFindInClone(_, {}, g{graph})", self.handle(original, node)?))
            }
            (true, _) | (false, None) => Ok(format!("n{node}")),
        }
    }

    /// Whether a launch that may be under way has a node for the event. It could then see a later record.
    pub(super) fn may_be_used_by_a_launch(&self, event: usize, except: Option<Berth>) -> bool {
        let mut running =
            self.executables.iter().flatten().filter(|it| it.running_in.iter().any(|&it| Some(it) != except));
        self.events[event].is_out_of_bounds
            || running.any(|it| (it.contents.records | it.contents.awaits) >> event & 1 == 1)
    }

    pub(super) fn assess_graphs(&self, step: &mut Move<'a>, berth: Option<Berth>, met: &mut Circumstances) -> Fit<()> {
        let (verb, takes) = (step.recipe.verb, step.recipe.takes);
        if verb.begins_a_capture() || verb == Verb::Clone {
            ensure(self.taken_graphs >> step.graph & 1 == 0)?;
        }
        if !(takes.graph || takes.executable) {
            return Ok(());
        }
        ensure(self.device == 0 && berth.is_none_or(|berth| berth.device == 0))?;
        if takes.other_graph {
            let other = self.graph(step.other_graph)?.circumstances();
            ensure(!other.has(HasAllocation) && step.other_graph != step.graph)?;
            ensure(verb == Verb::Clone || !other.has(HasEventNode))?;
            *met |= other;
        }
        if verb == Verb::EndCapture {
            *met |= self.graphs[step.graph].as_ref().map(GraphState::circumstances).unwrap_or_default();
        } else if takes.graph && verb != Verb::Clone {
            self.assess_graph(step, met)?;
        }
        if verb == Verb::Instantiate {
            ensure(self.taken_executables >> step.executable & 1 == 0)
        } else if takes.executable {
            self.assess_executable(step, berth, met)
        } else {
            Ok(())
        }
    }

    fn assess_graph(&self, step: &mut Move<'a>, met: &mut Circumstances) -> Fit<()> {
        let (verb, graph) = (step.recipe.verb, self.graph(step.graph)?);
        let of_graph = graph.circumstances();
        let is_first_use = verb == Verb::DestroyGraph || (verb == Verb::Instantiate && !graph.was_instantiated);
        ensure(!of_graph.has(HasAllocation) || is_first_use)?;
        step.after =
            members(step.after).filter(|&id| self.handle(step.graph, id).is_ok()).fold(0, |set, id| set | 1 << id);
        if verb.adds_a_node() {
            let has_the_event = step.recipe.takes.event && (graph.records | graph.awaits) >> step.event & 1 == 1;
            return ensure(self.taken_nodes >> step.node & 1 == 0 && !has_the_event);
        }
        if !step.recipe.takes.node {
            *met |= of_graph;
            return Ok(());
        }
        self.handle(step.graph, step.node)?;
        let node = graph.node(step.node).ok_or(Unfit::Invalid)?;
        met.note(HasCapturedWork, of_graph.has(HasCapturedWork));
        met.note(Cloned, of_graph.has(Cloned));
        let is_one_edge = step.after.count_ones() == 1;
        let (has_the_edge, closes_a_ring) =
            (node.after & step.after != 0, graph.with_ancestors(step.after) >> step.node & 1 == 1);
        ensure(verb != Verb::SetNode || node.added_by.kin == step.recipe.kin)?;
        ensure(verb != Verb::AddEdge || (is_one_edge && !has_the_edge && !closes_a_ring))?;
        ensure(verb != Verb::RemoveEdge || (is_one_edge && has_the_edge))?;
        ensure(verb != Verb::DestroyNode || !node.met.has(HasEventNode))
    }

    fn assess_executable(&self, step: &Move<'a>, berth: Option<Berth>, met: &mut Circumstances) -> Fit<()> {
        let (verb, executable) = (step.recipe.verb, self.executable(step.executable)?);
        let (contents, of_contents) = (&executable.contents, executable.contents.circumstances());
        met.note(Launched, executable.was_launched);
        met.note(Running, !executable.running_in.is_empty());
        met.note(
            RunningElsewhere,
            berth.is_some_and(|own| executable.running_in.iter().any(|other| other.id != own.id)),
        );
        if step.recipe.takes.node {
            self.handle(executable.source, step.node)?;
            let node = contents.node(step.node).ok_or(Unfit::Invalid)?;
            *met |= if verb == Verb::SetInExecutable { Circumstances::default() } else { node.met };
            met.note(Disabled, !node.is_enabled);
            met.note(HasBranches, of_contents.has(HasBranches));
            let can_be_disabled = node.added_by.entry.work.is_some_and(|labour| labour != Labour::HostFill);
            return ensure(match verb == Verb::SetInExecutable {
                true => node.added_by.kin == step.recipe.kin && self.may_become(node, &step.payload),
                false => can_be_disabled && (verb != Verb::Enable || !node.is_enabled),
            });
        }
        *met |= of_contents;
        if verb == Verb::Launch {
            met.note(EventOfDestroyedStream, members(contents.awaits).any(|it| self.is_of_a_destroyed_stream(it)));
            for event in members(contents.records | contents.awaits) {
                ensure(self.events[event].captured_in.is_none() && !self.may_be_used_by_a_launch(event, berth))?;
            }
        } else if verb == Verb::Update {
            let new = self.graph(step.graph)?;
            ensure(!met.has(HasAllocation) && !met.has(HasEventNode))?;
            ensure(new.captured == contents.captured && new.edges() == contents.edges())?;
            ensure(contents.nodes.iter().zip(&new.nodes).all(|(own, new)| {
                let is_same_child = own.added_by.verb != Verb::AddChild || own.steps == new.steps;
                own.added_by.kin == new.added_by.kin
                    && is_same_child
                    && (own.payload == new.payload || self.may_become(own, &new.payload))
            }))?;
        }
        Ok(())
    }

    /// CUDA changes an executable graph's work only if that is one row, and stays in the same kinds of memory.
    fn may_become(&self, node: &NodeState<'_>, new: &Payload) -> bool {
        let (old, Some(labour)) = (&node.payload, node.added_by.entry.work) else { return true };
        let is_alike = |one: Spot, other: Spot| self.stock.buffers[one.buffer] == self.stock.buffers[other.buffer];
        [old, new].iter().all(|it| it.is_one_row())
            && (old.element, old.states_its_kind) == (new.element, new.states_its_kind)
            && is_alike(old.dst, new.dst)
            && (!labour.reads() || is_alike(old.src, new.src))
    }

    pub(super) fn tell_of_graphs(&self, order: &mut HappensBefore, step: &Move<'_>) -> Fit<()> {
        let (graph, executable, node) =
            (GraphId(step.graph as u32), executable_id(step.executable), NodeId(step.node as u32));
        let after = Vec::from_iter(members(step.after).map(|id| NodeId(id as u32)));
        let (verb, work) = (step.recipe.verb, || Queued::Touch(self.accesses(step)));
        if verb == Verb::AddChild {
            order.add_node(graph, node, &after, Queued::Graph(GraphId(step.other_graph as u32)));
        } else if verb == Verb::AddRecordNode {
            order.add_node(graph, node, &after, Queued::Record(self.event_id(step.event)));
        } else if verb == Verb::AddWaitNode {
            order.add_node(graph, node, &after, Queued::Await(self.event_id(step.event)));
        } else if verb.adds_a_node() {
            order.add_node(graph, node, &after, work());
        } else if verb == Verb::AddEdge {
            order.link(graph, after[0], node);
        } else if verb == Verb::RemoveEdge {
            order.unlink(graph, after[0], node);
        } else if verb == Verb::DestroyNode {
            order.remove_node(graph, node);
        } else if verb == Verb::Clone {
            order.copy_graph(graph, GraphId(step.other_graph as u32));
        } else if verb == Verb::Instantiate {
            order.copy_graph(executable, graph);
        } else if verb == Verb::Update {
            ensure(order.update_graph(executable, graph))?;
        } else if matches!(verb, Verb::Enable | Verb::Disable) {
            ensure(order.enable(executable, node, verb == Verb::Enable))?;
        } else {
            ensure(order.set_node(if verb == Verb::SetNode { graph } else { executable }, node, work()))?;
        }
        Ok(())
    }

    /// Launches the graph that a move has changed, in a copy of the model in which nothing else is under way.
    pub(super) fn check_graph(&self, order: &HappensBefore, step: &Move<'_>) -> Fit<()> {
        let verb = step.recipe.verb;
        let graph = match &self.capture {
            Some(capture) if step.met.has(Captured) && matches!(verb, Verb::Work | Verb::Free) => {
                GraphId(capture.graph as u32)
            }
            _ if matches!(verb, Verb::SetInExecutable | Verb::Enable) => executable_id(step.executable),
            _ if matches!(
                verb,
                Verb::AddNode | Verb::AddChild | Verb::SetNode | Verb::RemoveEdge | Verb::DestroyNode
            ) =>
            {
                GraphId(step.graph as u32)
            }
            _ => return Ok(()),
        };
        let mut trial = order.clone();
        [0, 1].into_iter().for_each(|device| trial.wait(Wait::Device(device)));
        trial.add_stream(TRIAL_STREAM, 0, false);
        trial.enqueue(TRIAL_STREAM, Queued::Graph(graph));
        ensure(trial.obstacles(None, &self.early_reads(order, graph, step)).is_empty())?;
        trial
            .races()
            .first()
            .map_or(Ok(()), |race| Err(Unfit::RacesInItsGraph { step: race.earlier.step.min(race.later.step) }))
    }

    fn new_node(&self, step: &Move<'a>, id: Option<usize>) -> NodeState<'a> {
        let (verb, mut steps) = (step.recipe.verb, 1 << self.played.len());
        let mut met = step.recipe.entry.work.map(|labour| self.of_payload(step, labour, None)).unwrap_or_default();
        if let Some(child) = self.graphs[step.other_graph].as_ref().filter(|_| verb == Verb::AddChild) {
            (met, steps) = (child.circumstances(), child.nodes.iter().fold(steps, |steps, node| steps | node.steps));
        }
        met.note(HasEmptyChild, met.has(HasNoNode));
        met.note(HasChild, verb == Verb::AddChild);
        met.note(HasEventNode, step.recipe.takes.event);
        met.note(HasAllocation, verb == Verb::Allocate);
        let met = met.without(Circumstances::of(&[HasNoNode, Cloned]));
        let after = if id.is_some() { step.after } else { 0 };
        NodeState {
            id,
            after,
            home: step.graph,
            added_by: step.recipe,
            payload: step.payload,
            is_enabled: true,
            steps,
            met,
        }
    }

    pub(super) fn follow_graphs(&mut self, step: &Move<'a>) {
        let (verb, takes, at, berth) = (step.recipe.verb, step.recipe.takes, self.played.len(), self.berth(step));
        let new = self.new_node(step, Some(step.node).filter(|_| takes.node));
        let capture = self.capture.as_ref().filter(|_| step.met.has(Captured) && verb != Verb::Ask);
        if let Some(graph) = capture.and_then(|capture| self.graphs[capture.graph].as_mut()) {
            graph.captured.push([
                step.recipe.index,
                step.stream,
                if takes.event { step.event } else { step.is_held_up.into() },
            ]);
            graph.nodes.extend((!takes.event).then_some(new));
        } else if verb.begins_a_capture() || verb == Verb::Clone {
            let original = self.graphs[step.other_graph].clone().filter(|_| verb == Verb::Clone);
            let clone = original.map(|it| GraphState { cloned_from: Some(step.other_graph), capture: None, ..it });
            let captured = GraphState { capture: Some((at, at)), is_untried: true, ..GraphState::default() };
            self.graphs[step.graph] = Some(clone.map_or(captured, |it| GraphState { is_untried: true, ..it }));
            self.taken_graphs |= 1 << step.graph;
        } else if verb == Verb::DestroyGraph {
            self.graphs[step.graph] = None;
        } else if verb == Verb::DestroyExecutable {
            // What its launch does to an event is still to come.
            let running = self.executables[step.executable].take().filter(|it| !it.running_in.is_empty());
            let events = running.map_or(0, |it| it.contents.records | it.contents.awaits);
            members(events).for_each(|event| self.events[event].is_out_of_bounds = true);
        } else if takes.executable {
            self.follow_executable(step, new, berth);
        } else if let Some(graph) = self.graphs[step.graph].as_mut().filter(|_| takes.graph) {
            graph.is_untried |= !matches!(verb, Verb::Ask | Verb::Refuse);
            if verb.adds_a_node() {
                graph.records |= u32::from(verb == Verb::AddRecordNode) << step.event;
                graph.awaits |= u32::from(verb == Verb::AddWaitNode) << step.event;
                graph.nodes.push(new);
                self.events[step.event].is_in_a_node |= takes.event;
                self.taken_nodes |= 1 << step.node;
            } else if verb == Verb::EndCapture {
                graph.capture = graph.capture.map(|(start, _)| (start, at));
            } else if verb == Verb::DestroyNode {
                graph.nodes.retain(|node| node.id != Some(step.node));
                graph.nodes.iter_mut().for_each(|node| node.after &= !(1 << step.node));
            } else if let Some(node) = graph.node_mut(step.node) {
                if verb == Verb::SetNode {
                    node.take_work(&new);
                } else if matches!(verb, Verb::AddEdge | Verb::RemoveEdge) {
                    node.after ^= step.after;
                }
            }
        }
    }

    fn follow_executable(&mut self, step: &Move<'a>, new: NodeState<'a>, berth: Option<Berth>) {
        let verb = step.recipe.verb;
        let graph = self.graphs[step.graph].as_mut().filter(|_| matches!(verb, Verb::Instantiate | Verb::Update));
        let graph = graph.map(|graph| {
            (graph.is_untried, graph.was_instantiated) = (false, true);
            graph.clone()
        });
        let Some(executable) = &mut self.executables[step.executable] else {
            let made = |contents| ExecutableState {
                contents,
                source: step.graph,
                running_in: vec![],
                was_launched: false,
                is_untried: true,
            };
            self.executables[step.executable] = graph.map(made);
            self.taken_executables |= 1 << step.executable;
            return;
        };
        executable.is_untried |= verb != Verb::Ask;
        if let Some(graph) = graph {
            executable.contents.nodes.iter_mut().zip(&graph.nodes).for_each(|(own, new)| own.take_work(new));
        } else if verb == Verb::Launch {
            (executable.was_launched, executable.is_untried) = (true, false);
            executable.running_in.extend(berth);
            for event in members(executable.contents.records) {
                let event = &mut self.events[event];
                (event.recorded_in, event.is_pending, event.is_of_a_graph) = (berth, true, true);
            }
        } else if let Some(node) = executable.contents.node_mut(step.node) {
            if verb == Verb::SetInExecutable {
                node.take_work(&new);
            } else if matches!(verb, Verb::Enable | Verb::Disable) {
                node.is_enabled = verb == Verb::Enable;
            }
        }
    }
}

impl NodeState<'_> {
    fn take_work(&mut self, other: &NodeState<'_>) {
        (self.payload, self.met, self.steps) = (other.payload, other.met, other.steps);
    }
}
