//! The arguments that name C headers, whose declarations every spec of the command can use.

use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::exit::Refusal;
use crate::base::text::{count, inline};
use crate::base::{input, print};
use crate::catalog::Lexicon;
use crate::catalog::c::{self, Difference};
use crate::runtime;

/// More differences than this in one header are counted and not shown.
const SHOWN: usize = 20;
const MOST_MIB: u64 = 16;

#[derive(clap::Args, Clone, Debug, Default)]
pub struct HeaderArgs {
    /// A C header whose functions, types and constants the specs can use. It wins over what hipspec knows of HIP
    #[arg(long, value_name = "FILE", help_heading = "New functions")]
    header: Vec<PathBuf>,
    /// A folder in which to look for what the headers include, ahead of ROCm's
    #[arg(short = 'I', long = "include-dir", value_name = "DIR", requires = "header", help_heading = "New functions")]
    include: Vec<PathBuf>,
}

impl HeaderArgs {
    /// Warns of each way in which a header disagrees with what was known.
    pub fn read(&self) -> Result<Lexicon, Refusal> {
        let (lexicon, differences) = self.read_quietly()?;
        for difference in differences.iter().take(SHOWN) {
            print::warn(&inline(&format!("{difference}; the header counts")));
        }
        if let Some(more @ 1..) = differences.len().checked_sub(SHOWN) {
            print::warn(&format!("and {} between the headers and the catalog", count(more as u64, "more difference")));
        }
        Ok(lexicon)
    }

    fn read_quietly(&self) -> Result<(Lexicon, Vec<Difference>), Refusal> {
        if let Some(folder) = self.include.iter().find(|folder| !folder.is_dir()) {
            return Err(Refusal::usage(format!("-I {} is not a folder", folder.display())));
        }
        let (mut lexicon, mut differences) = (Lexicon::default(), Vec::new());
        for path in &self.header {
            let (text, rocm) = (text_of(path)?, runtime::rocm_with_headers());
            let header = c::Header { path, text: &text, includes: &self.include, rocm: rocm.as_deref() };
            let read = c::read_header(&header, &lexicon).and_then(|declared| lexicon.with_header(declared));
            let (extended, found) = read.map_err(Refusal::usage)?;
            lexicon = extended;
            differences.extend(found);
        }
        Ok((lexicon, differences))
    }

    /// The headers, and the files that they include.
    pub fn files(&self) -> Vec<PathBuf> {
        let read = self.read_quietly().map(|(lexicon, _)| lexicon.headers()).unwrap_or_default();
        let included = read.iter().flat_map(|header| &header.files).map(|file| Path::new(file.as_str()));
        let all = BTreeSet::from_iter(included.chain(self.header.iter().map(PathBuf::as_path)));
        all.into_iter().map(Path::to_owned).collect()
    }

    /// These options again, for a command that repeats this one.
    pub fn words(&self) -> Vec<String> {
        let headers = self.header.iter().map(|path| ("--header", path));
        let word = |path: &Path| match path.display().to_string() {
            text if text.starts_with('-') => format!("./{text}"),
            text => text,
        };
        headers
            .chain(self.include.iter().map(|path| ("-I", path)))
            .flat_map(|(flag, it)| [flag.into(), word(it)])
            .collect()
    }
}

/// Old headers have Latin-1 in their comments, which a compiler passes over.
fn text_of(path: &Path) -> Result<String, Refusal> {
    let mut bytes = Vec::new();
    let read = input::open(path).and_then(|text| text.take((MOST_MIB << 20) + 1).read_to_end(&mut bytes));
    if read.map_err(|error| Refusal::usage(format!("cannot read {}: {error}", path.display())))? as u64 > MOST_MIB << 20
    {
        return Err(Refusal::usage(format!("{} is over the limit of {MOST_MIB} MiB for a header", path.display())));
    }
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
}
