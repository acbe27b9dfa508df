//! An open runtime, whichever vendor's it is.

use std::path::Path;

use super::ffi::word;
use super::hip::{HipAdapter, MARK_OF_AMD};
use super::host_work::Payloads;
use super::kernels::Kernels;
use super::library::{build_id, file_of};
use super::model::Adapter;
use super::nvidia::CudaAdapter;
use super::rtc::text;
use super::{Arg, Block, HostWork, OpenError, Returned, Selection, Unavailable, rocm_release};
use crate::base::home;
use crate::catalog::{self, Build, Code, Constant, Function, Identity, Implementation, Platform, Record, Type, Vendor};
use crate::results::{Backend, Device, RuntimeInfo};

/// What the stand-in driver's devices are called.
const STAND_IN: &str = "HSA stand-in";

#[derive(Debug)]
pub struct Runtime {
    identity: Identity,
    pub(super) adapter: Box<dyn Adapter>,
    devices: Vec<Device>,
    /// What the compiler calls each device's architecture.
    targets: Vec<String>,
    pub(super) kernels: Kernels,
    payloads: Payloads,
}

/// AMD's runtime starts when it is asked for its version, so it is not asked if that is `known`.
fn adapter(selection: &Selection, known: Option<&Identity>) -> Result<Box<dyn Adapter>, OpenError> {
    let library = selection.library.as_deref();
    Ok(match (selection.backend, library) {
        (Backend::Sim, None) => Box::new(HipAdapter::simulator(selection.sim_devices)),
        (Backend::Sim, Some(path)) => return Err(OpenError::SimulatorLibrary(path.to_owned())),
        (Backend::Amd, _) => Box::new(HipAdapter::open(library, known)?),
        (Backend::Nvidia, _) => Box::new(CudaAdapter::open(library)?),
    })
}

impl Runtime {
    /// Loads the runtime and lists its devices, without making a context on any.
    pub fn open(selection: &Selection) -> Result<Self, OpenError> {
        let adapter = adapter(selection, None)?;
        let identity = Identity {
            implementation: adapter.implementation(),
            release: adapter.version(),
            build: Build { number: adapter.build_number(), id: adapter.file().as_deref().and_then(build_id) },
            platform: if selection.backend == Backend::Sim { Platform::Simulator } else { Platform::Hardware },
            as_release: selection.as_release,
        };
        let mut runtime = Self::new(identity, adapter);
        runtime.list_devices(runtime.device_count()?);
        // A wrapper may have loaded AMD's runtime only when it was asked for the devices.
        if runtime.identity.implementation == Implementation::Other {
            runtime.identity.implementation = runtime.adapter.implementation();
        }
        Ok(runtime)
    }

    /// Loads a runtime that another process has opened. Here it may have no device, or fail to count them.
    /// If it is `told` its devices, it makes no call that would start the runtime.
    pub fn open_like(selection: &Selection, identity: Identity, told: Option<Vec<Device>>) -> Result<Self, OpenError> {
        let adapter = adapter(selection, Some(&identity))?;
        if adapter.file().as_deref().and_then(build_id) != identity.build.id {
            return Err(OpenError::Start("the library is not the build that the run began with".to_owned()));
        }
        let mut runtime = Self::new(identity, adapter);
        match told {
            Some(devices) => {
                runtime.targets = devices.iter().map(|device| device.arch.clone()).collect();
                runtime.devices = devices;
            }
            None => runtime.list_devices(runtime.device_count().unwrap_or(0)),
        }
        Ok(runtime)
    }

    fn new(identity: Identity, adapter: Box<dyn Adapter>) -> Self {
        let (kernels, payloads) = (Kernels::default(), Payloads::default());
        Self { identity, adapter, devices: Vec::new(), targets: Vec::new(), kernels, payloads }
    }

