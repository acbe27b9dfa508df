//! Whether a move names only what it may, and what is true of it.

use super::{Berth, FREE_LISTS, Fit, MOST_MOVES, Unfit, World, ensure};
use crate::fuzz::circumstance::Circumstance::{self, *};
use crate::fuzz::circumstance::Circumstances;
use crate::fuzz::program::{ARRAY_WIDTH, EventSort, Move, PAGE, Payload, Spot, Storage, StreamSort};
use crate::fuzz::recipe::{Contour, Labour, Lot, RecipeEntry, Verb};
use crate::language::order::{AccessMode, Area, MemoryAccess};

impl<'a> World<'a, '_> {
    /// Gives the move with its circumstances. It may still race.
    pub fn assess(&self, mut step: Move<'a>) -> Fit<Move<'a>> {
        let recipe = step.recipe;
        ensure(self.played.len() < MOST_MOVES)?;
        if recipe.verb == Verb::EndCapture {
            let capture = self.capture.as_ref().ok_or(Unfit::Invalid)?;
            let origin = (0..self.streams.len()).find(|&stream| self.berth_of(stream).id == capture.members[0].id);
            (step.graph, step.stream) = (capture.graph, origin.ok_or(Unfit::Invalid)?);
            ensure(self.berth(&step).map(|it| it.id) == Some(capture.members[0].id))?;
            ensure(self.captured_blocks().next().is_none())?;
        }
        let (berth, mut met) = (self.berth(&step), self.of_the_program());
        if let Some(capture) = &self.capture {
            met.note(BesideCapture, true);
            met.note(BesideStrictCapture, !capture.is_relaxed);
            met.note(BesideBlockingCapture, capture.members.iter().any(|member| member.sort.is_blocking()));
        }
        met.note(SecondDevice, self.device != 0);
        if let Some(berth) = berth {
            self.assess_stream(&step, berth, &mut met)?;
        }
        if recipe.takes.event {
            self.assess_event(&step, berth, &mut met)?;
        }
        if recipe.takes.buffer {
            self.assess_buffer(&step, berth, &mut met)?;
        }
        if let Some(labour) = recipe.entry.work {
            self.check_payload(&step, labour, berth, met.has(Captured))?;
            met |= self.of_payload(&step, labour, berth);
        }
        self.assess_graphs(&mut step, berth, &mut met)?;
        ensure(recipe.when.holds(met) && (recipe.verb != Verb::SetDevice || step.device != self.device))?;
        let can_be_late = matches!(recipe.verb, Verb::Work | Verb::Launch | Verb::Record | Verb::Free);
        step.is_held_up &= can_be_late && berth.is_some() && (!met.has(Captured) || recipe.verb == Verb::Work);
        Ok(Move { met, ..step })
    }

    fn assess_stream(&self, step: &Move<'_>, berth: Berth, met: &mut Circumstances) -> Fit<()> {
        let (recipe, verb) = (step.recipe, step.recipe.verb);
        if recipe.takes.stream {
            ensure(self.streams[step.stream].is_destroyed == (verb == Verb::CreateStream))?;
        }
        // The vendors do not agree on what a per-thread twin takes `hipStreamLegacy` for.
        ensure(!(recipe.is_per_thread() && berth.sort == StreamSort::Legacy))?;
        ensure(!(berth.sort.is_null() && met.has(BesideBlockingCapture)))?;
        ensure(self.capture.is_none() || (recipe.takes.stream && !verb.begins_a_capture()))?;
        met.note(berth.sort.circumstance(), true);
        met.note(Captured, self.is_captured(berth));
        met.note(Busy, self.busy.iter().any(|other| other.id == berth.id));
        met.note(OtherDevice, berth.device != self.device);
        let is_awaited = |other: &Berth| {
            let are_tied = |one: StreamSort, other: StreamSort| one.is_null() && other.is_blocking();
            other.device == berth.device && (are_tied(berth.sort, other.sort) || are_tied(other.sort, berth.sort))
        };
        met.note(ImplicitWait, self.busy.iter().any(is_awaited) && !met.has(Captured));
        Ok(())
    }

    fn assess_event(&self, step: &Move<'_>, berth: Option<Berth>, met: &mut Circumstances) -> Fit<()> {
        let (verb, event, own) = (step.recipe.verb, self.events[step.event], self.stock.events[step.event]);
        ensure(event.is_destroyed == (verb == Verb::CreateEvent))?;
        let is_in_the_capture =
            event.captured_in.is_some() && event.captured_in == self.capture.as_ref().map(|it| it.graph);
        if verb == Verb::Record {
            ensure(
                berth.is_some_and(|berth| berth.device == own.device)
                    && !self.may_be_used_by_a_launch(step.event, None),
            )?;
        } else if verb == Verb::DestroyEvent {
            ensure(!event.is_in_a_node)?;
        } else if matches!(verb, Verb::AddRecordNode | Verb::AddWaitNode) {
            ensure(own.device == 0)?;
        } else if let (Verb::Wait, Some(berth)) = (verb, berth) {
            ensure(is_in_the_capture || (event.captured_in.is_none() && !met.has(Captured)))?;
            if let Some(capture) = self.capture.as_ref().filter(|_| is_in_the_capture) {
                ensure(!berth.sort.is_null() && berth.device == 0)?;
                let is_branch = |stream: Berth| stream.id != capture.members[0].id;
                met.note(Rejoins, met.has(Captured) && is_branch(berth) && event.recorded_in.is_some_and(is_branch));
                met.note(Captured, true);
            }
        }
        if verb == Verb::CreateEvent {
            return Ok(());
        }
        let recorded_in = event.recorded_in.filter(|_| event.captured_in.is_none());
        met.note(EventUnrecorded, event.recorded_in.is_none());
        met.note(EventPending, event.is_pending && event.captured_in.is_none());
        met.note(EventCaptured, event.captured_in.is_some());
        met.note(EventOnceCaptured, event.was_captured && !is_in_the_capture);
        met.note(EventUntimed, own.sort == EventSort::Untimed);
        met.note(EventOfGraph, event.is_of_a_graph);
        met.note(EventOfLegacy, recorded_in.is_some_and(|it| it.sort == StreamSort::Legacy));
        met.note(EventOfCapturingStream, recorded_in.is_some_and(|it| self.is_captured(it)));
        met.note(EventOfDestroyedStream, self.is_of_a_destroyed_stream(step.event));
        Ok(())
    }

    pub(super) fn is_of_a_destroyed_stream(&self, event: usize) -> bool {
        let mut live = (0..self.streams.len()).filter(|&it| !self.streams[it].is_destroyed);
        let recorded_in = self.events[event].recorded_in.filter(|_| self.events[event].captured_in.is_none());
        recorded_in.is_some_and(|berth| berth.sort.is_made() && !live.any(|it| self.berth_of(it).id == berth.id))
    }

    fn assess_buffer(&self, step: &Move<'_>, berth: Option<Berth>, met: &mut Circumstances) -> Fit<()> {
        let (verb, entry) = (step.recipe.verb, &step.recipe.entry);
        let (life, own) = (self.buffers[step.buffer], self.stock.buffers[step.buffer]);
        let is_block = own.storage == Storage::Block;
        ensure(entry.to.is_empty() || entry.to.contains(&own.storage))?;
        if verb == Verb::Allocate {
            ensure(is_block && life.lot.is_none() && (entry.lot != Some(Lot::Mapping) || self.stock.size <= PAGE))?;
            let lists = [MemoryAccess::new(FREE_LISTS, Area::ALL, AccessMode::Write)];
            let waits = |berth: Berth| !self.order.obstacles(Some(berth.id), &lists).is_empty();
            met.note(FreePending, berth.is_some_and(waits));
            met.note(AfterAFree, self.buffers.iter().any(|other| other.is_freed));
        } else {
            let is_of_the_lot = if is_block { life.lot == entry.lot } else { entry.lot != Some(Lot::Mapping) };
            ensure(self.is_live(step.buffer) && is_of_the_lot)?;
        }
        if matches!(verb, Verb::Free | Verb::Renew | Verb::Keep) {
            ensure(life.owner.is_some() == met.has(Captured) && (life.owner.is_some() || !life.is_in_a_node))?;
        }
        met.note(own.storage.row().1, true);
        met.note(Far, own.device != berth.map_or(self.device, |berth| berth.device));
        Ok(())
    }

    fn check_payload(&self, step: &Move<'_>, labour: Labour, berth: Option<Berth>, is_captured: bool) -> Fit<()> {
        let (payload, entry) = (&step.payload, &step.recipe.entry);
        ensure(fits(payload, entry))?;
        let check_end = |spot: Spot, allowed: &[Storage]| {
            let own = self.stock.buffers[spot.buffer];
            ensure(allowed.contains(&own.storage) && self.is_live(spot.buffer))?;
            ensure(self.buffers[spot.buffer].owner.is_none() || is_captured)?;
            ensure(spot.x.is_multiple_of(payload.element) && payload.span(spot).end <= self.stock.size)?;
            ensure(match entry.shape {
                Contour::Run | Contour::Element => spot.pitch == 0,
                Contour::Rows | Contour::Box => {
                    spot.x + payload.width <= spot.pitch && spot.y + payload.height <= spot.rows
                }
            })?;
            let is_whole_array = (spot.pitch, spot.rows) == (ARRAY_WIDTH, self.stock.size / ARRAY_WIDTH);
            ensure(own.storage != Storage::Array || is_whole_array)?;
            ensure(own.storage != Storage::Symbol || self.device == 0)?;
            // Only a copy in a stream needs no access to another device's memory.
            let may_be_far =
                labour == Labour::Copy && own.storage == Storage::Device && berth.is_some() && !is_captured;
            ensure(may_be_far || !self.is_far(spot, berth))
        };
        check_end(payload.dst, &entry.to)?;
        if self.stock.buffers[payload.dst.buffer].storage == Storage::Block {
            let is_one_byte = payload.value.to_le_bytes().iter().all(|&byte| byte == payload.value as u8);
            ensure(!labour.reads() && is_one_byte && payload.width == self.stock.size)?;
        }
        if labour.reads() {
            check_end(payload.src, &entry.from)?;
            let (to, from) = (payload.span(payload.dst), payload.span(payload.src));
            ensure(payload.dst.buffer != payload.src.buffer || to.end <= from.start || from.end <= to.start)?;
        }
        Ok(())
    }

    fn is_far(&self, spot: Spot, berth: Option<Berth>) -> bool {
        let own = self.stock.buffers[spot.buffer];
        let is_shared = own.storage.is_the_hosts() || own.storage == Storage::Managed;
        !is_shared && own.device != berth.map_or(0, |berth| berth.device)
    }

    pub(super) fn of_payload(&self, step: &Move<'_>, labour: Labour, berth: Option<Berth>) -> Circumstances {
        let (payload, mut met) = (&step.payload, Circumstances::default());
        let storage = |spot: Spot| self.stock.buffers[spot.buffer].storage;
        let ends = &[payload.dst, payload.src][..1 + usize::from(labour.reads())];
        let of_labour: Circumstance = match labour {
            Labour::Fill => Fill,
            Labour::Copy => Copy,
            Labour::KernelFill | Labour::KernelSquare => Kernel,
            Labour::HostFill => HostFunction,
        };
        met.note(of_labour, true);
        met.note(storage(payload.dst).row().1, true);
        met.note(storage(payload.src).row().2, labour.reads());
        met.note(Pitched, payload.dst.pitch > 0);
        met.note(Rows, payload.height > 1);
        met.note(Slices, payload.depth > 1);
        met.note(Wide, labour == Labour::Fill && payload.element > 1);
        met.note(Offset, ends.iter().any(|spot| spot.offset() > 0));
        met.note(Large, payload.width * payload.height * payload.depth > PAGE);
        let has_no_side = ends.iter().any(|&spot| storage(spot) == Storage::Managed);
        met.note(StatedKind, payload.states_its_kind && step.recipe.text.contains("$kind") && !has_no_side);
        met.note(Far, ends.iter().any(|&spot| self.is_far(spot, berth)));
        met
    }
}

/// Whether work of this extent is what the recipe describes.
fn fits(payload: &Payload, entry: &RecipeEntry) -> bool {
    let has_the_shape = match entry.shape {
        Contour::Run => payload.is_one_row(),
        Contour::Element => payload.is_one_row() && payload.width == payload.element,
        Contour::Rows => payload.depth == 1,
        Contour::Box => true,
    };
    has_the_shape
        && entry.elements.contains(&payload.element)
        && payload.width > 0
        && payload.width.is_multiple_of(payload.element)
}
