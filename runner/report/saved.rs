//! Makes a run's reports from its saved results, in one pass.

use std::fs;
use std::path::Path;

use super::html::RunPage;
use super::junit::{self, Document};
use super::output::Error;
use crate::results::{Incomplete, Reader, folder};

/// Writes `junit.xml` and `index.html` beside the `results.jsonl` in `dir`.
pub fn write_all(dir: &Path) -> Result<(), Error> {
    write_reports(Reader::open(dir.join(folder::RESULTS))?, dir).map(drop)
}

/// Writes the reports of the run in `reader` to `out`, and returns what keeps it from being complete.
pub fn write_reports(mut reader: Reader, out: &Path) -> Result<Option<Incomplete>, Error> {
    fs::create_dir_all(out).map_err(Error::writing(out))?;
    let run = reader.run().clone();
    let mut junit = Document::new(junit::header(&run), out);
    let mut page = RunPage::new(run.place);
    for case in &mut reader {
        let case = case?;
        junit.add(&junit::test_case(&case, run.place)).and_then(|()| page.add(&case)).map_err(Error::writing(out))?;
    }
    let incomplete = reader.incomplete();
    if let Some(why) = &incomplete {
        let name = run.shard.map_or("the run is complete".to_owned(), |shard| format!("shard {shard} is complete"));
        junit.add_error(&name, "incomplete", format!("incomplete run: {why}")).map_err(Error::writing(out))?;
    }
    junit.write(out)?;
    page.write(&reader, out)?;
    Ok(incomplete)
}
