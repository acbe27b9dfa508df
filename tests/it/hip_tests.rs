//! The labels of the samples from ROCm/hip-tests name cases that exist, and the manual gives their counts.

use std::collections::HashSet;
use std::fs;

use crate::support::{Finish, hipspec, project};

const PAGE: &str = "docs/running/hip-tests.md";
const DRAWS: [&str; 2] = ["first", "second"];
const LABELS: [&str; 4] = ["covered", "could be written", "cannot be said", "needs graphics"];

struct Labelled {
    test: String,
    label: String,
    cases: Vec<String>,
}

fn labels_of(draw: &str) -> Vec<Labelled> {
    let text = fs::read_to_string(project(&format!("tools/hip-tests/{draw}-draw.tsv"))).unwrap();
    let row = |line: &str| {
        let [file, test, label, cases, reason] = Vec::from_iter(line.split('\t'))[..] else { panic!("{line}") };
        assert!(LABELS.contains(&label) && !reason.is_empty(), "{line}");
        let cases = cases.split_whitespace().map(str::to_owned).collect();
        Labelled { test: format!("{file} {test}"), label: label.to_owned(), cases }
    };
    text.lines().skip(1).map(row).collect()
}

#[test]
fn each_covered_test_names_cases_and_all_of_them_exist() {
    let listed = hipspec(["list"]).finish();
    // A label names one combination by its id, or all those of a written case by the id without its axes.
    let without_axes = |id| str::rsplit_once(id, '/').filter(|(_, axes)| axes.contains('=')).map(|(case, _)| case);
    let ids: HashSet<&str> =
        listed.exits(0).stdout.lines().flat_map(|id| [Some(id), without_axes(id)]).flatten().collect();
    for Labelled { test, label, cases } in DRAWS.into_iter().flat_map(labels_of) {
        assert!(label != "covered" || !cases.is_empty(), "{test} is covered by nothing");
        assert_eq!(cases.iter().find(|case| !ids.contains(case.as_str())), None, "{test}");
    }
}

#[test]
fn the_draws_have_a_hundred_different_tests_each_and_the_manual_counts_their_labels() {
    let draws = DRAWS.map(labels_of);
    assert_eq!(draws.each_ref().map(Vec::len), [100, 100]);
    assert_eq!(HashSet::<&String>::from_iter(draws.iter().flatten().map(|row| &row.test)).len(), 200);

    let page = fs::read_to_string(project(PAGE)).unwrap();
    let counts = |label| draws.each_ref().map(|rows| rows.iter().filter(|row| row.label == label).count());
    for label in LABELS {
        let [first, second] = counts(label);
        let row = format!("| {label} | {second} | {first} |");
        assert!(page.contains(&row), "{PAGE} lacks {row}");
    }
    let figure = format!("**{} of 100**", counts("covered")[1]);
    assert!(page.contains(&figure), "{PAGE} lacks {figure}");
}
