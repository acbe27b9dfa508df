//! `hipspec fuzz`: its programs, its command line, and planted bugs that it has to find and shrink.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use hipspec::for_tests::results::Outcome;
use hipspec::for_tests::spec::Bug;

use crate::support::{Finish, Ran, Saved, Scratch, hipspec, prerequisite, project, wait_until, wrapper_of};

fn on_sim(args: &str) -> Command {
    hipspec(["fuzz", "--backend", "sim"].into_iter().chain(args.split_whitespace()))
}

/// The texts of the files in a folder that have this extension, by path.
fn texts(folder: &Path, extension: &str) -> BTreeMap<PathBuf, String> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let chosen = paths.filter(|path| path.extension().is_some_and(|end| end == extension));
    chosen.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn programs(command: &mut Command) -> Vec<String> {
    let ran = command.arg("--save-programs").results();
    ran.process.exits(0);
    texts(&ran.out.join("programs"), "yaml").into_values().collect()
}

#[test]
fn the_simulator_passes_every_program_and_check_finds_no_fault_in_one() {
    let Ran { process, saved, out } = on_sim("--programs 200 --seed 1 --save-programs").results();
    process.exits(0).says("No finding: 200 programs");
    assert_eq!(saved.is_complete().outcomes(), BTreeMap::from([("fuzz/programs", Outcome::Passed)]));
    assert!(!out.join("set-aside").exists() && !out.join("findings").exists(), "{process}");
    assert!(out.read("junit.xml").contains("<testcase") && out.read("index.html").starts_with("<!doctype html>"));
    let checked = hipspec(["check"]).arg(out.join("programs")).finish();
    assert!(!checked.exits(0).stderr.contains("race"), "{checked}");
    let all = String::from_iter(texts(&out.join("programs"), "yaml").into_values());
    let wanted = "hipStreamWaitEvent hipStreamEndCapture hipGraphClone hipGraphExecUpdate hipGraphNodeSetEnabled \
                  hipMallocAsync hipMemMap hipMemcpy3DAsync hipLaunchHostFunc launch( dev[1] delay( verify( expect:";
    wanted.split_whitespace().for_each(|word| assert!(all.contains(word), "no program has {word}"));
}

#[test]
fn a_seed_and_a_shard_decide_the_programs() {
    let of = |args: &str| programs(&mut on_sim(args));
    let first = of("--programs 6 --seed 7");
    assert_eq!((first.len(), &first[..4]), (6, &of("--programs 4 --seed 7")[..]));
    assert_ne!(first, of("--programs 6 --seed 8"));
    let shards = ["1/2", "2/2"].map(|shard| on_sim("--programs 5 --save-programs --shard").arg(shard).results());
    let [one, other] =
        shards.each_ref().map(|ran| Vec::from_iter(texts(&ran.out.join("programs"), "yaml").into_values()));
    assert!(one.len() == 3 && other.len() == 2 && !one.contains(&other[0]));
    hipspec(["merge"]).args(shards.iter().map(|ran| ran.out.path())).results().process.exits(0);
}

#[test]
fn programs_stay_within_their_families_and_make_no_call_that_is_avoided() {
    let mut command = on_sim("--programs 40 --family memory,Stream --avoid");
    let all = programs(command.args(["hipMemset*", "--avoid", "copy to-pinned|from-pinned"])).concat();
    assert!(all.contains("hipMemcpy") && all.contains("hipStreamSynchronize"));
    for stranger in ["hipGraph", "hipEventSynchronize", "hipMallocAsync", "hipMemset", "launch("] {
        assert!(!all.contains(stranger), "a program has {stranger}");
    }
}

#[test]
fn bad_options_are_refused_by_name() {
    let refused = |args: &[&str], why: &str| {
        let out = Scratch::new();
        on_sim("--programs 1 --out").arg(out.path()).args(args).finish().exits(2).says(why);
    };
    refused(&["--family", "graf"], "--family graf: programs are made of the families");
    refused(&["--avoid", "hipFree captred"], "did you mean `captured`?");
    refused(&["--avoid", "hipFre"], "it names no function");
    refused(&["builtin:hipStreamDestroy"], "cannot join: its function releases something");
}

