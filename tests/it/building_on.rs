//! A team's specs on top of the built-in suite, from the binary alone.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use hipspec::for_tests::catalog::Vendor;
use hipspec::for_tests::plan::{Assumed, Depth, Pass, Selector, check, record};
use hipspec::for_tests::results::Outcome;
use hipspec::for_tests::spec::{Suite, flattened};

use crate::support::{Finish, Finished, Scratch, typed};

const ONE_MORE: &str = "extends: builtin:hipMemset\ncases:\n  ours:\n    args: {value: 3}\n";

fn command(folder: &Scratch, line: &str) -> Command {
    let mut command = typed(line);
    command.current_dir(folder.path());
    command
}

fn shell(folder: &Scratch, line: &str) -> Finished {
    command(folder, line).finish()
}

fn ids(folder: &Scratch, arguments: &str) -> Vec<String> {
    shell(folder, &format!("hipspec list {arguments}")).exits(0).stdout.lines().map(str::to_owned).collect()
}

#[test]
fn a_spec_extends_a_built_in_one_whose_groups_stay_its_own() {
    let folder = Scratch::new();
    folder.write("specs/mine.yaml", ONE_MORE);
    folder.write("specs/twin.yml", "extends: builtin:hipMemset_spt\n");
    for above in ["", "specs/"] {
        folder
            .write(&format!("{above}groups/every-mapped-memory.yaml"), "group: every-mapped-memory\nvalues: [pinned]");
    }
    let mut mine = ids(&folder, "specs/mine.yaml");
    mine.retain(|id| id != "hipMemset/ours");
    assert_eq!(mine, ids(&folder, "builtin:hipMemset"));
    assert_eq!(ids(&folder, "specs/twin.yml"), ids(&folder, "--filter hipMemset_spt"));
    let with_axis = |group: &str| {
        folder.write(
            "axis.yaml",
            format!("extends: builtin:hipMemset\ncases:\n  ours:\n    params:\n      to: {group}\n"),
        );
        ids(&folder, "axis.yaml --filter hipMemset/ours").len()
    };
    assert_eq!(with_axis("every-mapped-memory"), 1);
    assert!(with_axis("builtin:every-mapped-memory") > 1);
}

#[test]
fn with_the_suite_a_spec_replaces_only_what_it_takes_the_ids_of() {
    let folder = Scratch::new();
    folder.write("team/base.yaml", ONE_MORE);
    folder.write("team/top.yaml", "extends: base.yaml\nomit: [huge-in-samples]\n");
    folder.write("team/named.yaml", "extends: builtin:hipGetDeviceCount\nname: again\n");
    folder.write("team/twin.yaml", "extends: builtin:hipMemsetAsync\napi: hipMemsetAsync_spt\nname: ours\n");
    let some = |specs: &str| {
        ids(&folder, &format!("{specs} --filter hipMemset --filter 'hipMemsetAsync*' --filter 'hipGet*'"))
    };
    let (suite, all) = (BTreeSet::from_iter(some("")), some("team --with-builtin"));
    let distinct = BTreeSet::from_iter(all.iter().cloned());
    assert_eq!(distinct.len(), all.len());
    assert_eq!(Vec::from_iter(suite.difference(&distinct)), ["hipMemset/huge-in-samples"]);
    assert!(distinct.contains("hipMemset/ours") && distinct.contains("hipGetDeviceCount/again/valid"));
}

#[test]
fn a_clash_with_the_suite_says_what_to_do() {
    let folder = Scratch::new();
    folder.write("mine.yaml", "api: hipGetDeviceCount\nargs: {count: _}\n");
    let listed = shell(&folder, "hipspec list mine.yaml --with-builtin --filter hipGetDeviceCount");
    listed.exits(2).says("--> mine.yaml:1").says("extends: builtin:hipGetDeviceCount").says("a `name`");
}

#[test]
fn each_case_of_a_mixed_run_is_rerun_by_its_command_and_shards_merge() {
    let folder = Scratch::new();
    folder.write("team/mine.yaml", ONE_MORE);
    // A case that is listed and passes is `fixed`, which fails the run and gives it a command.
    let listed = ["hipGetDeviceCount/valid", "hipMemset/ours"];
    folder.write("known.yaml", listed.map(|id| format!("{id}: {{fails: crash, why: Made up.}}\n")).concat());
    let run = format!(
        "hipspec run team --with-builtin --backend sim --known known.yaml --filter {}",
        listed.join(" --filter ")
    );
    for shard in [1, 2] {
        shell(&folder, &format!("{run} --shard {shard}/2 --out {shard}")).exits(1);
    }
    let merged = command(&folder, "hipspec merge 1 2").results();
    assert_eq!(merged.saved.is_complete().cases.len(), 2);
    for id in listed {
        let again = command(&folder, &merged.saved.case(id).evidence.as_ref().unwrap().rerun).results();
        assert_eq!(Vec::from_iter(again.saved.outcomes()), [(id, Outcome::Fixed)]);
        assert_ne!(again.saved.run.specs_digest, merged.saved.run.specs_digest);
    }
}

