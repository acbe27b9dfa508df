//! Which operations have followed which on one resource. The generator prefers the pairs that it has made least.

use super::program::Move;

pub struct PairCounts {
    recipes: usize,
    counts: Vec<u32>,
    covered: u64,
}

/// A bit for each stream, event, buffer, graph and executable graph that a move names.
fn resources(step: &Move<'_>) -> u64 {
    let (takes, work) = (step.recipe.takes, step.recipe.entry.work);
    let named = [
        (takes.stream, step.stream),
        (takes.event, 12 + step.event),
        (takes.graph, 16 + step.graph),
        (takes.other_graph, 16 + step.other_graph),
        (takes.executable, 28 + step.executable),
        (takes.buffer, 40 + step.buffer),
        (work.is_some(), 40 + step.payload.dst.buffer),
        (work.is_some_and(|labour| labour.reads()), 40 + step.payload.src.buffer),
    ];
    named.into_iter().fold(0, |set, (is_named, bit)| set | u64::from(is_named) << bit)
}

impl PairCounts {
    pub fn new(recipes: usize) -> PairCounts {
        PairCounts { recipes, counts: vec![0; recipes * recipes], covered: 0 }
    }

    pub fn covered(&self) -> u64 {
        self.covered
    }

    /// The pairs that a move makes with the move before it, and with the last one to name each of its resources.
    fn made_by(&self, earlier: &[Move<'_>], step: &Move<'_>) -> impl Iterator<Item = usize> {
        let (mut open, row) = (resources(step), step.recipe.index * self.recipes);
        earlier.iter().rev().enumerate().filter_map(move |(distance, other)| {
            let shared = open & resources(other);
            open &= !shared;
            (shared != 0 || distance == 0).then_some(row + other.recipe.index)
        })
    }

    /// How often the rarest of a move's pairs has been made.
    pub fn staleness(&self, earlier: &[Move<'_>], step: &Move<'_>) -> u32 {
        self.made_by(earlier, step).map(|pair| self.counts[pair]).min().unwrap_or(0)
    }

    pub fn add(&mut self, moves: &[Move<'_>]) {
        for (at, step) in moves.iter().enumerate() {
            for pair in Vec::from_iter(self.made_by(&moves[..at], step)) {
                self.covered += u64::from(self.counts[pair] == 0);
                self.counts[pair] = self.counts[pair].saturating_add(1);
            }
        }
    }
}
