//! Runs cases, and judges what they show.

mod jobs;
mod judge;
mod known;
mod pool;
mod stamp;
mod stop;

pub use jobs::{Job, Placement, place};
pub use judge::Judge;
pub use known::KnownList;
pub use pool::{Policy, Pool, PoolError, Settings, worker};
pub use stop::{Stop, Stopped};
