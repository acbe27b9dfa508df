//! `audit` and `run --derive`.

use hipspec::for_tests::results::Outcome;

use crate::support::{FAULTY_SPEC, Finish, Finished, Scratch, hipspec, on_faulty, on_sim, typed};

const WEAK: &str = "
api: hipMemsetAsync
given:
  b: buffer(device, 64)
  s: hipStreamCreate(_)
args: {dst: b, value: 0, sizeBytes: 64, stream: s}
effect: unspecified(dst, sizeBytes)
negative:
  null-dst:
    args: {dst: null}
    expect: error
";

const STRONG: &str = "
api: hipMemsetAsync
given:
  b: buffer(pinned, 64)
  s: hipStreamCreate(_)
setup:
  - delay(s, 1)
  - launch(s, host_fill, b, 1, 16)
args: {dst: b, value: 7, sizeBytes: 60, stream: s}
effect: fill(dst, value, sizeBytes)
then:
  - hipStreamSynchronize(s)
  - verify(b)
cases:
  to-the-end:
    args: {sizeBytes: 64}
negative:
  null-dst:
    args: {dst: null}
    expect: hipErrorInvalidValue
  past-end:
    args: {sizeBytes: 65}
    expect: hipErrorInvalidValue
";

fn audit(spec: &str) -> Finished {
    let folder = Scratch::new();
    hipspec(["audit", "--backend", "sim"]).arg(folder.write("spec.yaml", spec)).finish()
}

fn survivors(audit: &Finished) -> Vec<&str> {
    audit.stdout.lines().filter_map(|line| line.strip_prefix("  survived: ")).collect()
}

#[test]
fn a_weak_spec_lets_exactly_its_gaps_through() {
    let audited = audit(WEAK);
    audited.exits(1).says("add a case that");
    let gaps = [
        "accept a bad sizeBytes",
        "do nothing",
        "drop the last byte",
        "ignore value",
        "return another code for a null dst",
        "run early",
        "run late",
        "shift the write",
        "write too much",
    ];
    assert_eq!(survivors(&audited), gaps);
}

#[test]
fn a_strong_spec_catches_every_fault() {
    audit(STRONG).exits(0).says("(100%); 0 survived");
}

#[test]
fn an_abort_at_exit_is_caught_unless_the_check_is_waived() {
    let folder = Scratch::new();
    let waived =
        STRONG.replace("hipMemsetAsync", "hipMemsetD8Async").replace("sizeBytes", "count").replace("dst", "dest");
    folder.write("a.yaml", STRONG);
    folder.write("b.yaml", format!("{waived}waive: {{clean-exit: Only to test this key.}}\n"));
    let audited = hipspec(["audit", "--backend", "sim", "--all"]).arg(folder.path()).finish();
    assert_eq!(survivors(&audited), ["abort at exit"], "{audited}");
    assert_eq!(audited.stdout.matches("abort at exit").count(), 2, "{audited}");
}

#[test]
fn each_check_of_every_case_catches_its_faults_unless_it_is_waived() {
    let ask = "
api: hipMemGetAllocationGranularity
args:
  granularity: _
  prop: {type: hipMemAllocationTypePinned, location: {type: hipMemLocationTypeDevice}}
  option: hipMemAllocationGranularityMinimum
negative:
  null-prop: {args: {prop: null}, expect: hipErrorInvalidValue}
";
    let create = "api: hipEventCreate\nargs: {event: _}\n";
    for (spec, check, faults) in [
        (STRONG, "buffer-bounds", &["write before the buffer", "write past the buffer"][..]),
        (STRONG, "no-blocking", &["block the host"]),
        (ask, "const-inputs", &["change prop"]),
        (ask, "refused-outputs", &["write granularity when refusing"]),
        (ask, "current-device", &["switch device"]),
        (ask, "last-error", &["forget the error", "leave an error"]),
        (create, "given-back", &["leak"]),
    ] {
        let [made, waived] = [audit(spec), audit(&format!("{spec}waive: {{{check}: Only to test this key.}}\n"))];
        let lost = survivors(&waived).into_iter().filter(|fault| !survivors(&made).contains(fault));
        assert_eq!(Vec::from_iter(lost), faults, "{check}\n{made}\n{waived}");
    }
}

#[test]
fn an_output_has_to_be_checked() {
    let spec = "api: hipGetDeviceCount\nargs: {count: _}\n";
    let unchecked = ["accept a null count", "do nothing", "leave count unwritten", "return a wrong count"];
    assert_eq!(survivors(&audit(spec)), unchecked);
    assert_eq!(survivors(&audit(&format!("{spec}then:\n  - check: count == device_count\n"))), unchecked[..1]);
}

