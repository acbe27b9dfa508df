//! What graphs hold, and how a capture builds one. An executable graph is a copy of a graph, with the same node ids.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{EventId, EventState, GraphId, HappensBefore, IdMap, NodeId, Queued, StreamId};

#[derive(Clone, Debug)]
pub(super) struct GraphNode {
    pub after: Vec<NodeId>,
    /// The step that gave it its work.
    pub step: usize,
    pub work: Queued,
    pub is_enabled: bool,
}

/// In the order in which they were added.
pub(super) type Nodes = IdMap<NodeId, GraphNode>;

/// A place in a capture: the nodes that the next one will depend on.
#[derive(Clone, Debug)]
pub(super) struct Frontier {
    pub graph: GraphId,
    pub nodes: Vec<NodeId>,
}

/// The places of the nodes, each behind its dependencies and otherwise in the order in which they were added.
pub(super) fn in_order(nodes: &Nodes) -> Vec<usize> {
    let (mut missing, mut dependents) = (vec![0; nodes.len()], vec![Vec::new(); nodes.len()]);
    for (at, node) in nodes.values().enumerate() {
        for dependency in dependencies(nodes, node) {
            missing[at] += 1;
            dependents[dependency].push(at);
        }
    }
    let mut ready = BinaryHeap::from_iter((0..nodes.len()).filter(|&at| missing[at] == 0).map(Reverse));
    let mut order = Vec::with_capacity(nodes.len());
    while let Some(Reverse(at)) = ready.pop() {
        order.push(at);
        for &dependent in &dependents[at] {
            missing[dependent] -= 1;
            ready.extend((missing[dependent] == 0).then_some(Reverse(dependent)));
        }
    }
    order
}

/// The places of the nodes that a node depends on.
pub(super) fn dependencies(nodes: &Nodes, node: &GraphNode) -> impl Iterator<Item = usize> {
    node.after.iter().filter_map(|id| nodes.get_index_of(id))
}

impl HappensBefore {
    /// A `Queued::Graph` becomes a child graph, which is a copy.
    pub fn add_node(&mut self, graph: GraphId, node: NodeId, after: &[NodeId], work: Queued) {
        let new = GraphNode { after: after.to_vec(), step: self.step, work: self.embedded(work), is_enabled: true };
        self.graphs.entry(graph).or_default().insert(node, new);
    }

    /// Gives whether the graph has such a node.
    pub fn set_node(&mut self, graph: GraphId, node: NodeId, work: Queued) -> bool {
        let (work, step) = (self.embedded(work), self.step);
        self.node(graph, node).map(|node| (node.work, node.step) = (work, step)).is_some()
    }

    /// Gives whether the graph has such a node.
    pub fn enable(&mut self, graph: GraphId, node: NodeId, is_enabled: bool) -> bool {
        self.node(graph, node).map(|node| node.is_enabled = is_enabled).is_some()
    }

    pub fn link(&mut self, graph: GraphId, from: NodeId, to: NodeId) {
        self.node(graph, to).into_iter().for_each(|node| node.after.push(from));
    }

    pub fn unlink(&mut self, graph: GraphId, from: NodeId, to: NodeId) {
        self.node(graph, to).into_iter().for_each(|node| node.after.retain(|&other| other != from));
    }

    pub fn remove_node(&mut self, graph: GraphId, node: NodeId) {
        let nodes = self.graphs.entry(graph).or_default();
        nodes.shift_remove(&node);
        self.effort += nodes.len();
    }

    /// For a child node that is the graph which it holds, so that changing the graph changes the node.
    pub fn work_of(&self, graph: GraphId, node: NodeId) -> Option<&Queued> {
        Some(&self.graphs.get(&graph)?.get(&node)?.work)
    }

    /// The nodes, in the order in which they were added.
    pub fn nodes_of(&self, graph: GraphId) -> impl Iterator<Item = NodeId> {
        self.graphs.get(&graph).into_iter().flat_map(|nodes| nodes.keys().copied())
    }

    /// Clones a graph, or instantiates it.
    pub fn copy_graph(&mut self, to: GraphId, from: GraphId) {
        let mut nodes = self.graphs.get(&from).cloned().unwrap_or_default();
        self.effort += 1 + nodes.len();
        for node in nodes.values_mut() {
            node.work = self.embedded(std::mem::replace(&mut node.work, Queued::NOTHING));
        }
        self.graphs.insert(to, nodes);
    }

    /// Gives each node of an executable graph the work of the node that was added to `from` in the same place. A
    /// disabled node stays so. Gives false, and changes nothing, if the two differ in their edges.
    pub fn update_graph(&mut self, executable: GraphId, from: GraphId) -> bool {
        let [mut own, new] = [executable, from].map(|graph| self.graphs.get(&graph).cloned().unwrap_or_default());
        let edges = |nodes: &Nodes| Vec::from_iter(nodes.values().map(|it| Vec::from_iter(dependencies(nodes, it))));
        self.effort += own.len() + new.len();
        if edges(&own) != edges(&new) {
            return false;
        }
        for (own, new) in own.values_mut().zip(new.into_values()) {
            (own.work, own.step) = (self.embedded(new.work), new.step);
        }
        self.graphs.insert(executable, own);
        true
    }

