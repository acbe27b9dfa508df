//! Mistakes in specs, with each message written beside its line (see `tests/bad-specs/README.md`), and files saved in
//! unusual ways that are no mistake.

use std::fs;
use std::path::Path;

use crate::seed_suite::SPECS;
use crate::support::{Finish, Scratch, files_in, hipspec, on_sim, project};

/// One `error: ...` or `warning: ...` with all that follows it.
struct Diagnostic {
    line: Option<u32>,
    /// Without the quoted lines of the spec, which hold the expected text themselves.
    text: String,
    has_caret: bool,
}

fn diagnostics(stderr: &str, file: &str) -> Vec<Diagnostic> {
    let mut found: Vec<Diagnostic> = Vec::new();
    for line in stderr.lines() {
        if line.starts_with("error") || line.starts_with("warning") {
            found.push(Diagnostic { line: None, text: String::new(), has_caret: false });
        }
        let Some(last) = found.last_mut() else { continue };
        if let Some(place) = line.trim_start().strip_prefix("--> ") {
            let in_file = place.split_once(file).and_then(|(_, rest)| rest.split(':').nth(1)?.parse().ok());
            last.line = last.line.or(in_file);
        } else if !line.trim_start().starts_with(|first: char| first.is_ascii_digit()) {
            last.has_caret |= line.contains('^');
            last.text += &format!("{line}\n");
        }
    }
    // The closing count of mistakes points to no line.
    found.retain(|it| it.line.is_some());
    found
}

fn surprises(path: &Path) -> Option<String> {
    let spec = fs::read_to_string(path).unwrap();
    let checked = hipspec(["check"]).arg(path).finish();
    let mut found = diagnostics(&checked.stderr, path.file_name().unwrap().to_str().unwrap());
    let (mut surprises, mut last_yaml) = (Vec::new(), 0);
    let wants_errors = spec.contains("#~ error");
    for (number, line) in (1..).zip(spec.lines()) {
        if !line.starts_with("#~") {
            last_yaml = number;
        }
        let Some((_, wanted)) = line.split_once("#~ ") else { continue };
        let (level, fragments) = wanted.split_once(": ").unwrap();
        let fits = |it: &Diagnostic| {
            let says_it = it.text.starts_with(level) && fragments.split(" | ").all(|part| it.text.contains(part));
            it.line == Some(last_yaml) && it.has_caret && says_it
        };
        match found.iter().position(fits) {
            Some(index) => drop(found.remove(index)),
            None => surprises.push(format!("line {last_yaml} lacks {wanted}")),
        }
    }
    // A spec that is broken on purpose is not also held to be tidy.
    found.retain(|it| !wants_errors || it.text.starts_with("error"));
    surprises.extend(found.iter().map(|it| format!("not expected: {}", it.text.lines().next().unwrap())));
    if !spec.contains("#~ ") || checked.code != Some(if wants_errors { 2 } else { 0 }) {
        surprises.push(format!("exit code {:?}", checked.code));
    }
    (!surprises.is_empty()).then(|| format!("== {}\n{}\n{}\n", path.display(), surprises.join("\n"), checked.stderr))
}

#[test]
fn every_mistake_gets_the_message_written_beside_it() {
    let report: String = files_in("tests/bad-specs", "yaml").iter().filter_map(|path| surprises(path)).collect();
    assert!(report.is_empty(), "\n{report}");
}

#[test]
fn the_mistakes_of_every_file_are_reported_and_nothing_runs() {
    let (bad, out) = (["tests/bad-specs/unknown-api.yaml", "tests/bad-specs/unknown-argument.yaml"], Scratch::new());
    let ran = on_sim().args(SPECS).args(bad).arg("--out").arg(out.path()).finish();
    ran.exits(2).says(bad[0]).says(bad[1]);
    assert!(!out.join("results.jsonl").exists());
    assert_eq!(hipspec(["list"]).args(SPECS).args(bad).finish().exits(2).stdout, "");
}

#[test]
fn a_file_that_holds_no_spec_is_refused_by_name() {
    let folder = Scratch::new();
    for contents in
        [&b""[..], b"# only a comment\n", b"just text", b"- a\n- list\n", b"api: hip\xff\xfe\n", b"\0\0\0\0"]
    {
        hipspec(["check"]).arg(folder.write("odd.yaml", contents)).finish().exits(2).says("odd.yaml");
    }
}

#[test]
fn a_file_that_is_not_text_is_refused_at_its_line() {
    let folder = Scratch::new();
    let without_mark = utf16("api: hipFree\n", u16::to_le_bytes).split_off(2);
    for (contents, line) in [(b"api: hipFree\r\nsummary: Gr\xf6\xdfe\r\n".to_vec(), 2), (without_mark, 1)] {
        let checked = hipspec(["check"]).arg(folder.write("odd.yaml", contents)).finish();
        checked.exits(2).says(&format!("odd.yaml:{line}: ")).says("save the file as UTF-8");
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

/// The same text as editors and other systems save it, with the name that each gives it.
fn resaved(text: &str) -> [(&'static str, Vec<u8>); 9] {
    let crlf = text.replace('\n', "\r\n");
    [
        ("mark.yaml", format!("\u{feff}{text}").into()),
        ("little-endian.yaml", utf16(&crlf, u16::to_le_bytes)),
        ("big-endian.yaml", utf16(text, u16::to_be_bytes)),
        ("crlf.yaml", crlf.into()),
        ("cr.yaml", text.replace('\n', "\r").into()),
        ("spaces.yaml", text.replace('\n', "  \n").into()),
        ("no-last-newline.yml", text.trim_end().into()),
        ("capitals.YAML", text.into()),
        ("document.yaml", format!("---\n{text}...\n").into()),
    ]
}

#[test]
fn a_resaved_spec_gives_the_same_ids() {
    for spec in SPECS {
        let clean = hipspec(["list", spec]).finish();
        let text = fs::read_to_string(project(spec)).unwrap();
        for (name, contents) in resaved(&text) {
            let folder = Scratch::new();
            if let Some(base) = text.lines().find_map(|line| line.strip_prefix("extends: ")) {
                folder.write(base, fs::read(project(spec).with_file_name(base)).unwrap());
            }
            folder.write(name, contents);
            assert_eq!(hipspec(["list"]).arg(folder.path()).finish().exits(0).stdout, clean.exits(0).stdout, "{name}");
        }
    }
}

#[test]
fn a_mistake_in_a_resaved_spec_is_shown_at_its_line_and_column() {
    let folder = Scratch::new();
    for (name, contents) in resaved("api: hipGetDevice\nsummary: Größe\nargs:\n  deviceId: nothing\n") {
        let line = if name == "document.yaml" { 5 } else { 4 };
        hipspec(["check"]).arg(folder.write(name, contents)).finish().exits(2).says(&format!("{name}:{line}:13"));
    }
}