#[test]
fn an_answer_inside_a_request_is_an_output() {
    let spec = "
api: hipGraphInstantiateWithParams
args:
  pGraphExec: _
  graph: hipGraphCreate(_, 0)
  instantiateParams: 'out({flags: 0})'
";
    let of_result = |spec: &str| -> Vec<String> {
        survivors(&audit(spec)).into_iter().filter(|name| name.contains("result_out")).map(str::to_owned).collect()
    };
    let wrong = "return a wrong instantiateParams.result_out".to_owned();
    assert_eq!(of_result(spec), [wrong]);
    let checked = format!("{spec}then:\n  - check: instantiateParams.result_out == hipGraphInstantiateSuccess\n");
    assert_eq!(of_result(&checked), [""; 0]);
}

#[test]
fn two_names_for_the_same_bytes_are_one_fault() {
    for name in ["requestedHandleType", "requestedHandleTypes"] {
        let spec = format!(
            "
api: hipMemGetAllocationGranularity
args:
  granularity: _
  prop:
    type: hipMemAllocationTypePinned
    location: {{type: hipMemLocationTypeDevice}}
    {name}: hipMemHandleTypePosixFileDescriptor
  option: hipMemAllocationGranularityMinimum
"
        );
        let audited = audit(&spec);
        let found: Vec<_> = survivors(&audited).into_iter().filter(|it| it.starts_with("ignore prop.req")).collect();
        assert_eq!(found, [format!("ignore prop.{name}")]);
    }
}

#[test]
fn a_query_has_to_be_seen_to_say_no() {
    let spec = "api: hipGetLastError\n";
    assert_eq!(survivors(&audit(spec)), ["do nothing"]);
    let case = "
cases:
  after-a-refusal:
    before:
      - do: hipSetDevice(-1)
        expect: hipErrorInvalidDevice
    expect: hipErrorInvalidDevice
";
    audit(&format!("{spec}{case}")).exits(0).says("0 survived");
}

#[test]
fn a_fault_listed_as_unobservable_passes_and_still_counts() {
    let listed = format!(
        "{}unobservable:\n  run e*: Only to test this key.\n",
        STRONG.replace("launch(s, host_fill, b, 1, 16)", "verify(b)")
    );
    let audited = audit(&listed);
    audited.exits(0).says("1 more as unobservable");
    assert!(!audited.stdout.contains("100%"), "{audited}");
}

#[test]
fn a_listed_fault_that_is_caught_is_pointed_out() {
    let audited = audit(&format!("{STRONG}unobservable:\n  run early: Only to test this key.\n"));
    audited.exits(0).says("listed as unobservable, and caught: run early").says("(100%)");
}

#[test]
fn a_wildcard_that_also_covers_a_caught_fault_is_a_mistake() {
    let spec = STRONG.replace("launch(s, host_fill, b, 1, 16)", "verify(b)");
    let audited = audit(&format!("{spec}unobservable:\n  run *: Only to test this key.\n"));
    audited.exits(1).says("the wildcard `run *` under `unobservable` also hides `run late`").says("0 survived");
}

#[test]
fn a_spec_that_fails_or_is_skipped_does_not_pass_its_audit() {
    audit(&STRONG.replace("fill(dst, value,", "fill(dst, 8,")).exits(1).says("fails with no fault injected");
    audit(&format!("{STRONG}requires: [nvidia]\n")).exits(4).says("not audited");
}

#[test]
fn derive_adds_what_no_written_case_covers_and_its_yaml_can_be_pasted() {
    let folder = Scratch::new();
    let ran = on_sim().arg(folder.write("spec.yaml", WEAK)).arg("--derive").results();
    ran.process.exits(0).says("Derived cases that were accepted\n  hipMemsetAsync/derived-null-stream\n");
    let derived: Vec<_> = ran.saved.outcomes().into_iter().filter(|(id, _)| id.contains("derived")).collect();
    let observed = ["hipMemsetAsync/derived-null-stream", "hipMemsetAsync/derived-too-large-sizeBytes"];
    assert_eq!(derived, observed.map(|id| (id, Outcome::Observed)));
    let rerun = &ran.saved.case(observed[1]).evidence.as_ref().unwrap().rerun;
    assert_eq!(typed(rerun).results().saved.outcomes(), [(observed[1], Outcome::Observed)].into());

    let yaml = ran.process.stdout.split_once("negative:\n").unwrap().1.split("\n\n").next().unwrap();
    let again = on_sim().arg(folder.write("pasted.yaml", format!("{WEAK}{yaml}\n"))).arg("--derive").results();
    assert_eq!(again.saved.case("hipMemsetAsync/too-large-sizeBytes").outcome, Outcome::Passed);
    assert!(again.saved.cases.iter().all(|case| !case.id.contains("derived")), "{}", again.process);
}

#[test]
fn derive_reaches_fields_enums_and_devices() {
    let folder = Scratch::new();
    let spec = "
api: hipMemPoolCreate
args:
  mem_pool: _
  pool_props:
    allocType: hipMemAllocationTypePinned
    location: {type: hipMemLocationTypeDevice, id: 0}
";
    let ran = on_sim().arg(folder.write("spec.yaml", spec)).arg("--derive").results();
    for name in ["null-mem_pool", "null-pool_props", "unnamed-pool_props.allocType", "missing-pool_props.location.id"] {
        assert_eq!(ran.saved.case(&format!("hipMemPoolCreate/derived-{name}")).outcome, Outcome::Observed);
    }
}

