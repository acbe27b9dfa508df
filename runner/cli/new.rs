//! `hipspec new`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::exit::{Exit, Refusal};
use crate::author::scaffold::{self, Inexpressible, Scaffolder};
use crate::base::files;
use crate::base::print;
use crate::base::text::inline;

#[derive(clap::Args)]
pub struct Args {
    /// The HIP function, such as hipMemsetAsync
    #[arg(value_name = "API")]
    api: String,
    /// Write the spec to this file, which must not exist [default: print it]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Use the files in this folder in place of the built-in ones of the same names
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    #[command(flatten)]
    headers: super::headers::HeaderArgs,
}

pub fn execute(args: Args) -> Result<Exit, Refusal> {
    let lexicon = args.headers.read()?;
    let function = scaffold::function(&args.api, lexicon).map_err(Refusal::usage)?;
    let scaffolder = Scaffolder::load(args.templates.as_deref()).map_err(Refusal::usage)?;
    let scaffold = scaffolder.scaffold(function, lexicon).map_err(Refusal::usage)?;
    match &args.out {
        Some(path) => create(path, &scaffold.text)?,
        None => super::print_document(&scaffold.text)?,
    }
    for Inexpressible { argument, why } in &scaffold.obstacles {
        print::warn(&format!("the language cannot express the argument `{argument}`: {why}"));
    }
    if scaffold.needs_header {
        print::warn("the declaration cannot be copied into the spec, so each command needs the same --header");
    }
    Ok(Exit::Ok)
}

fn create(path: &Path, text: &str) -> Result<(), Refusal> {
    let shown = path.display().to_string();
    let unwritable = |error| Refusal::new(Exit::Unwritable, format!("cannot write {}: {error}", inline(&shown)));
    fs::create_dir_all(files::holding(path)).map_err(unwritable)?;
    let mut file = File::create_new(path).map_err(|error| {
        if error.kind() == ErrorKind::AlreadyExists {
            Refusal::new(Exit::Usage, format!("{} exists already, and `new` never overwrites a file", inline(&shown)))
        } else {
            unwritable(error)
        }
    })?;
    file.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(path))).map_err(unwritable)?;
    print::diagnose(&format!("Wrote {}. Run it, and settle each line marked GUESS.", inline(&shown)));
    Ok(())
}