    /// The steps whose work a launch does, in an order in which it may be done.
    pub fn steps_of(&self, graph: GraphId) -> Vec<usize> {
        let Some(nodes) = self.graphs.get(&graph) else { return Vec::new() };
        let enabled = in_order(nodes).into_iter().map(|at| &nodes[at]).filter(|node| node.is_enabled);
        let steps =
            |node: &GraphNode| if let Queued::Graph(it) = node.work { self.steps_of(it) } else { vec![node.step] };
        enabled.flat_map(steps).collect()
    }

    pub fn begin_capture(&mut self, stream: StreamId, graph: GraphId) {
        self.graphs.entry(graph).or_default();
        self.captures.insert(stream, Frontier { graph, nodes: Vec::new() });
    }

    /// The graph into which the stream's work goes.
    pub fn capture_of(&self, stream: StreamId) -> Option<GraphId> {
        self.captures.get(&stream).map(|frontier| frontier.graph)
    }

    /// The nodes on which the next work that is captured in the stream will depend.
    pub fn frontier_of(&mut self, stream: StreamId) -> Option<&mut Vec<NodeId>> {
        self.captures.get_mut(&stream).map(|frontier| &mut frontier.nodes)
    }

    /// Ends the capture in each of its streams. Gives whether they had all been joined back into this one.
    pub fn end_capture(&mut self, stream: StreamId) -> bool {
        let Some(Frontier { graph, nodes: mut open }) = self.captures.get(&stream).cloned() else { return false };
        let nodes = &self.graphs[&graph];
        let mut joined = vec![false; nodes.len()];
        while let Some(node) = open.pop() {
            if let Some((at, _, node)) = nodes.get_full(&node).filter(|&(at, ..)| !joined[at]) {
                joined[at] = true;
                open.extend(&node.after);
            }
        }
        let ends = self.captures.values().filter(|it| it.graph == graph).flat_map(|it| &it.nodes);
        let is_whole = ends.filter_map(|node| nodes.get_index_of(node)).all(|at| joined[at]);
        self.captures.retain(|_, frontier| frontier.graph != graph);
        // Outside its capture such an event means nothing until it is recorded again.
        self.events.retain(|_, event| !matches!(event, EventState::Captured(frontier) if frontier.graph == graph));
        self.effort += nodes.len() + self.events.len();
        is_whole
    }

    /// Has a capture take the work, if the stream is in one or the work joins it to one. Otherwise gives it back.
    pub(super) fn capture(&mut self, stream: StreamId, work: Queued) -> Option<Queued> {
        if let Queued::Await(event) = work
            && let Some(other) = self.captured_event(event).cloned()
        {
            let own = self.captures.entry(stream).or_insert(Frontier { graph: other.graph, nodes: Vec::new() });
            own.nodes.extend(other.nodes);
            own.nodes.sort_unstable_by_key(|node| Reverse(node.0));
            own.nodes.dedup();
            return None;
        }
        let Some(frontier) = self.captures.get(&stream) else { return Some(work) };
        if let Queued::Record(event) = work {
            self.events.insert(event, EventState::Captured(frontier.clone()));
        } else {
            self.capture_as_node(stream, work);
        }
        None
    }

    /// Adds a node to the stream's capture, even for an event's record or a wait for one.
    pub fn capture_as_node(&mut self, stream: StreamId, work: Queued) {
        let node = NodeId(self.own_id());
        let Some(frontier) = self.captures.get_mut(&stream) else { return };
        let (graph, after) = (frontier.graph, std::mem::replace(&mut frontier.nodes, vec![node]));
        self.add_node(graph, node, &after, work);
    }

    fn captured_event(&self, event: EventId) -> Option<&Frontier> {
        if let EventState::Captured(frontier) = self.events.get(&event)? { Some(frontier) } else { None }
    }

    fn node(&mut self, graph: GraphId, node: NodeId) -> Option<&mut GraphNode> {
        self.graphs.get_mut(&graph)?.get_mut(&node)
    }

    /// The work as a node holds it: with a copy of its own of a child graph.
    fn embedded(&mut self, work: Queued) -> Queued {
        let Queued::Graph(child) = work else { return work };
        let copy = GraphId(self.own_id());
        self.copy_graph(copy, child);
        Queued::Graph(copy)
    }

    /// These count down from 2^31, where they meet neither the ids that a caller counts up nor those of null streams.
    fn own_id(&mut self) -> u32 {
        self.own_ids += 1;
        (1 << 31) - self.own_ids
    }
}
