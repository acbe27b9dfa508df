//! How a call bears on the order of work: what `language/order` is told when the function is called.
//!
//! The handles that a call works on are found by their types, so one word says all.

use serde::Deserialize;

use super::{Flaw, Function, Origin, Queueing, Reach, RoleKind, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bearing {
    /// It queues nothing and waits for nothing.
    None,
    /// It may order anything, so nothing is concluded across it.
    Unknown,
    /// It puts work in its stream, and a capture takes that work. With no stream it is a synchronous copy or fill.
    Queues,
    /// As `Queues`, but nothing says whether a capture takes the work or the work is done at once.
    QueuesOutsideCapture,
    Records,
    /// It has its stream wait for its event.
    Awaits,
    /// Once it has succeeded, its stream or its events are done, or with neither the current device.
    Waits,
    LaunchesGraph,
    BeginsCapture,
    EndsCapture,
    /// It adds to or sets the nodes that the next captured work will follow.
    SteersCapture,
    /// It gives the graph that a stream is being captured into.
    GivesCapture,
    AddsNode,
    AddsRecordNode,
    AddsWaitNode,
    /// It gives a node other work, in its executable graph if it is given one.
    SetsNode,
    EnablesNode,
    RemovesNode,
    AddsEdges,
    RemovesEdges,
    /// It clones or instantiates a graph.
    CopiesGraph,
    UpdatesGraph,
    ListsNodes,
    /// It gives a node's counterpart in a clone.
    FindsNode,
    GivesChild,
}

pub const STREAM: Type = Type::Handle("hipStream_t");
pub const EVENT: Type = Type::Handle("hipEvent_t");
pub const GRAPH: Type = Type::Handle("hipGraph_t");
pub const NODE: Type = Type::Handle("hipGraphNode_t");
pub const EXECUTABLE: Type = Type::Handle("hipGraphExec_t");

impl Bearing {
    /// The handles that such a function takes or gives.
    fn needs(self) -> &'static [Type] {
        match self {
            Self::None | Self::Unknown | Self::Queues | Self::QueuesOutsideCapture | Self::Waits => &[],
            Self::Records | Self::Awaits => &[STREAM, EVENT],
            Self::LaunchesGraph => &[STREAM, EXECUTABLE],
            Self::BeginsCapture => &[STREAM],
            Self::EndsCapture | Self::GivesCapture => &[STREAM, GRAPH],
            Self::SteersCapture => &[STREAM, NODE],
            Self::AddsRecordNode | Self::AddsWaitNode => &[GRAPH, NODE, EVENT],
            Self::SetsNode | Self::RemovesNode => &[NODE],
            Self::EnablesNode => &[EXECUTABLE, NODE],
            Self::CopiesGraph => &[GRAPH],
            Self::UpdatesGraph => &[EXECUTABLE, GRAPH],
            Self::AddsNode | Self::AddsEdges | Self::RemovesEdges => &[GRAPH, NODE],
            Self::ListsNodes | Self::FindsNode | Self::GivesChild => &[GRAPH, NODE],
        }
    }
}

impl Function {
    /// What its `order` says, or else what follows from the rest of its meaning.
    pub fn bearing(&self) -> Bearing {
        let has_a_stream = self.params.iter().any(|it| it.role.is_input(RoleKind::Stream) && !it.role.is_guessed);
        match (self.order, self.queueing) {
            (Some(stated), _) => stated,
            (None, Some(Queueing::Waits)) => Bearing::Waits,
            (None, Some(Queueing::LaunchesGraph)) => Bearing::LaunchesGraph,
            _ if self.creates_a("capture") => Bearing::BeginsCapture,
            _ if self.releases.iter().any(|it| it.family == "capture") => Bearing::EndsCapture,
            _ if self.creates_a("graph-exec") => Bearing::CopiesGraph,
            // A new function that is given a stream and an event may record it or wait for it.
            _ if has_a_stream && !(self.origin == Origin::Declared && self.has_a(EVENT)) => Bearing::Queues,
            _ if self.origin == Origin::Declared || self.reach == Reach::DeviceReset => Bearing::Unknown,
            _ if self.writes_memory() => Bearing::Queues,
            _ => Bearing::None,
        }
    }

    /// Whether a null stream, or none, means the calling thread's own. HIP gives each such function this suffix.
    pub fn defaults_to_the_threads_stream(&self) -> bool {
        self.name.ends_with("_spt")
    }

    pub fn makes_graphs(&self) -> bool {
        self.creates_a("graph") || self.creates_a("capture")
    }

    pub fn creates_a(&self, family: &str) -> bool {
        self.creates.iter().any(|creation| creation.family == family)
    }

    pub(super) fn state_order(&mut self, order: Bearing) -> Result<(), Flaw> {
        self.order = Some(order);
        order.needs().iter().find(|&&ty| !self.has_a(ty)).map_or(Ok(()), |ty| Err(Flaw::OrderLacks(ty.to_string())))
    }

    /// Whether a parameter is such a handle, or points to one.
    fn has_a(&self, handle: Type) -> bool {
        self.params.iter().any(|it| it.ty == handle || matches!(it.ty, Type::Pointer { to, .. } if *to == handle))
    }
}
