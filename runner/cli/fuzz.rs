//! `hipspec fuzz`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use console::style;
use indicatif::ProgressBar;

use super::exit::{Exit, Refusal};
use super::headers::HeaderArgs;
use super::run::rerun::{Asked, RerunLine};
use super::runtime::{RuntimeArgs, stop_on_signals};
use super::suite::SuiteArgs;
use super::values::duration;
use crate::base::print;
use crate::base::text::{self, count, headline, inline, number, visible};
use crate::catalog::{self, Identity, Lexicon};
use crate::emit::Templates;
use crate::fuzz::{
    Abilities, Allowance, Archive, Bulletin, CallPattern, Campaign, CampaignError, Census, Composer, Cookbook,
    Discovery, FINDINGS, Hazard, Repertoire, SET_ASIDE, Tester, Triage, TrialError, joining,
};
use crate::language::plan::{Depth, Seed};
use crate::language::spec::{Bug, closest};
use crate::report;
use crate::results::{Run, folder};
use crate::run::{OutFolder, ShardChoice};
use crate::shrink::BenchError;

pub(super) const DEFAULT_OUT: &str = "reports/fuzz";
const DEFAULT_TIME: Duration = Duration::from_secs(60);
/// How often a line of progress is printed when the output is not a terminal.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args {
    /// Specs whose functions join the programs, such as one that declares a new function
    #[arg(value_name = "SPEC")]
    specs: Vec<PathBuf>,
    /// Stop after this long: seconds, or a time such as 10m [default: 60, unless --programs is given]
    #[arg(long, value_name = "TIME", value_parser = duration)]
    time: Option<Duration>,
    /// Stop after so many programs, in all shards together
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    programs: Option<u64>,
    /// Stay within these families of functions, such as memory,stream,graph
    #[arg(long, value_name = "FAMILY", value_delimiter = ',', alias = "families", help_heading = "Choosing programs")]
    family: Vec<String>,
    /// Make no call that matches: functions and circumstances, such as 'hipMemset2D* to-pinned captured'
    #[arg(long, value_name = "PATTERN", help_heading = "Choosing programs")]
    avoid: Vec<String>,
    /// Steer around no known bug, and excuse none
    #[arg(long, help_heading = "Choosing programs")]
    no_known: bool,
    /// Be one of N jobs that each make other programs, counting from 1; `auto` asks the job scheduler which
    #[arg(long, value_name = "I/N|auto", help_heading = "Choosing programs")]
    shard: Option<ShardChoice>,
    /// Also save each program as it is generated, under programs/
    #[arg(long)]
    save_programs: bool,
    /// The folder for findings/, results.jsonl, junit.xml and index.html
    #[arg(long, value_name = "DIR", default_value = DEFAULT_OUT, overrides_with = "out")]
    out: PathBuf,
    #[command(flatten)]
    headers: HeaderArgs,
    #[command(flatten)]
    runtime: RuntimeArgs,
}

impl From<TrialError> for Refusal {
    fn from(error: TrialError) -> Refusal {
        let exit = match &error {
            TrialError::Bench(BenchError::Stopped(stopped)) => (*stopped).into(),
            TrialError::Bench(BenchError::NoResult(_)) => Exit::NoRuntime,
            TrialError::Mistaken(_) => Exit::Usage,
        };
        Refusal::new(exit, visible(&error.to_string()))
    }
}

