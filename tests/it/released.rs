//! The files of earlier releases open whole. See `tests/fixtures/released/README.md`.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::support::{Finish, Saved, Scratch, hipspec, on_faulty, project};

fn sample(name: &str) -> PathBuf {
    project("tests/fixtures/released/0.1.0").join(name)
}

/// Whether `new` says all that `old` does. It may have further fields.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn a_spec_and_a_known_file_give_the_outcomes_that_they_gave() {
    let mut command = on_faulty("write-padding,accept-null,wrong-code,crash");
    let ran = command.arg(sample("copy.yaml")).arg("--known").arg(sample("known.yaml")).results();
    assert_eq!(ran.saved.outcomes(), Saved::read(&sample("run")).outcomes());
    for file in ["run/results.jsonl", "run/junit.xml"] {
        let compared =
            hipspec(["compare", "--out"]).args([Scratch::new().path(), &sample(file), ran.out.path()]).finish();
        compared.exits(0).says("0 differences in 11 cases");
    }
}

#[test]
fn results_give_the_junit_and_the_comparison_that_they_gave() {
    let (reported, compared) = (Scratch::new(), Scratch::new());
    hipspec(["report"]).arg(sample("run")).arg("--out").arg(reported.path()).finish().exits(0);
    let (old, new) = (fs::read_to_string(sample("run/junit.xml")).unwrap(), reported.read("junit.xml"));
    assert_eq!(new, old);

    hipspec(["compare", "sim", "run", "--out"]).arg(compared.path()).current_dir(sample("")).finish().exits(1);
    let old: Value = serde_json::from_slice(&fs::read(sample("comparison/comparison.json")).unwrap()).unwrap();
    let new = serde_json::from_str(&compared.read("comparison.json")).unwrap();
    assert!(holds(&new, &old), "{new:#}");
}
