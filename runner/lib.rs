//! hipspec tests HIP runtimes from YAML specs. `docs/architecture.md` follows a case through these modules.

pub mod audit;
#[allow(unsafe_code)]
pub mod backend;
pub mod catalog;
pub mod cli;
pub mod compare;
pub mod coverage;
pub mod derive;
pub mod emit;
pub mod exec;
pub mod plan;
pub mod report;
pub mod results;
pub mod scaffold;
pub mod schedule;
pub mod schema;
pub mod shadow;
#[allow(unsafe_code)]
pub mod sim;
pub mod spec;
