//! The tree of `docs/developing/architecture.md`: which folder of `runner/` may use which, and where `unsafe` may stand.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::support::project;

/// Each row of the manual's table of folders: the folder, and those that its last column says that it uses.
fn allowed() -> Vec<(String, BTreeSet<String>)> {
    let manual = fs::read_to_string(project("docs/developing/architecture.md")).unwrap();
    let rows = manual.lines().skip_while(|line| !line.ends_with("| uses |")).skip(2).take_while(|it| !it.is_empty());
    let names = |cell: &str| Vec::from_iter(cell.split('`').skip(1).step_by(2).map(str::to_owned));
    let row = |line: &str| {
        let cells = Vec::from_iter(line.trim_matches('|').split('|'));
        (names(cells[0]).remove(0), BTreeSet::from_iter(names(cells[cells.len() - 1])))
    };
    rows.map(row).collect()
}

/// The folders that a file names, by `crate::` or by as many `super::` as lead to the crate's root.
fn folders_named(file: &Path, text: &str, folders: &[&str]) -> BTreeSet<String> {
    assert!(!text.contains("crate::{"), "{}: import from one folder at a time", file.display());
    let depth = file.components().count() - usize::from(file.ends_with("mod.rs"));
    let roots = ["crate::".to_owned(), "super::".repeat(depth)];
    let code = String::from_iter(text.lines().filter(|line| !line.trim_start().starts_with("//")));
    let after_roots = roots.iter().flat_map(|root| code.split(root.as_str()).skip(1));
    let first_word = |rest: &str| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().map(str::to_owned);
    after_roots.filter_map(first_word).filter(|word| folders.contains(&word.as_str())).collect()
}

#[test]
fn imports_point_one_way_as_the_manual_says() {
    let allowed = allowed();
    let folders = Vec::from_iter(allowed.iter().map(|(folder, _)| folder.as_str()));
    for (at, (folder, below)) in allowed.iter().enumerate() {
        assert!(below.iter().all(|other| folders[..at].contains(&other.as_str())), "{folder} uses a later folder");
    }
    let mut used = BTreeMap::<String, BTreeSet<String>>::new();
    for entry in walkdir::WalkDir::new(project("runner")).min_depth(2) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|end| end == "rs") {
            let file = path.strip_prefix(project("runner")).unwrap();
            let folder = file.iter().next().unwrap().to_str().unwrap();
            let named = folders_named(file, &fs::read_to_string(&path).unwrap(), &folders);
            used.entry(folder.to_owned()).or_default().extend(named.into_iter().filter(|other| other != folder));
        }
    }
    assert_eq!(used, BTreeMap::from_iter(allowed));
}

#[test]
fn only_the_runtime_may_be_unsafe() {
    let files = walkdir::WalkDir::new(project("runner")).sort_by_file_name().into_iter().map(Result::unwrap);
    let mut exemptions = Vec::new();
    for file in files.filter(|file| file.path().extension().is_some_and(|end| end == "rs")) {
        let text = fs::read_to_string(file.path()).unwrap();
        exemptions
            .extend(text.split("unsafe_code)]").skip(1).filter_map(|rest| Some(rest.split(';').next()?.to_owned())));
    }
    assert!(matches!(&exemptions[..], [only] if only.ends_with("mod runtime")), "{exemptions:?}");
    assert!(fs::read_to_string(project("Cargo.toml")).unwrap().contains("unsafe_code = \"deny\""));
}

#[test]
fn each_type_of_the_glossary_stands_once() {
    let files = walkdir::WalkDir::new(project("runner")).into_iter().filter_entry(|entry| entry.file_name() != "sim");
    let sources = files.map(Result::unwrap).filter(|file| file.path().extension().is_some_and(|end| end == "rs"));
    let code = String::from_iter(sources.map(|file| fs::read_to_string(file.path()).unwrap()));
    let words = Vec::from_iter(code.split(|c: char| !c.is_alphanumeric()));
    let glossary = fs::read_to_string(project("docs/glossary.md")).unwrap();
    let last_cells = glossary.lines().filter_map(|row| row.strip_suffix('|')?.rsplit('|').next());
    let types = Vec::from_iter(last_cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)));
    assert!(types.len() > 30, "{types:?}");
    for name in types.iter().filter_map(|path| path.split("::").next()) {
        let declares = |pair: &&[&str]| ["struct", "enum", "trait"].contains(&pair[0]) && pair[1] == name;
        assert_eq!(words.windows(2).filter(declares).count(), 1, "{name}");
    }
}
