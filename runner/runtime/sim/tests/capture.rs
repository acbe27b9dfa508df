//! Stream capture.

use super::graphs::{instantiate, run};
use super::*;

fn end(stream: StreamId) -> Result<GraphId> {
    let mut graph = GraphId::default();
    call!(hipStreamEndCapture(stream, &raw mut graph)).map(|()| graph)
}

fn follow(waiter: StreamId, leader: StreamId) {
    let event = made!(EventId, hipEventCreate());
    ok!(hipEventRecord(event, leader));
    ok!(hipStreamWaitEvent(waiter, event, 0));
}

#[test]
fn captured_work_runs_only_when_launched_and_a_fork_must_be_joined() {
    for is_joined in [true, false] {
        fresh();
        let (origin, branch, buffer) = (stream(hipStreamDefault), stream(hipStreamDefault), pinned(2));
        ok!(hipStreamBeginCapture(origin, hipStreamCaptureModeGlobal));
        ok!(hipMemsetAsync(buffer, 4, 1usize, origin));
        follow(branch, origin);
        ok!(hipMemcpyAsync(buffer + 1, buffer, 1usize, hipMemcpyDefault, branch));
        if is_joined {
            follow(origin, branch);
        }
        assert_eq!(end(branch), Err(Error::StreamCaptureUnmatched));
        let graph = end(origin);
        ok!(hipDeviceSynchronize());
        assert_eq!(peek(buffer, 2), [0, 0]);
        if is_joined {
            run(instantiate(graph.unwrap()));
            assert_eq!(peek(buffer, 2), [4, 4]);
        } else {
            assert_eq!(graph, Err(Error::StreamCaptureUnjoined));
            assert_eq!(crate::runtime::sim::enter().nodes.values().count(), 0);
        }
    }
}

#[test]
fn the_mode_decides_which_threads_may_allocate() {
    for (mode, from_own_thread, is_allowed) in [
        (hipStreamCaptureModeGlobal, true, false),
        (hipStreamCaptureModeGlobal, false, false),
        (hipStreamCaptureModeThreadLocal, true, false),
        (hipStreamCaptureModeThreadLocal, false, true),
        (hipStreamCaptureModeRelaxed, true, true),
    ] {
        fresh();
        let stream = stream(hipStreamDefault);
        ok!(hipStreamBeginCapture(stream, mode));
        let allocate = || {
            let status = call!(hipMalloc(&mut Address::default(), 8usize));
            assert_eq!(status, require_or(is_allowed, Error::StreamCaptureUnsupported));
        };
        if from_own_thread {
            allocate()
        } else {
            on_another_thread(allocate)
        }
        assert_eq!(end(stream).map(drop), require_or(is_allowed, Error::StreamCaptureInvalidated));
        ok!(hipStreamSynchronize(stream));
    }
}

#[test]
fn work_in_the_null_stream_invalidates_the_capture_of_a_blocking_stream() {
    for (flags, is_allowed) in [(hipStreamDefault, false), (hipStreamNonBlocking, true)] {
        fresh();
        let (stream, buffer) = (stream(flags), pinned(1));
        ok!(hipStreamBeginCapture(stream, hipStreamCaptureModeRelaxed));
        assert_eq!(
            call!(hipMemsetAsync(buffer, 1, 1usize, NULL)),
            require_or(is_allowed, Error::StreamCaptureImplicit)
        );
        assert_eq!(end(stream).map(drop), require_or(is_allowed, Error::StreamCaptureInvalidated));
    }
}

#[test]
fn a_captured_write_of_a_value_is_made_by_each_launch() {
    fresh();
    let (stream, buffer) = (stream(hipStreamDefault), pinned(4));
    ok!(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    ok!(hipStreamWriteValue32(stream, buffer, 3, hipExtStreamWriteValueIncrement));
    let exec = instantiate(end(stream).unwrap());
    run(exec);
    run(exec);
    assert_eq!(peek(buffer, 4), [6, 0, 0, 0]);
}

#[test]
fn an_event_from_before_a_capture_can_be_waited_for_only_outside_it() {
    fresh();
    let (stream, event) = (stream(hipStreamDefault), made!(EventId, hipEventCreate()));
    ok!(hipEventRecord(event, stream));
    ok!(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    ok!(hipStreamWaitEvent(super::stream(hipStreamNonBlocking), event, 0));
    refused!(StreamCaptureIsolation, hipStreamWaitEvent(stream, event, 0));
}
