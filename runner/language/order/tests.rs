//! The model's rules one by one, and its clocks against a plain search of the same rules.

use super::*;
use crate::language::plan::Seed;

const A: StreamId = StreamId(0);
const B: StreamId = StreamId(1);
const BLOCKING: StreamId = StreamId(2);

fn model() -> HappensBefore {
    let mut model = HappensBefore::default();
    [A, B, BLOCKING].into_iter().for_each(|stream| model.add_stream(stream, 0, stream == BLOCKING));
    model
}

fn all(mode: AccessMode) -> MemoryAccess {
    MemoryAccess::new(MemoryId(0), Area::ALL, mode)
}

fn write() -> Queued {
    Queued::Touch(vec![all(AccessMode::Write)])
}

fn kinds(model: &HappensBefore) -> Vec<RaceKind> {
    model.races().iter().map(|race| race.kind).collect()
}

#[test]
fn a_gate_orders_the_host_ahead_of_work_that_was_queued_first() {
    for (opens_first, expected) in [(false, vec![]), (true, vec![RaceKind::Unordered])] {
        let mut model = model();
        model.enqueue(A, Queued::Hold(GateId(0)));
        model.enqueue(A, write());
        assert!(model.is_held(Wait::Stream(A)) && model.is_held(Wait::Device(0)) && !model.is_held(Wait::Stream(B)));
        if opens_first {
            model.open(GateId(0));
        }
        model.touch(&[all(AccessMode::Read)]);
        model.open(GateId(0));
        assert_eq!(kinds(&model), expected);
    }
}

#[test]
fn memory_lives_between_two_points_of_a_stream() {
    let mut model = model();
    let read = [all(AccessMode::Read)];
    let found = |model: &HappensBefore, stream| model.obstacles(Some(stream), &read).first().map(|race| race.kind);
    model.enqueue(A, Queued::Touch(vec![all(AccessMode::Allocate)]));
    assert_eq!([found(&model, A), found(&model, B)], [None, Some(RaceKind::Unordered)]);
    model.enqueue(A, Queued::Touch(vec![all(AccessMode::Free)]));
    assert_eq!(found(&model, A), Some(RaceKind::AfterFree));
}

#[test]
fn a_wait_for_an_event_does_not_make_a_blocking_stream_follow_the_null_stream() {
    let mut model = model();
    model.enqueue(StreamId::null(0), write());
    model.enqueue(BLOCKING, Queued::Await(EventId(0)));
    model.wait(Wait::Stream(BLOCKING));
    model.touch(&[all(AccessMode::Read)]);
    assert_eq!(kinds(&model), [RaceKind::Unordered]);
}

#[test]
fn a_pageable_operand_does_not_wait_its_turn() {
    let mut model = model();
    model.enqueue(A, write());
    model.enqueue(A, Queued::Touch(vec![MemoryAccess { is_early: true, ..all(AccessMode::Read) }]));
    assert_eq!(kinds(&model), [RaceKind::Early]);
}

#[test]
fn a_stream_does_not_say_which_of_two_threads_comes_first() {
    let mut model = model();
    model.spawn(ThreadId(1));
    model.enqueue(A, write());
    model.at(1, ThreadId(1));
    model.enqueue(A, write());
    assert_eq!(kinds(&model), [RaceKind::QueuedAtOnce]);
}

#[test]
fn a_capture_makes_a_graph_whose_branches_race_at_its_launch() {
    let (mut model, graph, executable, event) = (model(), GraphId(0), GraphId(1), EventId(0));
    model.begin_capture(A, graph);
    model.enqueue(A, Queued::Record(event));
    model.enqueue(B, Queued::Await(event));
    for (step, stream) in [(1, A), (2, B)] {
        model.at(step, ThreadId::MAIN);
        model.enqueue(stream, write());
    }
    assert!(!model.clone().end_capture(A));
    model.enqueue(B, Queued::Record(event));
    model.enqueue(A, Queued::Await(event));
    assert!(model.end_capture(A) && model.capture_of(B).is_none() && model.races().is_empty());
    let nodes = Vec::from_iter(model.nodes_of(graph));
    let launched = |model: &HappensBefore| {
        let mut model = model.clone();
        model.copy_graph(executable, graph);
        model.enqueue(A, Queued::Graph(executable));
        model.enqueue(B, Queued::Graph(executable));
        (model.steps_of(executable), model.races().len())
    };
    assert_eq!(launched(&model), (vec![1, 2], 2));
    model.link(graph, nodes[1], nodes[0]);
    assert_eq!(launched(&model), (vec![2, 1], 0));
    model.enable(graph, nodes[1], false);
    assert_eq!(launched(&model), (vec![1], 0));
}

#[test]
fn boxes_overlap_only_where_they_share_a_byte() {
    let mut seed = Seed::new(1);
    let mut below = |limit: u64| {
        seed = seed.with(limit);
        (seed.word() % limit) as usize
    };
    for _ in 0..2000 {
        let [one, other] = [(); 2].map(|()| {
            let (start, width, height, depth) = (below(20), below(4), below(4), 1 + below(2));
            Area { start, pitch: width + below(6), slice: 30 + below(5), width, height, depth }
        });
        let shared = one.rows().flatten().any(|byte| other.rows().any(|row| row.contains(&byte)));
        assert_eq!(one.overlaps(other), shared, "{one:?} {other:?}");
    }
}

/// Each step is a bit, and each stream, each event and the host have the set of steps that are done at their end.
#[test]
fn the_clocks_agree_with_sets_of_steps() {
    let streams = [A, B, BLOCKING, StreamId::null(0)];
    for program in 0..300 {
        let (mut model, mut seed) = (model(), Seed::new(program));
        let (mut host, mut ends, mut events, mut writes) = (0u64, [0u64; 4], [0u64; 2], [0u64; 8]);
        for step in 0..40 {
            seed = seed.with(step as u64);
            let [choice, at, event, memory] = [(0, 8), (8, 4), (16, 2), (24, 8)]
                .map(|(shift, limit): (u32, usize)| (seed.word() >> shift) as usize % limit);
            let turn = host | ends[at] | if at >= 2 { ends[2] | ends[3] } else { 0 };
            let (stream, id) = (streams[at], EventId(event as u32));
            model.at(step, ThreadId::MAIN);
            match choice {
                0 => {
                    model.enqueue(stream, Queued::Record(id));
                    (ends[at], events[event]) = (turn, turn);
                }
                1 | 2 => {
                    model.enqueue(stream, Queued::Await(id));
                    ends[at] |= host | events[event];
                }
                3 => {
                    model.wait(Wait::Stream(stream));
                    host |= if at == 3 { turn } else { ends[at] };
                }
                4 => {
                    model.wait(Wait::Event(id));
                    host |= events[event];
                }
                _ => {
                    let access = [MemoryAccess::new(MemoryId(memory as u32), Area::ALL, AccessMode::Write)];
                    let is_free = writes[memory] & !turn == 0;
                    assert_eq!(model.obstacles(Some(stream), &access).is_empty(), is_free, "{program}, step {step}");
                    if is_free {
                        model.enqueue(stream, Queued::Touch(access.to_vec()));
                        (ends[at], writes[memory]) = (turn | 1 << step, writes[memory] | 1 << step);
                    }
                }
            }
        }
        assert_eq!(model.races(), []);
    }
}
