//! `hipspec audit`.

use super::exit::{Exit, Failure};
use super::runtime::{RuntimeArgs, stop_on_signals};
use super::suite::{Chosen, SuiteArgs};
use crate::derive::{self, Which};
use crate::plan::Depth;
use crate::report::output;
use crate::report::text::inline;
use crate::results::{Backend, Place};
use crate::schedule::{self, Judge};
use crate::spec::Suite;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    suite: SuiteArgs,
    /// List every fault, with the case that caught it
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    runtime: RuntimeArgs,
}

pub fn execute(args: Args) -> Result<Exit, Failure> {
    let mut suite = Suite::load(&args.suite.paths);
    let derived = derive::extend(&mut suite, Which::All);
    let Chosen { suite, cases } = args.suite.choose_from(suite, Depth::Every)?;
    let stop = stop_on_signals()?;
    let settings = args.runtime.settings()?;
    let opened = args.runtime.open(settings.clone(), &stop)?;
    output::print(&format!("Auditing on {}\n", inline(&opened.header(settings.seed).describe())));

    let (specs, devices) = (&suite.specs, opened.indices());
    let rerun = &|_: crate::plan::Instance<'_>, _: &[u32]| String::new();
    let judge = Judge { specs, trusts_known_in_specs: opened.backend != Backend::Sim, known: &[], rerun };
    let mut first = Some(opened);
    let jobs = schedule::place(specs, &cases, &devices, Place::Any);
    let audit = crate::audit::audit(specs, &derived, jobs, &mut |jobs, take| {
        let opened = first.take().map_or_else(|| args.runtime.open(settings.clone(), &stop), Ok)?;
        opened.pool.run(jobs, &devices, &judge, &stop, take);
        stop.cause().map_or(Ok(()), |stopped| Err(Failure::new(stopped.into(), "the audit was stopped")))
    })?;
    output::print(&audit.render(args.all));
    Ok(match (audit.found_weakness(), audit.faults()) {
        (true, _) => Exit::Failures,
        (false, 0) => Exit::NothingTested,
        (false, _) => Exit::Ok,
    })
}
