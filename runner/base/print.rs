//! Standard output and standard error, which may be closed, and which a CI system reads for commands.

use std::io::{self, Write};

/// Lines that may hold users' text, none of which a CI system will take for a command.
pub fn inert(text: &str) -> String {
    let mut safe = String::with_capacity(text.len() + 1);
    for line in text.lines() {
        // GitHub obeys `::command` after any indentation, and `##[command]` anywhere. Azure and TeamCity obey `##vso[`
        // and `##teamcity[`. All take a carriage return for the end of a line.
        if line.trim_start().starts_with("::") {
            safe.push('|');
        }
        let broken = ["[", "vso[", "teamcity["].iter().fold(line.replace('\r', "\\u000d"), |line, command| {
            line.replace(&format!("##{command}"), &format!("## {command}"))
        });
        safe.extend([&broken, "\n"]);
    }
    safe
}

pub fn print(text: &str) {
    print_verbatim(&inert(text));
}

/// Prints to standard error, which may be closed: the exit code still has to be right.
pub fn diagnose(text: &str) {
    let _ = io::stderr().write_all(inert(text).as_bytes());
}

pub fn warn(message: &str) {
    diagnose(&format!("{}: {message}", console::style("warning").yellow().bold().for_stderr()));
}

/// The files are the record, so a reader that has gone away is no reason to stop.
pub fn print_verbatim(text: &str) {
    let mut stdout = io::stdout().lock();
    let _ = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
}
