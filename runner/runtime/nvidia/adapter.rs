//! Loads CUDA's runtime and driver, and says what they have.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::call::{ContextUse, Translation, needs_newer_driver};
use super::convert::Converter;
use crate::catalog::cuda::{Argument, Cuda, CudaLibrary, Missing, no_entry_point};
use crate::catalog::{self, Constant, Function, Implementation, Record, Vendor, Version};
use crate::runtime::ffi::{Prepared, word};
use crate::runtime::library::SharedLibrary;
use crate::runtime::model::Adapter;
use crate::runtime::rtc::Compiler;
use crate::runtime::toolkit::{CUDA, SearchPlace};
use crate::runtime::{Arg, Block, OpenError, Returned, Unavailable};

const DRIVER: &[&str] = &["libcuda.so.1"];

thread_local! {
    /// Whether this thread was given a context, or has managed its contexts itself. A spec that takes its context
    /// away must see what the driver says to that, so a thread is given one only once.
    static SETTLED: Cell<bool> = const { Cell::new(false) };
}

#[derive(Debug)]
pub struct CudaAdapter {
    runtime: SharedLibrary,
    driver: SharedLibrary,
    /// NVRTC, which is loaded only for a case that calls it.
    compiler: OnceLock<Result<Compiler, Unavailable>>,
    /// The driver's release, if it is older than the runtime's.
    older_driver: Option<Version>,
    converter: Converter,
    functions: Prepared<Translation>,
}

impl CudaAdapter {
    pub fn open(file: Option<&Path>) -> Result<Self, OpenError> {
        let runtime = match file {
            Some(file) => SharedLibrary::named(file)?,
            None => CUDA.load_runtime()?,
        };
        let beside = file.and_then(Path::parent).map(|folder| SearchPlace::Folder(folder.to_owned()));
        let driver = SharedLibrary::find(DRIVER, &beside.into_iter().chain([SearchPlace::Loader]).collect::<Vec<_>>())?;
        let version = release(runtime.version("CUDA", "cudaRuntimeGetVersion")?);
        if !matches!(version.major, 12 | 13) {
            let found = format!("CUDA {version}");
            return Err(OpenError::Version { path: runtime.path().to_owned(), found, needed: "CUDA 12 or 13" });
        }
        let converter = Converter::new(Cuda::new(version));
        let older_driver = driver.version("CUDA", "cuDriverGetVersion").ok().map(release).filter(|&own| own < version);
        Ok(Self { runtime, driver, compiler: OnceLock::new(), older_driver, converter, functions: Prepared::default() })
    }

    fn cuda(&self) -> &Cuda {
        &self.converter.cuda
    }

    fn nvrtc(&self) -> Result<&SharedLibrary, Unavailable> {
        let load = || Compiler::load(Vendor::Nvidia, self.version().major, self.folder(), "hipRTC's functions");
        self.compiler.get_or_init(load).as_ref().map(Compiler::library).map_err(Clone::clone)
    }

    fn translation(&self, function: &'static Function) -> Result<&Translation, Unavailable> {
        self.functions.get(function, || {
            let counterpart = self.cuda().function(function).map_err(|why| self.missing(function.name, why))?;
            Translation::new(function, counterpart, self.cuda(), self.older_driver, |symbol| {
                let (library, older) = match CudaLibrary::of(symbol) {
                    CudaLibrary::Runtime => (&self.runtime, None),
                    CudaLibrary::Driver => (&self.driver, self.older_driver),
                    CudaLibrary::Compiler => (self.nvrtc()?, None),
                };
                library.symbol(symbol).ok_or_else(|| {
                    // What the driver's own release has, it must export.
                    let is_too_old = |&driver: &Version| Cuda::new(driver).function(function).is_err();
                    if let Some(driver) = older.filter(is_too_old) {
                        return needs_newer_driver(function, driver);
                    }
                    let (file, version) = (library.path().file_name().unwrap_or_default().display(), self.version());
                    Unavailable::Broken(format!("{file} does not export {symbol}, which CUDA {version} has"))
                })
            })
        })
    }

