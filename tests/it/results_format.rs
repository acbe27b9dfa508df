//! `results.jsonl`: what is written, what is read, and what never counts as a whole run.

use std::fs;
use std::io::ErrorKind;

use hipspec::for_tests::results::{Backend, Case, Evidence, MAX_LINE_BYTES, Outcome, Place, Reader, Writer};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::sample::{FORMAT_1, Sample, case};
use crate::support::{Finish, Saved, Scratch, hipspec};

/// The cases, and why the run is incomplete; or the first error.
fn read(contents: impl AsRef<[u8]>) -> Result<(Vec<Case>, Option<String>), String> {
    let folder = Scratch::new();
    folder.write("results.jsonl", contents);
    let mut reader = Reader::open(folder.path()).map_err(|error| error.to_string())?;
    let cases = reader.by_ref().collect::<Result<_, _>>().map_err(|error| error.to_string())?;
    Ok((cases, reader.incomplete().map(|why| why.to_string())))
}

fn line(number: usize) -> &'static str {
    FORMAT_1.split_inclusive('\n').nth(number - 1).unwrap()
}

#[test]
fn format_1_is_read_with_every_outcome() {
    let (cases, incomplete) = read(FORMAT_1).unwrap();
    assert_eq!((cases.len(), incomplete), (12, None));
    for outcome in Outcome::ALL {
        assert!(cases.iter().any(|case| case.outcome == outcome), "{outcome:?}");
        assert_eq!(serde_json::to_value(outcome).unwrap(), outcome.name());
    }
    let failing: Vec<_> = Outcome::ALL.into_iter().filter(|outcome| outcome.is_failure()).map(Outcome::name).collect();
    assert_eq!(failing, ["failed", "crashed", "timed-out", "error", "flaky", "fixed"]);
}

#[test]
fn a_file_as_other_tools_save_it_reads_the_same() {
    let sorted_keys =
        FORMAT_1.lines().map(|line| format!("{}\n", serde_json::from_str::<serde_json::Value>(line).unwrap()));
    for variant in [
        format!("\u{feff}{FORMAT_1}"),
        FORMAT_1.replace('\n', "\r\n"),
        FORMAT_1.replace('\n', "  \n\n"),
        FORMAT_1.trim_end().to_owned(),
        FORMAT_1.replace("}\n", ",\"later\":{\"type\":[1]}}\n"),
        sorted_keys.collect(),
    ] {
        assert_eq!(read(&variant), read(FORMAT_1), "{variant}");
    }
}

