//! The `_spt` copies and sets, for which the null stream is the calling thread's own.

use super::{array, linear, pitched, set, symbol};
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::Call;

/// Makes the `_spt` form of a function, given the names of its parameters.
macro_rules! per_thread {
    ($function:path: $($param:ident)*) => {
        |hip: &mut Call, $($param),*| {
            hip.default_stream = StreamId::PER_THREAD;
            $function(hip, $($param),*)
        }
    };
}

exports! {
    hipMemcpy_spt = per_thread!(linear::hipMemcpy: dst src bytes kind),
    hipMemcpyAsync_spt = per_thread!(linear::hipMemcpyAsync: dst src bytes kind stream),
    hipMemcpy2D_spt = per_thread!(pitched::hipMemcpy2D: dst dpitch src spitch width height kind),
    hipMemcpy2DAsync_spt = per_thread!(pitched::hipMemcpy2DAsync: dst dpitch src spitch width height kind stream),
    hipMemcpy3D_spt = per_thread!(pitched::hipMemcpy3D: copy),
    hipMemcpy3DAsync_spt = per_thread!(pitched::hipMemcpy3DAsync: copy stream),
    hipMemcpy2DToArray_spt = per_thread!(array::hipMemcpy2DToArray: dst x y src pitch width height kind),
    hipMemcpy2DToArrayAsync_spt =
        per_thread!(array::hipMemcpy2DToArrayAsync: dst x y src pitch width height kind stream),
    hipMemcpy2DFromArray_spt = per_thread!(array::hipMemcpy2DFromArray: dst pitch src x y width height kind),
    hipMemcpy2DFromArrayAsync_spt =
        per_thread!(array::hipMemcpy2DFromArrayAsync: dst pitch src x y width height kind stream),
    hipMemcpyFromArray_spt = per_thread!(array::hipMemcpyFromArray: dst src x y bytes kind),
    hipMemcpyToSymbol_spt = per_thread!(symbol::hipMemcpyToSymbol: dst src bytes offset kind),
    hipMemcpyToSymbolAsync_spt = per_thread!(symbol::hipMemcpyToSymbolAsync: dst src bytes offset kind stream),
    hipMemcpyFromSymbol_spt = per_thread!(symbol::hipMemcpyFromSymbol: dst src bytes offset kind),
    hipMemcpyFromSymbolAsync_spt = per_thread!(symbol::hipMemcpyFromSymbolAsync: dst src bytes offset kind stream),
    hipMemset_spt = per_thread!(set::hipMemset: dst value bytes),
    hipMemsetAsync_spt = per_thread!(set::hipMemsetAsync: dst value bytes stream),
    hipMemset2D_spt = per_thread!(set::hipMemset2D: dst pitch value width height),
    hipMemset2DAsync_spt = per_thread!(set::hipMemset2DAsync: dst pitch value width height stream),
    hipMemset3D_spt = per_thread!(set::hipMemset3D: dst value extent),
    hipMemset3DAsync_spt = per_thread!(set::hipMemset3DAsync: dst value extent stream),
}
