//! `hipspec bugs`.

use std::path::PathBuf;

use super::exit::{Exit, Refusal};
use super::runtime::release_of;
use super::values::{self, BadValue};
use crate::base::print;
use crate::base::text::inline;
use crate::bugs::{BlindSpot, Imports, Listing, Query, Release};
use crate::catalog::{self, Vendor};
use crate::language::plan::Filter;
use crate::language::spec::{Bug, closest};
use crate::results::Backend;

#[derive(clap::Args)]
pub struct Args {
    /// Only these bugs, or the bugs of these HIP functions. A name may have `*` and `?`, as in 'nvidia-*'
    #[arg(value_name = "BUG|FUNCTION")]
    names: Vec<String>,
    /// Only the bugs of one release, such as 7.2, rocm-6.4.3 or cuda-12.4
    #[arg(long, alias = "as-release", value_name = "RELEASE", value_parser = release)]
    release: Option<Release>,
    /// Only the bugs, and the vendors' differences, that these programs, libraries or object files can meet
    #[arg(long = "for", value_name = "FILE", num_args = 1..)]
    files: Vec<PathBuf>,
    /// How to print the list
    #[arg(long, ignore_case = true, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    #[value(alias = "md")]
    Markdown,
    Json,
}

/// The numbers tell whose release it is, and a name in front of them must agree.
fn release(text: &str) -> Result<Release, BadValue> {
    let (typed, name) = (values::release(text)?, text.trim().to_lowercase());
    let is_cuda = name.starts_with("cuda") || (typed.major >= 12 && !name.starts_with(['h', 'r']));
    let (vendor, backend) = if is_cuda { (Vendor::Nvidia, Backend::Nvidia) } else { (Vendor::Amd, Backend::Amd) };
    Ok(Release { vendor, version: release_of(backend, typed).map_err(|_| BadValue::UnknownRelease)? })
}

pub fn execute(args: Args) -> Result<Exit, Refusal> {
    let names = args.names.iter().map(|name| known_name(name)).collect::<Result<Vec<_>, _>>()?;
    let imports = (!args.files.is_empty()).then(|| read(&args.files)).transpose()?;
    let listing = Listing::new(Query { names: &names, release: args.release, imports: imports.as_ref() });
    super::print_document(&match args.format {
        Format::Text => listing.text(),
        Format::Markdown => listing.markdown(),
        Format::Json => format!("{:#}\n", listing.json()),
    })?;
    Ok(Exit::Ok)
}

/// A mistyped name must not look like a function with no bugs.
fn known_name(name: &str) -> Result<Filter, Refusal> {
    let all = || Bug::all().map(|bug| bug.id.as_str()).chain(catalog::functions().map(|function| function.name));
    let filter = Filter::new(name);
    if all().any(|known| filter.matches(known)) {
        return Ok(filter);
    }
    let advice = match closest(name, all()) {
        _ if PathBuf::from(name).is_file() => "; a file goes after --for".to_owned(),
        _ if release(name).is_ok() => "; a release goes after --release".to_owned(),
        Some(near) => format!("; did you mean `{near}`?"),
        None => String::new(),
    };
    Err(Refusal::new(Exit::Usage, format!("`{}` is no known bug and no HIP function{advice}", inline(name))))
}

/// Refuses if the files show no call at all, since an empty list would read as "no bugs".
fn read(files: &[PathBuf]) -> Result<Imports, Refusal> {
    let mut imports = Imports::default();
    for file in files {
        imports.add(file).map_err(Refusal::usage)?;
    }
    let said = |(file, spot): &(PathBuf, BlindSpot)| inline(&format!("{} {spot}", file.display())).into_owned();
    let mut spots = Vec::from_iter(imports.blind_spots.iter().map(said));
    if !imports.functions.is_empty() {
        spots.iter().for_each(|spot| print::warn(spot));
        return Ok(imports);
    }
    let unknown = Vec::from_iter(imports.unknown.iter().map(String::as_str)).join(", ");
    spots.extend((!unknown.is_empty()).then(|| format!("hipspec knows nothing of {}", inline(&unknown))));
    Err(Refusal::new(Exit::NothingTested, format!("cannot tell which bugs can be met: {}", spots.join("\n"))))
}
