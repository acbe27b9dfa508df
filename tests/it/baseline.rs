//! `--baseline` excuses only the same failure, and `compare` calls only that one the same.

use std::fs;
use std::path::Path;
use std::process::Command;

use hipspec::for_tests::results::{Cause, FoundIn, Outcome};

use crate::sample::Sample;
use crate::support::{FAULTY_SPEC, Finish, Finished, Ran, Saved, Scratch, hipspec, on_faulty, on_sim, project};

/// A run of the faulty runtime, and what `--known` says of its marked case.
#[derive(Clone, Copy, Debug)]
struct State(&'static str, &'static str);

fn in_state(State(faults, listed): State, folder: &Scratch) -> Command {
    let mut command = on_faulty(faults);
    command.args([FAULTY_SPEC, "--filter", "*/marked", "--filter", "*/null-dst"]).env("FAULTY_STATE", folder.path());
    if !listed.is_empty() {
        command.arg("--known").arg(folder.write("known.yaml", format!("'*/marked': {{fails: {listed}, why: A bug.}}")));
    }
    command
}

/// A run's own reports must say what its exit code says.
#[track_caller]
fn is_worse(ran: &Ran, key: &str) {
    ran.process.exits(1).says(&format!("\nWorse\n  {key}: was "));
    let junit = ran.out.read("junit.xml");
    assert!(junit.contains("<failure") || junit.contains("<error"), "{junit}");
}

fn compare(a: &Path, b: &Path) -> Finished {
    hipspec(["compare", "--out"]).args([Scratch::new().path(), a, b]).finish()
}

#[test]
fn a_baseline_excuses_only_the_failure_that_it_has() {
    let fine = State("", "");
    let (source, overrun, crash) = (State("write-source", ""), State("overrun", ""), State("crash", ""));
    for (before, now, summary) in [
        (source, source, "0 worse, 0 fixed, 0 no longer run, 1 failure as before"),
        (crash, crash, "0 worse, 0 fixed, 0 no longer run, 1 failure as before"),
        (State("flaky", ""), State("flaky", ""), "0 worse, 0 fixed, 0 no longer run, 1 failure as before"),
        (source, fine, "0 worse, 1 fixed"),
        (State("crash", "crash"), fine, "0 worse, 1 fixed"),
        (State("crash", "crash"), State("crash", "crash"), "0 worse, 0 fixed"),
        (crash, State("crash", "crash"), "0 worse, 0 fixed"),
        (fine, source, "1 worse"),
        (fine, State("flaky", ""), "1 worse"),
        (fine, State("write-source", "data"), "1 worse"),
        (source, crash, "1 worse"),
        (crash, source, "1 worse"),
        (source, overrun, "1 worse"),
        (source, State("flaky", ""), "1 worse"),
        (source, State("write-source,fail-clean-up", ""), "1 worse"),
        (crash, State("crash-in-clean-up", ""), "1 worse"),
        (State("write-source", "data"), source, "1 worse"),
        (State("write-source", "[data, crash]"), State("crash", "[data, crash]"), "1 worse"),
    ] {
        let baseline = in_state(before, &Scratch::new()).results().out;
        for file in ["results.jsonl", "junit.xml"] {
            println!("{before:?} to {now:?}, from {file}");
            let folder = Scratch::new();
            let ran = in_state(now, &folder).args(["--seed", "9", "--baseline"]).arg(baseline.join(file)).results();
            if ran.process.says(&format!("\n{summary}")).code != Some(0) || summary.starts_with('1') {
                is_worse(&ran, "hipMemcpy2DAsync/marked");
                assert!(summary.starts_with('1'));
            }
        }
    }
}

/// A fill on the simulator, with further keys for its one written case.
fn fill(folder: &Scratch, case: &str) -> Command {
    let spec = format!(
        "api: hipMemset\ngiven:\n  b: buffer(device, 4KiB)\nargs: {{dst: b, value: 7, sizeBytes: 4000}}\n\
         effect: fill(dst, value, sizeBytes)\ncases:\n  x:\n    {}\n",
        case.replace('\n', "\n    ")
    );
    let mut command = on_sim();
    command.arg(folder.write("fill.yaml", spec));
    command
}

fn edited(before: &str, now: &str) -> (Ran, Ran) {
    let folder = Scratch::new();
    let before = fill(&folder, before).results();
    let now = fill(&folder, now).arg("--baseline").arg(before.out.path()).results();
    (before, now)
}

