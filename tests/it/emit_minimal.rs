//! `hipspec emit --minimal`: a program fails by the fault that a run found, and passes without it.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

use crate::checks::{Planted, copy, planted};
use crate::support::{
    Finish, Scratch, clean_command, faulty_library, hipspec, on_faulty, prerequisite, project, wrapper_of,
};

const NULL_DESCRIPTION: [&str; 2] = ["builtin:hipMemcpyParam2DAsync", "--filter=*/null-description"];
const REFUSED: &str = "steps:\n  - call: {dpitch: 7}\n    expect: hipErrorInvalidPitchValue\n";
const SIGALRM: i32 = 14;

fn emit(target: &str, out: &Scratch) -> Command {
    let mut command = hipspec(["emit", "--minimal", "--target", target, "--out"]);
    command.arg(out.path());
    command
}

fn only_file(out: &Scratch) -> PathBuf {
    let files = Vec::from_iter(fs::read_dir(out.path()).unwrap().map(|entry| entry.unwrap().path()));
    assert_eq!(files.len(), 1, "{files:?}");
    files[0].clone()
}

/// The program for a spec's one case.
fn program(spec: &str, from: Option<&Path>) -> String {
    let (folder, out) = (Scratch::new(), Scratch::new());
    let from = from.iter().flat_map(|run| [Path::new("--from"), run]).collect::<Vec<_>>();
    emit("hip", &out).arg(folder.write("spec.yaml", spec)).args(from).finish().exits(0);
    fs::read_to_string(only_file(&out)).unwrap()
}

#[test]
fn a_known_crash_is_its_call_and_little_else() {
    let out = Scratch::new();
    emit("hip", &out).args(NULL_DESCRIPTION).finish().exits(0).says("Wrote 1 case to ");
    let text = fs::read_to_string(only_file(&out)).unwrap();
    assert!(text.lines().count() < 20, "{text}");
    assert!(text.contains("hipMemcpyParam2DAsync(nullptr, s);") && !text.contains("hipMalloc"), "{text}");
    // NVIDIA's runtime has no such bug, so there the program checks what the case expects.
    let out = Scratch::new();
    emit("cuda", &out).args(NULL_DESCRIPTION).finish().exits(0);
    let text = fs::read_to_string(only_file(&out)).unwrap();
    assert!(text.lines().count() < 40 && text.contains("!= CUDA_ERROR_INVALID_VALUE"), "{text}");
}

#[test]
fn a_run_decides_the_check_even_after_the_spec_has_moved() {
    let spec = copy("buffer(device, 64)", "2") + REFUSED + "  - call\n  - check: hipGetDevice(_) == dev[0]\n";
    let folder = Scratch::new();
    let ran = on_faulty("wrong-code").arg(folder.write("spec.yaml", &spec)).results();
    for spec in [spec.clone(), format!("# A new line.\n{spec}")] {
        let text = program(&spec, Some(ran.out.path()));
        assert_eq!(text.matches("= hipMemcpy2DAsync(").count(), 1, "{text}");
        assert!(text.contains("!= hipErrorInvalidPitchValue"), "{text}");
        assert!(!text.contains("hipGetDevice") && !text.contains("b_wanted"), "{text}");
    }
    let whole = program(&spec, None);
    assert!(whole.contains("hipGetDevice") && whole.contains("b_wanted"), "{whole}");
}

#[test]
fn a_chain_of_calls_is_a_loop() {
    let out = Scratch::new();
    let chain = "name: chain\ngiven: {g: 'hipGraphCreate(_, 0)'}\nsteps:
  - let: {last: 'hipGraphAddEmptyNode(_, g, null, 0)'}
  - for: {i: 500}
    steps:
      - let: {last: 'hipGraphAddEmptyNode(_, g, [last], 1)'}
  - hipGraphDestroyNode(last)\n";
    emit("hip", &out).arg(Scratch::new().write("chain.yaml", chain)).finish().exits(0);
    let text = fs::read_to_string(only_file(&out)).unwrap();
    for part in ["for (int at = 1; at < 500; at++) {", "[1] = {last_2};", "last_2 = last_3;", "DestroyNode(last_2)"] {
        assert!(text.contains(part), "{part}\n{text}");
    }
}

#[test]
fn what_has_no_minimal_program_is_refused() {
    let (folder, out) = (Scratch::new(), Scratch::new());
    emit("catch2", &out).args(NULL_DESCRIPTION).finish().exits(2).says("--target hip or --target cuda");
    let spec = folder.write("spec.yaml", copy("buffer(device, 64)", "2"));
    let passed = on_faulty("").arg(&spec).results();
    let from = |run: &Path| emit("hip", &out).arg(&spec).arg("--from").arg(run).finish();
    from(passed.out.path()).exits(4).says("has no failure of the runtime in the 1 chosen case");
    from(&folder.join("no-such-run")).exits(2).says("no-such-run");
    assert_eq!(fs::read_dir(out.path()).unwrap().count(), 0);
}

/// How a program ends on a runtime with the bug.
#[derive(Clone, Copy, Debug, PartialEq)]
enum End {
    Failure,
    Crash,
    Alarm,
}

impl End {
    fn of(status: ExitStatus) -> Option<End> {
        match (status.code(), status.signal()) {
            (Some(1), _) => Some(End::Failure),
            (_, Some(SIGALRM)) => Some(End::Alarm),
            (_, Some(_)) => Some(End::Crash),
            _ => None,
        }
    }
}

