//! Makes programs that are valid by construction.
//!
//! A move is drawn without regard to order. If it would race, the least wait that mends that goes ahead of it, and the
//! work that it waits for is held up. What the two wrote is then verified, before other moves can write over it. So nearly
//! every wait in a program is needed, and shows if it is dropped. `benches/removed_waits.py` measures how often.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::circumstance::Circumstance;
use super::dice::Dice;
use super::operands::{self, BUILT_IN_STREAMS, Wants};
use super::pairs::PairCounts;
use super::program::{EXECUTABLES, GRAPHS, Move, Payload, RandomProgram, Scrutiny, Spot, StreamSort, members};
use super::recipe::{Labour, Recipe, Verb};
use super::repertoire::Repertoire;
use super::world::{Unfit, World};
use crate::language::plan::Seed;

/// Of so many valid moves with one verb, that with the rarest pair is played.
const RIVALS: usize = 3;
/// How often a verb's move is drawn, at most, to get those.
const DRAWS: usize = 9;
/// How many waits or edges may be added for one move.
const REPAIRS: usize = 4;
/// The percentage of moves that have needed a wait and are verified at once. The others leave their work pending.
const EXPOSED: usize = 95;
const SCRUTINIES: [(Scrutiny, usize); 3] = [(Scrutiny::Once, 56), (Scrutiny::Probed, 7), (Scrutiny::Repeated, 1)];

/// Its programs depend on the seed and the repertoire alone.
pub struct Composer<'a> {
    repertoire: &'a Repertoire<'a>,
    seed: Seed,
    made: u64,
    pub pairs: PairCounts,
    /// For each hazard, how many moves it has turned down.
    pub avoided: Vec<u64>,
}

impl<'a> Composer<'a> {
    pub fn new(repertoire: &'a Repertoire<'a>, seed: Seed) -> Composer<'a> {
        let pairs = PairCounts::new(repertoire.book.recipes.len());
        Composer { repertoire, seed, made: 0, pairs, avoided: vec![0; repertoire.hazards.len()] }
    }

    /// It may have no move, if nearly everything is avoided.
    pub fn program(&mut self) -> RandomProgram<'a> {
        self.made += 1;
        let (repertoire, mut dice) = (self.repertoire, Dice::new(self.seed.with(self.made)));
        // A theme counts for as much of it as can be played. Leaving some verbs out lets the others come closer together.
        let playable = |theme: &IndexMap<Verb, usize>| {
            Vec::from_iter(
                theme.iter().map(|(&verb, &weight)| (verb, weight)).filter(|it| !repertoire.with(it.0).is_empty()),
            )
        };
        let share = |theme: &IndexMap<Verb, usize>| {
            100 * playable(theme).iter().map(|it| it.1).sum::<usize>() / theme.values().sum::<usize>()
        };
        let theme = dice.weighted(repertoire.book.themes.iter().map(|theme| (theme, share(theme).pow(3))));
        let mut verbs = theme.map(playable).unwrap_or_default();
        for (_, weight) in verbs.iter_mut().filter(|(_, weight)| *weight <= 3) {
            *weight *= [0, 0, 1, 1, 4][dice.below(5)];
        }
        let has = |verb| verbs.iter().any(|&(other, weight)| other == verb && weight > 0);
        let wants = Wants {
            made_streams: dice.between(1, 3) + usize::from(has(Verb::BeginCapture) || has(Verb::Allocate)),
            blocks: if has(Verb::Allocate) { 4 } else { 0 },
            two_devices: has(Verb::SetDevice) && !repertoire.abilities.lacks_a_peer && dice.percent(40),
            code: dice.percent(25),
        };
        let stock = operands::stock(&mut dice, &repertoire.abilities, &wants);
        let mut streams = Vec::from_iter(0..wants.made_streams);
        for (at, sort) in BUILT_IN_STREAMS.into_iter().enumerate() {
            let exists = sort != StreamSort::Legacy || !repertoire.abilities.lacks_the_legacy_stream;
            streams.extend((exists && dice.percent([40, 15, 8][at])).then_some(wants.made_streams + at));
        }
        let scrutiny = dice.weighted(SCRUTINIES.into_iter()).unwrap_or(Scrutiny::Once);
        let (holds, pause, length) = (dice.below(3), if dice.percent(80) { 1 } else { 3 }, dice.between(5, 24));
        let world = World::new(&stock, scrutiny);
        let mut draft = Composition { composer: self, dice, world, streams, wants, holds, exposing: 0 };
        for _ in 0..4 * length {
            if draft.world.played.len() < length + draft.exposing {
                draft.extend(&verbs);
            }
        }
        draft.finish();
        let moves = draft.world.played;
        self.pairs.add(&moves);
        RandomProgram { stock, moves, scrutiny, pause, spare_streams: 0, kept_streams: 0, perturbs_the_heap: false }
    }
}

