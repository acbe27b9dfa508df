//! A spec's own device code, with a real compiler and no GPU.

use hipspec::for_tests::results::{Cause, Outcome};

use crate::support::{Finish, Scratch, hipspec, on_sim, on_stand_in};

const SPEC: &str = "tests/fixtures/own-code/spec.yaml";

#[test]
#[ignore = "needs AMD's HIP runtime 6.3.3 and the stand-in driver"]
fn on_the_stand_in_code_loads_and_no_kernel_passes() {
    let ran = on_stand_in().args([SPEC, "--confirm", "0"]).results();
    let wanted = [
        ("own/variable/round=1", Outcome::Passed),
        ("own/variable/round=2", Outcome::Passed),
        ("own/options/define=four", Outcome::Passed),
        ("own/launch", Outcome::Skipped),
        ("own/wrong-claim", Outcome::Skipped),
        ("own/unstated-work-by-a-call", Outcome::Skipped),
        ("own/compile-error", Outcome::Error),
    ];
    assert_eq!(ran.saved.is_complete().outcomes(), wanted.into());
    let broken = ran.saved.case("own/compile-error");
    assert_eq!(broken.cause, Some(Cause::Spec));
    ran.process.exits(2).says("spec.yaml:45:10: error: use of undeclared identifier").says("> 45 |");
}

#[test]
fn the_simulator_skips_it() {
    let ran = on_sim().arg(SPEC).results();
    assert!(ran.saved.is_complete().outcomes().values().all(|outcome| *outcome == Outcome::Skipped));
    ran.process.says("needs a compiler");
}

#[test]
fn a_flattened_spec_holds_the_text_of_its_files() {
    let folder = Scratch::new();
    let flattened = hipspec(["explain", SPEC, "--spec"]).finish().exits(0).stdout.clone();
    assert!(flattened.contains("__global__ void saxpy"), "{flattened}");
    hipspec(["check", "--strict"]).arg(folder.write("flat.yaml", flattened)).finish().exits(0);
}