#[test]
fn an_export_is_the_suite_and_never_replaces_a_file() {
    let folder = Scratch::new();
    shell(&folder, "hipspec export a/suite").exits(0);
    assert_eq!(ids(&folder, "a/suite --filter hipMemset_spt"), ids(&folder, "--filter hipMemset_spt"));
    assert_eq!(Suite::load(&[folder.join("a/suite")]).digest(), Suite::load(&[]).digest());
    assert_eq!(fs::read_dir(folder.join("a")).unwrap().count(), 1);

    let (edited, gone) = ("a/suite/memory/hipMemset.yaml", folder.join("a/suite/memory/hipMemcpy.yaml"));
    let text = folder.read(edited);
    fs::remove_file(&gone).unwrap();
    folder.write(edited, format!("{text}# Mine.\n"));
    shell(&folder, "hipspec export a/suite").exits(2).says(edited).says("nothing was written");
    assert!(folder.read(edited).ends_with("# Mine.\n") && !gone.exists());

    folder.write(edited, text.replace('\n', "\r\n"));
    shell(&folder, "hipspec export a/suite").exits(0).says("Wrote 1 file ");
    assert!(gone.exists());
    shell(&folder, &format!("hipspec export {edited}")).exits(2).says("nothing was written");
}

#[test]
fn an_export_that_fails_leaves_nothing() {
    let folder = Scratch::new();
    folder.write("there/notes.txt", "Mine.");
    for target in ["new/suite", "there"] {
        shell(&folder, &format!("ulimit -f 32; hipspec export {target}")).exits(5).says("cannot write");
        assert_eq!(shell(&folder, "find . -mindepth 1").stdout, "./there\n./there/notes.txt\n");
    }
}

#[test]
fn every_built_in_spec_flattens_to_the_same_cases() {
    let (folder, mut suite) = (Scratch::new(), Suite::load(&[]));
    for (index, spec) in suite.specs.iter().enumerate() {
        let text = flattened(spec).unwrap();
        assert!(!text.lines().any(|line| ["include:", "extends:"].iter().any(|key| line.trim().starts_with(key))));
        folder.write(&format!("{index:04}.yaml"), text);
    }
    let mut flat = Suite::load(&[folder.path().to_owned()]);
    let [cases, flat_cases] = [&mut suite, &mut flat].map(|suite| check(suite, &Selector::default(), Depth::Sample));
    assert_eq!((flat.errors(), flat.specs.len()), (0, suite.specs.len()));
    assert!(cases == flat_cases);
    // A mark is named by its line, which flattening moves.
    let unplaced =
        |text: String| String::from_iter(text.split("of line ").map(|it| it.trim_start_matches(char::is_numeric)));
    for case in cases {
        let [one, other] = [&suite, &flat].map(|suite| {
            let instance = case.among(&suite.specs);
            let plan = (case.combination == 0).then(|| record(instance, Pass::Case, Assumed::on(Vendor::Amd)));
            let operations =
                Vec::from_iter(plan.iter().flat_map(|it| &it.operations).map(|it| unplaced(it.operation.to_string())));
            (instance.id(), &instance.case.tags, &instance.case.summary, operations)
        });
        assert_eq!(one, other);
    }
}

#[test]
fn a_flattened_spec_keeps_what_each_of_its_files_declares() {
    let folder = Scratch::new();
    folder
        .write("base.yaml", "extends: builtin:hipMemset\ndeclare: |\n  #define OUR_BYTE 3\n\n  typedef int ours_t;\n");
    let cases = "cases:\n  ours:\n    args: {value: OUR_BYTE + OUR_STEP + sizeof(ours_t)}\n";
    folder.write("mine.yaml", format!("extends: base.yaml\ndeclare: 'enum {{ OUR_STEP = 1 }};'\n{cases}"));
    folder.write("flat.yaml", &shell(&folder, "hipspec explain --spec mine.yaml").exits(0).stdout);
    let ran = command(&folder, "hipspec run flat.yaml --backend sim --filter hipMemset/ours").results();
    assert_eq!(ran.saved.case("hipMemset/ours").outcome, Outcome::Passed);
}

#[test]
fn explain_prints_a_spec_by_an_id_or_a_path() {
    let folder = Scratch::new();
    folder.write(
        "mine.yaml",
        format!("{ONE_MORE}    params: {{elements: [0x10, '0x20']}}\n    summary: \"a: \\\"b\\\" #c\"\n"),
    );
    for named in ["mine.yaml", "hipMemset mine.yaml --with-builtin"] {
        folder.write("flat.yaml", &shell(&folder, &format!("hipspec explain --spec {named}")).exits(0).stdout);
        assert_eq!(ids(&folder, "flat.yaml"), ids(&folder, "mine.yaml"));
    }
    shell(&folder, "hipspec explain hipMemset/ours flat.yaml").exits(0).says("a: \"b\" #c");
}
