//! Vector clocks. Each thing that happens is a tick on a lane, and the ticks of one lane happen in turn.
//!
//! A lane belongs to no stream or thread. A tick takes any lane whose last tick it follows, so there are only about as
//! many lanes as there are things that can happen at once, however many streams and launches a program has.

use smallvec::SmallVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tick {
    lane: usize,
    count: u32,
}

/// All that has certainly happened by some point: so many ticks of each lane.
#[derive(Clone, Debug, Default)]
pub(super) struct Clock(SmallVec<[u32; 8]>);

impl Clock {
    pub fn covers(&self, tick: Tick) -> bool {
        self.0.get(tick.lane).is_some_and(|&count| count >= tick.count)
    }

    pub fn join(&mut self, other: &Clock) {
        self.widen(other.0.len());
        self.0.iter_mut().zip(&other.0).for_each(|(own, &other)| *own = other.max(*own));
    }

    fn widen(&mut self, lanes: usize) {
        self.0.resize(self.0.len().max(lanes), 0);
    }
}

/// The number of ticks on each lane.
#[derive(Clone, Debug, Default)]
pub(super) struct Lanes(Vec<u32>);

impl Lanes {
    /// Adds a tick that follows all that the clock covers, and has the clock cover it too.
    pub fn tick(&mut self, clock: &mut Clock) -> Tick {
        // The newest lane first, so that a stream keeps to its own and leaves the host's alone.
        let free = clock.0.iter().zip(&self.0).rposition(|(seen, length)| seen == length);
        let lane = free.unwrap_or_else(|| {
            self.0.push(0);
            self.0.len() - 1
        });
        self.0[lane] += 1;
        clock.widen(lane + 1);
        clock.0[lane] = self.0[lane];
        Tick { lane, count: self.0[lane] }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}
