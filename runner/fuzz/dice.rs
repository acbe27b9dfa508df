//! Seeded choices. They are the same on every machine.

use crate::language::plan::Seed;

pub struct Dice(Seed);

impl Dice {
    pub fn new(seed: Seed) -> Dice {
        Dice(seed)
    }

    /// From 0 to `limit - 1`, and 0 if there is no such number.
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.with(1);
        ((u128::from(self.0.word()) * limit as u128) >> 64) as usize
    }

    pub fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most + 1 - least)
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        items.nth(self.below(items.clone().count()))
    }

    /// Each item comes with its weight.
    pub fn weighted<T>(&mut self, mut items: impl Iterator<Item = (T, usize)> + Clone) -> Option<T> {
        let mut left = self.below(items.clone().map(|(_, weight)| weight).sum());
        let is_hit = |(_, weight): &(T, usize)| left.checked_sub(*weight).map(|rest| left = rest).is_none();
        items.find(is_hit).map(|(item, _)| item)
    }
}
