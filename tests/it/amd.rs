//! AMD's own runtime on the stand-in driver, and the scripts that set it up.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use hipspec::for_tests::results::{Backend, Outcome};

use crate::seed_suite::{SPECS, ids};
use crate::support::{
    BINARY, Finish, Scratch, clean_command, hipspec, on_stand_in, prerequisite, project, shared_library_with,
    smallest_runtime, typed,
};

const NULL_DESCRIPTION: &str = "hipMemcpyParam2DAsync/null-description";

#[test]
#[ignore = "needs AMD's HIP runtime 6.3.3 and the stand-in driver"]
fn the_seed_suite_gives_the_measured_outcomes() {
    let ran = on_stand_in().args(SPECS).results();
    ran.process.exits(0);
    let saved = ran.saved.is_complete();
    assert_eq!(saved.run.backend, Backend::Amd);
    assert!(saved.run.runtime.stand_in && saved.run.runtime.version.starts_with("6.3."), "{:?}", saved.run.runtime);

    let table = include_str!("../fixtures/seed/hip-6.3.3-standin.tsv");
    for id in ids() {
        let case = saved.case(id);
        let outcome = serde_json::to_value(case.outcome).unwrap();
        let found = format!("{}\t{}", outcome.as_str().unwrap(), case.code.as_deref().unwrap_or("-"));
        // The table leaves out the two functions that HIP 6 does not have.
        let measured = table.lines().find_map(|row| row.strip_prefix(id)?.strip_prefix('\t'));
        assert_eq!(found, measured.unwrap_or("skipped\t-"), "{case:#?}");
    }
}

#[test]
#[ignore = "needs AMD's HIP runtime 6.3.3 and the stand-in driver"]
fn what_the_stand_in_does_not_model_is_skipped() {
    let ran = on_stand_in().arg("tests/fixtures/stand-in.yaml").results();
    ran.process.exits(0);
    let unmodelled = ran.saved.is_complete().case("hipMemset/peer-without-access");
    assert_eq!(unmodelled.outcome, Outcome::Skipped, "{unmodelled:#?}");
    assert!(unmodelled.message.as_ref().unwrap().contains("stand-in"), "{unmodelled:#?}");
    assert_eq!(ran.saved.case("hipMemset/facts").outcome, Outcome::Passed);
}

#[test]
#[ignore = "needs AMD's HIP runtime 6.3.3 and the stand-in driver"]
fn the_rerun_command_brings_the_stand_in_with_it() {
    let ran = on_stand_in().args(SPECS).args(["--filter", NULL_DESCRIPTION]).results();
    let rerun = &ran.saved.case(NULL_DESCRIPTION).evidence.as_ref().unwrap().rerun;
    let again = typed(rerun).results();
    assert_eq!(again.saved.outcomes(), [(NULL_DESCRIPTION, Outcome::Known)].into());
}

#[test]
#[ignore = "needs AMD's HIP runtime 6.3.3"]
fn one_command_builds_the_stand_in_and_runs_on_it() {
    let cache = Scratch::new();
    let rustup = || std::env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"RUSTUP_"));
    let mut command = clean_command(project("tools/with-amd"));
    command.env("HIPSPEC_ROCM", prerequisite("HIPSPEC_TEST_ROCM")).env("HIPSPEC_BIN", BINARY);
    command.envs(rustup());
    let ran = command.env("HIPSPEC_CACHE", cache.join("it's")).args(["run", "--filter", NULL_DESCRIPTION]).results();
    ran.process.exits(0).says("stand-in");
    let rerun = &ran.saved.case(NULL_DESCRIPTION).evidence.as_ref().unwrap().rerun;
    assert!(rerun.contains("with-amd run"), "{rerun}");
    let again = typed(rerun).envs(rustup()).results();
    assert_eq!(again.saved.outcomes(), [(NULL_DESCRIPTION, Outcome::Known)].into());
}

/// The prefixes of HIP 6.3.3, and of Debian's 7.2.4, which has a loader of its own.
const PREFIXES: [&str; 2] = ["HIPSPEC_TEST_ROCM", "HIPSPEC_TEST_ROCM_7"];

