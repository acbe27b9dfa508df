//! `hipspec merge`.

use std::path::PathBuf;

use hipspec::for_tests::results::{Outcome, Run, Shard};

use crate::sample::{Sample, case};
use crate::support::{FAULTY_SPEC, Finish, Finished, Saved, Scratch, hipspec, on_faulty};

/// `whole`, dealt to three shards.
fn shards(whole: &Sample) -> Vec<Sample> {
    let shard = |index: u32| Sample {
        run: Run { shard: Some(Shard { index, count: 3 }), ..whole.run.clone() },
        cases: whole.cases.iter().skip(index as usize - 1).step_by(3).cloned().collect(),
        finished: true,
    };
    (1..=3).map(shard).collect()
}

/// Saves the shards as `s0`, `s1` and so on, and merges them into `all`.
fn merge(shards: &[Sample]) -> (Finished, Scratch) {
    let dir = Scratch::new();
    let names: Vec<PathBuf> = (0..shards.len()).map(|n| format!("s{n}").into()).collect();
    for (shard, name) in shards.iter().zip(&names) {
        shard.save(dir.path().join(name));
    }
    (hipspec(["merge", "--out", "all"]).args(names).current_dir(dir.path()).finish(), dir)
}

#[test]
fn the_shards_make_the_whole_run_in_any_order() {
    let whole = Sample::every_outcome();
    let mut shards = shards(&whole);
    shards[0].run.started = "2026-01-02T03:04:15Z".to_owned();
    shards.reverse();
    let (process, dir) = merge(&shards);
    process.exits(1).says("Failed: 3 passed, 1 failed");
    let merged = Saved::read(&dir.join("all"));
    assert_eq!(merged.is_complete().run, whole.run);
    assert_eq!(merged.outcomes(), whole.cases.iter().map(|case| (&*case.id, case.outcome)).collect());
    assert_eq!((merged.case("hipMemcpy2D/valid/columns=8").start, merged.end.as_ref().unwrap().time), (10.0, 13.0));
    assert!(dir.read("all/junit.xml").contains(r#"tests="12""#) && dir.join("all/index.html").exists());
}

#[test]
fn real_shards_merge_into_what_one_run_gives_unless_they_chose_other_cases() {
    let run = |args: &[&str]| on_faulty("wrong-code").arg(FAULTY_SPEC).args(args).results();
    let (whole, first, all) = (run(&[]), run(&["--shard", "1/2"]), Scratch::new());
    let merge_with = |second: &[&str]| {
        hipspec(["merge", "--out"]).args([all.path(), first.out.path(), run(second).out.path()]).finish()
    };
    merge_with(&["--shard", "2/2", "--exclude", "*/short-pitch"]).exits(2).says("in its selection");
    merge_with(&["--shard", "2/2"]).exits(1);
    assert_eq!(Saved::read(all.path()).is_complete().outcomes(), whole.saved.outcomes());
}

#[test]
fn a_shard_may_be_empty_but_the_whole_must_test_something() {
    let only = |outcome| shards(&Sample::of([case("hipFree/valid", outcome, "")]));
    merge(&only(Outcome::Passed)).0.exits(0);
    merge(&only(Outcome::Skipped)).0.exits(4).says("Nothing was tested");
}

#[test]
fn what_is_not_one_whole_run_is_refused_by_name() {
    type Spoil = fn(&mut Vec<Sample>);
    let spoilers: [(Spoil, &str); 12] = [
        (|s| drop(s.remove(1)), "shard 2/3 is missing"),
        (|s| s.push(s[0].clone()), "shard 1/3 is given twice: s0 and s3"),
        (|s| s[2].finished = false, "shard 3/3 (s2) is incomplete: it did not finish"),
        (|s| s[1].run.shard = None, "s1 is not a shard"),
        (|s| s[1].run.shard = Some(Shard { index: 4, count: 3 }), "s1 calls itself shard 4/3"),
        (|s| s[1].run.shard = Some(Shard { index: 2, count: 4 }), "in its number of shards"),
        (|s| s[1].run.seed = 5, "shard 2/3 (s1) differs from shard 1/3 (s0) in its seed"),
        (|s| s[1].run.specs_digest = "other".to_owned(), "in its specs"),
        (|s| s[1].run.selection = vec!["--tag memory".to_owned()], "in its selection"),
        (|s| s[1].run.runtime.version = "6.3.0".to_owned(), "in its runtime version"),
        (|s| s[1].run.devices[0].arch = "gfx90a".to_owned(), "in its devices"),
        (
            |s| s[2].cases[0] = s[0].cases[0].clone(),
            "shard 1/3 (s0) and shard 3/3 (s2) both ran hipMemcpy2D/valid/columns=8",
        ),
    ];
    for (spoil, refusal) in spoilers {
        let mut shards = shards(&Sample::every_outcome());
        spoil(&mut shards);
        let (process, dir) = merge(&shards);
        process.exits(2).says(refusal);
        assert!(!dir.join("all").exists(), "{refusal}");
    }
}

#[test]
fn a_shard_is_never_overwritten() {
    let (_, dir) = merge(&shards(&Sample::every_outcome()));
    let before = dir.read("s1/results.jsonl");
    let mut again = hipspec(["merge", "s0", "s1/results.jsonl", "s2", "--out", "./s0/../s1"]);
    again.current_dir(dir.path()).finish().exits(2).says("would overwrite the shard s1");
    assert_eq!(dir.read("s1/results.jsonl"), before);
}
