//! The check `clean-exit`: a bad exit fails the cases that cause it and no other, or else the run.

use std::fs;
use std::process::{Command, Stdio};

use hipspec::for_tests::results::Outcome::{self, Crashed, Failed, Fixed, Known, Observed, Passed, Skipped};
use hipspec::for_tests::results::{Cause, ProblemKind};
use rustix::process::{Pid, Signal, kill_process};

use crate::support::{FAULTY_SPEC, Finish, Ran, Saved, Scratch, hipspec, on_faulty, typed, wait_until};

const MARKED: &str = "hipMemcpy2DAsync/marked";

/// The faulty runtime's spec, with a text of it replaced.
fn changed_spec(folder: &Scratch, old: &str, new: &str) -> String {
    let spec = include_str!("../fixtures/faulty/copy.yaml");
    assert!(spec.contains(old));
    folder.write("spec.yaml", spec.replace(old, new)).display().to_string()
}

fn run(faults: &str, args: &[&str]) -> Ran {
    let state = Scratch::new();
    on_faulty(faults).args(args).env("FAULTY_STATE", state.path()).results()
}

/// The results of a complete run that are no pass and no skip, without their function's name.
fn unpassed(saved: &Saved) -> Vec<(&str, Outcome)> {
    let outcomes =
        saved.is_complete().outcomes().into_iter().filter(|(_, outcome)| ![Passed, Skipped].contains(outcome));
    outcomes.map(|(id, outcome)| (id.split_once('/').unwrap().1, outcome)).collect()
}

/// The message of a failed run's one problem, which is also in what it printed and in its JUnit.
#[track_caller]
fn problem(ran: &Ran) -> &str {
    let [problem] = &ran.saved.end.as_ref().unwrap().problems[..] else { panic!("{}", ran.process) };
    assert_eq!(problem.kind, ProblemKind::BadExit);
    ran.process.exits(1).says(&problem.message);
    assert!(ran.out.read("junit.xml").contains("The check clean-exit failed"));
    &problem.message
}

#[test]
fn a_crash_a_hang_and_a_status_are_pinned_on_their_case() {
    for (fault, case, how) in [
        ("abort-at-exit", "marked", "SIGABRT"),
        ("status-at-exit", "marked", "status 3"),
        ("hang-at-exit", "marked", "hung"),
        ("refusal-at-exit", "short-pitch", "SIGSEGV"),
    ] {
        let timeout = if how == "hung" { "3" } else { "60" };
        for flags in [&[][..], &["--isolate"]] {
            let ran = run(fault, &[&[FAULTY_SPEC, "--timeout", timeout], flags].concat());
            assert_eq!(unpassed(&ran.saved), [(case, Failed)], "{fault}\n{}", ran.process);
            ran.process.exits(1).says(how).says("[clean-exit]").says("Failed: 10 passed, 1 failed (11 cases");
            assert_eq!(ran.saved.end.as_ref().unwrap().problems, []);
            assert_eq!(ran.out.read("junit.xml").matches("<failure ").count(), 1);
        }
    }
}

#[test]
fn the_failure_has_the_runtimes_output_and_a_command_that_shows_it_again() {
    let ran = run("abort-at-exit", &[FAULTY_SPEC, "--place", "every"]);
    let failed: Vec<_> = ran.saved.is_complete().cases.iter().filter(|case| case.outcome != Passed).collect();
    assert!(failed.len() == 2 && failed.iter().all(|case| case.id == MARKED && case.cause == Some(Cause::Check)));
    let evidence = failed[0].evidence.as_ref().unwrap();
    assert_eq!(evidence.output, "the runtime's last words\n");
    let again = typed(&evidence.rerun).env("FAULTY_FAULTS", "abort-at-exit").results();
    assert_eq!(again.saved.case(MARKED).message, failed[0].message);
}

#[test]
fn the_cases_of_a_worker_that_died_or_was_spoiled_have_their_exit_seen() {
    let folder = Scratch::new();
    let null_dst = "  null-dst:\n    args: {dst: null}\n    expect: hipErrorInvalidValue\n";
    for (later, faults, outcome) in [
        ("{args: {src: null, height: 3}, expect: error}", "abort-at-exit,crash-on-null", Crashed),
        ("{args: {dst: null}, expect: any}", "abort-at-exit", Observed),
    ] {
        let spec = changed_spec(&folder, null_dst, &format!("  spoiler: {later}\n"));
        let ran = run(faults, &[&spec, "--devices", "0"]);
        assert_eq!(unpassed(&ran.saved), [("marked", Failed), ("spoiler", outcome)], "{}", ran.process);
    }
}

#[test]
fn a_bad_exit_after_undefined_behaviour_is_no_news() {
    let folder = Scratch::new();
    let spec = changed_spec(&folder, "expect: hipErrorInvalidPitchValue", "expect: any");
    let ran = run("refusal-at-exit", &[&spec, "--devices", "0"]);
    ran.process.exits(0);
    assert_eq!(unpassed(&ran.saved), [("short-pitch", Observed)]);
}

#[test]
fn a_case_that_failed_in_another_way_keeps_that_failure() {
    let ran = run("write-source,abort-at-exit", &[FAULTY_SPEC]);
    assert_eq!(unpassed(&ran.saved), [("marked", Failed)]);
    let case = ran.saved.case(MARKED);
    assert_eq!(case.cause, Some(Cause::Data));
    assert!(case.message.as_ref().unwrap().contains("\nalso: at its exit after this case"), "{case:#?}");
}

