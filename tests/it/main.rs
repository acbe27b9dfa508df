//! The end-to-end tests. They are one binary, so that the library is linked once.

mod backends;
mod cuda_headers;
mod hip_headers;
#[cfg(feature = "link-rocm")]
mod link_rocm;
pub mod support;
