//! Compiles the built-in kernels with hipRTC or NVRTC, whose interfaces differ only in their names.

use std::ffi::CStr;
use std::path::PathBuf;

use super::ffi::{Callable, Transfer, word};
use super::library::SharedLibrary;
use super::toolkit::{CUDA, ROCM, SearchPlace};
use super::{Arg, Block, Returned, Unavailable};
use crate::catalog::{Identity, Integer, KERNEL_SOURCE, Type, Vendor};

const STATUS: Type = Type::Int(Integer { name: "int", bytes: 4, signed: true });

#[derive(Debug)]
struct CompilerNames {
    name: &'static str,
    prefix: &'static str,
    /// The option that the architecture follows.
    target: &'static str,
    /// The getters of the code's size and of the code.
    code: [&'static str; 2],
}

const HIPRTC: CompilerNames =
    CompilerNames { name: "hipRTC", prefix: "hiprtc", target: "--offload-arch=", code: ["GetCodeSize", "GetCode"] };
const NVRTC: CompilerNames =
    CompilerNames { name: "NVRTC", prefix: "nvrtc", target: "--gpu-architecture=", code: ["GetCUBINSize", "GetCUBIN"] };

#[derive(Debug)]
pub struct Compiler {
    library: SharedLibrary,
    dialect: &'static CompilerNames,
}

impl Compiler {
    /// Loads the compiler of this major version, from `folder` if it is there.
    pub fn find(identity: &Identity, folder: Option<PathBuf>) -> Result<Self, Unavailable> {
        let (dialect, toolkit) = match identity.vendor() {
            Vendor::Nvidia => (&NVRTC, CUDA),
            Vendor::Amd => (&HIPRTC, ROCM),
        };
        let plain = format!("lib{}.so", dialect.prefix);
        let places: Vec<_> = folder.map(SearchPlace::Folder).into_iter().chain(toolkit.places()).collect();
        match SharedLibrary::find(&[&format!("{plain}.{}", identity.release.major), &plain], &places) {
            Ok(library) => Ok(Self { library, dialect }),
            Err(cause) => Err(Unavailable::Absent(format!("kernels need {}: {cause}", dialect.name))),
        }
    }

    /// A code object for `arch`, such as `gfx90a:xnack-` or `sm_90`.
    pub fn compile(&self, arch: &str) -> Result<Vec<u8>, Unavailable> {
        let (program, source, name) = (Block::new(&[0; 8]), c_string(KERNEL_SOURCE), c_string("hipspec_kernels"));
        let (none, null) = (Arg::Int(0), Arg::Address(0));
        self.call("CreateProgram", &[Arg::Block(&program), Arg::Block(&source), Arg::Block(&name), none, null, null])?;
        let handle = Arg::Address(word(&program.read()));

        let option = c_string(&format!("{}{arch}", self.dialect.target));
        let options = Block::new(&option.address().to_le_bytes());
        let code = match self.call("CompileProgram", &[handle, Arg::Int(1), Arg::Block(&options)]) {
            Ok(()) => self.fetch(handle, self.dialect.code),
            Err(cause) => {
                let log = self.fetch(handle, ["GetProgramLogSize", "GetProgramLog"]).unwrap_or_default();
                Err(Unavailable::Broken(format!("{cause} for {arch}\n{}", text(&log)).trim_end().to_owned()))
            }
        };
        self.call("DestroyProgram", &[Arg::Block(&program)])?;
        code
    }

    fn fetch(&self, program: Arg, [size_getter, getter]: [&'static str; 2]) -> Result<Vec<u8>, Unavailable> {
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
        let slot = |arg: &Arg| if matches!(arg, Arg::Int(_)) { Transfer::of(&STATUS) } else { Transfer::Pointer };
        let returned = Callable::new(name, address, args.iter().map(slot).collect(), STATUS).call(args)?;
        if let Returned::Int(status) = returned
            && status != 0
        {
            return Err(Unavailable::Broken(format!("{symbol} returned {status}")));
        }
        Ok(())
    }
}

pub fn c_string(text: &str) -> Block {
    Block::new(&[text.as_bytes(), &[0]].concat())
}

/// The text up to the first zero.
pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(CStr::from_bytes_until_nul(bytes).map_or(bytes, CStr::to_bytes)).into_owned()
}
