//! `hipspec report`.

use std::path::{Path, PathBuf};

use super::exit::{Exit, Refusal};
use crate::base::home;
use crate::report;
use crate::results::make_room::{self, NoRoom};
use crate::results::{Problem, ProblemKind, Reader, Verdict, folder, own_files};

#[derive(clap::Args)]
pub struct Args {
    /// An output folder, or its results.jsonl
    run: PathBuf,
    /// The folder for junit.xml and index.html [default: the run's own]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print each failure in full, and not only one for each cause
    #[arg(long)]
    every_failure: bool,
}

pub fn execute(args: Args) -> Result<Exit, Refusal> {
    let out = make_room::for_reports(&args.run, args.out.as_deref())?;
    if args.every_failure {
        report::print_every_failure(&args.run)?;
    }
    write_and_print(&folder::results_of(&args.run), &out).map(|_| Exit::Ok)
}

/// Makes the reports of a saved run, and prints how it ended.
pub(super) fn write_and_print(run: &Path, out: &Path) -> Result<Verdict, Refusal> {
    let mut reader = Reader::open(run).map_err(report::ReportError::from)?;
    // A CI job may make reports whether or not its run started.
    if let Some(why) = own_files::staleness(&folder::results_of(run)) {
        reader.add_problem(Problem { kind: ProblemKind::Stale, message: home::hide(&why).into_owned() });
    }
    let causes = report::write_reports(&mut reader, out)?;
    report::print_closing(&reader, &causes, out);
    Ok(Verdict::of_saved(&reader))
}

impl From<report::ReportError> for Refusal {
    fn from(error: report::ReportError) -> Refusal {
        match error {
            report::ReportError::Read(_) => Refusal::usage(error),
            report::ReportError::Write { source, .. } if own_files::InTheWay::is(&source) => Refusal::writing(source),
            report::ReportError::Write { .. } => Refusal::new(Exit::Unwritable, error),
        }
    }
}

impl From<NoRoom> for Refusal {
    fn from(error: NoRoom) -> Refusal {
        match error {
            NoRoom::AnotherRun(_) | NoRoom::ARun(_) => Refusal::usage(error),
            NoRoom::Write(error) => Refusal::writing(error),
        }
    }
}