#[test]
fn each_pattern_of_a_known_bug_is_valid_and_names_a_function() {
    let patterns = Vec::from_iter(Bug::all().flat_map(|bug| &bug.avoid));
    assert!(patterns.len() > 40);
    on_sim("--programs 5").args(patterns.iter().flat_map(|it| ["--avoid", it])).results().process.exits(0);
}

#[test]
fn an_interrupted_campaign_leaves_its_reports() {
    let out = Scratch::new();
    let mut child = on_sim("--time 10m --save-programs --out").arg(out.path()).stdout(Stdio::null()).spawn().unwrap();
    wait_until("a program is made", || out.join("programs").exists());
    rustix::process::kill_process(rustix::process::Pid::from_child(&child), rustix::process::Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(Saved::read(out.path()).end.is_none() && out.read("junit.xml").contains("incomplete run"));
}

/// A command on HIP 6.3.3 with one bug of `planted-sequences.c`.
fn planted(subcommand: &str, library: &Path, bug: &str) -> Command {
    let mut command = hipspec([subcommand, "--backend", "amd", "--library"]);
    command.arg(library).env("LD_PRELOAD", prerequisite("HIPSPEC_TEST_STANDIN")).env("PLANTED", bug);
    command
}

/// Has the bug found, and gives the finding's spec.
fn finds(bug: &str, args: &[&str], most_steps: usize) -> String {
    let (folder, source) = (Scratch::new(), fs::read_to_string(project("tests/fixtures/planted-sequences.c")).unwrap());
    let library = wrapper_of(&folder, &prerequisite("HIPSPEC_TEST_ROCM").join("lib/libamdhip64.so"), &source);
    let mut fuzz = planted("fuzz", &library, bug);
    let ran = fuzz.args(args).args(["--avoid", "kernel|to-symbol|from-symbol|probed", "--devices", "0"]).results();
    ran.process.exits(1).says("1 finding");
    let (path, spec) = texts(&ran.out.join("findings"), "yaml").pop_first().unwrap();
    assert!(spec.matches("\n  - ").count() <= most_steps, "{spec}");
    assert!(fs::read_to_string(path.with_extension("cpp")).unwrap().contains("int main("));
    let (found, again) = (&ran.saved.is_complete().cases[0], planted("run", &library, bug).arg(&path).results());
    let failure = again.saved.case(&found.id);
    assert_eq!((failure.outcome, failure.cause, failure.spec.line), (found.outcome, found.cause, found.spec.line));
    planted("run", &library, "nothing").arg(&path).results().process.exits(0);
    spec
}

#[test]
#[ignore = "needs AMD's runtime and the stand-in driver"]
fn wrong_bytes_after_two_calls_are_found_and_shrunk() {
    let spec = finds("fill-after-record", &["--family", "memory,event", "--programs", "400"], 3);
    assert!(spec.contains("hipEventRecord(") && spec.contains("hipMemsetD16Async("), "{spec}");
}

#[test]
#[ignore = "needs AMD's runtime and the stand-in driver"]
fn a_crash_at_a_second_launch_is_found_and_shrunk() {
    let spec = finds("second-launch", &["--family", "graph", "--programs", "24"], 4);
    assert_eq!(spec.matches("hipGraphLaunch(").count(), 2, "{spec}");
}

#[test]
#[ignore = "needs AMD's runtime and the stand-in driver"]
fn a_declared_function_joins_and_its_finding_declares_it() {
    let folder = Scratch::new();
    let own = folder.write(
        "paint.yaml",
        "api: hipExtPaintAsync
declare: hipError_t hipExtPaintAsync(hipStream_t stream, void *start, int colour, size_t words, unsigned flags);
given:
  b: buffer(device, 256)
  s0: 3
args: {stream: null, start: b, colour: 7, words: 4, flags: s0}
effect: fill(start, colour, words, 4)
",
    );
    let spec = finds("word-is-lost", &[own.to_str().unwrap(), "--family", "stream", "--programs", "16"], 1);
    assert!(spec.contains("declare:") && spec.contains("do: hipExtPaintAsync("), "{spec}");
}
