//! `hipspec report`.

use std::path::{Path, PathBuf};

use super::exit::{Exit, Refusal};
use crate::base::files;
use crate::base::home;
use crate::base::print;
use crate::base::text::visible;
use crate::report;
use crate::results::{Problem, ProblemKind, Reader, Verdict, folder, ours};

#[derive(clap::Args)]
pub struct Args {
    /// An output folder, or its results.jsonl
    run: PathBuf,
    /// The folder for junit.xml and index.html [default: the run's own]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn execute(args: Args) -> Result<Exit, Refusal> {
    let results = folder::results_of(&args.run);
    let out = args.out.as_deref().unwrap_or(files::holding(&results));
    let neighbour = out.join(folder::RESULTS);
    let is_own_folder = files::same(&neighbour, &results);
    if results.exists() && !is_own_folder && ours::subject_of(&neighbour).is_some() {
        let message =
            format!("{} holds another run, whose reports would be overwritten; choose another --out", out.display());
        return Err(Refusal::new(Exit::Usage, message));
    }
    // Were the results then refused, older reports would pass for theirs. A mistyped RUN, with no --out, says nothing of
    // where those are, and reports that are given as the RUN are all that is left of it.
    if (args.out.is_some() || results.exists()) && (is_own_folder || !folder::overwrites(out, &args.run)) {
        ours::remove_reports(out, None).map_err(Refusal::writing)?;
    }
    [folder::PAGE, &folder::junit(1)]
        .iter()
        .try_for_each(|name| ours::may_write(&out.join(name)))
        .map_err(Refusal::writing)?;
    write_and_print(&results, out).map(|_| Exit::Ok)
}

/// Makes the reports of a saved run, and prints how it ended.
pub(super) fn write_and_print(run: &Path, out: &Path) -> Result<Verdict, Refusal> {
    let mut reader = Reader::open(run).map_err(report::ReportError::from)?;
    // A CI job may make reports whether or not its run started.
    if let Some(why) = ours::staleness(&folder::results_of(run)) {
        reader.add_problem(Problem { kind: ProblemKind::Stale, message: home::hide(&why).into_owned() });
    }
    report::write_reports(&mut reader, out)?;
    print::print(&report::closing_lines(&reader, out));
    Ok(Verdict::of_saved(&reader))
}

impl From<report::ReportError> for Refusal {
    fn from(error: report::ReportError) -> Refusal {
        match error {
            report::ReportError::Read(_) => Refusal::new(Exit::Usage, visible(&error.to_string())),
            report::ReportError::Write { source, .. } if ours::InTheWay::is(&source) => Refusal::writing(source),
            report::ReportError::Write { .. } => Refusal::new(Exit::Unwritable, error),
        }
    }
}
