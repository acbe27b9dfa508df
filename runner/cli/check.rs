//! `hipspec check`.

use super::exit::{Exit, Refusal};
use super::suite::{Chosen, SuiteArgs};
use crate::base::print;
use crate::base::text::{count, number};
use crate::language::plan::Depth;
use crate::language::spec::{CaseKind, Diagnostics};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    suite: SuiteArgs,
    /// Treat warnings as mistakes
    #[arg(long)]
    strict: bool,
}

pub fn execute(args: Args) -> Result<Exit, Refusal> {
    let Chosen { suite, cases } = args.suite.choose(Depth::Lint)?;
    let warnings = suite.diagnostics.iter().map(Diagnostics::warnings).sum::<usize>() as u64;
    if args.strict && warnings > 0 {
        return Err(Refusal::new(Exit::Usage, format!("the specs have {}", count(warnings, "warning"))));
    }
    let negative = cases.iter().filter(|case| case.among(&suite.specs).case.kind == CaseKind::Negative).count();
    let (specs, cases) = (count(suite.specs.len() as u64, "spec"), count(cases.len() as u64, "case"));
    let warned = if warnings > 0 { format!(", {}", count(warnings, "warning")) } else { String::new() };
    print::print(&format!(
        "Checked {specs} with {cases}, {} of them negative: no mistakes{warned}",
        number(negative as u64)
    ));
    Ok(Exit::Ok)
}