#[test]
fn a_run_that_was_saved_again_with_a_byte_order_mark_is_read_and_resumed() {
    let (cases, _) = read(FORMAT_1).unwrap();
    let start: String = std::iter::once("\u{feff}").chain((1..=5).map(line)).chain([r#"{"type":"ca"#]).collect();
    let utf16 = |bytes: fn(u16) -> [u8; 2]| start.encode_utf16().flat_map(bytes).collect();
    for saved in [start.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(read(&saved).unwrap().0, cases[..4]);
        let out = Scratch::new();
        out.write("results.jsonl", saved);
        let (mut writer, _) = Writer::resume(out.path()).unwrap();
        cases[4..].iter().for_each(|case| writer.case(case).unwrap());
        assert!(Writer::resume(out.path()).is_err(), "the new file is locked");
        assert_eq!(read(out.read("results.jsonl")).unwrap().0, cases);
    }
}

#[test]
fn a_damaged_run_is_never_complete() {
    for (text, why) in [
        (FORMAT_1.replace(line(14), ""), "it did not finish, and has 12 of its 12 results"),
        (FORMAT_1.replace(line(4), ""), "it planned 12 results and has 11"),
        (FORMAT_1.replace(line(3), line(2)), "it has two results for hipMemcpy2D/valid/columns=8"),
        (
            FORMAT_1.replace(r#""outcome":"failed""#, r#""outcome":"passed""#),
            "its end line counts 3 passed, but the file holds 4",
        ),
    ] {
        assert_eq!(read(text).unwrap().1.as_deref(), Some(why));
    }
}

#[test]
fn bad_input_is_refused_with_its_file_and_line() {
    for (contents, error) in [
        (Vec::new(), "results.jsonl:1: the file is empty"),
        (line(2).into(), "results.jsonl:1: not hipspec's results"),
        (r#"{"type":"run","format":2}"#.into(), "results.jsonl:1: these results are in format 2"),
        (FORMAT_1.replace(line(5), "{\"type\":\"ca\n").into(), "results.jsonl:5: EOF while parsing"),
        (FORMAT_1.replace(r#":"flaky""#, r#":"fine""#).into(), "results.jsonl:8: unknown variant `fine`"),
        (FORMAT_1.repeat(2).into(), "results.jsonl:15: there is more after the end line"),
        (
            format!("{}{}", line(1), "x".repeat(MAX_LINE_BYTES + 1)).into(),
            "results.jsonl:2: the line is longer than the limit of 4 MiB",
        ),
    ] {
        let found = read(contents).unwrap_err();
        assert!(found.contains(error), "{found}");
    }
    hipspec(["report", "no-such-run"]).finish().exits(2).says("cannot read no-such-run");
}

#[test]
fn each_line_is_in_the_file_as_soon_as_it_is_given() {
    let (out, sample) = (Scratch::new(), Sample::every_outcome());
    let mut writer = Writer::create(out.path(), &sample.run).unwrap();
    for (index, case) in sample.cases.iter().enumerate() {
        writer.case(case).unwrap();
        assert_eq!(Saved::read(out.path()).cases, sample.cases[..=index]);
    }
}

#[test]
fn a_second_run_is_refused_and_harms_nothing() {
    let (out, sample) = (Scratch::new(), Sample::every_outcome());
    let mut first = Writer::create(out.path(), &sample.run).unwrap();
    first.case(&sample.cases[0]).unwrap();
    let error = Writer::create(out.path(), &sample.run).err().unwrap();
    assert_eq!(error.kind(), ErrorKind::ResourceBusy);
    assert!(error.to_string().contains(&format!("another run is writing to {}", out.path().display())));
    assert!(Writer::resume(out.path()).is_err());
    assert_eq!(Saved::read(out.path()).cases.len(), 1);
}

#[test]
fn a_new_run_removes_the_old_reports_and_nothing_else() {
    let out = Sample::every_outcome().reported();
    out.write("junit-2.xml", out.read("junit.xml").replace("hipspec.part\" value=\"1/1", "hipspec.part\" value=\"2/2"));
    out.write("notes.txt", "");
    Sample::of([]).save(out.path());
    let mut left: Vec<_> = fs::read_dir(out.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    left.sort();
    assert_eq!(left, ["notes.txt", "results.jsonl"]);
    assert!(Saved::read(out.path()).is_complete().cases.is_empty());
}

#[test]
fn a_resume_that_writes_nothing_changes_nothing() {
    let out = Sample::every_outcome().reported();
    let before = out.read("results.jsonl");
    drop(Writer::resume(out.path()).unwrap());
    assert_eq!(out.read("results.jsonl"), before);
    assert!(out.join("junit.xml").exists());
}

#[test]
fn a_case_too_long_for_a_line_keeps_its_outcome() {
    let evidence = Evidence { output: "\0".repeat(MAX_LINE_BYTES), ..Evidence::default() };
    let long = Case { evidence: Some(Box::new(evidence)), ..case("hipFree/loud", Outcome::Failed, "") };
    let out = Scratch::new();
    Sample::of([long]).save(out.path());
    let (cases, incomplete) = read(out.read("results.jsonl")).unwrap();
    assert_eq!((cases[0].outcome, incomplete), (Outcome::Failed, None));
    assert!(cases[0].evidence.as_ref().unwrap().output.ends_with("[cut: too long to save]"));
}

#[test]
fn only_a_gpu_is_described_as_one() {
    let mut run = Sample::every_outcome().run;
    assert_eq!(run.describe(), "the built-in simulator (no GPU), 2 simulated devices");
    run.backend = Backend::Amd;
    for device in &mut run.devices {
        (device.name, device.arch) = ("AMD Instinct MI210".to_owned(), "gfx90a".to_owned());
    }
    assert_eq!(run.describe(), "HIP 7.0.0 on 2 x AMD Instinct MI210 (gfx90a)");
    run.runtime.stand_in = true;
    assert_eq!(run.describe(), "HIP 7.0.0 on the stand-in driver (no GPU), 2 stand-in devices");
}

#[test]
fn a_key_has_the_devices_only_when_placed_on_every_one() {
    let pair = Case { devices: vec![1, 0], ..case("a/b", Outcome::Passed, "") };
    assert_eq!([pair.key(Place::Any), pair.key(Place::Every)], ["a/b", "a/b@1,0"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_run_cut_anywhere_is_incomplete_and_can_be_finished(
        length in prop_oneof![line(1).len() - 1..FORMAT_1.len() - 1, (1..14usize).prop_map(|n| (1..=n).map(|n| line(n).len()).sum::<usize>() - 1)],
    ) {
        let (kept, incomplete) = read(&FORMAT_1[..length]).unwrap();
        prop_assert!(incomplete.is_some());
        prop_assert_eq!(kept.len(), FORMAT_1[..=length].matches('\n').count() - 1);

        let (whole, out) = (Scratch::new(), Scratch::new());
        whole.write("results.jsonl", FORMAT_1);
        let Saved { cases, end, .. } = Saved::read(whole.path());
        out.write("results.jsonl", &FORMAT_1[..length]);
        let (mut writer, _) = Writer::resume(out.path()).unwrap();
        cases[kept.len()..].iter().for_each(|case| writer.case(case).unwrap());
        writer.end(&end.unwrap()).unwrap();
        prop_assert_eq!(read(out.read("results.jsonl")), Ok((cases, None)));
    }

    #[test]
    fn no_changed_byte_panics_or_hides_a_failure(at in 0..FORMAT_1.len(), byte: u8) {
        let mut bytes = FORMAT_1.as_bytes().to_vec();
        bytes[at] = byte;
        if let Ok((cases, None)) = read(bytes) {
            prop_assert_eq!(cases.iter().filter(|case| case.outcome.is_failure()).count(), 6);
        }
    }
}
