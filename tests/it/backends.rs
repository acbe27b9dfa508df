//! The backends through their Rust interface: loading, kernels and host work.
//!
//! The tests of a working runtime use the simulator, or the GPU that `HIPSPEC_TEST_BACKEND` (`amd`, `nvidia`) names.

use std::path::Path;
use std::sync::LazyLock;
use std::{env, thread};

use hipspec::for_tests::catalog::{self, Code, Version};
use hipspec::for_tests::results::Backend;
use hipspec::for_tests::runtime::{Arg, Block, HostWork, Returned, Runtime, Selection, Unavailable, host};

use crate::support::{Finish, Scratch, clean_command, prerequisite, shared_library, smallest_runtime};

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    let backend = env::var("HIPSPEC_TEST_BACKEND").unwrap_or("sim".to_owned());
    let backend = serde_json::from_value(backend.into()).unwrap();
    Runtime::open(&Selection { backend, library: None, sim_devices: 4, as_release: None }).unwrap()
});

#[track_caller]
fn call(name: &str, args: &[Arg]) {
    assert_eq!(RUNTIME.call(catalog::function(name).unwrap(), args), Ok(Returned::Code(Code::SUCCESS)), "{name}");
}

/// What a call stores through its first parameter.
#[track_caller]
fn make(name: &str, rest: &[Arg]) -> u64 {
    let output = Block::new(&[0; 8]);
    call(name, &[&[Arg::Block(&output)], rest].concat());
    value(&output)
}

fn value(block: &Block) -> u64 {
    u64::from_le_bytes(block.read().try_into().unwrap())
}

fn constant(name: &str) -> Arg<'static> {
    Arg::Int(RUNTIME.constant(catalog::constant(name).unwrap()).unwrap())
}

fn stream() -> u64 {
    make("hipStreamCreateWithFlags", &[constant("hipStreamNonBlocking")])
}

#[test]
fn kernels_run_on_the_last_device_and_leave_the_current_one() {
    let last = RUNTIME.devices().len() as u32 - 1;
    assert!(RUNTIME.kernels());
    RUNTIME.load_kernels(last).unwrap();
    assert_eq!(make("hipGetDevice", &[]), 0);

    // More words than the largest grid has threads.
    let (words, bytes) = (1_100_001, 4_400_004);
    call("hipSetDevice", &[Arg::Int(last.into())]);
    let (stream, memory) = (stream(), make("hipMalloc", &[Arg::Int(bytes)]));
    for (name, values) in [
        ("fill", [memory, 0x1103_0205, words]),
        ("square", [memory, memory, bytes as u64 - 1]),
        ("fill", [memory, 0, 0]),
    ] {
        let kernel = hipspec::for_tests::catalog::Kernel::named(name).unwrap();
        assert_eq!(RUNTIME.launch(last, stream, kernel, values), Ok(Code::SUCCESS));
    }
    let found = host::Pages::new(bytes as usize).unwrap();
    let (to, from, stream) = (Arg::Address(found.address()), Arg::Address(memory), Arg::Address(stream));
    call("hipMemcpyAsync", &[to, from, Arg::Int(bytes), constant("hipMemcpyDefault"), stream]);
    call("hipStreamSynchronize", &[stream]);
    let (mut read, mut wanted) = (vec![0; bytes as usize], [25, 4, 9, 33].repeat(words as usize));
    host::read(found.address(), &mut read);
    *wanted.last_mut().unwrap() = 0x11;
    assert!(read == wanted);
}

#[test]
fn the_kernel_image_loads_as_a_module() {
    call("hipSetDevice", &[Arg::Int(0)]);
    let image = RUNTIME.image_for_device(&Default::default(), 0).unwrap();
    let module = Arg::Address(make("hipModuleLoadData", &[Arg::Block(&image)]));
    for kernel in [&b"hipspec_fill\0"[..], b"hipspec_square\0"] {
        assert_ne!(make("hipModuleGetFunction", &[module, Arg::Block(&Block::new(kernel))]), 0);
    }
    let (size, name) = (Block::new(&[0; 8]), Block::new(b"hipspec_global\0"));
    assert_ne!(make("hipModuleGetGlobal", &[Arg::Block(&size), module, Arg::Block(&name)]), 0);
    assert_eq!(value(&size), 64);
}

