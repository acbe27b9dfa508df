//! Choosing cases and backends, `--known`, and every exit code that needs no signal.

use std::collections::BTreeSet;
use std::fs;

use hipspec::for_tests::results::Outcome;

use crate::support::{FAULTY_SPEC, Finish, Finished, Saved, Scratch, faulty_library, hipspec, on_faulty, on_sim};

fn selected(args: &[&str]) -> Vec<String> {
    let ran = on_sim().arg(FAULTY_SPEC).args(args).results();
    ran.process.exits(0);
    ran.saved.is_complete().outcomes().keys().map(|id| id.replace("hipMemcpy2DAsync/", "")).collect()
}

/// Runs a command that need not leave results.
fn attempt(command: &mut std::process::Command) -> Finished {
    command.arg("--out").arg(Scratch::new().path()).finish()
}

#[test]
fn a_filter_is_a_glob_an_id_or_an_id_cut_at_a_slash() {
    assert_eq!(selected(&["--filter", "hipMemcpy2DAsync"]).len(), 11);
    assert_eq!(selected(&["--filter", "hipMemcpy2DAsync/valid"]).len(), 4);
    assert_eq!(
        selected(&["--filter", "hipMemcpy2DAsync/valid/from=pinned,to=device"]),
        ["valid/from=pinned,to=device"]
    );
    assert_eq!(selected(&["--filter", "*/null-*", "--filter", "*/marked"]), ["marked", "null-dst", "null-src"]);
    assert_eq!(selected(&["--filter", "*/null-*", "--exclude", "*-src"]), ["null-dst"]);
    assert_eq!(selected(&["--exclude", "hipMemcpy2DAsync/valid", "--exclude", "*-*"]), ["marked"]);
    let listed = hipspec(["list", FAULTY_SPEC, "--filter", "*/null-*"]).finish();
    assert_eq!(listed.exits(0).stdout, "hipMemcpy2DAsync/null-src\nhipMemcpy2DAsync/null-dst\n");
}

#[test]
fn a_tag_selects_the_cases_and_specs_that_have_it() {
    assert_eq!(selected(&["--tag", "edge"]), ["short-pitch", "zero-height"]);
    assert_eq!(selected(&["--tag", "edge", "--tag", "risky"]), ["marked", "short-pitch", "zero-height"]);
    assert_eq!(selected(&["--tag", "edge", "--filter", "*/zero-*"]), ["zero-height"]);
    assert_eq!(selected(&["--tag", "memory"]).len(), 11, "a case's tags are added to the spec's");
}

#[test]
fn a_folder_gives_its_specs_and_a_spec_named_twice_runs_once() {
    let folder = Scratch::new();
    let spec = folder.write("deep/er/one.yml", "api: hipGetDevice\nargs: {deviceId: _}\n");
    folder.write("two.YAML", "api: hipGetDeviceCount\nargs: {count: _}\n");
    folder.write("notes.txt", "not a spec");
    let ran = on_sim().arg(folder.path()).arg(spec).results();
    assert_eq!(ran.saved.is_complete().cases.len(), 2, "{}", ran.process);
}

#[test]
fn two_specs_may_not_give_one_id() {
    let folder = Scratch::new();
    for name in ["one.yaml", "two.yaml"] {
        folder.write(name, "api: hipGetDevice\nargs: {deviceId: _}\n");
    }
    attempt(on_sim().arg(folder.path())).exits(2).says("one.yaml").says("two.yaml");
}

#[test]
fn a_lab_lists_its_own_known_failures() {
    let folder = Scratch::new();
    let with = |faults, fails| {
        let known = folder
            .write("known.yaml", format!("hipMemcpy2DAsync/marked:\n  fails: {fails}\n  why: Our card does this.\n"));
        let ran = on_faulty(faults).args([FAULTY_SPEC, "--known"]).arg(known).results();
        let marked = ran.saved.case("hipMemcpy2DAsync/marked");
        assert!(ran.saved.cases.iter().all(|case| case == marked || case.outcome == Outcome::Passed));
        let why = marked.message.as_ref().is_some_and(|message| message.contains("Our card does this."));
        assert!(why || !matches!(marked.outcome, Outcome::Known | Outcome::Fixed), "{marked:#?}");
        (marked.outcome, ran.process.code.unwrap())
    };
    assert_eq!(with("crash", "crash"), (Outcome::Known, 0));
    assert_eq!(with("write-source", "data"), (Outcome::Known, 0));
    assert_eq!(with("write-source", "crash"), (Outcome::Failed, 1));
    assert_eq!(with("crash", "hipErrorUnknown"), (Outcome::Crashed, 1));
    assert_eq!(with("", "crash"), (Outcome::Fixed, 1));
}

#[test]
fn a_mistake_in_the_known_file_is_bad_usage() {
    let folder = Scratch::new();
    for (text, cause) in
        [("'*': {fails: crsh, why: typo}", "crsh"), ("'*': {fails: crash}", "why"), ("[crash]", "known.yaml")]
    {
        let known = folder.write("known.yaml", text);
        attempt(on_sim().args([FAULTY_SPEC, "--known"]).arg(known)).exits(2).says("known.yaml").says(cause);
    }
}

