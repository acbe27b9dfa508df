//! Arguments in, exit code out. Each subcommand has a file with its `Args` and an `execute`.

mod audit;
mod bugs;
mod check;
mod compare;
mod completions;
mod coverage;
mod devices;
mod emit;
pub mod exit;
mod explain;
mod export;
mod fuzz;
mod headers;
mod known;
mod list;
mod merge;
mod new;
mod report;
mod run;
mod runtime;
mod schema;
mod suite;
mod ticket;
mod values;
mod withdraw;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::exit::{Exit, Refusal};
use crate::base::print;
use crate::run::worker;

#[derive(Parser)]
#[command(version, about, max_term_width = 120, after_help = EXIT_CODES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const EXIT_CODES: &str = "Exit codes: 0 all well, 1 failures, 2 bad usage or a bad spec, 3 no usable runtime, \
                          4 nothing was tested, 5 the results could not be written, 130 interrupted, 143 terminated";

#[derive(Subcommand)]
enum Command {
    /// Run specs on every device, and write results.jsonl, junit.xml and index.html
    Run(run::Args),
    /// Print the id of each case, one to a line
    List(list::Args),
    /// Find the mistakes in specs without running them
    Check(check::Args),
    /// Draft a spec for a HIP function
    New(new::Args),
    /// Show a case as the calls that it makes, or a spec with all that it includes
    Explain(explain::Args),
    /// Write the built-in suite to a folder
    Export(export::Args),
    /// Show which functions and arguments the specs cover, and what runs confirmed
    Coverage(coverage::Args),
    /// Inject faults, and list those that no case catches
    Audit(audit::Args),
    /// Run random programs that are valid, and save each bug that they show as a small spec
    Fuzz(fuzz::Args),
    /// Show the runtime and the devices that a run would use
    Devices(devices::Args),
    /// Line up two or more runs case by case
    Compare(compare::Args),
    /// List the known bugs, with ways round them: all, those of a release, or those that a program can meet
    Bugs(bugs::Args),
    /// Turn a failed case, or a known bug, into a report and a minimal program for the vendor's tracker
    Ticket(ticket::Args),
    /// Join the shards of one run
    Merge(merge::Args),
    /// Make a run's reports again from its results.jsonl
    Report(report::Args),
    /// Print a --known file that excuses a run's failures, and nothing else
    Known(known::Args),
    /// Print a JSON Schema of specs, for editors
    Schema(schema::Args),
    /// Print a script that completes hipspec's commands in a shell
    Completions(completions::Args),
    /// Write cases as C++: a program for each, or a Catch2 suite
    Emit(emit::Args),
    #[command(name = worker::COMMAND, hide = true)]
    Worker,
}

pub fn main() -> ExitCode {
    // With a handler, a write past the limit on file size fails, where it would otherwise end the process.
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    let command = match Cli::try_parse() {
        Ok(cli) => cli.command,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            let text = error.render();
            print::diagnose(&if console::colors_enabled_stderr() { text.ansi().to_string() } else { text.to_string() });
            withdraw::after_bad_usage(&std::env::args_os().skip(1).collect::<Vec<_>>());
            return Exit::Usage.into();
        }
    };
    let executed = match command {
        Command::Run(args) => run::execute(args),
        Command::List(args) => list::execute(args),
        Command::Check(args) => check::execute(args),
        Command::New(args) => new::execute(args),
        Command::Explain(args) => explain::execute(args),
        Command::Export(args) => export::execute(args),
        Command::Coverage(args) => coverage::execute(args),
        Command::Audit(args) => audit::execute(args),
        Command::Fuzz(args) => fuzz::execute(args),
        Command::Devices(args) => devices::execute(args),
        Command::Compare(args) => compare::execute(args),
        Command::Bugs(args) => bugs::execute(args),
        Command::Ticket(args) => ticket::execute(args),
        Command::Merge(args) => merge::execute(args),
        Command::Report(args) => report::execute(args),
        Command::Known(args) => known::execute(args),
        Command::Schema(args) => schema::execute(args),
        Command::Completions(args) => completions::execute(args),
        Command::Emit(args) => emit::execute(args),
        Command::Worker => worker::main(),
    };
    let exit = executed.unwrap_or_else(|refusal| {
        complain(&refusal.message);
        refusal.exit
    });
    exit.into()
}

fn complain(message: &str) {
    print::diagnose(&format!("{}: {message}", console::style("error").red().bold().for_stderr()));
}

/// As `print_document`, for lines that people read, perhaps in a CI system's log.
fn print_lines(text: &str) -> Result<(), Refusal> {
    print_document(&print::inert(text))
}

/// Prints what a command exists to print. Losing it is an error, unless the reader has stopped reading.
fn print_document(text: &str) -> Result<(), Refusal> {
    let mut stdout = std::io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Refusal::new(Exit::Unwritable, format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}
