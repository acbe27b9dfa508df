//! The arguments that choose a runtime and its devices.

use std::path::PathBuf;
use std::time::Duration;

use super::exit::{Exit, Failure};
use crate::backend::{self, Selection};
use crate::report::text::visible;
use crate::results::{Backend, Device, FORMAT, Place, Run};
use crate::schedule::{Pool, Settings, Stop, Stopped};

const DEFAULT_TIMEOUT: &str = "60";
const DEFAULT_SIM_DEVICES: u32 = 4;

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackendChoice {
    /// The GPU if the machine has one; otherwise the simulator, unless CI is set
    Auto,
    /// The built-in simulator, which is not hardware
    Sim,
    Amd,
    Nvidia,
}

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Runtime")]
pub struct RuntimeArgs {
    /// Which runtime to test
    #[arg(long, value_enum, default_value = "auto")]
    pub backend: BackendChoice,
    /// Load this file in place of libamdhip64.so, or of libcudart.so
    #[arg(long, value_name = "FILE")]
    pub library: Option<PathBuf>,
    /// Use only these devices [default: all that the runtime sees]
    #[arg(long, value_name = "0,1", value_delimiter = ',')]
    pub devices: Vec<u32>,
    /// How many devices the simulator has
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SIM_DEVICES, value_parser = clap::value_parser!(u32).range(1..=64))]
    pub sim_devices: u32,
    /// End a case that takes longer than this
    #[arg(long, value_name = "SECONDS", default_value = DEFAULT_TIMEOUT, value_parser = seconds)]
    pub timeout: Duration,
    /// Decides what the buffers start with
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0".to_owned())
}

/// A runtime that has started, and those of its devices that may be used.
pub struct Opened {
    pub pool: Pool,
    pub backend: Backend,
    pub devices: Vec<Device>,
}

impl Opened {
    pub fn indices(&self) -> Vec<u32> {
        self.devices.iter().map(|device| device.index).collect()
    }

    /// The first line of a run on this runtime, as yet with no cases.
    pub fn header(&self, seed: u64) -> Run {
        Run {
            format: FORMAT,
            backend: self.backend,
            hipspec: env!("CARGO_PKG_VERSION").to_owned(),
            started: format!("{:.0}", jiff::Timestamp::now()),
            runtime: self.pool.machine().runtime.clone(),
            devices: self.devices.clone(),
            seed,
            place: Place::Any,
            isolate: false,
            shard: None,
            specs_digest: String::new(),
            selection: Vec::new(),
            planned: 0,
        }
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

pub fn stop_on_signals() -> Result<Stop, Failure> {
    Stop::on_signals().map_err(|error| Failure::new(Exit::NoRuntime, format!("cannot handle signals: {error}")))
}

impl RuntimeArgs {
    fn backend(&self) -> Result<Backend, Failure> {
        let is_cuda =
            |library: &PathBuf| library.file_name().is_some_and(|name| name.to_string_lossy().contains("cudart"));
        match (self.backend, &self.library) {
            (BackendChoice::Sim, Some(_)) => {
                Err(Failure::new(Exit::Usage, "the simulator is built in and loads no --library; use --backend amd"))
            }
            (BackendChoice::Sim, None) => Ok(Backend::Sim),
            (BackendChoice::Nvidia, _) => Ok(Backend::Nvidia),
            (BackendChoice::Auto, Some(library)) if is_cuda(library) => Ok(Backend::Nvidia),
            (BackendChoice::Amd, _) | (BackendChoice::Auto, Some(_)) => Ok(Backend::Amd),
            (BackendChoice::Auto, None) => {
                let fallback = std::env::var_os("CI").is_none().then_some(Backend::Sim);
                let message = "this machine has no GPU, and where CI is set `--backend auto` never picks the simulator; \
                               pass `--backend sim` if that is what you want";
                backend::detect().or(fallback).ok_or(Failure::new(Exit::NoRuntime, message))
            }
        }
    }

    pub fn settings(&self) -> Result<Settings, Failure> {
        if let Some(library) = self.library.as_ref().filter(|library| library.to_str().is_none()) {
            let name = library.display().to_string();
            return Err(Failure::new(Exit::Usage, format!("the path {} is not UTF-8; rename it", visible(&name))));
        }
        let selection =
            Selection { backend: self.backend()?, library: self.library.clone(), sim_devices: self.sim_devices };
        Ok(Settings { selection, seed: self.seed, timeout: self.timeout, isolate: false, confirmations: 0 })
    }

    pub fn open(&self, settings: Settings, stop: &Stop) -> Result<Opened, Failure> {
        let backend = settings.selection.backend;
        let pool = Pool::open(settings, stop).map_err(|cause| match stop.cause() {
            Some(stopped) => Failure::new(stopped.into(), "stopped before any case ran"),
            None => Failure::new(Exit::NoRuntime, format!("no usable {} runtime: {}", backend.name(), lines(&cause))),
        })?;
        let all = &pool.machine().devices;
        let mut devices = if self.devices.is_empty() { all.clone() } else { Vec::new() };
        for &index in &self.devices {
            let device = all.iter().find(|device| device.index == index).ok_or_else(|| {
                let last = all.len().saturating_sub(1);
                Failure::new(Exit::Usage, format!("--devices names device {index}, and the runtime has 0 to {last}"))
            })?;
            if devices.contains(device) {
                return Err(Failure::new(Exit::Usage, format!("--devices names device {index} twice")));
            }
            devices.push(device.clone());
        }
        Ok(Opened { pool, backend, devices })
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

    pub fn has_default_timeout(&self) -> bool {
        seconds(DEFAULT_TIMEOUT) == Ok(self.timeout)
    }
}

fn lines(text: &str) -> String {
    text.lines().map(visible).collect::<Vec<_>>().join("\n")
}