#[test]
fn what_no_case_causes_alone_fails_the_run() {
    let always = run("always-at-exit", &[FAULTY_SPEC]);
    assert!(problem(&always).contains("no case run, the process crashed"));

    let once = run("once-at-exit", &[FAULTY_SPEC, "--filter", MARKED]);
    assert!(problem(&once).contains(&format!("did not happen when they ran again:\n  {MARKED}\n")));

    let pair = run("pair-at-exit", &[FAULTY_SPEC, "--devices", "0"]);
    let listed = format!("fewest found:\n  {MARKED}\n  hipMemcpy2DAsync/short-pitch\nrerun: ");
    let (_, rerun) = problem(&pair).split_once(&listed).unwrap_or_else(|| panic!("{}", pair.process));
    let again = typed(rerun).env("FAULTY_FAULTS", "pair-at-exit").results();
    assert!(again.saved.cases.len() == 2 && problem(&again).contains(&listed));

    [always, once, pair].iter().for_each(|ran| assert_eq!(unpassed(&ran.saved), []));
}

#[test]
fn tracing_ends_when_it_has_taken_as_long_as_a_case_may() {
    let ran = run("copies-hang-at-exit", &[FAULTY_SPEC, "--devices", "0", "--timeout", "1"]);
    assert_eq!(unpassed(&ran.saved), [("valid/from=device,to=pageable", Failed)]);
    assert!(problem(&ran).contains("after 10 cases, the process hung"), "{}", ran.process);
}

#[test]
fn it_can_be_waived_or_listed_as_a_known_bug() {
    let (folder, marked) = (Scratch::new(), "    tags: [risky]\n");
    let known = "    known: {default: {fails: check clean-exit, why: A test.}}\n";
    let waived = "    waive: {clean-exit: A test.}\n";
    for (key, faults, expected) in [
        (known, "abort-at-exit", &[("marked", Known)][..]),
        (known, "", &[("marked", Fixed)]),
        (known, "abort-at-exit,refusal-at-exit", &[("marked", Known), ("short-pitch", Failed)]),
        (waived, "abort-at-exit", &[]),
        (waived, "abort-at-exit,refusal-at-exit", &[("short-pitch", Failed)]),
    ] {
        let ran = run(faults, &[&changed_spec(&folder, marked, key), "--devices", "0"]);
        assert_eq!(unpassed(&ran.saved), expected, "{key}{}", ran.process);
        ran.process.exits(expected.iter().any(|(_, outcome)| outcome.is_failure()).into());
    }
    let list = folder.write("known.yaml", format!("{MARKED}: {{fails: check clean-exit, why: A test.}}"));
    let ran = run("abort-at-exit", &[FAULTY_SPEC, "--known", list.to_str().unwrap()]);
    ran.process.exits(0);
    assert_eq!(unpassed(&ran.saved), [("marked", Known)]);
}

#[test]
fn a_baseline_excuses_only_the_same_bad_exit() {
    let earlier = run("abort-at-exit", &[FAULTY_SPEC]);
    let args = [FAULTY_SPEC, "--baseline", earlier.out.path().to_str().unwrap()];
    run("abort-at-exit", &args).process.exits(0).says("No worse than the baseline").says("0 worse, 0 fixed");
    run("status-at-exit", &args).process.exits(1).says("1 worse");
}

#[test]
fn merged_shards_keep_a_bad_exit() {
    let shards = ["1/2", "2/2"].map(|shard| run("always-at-exit", &[FAULTY_SPEC, "--shard", shard]));
    let merged = hipspec(["merge"]).args(shards.iter().map(|shard| shard.out.path())).results();
    merged.process.exits(1);
    assert_eq!(merged.saved.end.unwrap().problems[0].kind, ProblemKind::BadExit);
}

#[test]
fn a_run_that_is_stopped_before_its_worker_has_exited_is_incomplete_and_sees_the_exit_when_resumed() {
    let folder = Scratch::new();
    let out = folder.join("out");
    let command = |faults| -> Command {
        let mut command = on_faulty(faults);
        command.args([FAULTY_SPEC, "--devices", "0", "--timeout", "600", "--resume", "--out"]).arg(&out);
        command.env("FAULTY_STATE", folder.path());
        command
    };
    let mut child = command("hang-at-exit").stdout(Stdio::null()).spawn().unwrap();
    wait_until("the worker hangs", || fs::read_to_string(folder.join("log")).is_ok_and(|log| log.contains("hang")));
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    let (stopped, text) = (Saved::read(&out), folder.read("out/results.jsonl"));
    assert!(stopped.end.is_none() && stopped.cases.len() == 11);

    command("abort-at-exit").finish().exits(1);
    assert_eq!(unpassed(&Saved::read(&out)), [("marked", Failed)]);

    // Results that a later one calls final do not run again.
    let last = r#""id":"hipMemcpy2DAsync/short-pitch","#;
    folder.write("out/results.jsonl", text.replace(last, &format!(r#"{last}"exits_seen":true,"#)));
    command("abort-at-exit,refusal-at-exit").finish().exits(1);
    assert_eq!(unpassed(&Saved::read(&out)), [("short-pitch", Failed)]);
}
