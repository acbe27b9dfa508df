//! Deals jobs to lanes, and grants them devices.
//!
//! A lane claims all the devices that its jobs need at once, and a claim is granted when no earlier one shares a device
//! with it. So no two lanes use a device together, none waits for another in a circle, and none is starved.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::process::WorkerError;
use crate::run::{Job, Placement, Stop};

/// The devices that have been set aside, and why.
pub(super) type SetAside = BTreeMap<u32, WorkerError>;

pub(super) struct Board {
    devices: Vec<u32>,
    state: Mutex<Deals>,
    changed: Condvar,
}

#[derive(Default)]
struct Deals {
    /// Jobs that any lane may take.
    shared: VecDeque<Job>,
    /// Jobs that are placed on certain devices, by the first of those.
    pinned: BTreeMap<u32, VecDeque<Job>>,
    /// Each claim, oldest first: the device of the lane that made it, and the devices claimed.
    claims: Vec<(u32, Vec<u32>)>,
    lost: SetAside,
}

/// Jobs with one placement.
pub(super) struct Grant {
    pub jobs: VecDeque<Job>,
    pub devices: Vec<u32>,
    /// Why they cannot run, if a device that they need has been set aside.
    pub impossible: Option<String>,
}

/// Dropping it ends the claim.
pub(super) struct Claim<'a> {
    board: &'a Board,
    own: u32,
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.board.release(self.own, VecDeque::new(), None);
    }
}

impl Board {
    pub fn new(devices: Vec<u32>, mut jobs: Vec<Job>, lost: SetAside) -> Board {
        let mut state = Deals { lost, ..Deals::default() };
        if jobs.iter().all(|job| matches!(job.placement, Placement::Any(_))) {
            state.shared = jobs.into();
        } else {
            // The queues grow in small steps and the list is given back as they do, so that no job is held twice.
            const SHRINK_EVERY: usize = 1 << 16;
            while let Some(job) = jobs.pop() {
                let queue = state.queue_of(&job);
                if queue.len() == queue.capacity() {
                    queue.reserve_exact(queue.len() / 8 + 64);
                }
                queue.push_front(job);
                if jobs.len().is_multiple_of(SHRINK_EVERY) {
                    jobs.shrink_to_fit();
                }
            }
        }
        Board { devices, state: Mutex::new(state), changed: Condvar::new() }
    }

    fn lock(&self) -> MutexGuard<'_, Deals> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for up to `most` jobs and for their devices. `None` when this lane will get no more.
    pub fn take(&self, own: u32, most: usize, stop: &Stop) -> Option<Grant> {
        let mut state = self.lock();
        let grant = loop {
            if stop.is_raised() {
                return None;
            }
            if !state.is_claimed(own)
                && let Some(jobs) = self.deal(&mut state, own, most)
            {
                break self.grant(&state, own, jobs);
            }
            // Until the others are done, one of them may lose its device and hand jobs back.
            if state.claims.is_empty() {
                return None;
            }
            state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        };
        self.wait_for(state, own, &grant.devices);
        Some(grant)
    }

    /// Waits for devices, for work that is not the board's to deal. The lane must hold no other claim.
    pub fn claim(&self, own: u32, devices: &[u32]) -> Claim<'_> {
        self.wait_for(self.lock(), own, devices);
        Claim { board: self, own }
    }

    fn wait_for(&self, mut state: MutexGuard<'_, Deals>, own: u32, wanted: &[u32]) {
        state.claims.push((own, wanted.to_vec()));
        let blocked = |state: &mut Deals| {
            let mut earlier = state.claims.iter().take_while(|(lane, _)| *lane != own);
            earlier.any(|(_, devices)| devices.iter().any(|device| wanted.contains(device)))
        };
        drop(self.changed.wait_while(state, blocked));
    }

    pub fn is_lost(&self, device: u32) -> bool {
        self.lock().lost.contains_key(&device)
    }

    fn deal(&self, state: &mut Deals, own: u32, most: usize) -> Option<VecDeque<Job>> {
        let may_share = !state.lost.contains_key(&own) || state.lost.len() == self.devices.len();
        let (queue, takers) = match state.pinned.get_mut(&own).filter(|queue| !queue.is_empty()) {
            Some(queue) => (queue, 1),
            None if may_share => (&mut state.shared, 2 * self.devices.len()),
            None => return None,
        };
        let placement = &queue.front()?.placement;
        // Batches shrink toward the end, so that the lanes finish together.
        let count = queue
            .iter()
            .take(most.min(queue.len() / takers).max(1))
            .take_while(|job| job.placement == *placement)
            .count();
        Some(queue.drain(..count).collect())
    }

    fn grant(&self, state: &Deals, own: u32, jobs: VecDeque<Job>) -> Grant {
        let devices: Vec<u32> = match &jobs[0].placement {
            Placement::On(devices) => devices.to_vec(),
            Placement::Any(count) => {
                let from_own =
                    self.devices.iter().cycle().skip_while(|&&device| device != own).take(self.devices.len());
                let mut candidates: Vec<u32> = from_own.copied().collect();
                candidates[1..].sort_by_key(|device| state.lost.contains_key(device));
                candidates.into_iter().take(*count).collect()
            }
        };
        let lost = devices.iter().find_map(|device| Some((device, state.lost.get(device)?)));
        Grant { jobs, impossible: lost.map(|(device, why)| format!("device {device} was set aside: {why}")), devices }
    }

    pub fn into_lost(self) -> SetAside {
        self.state.into_inner().unwrap_or_else(PoisonError::into_inner).lost
    }

    /// Ends a lane's claim, and takes back the jobs that it did not finish. With a reason, its device is set aside.
    pub fn release(&self, own: u32, unfinished: VecDeque<Job>, lost: Option<WorkerError>) {
        let mut state = self.lock();
        state.claims.retain(|(lane, _)| *lane != own);
        state.lost.extend(lost.map(|why| (own, why)));
        unfinished.into_iter().rev().for_each(|job| state.queue_of(&job).push_front(job));
        self.changed.notify_all();
    }
}

impl Deals {
    fn queue_of(&mut self, job: &Job) -> &mut VecDeque<Job> {
        match &job.placement {
            Placement::Any(_) => &mut self.shared,
            Placement::On(devices) => self.pinned.entry(devices[0]).or_default(),
        }
    }

    fn is_claimed(&self, device: u32) -> bool {
        self.claims.iter().any(|(_, devices)| devices.contains(&device))
    }
}
