//! Shrinks a program that fails, and makes what is left as plain as its failure allows.
//!
//! A candidate's moves are played again, and those that have lost what they need drop out. So every candidate is a valid
//! program with the right effects, and none needs the simulator's word for that, as a written case does in `shrink/`.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::program::{EventSort, Move, Payload, RandomProgram, Scrutiny, Spot, Storage, StreamSort};
use super::recipe::{Contour, Recipe};
use super::repertoire::Repertoire;
use super::text::spec_text;
use super::trial::{Malady, Tester, TrialError};
use super::world::World;
use crate::results::Cause;

/// A program fails for certain if it does so many times in a row.
const TRIES: usize = 3;
/// A failure that comes only now and then shrinks slowly, and must not take the campaign's time.
const PATIENCE_WITH_A_RACE: Duration = Duration::from_secs(12);

/// The program with those of its moves that are valid, and that meet no hazard.
pub fn replayed<'a>(program: RandomProgram<'a>, repertoire: &Repertoire<'_>) -> RandomProgram<'a> {
    let mut world = World::new(&program.stock, program.scrutiny);
    world.play_all(program.moves.iter().copied(), &|step| repertoire.hazard_of(step).is_none());
    RandomProgram { moves: world.played, ..program }
}

pub struct Reducer<'a, 'r, 't> {
    pub repertoire: &'a Repertoire<'a>,
    pub tester: &'r mut Tester<'t>,
    pub malady: &'r Malady,
    pub devices: &'r [u32],
    /// Whether each trial needs a process of its own.
    pub is_isolated: bool,
    /// How often a candidate is run before it is taken to pass. It starts as 1.
    pub tries: usize,
    /// No trial starts after this.
    pub until: Instant,
    /// The smallest so far. It is there even if the campaign is stopped.
    pub best: RandomProgram<'a>,
    /// The texts of the candidates that did not fail.
    pub passed: HashSet<String>,
}

impl<'a> Reducer<'a, '_, '_> {
    pub fn reduce(&mut self) -> Result<(), TrialError> {
        if self.malady.cause == Cause::Hang {
            // A deadlock often needs two streams in one hardware queue, and a stream that goes would move the later ones.
            let (stock, moves) = (&self.best.stock, self.best.moves.iter());
            let used = moves.filter(|step| step.recipe.takes.stream && stock.streams[step.stream].sort.is_made());
            self.best.kept_streams = used.fold(0, |set, step| set | 1 << step.stream);
        }
        self.steady()?;
        self.change(&|program| program.scrutiny = Scrutiny::Once)?;
        // A worker that has to compile the kernels takes long to replace.
        self.change(&|program| program.moves.retain(|step| !step.recipe.uses_code()))?;
        self.drop_moves(self.best.moves.len().div_ceil(2))?;
        self.plainer_stock()?;
        for at in (0..self.best.moves.len()).rev() {
            self.plainer_move(at)?;
        }
        self.plainer_stock()?;
        self.drop_moves(2)?;
        // Wrong bytes keep their delays, without which they might show by luck alone.
        for at in (0..self.best.moves.len()).filter(|_| self.malady.cause != Cause::Data).collect::<Vec<_>>() {
            let mut prompt = self.best.clone();
            let was_held_up = std::mem::take(&mut prompt.moves[at].is_held_up);
            if was_held_up && self.tries == 1 && self.always_fails(&prompt)? {
                self.best = prompt;
            }
        }
        self.change(&|program| program.kept_streams = 0)?;
        self.change(&|program| program.spare_streams = 0).map(drop)
    }

