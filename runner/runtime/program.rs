//! Registers a code object as a compiled program's start-up code does, so that host addresses stand for its kernels and
//! variables. The two vendors' entry points for that differ in their names, and in how they take managed variables.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::exports::{self, Export, ExportKind};
use super::ffi::{Callable, Transfer, word};
use super::rtc::c_string;
use super::{Arg, Block, BuildError, Recipe, Returned, Runtime, Unavailable};
use crate::catalog::{Symbol, Type, Vendor};

const HANDLE: Type = Type::Handle("void **");
const WRAPPER_VERSION: u64 = 1;
const MANAGED_ALIGNMENT: i128 = 256;
const HOST_TO_DEVICE: i128 = 1;
/// A runtime takes the host's copy of a variable only for a name, so a large one need not be whole.
const LARGEST_HOST_COPY: usize = 64 << 10;
/// What a loaded code object is taken to cost besides its variables.
const BYTES_OF_A_MODULE: usize = 256 << 10;
const MOST_KEPT_BYTES: usize = 512 << 20;

struct Dialect {
    prefix: &'static str,
    /// The first word of the struct that wraps a code object.
    magic: u64,
    /// Whether the runtime must be told that the last name has been registered.
    has_end: bool,
    /// Whether later registrations are safe from one that was undone. CUDA 13.0 remembers an unregistered kernel's host
    /// function, and gives it, or freed memory, for a kernel node of whichever kernel is next loaded in its place.
    unregisters: bool,
}

const HIP: Dialect = Dialect { prefix: "__hip", magic: 0x4849_5046, has_end: false, unregisters: true };
const CUDA: Dialect = Dialect { prefix: "__cuda", magic: 0x4662_43b1, has_end: true, unregisters: false };

/// A registered code object. The runtime may read any of its blocks until [`Runtime::unregister`].
#[derive(Debug)]
pub struct Program {
    handle: u64,
    _wrapper: Block,
    _image: Arc<Block>,
    symbols: Vec<HostSymbol>,
}

#[derive(Debug)]
struct HostSymbol {
    export: Export,
    c_name: Block,
    /// The memory that stands for it. For a managed variable that is a pointer to it, which the runtime sets.
    host: Block,
    /// What a managed variable starts with.
    contents: Block,
}

impl HostSymbol {
    fn new(export: Export) -> HostSymbol {
        let (bytes, contents) = match &export.kind {
            ExportKind::Kernel => (1, &[][..]),
            ExportKind::Variable { bytes, .. } => (LARGEST_HOST_COPY.min(*bytes), &[][..]),
            ExportKind::Managed { contents } => (size_of::<u64>(), &contents[..]),
        };
        let (host, contents) = (Block::new(&vec![0; bytes]), Block::new(contents));
        HostSymbol { c_name: c_string(&export.name), host, contents, export }
    }

    fn is_managed(&self) -> bool {
        matches!(self.export.kind, ExportKind::Managed { .. })
    }
}

impl Program {
    /// What a program gets for `&name`. `None` unless the name, as it is or as C++ mangles it, is that of one symbol.
    pub fn address(&self, name: &str) -> Option<u64> {
        let mangled = || {
            let start = format!("_Z{}{name}", name.len());
            let mut found = self.symbols.iter().filter(|symbol| symbol.export.name.starts_with(&start));
            found.next().filter(|_| found.next().is_none())
        };
        let symbol = self.symbols.iter().find(|symbol| symbol.export.name == name).or_else(mangled)?;
        Some(if symbol.is_managed() { word(&symbol.host.read()) } else { symbol.host.address() })
    }
}

impl Runtime {
    /// Registers the built-in image for `device`.
    pub fn register(&self, device: u32) -> Result<Program, Unavailable> {
        self.register_image(
            self.image_for_device(&Recipe::default(), device)?,
            Symbol::all().map(Export::from).collect(),
        )
    }

    /// Registers a spec's own code, compiled for `device`.
    pub fn register_own(&self, source: &Arc<str>, device: u32) -> Result<Program, BuildError> {
        let recipe = Recipe { source: Some(source.clone()), options: Vec::new() };
        let exports = exports::of(self.identity().vendor(), &self.code_for_device(&recipe, device)?.read());
        let exports = exports.ok_or_else(|| {
            Unavailable::Absent(format!("needs a compiler that makes machine code for {}", self.target(device)))
        })?;
        if !self.dialect().unregisters {
            let size = |export: &Export| match &export.kind {
                ExportKind::Kernel => 0,
                ExportKind::Variable { bytes, .. } => *bytes,
                ExportKind::Managed { contents } => contents.len(),
            };
            let bytes = BYTES_OF_A_MODULE + exports.iter().map(size).sum::<usize>();
            self.kernels.kept_bytes.fetch_add(bytes, Ordering::Relaxed);
        }
        Ok(self.register_image(self.image_for_device(&recipe, device)?, exports)?)
    }

    /// Has the runtime load each kernel on the current device, which it would otherwise do at the first launch.
    pub fn load_program(&self, program: &Program) -> Result<(), Unavailable> {
        let size = crate::catalog::type_named("hipFuncAttributes").map_or(0, |ty| ty.size());
        let mut kernels = program.symbols.iter().filter(|symbol| matches!(symbol.export.kind, ExportKind::Kernel));
        kernels
            .try_for_each(|it| self.query("hipFuncGetAttributes", size, &[Arg::Address(it.host.address())]).map(drop))
    }