#[test]
fn host_work_runs_in_stream_order_and_on_every_replay() {
    let (stream, word) = (stream(), Block::new(&[0; 8]));
    let fill = |value| HostWork::Fill { dst: word.address(), value, count: 1 };
    let synchronize = || call("hipStreamSynchronize", &[Arg::Address(stream)]);
    for work in [fill(1), HostWork::Delay { milliseconds: 5 }, fill(2)] {
        assert_eq!(RUNTIME.enqueue_host(stream, work), Ok(Code::SUCCESS));
    }
    synchronize();
    assert_eq!(value(&word), 2);

    let (callback, data) = RUNTIME.stream_callback(fill(3));
    call("hipStreamAddCallback", &[Arg::Address(stream), Arg::Address(callback), Arg::Address(data), Arg::Int(0)]);
    synchronize();
    assert_eq!(value(&word), 3);

    let graph = Block::new(&[0; 8]);
    call("hipStreamBeginCapture", &[Arg::Address(stream), constant("hipStreamCaptureModeRelaxed")]);
    assert_eq!(RUNTIME.enqueue_host(stream, fill(4)), Ok(Code::SUCCESS));
    call("hipStreamEndCapture", &[Arg::Address(stream), Arg::Block(&graph)]);
    assert_eq!(value(&word), 3);
    let null = Arg::Address(0);
    let executable = make("hipGraphInstantiate", &[Arg::Address(value(&graph)), null, null, Arg::Int(0)]);
    for _ in 0..3 {
        host::write(word.address(), &[0; 8]);
        call("hipGraphLaunch", &[Arg::Address(executable), Arg::Address(stream)]);
        synchronize();
        assert_eq!(value(&word), 4);
    }
}

#[test]
fn large_structs_go_by_value_from_any_thread() {
    let fill = |byte: u8| {
        call("hipSetDevice", &[Arg::Int(0)]);
        let (extent, pitched) = ([8_u64, 1, 1].map(u64::to_le_bytes), Block::new(&[0; 32]));
        call("hipMalloc3D", &[Arg::Block(&pitched), Arg::Record(extent.as_flattened())]);
        let (pitched, stream) = (pitched.read(), Arg::Address(stream()));
        call(
            "hipMemset3DAsync",
            &[Arg::Record(&pitched), Arg::Int(byte.into()), Arg::Record(extent.as_flattened()), stream],
        );
        let (found, from) = (Block::new(&[0; 8]), u64::from_le_bytes(pitched[..8].try_into().unwrap()));
        call("hipMemcpyDtoHAsync", &[Arg::Block(&found), Arg::Address(from), Arg::Int(8), stream]);
        call("hipStreamSynchronize", &[stream]);
        assert_eq!(found.read(), [byte; 8]);
    };
    fill(1);
    thread::spawn(move || fill(2)).join().unwrap();
}

#[test]
fn a_driver_call_can_be_a_threads_first() {
    let memory = make("hipMalloc", &[Arg::Int(8)]);
    thread::spawn(move || call("hipMemsetD8", &[Arg::Address(memory), Arg::Int(1), Arg::Int(8)])).join().unwrap();
}

#[test]
#[ignore = "needs AMD's runtime and the stand-in driver"]
fn all_that_holds_on_the_stand_in() {
    let mut tests = clean_command(env::current_exe().unwrap());
    tests.args(["backends::", "--test-threads=1"]).env("HIPSPEC_TEST_BACKEND", "amd");
    tests.env("ROCM_PATH", prerequisite("HIPSPEC_TEST_ROCM")).env("LD_PRELOAD", prerequisite("HIPSPEC_TEST_STANDIN"));
    tests.finish().exits(0).says("the_kernel_image_loads_as_a_module ... ok");
}

fn open(backend: Backend, library: &Path) -> Result<Runtime, String> {
    Runtime::open(&Selection { backend, library: Some(library.to_owned()), sim_devices: 4, as_release: None })
        .map_err(|e| e.to_string())
}

