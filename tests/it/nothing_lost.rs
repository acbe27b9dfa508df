//! No command destroys a file that hipspec did not write, or a run that it was not asked to replace.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use hipspec::for_tests::results::Outcome;

use crate::support::{
    BINARY, FAULTY_SPEC, Finish, Saved, Scratch, clean_command, faulty_library, hipspec, on_faulty, on_sim, project,
    typed,
};

const OF_A_RUN: [&str; 3] = ["results.jsonl", "junit.xml", "index.html"];
const OF_A_COMPARISON: [&str; 4] = ["comparison.json", "summary.md", "junit.xml", "index.html"];

fn contents(folder: &Path) -> BTreeMap<String, String> {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    files.map(|path| (path.file_name().unwrap().display().to_string(), fs::read_to_string(path).unwrap())).collect()
}

/// Each command that has an output folder, with the files that it writes there. `run` is shard 1 of 1.
fn writers(run: &Path) -> [(Command, &'static [&'static str]); 5] {
    let with = |words: &[&str], runs: usize| {
        let mut command = hipspec(words);
        command.args(vec![run; runs]).arg("--out");
        command
    };
    [
        (with(&["run", FAULTY_SPEC, "--backend", "sim"], 0), &OF_A_RUN),
        (with(&["run", FAULTY_SPEC, "--backend", "sim", "--resume"], 0), &OF_A_RUN),
        (with(&["merge"], 1), &OF_A_RUN),
        (with(&["report"], 1), &OF_A_RUN[1..]),
        (with(&["compare"], 2), &OF_A_COMPARISON),
    ]
}

fn only_shard() -> Scratch {
    on_sim().args([FAULTY_SPEC, "--shard", "1/1"]).results().out
}

#[test]
fn a_users_file_is_kept_whatever_its_name() {
    let run = only_shard();
    for name in OF_A_RUN.iter().chain(&OF_A_COMPARISON[..2]).chain(&["junit-2.xml", "results.stale"]) {
        for (mut command, writes) in writers(run.path()) {
            let out = Scratch::new();
            out.write(name, "mine\n");
            let process = command.arg(out.path()).finish();
            assert_eq!(out.read(name), "mine\n", "{process}");
            if writes.contains(name) {
                process.exits(2).says(&format!("{name} was not written by hipspec"));
                assert_eq!(contents(out.path()).len(), 1, "{process}");
            } else {
                process.exits(0);
            }
        }
    }
}

#[test]
fn a_users_file_is_kept_though_it_looks_like_a_report() {
    let (run, elsewhere) = (only_shard(), Scratch::new());
    let out = Scratch::new();
    let copy = out.write("junit-2.xml", run.read("junit.xml"));
    on_sim().args([FAULTY_SPEC, "--out"]).arg(out.path()).finish().exits(0);
    assert_eq!(fs::read_to_string(copy).unwrap(), run.read("junit.xml"));

    for (name, text) in [
        ("junit.xml", "<?xml version=\"1.0\"?>\n<testsuites name=\"pytest\"/>\n"),
        ("results.jsonl", "{\"type\":\"run\",\"format\":1,\"tool\":\"another\"}\n"),
        ("index.html", "<!doctype html>\n<title>hipspec</title>\n"),
    ] {
        let out = Scratch::new();
        out.write(name, text);
        on_sim().args([FAULTY_SPEC, "--no-such-option", "--out"]).arg(out.path()).finish().exits(2);
        on_sim().args([FAULTY_SPEC, "--out"]).arg(out.path()).finish().exits(2).says("is in the way");
        assert_eq!(out.read(name), text);
    }
    symlink(run.join("results.jsonl"), elsewhere.join("results.jsonl")).unwrap();
    let before = contents(run.path());
    on_sim().args([FAULTY_SPEC, "--out"]).arg(elsewhere.path()).finish().exits(2).says("is in the way");
    assert_eq!(contents(run.path()), before);
}

/// A file that is written in place is half there for a while, and changes under its other names.
#[test]
fn each_file_is_replaced_whole() {
    let runs = [only_shard(), only_shard()];
    let pairs = writers(runs[0].path()).into_iter().zip(writers(runs[1].path()));
    // `--resume` goes on with the results that are there.
    for ((mut first, writes), (mut second, _)) in pairs.filter(|(it, _)| it.0.get_args().all(|arg| arg != "--resume")) {
        let (out, kept) = (Scratch::new(), Scratch::new());
        first.arg(out.path()).finish().exits(0);
        writes.iter().for_each(|name| fs::hard_link(out.join(name), kept.join(name)).unwrap());
        let before = contents(kept.path());
        second.arg(out.path()).finish().exits(0);
        assert!(contents(kept.path()) == before, "{second:?}");
    }
}

