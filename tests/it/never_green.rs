//! No report is green by accident: not an older one, and not that of a run which tested nothing.

use std::fs::File;
use std::process::Command;

use crate::support::{FAULTY_SPEC, Finish, Finished, Scratch, hipspec, on_faulty, on_sim};

const REPORTS: [&str; 2] = ["junit.xml", "index.html"];

fn green() -> Scratch {
    on_faulty("").arg(FAULTY_SPEC).results().out
}

#[track_caller]
fn has_none_of(out: &Scratch, files: &[&str]) {
    let left: Vec<_> = files.iter().filter(|file| out.join(file).exists()).collect();
    assert!(left.is_empty(), "{left:?} are still there");
}

fn into(command: &mut Command, out: &Scratch) -> Finished {
    command.arg("--out").arg(out.path()).finish()
}

#[test]
fn a_refused_run_takes_away_the_older_reports() {
    for (faults, args, code) in [
        ("no-devices", &[FAULTY_SPEC][..], 3),
        ("", &["no/such/spec.yaml"], 2),
        ("", &[FAULTY_SPEC, "--filter", "nothing"], 4),
        ("", &[FAULTY_SPEC, "--resume", "--seed", "9"], 2),
        ("", &[FAULTY_SPEC, "--resume", "--known", "no/such/file.yaml"], 2),
        ("no-devices", &[FAULTY_SPEC, "--resume"], 3),
        ("", &[FAULTY_SPEC, "--timeout", "soon"], 2),
        ("", &[FAULTY_SPEC, "--no-such-option"], 2),
    ] {
        let out = green();
        into(on_faulty(faults).args(args), &out).exits(code);
        println!("{args:?}");
        has_none_of(&out, &REPORTS);
    }
}

#[test]
fn a_refused_merge_takes_away_the_older_reports() {
    let shards = ["1/2", "2/2"].map(|shard| on_faulty("").args([FAULTY_SPEC, "--shard", shard]).results().out);
    for refused in [&[shards[0].path()][..], &[shards[0].path(), "no-such-run".as_ref()], &[]] {
        let out = Scratch::new();
        into(hipspec(["merge"]).args(shards.iter().map(Scratch::path)), &out).exits(0);
        into(hipspec(["merge"]).args(refused), &out).exits(2);
        has_none_of(&out, &REPORTS);
        into(hipspec(["compare"]).args([out.path(), out.path()]), &Scratch::new()).exits(2).says("did not start");
    }
}

#[test]
fn older_reports_go_however_the_command_is_mistyped() {
    let (run, out) = (on_faulty("").args([FAULTY_SPEC, "--shard", "1/1"]).results().out, green());
    into(&mut hipspec(["--backend", "sim", "run"]), &out).exits(2);
    has_none_of(&out, &REPORTS);

    into(hipspec(["merge"]).arg(run.path()), &out).exits(0);
    into(hipspec(["merge"]).args([run.path(), out.path()]), &out).exits(2);
    has_none_of(&out, &REPORTS);

    let out = Scratch::new();
    into(hipspec(["report"]).arg(run.path()), &out).exits(0);
    into(hipspec(["report", "--no-such-option"]).arg(run.path()), &out).exits(2);
    has_none_of(&out, &REPORTS);
}

#[test]
fn a_refused_comparison_takes_away_the_older_one() {
    let run = green();
    for refused in [&[run.path(), "no-such-run".as_ref()][..], &[run.path()]] {
        let out = Scratch::new();
        into(hipspec(["compare"]).args([run.path(), run.path()]), &out).exits(0);
        into(hipspec(["compare"]).args(refused), &out).exits(2);
        has_none_of(&out, &["junit.xml", "index.html", "summary.md", "comparison.json"]);
    }
}

#[test]
fn results_that_cannot_be_read_leave_no_older_reports() {
    let out = green();
    out.write("results.jsonl", out.read("results.jsonl").replace("\"passed\"", "\"parsed\""));
    hipspec(["report"]).arg(out.path()).finish().exits(2);
    has_none_of(&out, &REPORTS);
}

