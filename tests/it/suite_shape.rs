//! The built-in specs are the examples that users copy, so each has to be readable alone.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde_yaml::Value;

use crate::support::{Finish, Scratch, files_in, hipspec, project};

fn read(path: &Path) -> Value {
    serde_yaml::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

/// Every file in a family's folder.
fn specs() -> Vec<PathBuf> {
    let is_family = |entry: &walkdir::DirEntry| !["groups", "bugs"].iter().any(|other| entry.file_name() == *other);
    let entries = walkdir::WalkDir::new(project("specs")).into_iter().filter_entry(is_family).map(Result::unwrap);
    let files = Vec::from_iter(entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path));
    assert!(files.len() > 300);
    files
}

fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

/// Every key and text in a tree.
fn words<'v>(tree: &'v Value, found: &mut BTreeSet<&'v str>) {
    found.extend(tree.as_str());
    tree.as_sequence().into_iter().flatten().for_each(|item| words(item, found));
    tree.as_mapping().into_iter().flatten().flat_map(|(key, value)| [key, value]).for_each(|it| words(it, found));
}

#[test]
fn only_a_twin_extends_and_its_original_extends_nothing() {
    for path in specs() {
        let spec = read(&path);
        let title = spec["api"].as_str().or(spec["name"].as_str());
        assert_eq!(title, Some(stem(&path)), "a file that is no function's spec and no scenario should be a group");
        let Some(original) = spec["extends"].as_str().map(|relative| path.with_file_name(relative)) else { continue };
        assert!(read(&original)["extends"].is_null(), "{} needs a chain of files", stem(&path));
        let omitted = Vec::from_iter(spec["omit"].as_sequence().into_iter().flatten().filter_map(Value::as_str));
        let args = read(&original)["args"].as_mapping().cloned().unwrap_or_default();
        let drops_one = omitted.iter().any(|name| args.contains_key(name.trim_start_matches("args.")));
        let is_variant = stem(&path).strip_prefix(stem(&original)).is_some_and(|suffix| suffix.starts_with('_'));
        assert!(is_variant || !drops_one, "{} is no twin of {}", stem(&path), stem(&original));
    }
}

#[test]
fn a_group_leaves_the_call_to_the_spec_and_serves_several() {
    let files = Vec::from_iter(specs().into_iter().chain(files_in("specs/groups", "yaml")).map(|it| (read(&it), it)));
    let mut users = BTreeMap::<&str, usize>::new();
    for (tree, _) in &files {
        let mut found = BTreeSet::new();
        words(tree, &mut found);
        found.into_iter().filter(|word| tree["group"] != *word).for_each(|word| *users.entry(word).or_default() += 1);
    }
    for (group, path) in files.iter().filter(|(tree, _)| !tree["group"].is_null()) {
        let name = stem(path);
        assert!(group["summary"].is_string(), "{name} has no summary");
        assert!(group["args"].is_null() && group["effect"].is_null(), "{name} hides a part of the valid call");
        assert!(users.get(name) >= Some(&2), "{name} has fewer than two users, so write it out");
    }
}

#[test]
fn a_spec_that_is_copied_out_of_the_suite_keeps_its_cases() {
    let scratch = Scratch::new();
    for path in specs() {
        scratch.write(&format!("{}.yaml", stem(&path)), fs::read(path).unwrap());
    }
    let ids = |paths: &[&Path]| {
        BTreeSet::from_iter(hipspec(["list"]).args(paths).finish().exits(0).stdout.lines().map(str::to_owned))
    };
    assert_eq!(ids(&[scratch.path()]), ids(&[]));
}
