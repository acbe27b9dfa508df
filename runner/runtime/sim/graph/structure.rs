//! Graphs, nodes and edges: the functions that do not depend on what a node does.

use std::collections::BTreeMap;

use super::Action;
use super::user_object::References;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, Runtime, thread};

exports! {
    hipGraphCreate, hipGraphDestroy, hipGraphClone, hipGraphNodeFindInClone, hipGraphDestroyNode, hipGraphNodeGetType,
    hipGraphAddDependencies, hipGraphRemoveDependencies, hipGraphGetNodes, hipGraphGetRootNodes, hipGraphGetEdges,
    hipGraphNodeGetDependencies, hipGraphNodeGetDependentNodes,
}

#[derive(Default)]
pub struct Graph {
    pub device: usize,
    /// In the order in which they were added.
    pub nodes: Vec<NodeId>,
    pub user_objects: References,
    /// Whether this graph is the copy that a child graph node owns.
    is_embedded: bool,
}

pub struct Node {
    pub graph: GraphId,
    pub action: Action,
    pub dependencies: Vec<NodeId>,
    /// The node that this is a clone of.
    original: Option<NodeId>,
}

impl Graph {
    pub fn new(device: usize) -> Self {
        Self { device, ..Self::default() }
    }
}

impl Runtime {
    /// Reads a list of a graph's nodes.
    pub fn nodes_of(&self, graph: GraphId, list: In<NodeId>, count: usize) -> Result<Vec<NodeId>> {
        require(count <= self.graphs.get(graph)?.nodes.len())?;
        (0..count).map(|index| self.member(graph, list.at(index)?)).collect()
    }

    fn member(&self, graph: GraphId, node: NodeId) -> Result<NodeId> {
        require(self.nodes.get(node)?.graph == graph).map(|()| node)
    }

    pub fn add_node(&mut self, graph: GraphId, dependencies: Vec<NodeId>, action: Action) -> Result<NodeId> {
        let nodes = &mut self.graphs.get_mut(graph)?.nodes;
        let node = self.nodes.add(Node { graph, action, dependencies, original: None });
        nodes.push(node);
        Ok(node)
    }

    /// The graph's nodes, in the order in which they were added.
    pub fn members(&self, graph: GraphId) -> Result<Vec<(NodeId, &Node)>> {
        self.graphs.get(graph)?.nodes.iter().map(|&id| Ok((id, self.nodes.get(id)?))).collect()
    }

    fn edges(&self, graph: GraphId) -> Result<Vec<(NodeId, NodeId)>> {
        let members = self.members(graph)?.into_iter();
        let mut edges: Vec<_> =
            members.flat_map(|(to, node)| node.dependencies.iter().map(move |&from| (from, to))).collect();
        edges.sort();
        Ok(edges)
    }

    pub fn manages_memory(&self, graph: GraphId) -> Result<bool> {
        Ok(self.members(graph)?.iter().any(|(_, node)| node.action.manages_memory()))
    }

    pub fn clone_graph(&mut self, original: GraphId, is_embedded: bool) -> Result<GraphId> {
        require_or(!self.manages_memory(original)?, Error::NotSupported)?;
        let Graph { device, nodes, user_objects, .. } = self.graphs.get(original)?;
        let (device, nodes, user_objects) = (*device, nodes.clone(), user_objects.clone());
        let user_objects = self.retain_all(user_objects);
        let clone = self.graphs.add(Graph { device, nodes: Vec::new(), user_objects, is_embedded });
        let mut twins = BTreeMap::new();
        for &node in &nodes {
            let mut action = self.nodes.get(node)?.action.clone();
            if let Action::Child(child) = &mut action {
                *child = self.clone_graph(*child, true)?;
            }
            twins.insert(node, self.add_node(clone, Vec::new(), action)?);
        }
        for (&node, &twin) in &twins {
            let dependencies = self.nodes.get(node)?.dependencies.iter().map(|dependency| twins[dependency]).collect();
            let twin = self.nodes.get_mut(twin)?;
            (twin.dependencies, twin.original) = (dependencies, Some(node));
        }
        Ok(clone)
    }
}

impl Call {
    pub fn destroy_graph(&mut self, graph: GraphId) -> Status {
        let Graph { nodes, user_objects, .. } = self.graphs.remove(graph)?;
        nodes.into_iter().try_for_each(|node| self.discard_node(node))?;
        self.forget_unused_graph_memory();
        self.release_all(user_objects);
        Ok(())
    }

    fn discard_node(&mut self, node: NodeId) -> Status {
        let action = self.nodes.remove(node)?.action;
        self.discard(action)
    }

    /// Destroys the child graph, if any, of an action that its node no longer holds.
    pub fn discard(&mut self, action: Action) -> Status {
        if let Action::Child(child) = action { self.destroy_graph(child) } else { Ok(()) }
    }
}

fn hipGraphCreate(hip: &mut Call, graph: Out<GraphId>, flags: u32) -> Status {
    require(!graph.is_null() && flags == 0)?;
    graph.put(hip.graphs.add(Graph::new(thread::device())))
}

