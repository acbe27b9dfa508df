//! What a machine offers that really runs steps at once. A dry run has none of it, and records such steps in place.

use std::sync::Arc;

use super::{Environment, Errand, Flow, Handover, Legacy, Tidings, Value};
use crate::catalog::Type;
use crate::language::spec::Span;

pub const THREAD: Type = Type::Handle("thread");

/// A handle is a thread's number, or a callback's `data`.
pub trait Company {
    /// Gives the thread's handle. `device` is as in `Scope::Thread`.
    fn start_thread(&mut self, errand: Errand, device: Option<Value>) -> Flow<u64>;

    /// Gives the callback's `function` and its `data`.
    fn make_callback(&mut self, errand: Errand, runs: u64) -> Flow<(u64, u64)>;

    /// Has another process run some steps, and waits for it. Halts as they do.
    fn run_process(&mut self, handover: Handover, environment: &Environment) -> Flow<Tidings>;

    /// Waits for a thread's end, or for all the runs of a callback. `None` if the value is no handle.
    fn join(&mut self, handle: &Value, span: Span) -> Flow<Option<Arc<Legacy>>>;

    /// Ends the case's steps: waits for every thread and callback, and counts the callbacks' runs.
    /// Gives what each has left, by its handle, in the order in which they were started.
    fn join_all(&mut self) -> Flow<Vec<(i128, Arc<Legacy>)>>;
}
