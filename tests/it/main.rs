//! The end-to-end tests. They are one binary, so that the library is linked once.

mod amd;
mod backends;
mod bad_specs;
mod command_line;
mod compare;
mod cuda_headers;
mod faulty;
mod hip_headers;
mod html;
mod junit;
mod language;
#[cfg(feature = "link-rocm")]
mod link_rocm;
mod merge;
mod results_format;
pub mod sample;
mod seed_suite;
pub mod support;
mod terminal;
mod workers;