/// `tools/with-amd` on a prefix, with nothing to build.
pub fn with_amd(prefix: &str, cache: &Scratch) -> Command {
    let mut command = clean_command(project("tools/with-amd"));
    command.env("HIPSPEC_ROCM", prerequisite(prefix)).env("HIPSPEC_STANDIN", prerequisite("HIPSPEC_TEST_STANDIN"));
    command.env("HIPSPEC_BIN", BINARY).env("HIPSPEC_CACHE", cache.path());
    command
}

/// The first case uses the null stream when each of AMD's four hardware queues is taken.
const CROWDED_QUEUES: &str = "
api: hipStreamQuery
given: {d: 'buffer(device, 256)'}
args: {stream: null}
cases:
  crowd:
    steps:
      - for: {i: 3}
        steps: ['hipStreamQuery(hipStreamCreateWithFlags(_, hipStreamNonBlocking))']
      - call
  held:
    given: {barrier: gate()}
    steps: [call, 'hold(null, barrier)', verify(d), open(barrier)]
";

#[test]
#[ignore = "needs AMD's HIP runtime 6.3.3 and the stand-in driver"]
fn a_held_null_stream_does_not_hold_up_hipspecs_reads() {
    let folder = Scratch::new();
    let mut run = on_stand_in();
    run.arg(folder.write("crowd.yaml", CROWDED_QUEUES)).args(["--devices", "0", "--exclude", "*/valid"]);
    assert_eq!(Vec::from_iter(run.results().saved.outcomes().into_values()), [Outcome::Passed; 2]);
}

/// HIP 7.2.4 keeps the memory of every graph's allocation, and these cases take twice what the device has free.
#[test]
#[ignore = "needs AMD's HIP runtime 7.2.4 and the stand-in driver"]
fn what_graphs_have_leaked_fails_no_later_case() {
    let folder = Scratch::new();
    let rounds = Vec::from_iter(0..50);
    let spec = format!("extends: builtin:hipDeviceGraphMemTrim\ncases:\n  again:\n    params: {{round: {rounds:?}}}\n");
    let mut run = with_amd("HIPSPEC_TEST_ROCM_7", &folder);
    run.arg("run").arg(folder.write("again.yaml", spec)).args(["--devices", "0", "--filter", "*/again/*"]);
    let ran = run.env("HSA_STANDIN_FREE_MIB", "100").results();
    assert_eq!(Vec::from_iter(ran.saved.outcomes().into_values()), [Outcome::Passed; 50]);
}

/// Compiles a library that links `runtime`, and that has no run path unless the options give one.
pub fn in_front_of(runtime: &Path, folder: &Scratch, source: &str, options: &[&str]) -> PathBuf {
    let linked = [&["-Wl,--no-as-needed", runtime.to_str().unwrap()], options].concat();
    shared_library_with(folder, "my build/libwrapper.so", source, &linked)
}

#[test]
#[ignore = "needs AMD's HIP runtimes 6.3.3 and 7.2.4, and the stand-in driver"]
fn with_amd_tests_the_given_library_and_lends_it_what_the_prefix_has() {
    let (broken, launch) = ("hipMemset/zero-count/elements=0", "hipLaunchKernel/wide-grid");
    for prefix in PREFIXES {
        let folder = Scratch::new();
        let runtime = prerequisite(prefix).join("lib/libamdhip64.so");
        let library = in_front_of(&runtime, &folder, "int hipMemset(void) { return 1; }", &[]);
        let mut run = with_amd(prefix, &folder);
        run.args(["run", "specs/memory/hipMemset.yaml", "specs/module/hipLaunchKernel.yaml"]);
        run.args(["--filter", broken, "--library"]).arg(&library).args(["--filter", launch]);
        let saved = run.results().saved;
        assert_eq!(saved.outcomes(), [(broken, Outcome::Failed), (launch, Outcome::Passed)].into(), "{prefix}");
        let again = typed(&saved.case(broken).evidence.as_ref().unwrap().rerun).results();
        assert_eq!(again.saved.outcomes(), [(broken, Outcome::Failed)].into());
        let option = format!("--library={}", library.display());
        with_amd(prefix, &folder).args(["devices", &option]).finish().exits(0).says("libwrapper.so");
    }
}

