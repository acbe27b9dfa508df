//! Messages are true, and none can give orders to a CI system.

use hipspec::for_tests::results::Outcome;

use crate::support::{FAULTY_SPEC, Finish, Scratch, hipspec, on_faulty, on_sim, project};

#[test]
fn the_calls_of_a_failure_are_counted_truly() {
    let folder = Scratch::new();
    let spec = "api: hipGetDeviceCount\nargs: {count: _}\nsetup:\n  - for: {i: 100}\n    steps:\n      \
                - hipDeviceSynchronize()\nthen:\n  - check: count < 0\n";
    on_sim().arg(folder.write("spec.yaml", spec)).results().process.exits(1).says("calls (the last 8 of 101)");
}

#[test]
fn a_crash_in_hipspecs_own_code_is_not_blamed_on_the_runtime() {
    let folder = Scratch::new();
    // The host cannot touch this runtime's device memory, and it is hipspec that gives a buffer its first bytes.
    let spec = "api: hipDeviceSynchronize\nsteps:\n  - call\n  - track(pageable, hipMalloc(_, 64), 64)\n";
    let spec = folder.write("spec.yaml", spec);
    let known = folder.write("known.yaml", "'*': {fails: crash, why: It crashes.}");
    let ran = on_faulty("").arg(spec).arg("--known").arg(known).results();
    let case = ran.saved.case("hipDeviceSynchronize/valid");
    assert_eq!(case.outcome, Outcome::Error, "{case:#?}");
    assert!(case.message.as_ref().unwrap().contains("in hipspec's own code"));
}

#[test]
fn standard_error_holds_no_command_for_a_ci_system() {
    const ORDERS: &str = "x\n::error::a\r::add-mask::b ##[error]c ##vso[task.complete]d ##teamcity[buildStatus]e";
    let folder = Scratch::new();
    let quoted = serde_json::to_string(ORDERS).unwrap();
    let in_a_value = folder.write("value.yaml", format!("api: {quoted}\n"));
    let on_a_line = folder.write("line.yaml", "api: hipFree\nargs: |\n  ::error::a ##[error]c\n");
    let known = folder.write("known.yaml", format!("{quoted}: {{fails: {quoted}, why: Hostile.}}"));
    let [in_a_value, on_a_line, known] = [&in_a_value, &on_a_line, &known].map(|path| path.to_str().unwrap());
    for args in [
        &["check", in_a_value, on_a_line][..],
        &["check", ORDERS],
        &["list", FAULTY_SPEC, "--filter", "*/marked", "--filter", ORDERS],
        &["run", FAULTY_SPEC, "--backend", ORDERS],
        &["run", FAULTY_SPEC, "--backend", "sim", "--known", known],
        &["compare", ORDERS, ORDERS],
        &["new", ORDERS],
        &[ORDERS],
    ] {
        let args = args.iter().map(|arg| if *arg == FAULTY_SPEC { project(arg) } else { arg.into() });
        let refused = hipspec(args).current_dir(folder.path()).finish();
        let stderr = &refused.exits(2).stderr;
        assert!(!stderr.split(['\n', '\r']).any(|line| line.trim_start().starts_with("::")), "{refused}");
        assert!(["##[", "##vso[", "##teamcity["].iter().all(|order| !stderr.contains(order)), "{refused}");
    }
}
