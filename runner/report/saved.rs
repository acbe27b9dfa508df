//! Makes a run's reports from its saved results, in one pass.

use std::fs;
use std::path::Path;

use super::html::RunPage;
use super::junit::{self, Document};
use super::output::ReportError;
use super::recap::{progress, tally};
use crate::base::text::{inline, visible};
use crate::results::{Reader, Verdict, folder};

/// Cases are read in chunks of this many, so that one chunk goes into both reports while the next is being read.
const CHUNK: usize = 512;

/// Writes `junit.xml` and `index.html` beside the `results.jsonl` in `dir`.
pub fn write_all(dir: &Path) -> Result<(), ReportError> {
    write_reports(&mut Reader::open(dir.join(folder::RESULTS))?, dir)
}

/// Writes the reports of the run in `reader` to `out`.
pub fn write_reports(reader: &mut Reader, out: &Path) -> Result<(), ReportError> {
    fs::create_dir_all(out).map_err(ReportError::writing(out))?;
    let run = reader.run().clone();
    let mut junit = Document::new(junit::preamble(&run), out);
    let mut page = RunPage::new(run.place);
    let mut read = || reader.by_ref().take(CHUNK).collect::<Result<Vec<_>, _>>();
    let mut cases = read()?;
    while !cases.is_empty() {
        let to_junit = || cases.iter().try_for_each(|case| junit.add(&junit::test_case(case, run.place)));
        let to_page = || cases.iter().try_for_each(|case| page.add(case));
        let (next, (in_junit, in_page)) = rayon::join(&mut read, || rayon::join(to_junit, to_page));
        in_junit.and(in_page).map_err(ReportError::writing(out))?;
        cases = next?;
    }
    if let Some(why) = reader.incomplete() {
        let name = run.shard.map_or("the run is complete".to_owned(), |shard| format!("shard {shard} is complete"));
        junit
            .add_error(&name, junit::INCOMPLETE, format!("incomplete run: {why}"))
            .map_err(ReportError::writing(out))?;
    }
    let in_shard = run.shard.map(|shard| format!(" in shard {shard}")).unwrap_or_default();
    for (index, problem) in reader.end().iter().flat_map(|end| &end.problems).enumerate() {
        let name = format!("problem {}{in_shard}: {}", index + 1, problem.kind.name());
        junit.add_error(&name, problem.kind.name(), problem.message.clone()).map_err(ReportError::writing(out))?;
    }
    // A shard that was dealt no case is not at fault; `merge` says whether the whole run tested anything.
    if Verdict::of_saved(reader) == Verdict::NothingTested && (run.planned > 0 || run.shard.is_none()) {
        let message = format!("nothing was tested: {}", tally(&reader.counts()));
        junit
            .add_error(&format!("something is tested{in_shard}"), "nothing-tested", message)
            .map_err(ReportError::writing(out))?;
    }
    junit.write(out)?;
    page.write(reader, out)
}

/// A few lines on a run that has been read to its end, and whose reports are in `out`.
pub fn closing_lines(reader: &Reader, out: &Path) -> String {
    let (run, counts) = (reader.run(), reader.counts());
    let why = reader.incomplete().map(|why| format!("; {}", inline(&why.to_string()))).unwrap_or_default();
    let problems = reader.end().into_iter().flat_map(|end| &end.problems);
    let problems: String = problems.map(|problem| format!("{}\n", visible(&problem.message))).collect();
    format!(
        "{} on {}\n{problems}{}: {}{why}\nReports: {}",
        progress(&counts, run.planned),
        inline(&run.describe()),
        Verdict::of_saved(reader).name(),
        tally(&counts),
        out.join(folder::PAGE).display(),
    )
}