#[test]
fn a_case_that_passed_must_still_be_judged() {
    for case in ["requires: [false]", "expect: any"] {
        let (_, now) = edited("args: {value: 1}", case);
        is_worse(&now, "hipMemset/x");
        let folder = Scratch::new();
        let mut resumed = fill(&folder, case);
        resumed.args(["--resume", "--out"]).arg(now.out.path()).finish().exits(1).says("Worse than in the baseline");
        // The folder keeps the verdict, for whoever makes its reports again.
        fs::remove_file(now.out.join("junit.xml")).unwrap();
        hipspec(["report"]).arg(now.out.path()).finish().exits(0);
        assert!(now.out.read("junit.xml").contains("Worse than in the baseline"));
    }
    let (_, skipped) = edited("effect: []", "requires: [false]");
    skipped.process.exits(0).says("No longer run\n  hipMemset/x: was failed");
}

#[test]
fn more_wrong_bytes_are_worse() {
    let writing = |bytes| format!("args: {{sizeBytes: {bytes}}}\neffect: fill(dst, value, 4000)");
    let (one, most) = edited(&writing(3996), &writing(4));
    is_worse(&most, "hipMemset/x");
    compare(one.out.path(), most.out.path()).exits(1);
    edited(&writing(4), &writing(3996)).1.process.exits(0).says("1 failure as before");
}

#[test]
fn failures_are_compared_by_their_findings_however_the_message_words_them() {
    let ran = in_state(State("write-source,fail-clean-up", ""), &Scratch::new()).results();
    let id = "hipMemcpy2DAsync/marked";
    let mut sample = Sample { run: ran.saved.run.clone(), cases: ran.saved.cases.clone(), finished: true };
    let findings = &sample.case_mut(id).evidence.as_ref().unwrap().findings;
    let kinds: Vec<_> = findings.iter().map(|finding| (finding.cause, finding.phase)).collect();
    assert_eq!(kinds, [(Some(Cause::Data), FoundIn::Steps), (Some(Cause::Code), FoundIn::CleanUp)]);

    sample.case_mut(id).message = Some("in other words".to_owned());
    let reworded = sample.reported();
    sample.case_mut(id).evidence.as_mut().unwrap().findings.pop();
    let fewer = sample.reported();
    for file in ["results.jsonl", "junit.xml"] {
        compare(ran.out.path(), &reworded.join(file)).exits(0).says("No differences");
        compare(ran.out.path(), &fewer.join(file)).exits(1).says("1 divergence");
    }
}

#[test]
fn stray_bytes_are_worse_than_as_many_that_were_not_written() {
    let claiming = |bytes, wrong| format!("effect:\n  - fill(dst, value, {bytes})\n  - fill(dst, 9, {wrong})");
    let (_, now) = edited(&claiming(4000, 16), &claiming(3992, 8));
    is_worse(&now, "hipMemset/x");
    now.process.says("of them where nothing should write");
}

#[test]
fn an_edit_to_the_specs_neither_hides_another_failure_nor_renews_an_old_one() {
    let checks = |first, second| format!("after:\n  - check: {first}\n  - check: {second}");
    let (before, moved) =
        edited(&checks("1 == 2", "3 == 3"), &format!("summary: One more line.\n{}", checks("1 == 2", "3 == 3")));
    moved.process.exits(0).says("different specs").says("1 failure as before");
    compare(before.out.path(), moved.out.path()).exits(0);

    let folder = Scratch::new();
    let run = |faults, other: &str| {
        let unrelated = folder.write("other.yaml", format!("api: hipGetDevice\nargs: {{deviceId: _}}\n{other}"));
        let mut command = on_faulty(faults);
        command.args([FAULTY_SPEC, "--filter", "*/marked", "--filter", "hipGetDevice"]).arg(unrelated);
        command
    };
    let before = run("write-source", "").results().out;
    let again = |faults| run(faults, "isolate: true\n").arg("--baseline").arg(before.path()).results();
    let (same, other) = (again("write-source"), again("drop-last-row"));
    same.process.exits(0).says("different specs");
    is_worse(&other, "hipMemcpy2DAsync/marked");
    compare(before.path(), same.out.path()).exits(0);
    compare(before.path(), other.out.path()).exits(1);
}

#[test]
fn an_observed_call_whose_result_changed_is_listed() {
    let observing = |dst| format!("args: {{dst: {dst}}}\nexpect: any");
    let (_, changed) = edited(&observing("b"), &observing("null"));
    changed.process.exits(0).says("Undefined behaviour that changed\n  hipMemset/x: was observed hipSuccess, now");
    assert!(!edited(&observing("b"), &observing("b")).1.process.exits(0).stdout.contains("that changed"));
}

