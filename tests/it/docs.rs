//! The tutorial's commands do what it shows, and the specs in the docs are sound.

use std::fs;
use std::os::unix::fs::symlink;

use crate::support::{BINARY, Finish, Scratch, files_in, hipspec, prerequisite, project, typed};

const WITH_AMD: &str = "tools/with-amd";

/// Each fenced block's language and text.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("\n```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

/// Runs `sh` blocks, saves `yaml` blocks under the name in their first line, and looks for each line of a `text`
/// block in what the commands before it printed. Gives the commands that it ran.
fn follow_the_tutorial(with_amd: bool) -> Vec<String> {
    let (scratch, page) = (Scratch::new(), fs::read_to_string(project("docs/writing/tutorial.md")).unwrap());
    symlink(project("tools"), scratch.join("tools")).unwrap();
    let (mut ran, mut printed) = (Vec::new(), String::new());
    for (language, text) in blocks(&page).take_while(|(_, text)| with_amd || !text.contains(WITH_AMD)) {
        match language {
            "yaml" => drop(scratch.write(text.lines().next().unwrap().strip_prefix("# ").unwrap(), text)),
            "text" => text.lines().for_each(|line| assert!(printed.contains(line), "no {line:?} in\n{printed}")),
            "sh" => {
                printed.clear();
                for line in text.lines() {
                    let (line, code) = line.split_once("  # exits ").unwrap_or((line, "0"));
                    let mut command = typed(line);
                    if with_amd {
                        command.env("HIPSPEC_BIN", BINARY).env("HIPSPEC_ROCM", prerequisite("HIPSPEC_TEST_ROCM"));
                        command.env("HIPSPEC_STANDIN", prerequisite("HIPSPEC_TEST_STANDIN"));
                    }
                    printed += &command.current_dir(scratch.path()).finish().exits(code.parse().unwrap()).stdout;
                    ran.push(line.to_owned());
                }
            }
            other => panic!("a block of unknown language {other:?}"),
        }
    }
    ran
}

#[test]
fn the_tutorial_works_as_far_as_the_simulator_goes() {
    let ran = follow_the_tutorial(false);
    assert!(ran.last().unwrap().ends_with("--out my/sim"), "{ran:#?}");
}

#[test]
#[ignore = "needs AMD's HIP runtime 6.3.3 and the stand-in driver"]
fn the_whole_tutorial_works() {
    let ran = follow_the_tutorial(true);
    assert!(ran.iter().any(|line| line.starts_with("hipspec compare")), "{ran:#?}");
}

#[test]
fn every_spec_in_the_docs_passes_check() {
    let mut checked = 0;
    for page in files_in("docs", "md").into_iter().chain(Some(project("README.md")).filter(|path| path.exists())) {
        let text = fs::read_to_string(&page).unwrap();
        for (_, spec) in blocks(&text).filter(|(_, text)| text.lines().any(|line| line.starts_with("api: "))) {
            let scratch = Scratch::new();
            let name = format!("{}.yaml", page.file_stem().unwrap().display());
            hipspec(["check", "--strict"]).arg(scratch.write(&name, spec)).finish().exits(0);
            checked += 1;
        }
    }
    assert!(checked >= 2, "only {checked} specs were found");
}
