//! The examples that teach the language run as their page says, and every construct has one.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use hipspec::for_tests::spec::{Work, limit_named, predefined_names, signatures};
use serde_json::json;
use serde_yaml::Value;

use super::blocks;
use crate::support::{Finish, Scratch, hipspec, on_sim, on_stand_in, project};

pub const PAGE: &str = "docs/writing/language.md";

fn examples() -> Vec<String> {
    let yaml = |(language, text): (String, String)| {
        assert_eq!(language, "yaml", "this block would not be run:\n{text}");
        text
    };
    blocks(&project(PAGE)).into_iter().map(yaml).collect()
}

/// Saves each example under the name in its first line, and gives the specs among them. One that starts `# add to FILE`
/// becomes a spec that extends that file.
fn saved_specs(scratch: &Scratch) -> Vec<PathBuf> {
    let mut specs = Vec::new();
    for (index, text) in examples().into_iter().enumerate() {
        let name = text.lines().next().unwrap().strip_prefix("# ").expect("an example starts with its file's name");
        assert!(!scratch.join(name).exists(), "two examples are named {name}");
        let path = match name.strip_prefix("add to ") {
            Some(file) => scratch.write(&format!("{index}-{file}"), format!("{text}extends: {file}\n")),
            None => scratch.write(name, &text),
        };
        if !name.starts_with("groups/") {
            specs.push(path);
        }
    }
    specs
}

/// What the example says beside the case's name, as in `name:  # outcome: skipped`, or beside `api` or `name` for them all.
fn stated_outcome<'a>(example: &'a str, id: &str) -> &'a str {
    let of_all = example
        .lines()
        .find_map(|line| line.strip_prefix("api: ").or(line.strip_prefix("name: "))?.split_once("  # outcome: "));
    let start = format!("{}:  # outcome: ", id.split('/').nth(1).unwrap());
    example
        .lines()
        .find_map(|line| line.trim_start().strip_prefix(&start))
        .or(of_all.map(|it| it.1))
        .unwrap_or("passed")
}

#[test]
fn every_example_is_sound_and_ends_as_it_says() {
    let scratch = Scratch::new();
    for spec in saved_specs(&scratch) {
        hipspec(["check", "--strict"]).arg(&spec).finish().exits(0);
        let (ran, text) = (on_sim().arg(&spec).results(), fs::read_to_string(&spec).unwrap());
        ran.process.exits(if ran.saved.cases.iter().all(|case| json!(case.outcome) == "skipped") { 4 } else { 0 });
        for case in &ran.saved.is_complete().cases {
            assert_eq!(json!(case.outcome), stated_outcome(&text, &case.id), "{case:#?}");
        }
    }
}

#[test]
#[ignore = "needs AMD's HIP runtime 6.3.3 and the stand-in driver"]
fn no_example_fails_on_amds_runtime() {
    let scratch = Scratch::new();
    for spec in saved_specs(&scratch) {
        let ran = on_stand_in().arg(&spec).results();
        for case in &ran.saved.is_complete().cases {
            let outcome = json!(case.outcome);
            assert!(["passed", "known", "skipped", "observed"].iter().any(|it| outcome == *it), "{case:#?}");
        }
    }
}

/// What the examples use. Comments and prose are left out, so that a mere mention does not count.
#[derive(Default)]
struct Used {
    /// The keys of specs, groups and cases.
    keys: BTreeSet<String>,
    step_keys: BTreeSet<String>,
    /// The keys of the items of `bugs`, and of the entries of `known`.
    bug_keys: BTreeSet<String>,
    expressions: Vec<String>,
}

fn entries(map: &Value) -> impl Iterator<Item = (&str, &Value)> {
    map.as_mapping().into_iter().flatten().map(|(key, value)| (key.as_str().unwrap(), value))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_sequence().into_iter().flatten()
}

impl Used {
    fn by_the_examples() -> Self {
        let mut used = Used::default();
        for text in examples() {
            used.spec_or_case(&serde_yaml::from_str(&text).unwrap());
        }
        used
    }

    fn spec_or_case(&mut self, owner: &Value) {
        let keys_of = |map| entries(map).map(|(key, _)| key.to_owned());
        for (key, value) in entries(owner) {
            self.keys.insert(key.to_owned());
            match key {
                "cases" | "negative" => entries(value).for_each(|(_, case)| self.spec_or_case(case)),
                "setup" | "before" | "steps" | "then" | "after" => self.steps(value),
                "bugs" => self.bug_keys.extend(items(value).flat_map(keys_of)),
                "known" => self.bug_keys.extend(entries(value).flat_map(|(_, bug)| keys_of(bug))),
                "declare" | "code" | "meanings" | "summary" | "tags" | "unobservable" => {}
                _ => self.expressions_in(value),
            }
        }
    }

    fn steps(&mut self, list: &Value) {
        self.expressions_in(list);
        for (key, value) in items(list).flat_map(entries) {
            self.step_keys.insert(key.to_owned());
            if matches!(key, "steps" | "thread") {
                self.steps(value);
            }
        }
    }

    fn expressions_in(&mut self, value: &Value) {
        self.expressions.extend(value.as_str().map(str::to_owned));
        items(value).chain(entries(value).map(|(_, inner)| inner)).for_each(|inner| self.expressions_in(inner));
    }

    /// Whether an expression has this name: as a function's, or else as a bare word.
    fn names(&self, name: &str, as_function: bool) -> bool {
        let in_a_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.');
        self.expressions.iter().any(|text| {
            text.match_indices(name).any(|(at, _)| {
                let (before, after) = (&text[..at], &text[at + name.len()..]);
                !before.ends_with(in_a_name) && !after.starts_with(in_a_name) && after.starts_with('(') == as_function
            })
        })
    }
}

#[test]
fn every_key_has_an_example() {
    let schema: serde_json::Value = serde_json::from_str(&hipspec(["schema"]).finish().exits(0).stdout).unwrap();
    let used = Used::by_the_examples();
    let maps = [
        ("/definitions/spec", &used.keys),
        ("/definitions/group", &used.keys),
        ("/definitions/case", &used.keys),
        ("/definitions/step/anyOf/2", &used.step_keys),
        ("/definitions/pointer/anyOf/1", &used.bug_keys),
        ("/definitions/spec/properties/known/additionalProperties", &used.bug_keys),
    ];
    for (map, used) in maps {
        let keys = schema.pointer(&format!("{map}/properties")).expect(map).as_object().unwrap().keys();
        let missing = Vec::from_iter(keys.filter(|key| !used.contains(*key)));
        assert!(missing.is_empty(), "{PAGE} has no example of these keys of the schema's #{map}: {missing:?}");
    }
}

#[test]
fn every_function_word_and_kernel_has_an_example() {
    let used = Used::by_the_examples();
    let functions = signatures().map(|signature| signature.split_once('(').unwrap().0);
    let words = predefined_names().filter(|name| limit_named(name).is_none()).chain(Work::all().map(Work::name));
    let missing = functions.filter(|name| !used.names(name, true)).chain(words.filter(|name| !used.names(name, false)));
    let missing = Vec::from_iter(missing);
    assert!(missing.is_empty(), "{PAGE} has no example of {missing:?}");
}

#[test]
fn the_reference_has_every_signature() {
    let page = fs::read_to_string(project("docs/writing/reference.md")).unwrap();
    let missing = Vec::from_iter(signatures().filter(|signature| !page.contains(&format!("`{signature}`"))));
    assert!(missing.is_empty(), "{missing:?}");
}
