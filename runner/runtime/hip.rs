//! Runtimes that have HIP's ABI themselves: AMD's, any other given as a library, and the simulator.

use std::path::{Path, PathBuf};

use super::ffi::{Callable, Prepared, Transfer};
use super::library::{SharedLibrary, loaded_files};
use super::model::Adapter;
use super::{Arg, OpenError, Returned, Unavailable, rtc};
use crate::catalog::rocm::Published;
use crate::catalog::{self, Constant, Function, Identity, Implementation, Origin, Record, Version};
use crate::runtime::sim;

const OLDEST: Version = Version { major: 6, minor: 0 };
/// AMD's runtime exports this for debuggers, in every build. It is no part of HIP's API, so other implementations have
/// no reason to. They do take the name `libamdhip64.so`, and AMD's version numbers.
pub(super) const MARK_OF_AMD: &str = "amd_dbgapi_get_git_hash";

#[derive(Debug)]
pub struct HipAdapter {
    /// None for the simulator.
    library: Option<SharedLibrary>,
    /// What the process had loaded before the library.
    loaded_before: Vec<PathBuf>,
    version: Version,
    build_number: Option<u32>,
    functions: Prepared<Callable>,
}

impl HipAdapter {
    pub fn simulator(devices: u32) -> Self {
        sim::start(devices);
        Self {
            library: None,
            loaded_before: Vec::new(),
            version: catalog::newest(),
            build_number: Some(0),
            functions: Prepared::default(),
        }
    }

    pub fn open(file: Option<&Path>, known: Option<&Identity>) -> Result<Self, OpenError> {
        let loaded_before = loaded_files();
        let library = match file {
            Some(file) => SharedLibrary::named(file)?,
            None => installed()?,
        };
        let number = match known {
            Some(Identity { release, build, .. }) => {
                (release.major * 10_000_000 + release.minor * 100_000 + build.number.unwrap_or(0)) as i32
            }
            None => library.version("HIP", "hipRuntimeGetVersion")?,
        };
        let version = release(number);
        if version < OLDEST {
            let found = format!("HIP {}", spell(number));
            return Err(OpenError::Version { path: library.path().to_owned(), found, needed: "HIP 6.0 or later" });
        }
        let build_number = Some(number.unsigned_abs() % 100_000);
        Ok(Self { library: Some(library), loaded_before, version, build_number, functions: Prepared::default() })
    }

    fn callable(&self, function: &'static Function) -> Result<&Callable, Unavailable> {
        self.functions.get(function, || {
            let params = function.params.iter().map(|param| Transfer::of(param.ty)).collect::<Result<_, _>>()?;
            Callable::new(function.name, self.address(function)?, params, function.returns)
        })
    }

    fn address(&self, function: &Function) -> Result<usize, Unavailable> {
        let mut address = self.export(function.symbol);
        let (name, symbol) = (function.name, function.symbol);
        if self.library.is_none() {
            if function.origin == Origin::Declared && address.is_some() {
                return Err(Unavailable::Absent(format!("the simulator has {name} only as the catalog declares it")));
            }
            return address.ok_or_else(|| Unavailable::Absent(format!("the simulator has no {}", function.name)));
        }
        // HIP 6's own library has hipRTC's functions too, and a program that links both finds those first.
        if address.is_none() && function.symbol.starts_with("hiprtc") {
            address = rtc::hiprtc_function(function.symbol, self.version.major, self.folder())?;
        }
        if function.origin == Origin::Declared && address.is_none() {
            let place = function.place.map(|place| format!(", which {place} declares")).unwrap_or_default();
            let advice = format!("to skip the case there, it needs `requires: [has({name})]`");
            return Err(Unavailable::Broken(format!("the library does not export {symbol}{place}; {advice}")));
        }
        // A build between releases may have a function that its number does not promise.
        if address.is_none() || function.is_retyped {
            self.has(function.name, function.since)?;
        }
        address.ok_or_else(|| {
            let version = self.version;
            if self.may_precede(function.since) {
                Unavailable::Absent(format!("{} needs HIP {version}, of which this is an early build", function.name))
            } else {
                Unavailable::Broken(format!("the library does not export {symbol}, which HIP {version} has"))
            }
        })
    }

