//! Each check that holds for every case catches a fault that the spec says nothing about.

use std::collections::BTreeSet;

use hipspec::for_tests::results::Outcome::{Failed, Passed};

use crate::support::{Finish, Scratch, hipspec, on_faulty, project};

const COPY: &str = "api: hipMemcpy2DAsync
given:
  a: buffer(pinned, 24)
  s: hipStreamCreate(_)
  b: TARGET
args: {dst: b, dpitch: 16, src: a, spitch: 8, width: 8, height: ROWS, kind: hipMemcpyDefault, stream: s}
effect: copy2d(dst, dpitch, src, spitch, width, height)
";
const ALLOCATE: &str = "api: hipMallocPitch
args: {ptr: _, pitch: _, width: 300, height: 2}
AFTER
";

/// A check, a spec, a fault of the runtime, and what the failure's message says.
fn planted() -> [(&'static str, String, &'static str, &'static str); 5] {
    let copy = |target, rows| COPY.replace("TARGET", target).replace("ROWS", rows);
    let allocate = |after| ALLOCATE.replace("AFTER", after);
    let pitched = allocate("then:\n  - pitched(device, 300, 2)");
    [
        ("new-memory", pitched, "narrow-pitch", "its pitch of 256 is below its width"),
        ("bytes", copy("buffer(device, 64)", "2"), "drop-last-row", "buffer `b` differs at offset 16"),
        ("past-the-end", copy("buffer(pageable, 8)", "1"), "write-padding", "past the end of the buffer"),
        ("argument-bounds", allocate(""), "wide-output", "wrote past the end of one of its arguments"),
        ("clean-up", copy("buffer(device, 64)", "3"), "fail-clean-up", "in clean-up, hipStreamDestroy returned"),
    ]
}

#[test]
fn each_check_fails_a_case_that_passes_without_the_fault() {
    for (check, spec, fault, message) in planted() {
        let folder = Scratch::new();
        let path = folder.write("spec.yaml", &spec);
        let [sound, faulty] = ["", fault].map(|faults| on_faulty(faults).arg(&path).results());
        let outcomes = [&sound, &faulty].map(|ran| ran.saved.cases.iter().map(|it| it.outcome).collect::<Vec<_>>());
        assert_eq!(outcomes, [[Passed], [Failed]], "{check}\n{}\n{}", sound.process, faulty.process);
        faulty.process.exits(1).says(message);
    }
}

#[test]
fn every_check_has_a_planted_fault_and_a_row_in_the_manual() {
    let explained = hipspec(["explain", "hipMalloc/valid"]).finish().to_string();
    let (_, listed) = explained.split_once("The checks of every case: ").expect(&explained);
    let names: BTreeSet<_> = listed.split_once('.').unwrap().0.split(", ").collect();
    assert_eq!(names, planted().map(|(check, ..)| check).into());

    let files = walkdir::WalkDir::new(project("docs")).into_iter().map(|entry| entry.unwrap().into_path());
    let pages = files.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let manual: String = pages.map(|page| std::fs::read_to_string(page).unwrap()).collect();
    for name in names {
        assert!(manual.contains(&format!("\n| `{name}` | ")), "no table of the manual has a row for `{name}`");
    }
}
