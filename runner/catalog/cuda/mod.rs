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

pub use flaw::CudaFlaw;
pub use model::*;

use super::declared::types_in;
use super::{MeasuredBuild, Type, Vendor};

static CUDA: std::sync::LazyLock<Cuda> = std::sync::LazyLock::new(|| Cuda::new(MeasuredBuild::newest(Vendor::Nvidia)));

/// Reads what a spec says that a function is on NVIDIA. A declared struct goes to CUDA as it is.
pub(super) fn stated_counterpart(function: &super::Function, text: &str) -> Result<Option<Counterpart>, CudaFlaw> {
    if matches!(text, "null" | "~" | "none") {
        return Ok(None);
    }
    let calls = calls::calls(function, text)?;
    let is_symbol = |text: &str| text.starts_with("cu") && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if let Some(call) = calls.iter().find(|call| !is_symbol(&call.symbol)) {
        return Err(CudaFlaw::NotASymbol(call.symbol.clone()));
    }
    let types = || function.params.iter().map(|param| param.ty);
    let inside = types_in(types()).into_iter().filter_map(Type::record).flat_map(|it| &it.fields).map(|field| field.ty);
    let mut unconverted = inside.chain(types().chain([function.returns]).filter(|ty| matches!(ty, Type::Record(_))));
    match unconverted.find(|ty| CUDA.differs(ty)) {
        Some(ty) => Err(CudaFlaw::Unconvertible(ty.to_string())),
        None => Ok(Some(Counterpart { calls, rule: None })),
    }
}

/// Whether a pointer from CUDA can stand for the function. If that depends on the release, it is taken to.
pub fn has_entry_point(function: &super::Function) -> bool {
    CUDA.function(function).map_or(true, |counterpart| counterpart.entry_point().is_some())
}

/// Why a call through a pointer is skipped on NVIDIA.
pub fn no_entry_point(function: &super::Function) -> String {
    format!("CUDA gives pointers only to its driver's functions, and {} is not one of those", function.name)
}

/// Whether the newest release of CUDA that was measured has a counterpart of the function.
pub fn newest_measured_has(function: &super::Function) -> bool {
    CUDA.function(function).is_ok()
}

/// Whether some release of CUDA has a counterpart of the function.
pub fn has_counterpart(function: &super::Function) -> bool {
    matches!(CUDA.function(function), Ok(_) | Err(Missing::Release))
}