#[test]
#[ignore = "needs AMD's HIP runtime 6.3.3 and the stand-in driver"]
fn the_prefix_does_not_replace_the_runtime_that_a_wrapper_links() {
    let folder = Scratch::new();
    let source = smallest_runtime("hip", 60312345, 1);
    let own = shared_library_with(&folder, "own/libamdhip64.so.6", &source, &["-Wl,-soname,libamdhip64.so.6"]);
    let run_path = format!("-Wl,--enable-new-dtags,-rpath,{}", folder.join("own").display());
    let library = in_front_of(&own, &folder, "", &[&run_path]);
    with_amd(PREFIXES[0], &folder).args(["devices", "--library"]).arg(library).finish().exits(0).says("6.3.12345");
}

#[test]
fn with_amd_names_a_mistake_in_its_library_option() {
    let run = |args: &[&str]| clean_command(project("tools/with-amd")).arg("run").args(args).finish();
    run(&["--library"]).exits(2).says("--library needs a file");
    run(&["--library="]).exits(2).says("--library needs a file");
    run(&["--library", "Cargo.toml", "--library=Cargo.toml"]).exits(2).says("--library is given twice");
    run(&["--library", "no such.so"]).exits(3).says("there is no library at no such.so");
}

#[test]
#[ignore = "needs AMD's HIP runtimes 6.3.3 and 7.2.4, the stand-in driver, and the C compiler's AddressSanitizer"]
fn address_sanitizer_fails_the_case_that_overflows_and_no_other() {
    let id = "hipStreamCreate/valid";
    for prefix in PREFIXES {
        let folder = Scratch::new();
        let runtime = prerequisite(prefix).join("lib/libamdhip64.so");
        let source = include_str!("../fixtures/sanitized.c");
        let library = in_front_of(&runtime, &folder, source, &["-g", "-fsanitize=address"]);
        let spec = folder.write("spec.yaml", "api: hipStreamCreate\nargs: {stream: _}\n");
        let run = |planted| {
            let mut command = with_amd(prefix, &folder);
            command.env("PLANTED", planted).args(["run", "--confirm", "0", "--library"]).args([&library, &spec]);
            command.results()
        };
        let sound = run("none");
        sound.process.exits(0);
        assert_eq!(sound.saved.outcomes(), [(id, Outcome::Passed)].into());

        let overflow = run("overflow");
        overflow.process.exits(1).says("AddressSanitizer: heap-buffer-overflow");
        let case = overflow.saved.case(id);
        assert_eq!(case.outcome, Outcome::Crashed);
        assert!(case.message.as_ref().unwrap().contains("in hipStreamCreate"), "{case:#?}");
        assert!(case.evidence.as_ref().unwrap().output.contains("WRITE of size 1"), "{case:#?}");

        run("leak").process.exits(1).says("bytes of the host's heap");
    }
}

