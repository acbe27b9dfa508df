//! CUDA's libraries as users have them, played by the mocks of `tests/fixtures/cuda`.

use std::fs;
use std::path::PathBuf;

use hipspec::for_tests::results::{Case, Outcome};

use crate::support::{Finish, Scratch, hipspec, project, shared_library_with};

const LOADS_KERNELS: &str = "api: hipModuleLoadData\nargs:\n  module: _\n  image: kernel_image()\n";
const QUERIES: &str = "api: hipStreamQuery\nargs: {stream: null}\n";

struct Installation {
    folder: Scratch,
    runtime: PathBuf,
}

impl Installation {
    /// Has the runtime and the driver in the one folder, and NVRTC with its builtins in the other.
    fn new(runtime: &str, nvrtc: &str) -> Self {
        let folder = Scratch::new();
        let mock = |name| fs::read_to_string(project(&format!("tests/fixtures/cuda/{name}.c"))).unwrap();
        let build = |place: &str, name: &str, source: &str| {
            shared_library_with(&folder, &format!("{place}/{name}"), source, &[&format!("-Wl,-soname,{name}")])
        };
        build(nvrtc, "libnvrtc.so.12", &mock("nvrtc"));
        build(nvrtc, "libnvrtc-builtins.so.12.4", "int builtins;");
        build(runtime, "libcuda.so.1", &mock("driver"));
        let runtime = build(runtime, "libcudart.so.12", &mock("runtime"));
        Self { folder, runtime }
    }

    fn in_one_folder() -> Self {
        Self::new("lib", "lib")
    }

    /// Runs a spec of one case.
    fn run(&self, spec: &str, settings: &[(&str, &str)]) -> Case {
        let mut command = hipspec(["run", "--confirm", "0", "--library"]);
        command.arg(&self.runtime).arg(self.folder.write("spec.yaml", spec)).envs(settings.iter().copied());
        command.results().saved.cases.pop().unwrap()
    }
}

#[track_caller]
fn ends(case: &Case, outcome: Outcome, saying: &str) {
    assert!(case.outcome == outcome && format!("{:?}", case.message).contains(saying), "{case:?}");
}

#[test]
fn nvrtc_finds_its_builtins_with_no_help_from_the_loader() {
    for cuda in [Installation::in_one_folder(), Installation::new("nvidia/cuda_runtime/lib", "nvidia/cuda_nvrtc/lib")] {
        ends(&cuda.run(LOADS_KERNELS, &[("MOCK_IMAGE", "CUBIN sm_90")]), Outcome::Passed, "");
    }
}

#[test]
fn an_nvrtc_that_does_not_know_the_gpu_makes_portable_code_or_skips() {
    let cuda = Installation::in_one_folder();
    for (sm, image) in [("80", "CUBIN sm_80"), ("89", "PTX compute_80"), ("120", "PTX compute_90")] {
        ends(&cuda.run(LOADS_KERNELS, &[("MOCK_SM", sm), ("MOCK_IMAGE", image)]), Outcome::Passed, "");
    }
    ends(&cuda.run(LOADS_KERNELS, &[("MOCK_SM", "70")]), Outcome::Skipped, "no longer compiles for sm_70");
}

#[test]
fn a_fatal_fault_keeps_its_name_and_is_no_refusal() {
    let (cuda, refused) = (Installation::in_one_folder(), format!("{QUERIES}steps: [{{call: {{}}, expect: error}}]\n"));
    for (code, name) in [
        ("226", "cudaErrorContained"),
        ("714", "cudaErrorHardwareStackError"),
        ("716", "cudaErrorMisalignedAddress"),
        ("718", "cudaErrorInvalidPc"),
        ("721", "cudaErrorTensorMemoryLeak"),
        ("810", "cudaErrorMpsClientTerminated"),
        ("911", "cudaErrorExternalDevice"),
    ] {
        ends(&cuda.run(&refused, &[("MOCK_ANSWER", code)]), Outcome::Failed, name);
    }
    // HIP's own 911 is CUDA's 20, and 800 is harmless though HIP has no code for it.
    for code in ["20", "800"] {
        ends(&cuda.run(&refused, &[("MOCK_ANSWER", code)]), Outcome::Passed, "");
    }
    let listed = format!("{QUERIES}known:\n  nvidia: {{fails: cudaErrorInvalidPc, why: It faults.}}\n");
    ends(&cuda.run(&listed, &[("MOCK_ANSWER", "718")]), Outcome::Known, "");
    ends(&cuda.run(&listed, &[("MOCK_ANSWER", "716")]), Outcome::Failed, "");
}

