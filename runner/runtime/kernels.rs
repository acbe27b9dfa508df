//! The built-in kernels: compiled on first use, loaded for each device, and launched through HIP's module calls.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;

use super::ffi::word;
use super::images::Images;
use super::model::lock;
use super::{Arg, Block, Recipe, Runtime, Unavailable};
use crate::catalog::{Code, KERNELS, Kernel, Platform};

const THREADS: u64 = 256;
/// The kernels stride over what a grid of this many blocks does not cover.
const MAX_BLOCKS: u64 = 4096;

#[derive(Debug, Default)]
pub(super) struct Kernels {
    pub images: Images,
    /// About how much device memory the specs' own code holds that cannot be unregistered.
    pub kept_bytes: AtomicUsize,
    /// The `hipFunction_t` of each kernel, by the device that it is loaded on and its name.
    loaded: Mutex<HashMap<(u32, &'static str), u64>>,
}

impl Runtime {
    /// Whether the built-in kernels can run.
    pub fn kernels(&self) -> bool {
        self.can_run_kernels().is_ok()
    }

    /// The simulator and the stand-in know what the built-in kernels do, and execute no machine code.
    pub fn runs_any_kernel(&self) -> bool {
        self.identity().platform == Platform::Hardware && self.kernels()
    }

    /// Makes the kernels ready on `device`, so that a launch is one call. The current device stays as it is.
    pub fn load_kernels(&self, device: u32) -> Result<(), Unavailable> {
        KERNELS.iter().try_for_each(|kernel| self.function(device, kernel).map(drop))
    }

    /// To be called after a reset of `device`, which unloads its modules.
    pub fn forget_kernels(&self, device: u32) {
        lock(&self.kernels.loaded).retain(|&(loaded_on, _), _| loaded_on != device);
    }

    /// `device` is the one that the stream belongs to, and must be current. `values` are the kernel's three arguments.
    pub fn launch(&self, device: u32, stream: u64, kernel: &Kernel, values: [u64; 3]) -> Result<Code, Unavailable> {
        let (function, [.., count]) = (self.function(device, kernel)?, values);
        // Each argument gets a whole word. Where the kernel takes 32 bits, it reads the low ones, which come first.
        let values = Block::new(values.map(u64::to_le_bytes).as_flattened());
        let params = Block::new([0, 8, 16].map(|offset| (values.address() + offset).to_le_bytes()).as_flattened());
        let blocks = count.div_ceil(THREADS).clamp(1, MAX_BLOCKS);

        let mut args = vec![Arg::Address(function)];
        args.extend([blocks, 1, 1, THREADS, 1, 1, 0].map(|size| Arg::Int(size.into())));
        args.extend([Arg::Address(stream), Arg::Block(&params), Arg::Address(0)]);
        self.code("hipModuleLaunchKernel", &args)
    }

    fn can_run_kernels(&self) -> Result<(), Unavailable> {
        if !self.has("hipModuleLaunchKernel") {
            return Err(Unavailable::Absent("the runtime cannot launch kernels".to_owned()));
        }
        if !self.identity().is_simulator() {
            self.compiler()?;
        }
        Ok(())
    }

    /// A kernel's `hipFunction_t` on a device. The first request there loads them all.
    fn function(&self, device: u32, kernel: &Kernel) -> Result<u64, Unavailable> {
        if let Some(&function) = lock(&self.kernels.loaded).get(&(device, kernel.name)) {
            return Ok(function);
        }
        self.can_run_kernels()?;
        let image = self.code_for_device(&Recipe::default(), device)?.address();
        let current = word(&self.query("hipGetDevice", 4, &[])?);
        self.succeed("hipSetDevice", &[Arg::Int(device.into())])?;
        let functions = self.load_module(image);
        self.succeed("hipSetDevice", &[Arg::Int(current.into())])?;
        let mut loaded = lock(&self.kernels.loaded);
        loaded.extend(KERNELS.iter().map(|kernel| (device, kernel.name)).zip(functions?));
        Ok(loaded[&(device, kernel.name)])
    }

    /// Gives the `hipFunction_t` of each of `KERNELS`.
    fn load_module(&self, image: u64) -> Result<Vec<u64>, Unavailable> {
        let module = Arg::Address(word(&self.query("hipModuleLoadData", 8, &[Arg::Address(image)])?));
        let function = |kernel: &Kernel| {
            let name = Block::new(kernel.symbol.to_bytes_with_nul());
            Ok(word(&self.query("hipModuleGetFunction", 8, &[module, Arg::Block(&name)])?))
        };
        KERNELS.iter().map(function).collect()
    }
}
