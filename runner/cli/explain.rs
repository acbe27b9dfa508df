//! `hipspec explain`.

use std::path::PathBuf;

use super::exit::{Exit, Refusal};
use super::suite::{Chosen, SuiteArgs};
use crate::author::derive::{self, Which};
use crate::author::explain::explain;
use crate::base::text::number;
use crate::language::plan::Depth;
use crate::language::spec::Suite;

#[derive(clap::Args)]
pub struct Args {
    /// A case's id. Of the cases that a shorter id or a glob matches, the first is shown
    id: String,
    /// Specs, or folders of specs [default: the built-in suite]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Look among the cases that `run --derive` adds, too
    #[arg(long)]
    derive: bool,
}

pub fn execute(args: Args) -> Result<Exit, Refusal> {
    let mut suite = Suite::load(&args.paths);
    if args.derive {
        derive::extend(&mut suite, Which::Uncovered);
    }
    let chooser = SuiteArgs { paths: args.paths, filter: vec![args.id.clone()], ..SuiteArgs::default() };
    let Chosen { suite, cases } = chooser.choose_as(suite, Depth::Sample, Some(&args.id))?;
    let exact = cases.iter().map(|case| case.among(&suite.specs)).find(|instance| instance.id() == args.id);
    let mut lines = explain(exact.unwrap_or(cases[0].among(&suite.specs)));
    if exact.is_none() && cases.len() > 1 {
        lines.push(format!(
            "This is the first of {} cases that match; `hipspec list` prints their ids.",
            number(cases.len() as u64)
        ));
    }
    super::print_lines(&lines.join("\n")).map(|()| Exit::Ok)
}
