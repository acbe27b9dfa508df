//! Compiles device code with hipRTC or NVRTC, whose interfaces differ only in their names.

use std::ffi::CStr;
use std::path::PathBuf;

use super::ffi::{Callable, Transfer, word};
use super::library::SharedLibrary;
use super::toolkit::{CUDA, ROCM, SearchPlace};
use super::{Arg, Block, BuildError, OpenError, Returned, Unavailable};
use crate::catalog::{Identity, Integer, Type, Vendor};

const STATUS: Type = Type::Int(Integer { name: "int", bytes: 4, signed: true });

/// The functions that give the size of some output, and the output.
type Getters = [&'static str; 2];

#[derive(Debug)]
struct CompilerNames {
    name: &'static str,
    prefix: &'static str,
    /// The option that the architecture follows.
    target: &'static str,
    code: Getters,
}

const HIPRTC: CompilerNames =
    CompilerNames { name: "hipRTC", prefix: "hiprtc", target: "--offload-arch=", code: ["GetCodeSize", "GetCode"] };
const NVRTC: CompilerNames =
    CompilerNames { name: "NVRTC", prefix: "nvrtc", target: "--gpu-architecture=", code: ["GetCUBINSize", "GetCUBIN"] };

/// NVIDIA's portable code, which the driver compiles for the GPU when it is loaded.
const PTX: Getters = ["GetPTXSize", "GetPTX"];
/// Where the Python packages of CUDA 12 have NVRTC, from the folder of their runtime.
const PYTHON_NVRTC: &str = "../../cuda_nvrtc/lib";

#[derive(Debug)]
pub struct Compiler {
    library: SharedLibrary,
    dialect: &'static CompilerNames,
}

impl Compiler {
    pub fn find(identity: &Identity, folder: Option<PathBuf>) -> Result<Self, Unavailable> {
        Self::load(identity.vendor(), identity.release.major, folder, "kernels")
    }

    /// Loads the compiler of this major version, from `folder` if it is there.
    pub(super) fn load(vendor: Vendor, major: u32, folder: Option<PathBuf>, users: &str) -> Result<Self, Unavailable> {
        let (dialect, toolkit, package) = match vendor {
            Vendor::Nvidia => (&NVRTC, CUDA, folder.as_ref().map(|own| own.join(PYTHON_NVRTC))),
            Vendor::Amd => (&HIPRTC, ROCM, None),
        };
        let plain = format!("lib{}.so", dialect.prefix);
        let near = folder.into_iter().chain(package.filter(|package| package.is_dir()));
        let places: Vec<_> = near.map(SearchPlace::Folder).chain(toolkit.places()).collect();
        let library = SharedLibrary::find(&[&format!("{plain}.{major}"), &plain], &places)
            .map_err(|cause| Unavailable::Absent(format!("{users} need {}: {cause}", dialect.name)))?;
        let compiler = Self { library, dialect };
        if vendor == Vendor::Nvidia {
            compiler.load_builtins()?;
        }
        Ok(compiler)
    }

    pub(super) fn library(&self) -> &SharedLibrary {
        &self.library
    }

    /// NVRTC opens its second library by name alone, and some builds give the loader no way to look beside them.
    /// Once that library is in the process, the name finds it.
    fn load_builtins(&self) -> Result<(), Unavailable> {
        let (major, minor) = (Block::new(&[0; 4]), Block::new(&[0; 4]));
        self.call("Version", &[Arg::Block(&major), Arg::Block(&minor)])?;
        let name = format!("libnvrtc-builtins.so.{}.{}", word(&major.read()), word(&minor.read()));
        let beside = self.library.folder_of("nvrtcVersion").map(|folder| folder.join(name));
        if let Some(file) = beside.filter(|file| file.exists()) {
            SharedLibrary::named(&file).map_err(|cause| Unavailable::Broken(cause.to_string()))?;
        }
        Ok(())
    }

    /// What to compile for, for a device. An NVRTC that is older than the GPU does not know its `sm_XY`,
    /// and makes portable code for the newest earlier GPU that it knows.
    pub fn target_for(&self, arch: &str) -> Result<String, Unavailable> {
        let own = arch.to_owned();
        let Some(Ok(wanted)) = arch.strip_prefix("sm_").map(str::parse::<u64>) else { return Ok(own) };
        let count = Block::new(&[0; 4]);
        self.call("GetNumSupportedArchs", &[Arg::Block(&count)])?;
        let known = Block::new(&vec![0; 4 * word(&count.read()) as usize]);
        self.call("GetSupportedArchs", &[Arg::Block(&known)])?;
        match known.read().chunks(4).map(word).filter(|&number| number <= wanted).max() {
            Some(number) if number == wanted => Ok(own),
            Some(number) => Ok(format!("compute_{number}")),
            None => Err(Unavailable::Absent(format!(
                "kernels need an older NVRTC: {} no longer compiles for {arch}",
                self.library.path().display()
            ))),
        }
    }

    /// A code object for `arch`, such as `gfx90a:xnack-`, `sm_90` or `compute_75`.
    pub fn compile(&self, source: &str, arch: &str, options: &[String]) -> Result<Vec<u8>, BuildError> {
        let getters = if arch.starts_with("compute_") { PTX } else { self.dialect.code };
        let (program, source, name) = (Block::new(&[0; 8]), c_string(source), c_string("hipspec_kernels"));
        let (none, null) = (Arg::Int(0), Arg::Address(0));
        self.call("CreateProgram", &[Arg::Block(&program), Arg::Block(&source), Arg::Block(&name), none, null, null])?;
        let handle = Arg::Address(word(&program.read()));

        let target = format!("{}{arch}", self.dialect.target);
        let options = Vec::from_iter([&target].into_iter().chain(options).map(|option| c_string(option)));
        let list = Block::new(&Vec::from_iter(options.iter().flat_map(|option| option.address().to_le_bytes())));
        let code = match self.call("CompileProgram", &[handle, Arg::Int(options.len() as i128), Arg::Block(&list)]) {
            Ok(()) => self.fetch(handle, getters).map_err(BuildError::from),
            Err(cause) => {
                let log = text(&self.fetch(handle, ["GetProgramLogSize", "GetProgramLog"]).unwrap_or_default());
                let log = if log.trim().is_empty() { cause.to_string() } else { log };
                Err(BuildError::Refused { compiler: self.dialect.name, target: arch.to_owned(), log })
            }
        };
        self.call("DestroyProgram", &[Arg::Block(&program)])?;
        code
    }

    fn fetch(&self, program: Arg, [size_getter, getter]: Getters) -> Result<Vec<u8>, Unavailable> {
        let size = Block::new(&[0; 8]);
        self.call(size_getter, &[program, Arg::Block(&size)])?;
        let bytes = Block::new(&vec![0; word(&size.read()) as usize]);
        self.call(getter, &[program, Arg::Block(&bytes)])?;
        Ok(bytes.read())
    }

    /// Every parameter in these interfaces is an `int` or a pointer.
    fn call(&self, name: &'static str, args: &[Arg]) -> Result<(), Unavailable> {
        let symbol = format!("{}{name}", self.dialect.prefix);
        let missing = || Unavailable::Broken(format!("{} does not export {symbol}", self.dialect.name));
        let address = self.library.symbol(&symbol).ok_or_else(missing)?;
        let slot = |arg: &Arg| {
            if matches!(arg, Arg::Int(_)) { Transfer::Int { bytes: 4, signed: true } } else { Transfer::Pointer }
        };
        let returned = Callable::new(name, address, args.iter().map(slot).collect(), STATUS)?.call(args)?;
        if let Returned::Int(status) = returned
            && status != 0
        {
            return Err(Unavailable::Broken(format!("{symbol} returned {status}")));
        }
        Ok(())
    }
}

/// The address of one of hipRTC's functions, in the library that stands in `folder` beside HIP of this major version.
/// One from anywhere else would be tested in the name of a runtime that it is no part of.
pub(super) fn hiprtc_function(symbol: &str, major: u32, folder: Option<PathBuf>) -> Result<Option<usize>, Unavailable> {
    let places = Vec::from_iter(folder.map(SearchPlace::Folder));
    match SharedLibrary::find(&[&format!("libhiprtc.so.{major}"), "libhiprtc.so"], &places) {
        Ok(library) => Ok(library.symbol(symbol)),
        Err(cause @ OpenError::NotFound { .. }) => Err(Unavailable::Absent(format!("{symbol} needs hipRTC: {cause}"))),
        Err(cause) => Err(Unavailable::Broken(cause.to_string())),
    }
}

pub fn c_string(text: &str) -> Block {
    Block::new(&[text.as_bytes(), &[0]].concat())
}

/// The text up to the first zero.
pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(CStr::from_bytes_until_nul(bytes).map_or(bytes, CStr::to_bytes)).into_owned()
}