    /// A race may fail only now and then. One more delay often makes it certain, and otherwise each candidate gets
    /// several tries.
    fn steady(&mut self) -> Result<(), TrialError> {
        if self.malady.cause == Cause::Hang || self.always_fails(&self.best.clone())? {
            return Ok(());
        }
        for at in (0..self.best.moves.len()).rev().filter(|_| self.malady.cause == Cause::Data).collect::<Vec<_>>() {
            let mut held = self.best.clone();
            held.moves[at].is_held_up ^= true;
            let held = replayed(held, self.repertoire);
            let differs = held.moves.get(at).is_some_and(|it| it.is_held_up != self.best.moves[at].is_held_up);
            if differs && self.always_fails(&held)? {
                self.best = held;
                return Ok(());
            }
        }
        (self.tries, self.until) = (TRIES, self.until.min(Instant::now() + PATIENCE_WITH_A_RACE));
        Ok(())
    }

    fn always_fails(&mut self, program: &RandomProgram<'_>) -> Result<bool, TrialError> {
        (0..TRIES).try_fold(true, |so_far, _| Ok(so_far && self.fails(program)?))
    }

    /// Whether the program fails just as well with another function in this move's place.
    pub fn takes_another_recipe(&mut self, at: usize) -> Result<bool, TrialError> {
        let own = self.best.moves[at].recipe;
        let is_alike = |other: &&&Recipe| {
            let [own_entry, entry] =
                [own, other].map(|it| (it.entry.work, it.entry.shape, it.takes.stream, it.entry.lot));
            own_entry == entry && other.name != own.name && !other.is_per_thread()
        };
        for &other in self.repertoire.with(own.verb).iter().filter(is_alike).take(4) {
            let mut program = self.best.clone();
            program.moves[at].recipe = other;
            let program = replayed(program, self.repertoire);
            if program.moves.len() == self.best.moves.len() {
                return self.fails(&program);
            }
        }
        Ok(false)
    }

