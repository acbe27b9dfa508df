//! Modules and launches. The only code object is `KERNEL_IMAGE`, whose kernels are written in Rust.

mod function;
mod launch;
mod library;
mod load;
mod occupancy;
mod program;
mod timed;

pub use function::Function;
pub use launch::{Launch, hipLaunchCooperativeKernel, hipLaunchKernel};
pub use load::Module;
pub use program::Program;

pub const FILES: super::Files = &[
    function::exports,
    launch::exports,
    timed::exports,
    library::exports,
    load::exports,
    occupancy::exports,
    program::exports,
];
