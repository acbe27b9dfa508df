//! hipspec tests HIP runtimes from YAML specs.

#[allow(unsafe_code)]
pub mod backend;
pub mod catalog;
pub mod cli;
pub mod compare;
pub mod report;
pub mod results;
#[allow(unsafe_code)]
pub mod sim;