#[test]
fn the_files_of_release_0_1_are_known_for_hipspecs_own() {
    let run = only_shard();
    let [.., (mut compare, _)] = writers(run.path());
    let [(mut again, _), ..] = writers(run.path());
    for (command, sample) in [(&mut again, "run"), (&mut compare, "comparison")] {
        let (out, old) = (Scratch::new(), contents(&project("tests/fixtures/released/0.1.0").join(sample)));
        old.iter().for_each(|(name, text)| drop(out.write(name, text)));
        command.arg(out.path()).finish().exits(0);
        assert!(old.iter().all(|(name, text)| out.read(name) != *text));
    }
}

#[test]
fn a_run_that_does_not_start_keeps_the_last_results_and_cannot_pass_for_them() {
    let out = only_shard();
    let results = out.read("results.jsonl");
    on_sim().args(["specs/mistyped.yaml", "--out"]).arg(out.path()).finish().exits(2);
    assert_eq!(Vec::from_iter(contents(out.path()).into_keys()), ["results.jsonl", "results.stale"]);
    assert_eq!(out.read("results.jsonl"), results);
    let [.., (mut merge, _), _, (mut compare, _)] = writers(out.path());
    for command in [&mut merge, &mut compare] {
        command.arg(Scratch::new().path()).finish().exits(2).says("did not start").says("delete results.stale");
    }
    on_sim().args([FAULTY_SPEC, "--baseline"]).arg(out.path()).results().process.exits(0);
    hipspec(["coverage", FAULTY_SPEC, "--run"]).arg(out.path()).finish().exits(2).says("did not start");
    let reports_an_error = || {
        hipspec(["report"]).arg(out.path()).finish().exits(0);
        out.read("junit.xml").contains("<error")
    };
    assert!(reports_an_error());
    fs::remove_file(out.join("results.stale")).unwrap();
    assert!(!reports_an_error());
    assert_eq!(Vec::from_iter(contents(out.path()).into_keys()), ["index.html", "junit.xml", "results.jsonl"]);
}

#[test]
fn the_command_that_reruns_a_case_leaves_the_run_that_printed_it() {
    let folder = Scratch::new();
    on_faulty("wrong-code").arg(project(FAULTY_SPEC)).current_dir(folder.path()).finish().exits(1);
    let mut printed_by = folder.join("reports/latest");
    for writes in ["reports/rerun", "reports/rerun/again"] {
        let (before, saved) = (contents(&printed_by), Saved::read(&printed_by));
        let rerun = &saved.case("hipMemcpy2DAsync/short-pitch").evidence.as_ref().unwrap().rerun;
        typed(rerun).env("FAULTY_FAULTS", "wrong-code").current_dir(folder.path()).finish().exits(1);
        assert_eq!(contents(&printed_by), before);
        printed_by = folder.join(writes);
    }
}

#[test]
fn no_report_holds_the_home_folder_and_the_rerun_command_still_works() {
    let (home, out, elsewhere) = (Scratch::new(), Scratch::new(), Scratch::new());
    let spec = home.write("my specs/copy.yaml", fs::read(project(FAULTY_SPEC)).unwrap());
    let known = home.write("known.yaml", "'*/marked': {fails: crash, why: It crashes.}");
    let library = home.write("libfaulty.so", fs::read(faulty_library()).unwrap());
    symlink(BINARY, home.join("hipspec")).unwrap();
    let at_home = |command: &mut Command| {
        command.env("HOME", home.path()).env("FAULTY_FAULTS", "crash,wrong-code").current_dir(elsewhere.path()).finish()
    };
    let mut command = clean_command(home.join("hipspec"));
    command.arg("run").arg(spec).args(["--backend", "amd", "--library"]).arg(library).arg("--known").arg(known);
    at_home(command.arg("--out").arg(out.path())).exits(1);
    for (name, text) in contents(out.path()) {
        assert!(!text.contains(home.path().to_str().unwrap()), "{name}");
    }
    let saved = Saved::read(out.path());
    at_home(&mut typed(&saved.case("hipMemcpy2DAsync/marked").evidence.as_ref().unwrap().rerun)).exits(0);
    let again = Saved::read(&elsewhere.join("reports/rerun"));
    assert_eq!(again.outcomes(), [("hipMemcpy2DAsync/marked", Outcome::Known)].into());
}