pub fn execute(args: Args) -> Result<Exit, Refusal> {
    let started = Instant::now();
    OutFolder::claim(&args.out, None)?;
    let shard = args
        .shard
        .map(ShardChoice::settle)
        .transpose()
        .map_err(|why| Refusal::usage(format!("--shard auto: {why}")))?;
    let (book, headers) = args.cookbook()?;
    let (families, mut hazards) = (args.families(&book)?, args.avoided(&book)?);
    let templates = Templates::load(None).map_err(Refusal::usage)?;
    let mut pool = args.runtime.open(args.shard.map(|_| "--shard"), &stop_on_signals()?)?;
    let header = Run {
        shard,
        no_known: args.no_known,
        selection: args.selection(),
        specs_digest: "fuzz".to_owned(),
        ..pool.header()
    };
    hazards.extend(known_hazards(pool.identity()).filter(|_| !args.no_known));

    let Args { runtime, out, no_known, .. } = &args;
    let asked = Asked {
        runtime,
        headers: &args.headers,
        out,
        derive: false,
        no_known: *no_known,
        known: None,
        names_the_spec: true,
    };
    let line = RerunLine::new(&asked, &header);
    let rerun = &|spec: &Path, devices: &[u32]| {
        line.of_words(vec![Path::new(".").join(spec).display().to_string()], devices, true)
    };
    let (out, keeps_programs) = (args.out.as_path(), args.save_programs);
    let mut archive = Archive {
        out,
        header: header.clone(),
        templates: &templates,
        keeps_programs,
        rerun,
        writer: None,
        set_aside: 0,
    };
    archive.write_results(&[], None).map_err(Refusal::writing)?;
    let in_shard = shard.map(|shard| format!(", shard {shard}")).unwrap_or_default();
    print::print(&format!(
        "{} on {} (seed {}{in_shard})",
        style("Fuzzing").bold(),
        inline(&header.describe()),
        header.seed
    ));

    let (timeout, is_timeout_given, excuses) =
        (args.runtime.timeout, !args.runtime.has_default_timeout(), !args.no_known);
    let mut tester =
        Tester { pool: &mut pool, book: &book, headers, timeout, is_timeout_given, excuses, compiling: Duration::ZERO };
    let abilities = Abilities::of(&mut tester, &book)?;
    tester.compiling = abilities.compiling;
    let repertoire = Repertoire::new(&book, abilities, &families, hazards);
    let (index, shards) = shard.map_or((1, 1), |shard| (u64::from(shard.index), u64::from(shard.count)));
    let composer = Composer::new(&repertoire, Seed::new(header.seed).with(index));
    let triage = Triage { repertoire: &repertoire, discoveries: Vec::new(), sample: Vec::new(), salt: in_shard };
    let mut campaign = Campaign { tester, composer, triage, archive, census: Census::default(), started };
    let programs = args.programs.map(|all| all / shards + u64::from(index <= all % shards));
    let allowance = Allowance { time: args.time.or(programs.is_none().then_some(DEFAULT_TIME)), programs };

    let mut progress = ProgressLine::start();
    let ran = campaign.run(allowance, &mut |campaign, bulletin| progress.tell(campaign, bulletin));
    progress.spinner.iter().for_each(ProgressBar::finish_and_clear);
    let Census { judged, programs, .. } = campaign.census;
    let of_all =
        campaign.archive.case_of_all(judged > 0 || programs == 0, totals(&campaign), started.elapsed().as_secs_f64());
    let written = campaign.archive.write_results(&campaign.triage.discoveries, Some(&of_all).filter(|_| ran.is_ok()));
    let reported = written.map_err(Refusal::writing).and_then(|_| Ok(report::write_all(&args.out)?));
    print::print(&summary(&campaign, &args.out));
    match ran {
        Err(CampaignError::Trial(TrialError::Bench(BenchError::Stopped(stopped)))) => reported.map(|_| stopped.into()),
        Err(CampaignError::Trial(error)) => Err(error.into()),
        Err(CampaignError::Write(error)) => Err(Refusal::writing(error)),
        Ok(()) if !campaign.triage.discoveries.is_empty() => reported.map(|_| Exit::Failures),
        Ok(()) if judged == 0 && programs > 0 => reported.map(|_| Exit::NothingTested),
        Ok(()) => reported.map(|_| Exit::Ok),
    }
}

impl Args {
    fn cookbook(&self) -> Result<(Cookbook, Lexicon), Refusal> {
        if self.specs.is_empty() {
            return Ok((Cookbook::with(Vec::new()), self.headers.read()?));
        }
        let named = SuiteArgs { paths: self.specs.clone(), headers: self.headers.clone(), ..SuiteArgs::default() };
        let suite = named.choose(Depth::Sample)?.suite;
        let cannot = |(at, why): (usize, _)| {
            Refusal::usage(format!("{} cannot join: {why}", suite.specs[at].sources.file(0).name))
        };
        Ok((Cookbook::with(joining::recipes(&suite.specs).map_err(cannot)?), suite.headers))
    }

    fn families(&self, book: &Cookbook) -> Result<Vec<String>, Refusal> {
        let known = std::collections::BTreeSet::from_iter(book.recipes.iter().filter_map(|recipe| recipe.family()));
        let families = Vec::from_iter(self.family.iter().map(|family| family.trim().to_lowercase()));
        let Some(unknown) = families.iter().find(|family| !known.contains(family.as_str())) else {
            return Ok(families);
        };
        let near =
            closest(unknown, known.iter().copied()).map(|near| format!(" Did you mean `{near}`?")).unwrap_or_default();
        let known = Vec::from_iter(known).join(", ");
        Err(Refusal::usage(format!("--family {unknown}: programs are made of the families {known}.{near}")))
    }

    fn avoided(&self, book: &Cookbook) -> Result<Vec<Hazard>, Refusal> {
        let hazard = |text: &String| {
            let pattern: CallPattern =
                text.parse().map_err(|why| Refusal::usage(format!("--avoid '{text}': {why}")))?;
            let mut functions =
                catalog::functions().map(|it| it.name).chain(book.recipes.iter().map(|it| it.name.as_str()));
            match functions.any(|function| pattern.names(function)) {
                true => Ok(Hazard { name: format!("--avoid '{text}'"), patterns: vec![pattern] }),
                false => Err(Refusal::usage(format!("--avoid '{text}': it names no function"))),
            }
        };
        self.avoid.iter().map(hazard).collect()
    }

    /// The options on which the shards of one campaign have to agree.
    fn selection(&self) -> Vec<String> {
        let families = self.family.iter().map(|family| format!("--family {family}"));
        families.chain(self.avoid.iter().map(|pattern| format!("--avoid {pattern}"))).collect()
    }
}

