//! `hipspec ticket`.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use super::exit::{Exit, Refusal};
use super::headers::HeaderArgs;
use super::runtime::{RuntimeArgs, stop_on_signals};
use super::suite::{Chosen, SuiteArgs};
use crate::base::text::{count, headline, inline, visible};
use crate::base::{home, print};
use crate::emit::{self, Templates};
use crate::language::plan::{Depth, Filter};
use crate::language::spec::{BUILT_IN_MARK, Bug, Suite, closest, is_spec};
use crate::results::{Outcome, Reader, Run, folder, own_files};
use crate::run::{Pool, Stop};
use crate::shrink::{Bench, BenchError, Shrinker};
use crate::ticket::{
    self, Clerk, ClerkError, Compiler, CompilerError, Gathering, Others, Recurrence, Subject, Ticket, Wish,
};

/// Where a checkout keeps the runs on real runtimes.
const RECORDED: &str = "reports/recorded";

#[derive(clap::Args)]
pub struct Args {
    /// A run, and then ids of its cases or of known bugs, which may have `*` and `?`. With no id, each cause of the
    /// run's failures. With no run, the cases are run now, from the built-in suite or from specs that are named too
    #[arg(value_name = "RUN|CASE|BUG|SPEC", required_unless_present = "filter")]
    words: Vec<String>,
    /// Cases, as for `run`
    #[arg(long, value_name = "GLOB")]
    filter: Vec<String>,
    /// Compile each program with this command, such as g++ or nvcc, run it, and say whether it reproduced
    #[arg(long, value_name = "COMMAND")]
    compiler: Option<String>,
    /// A run on the other vendor or on another release, whose answer the report gives [default: those in reports/recorded, if that is there]
    #[arg(long, value_name = "RUN")]
    other: Vec<PathBuf>,
    /// Keep all the steps of each case
    #[arg(long)]
    no_shrink: bool,
    /// Where each ticket gets a new folder
    #[arg(long, value_name = "DIR", default_value = "reports/tickets")]
    out: PathBuf,
    #[command(flatten)]
    headers: HeaderArgs,
    #[command(flatten)]
    runtime: RuntimeArgs,
}

/// The positional arguments, by what each is.
#[derive(Default)]
struct Named {
    run: Option<PathBuf>,
    specs: Vec<PathBuf>,
    cases: Vec<String>,
    /// Each with whether it was named by its whole id.
    bugs: Vec<(&'static Bug, bool)>,
}

impl Named {
    fn sort(words: &[String]) -> Result<Named, Refusal> {
        let mut named = Named::default();
        for word in IndexSet::<&String>::from_iter(words) {
            let (path, filter) = (Path::new(word), Filter::new(word));
            let is_of_bugs = Bug::all().any(|bug| word.starts_with(&format!("{}-", bug.implementation.name())));
            let bugs = Vec::from_iter(Bug::all().filter(|bug| is_of_bugs && filter.matches(&bug.id)));
            if !bugs.is_empty() {
                bugs.into_iter().for_each(|bug| named.bugs.push((bug, bug.id == *word)));
            } else if folder::results_of(path).is_file() && !is_spec(path) {
                if let Some(first) = named.run.replace(path.to_owned()) {
                    return Err(Refusal::usage(format!(
                        "{} and {word} are both runs; the second goes after --other",
                        first.display()
                    )));
                }
            } else if path.exists() || is_spec(path) || word.starts_with(BUILT_IN_MARK) {
                named.specs.push(path.to_owned());
            } else if let Some(near) = closest(word, Bug::all().map(|bug| &*bug.id)).filter(|_| is_of_bugs) {
                return Err(Refusal::usage(format!("there is no bug {word}; did you mean `{near}`?")));
            } else {
                named.cases.push(word.clone());
            }
        }
        named.bugs.sort_by_key(|(bug, is_whole)| (bug.harm, &bug.id, !is_whole));
        named.bugs.dedup_by_key(|(bug, _)| &bug.id);
        Ok(named)
    }

