//! `hipspec run`.

pub(super) mod rerun;
mod watch;

use std::path::{Path, PathBuf};

use self::rerun::{Asked, RerunLine};
use super::exit::{Exit, Refusal};
use super::runtime::{RuntimeArgs, stop_on_signals};
use super::suite::{Chosen, SuiteArgs, deliver};
use crate::author::derive::{self, Which};
use crate::base::print;
use crate::language::plan::{Depth, unmatched};
use crate::language::spec::{Severity, SourceFile, limits};
use crate::report::compare::load_baseline;
use crate::report::{self, Terminal};
use crate::results::Place;
use crate::run::{
    Arrival, Exits, KnownList, OutFolder, Policy, Pool, Request, RunEnding, RunError, ShardChoice, Underway,
};

pub(super) const DEFAULT_OUT: &str = "reports/latest";

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
enum PlaceChoice {
    /// Once, on whichever device is free
    Any,
    /// On each device, or each ordered pair of devices
    Every,
}

#[derive(clap::Args, Clone, Debug)]
pub struct Args {
    #[command(flatten)]
    suite: SuiteArgs,
    /// Run one of N equal parts, counting from 1; `auto` asks the job scheduler which
    #[arg(long, value_name = "I/N|auto", help_heading = "Choosing cases")]
    shard: Option<ShardChoice>,
    /// Add negative cases made from the arguments' types, and print YAML for them
    #[arg(long, help_heading = "Choosing cases")]
    derive: bool,
    /// Where each case runs
    #[arg(long, value_enum, ignore_case = true, default_value = "any")]
    place: PlaceChoice,
    /// Give every case a process of its own
    #[arg(long)]
    isolate: bool,
    /// How many failures of each spec are run again in a fresh process, to see if they are flaky
    #[arg(long, value_name = "N", default_value_t = 5)]
    confirm: u32,
    /// A YAML file that maps filters to `{fails, why}`: your own known bugs
    #[arg(long, value_name = "FILE")]
    known: Option<PathBuf>,
    /// Judge the runtime with no excuses: every known bug is a failure
    #[arg(long, conflicts_with = "known")]
    no_known: bool,
    /// Fail only on what got worse since this run
    #[arg(long, value_name = "RUN")]
    baseline: Option<PathBuf>,
    /// Print each failure in full as it comes, and not only one for each cause at the end
    #[arg(long)]
    every_failure: bool,
    /// Finish the interrupted run in the output folder
    #[arg(long)]
    resume: bool,
    /// Keep going, and run a spec again each time it is saved
    #[arg(long, requires = "paths", conflicts_with_all = ["resume", "shard"])]
    watch: bool,
    /// The folder for results.jsonl, junit.xml and index.html
    #[arg(long, value_name = "DIR", default_value = DEFAULT_OUT, overrides_with = "out")]
    out: PathBuf,
    #[command(flatten)]
    runtime: RuntimeArgs,
}

impl From<RunError> for Refusal {
    fn from(error: RunError) -> Refusal {
        match error {
            RunError::Pool(error) => error.into(),
            RunError::Write(error) => Refusal::writing(error),
            RunError::OverwritesBaseline(_) | RunError::TooMany(_) | RunError::Unresumable(_) => Refusal::usage(error),
        }
    }
}

pub fn execute(args: Args) -> Result<Exit, Refusal> {
    if args.watch { watch::watch(&args) } else { once(&args, &mut None) }
}

