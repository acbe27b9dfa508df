//! One device's place in the pool. It keeps a worker ready there, from one submission to the next.

use super::Basis;
use super::launcher::Launcher;
use super::process::{Loading, Worker, WorkerError};
use crate::catalog::Vendor;

/// How often a worker may fail to start, or to begin a case, before the lane gives up.
pub(super) const ATTEMPTS: usize = 2;

pub(super) struct Lane {
    pub device: u32,
    pub worker: Option<Worker>,
    /// The next worker, if it is worth starting ahead.
    spare: Option<Loading>,
    ahead: Ahead,
    /// The id of the last case of an earlier submission. It is named if the worker is then found to have crashed.
    pub last_case: Option<String>,
    /// After the workers, so that they are dropped first.
    pub launcher: Launcher,
}

/// Whether a spare starts its device too, which takes as long as a hundred cases.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ahead {
    /// Most short runs need no second worker.
    NotYet,
    Yes,
    /// The GPU takes only one process at a time, or may do so, since a worker has failed to start.
    Never,
}

/// Why no worker is ready.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unready {
    /// The lane's own device cannot be used.
    #[error(transparent)]
    Lost(WorkerError),
    /// Another of the case's devices cannot be used.
    #[error("device {device} does not start: {cause}")]
    Partner { device: u32, cause: WorkerError },
}

/// Waits for a worker to load the build that the pool's first one did.
fn loaded(loading: Loading, basis: &Basis) -> Result<Worker, WorkerError> {
    let (worker, inventory) = loading.wait(&basis.settings, &basis.stop)?;
    if inventory.identity.build == basis.inventory.identity.build {
        Ok(worker)
    } else {
        Err(WorkerError::LibraryReplaced)
    }
}

impl Lane {
    /// A `worker` must have been started by this `launcher`.
    pub fn new(device: u32, launcher: Launcher, worker: Option<Worker>) -> Lane {
        Lane { device, worker, spare: None, ahead: Ahead::NotYet, last_case: None, launcher }
    }

    /// Takes the lane's worker, or a new one, with these devices started. A `fresh` one has done no work.
    pub fn take_worker(&mut self, basis: &Basis, devices: &[u32], fresh: bool) -> Result<Worker, Unready> {
        let Basis { settings, stop, .. } = basis;
        let mut start = || {
            let kept = self.worker.take().filter(|worker| !fresh || worker.is_fresh());
            let mut worker = kept.map_or_else(|| self.new_worker(basis), Ok)?;
            worker.prepare(self.device, settings, stop).inspect_err(|_| self.ahead = Ahead::Never).map(|()| worker)
        };
        let mut worker =
            (1..ATTEMPTS).fold(start(), |started, _| started.or_else(|_| start())).map_err(Unready::Lost)?;
        for &device in devices {
            worker.prepare(device, settings, stop).map_err(|cause| Unready::Partner { device, cause })?;
        }
        if let (Some(spare), Ahead::Yes) = (&mut self.spare, self.ahead) {
            spare.prepare_ahead(self.device);
        }
        Ok(worker)
    }

    /// Starts a worker ahead of the next submission, unless it has one. Trouble is left for that submission to meet.
    pub fn warm_up(&mut self, basis: &Basis) {
        self.worker = self.take_worker(basis, &[], false).ok();
    }

    /// A new worker that has started another lane's device, and not this one's.
    pub fn start_elsewhere(&self, basis: &Basis, device: u32) -> Result<Worker, WorkerError> {
        let start = || {
            let mut worker = loaded(Worker::launch(&self.launcher, &basis.settings)?, basis)?;
            worker.prepare(device, &basis.settings, &basis.stop).map(|()| worker)
        };
        (1..ATTEMPTS).fold(start(), |started, _| started.or_else(|_| start()))
    }

    /// From now on no spare of this lane has a device open.
    pub fn start_nothing_ahead(&mut self) {
        (self.spare, self.ahead) = (None, Ahead::Never);
    }

    /// Whether its device may refuse a process while the lane's worker has it open.
    pub fn may_be_exclusive(&self) -> bool {
        self.ahead == Ahead::Never
    }

    fn new_worker(&mut self, basis: &Basis) -> Result<Worker, WorkerError> {
        let Basis { settings, inventory: first, .. } = basis;
        if self.spare.is_some() && self.ahead == Ahead::NotYet {
            self.ahead = Ahead::Yes;
        }
        let loading = self.spare.take().map_or_else(|| Worker::launch(&self.launcher, settings), Ok)?;
        let worker = loaded(loading, basis)?;
        self.spare = match first.identity.vendor() {
            // Loading CUDA is slow and takes nothing of a GPU, so it is done ahead.
            Vendor::Nvidia => Worker::launch(&self.launcher, settings).ok(),
            // AMD's runtime claims its devices as it loads.
            Vendor::Amd => None,
        };
        Ok(worker)
    }

    /// Kills its workers without waiting for them, so that those of all lanes can end side by side.
    pub fn send_kill(&mut self) {
        self.worker.iter_mut().for_each(Worker::send_kill);
        self.spare.iter_mut().for_each(Loading::send_kill);
    }

    pub fn drop_workers(&mut self) {
        (self.worker, self.spare) = (None, None);
    }
}
