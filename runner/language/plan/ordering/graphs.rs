//! Follows the calls that capture, build, change and launch graphs.

use super::Follower;
use super::handles::{Operands, Thing};
use crate::catalog::RoleKind;
use crate::catalog::bearing::{Bearing, EVENT, EXECUTABLE, GRAPH, NODE};
use crate::language::order::{GraphId, NodeId, Queued, StreamId};
use crate::language::plan::Value;

/// `hipStreamSetCaptureDependencies`
const REPLACES_DEPENDENCIES: i128 = 1;

impl Follower<'_> {
    pub(super) fn edit(&mut self, bearing: Bearing, operands: &Operands<'_>) {
        self.told.graph_edits += 1;
        if self.try_edit(bearing, operands).is_none() {
            self.knows_graphs = false;
        }
    }

    /// `None` if a handle or a number is not known.
    fn try_edit(&mut self, bearing: Bearing, operands: &Operands<'_>) -> Option<()> {
        let [graph, executable] = [GRAPH, EXECUTABLE].map(|ty| operands.first(ty).map(|it| self.handles.graph(it)));
        let node = operands.first(NODE).and_then(|node| self.handles.node(node));
        let new = self.handles.fresh();
        match bearing {
            Bearing::BeginsCapture => {
                let stream = self.stream_of(operands);
                self.told.open_captures += 1;
                self.launches.is_unknown |= !self.handles.devices.contains_key(&stream);
                self.model.begin_capture(stream, graph.flatten().unwrap_or(GraphId(new)));
                graph.unwrap_or(Some(GraphId(new)))?;
                self.steer(stream, operands, true)
            }
            Bearing::SteersCapture => {
                let stream = self.stream_of(operands);
                self.steer(stream, operands, operands.argument(RoleKind::Flags)?.number()? == REPLACES_DEPENDENCIES)
            }
            Bearing::AddsNode | Bearing::AddsRecordNode | Bearing::AddsWaitNode => {
                let work = self.node_work(operands, operands.all(GRAPH).nth(1), bearing == Bearing::AddsRecordNode);
                let (graph, after) = (graph??, self.nodes(operands.lists(NODE).next()??)?);
                self.model.add_node(graph, NodeId(new), &after, work?);
                self.handles.name(operands.output(NODE)?, Thing::Node(graph, NodeId(new)));
                Some(())
            }
            Bearing::SetsNode => {
                let old = node.and_then(|(graph, node)| self.model.work_of(graph, node));
                let work = self.node_work(operands, operands.first(GRAPH), matches!(old, Some(Queued::Record(_))));
                let (graph, node) = node?;
                self.model.set_node(executable.unwrap_or(Some(graph))?, node, work?).then_some(())
            }
            Bearing::EnablesNode => {
                let is_enabled = operands.argument(RoleKind::Number)?.number()? != 0;
                self.model.enable(executable??, node?.1, is_enabled).then_some(())
            }
            Bearing::RemovesNode => node.map(|(graph, node)| self.model.remove_node(graph, node)),
            Bearing::AddsEdges | Bearing::RemovesEdges => {
                let mut lists = operands.lists(NODE);
                let (graph, from, to) = (graph??, self.nodes(lists.next()??)?, self.nodes(lists.next()??)?);
                for (from, to) in from.into_iter().zip(to) {
                    match bearing == Bearing::AddsEdges {
                        true => self.model.link(graph, from, to),
                        false => self.model.unlink(graph, from, to),
                    }
                }
                Some(())
            }
            Bearing::CopiesGraph => {
                self.model.copy_graph(GraphId(new), graph??);
                self.handles.name(operands.output(EXECUTABLE).or(operands.output(GRAPH))?, Thing::Graph(GraphId(new)));
                Some(())
            }
            Bearing::UpdatesGraph => self.model.update_graph(executable??, graph??).then_some(()),
            Bearing::None | Bearing::Unknown | Bearing::Queues | Bearing::QueuesOutsideCapture => None,
            Bearing::Records | Bearing::Awaits | Bearing::Waits | Bearing::LaunchesGraph | Bearing::EndsCapture => None,
            Bearing::GivesCapture | Bearing::ListsNodes | Bearing::FindsNode | Bearing::GivesChild => None,
        }
    }

    fn steer(&mut self, stream: StreamId, operands: &Operands<'_>, replaces: bool) -> Option<()> {
        let nodes = self.nodes(operands.lists(NODE).next().unwrap_or(Some(&[]))?)?;
        let frontier = self.model.frontier_of(stream)?;
        frontier.retain(|_| !replaces);
        frontier.extend(nodes);
        Some(())
    }

    fn nodes(&self, handles: &[Value]) -> Option<Vec<NodeId>> {
        handles.iter().map(|handle| Some(self.handles.node(handle)?.1)).collect()
    }

    /// What the node that a call adds or sets is to do.
    fn node_work(&mut self, operands: &Operands<'_>, child: Option<&Value>, records: bool) -> Option<Queued> {
        if let Some(child) = child {
            return self.handles.graph(child).map(Queued::Graph);
        }
        if let Some(input) = operands.inputs.iter().find(|input| input.ty == EVENT) {
            self.launches.has_event_nodes = true;
            let records = input.owner.map_or(records, |owner| owner == "hipEventRecordNodeParams");
            return self.handles.event(input.value).map(if records { Queued::Record } else { Queued::Await });
        }
        let runs_steps = operands.inputs.iter().any(|input| self.is_a_callback(input.value));
        if runs_steps {
            self.stop_finding_races();
        }
        self.note_node(operands.may_write() && !runs_steps);
        Some(Queued::Touch(self.stated_accesses()))
    }

    /// Names the handles that a query gives. One that stays unnamed raises a doubt only where it is used.
    pub(super) fn ask_about_graph(&mut self, bearing: Bearing, operands: &Operands<'_>) -> Option<()> {
        let graph = operands.first(GRAPH).and_then(|graph| self.handles.graph(graph));
        let node = operands.first(NODE).and_then(|node| self.handles.node(node));
        if bearing == Bearing::ListsNodes {
            // No documentation gives the list's order. Every runtime has it as the nodes were added.
            let (list, graph) = (operands.output(NODE)?, graph?);
            for (index, node) in self.model.nodes_of(graph).take(operands.room_for(NODE)).enumerate() {
                self.handles.name_item(list, index, Thing::Node(graph, node));
            }
        } else if bearing == Bearing::FindsNode {
            self.handles.name(operands.output(NODE)?, Thing::Node(graph?, node?.1));
        } else if bearing == Bearing::GivesChild {
            let &Queued::Graph(child) = self.model.work_of(node?.0, node?.1)? else { return None };
            self.handles.name(operands.output(GRAPH)?, Thing::Graph(child));
        } else {
            let (variable, stream) = (operands.output(GRAPH)?, self.stream_of(operands));
            self.handles.name(variable, Thing::Graph(self.model.capture_of(stream)?));
        }
        Some(())
    }

    pub(super) fn end_capture(&mut self, operands: &Operands<'_>) {
        let stream = self.stream_of(operands);
        let Some(graph) = self.model.capture_of(stream) else { return };
        // After a refusal the capture may have ended or not, as when the wrong thread or stream tries to end it.
        if operands.call.may_be_refused() {
            self.lose_everything();
        }
        self.model.end_capture(stream);
        (self.told.graph_edits, self.told.open_captures) = (self.told.graph_edits + 1, self.told.open_captures - 1);
        operands.output(GRAPH).into_iter().for_each(|variable| self.handles.name(variable, Thing::Graph(graph)));
    }

    pub(super) fn launch(&mut self, operands: &Operands<'_>) {
        let stream = self.stream_of(operands);
        let graph = operands.first(EXECUTABLE).and_then(|graph| self.handles.graph(graph));
        let Some(graph) = graph.filter(|_| self.knows_graphs) else { return self.lose_everything() };
        if self.model.capture_of(stream).is_some() {
            return self.enqueue(stream, Queued::Graph(graph));
        }
        let steps = self.model.steps_of(graph);
        self.note_launch(&steps);
        // Its nodes may use any event, and may be those of a graph that another thread launches.
        self.claim_turn(StreamId::null(0).0);
        // An effect that is stated on the launch may be that of any node. As a last node it follows every wait among
        // them, and it is left out if another stream may go on at a record among them.
        let (last, accesses) = (NodeId(self.handles.fresh()), self.stated_accesses());
        if !accesses.is_empty() && !self.launches.has_event_nodes {
            let all = Vec::from_iter(self.model.nodes_of(graph));
            self.model.add_node(graph, last, &all, Queued::Touch(accesses));
        }
        self.enqueue(stream, Queued::Graph(graph));
        self.model.remove_node(graph, last);
    }
}