/// `kept` is the pool of an earlier round of `--watch`, and where this round leaves it.
fn once(args: &Args, kept: &mut Option<Pool>) -> Result<Exit, Refusal> {
    let out = OutFolder::claim(&args.out, args.baseline.as_deref())?;
    let baseline = args.baseline.as_deref().map(load_baseline).transpose().map_err(Refusal::usage)?;
    let shard = args
        .shard
        .map(ShardChoice::settle)
        .transpose()
        .map_err(|why| Refusal::usage(format!("--shard auto: {why}")))?;
    let known = args.known.as_deref().map(load_known).transpose()?.unwrap_or_default();
    let mut suite = args.suite.load()?;
    let derived = args.derive.then(|| derive::extend(&mut suite, Which::Uncovered));
    let Chosen { suite, cases } = args.suite.choose_from(suite, Depth::Every)?;
    let criteria = args.suite.criteria(&suite);
    if let Some(file) = &args.known {
        let entries = known.entries();
        let name = |index: usize| format!("{}:{}: `{}`", file.display(), entries[index].line, entries[index].filter);
        deliver(&unmatched::entries(&criteria, &suite.specs, known.filters(), name))?;
    }
    let request = Request {
        out,
        suite: &suite,
        cases,
        selection: criteria.options(),
        shard,
        place: match args.place {
            PlaceChoice::Any => Place::Any,
            PlaceChoice::Every => Place::Every,
        },
        policy: Policy {
            timeout: args.runtime.timeout,
            isolate: args.isolate,
            confirmations: args.confirm,
            exits: Exits::Traced,
        },
        known: Some(&known).filter(|_| !args.no_known),
        known_file: args.known.as_deref(),
        baseline: baseline.as_ref(),
        resume: args.resume,
    };
    let pool = match kept {
        Some(pool) => pool,
        None => kept.insert(args.runtime.open(args.lab_option(), &stop_on_signals()?)?),
    };

    let underway = Underway::begin(request, pool)?;
    let (rerun, mut terminal) =
        (RerunLine::new(&args.asked(), underway.header()), Terminal::start(underway.header(), args.every_failure));
    let mut of_derived = derived.map(|derived| (derive::Reactions::default(), derived));
    let observe = |Arrival { case, excused, replaces }: Arrival<'_>| {
        replaces.into_iter().for_each(|was| terminal.take_back(was));
        of_derived.iter_mut().for_each(|(seen, _)| seen.add(&suite.specs, case));
        terminal.case(case, excused);
    };
    let finished = underway.finish(&|cases, devices| rerun.command(cases, devices), observe)?;
    if !args.watch {
        // The devices are freed before the reports are made, which takes long for a large run.
        *kept = None;
    }

    let (causes, reported) = match report::write_all(&args.out) {
        Ok(causes) => (Some(causes), Ok(())),
        Err(error) => (None, Err(error)),
    };
    if let Some((seen, derived)) = of_derived {
        print::print(&format!("\n{}", seen.render(&suite.specs, &derived).trim_end()));
    }
    terminal.finish(causes, finished.end.as_ref(), finished.seconds, &args.out);
    finished.changes.iter().for_each(|changes| print::print(&format!("\n{changes}")));
    let exit = match finished.ending {
        RunEnding::Accepted => Exit::Ok,
        RunEnding::Failed | RunEnding::Incomplete(None) => Exit::Failures,
        RunEnding::NothingTested => Exit::NothingTested,
        RunEnding::MistakenSpec => Exit::Usage,
        RunEnding::Incomplete(Some(stopped)) => stopped.into(),
        RunEnding::Unwritten(error) => return Err(Refusal::writing(error)),
    };
    reported?;
    Ok(exit)
}

impl Args {
    fn asked(&self) -> Asked<'_> {
        let Args { runtime, suite, out, derive, no_known, known, .. } = self;
        let (derive, no_known, known, names_the_spec) = (*derive, *no_known, known.as_deref(), !suite.paths.is_empty());
        Asked { runtime, headers: &suite.headers, out, derive, no_known, known, names_the_spec }
    }

    /// An option that a newcomer has no use for.
    fn lab_option(&self) -> Option<&'static str> {
        let options = [
            ("--shard", self.shard.is_some()),
            ("--baseline", self.baseline.is_some()),
            ("--known", self.known.is_some()),
        ];
        options.into_iter().find(|(_, given)| *given).map(|(option, _)| option)
    }
}

fn load_known(path: &Path) -> Result<KnownList, Refusal> {
    KnownList::read(SourceFile::open_up_to(path, limits::KNOWN_FILE_BYTES).map_err(Refusal::usage)?).map_err(
        |diagnostics| {
            let shown = diagnostics.render(Severity::Error, console::colors_enabled_stderr());
            Refusal::new(Exit::Usage, format!("the file of known bugs has mistakes\n\n{}", shown.trim_end()))
        },
    )
}
