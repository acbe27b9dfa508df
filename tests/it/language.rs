//! The conformance suite: specs with each case's outcome written beside it. See `tests/language/README.md`.

use std::fs;
use std::path::Path;

use hipspec::for_tests::results::Case;

use crate::support::{Finish, files_in, hipspec, on_faulty, on_sim};

/// One `#=>` comment.
struct Expectation<'a> {
    /// The name of the case that it stands in, or an id without the function's name.
    name: &'a str,
    outcome: &'a str,
    cause: Option<&'a str>,
    fragments: Vec<&'a str>,
    /// The line that the result must point to.
    line: Option<u32>,
    text: &'a str,
}

fn expectations(spec: &str) -> Vec<Expectation<'_>> {
    let (mut found, mut in_cases, mut case) = (Vec::new(), false, "valid");
    for (number, line) in (1..).zip(spec.lines()) {
        let (yaml, comment) = line.split_once("#=> ").unwrap_or((line, ""));
        let (indent, key) = (yaml.len() - yaml.trim_start().len(), yaml.trim().split(':').next().unwrap());
        let opens = !key.is_empty() && !key.starts_with('#') && (indent == 0 || (indent == 2 && in_cases));
        if opens && indent == 0 {
            (in_cases, case) = (matches!(key, "cases" | "negative"), "valid");
        } else if opens {
            case = key;
        }
        if comment.is_empty() {
            continue;
        }
        let (name, text) = if key.is_empty() { comment.split_once(" is ").unwrap() } else { (case, comment) };
        let (verdict, fragments) = text.split_once(": ").unwrap_or((text, ""));
        let (outcome, cause) = verdict.split_once(" by ").map_or((verdict, None), |(it, cause)| (it, Some(cause)));
        let fragments = fragments.split(" | ").filter(|it| !it.is_empty()).collect();
        found.push(Expectation {
            name,
            outcome,
            cause,
            fragments,
            line: (!opens && !key.is_empty()).then_some(number),
            text,
        });
    }
    found
}

impl Expectation<'_> {
    fn is_about(&self, id: &str) -> bool {
        let name = id.split_once('/').unwrap().1;
        name == self.name || name.split_once('/').is_some_and(|(case, _)| case == self.name)
    }

    fn holds(&self, case: &Case) -> bool {
        let written = serde_json::to_value(case).unwrap();
        let message = case.message.as_deref().unwrap_or_default();
        let shows = |fragment: &&str| match fragment.strip_prefix("code=") {
            Some(code) => case.code.as_deref().unwrap_or("null") == code,
            None => message.contains(fragment),
        };
        written["outcome"] == self.outcome
            && self.cause.is_none_or(|cause| written["cause"] == cause)
            && self.line.is_none_or(|line| case.spec.line == line)
            && self.fragments.iter().all(shows)
    }
}

/// Runs one spec, and gives everything that is not as its comments say.
fn surprises(path: &Path) -> Vec<String> {
    let spec = fs::read_to_string(path).unwrap();
    let setting = |name: &str| spec.lines().find_map(|line| line.strip_prefix("#: ")?.strip_prefix(name));
    let listed = hipspec(["list"]).arg(path).finish();
    if listed.code != Some(0) {
        return vec![listed.stderr];
    }
    let mut command = setting("faulty").map_or_else(on_sim, |faults| on_faulty(faults.trim()));
    let ran = command.arg(path).args(setting("flags").unwrap_or_default().split_whitespace()).results();
    let (cases, expected) = (&ran.saved.is_complete().cases, expectations(&spec));

    let mut surprises = Vec::new();
    for case in cases {
        let Case { id, outcome, cause, code, message, spec, .. } = case;
        let found = format!("{outcome:?} by {cause:?} at line {}, code {code:?}: {message:?}", spec.line);
        match expected.iter().find(|it| it.is_about(id)) {
            None => surprises.push(format!("{id} has no expectation\n    found {found}")),
            Some(it) if !it.holds(case) => {
                surprises.push(format!("{id}\n    wanted {} (line {:?})\n    found {found}", it.text, it.line))
            }
            Some(_) => {}
        }
    }
    let unmet = expected.iter().filter(|it| !cases.iter().any(|case| it.is_about(&case.id)));
    surprises.extend(unmet.map(|it| format!("{} has no result", it.name)));
    if !cases.iter().all(|case| listed.stdout.lines().any(|id| id == case.id)) {
        surprises.push("`run` and `list` disagree about the ids".to_owned());
    }
    surprises
}

#[test]
fn every_case_has_the_outcome_written_beside_it() {
    let only = std::env::var("HIPSPEC_TEST_ONLY").unwrap_or_default();
    let mut files = files_in("tests/language", "yaml");
    files.retain(|path| path.file_name().unwrap().to_string_lossy().contains(&only));
    assert!(!files.is_empty(), "no file's name contains {only:?}");
    let labelled =
        |path: &Path| surprises(path).iter().map(|it| format!("{}: {it}\n", path.display())).collect::<String>();
    let report: String = files.iter().map(|path| labelled(path)).collect();
    assert!(report.is_empty(), "\n{report}");
}
