//! `hipspec emit`.

use std::path::PathBuf;

use super::exit::{Exit, Refusal};
use super::suite::{Chosen, SuiteArgs};
use crate::base::print::print;
use crate::base::text::{count, inline, visible};
use crate::emit::{self, Options, Target, TemplateError, Templates, WriteError};
use crate::language::plan::{Depth, Need};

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
    let mistake = |error: TemplateError| Refusal::new(Exit::Usage, visible(&error.to_string()));
    let templates = Templates::load(args.templates.as_deref()).map_err(mistake)?;
    let Chosen { suite, cases } = args.suite.choose(Depth::Sample)?;
    let cases: Vec<_> = cases.iter().map(|case| case.among(&suite.specs)).collect();
    let options = Options { target: args.target, seed: args.seed, all_devices: args.all_devices };
    let emission = emit::emit(&cases, options, &templates).map_err(mistake)?;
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
    if on_all > 0 {
        let (cases, most) = (count(on_all, "case"), count(args.all_devices.into(), "device"));
        print(&format!("{cases} with `devices: all` will use at most {most}; --all-devices changes that\n"));
    }
    Ok(if emission.refused.is_empty() { Exit::Ok } else { Exit::Failures })
}
