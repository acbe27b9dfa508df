//! Modules and launches. The only code object is `KERNEL_IMAGE`, whose kernels are written in Rust.

mod launch;
mod load;
mod occupancy;
mod program;

pub use launch::Launch;
pub use load::{Function, Module};
pub use program::Program;

pub const FILES: super::Files = &[launch::exports, load::exports, occupancy::exports, program::exports];
