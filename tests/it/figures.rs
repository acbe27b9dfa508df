//! What the README and the manual say of the built-in suite is what the suite and its recorded runs show.

use std::collections::HashSet;
use std::fs;

use hipspec::for_tests::catalog::Vendor;
use hipspec::for_tests::results::Outcome;
use hipspec::for_tests::spec::Bug;

use crate::support::{Finish, Saved, hipspec, project};

const SUITE: &str = "docs/running/suite.md";
const PAGES: [&str; 2] = ["README.md", SUITE];

/// Each recorded run, after the name of its row.
const RECORDED: [(&str, &str); 3] = [
    ("CUDA 13.0 on one H200", "reports/recorded/nvidia-h200"),
    ("HIP 6.3.3 on the stand-in driver", "reports/recorded/amd-6.3.3"),
    ("HIP 7.2.4 on the stand-in driver", "reports/recorded/amd-7.2.4"),
];

const HEADING: &str = "| runtime | passed | known | observed | skipped | failed |";
const COLUMNS: [Outcome; 5] = [Outcome::Passed, Outcome::Known, Outcome::Observed, Outcome::Skipped, Outcome::Failed];

/// A page without its commas, so that its numbers read as Rust prints them.
fn read(page: &str) -> String {
    fs::read_to_string(project(page)).unwrap().replace(',', "")
}

/// The rows of a page's table of results: each runtime, and its numbers.
fn rows(page: &str) -> Vec<(String, Vec<usize>)> {
    let text = read(page);
    let (_, table) = text.split_once(HEADING).unwrap_or_else(|| panic!("{page} has no table of results"));
    let row = |line: &str| {
        let mut cells = line.trim_matches('|').split('|').map(str::trim);
        let runtime = cells.next().unwrap().to_owned();
        (runtime, cells.map(|cell| cell.parse::<usize>().unwrap()).collect::<Vec<_>>())
    };
    table.lines().skip(2).take_while(|line| line.starts_with('|')).map(row).collect()
}

fn row_of(page: &str, runtime: &str) -> Vec<usize> {
    let found = rows(page).into_iter().find(|(name, _)| name == runtime);
    found.unwrap_or_else(|| panic!("{page} has no row for {runtime}")).1
}

fn ids() -> Vec<String> {
    hipspec(["list"]).finish().exits(0).stdout.lines().map(str::to_owned).collect()
}

#[test]
fn the_total_is_the_suites_and_every_row_adds_up_to_it() {
    let ids = ids();
    // A scenario's id starts with its own name, which is no function's.
    let functions: HashSet<_> = ids.iter().filter(|id| id.starts_with("hip")).map(|id| id.split('/').next()).collect();
    let total = format!(" {} cases for {} functions", ids.len(), functions.len());
    for page in PAGES {
        assert!(read(page).contains(&total), "{page} should say:{total}");
        for (runtime, numbers) in rows(page) {
            assert_eq!(numbers[..COLUMNS.len()].iter().sum::<usize>(), ids.len(), "{runtime} in {page}");
        }
    }
}

#[test]
fn the_row_of_a_recorded_run_has_its_outcomes() {
    for (runtime, run) in RECORDED {
        let cases = Saved::read(&project(run)).cases;
        let counts = COLUMNS.map(|outcome| cases.iter().filter(|case| case.outcome == outcome).count());
        for page in PAGES {
            assert_eq!(row_of(page, runtime)[..COLUMNS.len()], counts, "{runtime} in {page}");
        }
    }
}

#[test]
fn the_negative_cases_and_the_confirmed_functions_are_those_that_coverage_counts() {
    let runs = RECORDED.into_iter().flat_map(|(_, run)| ["--run", run]);
    let printed = hipspec(["coverage"]).args(runs).finish().exits(0).stdout.replace(',', "");
    let first_number = |text: &str| text.split(' ').next().unwrap().parse::<usize>().unwrap();
    let confirmed: Vec<_> = printed.split("checks an output or an effect: ").skip(1).map(first_number).collect();
    assert_eq!(RECORDED.map(|(runtime, _)| row_of(SUITE, runtime)[COLUMNS.len()]).to_vec(), confirmed);

    let (before, _) = printed.split_once(" of them negative").unwrap();
    let negative = format!(" {} are negative", before.rsplit(' ').next().unwrap());
    assert!(read(SUITE).contains(&negative), "{SUITE} should say:{negative}");
}

#[test]
fn the_bugs_are_counted_by_their_harm() {
    let mut bugs = Vec::from_iter(Bug::all());
    bugs.sort_by_key(|bug| bug.harm);
    let mut rows = String::new();
    for alike in bugs.chunk_by(|one, next| one.harm == next.harm) {
        let of = |vendor| alike.iter().filter(|bug| bug.implementation.vendor() == vendor).count();
        let harm = serde_json::json!(alike[0].harm);
        rows += &format!("| {} | {} | {} |\n", harm.as_str().unwrap(), of(Vendor::Amd), of(Vendor::Nvidia));
    }
    assert!(read(SUITE).contains(&rows), "{SUITE} should say:\n{rows}");
    for page in PAGES {
        assert!(read(page).contains(&format!("{} distinct bugs", bugs.len())), "{page} should count {}", bugs.len());
    }
}

#[test]
fn the_bugs_and_cases_that_are_named_as_examples_exist() {
    let text = read(SUITE) + &read("reports/releases.md");
    let spans: Vec<_> = text.split('`').skip(1).step_by(2).collect();

    let bugs: Vec<_> = spans.iter().filter(|span| span.starts_with("amd-") || span.starts_with("nvidia-")).collect();
    assert!(!bugs.is_empty());
    for id in bugs {
        assert!(Bug::all().any(|bug| bug.id == **id), "no bug is called {id}");
    }

    let ids = ids();
    let written: HashSet<_> = ids.iter().map(|id| id.split('/').take(2).collect::<Vec<_>>().join("/")).collect();
    let is_case = |span: &str| span.starts_with("hip") && span.contains('/') && !span.contains(' ');
    let cases: Vec<_> = spans.iter().filter(|span| is_case(span)).collect();
    assert!(!cases.is_empty());
    for case in cases {
        assert!(written.contains(*case), "no case is called {case}");
    }
}