    fn gatherings(&self, run: &Run) -> Vec<Gathering> {
        let runtime = run.identity();
        let bugs = self.bugs.iter().filter(|(bug, is_whole)| *is_whole || bug.is_in(&runtime));
        let cases = self.cases.iter().map(|id| Wish::Cases(Filter::new(id)));
        let all = (self.cases.is_empty() && self.bugs.is_empty()).then_some(Wish::Failures);
        cases.chain(bugs.map(|(bug, _)| Wish::Bug(bug))).chain(all).map(Gathering::new).collect()
    }
}

pub fn execute(mut args: Args) -> Result<Exit, Refusal> {
    let (mut named, stop) = (Named::sort(&args.words)?, stop_on_signals()?);
    named.cases.append(&mut args.filter);
    let mut suite_args =
        SuiteArgs { paths: named.specs.clone(), headers: args.headers.clone(), ..SuiteArgs::default() };
    let (mut pool, run, suite, (subjects, is_whole)) = if let Some(path) = &named.run {
        own_files::staleness(&folder::results_of(path)).iter().for_each(|why| print::warn(&visible(why)));
        let mut reader = Reader::open(path).map_err(Refusal::usage)?;
        let (run, mut gatherings) = (reader.run().clone(), named.gatherings(reader.run()));
        for case in &mut reader {
            let case = case.map_err(Refusal::usage)?;
            gatherings.iter_mut().for_each(|gathering| gathering.add(&case));
        }
        let found = subjects(&named, &run, gatherings)?;
        if suite_args.paths.is_empty() {
            suite_args.paths = specs_of(&found.0);
        }
        let suite = sound(&suite_args)?;
        args.runtime.follow(&run);
        (reopen(&args, &run, &stop)?, run, suite, found)
    } else {
        let (pool, suite, gatherings) = run_now(&args, &named, suite_args, args.runtime.open(None, &stop)?)?;
        let found = subjects(&named, &pool.header(), gatherings)?;
        let run = pool.header();
        (Some(pool), run, suite, found)
    };
    let others = others(&args, &subjects)?;
    let (timeout, templates) = (args.runtime.timeout, Templates::load(None).map_err(Refusal::usage)?);
    let compiler =
        pool.as_ref().zip(args.compiler.as_ref()).map(|(pool, command)| Compiler::new(command, pool, timeout));
    let mut clerk = Clerk {
        specs: &suite.specs,
        run: &run,
        compiler: compiler.transpose().map_err(ClerkError::from)?,
        shrinker: pool.as_ref().filter(|_| !args.no_shrink).map(Shrinker::beside).transpose()?,
        bench: pool.as_mut().map(|pool| Bench { pool, timeout, isolate: true, excuses: !run.no_known }),
        templates: &templates,
    };
    let mut good = 0;
    for subject in &subjects {
        let ticket = clerk.ticket(subject)?;
        let name = subject.bug.map_or_else(|| emit::stem(&ticket.failure.id), |bug| bug.id.clone());
        let folder = ticket.save(&args.out, &name, &others);
        let folder =
            folder.map_err(|error| Refusal::new(Exit::Unwritable, visible(&format!("cannot write {error}"))))?;
        print::print(&account_of(&ticket, &folder));
        good += u64::from(ticket.is_good());
    }
    let tried = if args.compiler.is_some() { "reproduced" } else { "with a program, which --compiler would try" };
    print::print(&format!("{good} of {} {tried}. Nothing was sent anywhere.", count(subjects.len() as u64, "ticket")));
    Ok(if is_whole && good == subjects.len() as u64 { Exit::Ok } else { Exit::Failures })
}

/// The runtime of a saved run. Without one there is still a ticket to write, unless its program is to be tried.
fn reopen(args: &Args, run: &Run, stop: &Stop) -> Result<Option<Pool>, Refusal> {
    match args.runtime.open(None, stop) {
        Ok(pool) => {
            let now = pool.header();
            if (&now.runtime.build_id, now.backend_name()) != (&run.runtime.build_id, run.backend_name()) {
                print::warn(&inline(&format!("the run was on {}, and this is {}", run.describe(), now.describe())));
            }
            Ok(Some(pool))
        }
        Err(mut refusal) => {
            refusal.message +=
                if run.runtime.stand_in { "\nfor the stand-in, use `tools/with-amd ticket`" } else { "" };
            if refusal.exit != Exit::NoRuntime || args.compiler.is_some() {
                return Err(refusal);
            }
            print::warn(&format!("no case is run again or shrunk: {}", refusal.message));
            Ok(None)
        }
    }
}

/// Stands in for a saved run.
fn run_now(
    args: &Args,
    named: &Named,
    suite_args: SuiteArgs,
    mut pool: Pool,
) -> Result<(Pool, Suite, Vec<Gathering>), Refusal> {
    let Chosen { suite, cases } = match (named.cases.is_empty(), named.bugs.is_empty()) {
        (true, false) => Chosen { suite: sound(&suite_args)?, cases: Vec::new() },
        _ => SuiteArgs { filter: named.cases.clone(), ..suite_args }.choose(Depth::Every)?,
    };
    print::print(&format!("Running on {}", inline(&pool.header().describe())));
    let (mut gatherings, runtime) = (named.gatherings(&pool.header()), pool.identity().clone());
    let mut bench = Bench { pool: &mut pool, timeout: args.runtime.timeout, isolate: false, excuses: true };
    let results = bench.run_all(&suite.specs, &cases).map_err(ClerkError::from)?;
    let mut done = HashMap::new();
    for gathering in &mut gatherings {
        match gathering.wish {
            Wish::Bug(bug) if bug.is_in(&runtime) => {
                ticket::search(&mut bench, &suite.specs, bug, gathering, &mut done).map_err(ClerkError::from)?;
            }
            Wish::Bug(_) => {}
            Wish::Cases(_) | Wish::Failures => results.iter().for_each(|case| gathering.add(case)),
        }
    }
    Ok((pool, suite, gatherings))
}

/// The specs, unless they have a mistake. Few of their cases are wanted, so none gets a dry run.
fn sound(args: &SuiteArgs) -> Result<Suite, Refusal> {
    let suite = args.load()?;
    if suite.errors() == 0 { Ok(suite) } else { args.choose_from(suite, Depth::Sample).map(|chosen| chosen.suite) }
}

/// Also gives whether all that was asked for by name is among them, and says what is not.
fn subjects(named: &Named, run: &Run, gatherings: Vec<Gathering>) -> Result<(Vec<Subject>, bool), Refusal> {
    let (mut subjects, mut complaints, mut unseen) = (Vec::<Subject>::new(), Vec::new(), Vec::new());
    for mut gathering in gatherings {
        let found = gathering.take_subjects();
        match (&gathering.wish, &gathering.unsuitable) {
            _ if !found.is_empty() => subjects.extend(found),
            (Wish::Bug(bug), _) if !bug.is_in(&run.identity()) => {
                complaints.push(format!("{} does not have this bug. {bug}", run.describe()));
            }
            (Wish::Bug(bug), _) if named.bugs.contains(&(bug, true)) => {
                complaints.push(format!("no case showed {}", bug.id))
            }
            (Wish::Bug(bug), _) => unseen.push(bug.id.as_str()),
            (Wish::Cases(filter), None) => {
                complaints.push(format!("there is no run, spec, bug or case {}", filter.text()))
            }
            (Wish::Failures, worst) if worst.as_ref().is_none_or(|case| !case.outcome.is_failure()) => {
                complaints.push("no case failed; for a known one, give its id or its bug's".to_owned());
            }
            (Wish::Cases(_) | Wish::Failures, worst) => complaints.extend(worst.iter().map(|case| {
                let said = Some(headline(case.message.as_deref())).filter(|_| case.outcome != Outcome::Passed);
                let why = said.map(|said| format!(" ({said})")).unwrap_or_default();
                format!("{} shows no bug of the runtime: its outcome is `{}`{why}", case.id, case.outcome.name())
            })),
        }
    }
    if !unseen.is_empty() {
        let (count, ids) = (count(unseen.len() as u64, "bug"), unseen.join(", "));
        print::warn(&format!("no case here showed {count} that this release may have: {ids}"));
    }
    if subjects.is_empty() {
        let why =
            if complaints.is_empty() { "no case showed one of these bugs".to_owned() } else { complaints.join("\n") };
        return Err(Refusal::new(Exit::NothingTested, visible(&why)));
    }
    complaints.iter().for_each(|complaint| super::complain(&inline(complaint)));
    Ok((subjects, complaints.is_empty()))
}

/// The specs that the commands which rerun the cases name. Those of the built-in suite name none.
fn specs_of(subjects: &[Subject]) -> Vec<PathBuf> {
    let evidence = subjects.iter().flat_map(|subject| &subject.cases).flat_map(|case| &case.evidence);
    let commands = evidence.filter_map(|evidence| shlex::split(&evidence.rerun));
    let paths = commands.filter_map(|words| {
        let spec = &words[words.iter().position(|word| word == "--filter")?.checked_sub(1)?];
        (is_spec(Path::new(spec)) || spec.starts_with(BUILT_IN_MARK)).then(|| PathBuf::from(home::reveal(spec)))
    });
    IndexSet::<_>::from_iter(paths).into_iter().collect()
}

fn others(args: &Args, subjects: &[Subject]) -> Result<Others, Refusal> {
    let ids = HashSet::from_iter(subjects.iter().flat_map(|subject| &subject.cases).map(|case| case.id.as_str()));
    let mut others = Others::default();
    args.other.iter().try_for_each(|path| others.read(path, &ids)).map_err(Refusal::usage)?;
    if args.other.is_empty() {
        let mut recorded = Vec::from_iter(fs::read_dir(RECORDED).into_iter().flatten().flatten().map(|it| it.path()));
        recorded.sort();
        // Nobody has asked for these, so one that cannot be read is passed over.
        recorded.iter().for_each(|path| drop(others.read(path, &ids)));
    }
    Ok(others)
}

fn account_of(ticket: &Ticket<'_>, folder: &Path) -> String {
    let mut lines =
        vec![format!("{}: {}", ticket.bug.map_or(ticket.failure.outcome.name(), |bug| &bug.id), ticket.failure.id)];
    lines.extend(
        matches!(ticket.recurrence, Recurrence::DidNot(_)).then(|| "it did not fail in the same way again".to_owned()),
    );
    lines.extend(ticket.shrunk.iter().map(|shrunk| {
        let limit =
            if shrunk.was_judged { "" } else { ", and no call, since the simulator cannot vouch for this case" };
        format!("dropped {} of its steps and resources{limit}", shrunk.dropped)
    }));
    lines.push(match &ticket.program {
        Ok(program) => format!("{} has {}", program.name, count(program.text.lines().count() as u64, "line")),
        Err(why) => format!("no program: {why}"),
    });
    if let Some(rerun) = &ticket.rerun {
        lines.push(rerun.fate.to_string());
        lines.extend(rerun.output.lines().take(if rerun.has_reproduced() { 0 } else { 5 }).map(|it| format!("  {it}")));
    }
    lines.push(folder.join(Ticket::REPORT).display().to_string());
    Vec::from_iter(lines.iter().map(|line| inline(line))).join("\n  ")
}

impl From<ClerkError> for Refusal {
    fn from(error: ClerkError) -> Refusal {
        let exit = match &error {
            ClerkError::Bench(BenchError::Stopped(stopped)) | ClerkError::Compiler(CompilerError::Stopped(stopped)) => {
                (*stopped).into()
            }
            ClerkError::Bench(BenchError::NoResult(_)) => Exit::NoRuntime,
            ClerkError::Compiler(CompilerError::Io(_)) => Exit::Unwritable,
            ClerkError::Compiler(
                CompilerError::NoCommand | CompilerError::NoLibrary | CompilerError::Unstartable(..),
            )
            | ClerkError::NoSuchCase(_) => Exit::Usage,
        };
        Refusal::new(exit, visible(&error.to_string()))
    }
}
