//! `hipspec compare`.

use std::path::PathBuf;

use super::exit::{Exit, Refusal};
use crate::base::text::visible;
use crate::report::compare::{Comparison, Conclusion, LoadError, Side};
use crate::results::make_room;

pub(super) const DEFAULT_OUT: &str = "reports/comparison";

#[derive(clap::Args)]
pub struct Args {
    /// Two or more runs: each an output folder, its results.jsonl or its junit.xml
    #[arg(value_name = "RUN", required = true, num_args = 2..)]
    runs: Vec<PathBuf>,
    /// The folder for comparison.json, junit.xml, summary.md and index.html
    #[arg(long, value_name = "DIR", default_value = DEFAULT_OUT)]
    out: PathBuf,
    /// Compare what an incomplete run has, instead of refusing it
    #[arg(long)]
    allow_incomplete: bool,
}

pub fn execute(args: Args) -> Result<Exit, Refusal> {
    Comparison::withdraw(&args.out).map_err(Refusal::writing)?;
    make_room::for_comparison(&args.out)?;
    let mut sides = Vec::new();
    for path in &args.runs {
        let mut side = Side::load(path).map_err(|error| refusal(&error, ""))?;
        if !args.allow_incomplete {
            side = side.complete().map_err(|error| refusal(&error, "\n--allow-incomplete compares what it has"))?;
        }
        sides.push(side);
    }

    let comparison = Comparison::new(&sides);
    comparison.write(&args.out)?;
    comparison.print(&args.out);
    Ok(match comparison.conclusion() {
        Conclusion::Agreed => Exit::Ok,
        Conclusion::Diverged => Exit::Failures,
        Conclusion::NothingCompared => Exit::NothingTested,
    })
}

fn refusal(error: &LoadError, advice: &str) -> Refusal {
    Refusal::new(Exit::Usage, format!("{}{advice}", visible(&error.to_string())))
}
