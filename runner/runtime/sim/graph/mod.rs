//! Graphs: their structure, their nodes' parameters, and the executable graphs made from them.

mod action;
mod dot;
mod exec;
mod memory;
mod nodes;
mod params;
mod structure;
mod symbols;
mod user_object;

pub use action::Action;
pub use exec::{Exec, hipGraphLaunch};
pub use structure::{Graph, Node};
pub use user_object::UserObject;

pub const FILES: super::Files = &[
    dot::exports,
    exec::exports,
    memory::exports,
    nodes::exports,
    params::exports,
    structure::exports,
    symbols::exports,
    user_object::exports,
];
