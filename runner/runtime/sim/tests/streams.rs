//! Deferral and ordering.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::runtime::sim::KERNEL_IMAGE;

extern "C" fn sleep(milliseconds: Address) {
    std::thread::sleep(Duration::from_millis(milliseconds as u64));
}

#[test]
fn work_is_done_only_when_its_own_stream_is_waited_for() {
    fresh();
    let (buffer, own, other) = (pinned(4), stream(hipStreamDefault), stream(hipStreamNonBlocking));
    ok!(hipMemsetAsync(buffer, 7, 4usize, own));
    ok!(hipMemsetAsync(buffer, 1, 1usize, other));
    ok!(hipStreamSynchronize(other));
    assert_eq!(peek(buffer, 4), [1, 0, 0, 0]);
    ok!(hipStreamSynchronize(own));
    assert_eq!(peek(buffer, 4), [7; 4]);
}

#[test]
fn the_null_stream_waits_for_the_blocking_streams_of_its_device_only() {
    fresh();
    let buffer = pinned(3);
    ok!(hipMemsetAsync(buffer, 1, 1usize, stream(hipStreamDefault)));
    ok!(hipMemsetAsync(buffer + 1, 1, 1usize, stream(hipStreamNonBlocking)));
    ok!(hipSetDevice(1));
    ok!(hipMemsetAsync(buffer + 2, 1, 1usize, stream(hipStreamDefault)));
    ok!(hipSetDevice(0));
    ok!(hipStreamSynchronize(StreamId::NULL));
    assert_eq!(peek(buffer, 3), [1, 0, 0]);
    ok!(hipDeviceSynchronize());
    assert_eq!(peek(buffer, 3), [1, 1, 0]);
}

#[test]
fn a_reader_that_does_not_wait_runs_before_its_writer() {
    fresh();
    let (buffer, writer, reader) = (pinned(2), stream(hipStreamDefault), stream(hipStreamDefault));
    ok!(hipMemsetAsync(buffer, 9, 1usize, writer));
    ok!(hipMemcpyAsync(buffer + 1, buffer, 1usize, hipMemcpyDefault, reader));
    ok!(hipDeviceSynchronize());
    assert_eq!(peek(buffer, 2), [9, 0]);
}

#[test]
fn queries_do_not_wait_for_a_host_function_and_polling_ends() {
    static GATE: Mutex<()> = Mutex::new(());
    extern "C" fn pass_gate(_: Address) {
        drop(GATE.lock());
    }
    fresh();
    let (buffer, stream, event) = (pinned(1), stream(hipStreamDefault), made!(EventId, hipEventCreate()));
    let closed = GATE.lock();
    ok!(hipLaunchHostFunc(stream, pass_gate as HostFunction, NULL));
    ok!(hipMemsetAsync(buffer, 5, 1usize, stream));
    ok!(hipEventRecord(event, stream));
    refused!(NotReady, hipStreamQuery(stream));
    refused!(NotReady, hipEventQuery(event));
    ok!(hipPeekAtLastError());
    assert_eq!(peek(buffer, 1), [0]);
    drop(closed);
    while call!(hipEventQuery(event)) == Err(Error::NotReady) {
        std::thread::yield_now();
    }
    assert_eq!(peek(buffer, 1), [5]);
}

#[test]
fn event_times_see_a_delay_in_whatever_order_the_work_is_run() {
    fresh();
    let (first, second) = (stream(hipStreamNonBlocking), stream(hipStreamNonBlocking));
    let [start, stop] = [(); 2].map(|()| made!(EventId, hipEventCreate()));
    ok!(hipEventRecord(start, first));
    ok!(hipLaunchHostFunc(second, sleep as HostFunction, 5usize));
    ok!(hipEventRecord(stop, second));
    ok!(hipEventSynchronize(stop));
    assert!(made!(f32, hipEventElapsedTime(start, stop)) > 0.0);
    assert!(made!(f32, hipEventElapsedTime(stop, start)) < 0.0);
}

#[test]
fn a_wait_for_a_value_is_ended_by_another_stream() {
    fresh();
    let (buffer, waiter, writer) = (pinned(8), stream(hipStreamNonBlocking), stream(hipStreamNonBlocking));
    ok!(hipStreamWaitValue32(waiter, buffer, 3, hipStreamWaitValueGte, u32::MAX));
    ok!(hipMemcpyAsync(buffer + 4, buffer, 4usize, hipMemcpyDefault, waiter));
    ok!(hipStreamWriteValue32(writer, buffer, 2, 0));
    refused!(NotReady, hipStreamQuery(waiter));
    ok!(hipStreamWriteValue32(writer, buffer, 4, 0));
    ok!(hipStreamSynchronize(waiter));
    assert_eq!(peek(buffer + 4, 4), [4, 0, 0, 0]);
}