#[test]
fn what_a_runtime_lacks_is_absent_or_broken_by_its_version() {
    let scratch = Scratch::new();
    let runtime =
        open(Backend::Amd, &shared_library(&scratch, "small.so", &smallest_runtime("hip", 60_342_134, 2))).unwrap();
    assert_eq!(runtime.identity().release, Version::new(6, 3));
    let info = runtime.info();
    assert_eq!((&*info.version, &*info.driver_version), ("6.3.42134", "unknown"));
    assert_eq!((info.library.as_deref(), info.stand_in, runtime.kernels()), (Some("small.so"), false, false));
    assert_eq!(runtime.devices().len(), 2);

    let supports = |name| runtime.supports(catalog::function(name).unwrap()).unwrap_err();
    let broken = "the library does not export hipMalloc, which HIP 6.3 has";
    assert_eq!(supports("hipMalloc"), Unavailable::Broken(broken.to_owned()));
    assert_eq!(supports("hipMemcpyBatchAsync"), Unavailable::Absent("hipMemcpyBatchAsync needs HIP 7.1".to_owned()));
    let flag = runtime.constant(catalog::constant("hipMemcpyFlagExtOpSwap").unwrap());
    assert!(matches!(flag, Err(Unavailable::Absent(_))));
    for wrong in [&[][..], &[Arg::Float(1.0)]] {
        let returned = runtime.call(catalog::function("hipGetDeviceCount").unwrap(), wrong);
        assert!(matches!(returned, Err(Unavailable::Broken(_))));
    }
}

#[test]
fn what_cuda_lacks_follows_its_version() {
    let scratch = Scratch::new();
    shared_library(&scratch, "libcuda.so.1", "int driver;");
    let [twelve, thirteen] = [12_090, 13_000].map(|version| {
        open(
            Backend::Nvidia,
            &shared_library(&scratch, &format!("{version}.so"), &smallest_runtime("cuda", version, 1)),
        )
        .unwrap()
    });
    assert_eq!([twelve.info().version, thirteen.info().version], ["12.9", "13.0"]);
    fn absent<T>(reason: &str) -> Result<T, Unavailable> {
        Err(Unavailable::Absent(reason.to_owned()))
    }

    let batch = catalog::function("hipMemcpyBatchAsync").unwrap();
    let index = batch.param("failIdx").unwrap();
    assert_eq!(twelve.output(batch, index), Ok(()));
    assert_eq!(thirteen.output(batch, index), absent("CUDA 13.0 has no failIdx in hipMemcpyBatchAsync"));
    let properties = catalog::records().find(|record| record.name == "hipDeviceProp_t").unwrap();
    assert_eq!(twelve.field(properties, "clockRate"), Ok(()));
    assert_eq!(thirteen.field(properties, "clockRate"), absent("CUDA 13.0 has no hipDeviceProp_t.clockRate"));
    let flag = catalog::constant("hipMemcpyFlagExtOpSwap").unwrap();
    assert_eq!(thirteen.constant(flag), absent("NVIDIA has no hipMemcpyFlagExtOpSwap"));
    assert_eq!(thirteen.supports(catalog::function("hipApiName").unwrap()), absent("NVIDIA has no hipApiName"));
    assert!(matches!(thirteen.supports(batch), Err(Unavailable::Broken(_))));
}

#[test]
fn an_unusable_library_is_refused_with_its_cause() {
    let scratch = Scratch::new();
    shared_library(&scratch, "libcuda.so.1", "int driver;");
    let old = shared_library(&scratch, "old.so", &smallest_runtime("hip", 50_731_921, 1));
    for (backend, library, cause) in [
        (Backend::Amd, scratch.join("absent.so"), "absent.so: cannot open shared object file"),
        (Backend::Amd, scratch.write("text.so", "text"), "text.so: file too short"),
        (Backend::Amd, scratch.join("libcuda.so.1"), "is not a HIP runtime: it does not export hipRuntimeGetVersion"),
        (Backend::Amd, old.clone(), "old.so is HIP 5.7.31921, and hipspec needs HIP 6.0 or later"),
        (
            Backend::Amd,
            shared_library(&scratch, "empty.so", &smallest_runtime("hip", 60_000_000, 0)),
            "the runtime sees no device",
        ),
        (Backend::Nvidia, old.clone(), "is not a CUDA runtime"),
        (
            Backend::Nvidia,
            shared_library(&scratch, "11.so", &smallest_runtime("cuda", 11_080, 1)),
            "is CUDA 11.8, and hipspec needs",
        ),
        (
            Backend::Nvidia,
            shared_library(&scratch, "14.so", &smallest_runtime("cuda", 14_000, 1)),
            "needs CUDA 12 or 13",
        ),
        (Backend::Sim, old, "the simulator is built in"),
    ] {
        let error = open(backend, &library).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
