//! hipspec tests HIP runtimes from YAML specs. `docs/architecture.md` follows a case through these modules.

pub mod author;
pub mod base;
pub mod catalog;
pub mod cli;
pub mod emit;
pub mod execute;
pub mod language;
pub mod report;
pub mod results;
pub mod run;
#[allow(unsafe_code)]
pub mod runtime;