    /// Makes the current device's context current on this thread, if it has none. The runtime's calls do this by
    /// themselves; the driver's do not.
    fn bind_context(&self) -> Result<(), Unavailable> {
        let call = |name, arg| match catalog::function(name) {
            Some(function) => self.translation(function)?.call(&self.converter, None, &[arg]).map(drop),
            None => Err(self.missing(name, Missing::Unlisted)),
        };
        let found = Block::new(&[0; 8]);
        call("hipCtxGetCurrent", Arg::Block(&found))?;
        if word(&found.read()) == 0 {
            call("hipGetDevice", Arg::Block(&found))?;
            call("hipSetDevice", Arg::Int(word(&found.read()).into()))?;
        }
        Ok(())
    }

    fn missing(&self, name: &str, why: Missing) -> Unavailable {
        match why {
            Missing::Vendor => Unavailable::Absent(format!("NVIDIA has no {name}")),
            Missing::Release => Unavailable::Absent(format!("CUDA {} has no {name}", self.version())),
            Missing::Unlisted => Unavailable::Broken(format!("the CUDA counterpart of {name} is not in the catalog")),
        }
    }
}

impl Adapter for CudaAdapter {
    fn implementation(&self) -> Implementation {
        Implementation::Nvidia
    }

    fn build_number(&self) -> Option<u32> {
        None
    }

    fn version(&self) -> Version {
        self.cuda().version
    }

    fn spell_version(&self, number: i32) -> String {
        release(number).to_string()
    }

    fn path(&self) -> Option<&Path> {
        Some(self.runtime.path())
    }

    fn file(&self) -> Option<PathBuf> {
        self.runtime.file("cudaRuntimeGetVersion")
    }

    fn folder(&self) -> Option<PathBuf> {
        self.runtime.folder_of("cudaRuntimeGetVersion")
    }

    fn export(&self, name: &str) -> Option<usize> {
        self.runtime.symbol(name)
    }

    fn supports(&self, function: &'static Function) -> Result<(), Unavailable> {
        self.translation(function).map(drop)
    }

    fn constant(&self, constant: &'static Constant) -> Result<i128, Unavailable> {
        if constant.code().is_some() || constant.is_free_standing() {
            return Ok(constant.value);
        }
        self.cuda().constant(constant).map(|value| value.hip).map_err(|why| self.missing(constant.name, why))
    }

    fn records_refusals(&self, function: &'static Function) -> bool {
        self.cuda().function(function).is_ok_and(|counterpart| counterpart.records_refusals())
    }

    fn output(&self, function: &'static Function, param: usize) -> Result<(), Unavailable> {
        let counterpart = self.cuda().function(function).map_err(|why| self.missing(function.name, why))?;
        let passed = counterpart.calls.iter().flat_map(|call| &call.args).any(|argument| match *argument {
            Argument::Param(index) | Argument::Widened(index) | Argument::Location(index) => index == param,
            Argument::UpdateInfo { error_node, result } => error_node == param || result == param,
            Argument::Null | Argument::Zero { .. } | Argument::Context | Argument::ContextAddress => false,
        });
        match function.params.get(param) {
            Some(output) if !passed => {
                Err(self.missing(&format!("{} in {}", output.name, function.name), Missing::Release))
            }
            _ => Ok(()),
        }
    }

    fn field(&self, record: &'static Record, name: &str) -> Result<(), Unavailable> {
        match self.cuda().layout(record).and_then(|layout| layout.field(name)) {
            Some(_) => Ok(()),
            None if record.is_declared() => Ok(()),
            None => Err(self.missing(&format!("{}.{name}", record.name), Missing::Release)),
        }
    }

    fn call(&self, function: &'static Function, entry: Option<u64>, args: &[Arg]) -> Result<Returned, Unavailable> {
        let translation = self.translation(function)?;
        if translation.context != ContextUse::None && !SETTLED.replace(true) && translation.context == ContextUse::Needs
        {
            self.bind_context()?;
        }
        if entry.is_some() && !self.cuda().function(function).is_ok_and(|it| it.entry_point().is_some()) {
            return Err(Unavailable::Absent(no_entry_point(function)));
        }
        translation.call(&self.converter, entry, args)
    }
}

fn release(number: i32) -> Version {
    let number = u32::try_from(number).unwrap_or(0);
    Version::new(number / 1000, number % 1000 / 10)
}
