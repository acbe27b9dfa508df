//! The five specs that cover AMD's own C++ tests. They may gain cases, but their first 330 ids must stay.

use std::collections::BTreeSet;

use hipspec::for_tests::results::{Backend, Outcome};

use crate::support::{Finish, hipspec, on_sim};

pub const SPECS: [&str; 5] = [
    "specs/graph/hipGraphAddMemcpyNode1D.yaml",
    "specs/memory/hipMemcpy2DAsync.yaml",
    "specs/memory/hipMemcpy3DPeerAsync.yaml",
    "specs/memory/hipMemcpyBatchAsync.yaml",
    "specs/memory/hipMemcpyParam2DAsync.yaml",
];

pub fn ids() -> Vec<&'static str> {
    let ids: Vec<&str> = include_str!("../fixtures/seed/ids.txt").lines().collect();
    assert_eq!(ids.len(), 330);
    ids
}

fn listed(paths: &[&str]) -> Vec<String> {
    hipspec(["list"]).args(paths).finish().exits(0).stdout.lines().map(str::to_owned).collect()
}

#[test]
fn every_id_is_listed_once_from_the_files_and_from_the_built_in_suite() {
    for paths in [&SPECS[..], &[]] {
        let lines = listed(paths);
        let unique: BTreeSet<&str> = lines.iter().map(String::as_str).collect();
        assert_eq!(unique.len(), lines.len(), "an id is listed twice");
        assert_eq!(unique.iter().find(|line| !line.contains('/')), None, "only ids belong on standard output");
        let missing: Vec<&str> = ids().into_iter().filter(|id| !unique.contains(id)).collect();
        assert!(missing.is_empty(), "{missing:#?}");
    }
}

#[test]
fn the_specs_check_without_a_warning() {
    let checked = hipspec(["check"]).args(SPECS).finish();
    assert!(!checked.exits(0).stderr.contains("warning"), "{checked}");
}

#[test]
fn on_the_simulator_nothing_fails_or_is_skipped_and_all_devices_work() {
    let ran = on_sim().args(SPECS).results();
    ran.process.exits(0);
    let saved = ran.saved.is_complete();
    assert_eq!(saved.run.backend, Backend::Sim);
    assert_eq!(
        saved.outcomes().into_keys().map(str::to_owned).collect::<BTreeSet<_>>(),
        BTreeSet::from_iter(listed(&SPECS))
    );
    for id in ids() {
        let undefined = id.starts_with("hipMemcpy2DAsync/onto-itself/");
        let case = saved.case(id);
        assert_eq!(case.outcome, if undefined { Outcome::Observed } else { Outcome::Passed }, "{case:#?}");
    }
    let used: BTreeSet<u32> = saved.cases.iter().map(|case| case.devices[0]).collect();
    assert_eq!(used, BTreeSet::from([0, 1, 2, 3]));
}

#[test]
fn a_process_for_each_case_gives_the_same_outcomes() {
    let [pooled, isolated] = [&[][..], &["--isolate"]].map(|flags| on_sim().args(&SPECS[..3]).args(flags).results());
    isolated.process.exits(0);
    assert_eq!(pooled.saved.is_complete().outcomes(), isolated.saved.is_complete().outcomes());
}
