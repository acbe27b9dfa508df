//! The pages. What needs a browser is in `tests/fixtures/report/pages.mjs`.

use hipspec::for_tests::results::{Case, Outcome};

use crate::sample::{Sample, case, page_check};
use crate::support::{Finish, Scratch, hipspec};

fn compared(a: &Sample, b: &Sample) -> Scratch {
    let out = Scratch::new();
    hipspec(["compare", "--out"]).args([out.path(), &a.save(out.join("a")), &b.save(out.join("b"))]).finish().exits(1);
    out
}

fn check(name: &str, out: &Scratch) {
    page_check(name, &out.join("index.html")).finish().exits(0);
}

#[test]
fn the_heading_never_calls_a_doubtful_run_passed() {
    let only = |outcome| Sample::of([case("hipFree/valid", outcome, "")]);
    for (sample, heading) in [
        (only(Outcome::Passed), r#"verdict good">Passed<"#),
        (only(Outcome::Fixed), r#"verdict bad">Failed<"#),
        (only(Outcome::Skipped), r#"verdict warn">Nothing was tested<"#),
        (Sample { finished: false, ..only(Outcome::Passed) }, r#"verdict bad">Incomplete<"#),
    ] {
        assert!(sample.reported().read("index.html").contains(heading), "{heading}");
    }
}

#[test]
fn hostile_text_opens_no_element() {
    let page = Sample::hostile(Outcome::Failed).reported().read("index.html");
    assert_eq!((page.matches("<script").count(), page.matches("</script").count()), (2, 2));
    assert!(!page.contains(['\0', '\x1b']) && !page.contains("<!--"));
}

#[test]
fn a_page_that_is_full_says_so_and_still_lists_the_failures() {
    let skip = |n| Case {
        message: Some(format!("{n} {}", "x".repeat(15_000))),
        ..case(&format!("a/{n}"), Outcome::Skipped, "")
    };
    let page =
        Sample::of((0..1200).map(skip).chain([case("z/last", Outcome::Failed, "")])).reported().read("index.html");
    assert!(page.contains("cases are counted but not listed") && page.contains("skipped <b>1,200</b>"));
    assert!(page.contains(r#"["z/last","#) && page.len() < 18 << 20);
}

#[test]
#[ignore = "needs .ci/install-report-checkers"]
fn a_run_can_be_searched_filtered_and_linked_to() {
    check("run", &Sample::every_outcome().reported());
}

#[test]
#[ignore = "needs .ci/install-report-checkers"]
fn failures_show_where_scripts_are_blocked() {
    check("noScripts", &Sample::every_outcome().reported());
}

#[test]
#[ignore = "needs .ci/install-report-checkers"]
fn a_comparison_can_be_searched_and_filtered() {
    let mut other = Sample::every_outcome();
    *other.case_mut("hipFree/valid") = case("hipFree/valid", Outcome::Failed, "hipErrorUnknown");
    other.case_mut("hipMalloc/null-output").code = Some("hipErrorInvalidHandle".to_owned());
    other.cases.remove(0);
    check("comparison", &compared(&Sample::every_outcome(), &other));
}

#[test]
#[ignore = "needs .ci/install-report-checkers"]
fn hostile_text_is_shown_as_text_in_both_pages_and_in_markdown() {
    check("hostile", &Sample::hostile(Outcome::Failed).reported());
    let comparison = compared(&Sample::hostile(Outcome::Failed), &Sample::hostile(Outcome::Passed));
    check("hostile", &comparison);
    page_check("markdown", &comparison.join("summary.md")).finish().exits(0);
}

#[test]
#[ignore = "needs .ci/install-report-checkers"]
fn a_page_of_100_000_cases_lists_them_all() {
    let cases =
        (0..100_000).map(|n| case(&format!("hipFunction{}/valid/n={n}", n % 10), Outcome::Passed, "hipSuccess"));
    check("large", &Sample::of(cases).reported());
}
