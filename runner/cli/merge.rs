//! `hipspec merge`.

use std::path::PathBuf;

use super::exit::{Exit, Refusal};
use crate::results::{MergeError, Verdict, merge};

#[derive(clap::Args)]
pub struct Args {
    /// Every shard of one run: each an output folder or its results.jsonl
    #[arg(value_name = "RUN", required = true)]
    runs: Vec<PathBuf>,
    /// The folder for the whole run and its reports
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn execute(args: Args) -> Result<Exit, Refusal> {
    merge(&args.runs, &args.out).map_err(|error| match error {
        MergeError::Write(error) => Refusal::writing(error),
        MergeError::Read(_) | MergeError::Refused(_) => Refusal::usage(error),
    })?;
    Ok(match super::report::write_and_print(&args.out, &args.out)? {
        Verdict::Passed | Verdict::NonePassed => Exit::Ok,
        Verdict::Failed | Verdict::Incomplete => Exit::Failures,
        Verdict::NothingTested => Exit::NothingTested,
    })
}
