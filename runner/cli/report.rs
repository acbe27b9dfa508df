//! `hipspec report`.

use std::path::{Path, PathBuf};

use super::exit::{Exit, Failure};
use crate::report::text::visible;
use crate::report::{self, Verdict, output};
use crate::results::{Reader, folder};

#[derive(clap::Args)]
pub struct Args {
    /// An output folder, or its results.jsonl
    run: PathBuf,
    /// The folder for junit.xml and index.html [default: the run's own]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn execute(args: Args) -> Result<Exit, Failure> {
    let results = folder::results_of(&args.run);
    let out = args.out.as_deref().unwrap_or(folder::holding(&results));
    let neighbour = out.join(folder::RESULTS);
    if results.exists() && neighbour.exists() && !folder::same(&neighbour, &results) {
        let message =
            format!("{} holds another run, whose reports would be overwritten; choose another --out", out.display());
        return Err(Failure::new(Exit::Usage, message));
    }
    write_and_print(&results, out).map(|_| Exit::Ok)
}

/// Makes the reports of a saved run, and prints how it ended.
pub(super) fn write_and_print(run: &Path, out: &Path) -> Result<Verdict, Failure> {
    let mut reader = Reader::open(run).map_err(report::Error::from)?;
    report::write_reports(&mut reader, out)?;
    output::print(&report::conclusion(&reader, out));
    Ok(Verdict::of(&reader.counts(), reader.is_complete()))
}

impl From<report::Error> for Failure {
    fn from(error: report::Error) -> Failure {
        match error {
            report::Error::Read(_) => Failure::new(Exit::Usage, visible(&error.to_string())),
            report::Error::Write { .. } => Failure::new(Exit::Unwritable, error),
        }
    }
}
