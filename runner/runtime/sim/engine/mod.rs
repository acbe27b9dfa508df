//! What every family builds on: the runtime's state, its memory, and the queues that run stream work.

mod call;
mod heap;
mod queue;
mod runtime;
mod table;
pub mod thread;
mod work;

pub use call::{Call, Simulator};
pub use heap::{Block, PAGE, Shared};
pub use queue::{Fence, Queue};
pub use runtime::Runtime;
pub use table::Table;
pub use work::{Fill, HostCall, Op, Transfer, Window, Word};
