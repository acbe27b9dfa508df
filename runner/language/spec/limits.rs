//! The most that a spec may ask for. `docs/writing/reference.md` lists these.

pub const FILE_BYTES: usize = 1 << 20;
/// A `--known` file may name every case of a large run.
pub const KNOWN_FILE_BYTES: usize = EXPANDED_BYTES;
/// Of YAML's lists and maps, of an expression, and of a value.
pub const NESTING: usize = 64;
/// Scalars, lists and maps in a file once its aliases are expanded.
pub const YAML_NODES: usize = 500_000;
/// Bytes of scalars in a file once its aliases are expanded.
pub const EXPANDED_BYTES: usize = 8 << 20;
pub const EXTENDS_DEPTH: usize = 16;
/// How often one spec names a group. `YAML_NODES` and `EXPANDED_BYTES` bound all its groups together, too.
pub const GROUPS: usize = 1_000;
/// Named and negative cases written in one spec.
pub const WRITTEN_CASES: usize = 10_000;
/// Tags, conditions, params and `given` that a spec's written cases inherit, all together.
pub const INHERITED: usize = 2_000_000;
/// Combinations of params in one spec, before `where` removes any.
pub const CASES: u64 = 10_000_000;
/// Items in a list, and rounds of a loop.
pub const LENGTH: usize = 1_000_000;
/// List items and loop rounds in one case, all together.
pub const WORK: usize = 2_000_000;
/// Steps that one case takes, each round of a loop counted. Joining lists takes one for each item.
pub const STEPS: usize = 10_000_000;
/// Calls that one case makes, `launch` and `delay` included. A runtime may queue each.
pub const CALLS: usize = 2_000_000;
/// Bytes that the arguments of one case's calls point to. They are kept until it ends, since a runtime may read them late.
pub const ARGUMENT_BYTES: usize = 256 << 20;
/// Of a text that is read from memory or a file, or joined.
pub const TEXT_BYTES: usize = 16 << 20;
/// Cases that one command chooses, and results of one run once they are placed on devices.
pub const RESULTS: usize = 10_000_000;
/// Bytes of buffers in one case.
pub const MEMORY: u64 = 16 << 30;
/// From this size on, a buffer that does not fit skips its case.
pub const LARGE_BUFFER: usize = 16 << 20;
/// How often the marks of one case run, all together.
pub const MARKS: usize = 2_000;
pub const DELAY_MILLISECONDS: u64 = 60_000;
/// More managed memory than this can hang a card, so `check` warns of it.
pub const SAFE_MANAGED_BYTES: u64 = 64 << 20;
/// Threads with a name, and callbacks, in one case.
pub const ASIDES: usize = 1_000;
/// Processes that one case starts.
pub const PROCESSES: usize = 32;
/// Gates, descriptors and buffers that one process is given.
pub const TOKENS: usize = 200;
/// Of a buffer that has a view, since all of its shadow is then spelled out.
pub const VIEW_BYTES: usize = 256 << 20;
/// The stack of a `thread` step is as large as the main thread's, since a runtime may compile kernels on the thread that calls it.
pub const THREAD_STACK: usize = 8 << 20;
/// Of one variable of an `environment`. Linux starts no process with one that is twice as long.
pub const VARIABLE_BYTES: usize = 64 << 10;