#[test]
fn what_a_lost_device_never_ran_is_not_excused_and_is_resumed() {
    let run = |faults, state: &Scratch| {
        let mut command = on_faulty(faults);
        command.args([FAULTY_SPEC, "--place", "every", "--exclude", "*/from-peer"]).env("FAULTY_STATE", state.path());
        command
    };
    let lost = run("lose-device", &Scratch::new()).results();
    for file in ["results.jsonl", "junit.xml"] {
        let again = run("lose-device", &Scratch::new()).arg("--baseline").arg(lost.out.join(file)).results();
        again.process.exits(1).says("\n9 worse");
    }
    run("", &Scratch::new()).args(["--resume", "--out"]).arg(lost.out.path()).finish().exits(1);
    let resumed = Saved::read(lost.out.path());
    let others = resumed.is_complete().cases.iter().map(|case| case.outcome).filter(|it| *it != Outcome::Passed);
    assert_eq!(others.collect::<Vec<_>>(), [Outcome::Crashed]);
}

#[test]
fn a_runtime_too_broken_to_be_tested_is_no_better_for_its_baseline() {
    let run = || {
        let mut command = on_faulty("refuse-all");
        command.args([FAULTY_SPEC, "--filter", "*/null-*"]);
        command
    };
    let before = run().results();
    assert!(before.saved.cases.iter().all(|case| case.outcome == Outcome::Error));
    run().arg("--baseline").arg(before.out.path()).results().process.exits(4);
    compare(before.out.path(), before.out.path()).exits(4);
}

#[test]
fn a_run_with_a_baseline_annotates_only_what_got_worse() {
    let before = on_faulty("write-padding,accept-null").arg(FAULTY_SPEC).results();
    let run = |faults| {
        let mut command = on_faulty(faults);
        command.env("GITHUB_ACTIONS", "true");
        command.args([FAULTY_SPEC, "--seed", "9", "--baseline"]).arg(before.out.path()).results().process
    };
    let annotations = |process: &Finished| process.stdout.matches("\n::error ").count();
    let same = run("write-padding");
    same.exits(0).says("0 worse, 1 fixed, 0 no longer run, 2 failures as before");
    same.says("\nNo worse than the baseline: 9 passed, 2 failed");
    let worse = run("write-padding,wrong-code");
    worse.exits(1).says("Worse\n  hipMemcpy2DAsync/short-pitch: was passed").says("\nFailed: 8 passed, 3 failed");
    assert_eq!([annotations(&same), annotations(&worse)], [0, 1]);
}

#[test]
fn a_baseline_is_never_overwritten_and_a_bad_one_leaves_no_older_reports() {
    let out = on_faulty("").arg(FAULTY_SPEC).results().out;
    let run = |baseline: &Path| {
        on_faulty("").args([FAULTY_SPEC, "--out"]).arg(out.path()).arg("--baseline").arg(baseline).finish()
    };
    for baseline in [out.path(), &out.join("results.jsonl"), &out.join("junit.xml")] {
        run(baseline).exits(2).says("would overwrite its baseline");
        assert!(out.join("results.jsonl").exists() && out.join("junit.xml").exists());
    }
    run(Path::new("no-such-run")).exits(2).says("no-such-run");
    assert!(!out.join("junit.xml").exists());
    run(Sample { finished: false, ..Sample::of([]) }.reported().path()).exits(2).says("is incomplete");
}

#[test]
fn a_failure_on_one_device_does_not_excuse_another() {
    let (folder, every) = (Scratch::new(), ["--place", "every", "--sim-devices", "2"]);
    let run = |condition| {
        let mut command = fill(&folder, &format!("after:\n  - check: {condition}"));
        command.args(every);
        command
    };
    let before = run("dev[0] != 0").results().out;
    let now = run("dev[0] > 1").arg("--baseline").arg(before.path()).results();
    now.process.exits(1).says("Worse\n").says("  hipMemset/x@1: was failing on other devices, now failed");
}

#[test]
fn only_a_whole_run_lists_the_cases_that_are_absent() {
    let before = on_faulty("").arg(FAULTY_SPEC).results().out;
    let part =
        |args: [&str; 2]| on_faulty("").arg(FAULTY_SPEC).args(args).arg("--baseline").arg(before.path()).results();
    part(["--shard", "1/4"]).process.exits(0).says("0 worse, 0 fixed, 0 no longer run");
    part(["--exclude", "*/marked"]).process.exits(0).says("No longer run\n  hipMemcpy2DAsync/marked");
}

#[test]
fn a_run_of_release_0_1_is_a_baseline() {
    for file in ["results.jsonl", "junit.xml"] {
        let baseline = project("tests/fixtures/released/0.1.0/run").join(file);
        let run = |faults| {
            let mut command = on_faulty(faults);
            command.args([
                "tests/fixtures/released/0.1.0/copy.yaml",
                "--known",
                "tests/fixtures/released/0.1.0/known.yaml",
            ]);
            command.arg("--baseline").arg(&baseline).results()
        };
        run("write-padding,accept-null,wrong-code,crash")
            .process
            .exits(0)
            .says("0 worse, 0 fixed, 0 no longer run, 4 failures");
        run("drop-last-row,accept-null,wrong-code,crash").process.exits(1).says("from=device,to=device: was failed");
    }
}
