//! The order among the runs of `Queued::Mark`. A run is known by its place among `marks`.

use super::HappensBefore;
use super::clock::{Clock, Tick};

#[derive(Clone, Debug)]
pub(super) struct Marked {
    pub step: usize,
    pub end: Tick,
    /// What is done once it is.
    pub clock: Clock,
}

impl HappensBefore {
    /// The step of each run that has been queued or launched.
    pub fn marks(&self) -> impl ExactSizeIterator<Item = usize> {
        self.marks.iter().map(|mark| mark.step)
    }

    /// Whether the thread knows the run to be done.
    pub fn has_awaited(&self, run: usize) -> bool {
        self.threads.get(&self.thread).is_some_and(|now| now.covers(self.marks[run].end))
    }

    pub fn precedes(&self, first: usize, second: usize) -> bool {
        first != second && self.marks[second].clock.covers(self.marks[first].end)
    }

    /// Runs that precede this one, so that every other which does precedes one of them.
    pub fn just_ahead_of(&self, run: usize) -> Vec<usize> {
        let (mut found, mut implied) = (Vec::new(), Clock::default());
        for (other, mark) in self.marks.iter().enumerate().rev() {
            if self.precedes(other, run) && !implied.covers(mark.end) {
                implied.join(&mark.clock);
                found.push(other);
            }
        }
        found
    }
}