fn known_hazards(runtime: &Identity) -> impl Iterator<Item = Hazard> {
    let hazard =
        |bug: &Bug| Hazard { name: bug.id.clone(), patterns: bug.avoid.iter().flat_map(|it| it.parse()).collect() };
    Bug::all().filter(|bug| bug.is_in(runtime) && !bug.avoid.is_empty()).map(hazard)
}

/// Shows how far a campaign has got, and each finding as it is made.
struct ProgressLine {
    /// `None` when the output is not a terminal.
    spinner: Option<ProgressBar>,
    last_logged: Instant,
}

impl ProgressLine {
    fn start() -> ProgressLine {
        let spinner = Some(ProgressBar::new_spinner()).filter(|it| !it.is_hidden() && std::io::stdout().is_terminal());
        spinner.iter().for_each(|spinner| spinner.enable_steady_tick(Duration::from_millis(100)));
        ProgressLine { spinner, last_logged: Instant::now() }
    }

    fn tell(&mut self, campaign: &Campaign<'_, '_>, bulletin: Bulletin<'_>) {
        let line = match bulletin {
            Bulletin::Progress => totals(campaign),
            Bulletin::Shrinking(case) => {
                format!("{}; looking into a program that {}", totals(campaign), case.outcome.name())
            }
            Bulletin::Found(found) => {
                let (after, took) = (campaign.started.elapsed().as_secs_f64(), found.took.as_secs_f64());
                let line = format!(
                    "{} {} after {}, shrunk in {}",
                    style("Found").red().bold(),
                    found.name,
                    text::duration(after),
                    text::duration(took)
                );
                return self
                    .spinner
                    .as_ref()
                    .map_or_else(|| print::print(&line), |it| it.suspend(|| print::print(&line)));
            }
        };
        if let Some(spinner) = &self.spinner {
            spinner.set_message(line);
        } else if self.last_logged.elapsed() >= LOG_INTERVAL {
            self.last_logged = Instant::now();
            print::print(&line);
        }
    }
}

fn totals(campaign: &Campaign<'_, '_>) -> String {
    let (programs, seconds) = (campaign.census.programs, campaign.started.elapsed().as_secs_f64());
    format!(
        "{} in {} ({} a second), {}, {} of operations",
        count(programs, "program"),
        text::duration(seconds),
        number((programs as f64 / seconds) as u64),
        count(campaign.triage.discoveries.len() as u64, "finding"),
        count(campaign.composer.pairs.covered(), "pair")
    )
}

fn account_of(found: &Discovery<'_>) -> String {
    let lines = [
        format!("{}, met by {}", count(found.steps as u64, "step"), count(found.programs, "program")),
        headline(found.result.message.as_deref()),
        found.result.spec.file.clone(),
        format!("to steer around it: --avoid '{}'", found.pattern()),
    ];
    format!(
        "\n{}{}",
        style(&found.name).red().bold(),
        String::from_iter(lines.map(|line| format!("\n  {}", inline(&line))))
    )
}

fn summary(campaign: &Campaign<'_, '_>, out: &Path) -> String {
    let (census, repertoire, findings) = (&campaign.census, campaign.triage.repertoire, &campaign.triage.discoveries);
    let mut lines = Vec::new();
    let mut table = |title: &str, rows: Vec<(u64, &String)>| {
        let width = rows.iter().map(|(times, _)| number(*times).len()).max();
        lines.extend(width.map(|_| format!("\n{}", style(title).bold())));
        lines.extend(
            rows.iter().map(|(times, name)| format!("  {:>1$}  {2}", number(*times), width.unwrap_or(0), inline(name))),
        );
    };
    let avoided = campaign.composer.avoided.iter().zip(&repertoire.hazards).filter(|(times, _)| **times > 0);
    table("Avoided, by the calls that were left out", avoided.map(|(times, hazard)| (*times, &hazard.name)).collect());
    table("Known bugs that programs met", census.known.iter().map(|(bug, times)| (*times, bug)).collect());
    table("Programs that were not judged", census.unjudged.iter().map(|(why, times)| (*times, why)).collect());
    if census.unconfirmed > 0 {
        let (programs, folder) = (count(census.unconfirmed, "program"), out.join(SET_ASIDE));
        lines.push(format!(
            "\n{programs} failed once, and could not be confirmed in a fresh process; see {}",
            folder.display()
        ));
    }
    lines.extend(findings.iter().map(account_of));
    let verdict = match (findings.is_empty(), census.judged) {
        (false, _) => style("Failed").red(),
        (true, 0) => style("Nothing was tested").yellow(),
        (true, _) => style("No finding").green(),
    };
    lines.push(format!(
        "\n{}: {} over {}",
        verdict.bold(),
        totals(campaign),
        count(repertoire.functions() as u64, "function")
    ));
    lines.extend((!findings.is_empty()).then(|| format!("Findings: {}", out.join(FINDINGS).display())));
    lines.push(format!("Reports: {}", out.join(folder::PAGE).display()));
    lines.join("\n")
}
