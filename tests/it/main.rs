//! The end-to-end tests. They are one binary, so that the library is linked once.

mod backends;
mod compare;
mod cuda_headers;
mod hip_headers;
mod html;
mod junit;
#[cfg(feature = "link-rocm")]
mod link_rocm;
mod merge;
mod results_format;
pub mod sample;
pub mod support;
mod terminal;
