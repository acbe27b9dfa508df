//! The runs in `reports/recorded`, and the built-in suite that they came from.

use std::collections::HashSet;

use hipspec::results::{Backend, Outcome};

use crate::support::{BINARY, Finish, Saved, Scratch, clean_command, hipspec, on_sim, project};

const RUNS: [&str; 3] = ["reports/recorded/nvidia-h100", "reports/recorded/amd-6.3.3", "reports/recorded/amd-7.2.4"];

#[test]
fn the_recorded_runs_are_whole_and_have_no_unexplained_failure() {
    for (run, backend) in RUNS.into_iter().zip([Backend::Nvidia, Backend::Amd, Backend::Amd]) {
        let saved = Saved::read(&project(run));
        assert_eq!(saved.is_complete().run.backend, backend);
        assert!(saved.cases.iter().all(|case| !case.outcome.is_failure()), "{run}");
    }
}

#[test]
fn their_comparison_shows_differences_and_no_divergence() {
    let out = Scratch::new();
    hipspec(["compare"]).args(RUNS).arg("--out").arg(out.path()).finish().exits(0);
    let comparison: serde_json::Value = serde_json::from_str(&out.read("comparison.json")).unwrap();
    assert!(["known", "allowed"].iter().all(|kind| comparison["counts"][kind].as_u64() > Some(0)));
}

#[test]
fn every_recorded_id_is_still_in_the_suite() {
    let listed = hipspec(["list"]).finish();
    let ids: HashSet<_> = listed.exits(0).stdout.lines().collect();
    for run in RUNS {
        let gone: Vec<_> = Saved::read(&project(run))
            .cases
            .into_iter()
            .map(|case| case.id)
            .filter(|id| !ids.contains(&**id))
            .collect();
        assert_eq!(gone, [""; 0], "{run}");
    }
}

#[test]
#[ignore = "needs Python 3.11"]
fn the_findings_are_those_of_the_recorded_runs() {
    clean_command(project("tools/findings.py")).args(["--check", "--hipspec", BINARY]).finish().exits(0);
}

/// The warnings include the one for a case that asks for too much managed memory.
#[test]
fn the_built_in_suite_has_no_warning() {
    hipspec(["check", "--strict"]).finish().exits(0);
}

#[test]
fn the_built_in_suite_passes_on_the_simulator_and_nine_in_ten_cases_run() {
    let ran = on_sim().results();
    ran.process.exits(0);
    let cases = &ran.saved.is_complete().cases;
    assert!(10 * cases.iter().filter(|case| case.outcome == Outcome::Skipped).count() < cases.len());
}

/// An effect that is written in terms of `given` would blame the runtime for a case that changes an argument.
#[test]
fn a_case_added_to_a_built_in_spec_gets_the_effect_of_its_own_arguments() {
    let (folder, base) = (Scratch::new(), project("specs/memory/hipMemsetAsync.yaml"));
    let added = format!("extends: {}\ncases:\n  odd:\n    args: {{dst: b + 3, sizeBytes: 61}}\n", base.display());
    on_sim().arg(folder.write("mine.yaml", added)).args(["--filter", "*/odd"]).results().process.exits(0);
}