#[test]
fn bad_usage_is_exit_2_and_names_its_cause() {
    for (args, cause) in [
        (&["no/such/spec.yaml"][..], "no/such/spec.yaml"),
        (&[FAULTY_SPEC, "--known", "no/such/file.yaml"], "no/such/file.yaml"),
        (&[FAULTY_SPEC, "--devices", "9"], "9"),
        (&[FAULTY_SPEC, "--devices", "first"], "--devices"),
        (&[FAULTY_SPEC, "--devices", "3-1"], "backwards"),
        (&[FAULTY_SPEC, "--devices", "0-99999999"], "--devices"),
        (&[FAULTY_SPEC, "--devices", ""], "--devices"),
        (&[FAULTY_SPEC, "--timeout", "0"], "--timeout"),
        (&[FAULTY_SPEC, "--timeout", "1 fortnight"], "--timeout"),
        (&[FAULTY_SPEC, "--timeout", "nan"], "--timeout"),
        (&[FAULTY_SPEC, "--timeout", "1e300"], "--timeout"),
        (&[FAULTY_SPEC, "--sim-devices", "0"], "--sim-devices"),
        (&[FAULTY_SPEC, "--place", "somewhere"], "--place"),
        (&[FAULTY_SPEC, "--library", "libamdhip64.so"], "--library"),
    ] {
        attempt(on_sim().args(args)).exits(2).says(cause);
    }
}

#[test]
fn no_usable_runtime_is_exit_3() {
    attempt(on_faulty("hip-5").arg(FAULTY_SPEC)).exits(3).says("5.7").says("6.0");
    attempt(on_faulty("no-devices").arg(FAULTY_SPEC)).exits(3).says("no device");
    let folder = Scratch::new();
    for library in [folder.join("absent.so"), folder.write("text.so", "not a library")] {
        let mut command = hipspec(["run", FAULTY_SPEC, "--backend", "amd", "--library"]);
        attempt(command.arg(&library)).exits(3).says(library.to_str().unwrap());
    }
}

#[test]
fn testing_nothing_is_exit_4() {
    // The first two are cut, but not at a slash.
    for filter in ["hipMemcpy2D", "hipMemcpy2DAsync/null", "nothing*"] {
        attempt(on_sim().args([FAULTY_SPEC, "--filter", filter])).exits(4);
    }
    attempt(on_sim().args([FAULTY_SPEC, "--tag", "absent"])).exits(4);
    let all_skipped = on_sim().args([FAULTY_SPEC, "--filter", "*/from-peer", "--sim-devices", "1"]).results();
    all_skipped.process.exits(4);
    assert_eq!(all_skipped.saved.is_complete().cases[0].outcome, Outcome::Skipped);
}

#[test]
fn results_that_cannot_be_written_are_exit_5() {
    let folder = Scratch::new();
    let under_a_file = folder.write("file", "").join("out");
    on_sim().args([FAULTY_SPEC, "--out"]).arg(&under_a_file).finish().exits(5).says(under_a_file.to_str().unwrap());
}

#[test]
fn reports_go_to_reports_latest_by_default() {
    let folder = Scratch::new();
    on_sim().args(["--filter", "hipMemcpy2DAsync/null-src"]).current_dir(folder.path()).finish().exits(0);
    assert_eq!(Saved::read(&folder.join("reports/latest")).is_complete().cases.len(), 1);
    assert!(fs::exists(folder.join("reports/latest/junit.xml")).unwrap());
}

#[test]
fn devices_names_each_device() {
    let listed = hipspec(["devices", "--backend", "amd", "--library"]).arg(faulty_library()).finish();
    listed.exits(0).says("Faulty device 0").says("Faulty device 1").says("6.3.42134");
}

#[test]
fn a_library_whose_path_is_not_utf_8_is_refused() {
    use std::os::unix::ffi::OsStrExt;
    let library = std::ffi::OsStr::from_bytes(b"\xff.so");
    attempt(hipspec(["run", FAULTY_SPEC, "--library"]).arg(library)).exits(2).says("is not UTF-8");
}

#[test]
fn values_mean_what_they_seem_to() {
    for backend in ["AMD", "Amd", "rocm"] {
        hipspec(["devices", "--backend", backend, "--library"]).arg(faulty_library()).finish().exits(0);
    }
    for (typed, meant) in [
        ("0-3", &[0, 1, 2, 3][..]),
        ("0, 1", &[0, 1]),
        ("all", &[0, 1, 2, 3]),
        ("3 0", &[3, 0]),
        ("0,2-3,", &[0, 2, 3]),
    ] {
        let ran = on_sim().args([FAULTY_SPEC, "--place", "Every", "--devices", typed]).results();
        let used = BTreeSet::from_iter(ran.saved.cases.iter().flat_map(|case| &case.devices));
        assert_eq!(used, BTreeSet::from_iter(meant), "{typed}");
    }
    for (typed, seconds) in [("2m", "120"), ("1m30s", "90"), ("90 s", "90"), ("20500ms", "20.5"), (".5H", "1800")] {
        let ran =
            on_faulty("wrong-code").args([FAULTY_SPEC, "--filter", "*/short-pitch", "--timeout", typed]).results();
        ran.process.exits(1).says(&format!(" --timeout {seconds} "));
    }
    for tags in ["edge,risky", "edge, risky"] {
        assert_eq!(selected(&["--tag", tags]), ["marked", "short-pitch", "zero-height"]);
    }
}