#[test]
fn a_run_that_tested_nothing_has_a_red_report() {
    let folder = Scratch::new();
    let observed =
        folder.write("observed.yaml", "api: hipSetDevice\nargs: {deviceId: 99}\ncases:\n  odd: {expect: any}\n");
    let skipped = [FAULTY_SPEC, "--filter", "*/from-peer", "--sim-devices", "1"];
    for ran in [on_sim().args(skipped).results(), on_sim().arg(observed).args(["--filter", "*/odd"]).results()] {
        ran.process.exits(4).says("Nothing was tested");
        assert!(ran.out.read("junit.xml").contains("<error"));
    }
    // Whether the whole run tested anything is for `merge` to say.
    let empty_shard = on_sim().args([FAULTY_SPEC, "--shard", "20/20"]).results();
    empty_shard.process.exits(0);
    assert!(!empty_shard.out.read("junit.xml").contains("<error"));
}

#[test]
fn a_run_in_which_no_case_passed_does_not_say_passed() {
    let folder = Scratch::new();
    let known = folder.write("known.yaml", "'*/marked': {fails: crash, why: It crashes.}");
    let ran = on_faulty("crash").args([FAULTY_SPEC, "--filter", "*/marked", "--known"]).arg(known).results();
    ran.process.exits(0).says("\nNo case passed: ");
    assert!(!ran.process.stdout.contains("Passed") && !ran.out.read("index.html").contains(">Passed"));
}

#[test]
fn an_option_that_matches_nothing_is_a_mistake() {
    for (args, said) in [
        (&["--exclude", "hipMemcpy2DAsync/markd"][..], "did you mean `hipMemcpy2DAsync/marked`?"),
        (&["--exclude", "hipMemcpy2dAsync"], "--exclude hipMemcpy2dAsync matches no case"),
        (&["--filter", "*/zero-height", "--filter", "*/nul-src"], "--filter */nul-src matches no case"),
        (&["--tag", "edge", "--tag", "egde"], "--tag egde matches no case"),
    ] {
        into(on_sim().arg(FAULTY_SPEC).args(args), &Scratch::new()).exits(2).says(said);
        hipspec(["list", FAULTY_SPEC]).args(args).finish().exits(2).says(said);
    }
    // These may be meant for other specs, or be left out by another option.
    for (args, warning) in [
        (&["--exclude", "hipFree"][..], "--exclude hipFree matches no case of these specs"),
        (&["--filter", "*/marked", "--filter", "*/zero-height", "--tag", "edge"], "--filter */marked chooses no case"),
    ] {
        on_sim().arg(FAULTY_SPEC).args(args).results().process.exits(0).says(warning);
    }
}

#[test]
fn a_known_entry_must_match_a_case_and_say_why() {
    let folder = Scratch::new();
    let with = |entry: &str, filter| {
        let known = folder.write("known.yaml", format!("'*/marked': {{fails: crash, why: It crashes.}}\n{entry}\n"));
        into(on_faulty("crash").args([FAULTY_SPEC, "--exclude", filter, "--known"]).arg(known), &folder)
    };
    with("hipMemcpy2DAsync/zero: {fails: crash, why: A slip.}", "*/valid")
        .exits(2)
        .says("known.yaml:2")
        .says("matches no");
    with("'*/zero-height': {fails: crash, why: ''}", "*/zero-height").exits(2).says("`why` is empty");
    with("hipFree/valid: {fails: crash, why: Elsewhere.}", "*/valid").exits(0).says("matches no case of these specs");
    assert_eq!(with("'*/zero-height': {fails: crash, why: Not chosen.}", "*/zero-height").exits(0).stderr, "");
}

#[test]
fn a_command_whose_output_cannot_be_written_fails() {
    for args in [
        &["coverage", FAULTY_SPEC][..],
        &["list", FAULTY_SPEC],
        &["explain", "hipMemcpy2DAsync/marked", FAULTY_SPEC],
        &["devices", "--backend", "sim"],
        &["completions", "bash"],
    ] {
        hipspec(args).finish().exits(0);
        hipspec(args).stdout(File::create("/dev/full").unwrap()).finish().exits(5).says("No space left");
    }
}

#[test]
fn a_device_that_cannot_be_used_fails_the_run_though_another_took_its_cases() {
    let state = Scratch::new();
    state.write("lost", "");
    let mut command = on_faulty("lose-device");
    let ran = command.args([FAULTY_SPEC, "--exclude", "*/from-peer"]).env("FAULTY_STATE", state.path()).results();
    ran.process.exits(1).says("Failed: 10 passed");
    command.arg("--resume").finish().exits(1).says("Device 1 was set aside");
    assert!(ran.out.read("junit.xml").contains("device-set-aside"));
}