    fn fails(&mut self, program: &RandomProgram<'_>) -> Result<bool, TrialError> {
        for _ in 0..self.tries {
            if Instant::now() < self.until && self.tester.shows(self.malady, program, self.devices, self.is_isolated)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Keeps a change if the program still fails. Gives whether it did.
    fn change(&mut self, change: &dyn Fn(&mut RandomProgram<'a>)) -> Result<bool, TrialError> {
        let mut program = self.best.clone();
        change(&mut program);
        let program = replayed(program, self.repertoire);
        let [text, old] = [&program, &self.best].map(|program| spec_text(program, self.repertoire.book, ""));
        if text != old && (self.passed.contains(&text) || !self.fails(&program)?) {
            self.passed.insert(text);
            return Ok(false);
        }
        let is_changed = text != old;
        self.best = program;
        Ok(is_changed)
    }

    /// Drops runs of moves from the end, halving their length, and then single ones until none can go.
    fn drop_moves(&mut self, mut length: usize) -> Result<(), TrialError> {
        loop {
            let (mut end, before) = (self.best.moves.len(), self.best.moves.len());
            while end > 0 {
                let start = end.saturating_sub(length.max(1));
                self.change(&|program| drop(program.moves.drain(start..end)))?;
                end = start.min(self.best.moves.len());
            }
            if length <= 1 && self.best.moves.len() == before {
                return Ok(());
            }
            length = length.div_ceil(2);
        }
    }

    fn plainer_stock(&mut self) -> Result<(), TrialError> {
        self.change(&|program| {
            program.stock.buffers.iter_mut().for_each(|buffer| buffer.device = 0);
            program.stock.streams.iter_mut().for_each(|stream| stream.device = 0);
            program.stock.events.iter_mut().for_each(|event| event.device = 0);
            program.moves.iter_mut().for_each(|step| step.device = 0);
        })?;
        self.change(&|program| program.stock.events.iter_mut().for_each(|event| event.sort = EventSort::Plain))?;
        for at in 0..self.best.stock.buffers.len() {
            let plainer: &[Storage] = match self.best.stock.buffers[at].storage {
                Storage::Device | Storage::Block | Storage::Array | Storage::Symbol => &[],
                Storage::Pinned | Storage::Pooled | Storage::Mapped => &[Storage::Device],
                Storage::Pageable | Storage::Registered | Storage::Managed => &[Storage::Device, Storage::Pinned],
                Storage::Seamed => &[Storage::Device, Storage::Mapped],
            };
            for &storage in plainer {
                if self.change(&|program| program.stock.buffers[at].storage = storage)? {
                    break;
                }
            }
        }
        for at in 0..self.best.stock.streams.len() {
            let own = self.best.stock.streams[at].sort;
            let plainer = [StreamSort::NonBlocking, StreamSort::Blocking, StreamSort::Null];
            for sort in
                plainer.into_iter().take_while(|&sort| sort != own).filter(|sort| sort.is_made() || own.is_null())
            {
                if self.change(&|program| program.stock.streams[at].sort = sort)? {
                    break;
                }
            }
        }
        Ok(())
    }

    fn plainer_move(&mut self, at: usize) -> Result<(), TrialError> {
        let Some(&Move { recipe: own, .. }) = self.best.moves.get(at) else { return Ok(()) };
        let (all, size) = (self.repertoire.with(own.verb), self.best.stock.size);
        let first = |is_like: &dyn Fn(&Recipe) -> bool| all.iter().copied().find(|other| is_like(other));
        let plainer = [
            first(&|other| {
                other.entry.lot == own.entry.lot && other.takes.node == own.takes.node && own.entry.work.is_some()
            }),
            first(&|other| other.entry.work == own.entry.work && own.entry.work.is_some()),
            first(&|other| other.kin == own.kin && other.takes.stream == own.takes.stream),
        ];
        for recipe in plainer.into_iter().flatten().filter(|recipe| recipe.index < own.index) {
            let has_changed = self.change_move(at, &|step| {
                let is_reshaped =
                    recipe.entry.shape != own.entry.shape || !recipe.entry.elements.contains(&step.payload.element);
                if is_reshaped && own.entry.work.is_some() && recipe.entry.shape == Contour::Run {
                    step.payload = as_a_run(&step.payload, recipe.entry.elements.first().copied().unwrap_or(1), size);
                }
                step.recipe = recipe;
            })?;
            if has_changed {
                break;
            }
        }
        let earlier_stream = self.best.moves.iter().find(|step| step.recipe.takes.stream).map(|step| step.stream);
        self.change_move(at, &|step| step.stream = earlier_stream.unwrap_or(step.stream))?;
        self.change_move(at, &|step| step.after = 0)?;
        let least_element = self.best.moves.get(at).and_then(|step| step.recipe.entry.elements.first().copied());
        let to_the_start = |payload: &mut Payload| {
            [&mut payload.dst, &mut payload.src].into_iter().for_each(|spot| (spot.x, spot.y, spot.z) = (0, 0, 0));
        };
        let to_one_row = |payload: &mut Payload| (payload.height, payload.depth) = (1, 1);
        let to_few_bytes = |payload: &mut Payload| payload.width = payload.width.min(64);
        let to_no_kind = |payload: &mut Payload| payload.states_its_kind = false;
        let to_bytes = |payload: &mut Payload| payload.element = least_element.unwrap_or(1);
        let changes: [&dyn Fn(&mut Payload); 5] = [&to_the_start, &to_one_row, &to_few_bytes, &to_no_kind, &to_bytes];
        if !self.change_move(at, &|step| changes.iter().for_each(|change| change(&mut step.payload)))? {
            for change in changes {
                self.change_move(at, &|step| change(&mut step.payload))?;
            }
        }
        Ok(())
    }

    fn change_move(&mut self, at: usize, change: &dyn Fn(&mut Move<'a>)) -> Result<bool, TrialError> {
        self.change(&|program| program.moves.get_mut(at).into_iter().for_each(change))
    }
}

/// A run of bytes that covers what the work wrote, as far as its source has room.
fn as_a_run(payload: &Payload, element: usize, size: usize) -> Payload {
    let [dst, src] = [payload.dst, payload.src].map(|it| Spot {
        buffer: it.buffer,
        x: it.offset() / element * element,
        ..Spot::default()
    });
    let width = payload.span(payload.dst).len().min(size - src.x).min(size - dst.x) / element * element;
    Payload { dst, src, width, height: 1, depth: 1, element, ..*payload }
}