/// A program that is being made.
struct Composition<'a, 'c> {
    composer: &'c mut Composer<'a>,
    dice: Dice,
    world: World<'a, 'c>,
    /// Those of the stock for which moves are drawn.
    streams: Vec<usize>,
    wants: Wants,
    /// How many more moves may be held up by chance.
    holds: usize,
    /// How many moves only serve to show a dropped wait. They do not count towards the program's length.
    exposing: usize,
}

impl<'a> Composition<'a, '_> {
    fn extend(&mut self, verbs: &[(Verb, usize)]) {
        // Many bugs show only at a second or a later use.
        if self.dice.percent(10) {
            let recent = self.world.played.iter().rev().take(3).copied();
            if let Some(earlier) = self.dice.pick(recent) {
                let drawn = self.draw(earlier.recipe).map(|it| Move { stream: earlier.stream, ..it });
                let again = drawn.filter(|_| self.dice.percent(50)).unwrap_or(Move { is_held_up: false, ..earlier });
                self.repeat(again);
            }
            return;
        }
        let Some(verb) = self.dice.weighted(verbs.iter().copied()) else { return };
        if verb == Verb::EndCapture {
            self.end_capture();
        } else if verb == Verb::Update {
            self.update();
        } else if verb == Verb::Free && self.dice.percent(50) {
            self.hand_over_a_block();
        } else if let Some(step) = self.choose(verb, &|_| {}).filter(|&step| self.attempt(step)) {
            self.follow_up(step);
        }
    }

    /// Work that is done again changes no byte, so what it has written is filled over before its last round.
    fn repeat(&mut self, step: Move<'a>) {
        (0..[0, 0, 1, 2, 3][self.dice.below(5)]).for_each(|_| _ = self.attempt(step));
        let (written, stream, size) = (self.written_by(&step), self.stream_of(&step), self.world.stock.size);
        if let Some(buffer) = self.dice.pick(written.into_iter()) {
            let dst = Spot { buffer, ..Spot::default() };
            self.play(Verb::Work, &|it| {
                let is_a_fill = it.recipe.entry.work.is_some_and(|labour| !labour.reads());
                // Other work gets no bytes, and so is unfit.
                (it.stream, it.payload.dst, it.payload.width) = (stream, dst, if is_a_fill { size } else { 0 });
            });
        }
        self.attempt(step);
    }

    /// Makes the move that would show whether this one has worked.
    fn follow_up(&mut self, step: Move<'a>) {
        let verb = step.recipe.verb;
        if verb == Verb::Allocate {
            let (size, stream) = (self.world.stock.size, step.stream);
            self.play(Verb::Work, &|fill| {
                (fill.stream, fill.payload.dst, fill.payload.width) = (stream, Default::default(), size);
                (fill.payload.dst.buffer, fill.payload.value) =
                    (step.buffer, u64::from_le_bytes([fill.payload.value as u8; 8]));
            });
        } else if verb == Verb::Record && self.dice.percent(if self.world.capture.is_some() { 70 } else { 25 }) {
            self.play(Verb::Wait, &|wait| wait.event = step.event);
        } else if matches!(verb, Verb::SetInExecutable | Verb::Instantiate) && self.dice.percent(35) {
            self.play(Verb::Launch, &|launch| launch.executable = step.executable);
        }
    }

    /// Frees a block behind late work that reads it, and allocates again. A pool must not give out that block too soon.
    fn hand_over_a_block(&mut self) {
        let Some(free) = self.choose(Verb::Free, &|_| {}) else { return };
        let fix =
            |it: &mut Move<'a>| (it.stream, it.payload.src.buffer, it.is_held_up) = (free.stream, free.buffer, true);
        // The first reader may need a wait, whose exposure leaves nothing pending.
        for _ in 0..2 {
            let mut drawn = (0..DRAWS).filter_map(|_| self.choose(Verb::Work, &fix));
            let reader = drawn.find(|it| it.recipe.takes.stream && it.met.has(Circumstance::FromBlock));
            let before = self.world.played.len();
            if !reader.is_some_and(|it| self.attempt(it)) || self.world.played.len() == before + 1 {
                break;
            }
        }
        let is_of_its_lot = |it: &Move<'a>| it.recipe.entry.lot == free.recipe.entry.lot;
        if self.attempt(free)
            && let Some(next) = (0..RIVALS).filter_map(|_| self.choose(Verb::Allocate, &|_| {})).find(is_of_its_lot)
            && self.attempt(next)
        {
            self.follow_up(next);
        }
    }

    fn play(&mut self, verb: Verb, fix: &dyn Fn(&mut Move<'a>)) -> bool {
        self.choose(verb, fix).is_some_and(|step| self.attempt(step))
    }

    /// A move with this verb that is valid but for races. `fix` sets the operands that are not left to chance.
    fn choose(&mut self, verb: Verb, fix: &dyn Fn(&mut Move<'a>)) -> Option<Move<'a>> {
        let (recipes, mut rivals) = (self.composer.repertoire.with(verb), Vec::new());
        for _ in 0..if recipes.len() > RIVALS { 2 * DRAWS } else { DRAWS } {
            let recipe = *recipes.get(self.dice.below(recipes.len()))?;
            if (recipe.uses_code() && !self.wants.code) || (recipe.is_per_thread() && self.dice.percent(75)) {
                continue;
            }
            let Some(mut step) = self.draw(recipe) else { continue };
            fix(&mut step);
            rivals.extend(self.admitted(step));
            if rivals.len() == RIVALS.min(recipes.len()) {
                break;
            }
        }
        rivals.into_iter().min_by_key(|step| self.composer.pairs.staleness(&self.world.played, step))
    }

    fn admitted(&mut self, step: Move<'a>) -> Option<Move<'a>> {
        let step = self.world.assess(step).ok()?;
        let hazard = self.composer.repertoire.hazard_of(&step);
        hazard.iter().for_each(|&hazard| self.composer.avoided[hazard] += 1);
        hazard.is_none().then_some(step)
    }

    /// Operands that are likely to be valid.
    fn draw(&mut self, recipe: &'a Recipe) -> Option<Move<'a>> {
        let (world, dice, verb, takes) = (&self.world, &mut self.dice, recipe.verb, recipe.takes);
        let mut step = Move::new(recipe);
        let last = |takes: fn(&Recipe) -> bool| world.played.iter().rev().find(|it| takes(it.recipe));
        let last_stream = last(|it| it.takes.stream).map(|it| it.stream);
        let weight = |&stream: &usize| {
            let is_captured = verb != Verb::Wait && world.is_captured(world.berth_of(stream));
            (stream, 2 + usize::from(last_stream == Some(stream) && verb != Verb::Wait) + 6 * usize::from(is_captured))
        };
        step.stream = dice.weighted(self.streams.iter().map(weight))?;
        step.event = dice.below(world.stock.events.len());
        step.device = usize::from(self.wants.two_devices && world.device == 0);
        step.is_held_up =
            self.holds > 0 && dice.percent(if verb == Verb::Launch || world.capture.is_some() { 25 } else { 8 });
        if takes.buffer {
            let suits = |it: &usize| {
                let is_of_its_kind =
                    recipe.entry.to.is_empty() || recipe.entry.to.contains(&world.stock.buffers[*it].storage);
                is_of_its_kind && world.is_live(*it) == (verb != Verb::Allocate)
            };
            step.buffer = dice.pick((0..world.stock.buffers.len()).filter(suits))?;
        }
        if takes.executable {
            let live = (0..EXECUTABLES).filter(|&it| world.executable(it).is_ok());
            let weighted = live.map(|it| (it, 1 + 2 * it));
            step.executable =
                if verb == Verb::Instantiate { world.unused_executable() } else { dice.weighted(weighted) }?;
        }
        if takes.graph || takes.other_graph {
            let last_graph = last(|it| it.takes.graph).map(|it| it.graph);
            let live = (0..GRAPHS).filter_map(|it| Some((it, world.graph(it).ok()?.nodes.len())));
            let weight =
                |(it, nodes): (usize, usize)| (it, 1 + 4 * nodes.min(2) + 8 * usize::from(last_graph == Some(it)));
            step.graph = dice.weighted(live.clone().map(weight))?;
            if takes.other_graph {
                let others = live.filter(|&(it, _)| verb == Verb::Clone || it != step.graph);
                step.other_graph = dice.weighted(others.map(|(it, nodes)| (it, 1 + 12 * nodes.min(1))))?;
            }
            let is_empty = world.graph(step.graph).ok()?.nodes.is_empty();
            (verb != Verb::Instantiate || !is_empty || dice.percent(5)).then_some(())?;
        }
        if verb == Verb::Clone || verb.begins_a_capture() {
            step.graph = world.unused_graph()?;
        }
        let mut like = None;
        if takes.node {
            let graph = if takes.executable {
                &world.executable(step.executable).ok()?.contents
            } else {
                world.graph(step.graph).ok()?
            };
            if verb.adds_a_node() {
                step.node = world.unused_node()?;
                let newest = members(graph.ids()).last().map_or(0, |id| 1 << id);
                step.after = [0, newest, newest, graph.ids() & dice.below(1 << 32) as u32][dice.below(4)];
            } else {
                let is_changed = matches!(verb, Verb::SetNode | Verb::SetInExecutable);
                let nodes =
                    graph.nodes.iter().filter(|it| it.id.is_some() && (!is_changed || it.added_by.kin == recipe.kin));
                let node = dice.weighted(nodes.map(|it| (it, if it.is_enabled { 1 } else { 4 })))?;
                let others = if verb == Verb::RemoveEdge { node.after } else { graph.ids() };
                (step.node, step.after) = (node.id?, dice.pick(members(others)).map_or(0, |id| 1 << id));
                like = (verb == Verb::SetInExecutable || dice.percent(70)).then_some(node.payload);
            }
        }
        if recipe.entry.work.is_some() {
            step.payload = operands::payload(dice, world, &recipe.entry, like.as_ref())?;
        }
        Some(step)
    }

    /// Plays a move behind whatever waits it needs. Those stay even if it proves unfit.
    fn attempt(&mut self, mut step: Move<'a>) -> bool {
        let (mut awaited, mut witnesses) = (Vec::new(), Vec::new());
        for _ in 0..=REPAIRS {
            let Some(assessed) = self.admitted(step) else { return false };
            let is_mended = match self.world.play(assessed) {
                Ok(_) => {
                    self.holds = self.holds.saturating_sub(assessed.is_held_up.into());
                    self.expose(awaited, witnesses);
                    return true;
                }
                Err(Unfit::Invalid | Unfit::Unjoined) => false,
                Err(Unfit::Races { step: earlier, needs_the_host }) => {
                    // If it were late itself, it could not overtake anything.
                    step.is_held_up = false;
                    awaited.push(self.world.played[earlier]);
                    witnesses.extend(self.witness_for(self.world.played[earlier], &assessed));
                    self.wait_for(earlier, &assessed, needs_the_host)
                }
                Err(Unfit::RacesInItsGraph { step: earlier }) if assessed.met.has(Circumstance::Captured) => {
                    self.world.played.get(earlier).map(|it| it.stream).is_some_and(|from| self.link(from, step.stream))
                }
                Err(Unfit::RacesInItsGraph { step: earlier }) => {
                    let nodes = self.world.graph(step.graph).map_or(&[][..], |graph| &graph.nodes);
                    let racing = nodes.iter().filter(|node| node.steps >> earlier & 1 == 1).filter_map(|node| node.id);
                    let wider = racing.fold(step.after, |set, id| set | 1 << id);
                    step.recipe.verb.adds_a_node() && std::mem::replace(&mut step.after, wider) != wider
                }
            };
            if !is_mended {
                return false;
            }
        }
        false
    }

    /// Verifies what the last move has written, and what the moves have that it had to wait for. It first writes over each
    /// of the `witnesses`, which would have the last word if they came late.
    fn expose(&mut self, mut racers: Vec<Move<'a>>, witnesses: Vec<Move<'a>>) {
        let last = self.world.played.last().copied();
        let is_a_verify = last.is_some_and(|it| it.recipe.verb == Verb::Verify);
        if racers.is_empty() || is_a_verify || self.world.capture.is_some() || !self.dice.percent(EXPOSED) {
            return;
        }
        let stream = last.map_or(0, |last| self.stream_of(&last));
        for witness in witnesses {
            // Each byte differs, and the value still fits its C type.
            let payload = Payload { value: witness.payload.value ^ u64::from_le_bytes([1; 8]), ..witness.payload };
            let over_it = self.admitted(Move { stream, payload, is_held_up: false, ..witness });
            racers.extend(over_it.filter(|&it| self.world.play(it).is_ok()));
        }
        racers.extend(last);
        let mut written = BTreeSet::from_iter(racers.iter().flat_map(|racer| self.written_by(racer)));
        // The wait that follows has to show too if it is dropped, so it gets some late work on another buffer.
        written.extend(self.fill_late(stream, &written).map(|late| late.payload.dst.buffer));
        let before = self.world.played.len();
        // A wait for one stream could have the simulator run the earlier work first, in the right order by luck.
        if self.play(Verb::SynchronizeDevice, &|_| {}) {
            written.into_iter().for_each(|buffer| _ = self.play(Verb::Verify, &|it| it.buffer = buffer));
        }
        self.exposing += self.world.played.len() - before;
    }

    /// Work that a runtime may finish before its call returns cannot be late, so a fill behind it stands in for it.
    /// So it does between two launches, whose graphs are often copies that write the same bytes.
    fn witness_for(&mut self, awaited: Move<'a>, step: &Move<'a>) -> Option<Move<'a>> {
        let is_pageable = [Circumstance::ToPageable, Circumstance::FromPageable].iter().any(|&it| awaited.met.has(it));
        let may_block = !awaited.recipe.takes.stream || awaited.recipe.entry.is_synchronous || is_pageable;
        let are_launches = [&awaited, step].iter().all(|it| it.recipe.verb == Verb::Launch);
        ((may_block || are_launches) && self.world.capture.is_none())
            .then(|| self.fill_late(self.stream_of(&awaited), &BTreeSet::new()))?
    }

    /// Plays an asynchronous fill that is held up and needs no wait, on any buffer but these.
    fn fill_late(&mut self, stream: usize, spared: &BTreeSet<usize>) -> Option<Move<'a>> {
        (0..DRAWS).find_map(|_| {
            let recipes = self.composer.repertoire.with(Verb::Work).iter().copied();
            let fills =
                recipes.filter(|it| it.entry.work == Some(Labour::Fill) && it.takes.stream && !it.is_per_thread());
            let recipe = self.dice.pick(fills)?;
            let drawn = self.draw(recipe).filter(|it| !spared.contains(&it.payload.dst.buffer))?;
            let late = self.admitted(Move { stream, is_held_up: true, ..drawn })?;
            self.world.play(late).ok().map(|_| late)
        })
    }

    fn written_by(&self, step: &Move<'a>) -> Vec<usize> {
        let launched = self.world.executable(step.executable).ok().filter(|_| step.recipe.verb == Verb::Launch);
        let steps = launched.iter().flat_map(|it| &it.contents.nodes).fold(0, |steps, node| steps | node.steps);
        let of_nodes = self.world.played.iter().enumerate().filter(|(at, _)| steps >> at & 1 == 1).map(|(_, it)| it);
        of_nodes.chain([step]).filter(|it| it.recipe.entry.work.is_some()).map(|it| it.payload.dst.buffer).collect()
    }

    /// The stream of the stock in which a move has put its work.
    fn stream_of(&self, step: &Move<'_>) -> usize {
        let sort = if step.met.has(Circumstance::InPerThread) { StreamSort::PerThread } else { StreamSort::Null };
        let is_named = step.recipe.takes.stream && !step.met.has(Circumstance::InPerThread);
        let built_in = self.world.stock.streams.iter().position(|stream| stream.sort == sort);
        built_in.filter(|_| !is_named).unwrap_or(step.stream)
    }

    fn wait_for(&mut self, earlier: usize, step: &Move<'a>, needs_the_host: bool) -> bool {
        self.world.played[earlier].is_held_up = true;
        let (from, to) = (self.stream_of(&self.world.played[earlier]), self.stream_of(step));
        let mended = match self.dice.below(10) {
            0..7 if !needs_the_host => self.link(from, to),
            0..3 | 7 => {
                self.record(from).is_some_and(|event| self.play(Verb::SynchronizeEvent, &|it| it.event = event))
            }
            3 if self.dice.percent(50) => self.play(Verb::SynchronizeDevice, &|_| {}),
            _ => false,
        };
        mended
            || self.play(Verb::SynchronizeStream, &|it| it.stream = from)
            || self.play(Verb::SynchronizeDevice, &|_| {})
    }

    /// Gives the event that it has recorded.
    fn record(&mut self, stream: usize) -> Option<usize> {
        let step = self.choose(Verb::Record, &|it| (it.stream, it.is_held_up) = (stream, false))?;
        self.attempt(step).then_some(step.event)
    }

    /// Has one stream wait for all that another has been given.
    fn link(&mut self, from: usize, to: usize) -> bool {
        let Some(event) = self.record(from) else { return false };
        // A wait is for the record that preceded it, whatever is done between and after the two.
        if self.world.capture.is_none() && self.dice.percent(15) {
            self.play(Verb::Ask, &|it| it.event = event);
        }
        let is_linked = self.play(Verb::Wait, &|it| (it.stream, it.event) = (to, event));
        if self.world.capture.is_none() && self.dice.percent(12) {
            let verb = if self.dice.percent(70) { Verb::Record } else { Verb::DestroyEvent };
            self.play(verb, &|it| it.event = event);
            self.play(Verb::CreateEvent, &|it| it.event = event);
        }
        is_linked
    }

    fn end_capture(&mut self) {
        let Some(origin) = self.world.capture.as_ref().map(|capture| self.stream_of(&self.world.played[capture.start]))
        else {
            return;
        };
        for block in Vec::from_iter(self.world.captured_blocks()) {
            self.play(Verb::Free, &|it| it.buffer = block);
        }
        let is_branch = |&stream: &usize| stream != origin && self.world.is_captured(self.world.berth_of(stream));
        for branch in Vec::from_iter((0..self.world.stock.streams.len()).filter(is_branch)) {
            if self.play(Verb::EndCapture, &|_| {}) {
                return;
            }
            self.link(branch, origin);
        }
        self.play(Verb::EndCapture, &|_| {});
    }

    /// Makes a graph with an executable one's shape and other work, and updates that from it.
    fn update(&mut self) {
        let live = (0..EXECUTABLES).filter_map(|it| Some((it, self.world.executable(it).ok()?)));
        let Some((executable, state)) = self.dice.pick(live).filter(|_| self.world.capture.is_none()) else { return };
        let (mut graph, capture) = (state.source, state.contents.capture);
        if let Some(((start, end), new)) = capture.zip(self.world.unused_graph()) {
            let is_part = |it: &Move<'_>| it.recipe.verb.begins_a_capture() || it.met.has(Circumstance::Captured);
            for old in Vec::from_iter(self.world.played[start..end].iter().copied().filter(is_part)) {
                let other = operands::payload(&mut self.dice, &self.world, &old.recipe.entry, Some(&old.payload));
                let mut play = |step| self.admitted(step).is_some_and(|step| self.world.play(step).is_ok());
                let _ = other.is_some_and(|payload| play(Move { graph: new, payload, ..old }))
                    || play(Move { graph: new, ..old });
            }
            self.end_capture();
            graph = new;
        } else {
            if let Some(new) = self.world.unused_graph().filter(|_| self.dice.percent(40)) {
                graph = if self.play(Verb::Clone, &|it| it.other_graph = graph) { new } else { graph };
            }
            self.play(Verb::SetNode, &|it| it.graph = graph);
        }
        self.play(Verb::Update, &|it| (it.executable, it.graph) = (executable, graph));
    }

    /// Launches whatever has not run as it is now, since only that shows what was done to it.
    fn finish(&mut self) {
        self.end_capture();
        if self.world.capture.is_some() {
            return;
        }
        if self.world.device != 0 && self.world.taken_nodes != 0 {
            self.play(Verb::SetDevice, &|_| {});
        }
        for graph in (0..GRAPHS).rev() {
            if self.world.graph(graph).is_ok_and(|it| it.is_untried && !it.nodes.is_empty()) {
                self.play(Verb::Instantiate, &|it| it.graph = graph);
            }
        }
        for executable in 0..EXECUTABLES {
            if self.dice.percent(60) {
                self.play(Verb::Enable, &|it| it.executable = executable);
            }
            if self.world.executable(executable).is_ok_and(|it| it.is_untried) {
                let launch = self.choose(Verb::Launch, &|it| it.executable = executable);
                if let Some(launch) = launch.filter(|&it| self.attempt(it) && self.dice.percent(20)) {
                    self.repeat(Move { is_held_up: false, ..launch });
                }
                if self.dice.percent(20) {
                    self.play(Verb::DestroyExecutable, &|it| it.executable = executable);
                }
            }
        }
    }
}