#[test]
fn only_a_driver_that_is_older_than_the_runtime_may_lack_something() {
    let (cuda, old) = (Installation::in_one_folder(), ("MOCK_DRIVER", "12020"));
    let too_old = "needs a newer driver than that of CUDA 12.2";
    let from_12_4 = "api: hipModuleGetFunctionCount\nargs: {count: _, mod: null}\n";
    ends(&cuda.run(from_12_4, &[old]), Outcome::Skipped, too_old);
    ends(&cuda.run(from_12_4, &[]), Outcome::Error, "does not export cuModuleGetFunctionCount");
    ends(&cuda.run("api: hipInit\nargs: {flags: 0}\n", &[old]), Outcome::Error, "does not export cuInit");
    ends(&cuda.run(QUERIES, &[old, ("MOCK_ANSWER", "36")]), Outcome::Skipped, too_old);
    ends(&cuda.run(QUERIES, &[("MOCK_ANSWER", "36")]), Outcome::Failed, "hipErrorUnknown");
}

#[test]
fn a_declared_function_runs_as_its_counterpart_and_is_skipped_without_one() {
    let cuda = Installation::in_one_folder();
    let bare = "api: hipExtPoll\ndeclare: |\n  typedef struct { int tries; } Plan;\n  enum { MANY = 9 };\n  \
                hipError_t hipExtPoll(Plan plan, hipStream_t stream);\nargs: {plan: {tries: MANY}, stream: null}\n";
    let with = |counterpart: &str| format!("{bare}meanings:\n  hipExtPoll:\n    cuda: {counterpart}\n");
    ends(&cuda.run(bare, &[]), Outcome::Skipped, "NVIDIA has no hipExtPoll");
    ends(&cuda.run(&with("{13.0: cudaStreamQuery(stream)}"), &[]), Outcome::Skipped, "CUDA 12.4 has no hipExtPoll");
    ends(&cuda.run(&with("cudaStreamQuery(stream)"), &[("MOCK_ANSWER", "0")]), Outcome::Passed, "");
    ends(&cuda.run(&with("cudaStreamQuery(stream)"), &[("MOCK_ANSWER", "1")]), Outcome::Failed, "hipErrorInvalidValue");
}

#[test]
fn hiprtc_is_nvrtc_and_is_skipped_without_it() {
    let compiles = |target: &str| {
        format!(
            "api: hiprtcCompileProgram
given:
  program: hiprtcCreateProgram(_, '', 'unit.hip', 0, null, null)
args:
  prog: program
  numOptions: 1
  options: \"['--gpu-architecture={target}']\"
then:
  - check: hiprtcGetCode(prog, _) == 'PTX sm_80' and hiprtcGetBitcode(prog, _) == 'CUBIN sm_80'
"
        )
    };
    let cuda = Installation::in_one_folder();
    ends(&cuda.run(&compiles("sm_80"), &[]), Outcome::Passed, "");
    ends(&cuda.run(&compiles("sm_10"), &[]), Outcome::Failed, "returned HIPRTC_ERROR_INVALID_OPTION");
    let without = Installation::new("lib", "elsewhere");
    let nowhere = without.folder.path().to_str().unwrap();
    // The machine that runs this test may have an NVRTC of its own, which is then found.
    let case = without.run("api: hiprtcVersion\nargs: {major: _, minor: _}\n", &[("CUDA_HOME", nowhere)]);
    if case.outcome != Outcome::Passed {
        ends(&case, Outcome::Skipped, "hipRTC's functions need NVRTC");
    }
}

#[test]
fn only_a_function_of_the_driver_is_called_through_a_pointer() {
    let through = format!("{QUERIES}through: address(0x10)\n");
    ends(&Installation::in_one_folder().run(&through, &[]), Outcome::Skipped, "only to its driver's functions");
}
