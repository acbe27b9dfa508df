//! `hipspec known`.

mod excuses;

use std::path::PathBuf;

use self::excuses::Excuses;
use super::exit::{Exit, Refusal};
use crate::base::print;
use crate::base::text::visible;
use crate::results::{folder, own_files};

#[derive(clap::Args)]
pub struct Args {
    /// An output folder, or its results.jsonl
    #[arg(default_value = super::run::DEFAULT_OUT)]
    run: PathBuf,
}

pub fn execute(args: Args) -> Result<Exit, Refusal> {
    if let Some(why) = own_files::staleness(&folder::results_of(&args.run)) {
        return Err(Refusal::usage(why));
    }
    let excuses = Excuses::for_run(&args.run).map_err(Refusal::usage)?;
    super::print_document(&excuses.file)?;
    excuses.warnings.iter().for_each(|warning| print::warn(&visible(warning)));
    excuses.still_red.iter().for_each(|why| super::complain(&visible(why)));
    Ok(if excuses.still_red.is_empty() { Exit::Ok } else { Exit::Failures })
}