/// The faulty runtime, with the functions of `future.h` and two that the programs or their faults need.
fn library(folder: &Scratch) -> PathBuf {
    let added = "#include <unistd.h>
        int hipMemGetInfo(size_t *left, size_t *total) { return *left = *total = 1 << 30, 0; }
        int hipDeviceGetLimit(size_t *limit, int which) { while (fault(\"sleep\")) pause(); return *limit = 64 + fault(\"odd\"), 0; }";
    wrapper_of(
        folder,
        faulty_library(),
        &format!("#include {:?}\n{added}", project("tests/fixtures/declared/future.c")),
    )
}

/// Where the failure that a program shows is taken from.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Source {
    Run,
    Spec,
}

fn shows(library: &Path, spec: &str, fault: &str, source: Source, end: End) {
    let (folder, faults) = (Scratch::new(), [("FAULTY_FAULTS", fault), ("FUTURE_FAULT", fault)]);
    let ran = (source == Source::Run).then(|| {
        let mut run = hipspec(["run", "--backend", "amd", "--confirm", "0", "--library"]);
        let seconds = if fault == "sleep" { "2" } else { "60" };
        run.arg(library).arg(folder.write("spec.yaml", spec)).args(["--timeout", seconds]).envs(faults).results()
    });

    let text = program(spec, ran.as_ref().map(|ran| ran.out.path()));
    let (executable, mut compile) = (folder.join("program"), clean_command("g++"));
    compile.args(["-std=c++17", "-Wall", "-Wextra", "-Werror", "-D__HIP_PLATFORM_AMD__", "-isystem"]);
    compile.arg(prerequisite("HIPSPEC_TEST_ROCM").join("include"));
    compile.arg(folder.write("program.cpp", text.replace("alarm(10)", "alarm(2)").replace("alarm(5)", "alarm(2)")));
    compile.arg(library).arg(faulty_library()).arg("-o").arg(&executable).finish().exits(0);
    let sound = clean_command(&executable).finish();
    assert_eq!(sound.code, Some(0), "without {fault}: {sound}\n{text}");
    let faulty = clean_command(&executable).current_dir(folder.path()).envs(faults).output().unwrap();
    assert_eq!(End::of(faulty.status), Some(end), "with {fault}: {faulty:?}\n{text}");
}

#[test]
#[ignore = "needs g++ and HIP's headers"]
fn each_kind_of_failure_shows_with_its_fault_and_not_without() {
    let folder = Scratch::new();
    let library = library(&folder);
    let (plain, marked) = (|| copy("buffer(device, 64)", "2"), || copy("buffer(device, 64)", "3"));
    let limit = || "api: hipDeviceGetLimit\nargs: {pValue: _, limit: 0}\nthen: [check: pValue % 2 == 0]\n".to_owned();
    let ordered = plain() + "steps:\n  - delay(s, 50)\n  - launch(s, host_fill, a, 0x01020304, 6)\n  - call\n";
    let declared = fs::read_to_string(project("tests/fixtures/declared/fill.yaml")).unwrap();
    let declared = declared.split("negative:").next().unwrap().to_owned();
    let listed = |spec: String, fails| format!("{spec}known:\n  amd: {{fails: {fails}, why: Seen.}}\n");
    let mut all = vec![
        (plain() + REFUSED, "wrong-code", Source::Run, End::Failure),
        (plain() + REFUSED, "write-then-refuse", Source::Run, End::Failure),
        (limit(), "odd", Source::Run, End::Failure),
        (limit(), "sleep", Source::Run, End::Alarm),
        (ordered, "ignore-order", Source::Run, End::Failure),
        (marked(), "write-source", Source::Run, End::Failure),
        (marked(), "crash", Source::Run, End::Crash),
        (marked(), "crash-in-stream", Source::Run, End::Crash),
        (marked(), "crash-in-clean-up", Source::Run, End::Crash),
        (marked(), "sticky", Source::Run, End::Failure),
        (declared, "short", Source::Run, End::Failure),
        (listed(plain(), "check no-blocking"), "block", Source::Spec, End::Alarm),
        (plain(), "drop-last-row", Source::Spec, End::Failure),
    ];
    all.extend(planted().into_iter().map(|Planted { check, spec, fault, .. }| {
        // A run that is not told of a leak takes thousands of rounds to be sure, and gives up on a busy machine.
        let spec = if check == "given-back" { listed(spec, "check given-back") } else { spec };
        let ends = [("no-blocking", End::Alarm), ("clean-exit", End::Crash)];
        (spec, fault, Source::Run, ends.iter().find(|(name, _)| *name == check).map_or(End::Failure, |(_, end)| *end))
    }));
    // More threads than cores, since some of them only wait for an alarm.
    std::thread::scope(|scope| {
        for part in all.chunks(all.len().div_ceil(4)) {
            scope.spawn(|| {
                part.iter().for_each(|(spec, fault, source, end)| shows(&library, spec, fault, *source, *end))
            });
        }
    });
}

#[test]
#[ignore = "needs g++ and HIP's headers"]
fn a_failure_shows_from_a_thread_and_from_a_callback() {
    let folder = Scratch::new();
    let library = library(&folder);
    let on_a_thread = copy("buffer(device, 64)", "2") + "threads: 1\n";
    let in_a_callback = copy("buffer(pinned, 64)", "2")
        + "steps:
  - callback: [verify(b)]
    as: work
  - call
  - hipStreamAddCallback(s, work.function, work.data, 0)
";
    shows(&library, &on_a_thread, "drop-last-row", Source::Run, End::Failure);
    shows(&library, &in_a_callback, "drop-last-row", Source::Spec, End::Failure);
}
