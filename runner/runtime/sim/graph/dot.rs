//! A graph as a file in the DOT language. Of the nodes' parameters, only a fill's width is written.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use super::Action;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, Runtime};

exports! { hipGraphDebugDotPrint, }

fn hipGraphDebugDotPrint(hip: &mut Call, graph: GraphId, path: In<u8>, flags: u32) -> Status {
    let dot = format!("digraph dot {{\n{}}}\n", statements(hip, graph, flags)?);
    std::fs::write(OsStr::from_bytes(path.text()?.as_bytes()), dot).or(Err(Error::OperatingSystem))
}

/// The nodes and edges of a graph, and those of its children.
fn statements(hip: &Runtime, graph: GraphId, flags: u32) -> Result<String> {
    let mut lines = String::new();
    for (id, node) in hip.members(graph)? {
        lines += &format!("  {} [label=\"{}\"];\n", id.0, label(&node.action, flags));
        lines.extend(node.dependencies.iter().map(|from| format!("  {} -> {};\n", from.0, id.0)));
        if let Action::Child(child) = node.action {
            lines += &statements(hip, child, flags)?;
        }
    }
    Ok(lines)
}

fn label(action: &Action, flags: u32) -> String {
    let shows_fills = flags & (hipGraphDebugDotFlagsVerbose | hipGraphDebugDotFlagsMemsetNodeParams) != 0;
    let kind = match action {
        Action::Set(set) if shows_fills => return format!("MEMSET | width | {}", set.params.width),
        Action::Set(_) => "MEMSET",
        Action::Empty => "EMPTY",
        Action::Kernel(_) => "KERNEL",
        Action::Copy(_) => "MEMCPY",
        Action::Host(..) => "HOST",
        Action::Values(_) => "BATCH_MEM_OP",
        Action::Child(_) => "GRAPH",
        Action::Record(_) => "EVENT_RECORD",
        Action::Wait(_) => "EVENT_WAIT",
        Action::Allocate(_) => "MEM_ALLOC",
        Action::Free(_) => "MEM_FREE",
    };
    kind.to_owned()
}
