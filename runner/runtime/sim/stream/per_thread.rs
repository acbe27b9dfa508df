//! The `_spt` functions, for which the null stream is the calling thread's own.

use super::{capture, event, streams};
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::Call;
use crate::runtime::sim::{graph, module};

exports! {
    hipGraphLaunch_spt = |hip: &mut Call, exec, stream| graph::hipGraphLaunch(hip, exec, own(stream)),
    hipLaunchKernel_spt = |hip: &mut Call, function, grid, block, arguments, shared, stream| {
        module::hipLaunchKernel(hip, function, grid, block, arguments, shared, own(stream))
    },
    hipLaunchCooperativeKernel_spt = |hip: &mut Call, function, grid, block, arguments, shared, stream| {
        module::hipLaunchCooperativeKernel(hip, function, grid, block, arguments, shared, own(stream))
    },
    hipStreamQuery_spt = |hip: &mut Call, stream| streams::hipStreamQuery(hip, own(stream)),
    hipStreamSynchronize_spt = |hip: &mut Call, stream| streams::hipStreamSynchronize(hip, own(stream)),
    hipStreamGetFlags_spt = |hip: &mut Call, stream, flags| streams::hipStreamGetFlags(hip, own(stream), flags),
    hipStreamGetPriority_spt = |hip: &mut Call, stream, out| streams::hipStreamGetPriority(hip, own(stream), out),
    hipLaunchHostFunc_spt = |hip: &mut Call, stream, function, data| {
        streams::hipLaunchHostFunc(hip, own(stream), function, data)
    },
    hipStreamAddCallback_spt = |hip: &mut Call, stream, callback, data, flags| {
        streams::hipStreamAddCallback(hip, own(stream), callback, data, flags)
    },
    hipEventRecord_spt = |hip: &mut Call, event, stream| event::hipEventRecord(hip, event, own(stream)),
    hipStreamWaitEvent_spt = |hip: &mut Call, stream, event, flags| {
        event::hipStreamWaitEvent(hip, own(stream), event, flags)
    },
    hipStreamBeginCapture_spt = |hip: &mut Call, stream, mode| capture::hipStreamBeginCapture(hip, own(stream), mode),
    hipStreamEndCapture_spt = |hip: &mut Call, stream, graph| capture::hipStreamEndCapture(hip, own(stream), graph),
    hipStreamIsCapturing_spt = |hip: &mut Call, stream, status| capture::hipStreamIsCapturing(hip, own(stream), status),
    hipStreamGetCaptureInfo_spt = |hip: &mut Call, stream, status, id| {
        capture::hipStreamGetCaptureInfo(hip, own(stream), status, id)
    },
    hipStreamGetCaptureInfo_v2_spt = |hip: &mut Call, stream, status, id, graph, dependencies, count| {
        capture::hipStreamGetCaptureInfo_v2(hip, own(stream), status, id, graph, dependencies, count)
    },
}

fn own(stream: StreamId) -> StreamId {
    if stream.is_legacy() { StreamId::PER_THREAD } else { stream }
}
