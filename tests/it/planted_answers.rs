//! Wrong answers from hipRTC, and wrong pointers to functions, are planted in a library in front of AMD's. A built-in
//! case catches each.

use hipspec::for_tests::results::Outcome;
use rayon::prelude::*;

use crate::amd::{in_front_of, with_amd};
use crate::support::{Finish, Scratch, prerequisite};

/// Each case passes while no bug is planted, and fails with its own.
fn are_caught(prefix: &str, source: &str, specs: &[&str], planted: &[(&str, &str)]) {
    let folder = Scratch::new();
    let library = in_front_of(&prerequisite(prefix).join("lib/libamdhip64.so"), &folder, source, &[]);
    let with = |bug: &str, ids: &[&str]| {
        let mut command = with_amd(prefix, &folder);
        command.env("PLANTED", bug).args(["run", "--confirm", "0", "--devices", "0", "--library"]).arg(&library);
        command.args(specs).args(ids.iter().map(|id| format!("--filter={id}"))).results().saved
    };
    let sound = with("none", &Vec::from_iter(planted.iter().map(|&(_, id)| id)));
    planted.par_iter().for_each(|&(bug, id)| {
        assert_eq!(sound.case(id).outcome, Outcome::Passed, "{:#?}", sound.case(id));
        assert_eq!(with(bug, &[id]).case(id).outcome, Outcome::Failed, "{bug}");
    });
}

#[test]
#[ignore = "needs AMD's HIP runtime 6.3.3 and the stand-in driver"]
fn wrong_answers_of_hiprtc_are_caught() {
    let planted = [
        ("code-size-too-large", "hiprtcGetCodeSize/valid"),
        ("code-size-too-small", "hiprtcGetCodeSize/valid"),
        ("log-size-too-large", "hiprtcGetProgramLog/valid/unit=error"),
        ("log-empty", "hiprtcGetProgramLog/valid/unit=error"),
        ("bitcode-size-too-large", "hiprtcGetBitcodeSize/valid"),
        ("broken-source-compiles", "hiprtcCompileProgram/broken-source/wrong=missing-header"),
        ("option-ignored", "hiprtcCompileProgram/language-standard"),
        ("header-ignored", "hiprtcCreateProgram/headers"),
        ("stale-code", "hiprtcCompileProgram/nothing-is-stale"),
        ("lowered-name-of-another", "hiprtcGetLoweredName/valid"),
        ("unnamed-unit-dropped", "hiprtcLinkAddData/without-names"),
        ("linked-size-too-small", "hiprtcLinkComplete/size-is-the-images"),
    ];
    are_caught("HIPSPEC_TEST_ROCM", include_str!("../fixtures/planted-rtc.c"), &["specs/rtc"], &planted);
}

#[test]
#[ignore = "needs AMD's HIP runtime 7.2.4 and the stand-in driver"]
fn wrong_pointers_to_functions_are_caught() {
    let planted = [
        ("another-function", "hipGetProcAddress/calls-fills"),
        ("old-revision", "hipGetProcAddress/calls-the-current-revision"),
        ("per-thread-twin", "hipGetDriverEntryPoint/calls-in-the-legacy-stream/flag=default"),
        ("legacy-twin", "hipGetDriverEntryPoint_spt/calls-in-the-per-thread-stream/flag=default"),
    ];
    are_caught("HIPSPEC_TEST_ROCM_7", include_str!("../fixtures/planted-entry-points.c"), &["specs/device"], &planted);
}
