//! Nodes that copy to or from a program's variable.

use super::Action;
use super::nodes::{add, set, set_in_exec};
use super::params::Params;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, Runtime};

exports! {
    hipGraphAddMemcpyNodeToSymbol, hipGraphAddMemcpyNodeFromSymbol, hipGraphMemcpyNodeSetParamsToSymbol,
    hipGraphMemcpyNodeSetParamsFromSymbol, hipGraphExecMemcpyNodeSetParamsToSymbol,
    hipGraphExecMemcpyNodeSetParamsFromSymbol,
}

#[derive(Clone, Copy)]
enum Ends {
    To { symbol: Address, src: Address },
    From { dst: Address, symbol: Address },
}

#[derive(Clone, Copy)]
struct SymbolCopy {
    ends: Ends,
    bytes: usize,
    offset: usize,
    kind: u32,
}

impl Params for SymbolCopy {
    fn action(self, hip: &Runtime) -> Result<Action> {
        let Self { ends, bytes, offset, kind } = self;
        require(bytes != 0)?;
        let (Ends::To { src: other_end, .. } | Ends::From { dst: other_end, .. }) = ends;
        require(hip.variable_at(other_end).is_err())?;
        let copy = match ends {
            Ends::To { symbol, src } => hip.check_copy_to_symbol(symbol, src, bytes, offset, kind),
            Ends::From { dst, symbol } => hip.check_copy_from_symbol(dst, symbol, bytes, offset, kind),
        };
        Ok(Action::Copy(Box::new(copy?)))
    }
}

/// Some of these functions report a wrong direction as `hipErrorInvalidValue`.
fn as_wrong_value(error: Error) -> Error {
    if error == Error::InvalidMemcpyDirection { Error::InvalidValue } else { error }
}

fn hipGraphAddMemcpyNodeToSymbol(
    hip: &mut Call,
    node: Out<NodeId>,
    graph: GraphId,
    after: In<NodeId>,
    count: usize,
    symbol: Address,
    src: Address,
    bytes: usize,
    offset: usize,
    kind: u32,
) -> Status {
    add(hip, node, graph, after, count, SymbolCopy { ends: Ends::To { symbol, src }, bytes, offset, kind })
}

fn hipGraphAddMemcpyNodeFromSymbol(
    hip: &mut Call,
    node: Out<NodeId>,
    graph: GraphId,
    after: In<NodeId>,
    count: usize,
    dst: Address,
    symbol: Address,
    bytes: usize,
    offset: usize,
    kind: u32,
) -> Status {
    add(hip, node, graph, after, count, SymbolCopy { ends: Ends::From { dst, symbol }, bytes, offset, kind })
}

fn hipGraphMemcpyNodeSetParamsToSymbol(
    hip: &mut Call,
    node: NodeId,
    symbol: Address,
    src: Address,
    bytes: usize,
    offset: usize,
    kind: u32,
) -> Status {
    set(hip, node, SymbolCopy { ends: Ends::To { symbol, src }, bytes, offset, kind }).map_err(as_wrong_value)
}

fn hipGraphMemcpyNodeSetParamsFromSymbol(
    hip: &mut Call,
    node: NodeId,
    dst: Address,
    symbol: Address,
    bytes: usize,
    offset: usize,
    kind: u32,
) -> Status {
    set(hip, node, SymbolCopy { ends: Ends::From { dst, symbol }, bytes, offset, kind })
}

fn hipGraphExecMemcpyNodeSetParamsToSymbol(
    hip: &mut Call,
    exec: ExecId,
    node: NodeId,
    symbol: Address,
    src: Address,
    bytes: usize,
    offset: usize,
    kind: u32,
) -> Status {
    set_in_exec(hip, exec, node, SymbolCopy { ends: Ends::To { symbol, src }, bytes, offset, kind })
        .map_err(as_wrong_value)
}

fn hipGraphExecMemcpyNodeSetParamsFromSymbol(
    hip: &mut Call,
    exec: ExecId,
    node: NodeId,
    dst: Address,
    symbol: Address,
    bytes: usize,
    offset: usize,
    kind: u32,
) -> Status {
    set_in_exec(hip, exec, node, SymbolCopy { ends: Ends::From { dst, symbol }, bytes, offset, kind })
        .map_err(as_wrong_value)
}