fn hipGraphDestroy(hip: &mut Call, graph: GraphId) -> Status {
    require(!graph.is_null())?;
    require(!hip.graphs.get(graph).or(Err(Error::IllegalState))?.is_embedded)?;
    hip.destroy_graph(graph)
}

fn hipGraphClone(hip: &mut Call, clone: Out<GraphId>, original: GraphId) -> Status {
    clone.check()?;
    clone.put(hip.clone_graph(original, false)?)
}

fn hipGraphNodeFindInClone(hip: &mut Call, found: Out<NodeId>, original: NodeId, clone: GraphId) -> Status {
    let twin = hip.members(clone)?.into_iter().find(|(_, node)| node.original == Some(original));
    found.put(twin.ok_or(Error::InvalidValue)?.0)
}

fn hipGraphDestroyNode(hip: &mut Call, id: NodeId) -> Status {
    let node = hip.nodes.get(id)?;
    require_or(!node.action.manages_memory(), Error::NotSupported)?;
    let graph = node.graph;
    hip.graphs.get_mut(graph)?.nodes.retain(|&other| other != id);
    hip.nodes.values_mut().for_each(|node| node.dependencies.retain(|&other| other != id));
    hip.captures.values_mut().for_each(|capture| capture.forget(id));
    hip.discard_node(id)
}

fn hipGraphNodeGetType(hip: &mut Call, node: NodeId, node_type: Out<u32>) -> Status {
    node_type.put(hip.nodes.get(node)?.action.node_type())
}

/// Reads a list of edges, none twice, that must all be in the graph already or all be new.
fn read_edges(
    hip: &Call,
    graph: GraphId,
    from: In<NodeId>,
    to: In<NodeId>,
    count: usize,
    exist: bool,
) -> Result<Vec<(NodeId, NodeId)>> {
    hip.graphs.get(graph)?;
    let mut edges = Vec::new();
    for index in 0..count {
        let edge @ (from, to) = (hip.member(graph, from.at(index)?)?, hip.member(graph, to.at(index)?)?);
        require(from != to && !edges.contains(&edge) && hip.nodes.get(to)?.dependencies.contains(&from) == exist)?;
        edges.push(edge);
    }
    Ok(edges)
}

fn hipGraphAddDependencies(hip: &mut Call, graph: GraphId, from: In<NodeId>, to: In<NodeId>, count: usize) -> Status {
    for (from, to) in read_edges(hip, graph, from, to, count, false)? {
        hip.nodes.get_mut(to)?.dependencies.push(from);
    }
    Ok(())
}

fn hipGraphRemoveDependencies(
    hip: &mut Call,
    graph: GraphId,
    from: In<NodeId>,
    to: In<NodeId>,
    count: usize,
) -> Status {
    let edges = read_edges(hip, graph, from, to, count, true)?;
    require_or(!hip.manages_memory(graph)?, Error::NotSupported)?;
    for (from, to) in edges {
        hip.nodes.get_mut(to)?.dependencies.retain(|&other| other != from);
    }
    Ok(())
}

/// Writes `room` entries to `list`, with nulls after the last node, and returns how many are nodes. If `list` is null,
/// it only counts all the nodes.
fn list(nodes: impl IntoIterator<Item = NodeId>, list: Out<NodeId>, room: usize) -> Result<usize> {
    let nodes: Vec<NodeId> = nodes.into_iter().collect();
    if list.is_null() {
        return Ok(nodes.len());
    }
    (0..room).try_for_each(|index| list.put_at(index, nodes.get(index).copied().unwrap_or_default()))?;
    Ok(room.min(nodes.len()))
}

fn hipGraphGetNodes(hip: &mut Call, graph: GraphId, nodes: Out<NodeId>, count: Out<usize>) -> Status {
    count.put(list(hip.graphs.get(graph)?.nodes.clone(), nodes, count.get()?)?)
}

fn hipGraphGetRootNodes(hip: &mut Call, graph: GraphId, nodes: Out<NodeId>, count: Out<usize>) -> Status {
    let roots = hip.members(graph)?.into_iter().filter(|(_, node)| node.dependencies.is_empty());
    count.put(list(roots.map(|(id, _)| id), nodes, count.get()?)?)
}

fn hipGraphGetEdges(hip: &mut Call, graph: GraphId, from: Out<NodeId>, to: Out<NodeId>, count: Out<usize>) -> Status {
    require(from.is_null() == to.is_null())?;
    let (edges, room) = (hip.edges(graph)?, count.get()?);
    list(edges.iter().map(|edge| edge.0), from, room)?;
    count.put(list(edges.iter().map(|edge| edge.1), to, room)?)
}

fn hipGraphNodeGetDependencies(hip: &mut Call, node: NodeId, nodes: Out<NodeId>, count: Out<usize>) -> Status {
    count.put(list(hip.nodes.get(node)?.dependencies.clone(), nodes, count.get()?)?)
}

fn hipGraphNodeGetDependentNodes(hip: &mut Call, node: NodeId, nodes: Out<NodeId>, count: Out<usize>) -> Status {
    let edges = hip.edges(hip.nodes.get(node)?.graph)?.into_iter();
    count.put(list(edges.filter(|edge| edge.0 == node).map(|edge| edge.1), nodes, count.get()?)?)
}
