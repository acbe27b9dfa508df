//! What HIP's functions, constants and types are on NVIDIA, in one release of CUDA.
//!
//! The YAML files beside this one are kept by hand, from HIP's own NVIDIA header and CUDA's headers.
//! `docs/developing/runtimes.md` explains their notation.

mod calls;
mod data;
mod flaw;
mod load;
mod model;
#[cfg(test)]
mod tests;

pub use model::*;

/// Whether some release of CUDA has a counterpart of the function.
pub fn has_counterpart(function: &super::Function) -> bool {
    static CUDA: std::sync::LazyLock<Cuda> = std::sync::LazyLock::new(|| Cuda::new(super::Version::new(13, 0)));
    matches!(CUDA.function(function), Ok(_) | Err(Missing::Release))
}
