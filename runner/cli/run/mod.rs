//! `hipspec run`.

mod rerun;
mod resume;
mod shard;
mod tally;
mod watch;

use std::path::{Path, PathBuf};
use std::time::Instant;

use self::rerun::Rerun;
use self::shard::ShardChoice;
use self::tally::Tally;
use super::exit::{Exit, Refusal};
use super::runtime::{RuntimeArgs, stop_on_signals};
use super::suite::{Chosen, SuiteArgs, deliver};
use crate::author::derive::{self, Which};
use crate::base::home;
use crate::base::text::visible;
use crate::language::plan::{Depth, idle};
use crate::language::spec::{self, Severity, SourceFile, Suite};
use crate::report;
use crate::report::compare::load_baseline;
use crate::results::{KnownFile, Place, ProblemKind, Run, Writer, folder};
use crate::run::{self, Judge, KnownList, Policy};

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
    /// A YAML file that maps filters to `{fails, why}`: this GPU's known bugs
    #[arg(long, value_name = "FILE")]
    known: Option<PathBuf>,
    /// Fail only on what got worse since this run
    #[arg(long, value_name = "RUN")]
    baseline: Option<PathBuf>,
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

fn usage(error: impl ToString) -> Refusal {
    Refusal::new(Exit::Usage, visible(&error.to_string()))
}

pub fn execute(args: Args) -> Result<Exit, Refusal> {
    if args.watch { watch::watch(&args) } else { once(args) }
}

fn once(args: Args) -> Result<Exit, Refusal> {
    let started = Instant::now();
    if args.baseline.as_deref().is_some_and(|path| folder::overwrites(&args.out, path)) {
        let out = args.out.display();
        return Err(usage(format!("this run would overwrite its baseline in {out}; choose another --out")));
    }
    Writer::withdraw(&args.out).map_err(Refusal::writing)?;
    let baseline = args.baseline.as_deref().map(load_baseline).transpose().map_err(usage)?;
    let shard = args.shard.map(ShardChoice::settle).transpose().map_err(usage)?;
    let known = args.known.as_deref().map(load_known).transpose()?.unwrap_or_default();
    let mut suite = Suite::load(&args.suite.paths);
    let derived = args.derive.then(|| derive::extend(&mut suite, Which::Uncovered));
    let Chosen { suite, mut cases } = args.suite.choose_from(suite, Depth::Every)?;
    let known_file = args.known.as_ref().map(|path| path.display().to_string());
    let criteria = args.suite.criteria(&suite);
    if let Some(file) = &known_file {
        let entries = known.entries();
        let name = |index: usize| format!("{file}:{}: `{}`", entries[index].line, entries[index].filter);
        deliver(&idle::entries(&criteria, &suite.specs, known.filters(), name))?;
    }
    if let Some(shard) = shard {
        cases = cases.into_iter().skip(shard.index as usize - 1).step_by(shard.count as usize).collect();
    }

    let stop = stop_on_signals()?;
    let mut pool = args.runtime.open(args.lab_option(), &stop)?;
    let place = if let PlaceChoice::Any = args.place { Place::Any } else { Place::Every };
    let devices = pool.devices();
    let mut jobs = run::place(&suite.specs, &cases, &devices, place).map_err(usage)?;
    drop(cases);
    let run = Run {
        place,
        isolate: args.isolate,
        shard,
        specs_digest: suite.digest(),
        selection: criteria.options(),
        known: known_file
            .map(|file| KnownFile { file: home::hide_in_path(&file).into_owned(), digest: known.digest() }),
        planned: jobs.len() as u64,
        ..pool.header()
    };
    let resumed = if args.resume { resume::reopen(&args.out, &run)? } else { None };
    let is_resumed = resumed.is_some();
    let begin = || Writer::create(&args.out, &run).map(|writer| (writer, Vec::new()));
    let (mut writer, mut problems) = resumed.map_or_else(begin, Ok).map_err(Refusal::writing)?;
    let mut tally = Tally::new(&run, &suite.specs, baseline.as_ref(), derived);
    let elapsed = if is_resumed {
        resume::drop_finished(&args.out, &suite.specs, &mut jobs, |case| tally.add(case))?
    } else {
        0.0
    };
    // What failed the run before still does, unless it is looked at again.
    problems.retain(|problem| match problem.kind {
        ProblemKind::DeviceSetAside => jobs.is_empty(),
        ProblemKind::WorseThanBaseline => baseline.is_none(),
        ProblemKind::Stale => false,
    });

    let rerun = Rerun::new(&args, &run);
    let judge = Judge {
        specs: &suite.specs,
        identity: &run.identity(),
        known: &known,
        rerun: &|instance, devices| rerun.command(instance, devices),
    };
    let mut written = Ok(());
    let policy = Policy { timeout: args.runtime.timeout, isolate: args.isolate, confirmations: args.confirm };
    let of_devices = pool.submit(jobs, &judge, policy, |_, mut case| {
        if written.is_ok() {
            case.start += elapsed;
            written = writer.case(&case).map(|()| tally.add(&case)).inspect_err(|_| stop.abandon());
        }
    });
    drop(pool);
    let seconds = elapsed + started.elapsed().as_secs_f64();
    problems.extend(of_devices);
    let end = tally.end(seconds, problems);
    let written = written.and_then(|()| end.iter().try_for_each(|end| writer.end(end)));
    let reported = report::write_all(&args.out);
    let exit = tally.finish(end.as_ref().filter(|_| written.is_ok()), seconds, &args.out);
    written.map_err(Refusal::writing)?;
    reported?;
    Ok(exit.unwrap_or_else(|| stop.cause().map_or(Exit::Failures, Exit::from)))
}

impl Args {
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
    let known = spec::known_file(SourceFile::open(path).map_err(usage)?).map_err(|diagnostics| {
        let shown = diagnostics.render(Severity::Error, console::colors_enabled_stderr());
        Refusal::new(Exit::Usage, format!("the file of known bugs has mistakes\n\n{}", shown.trim_end()))
    })?;
    Ok(KnownList::new(known))
}
