//! The arguments that choose a runtime and its devices.

use std::path::PathBuf;
use std::time::Duration;

use super::exit::{Exit, Refusal};
use super::values::{DeviceList, duration, release};
use crate::base::home;
use crate::base::text::visible;
use crate::catalog::Version;
use crate::catalog::rocm::hip_release;
use crate::results::{Backend, Run};
use crate::run::{Pool, PoolError, Settings, Stop, Stopped};
use crate::runtime::{self, Selection};

const DEFAULT_TIMEOUT: &str = "60";
const DEFAULT_SIM_DEVICES: u32 = 4;

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackendChoice {
    /// The GPU if the machine has one; otherwise the simulator, but not in CI, a lab, or where a GPU's software is installed
    Auto,
    /// The built-in simulator, which is not hardware
    #[value(alias = "simulator")]
    Sim,
    #[value(alias = "rocm")]
    Amd,
    #[value(alias = "cuda")]
    Nvidia,
}

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Runtime")]
pub struct RuntimeArgs {
    /// Which runtime to test
    #[arg(long, value_enum, ignore_case = true, default_value = "auto")]
    pub backend: BackendChoice,
    /// Load this file in place of libamdhip64.so, or of libcudart.so
    #[arg(long, value_name = "FILE")]
    pub library: Option<PathBuf>,
    /// Hold the runtime to the answers and bugs of one release, such as 7.2 or rocm-6.4.3 [default: the one that it reports; a build that has not been measured may also answer as a neighbour]
    #[arg(long, value_name = "RELEASE", value_parser = release)]
    as_release: Option<Version>,
    /// Use only these devices, such as 0,1 or 0-3 [default: all that the runtime sees]
    #[arg(long, value_name = "LIST")]
    devices: Vec<DeviceList>,
    /// How many devices the simulator has
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SIM_DEVICES, value_parser = clap::value_parser!(u32).range(1..=64))]
    pub sim_devices: u32,
    /// End a case that takes longer than this: seconds, or a time such as 500ms or 2m
    #[arg(long, value_name = "TIME", default_value = DEFAULT_TIMEOUT, value_parser = duration)]
    pub timeout: Duration,
    /// Decides what the buffers start with
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

impl From<PoolError> for Refusal {
    fn from(error: PoolError) -> Refusal {
        let exit = match error {
            PoolError::Stopped(stopped) => stopped.into(),
            PoolError::NoRuntime { .. } => Exit::NoRuntime,
            PoolError::NoSuchDevice { .. } | PoolError::RepeatedDevice(_) => Exit::Usage,
        };
        Refusal::new(exit, error.to_string().lines().map(visible).collect::<Vec<_>>().join("\n"))
    }
}

impl From<Stopped> for Exit {
    fn from(stopped: Stopped) -> Exit {
        match stopped {
            Stopped::Interrupted => Exit::Interrupted,
            Stopped::Terminated => Exit::Terminated,
            Stopped::Abandoned => Exit::Unwritable,
        }
    }
}

pub fn stop_on_signals() -> Result<Stop, Refusal> {
    Stop::on_signals().map_err(|error| Refusal::new(Exit::NoRuntime, format!("cannot handle signals: {error}")))
}

/// The release of the backend's runtime that `--as-release` means.
pub(super) fn release_of(backend: Backend, typed: Version) -> Result<Version, Refusal> {
    let (release, wanted) = match (backend, typed.major) {
        (Backend::Nvidia, major) => ((major >= 12).then_some(typed), "CUDA 12 or later"),
        (Backend::Amd | Backend::Sim, 6..=9) => (Some(typed), ""),
        (Backend::Amd | Backend::Sim, major) => (hip_release(typed).filter(|_| major >= 6), "HIP or ROCm, from 6.0 on"),
    };
    release.ok_or_else(|| Refusal::new(Exit::Usage, format!("--as-release {typed} is no known release of {wanted}")))
}

impl RuntimeArgs {
    fn backend(&self, lab_option: Option<&str>) -> Result<Backend, Refusal> {
        match (self.backend, &self.library) {
            (BackendChoice::Sim, Some(_)) => {
                Err(Refusal::new(Exit::Usage, "the simulator is built in and loads no --library; use --backend amd"))
            }
            (BackendChoice::Sim, None) => Ok(Backend::Sim),
            (BackendChoice::Nvidia, _) => Ok(Backend::Nvidia),
            (BackendChoice::Amd, _) => Ok(Backend::Amd),
            (BackendChoice::Auto, library) => runtime::auto_backend(library.as_deref(), lab_option)
                .map_err(|error| Refusal::new(Exit::NoRuntime, visible(&error.to_string()))),
        }
    }

    /// `lab_option` is one of the command's that says that a GPU is meant.
    pub fn open(&self, lab_option: Option<&str>, stop: &Stop) -> Result<Pool, Refusal> {
        if let Some(library) = self.library.as_ref().filter(|library| library.to_str().is_none()) {
            let name = library.display().to_string();
            return Err(Refusal::new(Exit::Usage, format!("the path {} is not UTF-8; rename it", visible(&name))));
        }
        let backend = self.backend(lab_option)?;
        let selection = Selection {
            backend,
            library: self.library.clone(),
            sim_devices: self.sim_devices,
            as_release: self.as_release.map(|typed| release_of(backend, typed)).transpose()?,
        };
        let settings = Settings {
            selection,
            devices: self.named_devices(),
            seed: self.seed,
            patience: self.timeout,
            variables: &[],
        };
        Ok(Pool::open(settings, stop)?)
    }

    /// Takes from a saved run its seed, and whatever of its runtime the command line leaves open.
    pub fn follow(&mut self, run: &Run) {
        let own = match run.backend {
            Backend::Sim => BackendChoice::Sim,
            Backend::Amd => BackendChoice::Amd,
            Backend::Nvidia => BackendChoice::Nvidia,
        };
        if self.backend == BackendChoice::Auto && (self.library.is_none() || own != BackendChoice::Sim) {
            self.backend = own;
        }
        if self.backend == own && self.library.is_none() {
            // On another machine the path may lead to another library, which is not loaded on a saved run's word.
            let path = run.runtime.path.as_ref().map(|path| PathBuf::from(home::reveal(path)));
            self.library = path.filter(|path| path.is_file() && runtime::build_id(path) == run.runtime.build_id);
        }
        (self.seed, self.as_release) = (run.seed, self.as_release.or(run.as_release));
    }

    /// The words of a command line that would use this runtime again, after the program's name and subcommand.
    pub fn words(&self, backend: Backend) -> Vec<String> {
        let mut words = vec!["--backend".to_owned(), backend.name().to_owned()];
        if let Some(library) = &self.library {
            words.extend(["--library".to_owned(), library.display().to_string()]);
        }
        if backend == Backend::Sim && self.sim_devices != DEFAULT_SIM_DEVICES {
            words.extend(["--sim-devices".to_owned(), self.sim_devices.to_string()]);
        }
        words
    }

    /// The devices that `--devices` names, or `None` for all.
    pub fn named_devices(&self) -> Option<Vec<u32>> {
        let lists =
            self.devices.iter().map(|list| if let DeviceList::These(these) = list { Some(&these[..]) } else { None });
        Some(lists.collect::<Option<Vec<_>>>()?.concat()).filter(|named| !named.is_empty())
    }

    pub fn has_default_timeout(&self) -> bool {
        duration(DEFAULT_TIMEOUT) == Ok(self.timeout)
    }
}
