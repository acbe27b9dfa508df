//! The arguments that choose a runtime and its devices.

use std::path::PathBuf;
use std::time::Duration;

use super::exit::{Exit, Refusal};
use super::values::{DeviceList, duration};
use crate::base::text::visible;
use crate::results::{Backend, Device, FORMAT, Place, Run};
use crate::run::{Pool, Settings, Stop, Stopped};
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
            known: None,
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

pub fn stop_on_signals() -> Result<Stop, Refusal> {
    Stop::on_signals().map_err(|error| Refusal::new(Exit::NoRuntime, format!("cannot handle signals: {error}")))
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
    pub fn settings(&self, lab_option: Option<&str>) -> Result<Settings, Refusal> {
        if let Some(library) = self.library.as_ref().filter(|library| library.to_str().is_none()) {
            let name = library.display().to_string();
            return Err(Refusal::new(Exit::Usage, format!("the path {} is not UTF-8; rename it", visible(&name))));
        }
        let selection = Selection {
            backend: self.backend(lab_option)?,
            library: self.library.clone(),
            sim_devices: self.sim_devices,
        };
        Ok(Settings { selection, seed: self.seed, timeout: self.timeout, isolate: false, confirmations: 0 })
    }

    pub fn open(&self, settings: Settings, stop: &Stop) -> Result<Opened, Refusal> {
        let backend = settings.selection.backend;
        let pool = Pool::open(settings, stop).map_err(|cause| match stop.cause() {
            Some(stopped) => Refusal::new(stopped.into(), "stopped before any case ran"),
            None => Refusal::new(Exit::NoRuntime, format!("no usable {} runtime: {}", backend.name(), lines(&cause))),
        })?;
        let all = &pool.machine().devices;
        let named = self.named_devices();
        let mut devices = if named.is_none() { all.clone() } else { Vec::new() };
        for index in named.unwrap_or_default() {
            let device = all.iter().find(|device| device.index == index).ok_or_else(|| {
                let last = all.len().saturating_sub(1);
                Refusal::new(Exit::Usage, format!("--devices names device {index}, and the runtime has 0 to {last}"))
            })?;
            if devices.contains(device) {
                return Err(Refusal::new(Exit::Usage, format!("--devices names device {index} twice")));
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

    /// `None` for all.
    pub fn named_devices(&self) -> Option<Vec<u32>> {
        let lists =
            self.devices.iter().map(|list| if let DeviceList::These(these) = list { Some(&these[..]) } else { None });
        Some(lists.collect::<Option<Vec<_>>>()?.concat()).filter(|named| !named.is_empty())
    }

    pub fn has_default_timeout(&self) -> bool {
        duration(DEFAULT_TIMEOUT) == Ok(self.timeout)
    }
}

fn lines(text: &str) -> String {
    text.lines().map(visible).collect::<Vec<_>>().join("\n")
}
