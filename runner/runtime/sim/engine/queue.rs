//! Deferred stream work.
//!
//! A job runs only when a host call needs it, or needs a job that depends on it. Its time is the one at which it would
//! have ended had it started as soon as it could, so that event times do not show the deferral.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::{HostCall, Op, Runtime};
use crate::runtime::sim::abi::*;

/// The end of one job, which the host or a job of another stream can wait for.
#[derive(Clone, Debug)]
pub struct Fence {
    pub stream: StreamId,
    submitted: Instant,
    ended: Arc<OnceLock<Instant>>,
}

impl Fence {
    pub fn time(&self) -> Option<Instant> {
        self.ended.get().copied()
    }

    pub fn is_reached(&self) -> bool {
        self.ended.get().is_some()
    }
}

struct Job {
    op: Op,
    /// Jobs of other streams that must end first.
    after: Vec<Fence>,
    fence: Fence,
}

#[derive(Default)]
pub struct Queue {
    jobs: VecDeque<Job>,
    /// Whether some thread is inside the first job's host function.
    in_host_call: bool,
    /// When the last finished job ended.
    clock: Option<Instant>,
}

impl Queue {
    /// The end of the last job that has not yet run.
    pub fn tail(&self) -> Option<Fence> {
        self.jobs.back().map(|job| job.fence.clone())
    }

    /// The end of the last host function that has not yet run.
    pub fn last_host_call(&self) -> Option<Fence> {
        self.jobs.iter().rfind(|job| matches!(job.op, Op::Host(_))).map(|job| job.fence.clone())
    }

    pub fn is_idle(&self) -> bool {
        self.jobs.is_empty()
    }

    fn first_obstacle(&self) -> Option<&Fence> {
        self.jobs.front()?.after.iter().find(|fence| !fence.is_reached())
    }

    fn can_run(&self) -> bool {
        !self.in_host_call && self.first_obstacle().is_none() && self.jobs.front().is_some_and(|job| job.op.is_ready())
    }

    fn end_first(&mut self, took: Duration) {
        let Some(job) = self.jobs.pop_front() else { return };
        let earlier = job.after.iter().filter_map(Fence::time).chain(self.clock);
        let start = earlier.fold(job.fence.submitted, Instant::max);
        self.clock = Some(*job.fence.ended.get_or_init(|| start + took));
        self.in_host_call = false;
    }
}

/// What came of one attempt to run a job that a fence is waiting for.
pub(super) enum Progress {
    Ran,
    /// A host function is next in this stream. The receiver must call it, and then `end_host_call`.
    Host(StreamId, HostCall),
    /// No job can run until another thread ends a host function or stores a value.
    Blocked,
}

impl Runtime {
    /// Adds a job to a stream, behind `after` and whatever the null stream's rules put ahead of it.
    pub fn enqueue(&mut self, id: StreamId, op: Op, after: Option<Fence>) -> Result<Fence> {
        let mut ahead = self.implicitly_ahead(id)?;
        ahead.extend(after);
        let fence = Fence { stream: id, submitted: Instant::now(), ended: Arc::default() };
        self.streams.get_mut(id)?.queue.jobs.push_back(Job { op, after: ahead, fence: fence.clone() });
        Ok(fence)
    }

    /// A device's null stream and its blocking streams wait for each other.
    pub fn implicitly_ahead(&self, id: StreamId) -> Result<Vec<Fence>> {
        let stream = self.streams.get(id)?;
        let null_stream = self.devices[stream.device].null_stream;
        Ok(if !stream.is_blocking() {
            Vec::new()
        } else if id == null_stream {
            self.tails(|other_id, other| other_id != id && other.device == stream.device && other.is_blocking())
        } else {
            self.streams.get(null_stream)?.queue.tail().into_iter().collect()
        })
    }

    /// The fences that end some streams' pending work, the newest first. So a job that forgot to wait for an earlier
    /// one runs before it, and the missing wait shows as wrong bytes.
    pub fn tails(&self, wanted: impl Fn(StreamId, &crate::runtime::sim::stream::Stream) -> bool) -> Vec<Fence> {
        let streams = self.streams.iter().rev().filter(|&(id, stream)| wanted(id, stream));
        let mut tails: Vec<Fence> = streams.filter_map(|(_, stream)| stream.queue.tail()).collect();
        tails.sort_by_key(|fence| std::cmp::Reverse(fence.submitted));
        tails
    }

    /// Runs one job that the fence, which is not yet reached, is waiting for.
    pub(super) fn advance(&mut self, fence: &Fence) -> Result<Progress> {
        let mut id = fence.stream;
        while let Some(obstacle) = self.streams.get(id)?.queue.first_obstacle() {
            id = obstacle.stream;
        }
        let queue = &self.streams.get(id)?.queue;
        if queue.in_host_call {
            return Ok(Progress::Blocked);
        }
        if !queue.can_run() {
            // The job waits for a value in memory, which any other stream might write.
            let Some((other, _)) = self.streams.iter().find(|(_, stream)| stream.queue.can_run()) else {
                return Ok(Progress::Blocked);
            };
            id = other;
        }
        let queue = &mut self.streams.get_mut(id)?.queue;
        let Some(job) = queue.jobs.front_mut() else { return Ok(Progress::Ran) };
        if let Op::Host(call) = job.op {
            queue.in_host_call = true;
            return Ok(Progress::Host(id, call));
        }
        let start = Instant::now();
        let outcome = std::mem::replace(&mut job.op, Op::Marker).run(&self.memory);
        queue.end_first(start.elapsed());
        self.fault = self.fault.and(outcome);
        Ok(Progress::Ran)
    }

    pub(super) fn end_host_call(&mut self, id: StreamId, took: Duration) {
        if let Ok(stream) = self.streams.get_mut(id) {
            stream.queue.end_first(took);
        }
    }
}
