//! `hipspec emit`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::exit::{Exit, Refusal};
use super::suite::{Chosen, SuiteArgs};
use crate::base::print::print;
use crate::base::text::{count, inline, visible};
use crate::emit::{self, Emission, MinimalError, MinimalWriter, Options, Target, TemplateError, Templates, WriteError};
use crate::language::plan::{Depth, Instance, Need};
use crate::results::{Case, Reader};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    suite: SuiteArgs,
    /// What to write
    #[arg(long, ignore_case = true)]
    target: Target,
    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Write only the calls and the one check that fails, with no helpers
    #[arg(long, conflicts_with = "seed")]
    minimal: bool,
    /// With --minimal, the run whose failures to show [default: each case's known bug, or else all that it expects]
    #[arg(long, value_name = "RUN", requires = "minimal")]
    from: Option<PathBuf>,
    /// A folder of templates that replace the built-in ones of the same names
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    /// Gives the buffers the contents that they have in a run with this seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The most devices that a case with `devices: all` takes
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=16))]
    all_devices: u32,
}

pub fn execute(args: Args) -> Result<Exit, Refusal> {
    if args.minimal && args.target == Target::Catch2 {
        return Err(Refusal::new(Exit::Usage, "--minimal writes programs, so it needs --target hip or --target cuda"));
    }
    let templates = Templates::load(args.templates.as_deref()).map_err(Refusal::usage)?;
    let Chosen { suite, cases } = args.suite.choose(Depth::Sample)?;
    let mut cases: Vec<_> = cases.iter().map(|case| case.among(&suite.specs)).collect();
    let failures = args.from.as_deref().map(|run| keep_failed(&mut cases, run)).transpose()?;
    let options = Options { target: args.target, seed: args.seed, all_devices: args.all_devices };
    let emission = match args.minimal {
        true => minimal(&cases, failures.as_ref(), options, &templates),
        false => emit::emit(&cases, options, &templates),
    };
    let emission = emission.map_err(Refusal::usage)?;
    emit::write(&args.out, &emission.files).map_err(|error| {
        let exit = if matches!(error, WriteError::Foreign(_)) { Exit::Usage } else { Exit::Unwritable };
        Refusal::new(exit, visible(&error.to_string()))
    })?;
    for (id, why) in &emission.refused {
        super::complain(&inline(&format!("{id} cannot be emitted: {why}")));
    }
    let written = count((cases.len() - emission.refused.len()) as u64, "case");
    let place = match &emission.files[..] {
        [file] => args.out.join(&file.name).display().to_string(),
        files => format!("{} in {}", count(files.len() as u64, "file"), args.out.display()),
    };
    print(&format!("Wrote {written} to {}\n", inline(&place)));
    let on_all = cases.iter().filter(|case| matches!(case.need(), Ok(Need::All))).count() as u64;
    if on_all > 0 && failures.is_none() {
        let (cases, most) = (count(on_all, "case"), count(args.all_devices.into(), "device"));
        print(&format!("{cases} with `devices: all` will use at most {most}; --all-devices changes that\n"));
    }
    Ok(if emission.refused.is_empty() { Exit::Ok } else { Exit::Failures })
}

/// Keeps the cases in which the runtime failed in a run, and gives their results by id.
fn keep_failed(cases: &mut Vec<Instance<'_>>, run: &Path) -> Result<HashMap<String, Case>, Refusal> {
    let mut failures = HashMap::new();
    for case in Reader::open(run).map_err(Refusal::usage)? {
        let case = case.map_err(Refusal::usage)?;
        if emit::has_a_minimal_program(&case) {
            failures.entry(case.id.clone()).or_insert(case);
        }
    }
    let chosen = count(cases.len() as u64, "chosen case");
    cases.retain(|case| failures.contains_key(&case.id()));
    if cases.is_empty() {
        let why = format!("{} has no failure of the runtime in the {chosen}", run.display());
        return Err(Refusal::new(Exit::NothingTested, visible(&why)));
    }
    Ok(failures)
}

fn minimal(
    cases: &[Instance<'_>],
    failures: Option<&HashMap<String, Case>>,
    options: Options,
    templates: &Templates,
) -> Result<Emission, TemplateError> {
    let writer = MinimalWriter::new(options.target, templates).with_all_devices(options.all_devices);
    let file = |case: &Instance<'_>| writer.file(*case, failures.and_then(|failures| failures.get(&case.id())));
    let mut emission = Emission::default();
    for (case, file) in cases.iter().zip(cases.par_iter().map(file).collect::<Vec<_>>()) {
        match file {
            Ok(file) => emission.files.push(file),
            Err(MinimalError::Obstacle(why)) => emission.refused.push((case.id(), why)),
            Err(MinimalError::Template(error)) => return Err(error),
        }
    }
    Ok(emission)
}
