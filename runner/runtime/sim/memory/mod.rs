//! Allocations of every kind, and questions about pointers.

mod allocate;
mod array;
mod host;
mod managed;
mod map;
mod pointer;
mod pool;
mod vmm;

pub use array::{Array, Mipmap, channel_format, channels_of};
pub use map::{Access, Allocation, Kind, Memory, Origin};
pub use pool::Pool;
pub use vmm::VirtualMemory;

pub const FILES: super::Files = &[
    allocate::exports,
    array::exports,
    host::exports,
    managed::exports,
    pointer::exports,
    pool::exports,
    vmm::exports,
];
