//! HIP's ABI over CUDA. `catalog::cuda` says what each thing is on NVIDIA; this module carries that out.

mod adapter;
mod call;
mod convert;
#[cfg(test)]
mod tests;

pub use adapter::CudaAdapter;
