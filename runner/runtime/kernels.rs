//! The built-in kernels: compiled on first use, loaded for each device, and launched through HIP's module calls.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};

use super::ffi::word;
use super::model::lock;
use super::rtc::{Compiler, c_string};
use super::{Arg, Block, Runtime, Unavailable};
use crate::catalog::{Code, Symbol, Version};
use crate::runtime::sim;

const THREADS: u64 = 256;
/// The kernels stride over what a grid of this many blocks does not cover.
const MAX_BLOCKS: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    /// `count` is in 32-bit words.
    Fill { dst: u64, value: u32, count: u64 },
    /// Stores the low byte of each byte's square.
    Square { dst: u64, src: u64, count: u64 },
}

#[derive(Debug, Default)]
pub(super) struct Kernels {
    compiler: OnceLock<Result<Compiler, Unavailable>>,
    /// By architecture. A runtime may read an image for as long as its module lives.
    images: Mutex<HashMap<String, Result<Block, Unavailable>>>,
    /// By device.
    loaded: Mutex<HashMap<u32, Loaded>>,
}

/// The `hipFunction_t` of each kernel.
#[derive(Clone, Copy, Debug)]
struct Loaded {
    fill: u64,
    square: u64,
}

impl Runtime {
    /// Whether kernels can run.
    pub fn kernels(&self) -> bool {
        self.can_run_kernels().is_ok()
    }

    /// A code object for `hipModuleLoadData`, with each of `Symbol::ALL`.
    pub fn kernel_image(&self, device: u32) -> Result<Vec<u8>, Unavailable> {
        self.with_image(device, Block::read)
    }

    /// Makes the kernels ready on `device`, so that a launch is one call. The current device stays as it is.
    pub fn load_kernels(&self, device: u32) -> Result<(), Unavailable> {
        self.loaded(device).map(drop)
    }

    /// To be called after a reset of `device`, which unloads its modules.
    pub fn forget_kernels(&self, device: u32) {
        lock(&self.kernels.loaded).remove(&device);
    }

    /// `device` is the stream's, and is current.
    pub fn launch(&self, device: u32, stream: u64, kernel: Kernel) -> Result<Code, Unavailable> {
        let loaded = self.loaded(device)?;
        let (function, values @ [.., count]) = match kernel {
            Kernel::Fill { dst, value, count } => (loaded.fill, [dst, value.into(), count]),
            Kernel::Square { dst, src, count } => (loaded.square, [dst, src, count]),
        };
        let values = Block::new(values.map(u64::to_le_bytes).as_flattened());
        let params = Block::new([0, 8, 16].map(|offset| (values.address() + offset).to_le_bytes()).as_flattened());
        let blocks = count.div_ceil(THREADS).clamp(1, MAX_BLOCKS);

        let mut args = vec![Arg::Address(function)];
        args.extend([blocks, 1, 1, THREADS, 1, 1, 0].map(|size| Arg::Int(size.into())));
        args.extend([Arg::Address(stream), Arg::Block(&params), Arg::Address(0)]);
        self.code("hipModuleLaunchKernel", &args)
    }

    fn can_run_kernels(&self) -> Result<(), Unavailable> {
        if self.identity().is_on_stand_in() {
            return Err(Unavailable::Absent("the stand-in driver runs no kernels".to_owned()));
        }
        if !self.has("hipModuleLaunchKernel") {
            return Err(Unavailable::Absent("the runtime cannot launch kernels".to_owned()));
        }
        if !self.identity().is_simulator() {
            self.compiler()?;
        }
        Ok(())
    }

    fn compiler(&self) -> Result<&Compiler, Unavailable> {
        // The stand-in runs these releases as conda-forge built them. A crash there would be blamed on the case.
        if self.identity().is_on_stand_in() && self.identity().release < Version::new(6, 2) {
            return Err(Unavailable::Absent("conda-forge's hipRTC 6.0 and 6.1 end the process when used".to_owned()));
        }
        let find = || Compiler::find(self.identity(), self.adapter.folder());
        self.kernels.compiler.get_or_init(find).as_ref().map_err(Clone::clone)
    }

    pub(super) fn with_image<T>(&self, device: u32, take: impl FnOnce(&Block) -> T) -> Result<T, Unavailable> {
        let arch = self.target(device);
        let mut images = lock(&self.kernels.images);
        let image = images.entry(arch).or_insert_with_key(|arch| {
            if self.identity().is_simulator() {
                return Ok(Block::new(sim::KERNEL_IMAGE));
            }
            Ok(Block::new(&self.compiler()?.compile(arch)?))
        });
        image.as_ref().map(take).map_err(Clone::clone)
    }

    fn loaded(&self, device: u32) -> Result<Loaded, Unavailable> {
        if let Some(&loaded) = lock(&self.kernels.loaded).get(&device) {
            return Ok(loaded);
        }
        self.can_run_kernels()?;
        let image = self.with_image(device, Block::address)?;
        let current = word(&self.query("hipGetDevice", 4, &[])?);
        self.succeed("hipSetDevice", &[Arg::Int(device.into())])?;
        let loaded = self.load_module(image);
        self.succeed("hipSetDevice", &[Arg::Int(current.into())])?;
        let loaded = loaded?;
        lock(&self.kernels.loaded).insert(device, loaded);
        Ok(loaded)
    }

    fn load_module(&self, image: u64) -> Result<Loaded, Unavailable> {
        let module = Arg::Address(word(&self.query("hipModuleLoadData", 8, &[Arg::Address(image)])?));
        let function = |kernel: Symbol| {
            self.query("hipModuleGetFunction", 8, &[module, Arg::Block(&c_string(kernel.name()))]).map(|f| word(&f))
        };
        Ok(Loaded { fill: function(Symbol::Fill)?, square: function(Symbol::Square)? })
    }
}