    /// Whether the code that cannot be unregistered has come to so much that the process had better end.
    pub fn keeps_too_much_code(&self) -> bool {
        self.kernels.kept_bytes.load(Ordering::Relaxed) > MOST_KEPT_BYTES
    }

    fn register_image(&self, image: Arc<Block>, exports: Vec<Export>) -> Result<Program, Unavailable> {
        let words = [self.dialect().magic | WRAPPER_VERSION << 32, image.address(), 0];
        let wrapper = Block::new(words.map(u64::to_le_bytes).as_flattened());
        let Returned::Int(handle @ 1..) = self.registrar("RegisterFatBinary", &[Arg::Block(&wrapper)], HANDLE)? else {
            return Err(Unavailable::Broken("the runtime refuses to register the kernels".to_owned()));
        };
        let symbols = Vec::from_iter(exports.into_iter().map(HostSymbol::new));
        let program = Program { handle: handle as u64, _wrapper: wrapper, _image: image, symbols };
        match self.register_symbols(&program) {
            Ok(()) => Ok(program),
            Err(cause) => self.unregister(program).and(Err(cause)),
        }
    }

    fn register_symbols(&self, program @ Program { handle, symbols, .. }: &Program) -> Result<(), Unavailable> {
        let (vendor, handle) = (self.identity().vendor(), Arg::Address(*handle));
        for HostSymbol { export, c_name, host, contents } in symbols {
            let register = |function, third, rest: &[i128]| {
                let first = [handle, Arg::Block(host), Arg::Block(third), Arg::Block(c_name)];
                let args = Vec::from_iter(first.into_iter().chain(rest.iter().copied().map(Arg::Int)));
                self.registrar(function, &args, Type::Void).map(drop)
            };
            match (&export.kind, vendor) {
                // No limit on threads, and five outputs that no runtime fills.
                (ExportKind::Kernel, _) => register("RegisterFunction", c_name, &[-1, 0, 0, 0, 0, 0]),
                // Not `extern`, its size, whether it is `__constant__`, and a flag that compilers leave at zero.
                (&ExportKind::Variable { bytes, is_constant }, _) => {
                    register("RegisterVar", c_name, &[0, bytes as i128, is_constant.into(), 0])
                }
                (ExportKind::Managed { .. }, Vendor::Nvidia) => {
                    register("RegisterManagedVar", c_name, &[0, contents.len() as i128, 0, 0])
                }
                (ExportKind::Managed { .. }, Vendor::Amd) => {
                    register("RegisterManagedVar", contents, &[contents.len() as i128, MANAGED_ALIGNMENT])?;
                    register("RegisterVar", c_name, &[0, host.len() as i128, 0, 0])
                }
            }?;
        }
        if self.dialect().has_end {
            self.registrar("RegisterFatBinaryEnd", &[handle], Type::Void)?;
        }
        let managed = Vec::from_iter(symbols.iter().filter(|symbol| symbol.is_managed()));
        match vendor {
            _ if managed.is_empty() => Ok(()),
            // Some builds of CUDA give the variables their addresses only when the code is first used.
            Vendor::Nvidia => {
                self.registrar("InitModule", &[handle], Type::Void).and_then(|_| self.load_program(program))
            }
            Vendor::Amd => self.point_kernels_at(&managed),
        }
    }

    /// AMD's kernels reach a managed variable through a pointer in their code object. The runtime sets those only at a
    /// process's first launch, which in a worker is long past. So each is registered as a variable too, and set here.
    fn point_kernels_at(&self, managed: &[&HostSymbol]) -> Result<(), Unavailable> {
        let current = word(&self.query("hipGetDevice", 4, &[])?) as u32;
        for device in (0..self.devices().len() as u32).filter(|&device| device != current).chain([current]) {
            self.succeed("hipSetDevice", &[Arg::Int(device.into())])?;
            for HostSymbol { host, .. } in managed {
                let (pointer, size) = (Arg::Block(host), Arg::Int(host.len() as i128));
                let code =
                    self.code("hipMemcpyToSymbol", &[pointer, pointer, size, Arg::Int(0), Arg::Int(HOST_TO_DEVICE)])?;
                // Another device may be one that the code could not be compiled for.
                if device == current && code != crate::catalog::Code::SUCCESS {
                    return Err(Unavailable::Broken(format!(
                        "hipMemcpyToSymbol of a managed variable returned {code}"
                    )));
                }
            }
        }
        Ok(())
    }

    /// What happens when a program ends, or a shared library with kernels is closed. On CUDA the code stays instead,
    /// unnamed, until the process ends.
    pub fn unregister(&self, program: Program) -> Result<(), Unavailable> {
        if !self.dialect().unregisters {
            std::mem::forget(program);
            return Ok(());
        }
        self.registrar("UnregisterFatBinary", &[Arg::Address(program.handle)], Type::Void).map(drop)
    }

    fn dialect(&self) -> &'static Dialect {
        match self.identity().vendor() {
            Vendor::Amd => &HIP,
            Vendor::Nvidia => &CUDA,
        }
    }

    /// Every parameter of these functions is an integer or a pointer, and takes a whole word.
    fn registrar(&self, name: &'static str, args: &[Arg], returns: Type) -> Result<Returned, Unavailable> {
        let symbol = format!("{}{name}", self.dialect().prefix);
        let missing = || Unavailable::Broken(format!("the library does not export {symbol}"));
        let address = self.adapter.export(&symbol).ok_or_else(missing)?;
        Callable::new(name, address, vec![Transfer::Pointer; args.len()], returns)?.call(args)
    }
}
