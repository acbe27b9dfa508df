//! `hipspec coverage`, on a suite small enough to count by eye.

use crate::support::{Finish, Scratch, hipspec, on_sim, project};

const FILL: &str = "
api: hipMemset
given:
  b: buffer(device, 64)
args: {dst: b, value: 1, sizeBytes: 64}
effect: fill(dst, value, sizeBytes)
negative:
  exact-on-amd:
    args: {dst: null}
    expect: {amd: hipErrorInvalidValue, nvidia: error}
  only-on-amd:
    requires: [amd]
    args: {dst: null, sizeBytes: 64}
    expect: hipErrorInvalidValue
  only-observed:
    args: {sizeBytes: 1MiB}
    expect: any
";
/// It passes without looking at anything, since the one check is behind a condition that only a runtime can settle.
const SHALLOW: &str = "
api: hipGetDevice
args: {deviceId: _}
then:
  - if: device_count > 99
    steps:
      - check: deviceId == dev[0]
";
const SKIPPED: &str = "api: hipGetDeviceCount\nrequires: [nvidia]\nargs: {count: _}\nthen: [check: count > 0]\n";
const FAILING: &str = "api: hipDriverGetVersion\nargs: {driverVersion: _}\nthen: [check: driverVersion < 0]\n";

fn suite() -> Scratch {
    let scratch = Scratch::new();
    for (name, text) in [("fill", FILL), ("shallow", SHALLOW), ("skipped", SKIPPED), ("failing", FAILING)] {
        scratch.write(&format!("specs/{name}.yaml"), text);
    }
    scratch
}

#[test]
fn it_counts_what_the_specs_hold() {
    let shown = hipspec(["coverage"]).arg(suite().join("specs")).finish();
    shown.exits(0).says("Specs: 4 APIs, 7 cases, 3 of them negative");
    shown.says("exact codes: 2 of 3 (66.6%) for AMD, 0 of 2 (0.0%) for NVIDIA");
    shown.says("with a spec: hipMemset\n").says("no negative case touches: hipMemset(value, sizeBytes)\n");
    shown.says("without a spec: hipEventCreate ");
    let row = shown.stdout.lines().find(|line| line.starts_with("all ")).unwrap();
    assert_eq!(row.split_whitespace().skip(2).collect::<Vec<_>>(), ["4", "7", "3", "5"]);
}

#[test]
fn it_says_which_functions_are_too_new_for_a_spec() {
    let shown = hipspec(["coverage", "--require", "hipGreenCtxCreate"]).arg(suite().join("specs")).finish();
    shown.exits(1).says("with no spec: hipGreenCtxCreate");
    let text = shown.stdout.replace("\n    ", " ");
    let list_of = |name| text.lines().find(|line| line.split(' ').any(|word| word == name)).unwrap();
    assert!(list_of("hipGreenCtxCreate").starts_with("  without a spec, since they came after HIP 7.2 and CUDA 13.0"));
    assert!(list_of("hipExtEnableLogging").contains("and CUDA has none like them: "));
    // HIP's is as new, but CUDA 13.0 has it.
    assert!(list_of("hipMemDiscardBatchAsync").starts_with("  without a spec: "));
}

/// A dry run of the whole suite is slow, so this asks which functions a small one lacks for no stated reason.
#[test]
fn every_function_has_a_built_in_spec_or_a_reason_to_have_none() {
    let shown = hipspec(["coverage"]).arg(suite().join("specs")).finish();
    let text = shown.exits(0).stdout.replace("\n    ", " ");
    let lists = text.lines().filter_map(|line| line.strip_prefix("  without a spec: "));
    let mut lacking = Vec::from_iter(lists.flat_map(str::split_whitespace));
    assert!(lacking.len() > 500, "{shown}");
    for file in walkdir::WalkDir::new(project("specs")).into_iter().map(Result::unwrap) {
        lacking.retain(|&name| file.path().file_stem().is_none_or(|stem| stem != name));
    }
    assert_eq!(lacking, [""; 0]);
}

#[test]
fn a_function_that_only_refuses_or_needs_a_graphics_api_is_counted_apart() {
    let scratch = Scratch::new();
    let refusing = |api: &str, args: &str, expect: &str| {
        let steps = format!("steps:\n  - call: {{}}\n    expect: {expect}\n  - check: hipGetDeviceCount(_) > 0\n");
        scratch.write(&format!("specs/{api}.yaml"), format!("api: {api}\nargs: {args}\n{steps}"));
    };
    refusing("hipSetDevice", "{deviceId: -1}", "hipErrorInvalidDevice");
    refusing("hipCtxSynchronize", "{}", "{nvidia: hipSuccess, default: hipErrorNotSupported}");
    refusing("hipGraphicsUnregisterResource", "{resource: null}", "[hipSuccess, hipErrorInvalidValue]");
    scratch.write("specs/fill.yaml", FILL);
    let ran = on_sim().arg(scratch.join("specs")).results();
    let shown = hipspec(["coverage"]).arg(scratch.join("specs")).args([ran.out.path(); 2]).finish();
    shown.exits(0).says("counted apart, since every case expects a refusal: hipSetDevice\n");
    shown.says("counted apart, since their work needs OpenGL: hipGraphicsUnregisterResource\n");
    shown.says("APIs counted apart: 2; ").says("checks an output or an effect: 1 of 4");
    shown.says("passed some case: 1 of 4 (25.0%), and 2 more that only refused");
    assert!(!shown.stdout.contains("On some real runtime"), "{shown}");
}

#[test]
fn a_run_confirms_only_functions_that_passed_a_check() {
    let scratch = suite();
    let specs = scratch.join("specs");
    let ran = on_sim().arg(&specs).results();
    let shown = hipspec(["coverage"]).arg(&specs).arg("--run").arg(ran.out.path()).finish();
    shown.exits(0).says("Run 1: the built-in simulator").says("cases passed: 4, failing: 1");
    shown.says("cases that ran: 6 of 7 (85.7%)").says("checks an output or an effect: 1 of 4");
    shown
        .says("not confirmed by run 1: hipGetDevice hipGetDeviceCount\n")
        .says("failing in run 1: hipDriverGetVersion\n");
    assert!(!shown.stdout.contains("warning"), "{shown}");
    for run in [ran.out.path().to_owned(), ran.out.join("results.jsonl")] {
        assert_eq!(hipspec(["coverage"]).arg(run).arg(&specs).finish().stdout, shown.stdout);
    }

    let other = hipspec(["coverage"]).arg(specs.join("fill.yaml")).arg(ran.out.path()).finish();
    other.exits(0).says("it ran other specs").says("left out: 3 results").says("cases that ran: 4 of 4");
    hipspec(["coverage"]).arg(&specs).args(["--run", "absent"]).finish().exits(2).says("absent");
}
