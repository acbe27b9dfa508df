//! A command line that cannot be parsed must not leave an earlier command's green reports for CI to publish.

use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use clap::CommandFactory;

use crate::report::compare::Comparison;
use crate::results::{Writer, folder, own_files};

/// Does to the output folder what the command would have done first. The parser gives nothing of a line that it
/// refuses, so this looks for the folder itself.
pub fn after_bad_usage(words: &[OsString]) {
    // Its options may have been put in front of it.
    let commands = super::Cli::command();
    let Some(command) = words.iter().find(|word| commands.find_subcommand(word).is_some()) else { return };
    // `--out=DIR` and `--baseline=RUN` as two words each.
    let words: Vec<&Path> = words
        .iter()
        .filter(|word| !std::ptr::eq(*word, command))
        .flat_map(|word| {
            word.as_bytes().splitn(if word.as_bytes().starts_with(b"--") { 2 } else { 1 }, |&byte| byte == b'=')
        })
        .map(|word| Path::new(std::ffi::OsStr::from_bytes(word)))
        .collect();
    let given = words.iter().rposition(|word| *word == Path::new("--out"));
    let out = |default| given.map_or(default, |at| words.get(at + 1).copied());
    let others = words.iter().enumerate().filter(|(at, _)| given.is_none_or(|given| *at != given + 1));
    let is_an_input = |out| others.clone().any(|(_, word)| folder::overwrites(out, word));
    let _ = match command.to_str() {
        Some("run") => {
            out(Some(Path::new(super::run::DEFAULT_OUT))).filter(|out| !is_an_input(out)).map(Writer::withdraw)
        }
        Some("fuzz") => out(Some(Path::new(super::fuzz::DEFAULT_OUT))).map(Writer::withdraw),
        Some("merge") => out(None).filter(|out| !is_an_input(out)).map(Writer::withdraw),
        Some("compare") => out(Some(Path::new(super::compare::DEFAULT_OUT))).map(Comparison::withdraw),
        Some("report") => out(None).filter(|out| !is_an_input(out)).map(|out| own_files::remove_reports(out, None)),
        _ => None,
    };
}