/// A folder for `PATH` that has only these programs.
fn path_with(programs: &[&str]) -> Scratch {
    let folder = Scratch::new();
    for program in programs {
        let search = std::env::var_os("PATH").unwrap();
        let found = std::env::split_paths(&search).map(|it| it.join(program)).find(|it| it.exists()).unwrap();
        symlink(found, folder.join(program)).unwrap();
    }
    folder
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_missing_prerequisite_is_named() {
    let installed = ["dirname", "uname", "cargo", "cc", "make"];
    for (count, missing) in [(2, "cargo"), (3, "cc"), (4, "make"), (5, "micromamba")] {
        let (path, cache) = (path_with(&installed[..count]), Scratch::new());
        let mut command = clean_command(project("tools/with-amd"));
        command.arg("run").env("PATH", path.path()).env("HIPSPEC_CACHE", cache.path());
        command.finish().exits(3).says(&format!("{missing} is missing"));
    }
}

#[test]
fn get_rocm_does_not_install_over_another_version() {
    let prefix = Scratch::new();
    let record = prefix.write("conda-meta/hip-runtime-amd-6.1.0-h0_0.json", "{}");
    let get = |version| {
        clean_command(project("tools/get-rocm"))
            .args(["--no-headers", "--version", version])
            .arg(prefix.path())
            .finish()
    };
    get("6.3.3").exits(2).says("holds HIP 6.1.0, not 6.3.3");
    get("6.1.0").exits(0);
    assert_eq!(fs::read_to_string(record).unwrap(), "{}");
}

#[test]
fn get_rocm_refuses_what_is_not_a_version() {
    for version in ["", "latest", "7.2/..", "7.*"] {
        let prefix = Scratch::new();
        let ran = clean_command(project("tools/get-rocm")).args(["--version", version]).arg(prefix.path()).finish();
        ran.exits(2).says("is not a version");
    }
}

/// `get-rocm` on a Debian that has HIP 6.4.3 in forky and sid and 7.3.0 in experimental. It fetches nothing.
fn get_from_mock_debian(version: &str, folder: &Scratch, failing_command: &str) -> Command {
    let mocks = project("tests/fixtures/apt");
    let mut command = clean_command(project("tools/get-rocm"));
    command.env("PATH", format!("{}:{}", mocks.display(), std::env::var("PATH").unwrap()));
    command.env("MOCK_APT_FAILS", failing_command).args(["--version", version]).arg(folder.join("hip"));
    command
}

#[test]
#[ignore = "needs Debian's dpkg-deb and keyring"]
fn get_rocm_takes_a_runtime_from_the_first_suite_that_has_it() {
    for (version, suite, library) in [("6.4.3", "forky", "libamdhip64-6"), ("7.3.0", "experimental", "libamdhip64-7")] {
        let folder = Scratch::new();
        get_from_mock_debian(version, &folder, "").finish().exits(0).says(&format!("from Debian's {suite} suite"));
        for file in [&format!("lib/{library}.so"), "include/hip/hip_runtime_api.h", "bin/patchelf"] {
            assert_eq!(fs::read_to_string(folder.join("hip").join(file)).unwrap().trim(), suite, "{file}");
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        // From now on Debian is not asked.
        get_from_mock_debian(version, &folder, "update").finish().exits(0);
        get_from_mock_debian("7.2.4", &folder, "").finish().exits(2).says(&format!("holds HIP {version}, not 7.2.4"));
    }
}

#[test]
#[ignore = "needs Debian's dpkg-deb and keyring"]
fn get_rocm_says_why_debian_gave_no_runtime_and_leaves_nothing() {
    for (version, failing_command, why) in [
        ("7.2.4", "", "does not offer HIP 7.2.4 now; it has 6.4.3 in forky, 6.4.3 in sid, 7.3.0 in experimental"),
        ("6.4.3", "update", "cannot read Debian's forky suite"),
        ("7.3.0", "install", "cannot download HIP 7.3.0 and what it depends on"),
        ("7.3.0", "download", "cannot download HIP's headers"),
    ] {
        let folder = Scratch::new();
        get_from_mock_debian(version, &folder, failing_command).finish().exits(3).says(why);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}

/// `run` on the stand-in, with a library that has these C functions and is otherwise AMD's.
pub fn on_wrapper(folder: &Scratch, source: &str) -> Command {
    let libraries = prerequisite("HIPSPEC_TEST_ROCM").join("lib");
    let (source, wrapper, mut link) =
        (folder.write("wrapper.c", source), folder.join("libwrapper.so"), clean_command("cc"));
    link.args(["-shared", "-fPIC", "-Wl,--no-as-needed", "-o"]).args([&wrapper, &source]);
    link.arg(libraries.join("libamdhip64.so")).arg(format!("-Wl,-rpath,{}", libraries.display())).finish().exits(0);
    let mut command = hipspec(["run", "--backend", "amd", "--confirm", "0", "--library"]);
    command.arg(wrapper).env("LD_PRELOAD", prerequisite("HIPSPEC_TEST_STANDIN"));
    command
}

#[test]
#[ignore = "needs AMD's HIP runtime 6.3.3 and the stand-in driver"]
fn exit_status_86_is_a_crash_unless_the_stand_in_gave_it() {
    let folder = Scratch::new();
    let mut command = on_wrapper(&folder, "#include <unistd.h>\nint hipMemset(void) { _exit(86); }");
    let ran = command.args(["--filter", "hipMemset/zero-count"]).results();
    assert!(ran.saved.run.runtime.stand_in);
    assert_eq!(ran.saved.case("hipMemset/zero-count/elements=0").outcome, Outcome::Crashed);
}

#[test]
#[ignore = "needs AMD's HIP runtime 6.3.3 and the stand-in driver"]
fn launches_pass_until_a_bug_is_planted_in_them() {
    let planted = [
        ("grid-cut-to-16-bits", "hipLaunchKernel/wide-grid"),
        ("grid-flattened", "hipLaunchKernel/shape/shape=three-dimensions"),
        ("block-transposed", "hipLaunchKernel/shape/shape=three-dimensions"),
        ("argument-dropped", "hipLaunchKernel/arguments-are-copied-at-once"),
        ("in-the-null-stream", "hipLaunchKernel/stays-in-its-stream"),
        ("node-keeps-its-grid", "hipGraphExecKernelNodeSetParams/host-function"),
        ("node-keeps-its-arguments", "hipGraphExecKernelNodeSetParams/after-a-launch"),
    ];
    let folder = Scratch::new();
    let with = |bug| {
        let mut command = on_wrapper(&folder, include_str!("../fixtures/planted-launches.c"));
        command.env("PLANTED", bug).args(["--devices", "0"]);
        command
    };
    let sound = with("none").args(planted.map(|(_, id)| format!("--filter={id}"))).results().saved;
    for (bug, id) in planted {
        assert_eq!(sound.case(id).outcome, Outcome::Passed, "{:#?}", sound.case(id));
        assert_eq!(with(bug).args(["--filter", id]).results().saved.case(id).outcome, Outcome::Failed, "{bug}");
    }
}

/// The spec has no effect, and so no probe: only the room that the stand-in leaves can show these.
#[test]
#[ignore = "needs AMD's HIP runtime 6.3.3 and the stand-in driver"]
fn a_write_on_either_side_of_a_whole_allocation_is_seen() {
    let folder = Scratch::new();
    let spec = "api: hipMemsetD8
params: {memory: [device, pinned], size: [4096, 1000], side: [0, 1]}
given:
  b: buffer(memory, size)
args: {dest: b, value: side, count: size}
";
    let source =
        "int hipMemsetD8(char *b, char side, unsigned long size) { b[side ? (long)size : -1] ^= 1; return 0; }";
    let ran = on_wrapper(&folder, source).arg(folder.write("spec.yaml", spec)).results();
    assert_eq!(ran.saved.cases.len(), 8);
    for case in &ran.saved.cases {
        let place = if case.id.ends_with('0') { "before the start" } else { "past the end" };
        assert!(
            case.message.as_ref().is_some_and(|it| it.starts_with(&format!("1 byte changed {place}"))),
            "{case:#?}"
        );
    }
}

#[test]
#[ignore = "needs AMD's HIP runtime 6.3.3 and the stand-in driver"]
fn a_bug_that_is_listed_for_a_function_is_known_in_a_users_spec_and_hides_no_other() {
    let folder = Scratch::new();
    let spec = "api: hipEventCreate
args: {event: _}
negative:
  null-event: {args: {event: null}, expect: hipErrorInvalidValue}
  and-another-function:
    args: {event: null}
    expect: hipErrorInvalidValue
    after:
      - hipGetLastError()
      - do: hipDeviceSetLimit(0, 0)
        expect: hipErrorInvalidValue
";
    let mut command = on_wrapper(&folder, "int hipDeviceSetLimit(void) { return 1; }");
    let saved = command.arg(folder.write("spec.yaml", spec)).results().saved;
    let known = saved.case("hipEventCreate/null-event");
    assert_eq!((known.outcome, &known.bugs[..]), (Outcome::Known, &["amd-early-refusal-not-recorded".to_owned()][..]));
    assert_eq!(saved.case("hipEventCreate/and-another-function").outcome, Outcome::Failed);
}
