//! `audit` and `run --derive`.

use hipspec::results::Outcome;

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
    let audited = audit(&format!("{STRONG}unobservable:\n  run e*: Only to test this key.\n"));
    audited.exits(0).says("listed as unobservable, and caught: run e*").says("(100%)");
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
