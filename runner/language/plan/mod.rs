//! From a spec to what its cases do.
//!
//! `expand` lists a spec's cases and their ids, lazily and with no facts. `walk` then lowers one case to flat
//! operations, and hands them one at a time to a `Machine`. There are two: `execute` performs each operation on a
//! runtime and answers with real values, while `record` only writes it down and answers with symbols. So what
//! `check` checks, `explain` shows and `emit` prints is, by construction, what `run` runs.

mod action;
mod artifact;
mod backlog;
mod company;
mod contents;
mod criteria;
mod display;
mod dry_runs;
mod effect;
mod environment;
mod eval;
mod expand;
mod filter;
mod halt;
mod lint;
mod machine;
mod needs;
mod ordering;
mod parcel;
mod record;
mod site;
mod store;
mod survey;
mod task;
pub mod unmatched;
mod value;

pub use action::{Action, Phase, Scope, Stated};
pub use artifact::{Artifact, FileContents, Targets};
pub use backlog::{Backlog, Belated, belated, belated_after};
pub use company::{Company, THREAD};
pub use contents::Seed;
pub use criteria::{Breadth, Criteria};
pub use dry_runs::{Depth, check};
pub use effect::{Effect, Extent, Fill, Region};
pub use environment::{Environment, Fenced, ListItem};
pub use eval::{Errand, Handover, Legacy, Pass, Tidings, walk};
pub use expand::{CaseRef, Instance, Need, expand};
pub use filter::{Filter, Filters, Selector};
pub use halt::{Flow, Halt, Reason};
pub use machine::*;
pub use needs::{Requirement, Whose};
pub use ordering::races;
pub use parcel::{COMMON, Token};
pub use record::{Assumed, Operation, Otherwise, Plan, Premise, Presence, Recorded, Release, record, record_on};
pub use site::Site;
pub use store::{MarkedFloat, Store};
pub use survey::{Survey, Touch};
pub use task::{Enqueue, Task};
pub use value::*;