    /// Whether this may be a build from before that release was finished. AMD's development branch takes a release's
    /// number when work on it starts. What the catalog dates from the oldest release is mostly far older.
    fn may_precede(&self, release: Version) -> bool {
        let is_published = self.build_number.and_then(|build| Published::find(self.version, build)).is_some();
        release == self.version && release > OLDEST && !is_published && self.implementation() == Implementation::Amd
    }

    fn has(&self, name: &str, since: Version) -> Result<(), Unavailable> {
        if self.version < since {
            return Err(Unavailable::Absent(format!("{name} needs HIP {since}")));
        }
        Ok(())
    }
}

impl Adapter for HipAdapter {
    fn implementation(&self) -> Implementation {
        let Some(library) = &self.library else { return Implementation::Simulator };
        let is_amds = |library: &SharedLibrary| library.symbol(MARK_OF_AMD).is_some();
        // A wrapper either links AMD's runtime, and then shows its symbols, or loads it when it is first called. A copy
        // that was there before, as when hipspec itself is linked to ROCm, says nothing about this library.
        let brought_in = loaded_files().into_iter().filter(|file| !self.loaded_before.contains(file));
        if is_amds(library) || brought_in.filter_map(SharedLibrary::already_loaded).any(|other| is_amds(&other)) {
            Implementation::Amd
        } else {
            Implementation::Other
        }
    }

    fn build_number(&self) -> Option<u32> {
        self.build_number
    }

    fn version(&self) -> Version {
        self.version
    }

    fn spell_version(&self, number: i32) -> String {
        spell(number)
    }

    fn path(&self) -> Option<&Path> {
        self.library.as_ref().map(SharedLibrary::path)
    }

    fn file(&self) -> Option<PathBuf> {
        self.library.as_ref()?.file("hipRuntimeGetVersion")
    }

    fn folder(&self) -> Option<PathBuf> {
        // Behind a shim that leaves modules alone, this finds the real runtime.
        self.library.as_ref()?.folder_of("hipModuleLoadData")
    }

    fn export(&self, name: &str) -> Option<usize> {
        match &self.library {
            Some(library) => library.symbol(name),
            None => sim::symbol(name).map(|code| code.expose_provenance()),
        }
    }

    fn supports(&self, function: &'static Function) -> Result<(), Unavailable> {
        self.callable(function).map(drop)
    }

    fn constant(&self, constant: &'static Constant) -> Result<i128, Unavailable> {
        self.has(constant.name, constant.since)?;
        Ok(constant.value_in(self.version))
    }

    fn records_refusals(&self, _function: &'static Function) -> bool {
        true
    }

    fn output(&self, _function: &'static Function, _param: usize) -> Result<(), Unavailable> {
        Ok(())
    }

    fn field(&self, record: &'static Record, name: &str) -> Result<(), Unavailable> {
        match record.field(name) {
            Some(field) if self.version < field.since => self.has(&format!("{}.{name}", record.name), field.since),
            _ => Ok(()),
        }
    }

    fn call(&self, function: &'static Function, entry: Option<u64>, args: &[Arg]) -> Result<Returned, Unavailable> {
        self.callable(function)?.call_at(entry, args)
    }
}

#[cfg(not(feature = "link-rocm"))]
fn installed() -> Result<SharedLibrary, OpenError> {
    super::toolkit::ROCM.load_runtime()
}

/// The library that this program is linked to. The bindings are older than the catalog, so calls still go by name.
#[cfg(feature = "link-rocm")]
fn installed() -> Result<SharedLibrary, OpenError> {
    let file = super::library::file_of((hip_runtime_sys::hipRuntimeGetVersion as *const ()).expose_provenance());
    SharedLibrary::named(&file.ok_or_else(|| OpenError::Start("the linked HIP library has no file".to_owned()))?)
}

fn release(number: i32) -> Version {
    let number = u32::try_from(number).unwrap_or(0);
    Version::new(number / 10_000_000, number / 100_000 % 100)
}

fn spell(number: i32) -> String {
    format!("{}.{}", release(number), number % 100_000)
}