#[test]
fn derive_lists_a_crash_and_does_not_fail_for_it() {
    let folder = Scratch::new();
    let base = std::fs::read_to_string(crate::support::project(FAULTY_SPEC)).unwrap();
    let valid = base.split("\ncases:").next().unwrap();
    folder.write("base.yaml", valid);
    let spec = folder.write("spec.yaml", "extends: base.yaml\nargs: {height: 3}\n");
    let ran = on_faulty("crash-on-null").arg(spec).arg("--derive").results();
    ran.process.exits(0).says("Derived cases that crashed\n").says("  hipMemcpy2DAsync/derived-null-src\n");
}
#[test]
fn the_seed_specs_catch_every_fault_that_can_be_seen() {
    hipspec(["audit", "--backend", "sim"]).args(crate::seed_suite::SPECS).finish().exits(0).says("; 0 survived");
}

/// A fill of one row, which says nothing of how a runtime treats the others.
const ONE_ROW: &str = "
api: hipGraphAddMemsetNode
params: {rows: [1]}
given:
  b: pitched(device, 64, 4)
  g: hipGraphCreate(_, 0)
args:
  pGraphNode: _
  graph: g
  pDependencies: null
  numDependencies: 0
  pMemsetParams: {dst: b, elementSize: 1, value: 7, width: 48, height: rows, pitch: b.pitch}
effect: fill2d(b, b.pitch, 7, 48, rows)
then:
  - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), null)
";

#[test]
fn rows_in_a_struct_get_the_row_fault() {
    let of_rows = |spec: &str| -> Vec<String> {
        let folder = Scratch::new();
        let audited = hipspec(["audit", "--backend", "sim", "--all"]).arg(folder.write("spec.yaml", spec)).finish();
        audited.stdout.lines().filter(|line| line.contains("write only the first")).map(str::to_owned).collect()
    };
    assert_eq!(of_rows(ONE_ROW), ["  survived: write only the first row"]);
    let caught = "  caught: write only the first row, by hipGraphAddMemsetNode/valid/rows=3";
    assert_eq!(of_rows(&ONE_ROW.replace("[1]", "[1, 3]")), [caught]);
}

#[test]
fn slices_in_a_struct_get_the_slice_fault() {
    let spec = "
api: hipGraphAddMemcpyNode
given:
  a: pitched(device, 64, 4, 2)
  b: pitched(device, 64, 4, 2)
  g: hipGraphCreate(_, 0)
args:
  pGraphNode: _
  graph: g
  pDependencies: null
  numDependencies: 0
  pCopyParams: {srcPtr: a, dstPtr: b, extent: {width: 48, height: 3, depth: 1}, kind: hipMemcpyDeviceToDevice}
effect: copy3d(b, [0, 0, 0], a, [0, 0, 0], pCopyParams.extent)
then:
  - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), null)
";
    let audited = audit(spec);
    let missed: Vec<_> = survivors(&audited).into_iter().filter(|name| name.starts_with("write only")).collect();
    assert_eq!(missed, ["write only the first slice"]);
}

#[test]
fn an_input_is_no_output_for_being_passed_with_out() {
    let spec = "
api: hipMemPoolSetAttribute
given:
  pool: 'hipMemPoolCreate(_, {allocType: hipMemAllocationTypePinned, location: {type: hipMemLocationTypeDevice}})'
args:
  mem_pool: pool
  attr: hipMemPoolAttrReleaseThreshold
  value: out(64, uint64_t)
";
    let folder = Scratch::new();
    let audited = hipspec(["audit", "--backend", "sim", "--all"]).arg(folder.write("spec.yaml", spec)).finish();
    audited.says("caught: ignore value");
    assert!(!audited.stdout.contains("unwritten"), "{audited}");
}

#[test]
fn derive_goes_by_role_and_not_by_name_or_coincidence() {
    let folder = Scratch::new();
    let explain =
        |spec: &str, id: &str| hipspec(["explain", "--derive", id]).arg(folder.write("spec.yaml", spec)).finish();
    let link = "api: hipExtGetLinkTypeAndHopCount\nargs: {device1: 0, device2: 1, linktype: _, hopcount: _}\n";
    explain(link, "hipExtGetLinkTypeAndHopCount/derived-negative-device2").exits(0).says("device2: -3");
    // The copy's size happens to equal the length of the list of dependencies.
    let node = "
api: hipGraphAddMemcpyNode1D
given:
  b: buffer(device, 64)
  g: hipGraphCreate(_, 0)
  first: hipGraphAddEmptyNode(_, g, null, 0)
args: {pGraphNode: _, graph: g, pDependencies: [first], numDependencies: 1, dst: b, src: b + 8, count: 1, kind: 3}
effect: []
";
    explain(node, "hipGraphAddMemcpyNode1D/derived-too-large-count").exits(0).says("count: 65");
    explain(node, "hipGraphAddMemcpyNode1D/derived-too-large-numDependencies").exits(0).says("numDependencies: 2");
}