#[test]
fn kernels_run_in_stream_order_and_fault_outside_their_memory() {
    fresh();
    let module = made!(ModuleId, hipModuleLoadData(KERNEL_IMAGE.as_ptr()));
    let buffer = pinned(8);
    let launch = |name: &std::ffi::CStr, values: [usize; 3]| {
        let (function, pointers) = (made!(FunctionId, hipModuleGetFunction(module, name.as_ptr())), values.each_ref());
        ok!(hipModuleLaunchKernel(function, 1, 1, 1, 64, 1, 1, 0, StreamId::NULL, pointers.as_ptr(), NULL));
    };
    launch(c"hipspec_fill", [buffer, 0x1103_0201, 2]);
    launch(c"hipspec_square", [buffer, buffer + 4, 4]);
    assert_eq!(peek(buffer, 8), [0; 8]);
    ok!(hipDeviceSynchronize());
    assert_eq!(peek(buffer, 8), [1, 4, 9, 33, 1, 2, 3, 17]);
    launch(c"hipspec_fill", [buffer, 0, 3]);
    refused!(IllegalAddress, hipDeviceSynchronize());
    refused!(IllegalAddress, hipDeviceSynchronize());
    ok!(hipDeviceReset());
    ok!(hipDeviceSynchronize());
}

#[test]
fn the_streams_of_ended_threads_do_not_pile_up() {
    fresh();
    for _ in 0..5 {
        on_another_thread(|| ok!(hipStreamSynchronize(StreamId::PER_THREAD)));
    }
    // A thread's storage may outlast its scope by a moment.
    while crate::runtime::sim::enter().streams.values().any(|stream| stream.owner.is_some() && !stream.is_abandoned()) {
        std::thread::yield_now();
    }
    ok!(hipStreamSynchronize(StreamId::PER_THREAD));
    assert_eq!(crate::runtime::sim::enter().streams.values().filter(|stream| stream.owner.is_some()).count(), 1);
}

thread_local! {
    static RAN: std::cell::RefCell<Vec<usize>> = const { std::cell::RefCell::new(Vec::new()) };
}

extern "C" fn note(job: usize) {
    RAN.with_borrow_mut(|ran| ran.push(job));
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Stream 0 is the null stream, 1 and 2 are blocking, and 3 and 4 are not. A job may first wait for an earlier one.
    #[test]
    fn a_wait_runs_exactly_what_comes_before_it_and_in_order(
        jobs in prop::collection::vec((0..5usize, any::<Option<prop::sample::Index>>()), 1..20),
        awaited: prop::sample::Index,
    ) {
        fresh();
        let flags = [hipStreamDefault, hipStreamDefault, hipStreamNonBlocking, hipStreamNonBlocking];
        let streams: Vec<StreamId> = [StreamId::NULL].into_iter().chain(flags.map(stream)).collect();
        let (mut events, mut before) = (Vec::new(), Vec::<BTreeSet<usize>>::new());
        for (job, &(own, waits_for)) in jobs.iter().enumerate() {
            let waits_for = waits_for.filter(|_| job > 0).map(|index| index.index(job));
            if let Some(earlier) = waits_for {
                ok!(hipStreamWaitEvent(streams[own], events[earlier], 0));
            }
            ok!(hipLaunchHostFunc(streams[own], note as HostFunction, job));
            events.push(made!(EventId, hipEventCreate()));
            ok!(hipEventRecord(events[job], streams[own]));
            let is_ordered = |other: usize| other == own || other.min(own) == 0 && other.max(own) <= 2;
            let direct = (0..job).filter(|&earlier| is_ordered(jobs[earlier].0)).chain(waits_for);
            before.push(direct.flat_map(|earlier| before[earlier].iter().copied().chain([earlier])).collect());
        }
        let awaited = awaited.index(jobs.len());
        ok!(hipEventSynchronize(events[awaited]));
        let mut ran = RAN.take();
        prop_assert_eq!(ran.last(), Some(&awaited));
        prop_assert_eq!(&ran[..ran.len() - 1].iter().copied().collect::<BTreeSet<_>>(), &before[awaited]);
        ok!(hipDeviceSynchronize());
        ran.extend(RAN.take());
        prop_assert_eq!(ran.len(), jobs.len());
        for (position, &job) in ran.iter().enumerate() {
            prop_assert!(before[job].iter().all(|earlier| ran[..position].contains(earlier)));
        }
    }
}