    fn list_devices(&mut self, count: u32) {
        for index in 0..count {
            let (name, target) = self.describe(index);
            let arch = target.split(':').next().unwrap_or_default().to_owned();
            if name.starts_with(STAND_IN) {
                self.identity.platform = Platform::StandIn;
            }
            self.devices.push(Device { index, name, arch, pci: None, uuid: None });
            self.targets.push(target);
        }
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    /// What a saved run says of this runtime.
    pub fn info(&self) -> RuntimeInfo {
        RuntimeInfo {
            version: self.version_text("hipRuntimeGetVersion"),
            driver_version: self.version_text("hipDriverGetVersion"),
            rocm: self.rocm_release(),
            implementation: Some(self.identity.implementation),
            library: self.adapter.path().and_then(Path::file_name).map(|name| name.to_string_lossy().into_owned()),
            path: self.adapter.file().map(|file| home::hide(&file.to_string_lossy()).into_owned()),
            build_id: self.identity.build.id.clone(),
            stand_in: self.identity.is_on_stand_in(),
        }
    }

    fn rocm_release(&self) -> Option<String> {
        let Identity { implementation: Implementation::Amd, release, ref build, .. } = self.identity else {
            return None;
        };
        // Behind a wrapper that links AMD's runtime, this finds the runtime's own file.
        let own = self.adapter.export(MARK_OF_AMD).and_then(file_of).and_then(|file| file.canonicalize().ok());
        rocm_release::of(&own.or_else(|| self.adapter.file())?, release, build.number?)
    }

    pub fn devices(&self) -> &[Device] {
        &self.devices
    }

    pub fn supports(&self, function: &'static Function) -> Result<(), Unavailable> {
        self.adapter.supports(function)
    }

    /// The value to pass to [`Self::call`], and to compare its outputs with.
    pub fn constant(&self, constant: &'static Constant) -> Result<i128, Unavailable> {
        self.adapter.constant(constant)
    }

    /// Whether the vendor's function has the output with this index.
    pub fn output(&self, function: &'static Function, param: usize) -> Result<(), Unavailable> {
        self.adapter.output(function, param)
    }

    /// Whether the vendor's struct has this field.
    pub fn field(&self, record: &'static Record, name: &str) -> Result<(), Unavailable> {
        self.adapter.field(record, name)
    }

    pub fn call(&self, function: &'static Function, args: &[Arg]) -> Result<Returned, Unavailable> {
        self.call_at(function, None, args)
    }

    /// With an `entry`, calls the code at that address as if it were the function, or on NVIDIA its counterpart.
    pub fn call_at(
        &self,
        function: &'static Function,
        entry: Option<u64>,
        args: &[Arg],
    ) -> Result<Returned, Unavailable> {
        self.adapter.call(function, entry, args)
    }

    /// Whether every refusal by this function becomes the last error.
    pub fn records_refusals(&self, function: &'static Function) -> bool {
        self.adapter.records_refusals(function)
    }

    /// Each allocation that is not from a pool starts at a multiple of this, so the bytes from its end up to the next
    /// multiple are mapped and belong to nothing. `None` where that is not known.
    pub fn allocation_granule(&self) -> Option<usize> {
        match self.identity.implementation {
            Implementation::Amd | Implementation::Simulator => Some(4096),
            Implementation::Nvidia => Some(512),
            Implementation::Other => None,
        }
    }

    pub fn host_reaches_device_memory(&self) -> bool {
        self.identity.platform != Platform::Hardware
    }

    /// Puts a host function in a stream, or in the graph that the stream is capturing.
    pub fn enqueue_host(&self, stream: u64, work: HostWork) -> Result<Code, Unavailable> {
        let (function, data) = self.host_function(work);
        self.code("hipLaunchHostFunc", &[stream, function, data].map(Arg::Address))
    }

    /// The address of a `hipHostFn_t` that does `work`, and its `userData`.
    pub fn host_function(&self, work: HostWork) -> (u64, u64) {
        self.payloads.host_function(work)
    }

    /// The address of a `hipStreamCallback_t` that does `work`, and its `userData`.
    pub fn stream_callback(&self, work: HostWork) -> (u64, u64) {
        self.payloads.stream_callback(work)
    }

    /// Frees all host work. A callback that still comes afterwards does nothing.
    pub fn forget_host_work(&self) {
        self.payloads.forget();
    }

    /// What the compiler calls the device's architecture.
    pub fn target(&self, device: u32) -> String {
        self.targets.get(device as usize).map_or(Device::UNKNOWN, String::as_str).to_owned()
    }

    pub(super) fn has(&self, name: &str) -> bool {
        catalog::function(name).is_some_and(|function| self.supports(function).is_ok())
    }

    pub(super) fn code(&self, name: &str, args: &[Arg]) -> Result<Code, Unavailable> {
        match catalog::function(name).map(|function| self.call(function, args)).transpose()? {
            Some(Returned::Code(code)) => Ok(code),
            _ => Err(Unavailable::Broken(format!("the catalog has no {name} that returns a code"))),
        }
    }

    pub(super) fn succeed(&self, name: &str, args: &[Arg]) -> Result<(), Unavailable> {
        match self.code(name, args)? {
            Code::SUCCESS => Ok(()),
            code => Err(Unavailable::Broken(format!("{name} returned {code}"))),
        }
    }

    /// The `bytes` that a successful call stores through its first parameter.
    pub(super) fn query(&self, name: &str, bytes: usize, rest: &[Arg]) -> Result<Vec<u8>, Unavailable> {
        let output = Block::new(&vec![0; bytes]);
        self.succeed(name, &[&[Arg::Block(&output)], rest].concat())?;
        Ok(output.read())
    }

    fn device_count(&self) -> Result<u32, OpenError> {
        let count = Block::new(&[0; 4]);
        match (self.code("hipGetDeviceCount", &[Arg::Block(&count)])?, word(&count.read()) as i32) {
            (Code::SUCCESS, count @ 1..) => Ok(count as u32),
            (code, _) if code == Code::SUCCESS || Some(code) == Code::named("hipErrorNoDevice") => {
                Err(OpenError::NoDevice)
            }
            (code, _) => Err(OpenError::Start(format!("hipGetDeviceCount returned {code}"))),
        }
    }

    fn version_text(&self, function: &str) -> String {
        self.query(function, 4, &[])
            .map_or(Device::UNKNOWN.to_owned(), |number| self.adapter.spell_version(word(&number) as i32))
    }

    /// A device's name and architecture, as far as the runtime tells them.
    fn describe(&self, index: u32) -> (String, String) {
        let device = Arg::Int(index.into());
        let (name, target) = match self.identity.vendor() {
            Vendor::Nvidia => (None, self.compute_capability(device)),
            Vendor::Amd => self.properties(device).unzip(),
        };
        let name =
            name.or_else(|| self.query("hipDeviceGetName", 256, &[Arg::Int(256), device]).ok().map(|n| text(&n)));
        let known = |text: Option<String>| text.filter(|text| !text.is_empty()).unwrap_or(Device::UNKNOWN.to_owned());
        (known(name), known(target))
    }

    fn properties(&self, device: Arg) -> Option<(String, String)> {
        let function = catalog::function("hipGetDeviceProperties")?;
        let Type::Pointer { to: Type::Record(record), .. } = function.params.first()?.ty else { return None };
        let bytes = self.query(function.name, record.size, &[device]).ok()?;
        let field = |name| record.field(name).map(|field| text(&bytes[field.offset..][..field.ty.size()]));
        field("name").zip(field("gcnArchName"))
    }

    fn compute_capability(&self, device: Arg) -> Option<String> {
        let (major, minor) = (Block::new(&[0; 4]), Block::new(&[0; 4]));
        self.succeed("hipDeviceComputeCapability", &[Arg::Block(&major), Arg::Block(&minor), device]).ok()?;
        Some(format!("sm_{}{}", word(&major.read()), word(&minor.read())))
    }
}
