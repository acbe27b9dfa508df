//! A campaign's output folder. Each finding is saved as soon as it is made, and no file but the reports is replaced.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::triage::Discovery;
use super::trial::{Tester, only_case};
use crate::base::files::{draft_of, naming};
use crate::base::home;
use crate::base::text::{headline, inline};
use crate::catalog::Vendor;
use crate::emit::{self, MinimalWriter, Options, Target, Templates};
use crate::results::{Case, Counts, End, Outcome, Run, SpecPlace, Writer};

pub const FINDINGS: &str = "findings";
pub const SET_ASIDE: &str = "set-aside";
const PROGRAMS: &str = "programs";
/// Of the programs that gave no finding and no pass, so many are saved.
const MOST_SET_ASIDE: usize = 20;

pub struct Archive<'a> {
    pub out: &'a Path,
    /// With no case planned.
    pub header: Run,
    pub templates: &'a Templates,
    pub keeps_programs: bool,
    /// Gives the command that runs a spec on these devices.
    pub rerun: &'a dyn Fn(&Path, &[u32]) -> String,
    /// It holds the folder's lock.
    pub writer: Option<Writer>,
    pub set_aside: usize,
}

/// Saves a text under this name, or if another text has that, under the name with a number.
fn save(folder: &Path, stem: &str, extension: &str, text: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder).map_err(|error| naming(folder, error))?;
    let (mut path, mut number) = (folder.join(format!("{stem}.{extension}")), 1);
    let mut draft = draft_of(&path).map_err(|error| naming(&path, error))?;
    draft.write_all(text.as_bytes()).map_err(|error| naming(&path, error))?;
    loop {
        match draft.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => draft = failure.file,
            Err(failure) => return Err(naming(&path, failure.error)),
        }
        if path.is_file() && fs::read(&path).is_ok_and(|saved| saved == text.as_bytes()) {
            return Ok(path);
        }
        number += 1;
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
}

impl Archive<'_> {
    /// `text` gives the spec under a heading.
    pub fn keep_program(&self, number: u64, text: &dyn Fn(&str) -> String) -> io::Result<()> {
        if !self.keeps_programs {
            return Ok(());
        }
        let name = format!("program-{number:06}");
        save(&self.out.join(PROGRAMS), &name, "yaml", &text(&format!("name: {name}\n"))).map(drop)
    }

    pub fn set_aside(&mut self, case: &Case, text: &dyn Fn(&str) -> String) -> io::Result<()> {
        self.set_aside += 1;
        if self.set_aside > MOST_SET_ASIDE {
            return Ok(());
        }
        let name = format!("set-aside-{}", self.set_aside);
        let heading =
            format!("# {}: {}\nname: {name}\n", case.outcome.name(), inline(&headline(case.message.as_deref())));
        save(&self.out.join(SET_ASIDE), &name, "yaml", &text(&heading)).map(drop)
    }

    /// Saves the last discovery, and has its result point to the file.
    pub fn add(&mut self, discoveries: &mut [Discovery<'_>], tester: &Tester<'_>) -> io::Result<()> {
        let Some(Discovery { name, spec, result, .. }) = discoveries.last_mut() else { return Ok(()) };
        let (folder, instance) = (self.out.join(FINDINGS), only_case(0).within(spec));
        let path = save(&folder, name, "yaml", &spec.sources.file(0).text)?;
        result.spec.file = home::hide_in_path(&path.display().to_string()).into_owned();
        result.evidence.iter_mut().for_each(|evidence| evidence.rerun = (self.rerun)(&path, &result.devices));
        let target = match tester.pool.identity().vendor() {
            Vendor::Amd => Target::Hip,
            Vendor::Nvidia => Target::Cuda,
        };
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        match MinimalWriter::new(target, self.templates).program(instance, Some(result), &stem) {
            Ok(program) => {
                drop(save(&folder, &stem, program.name.rsplit('.').next().unwrap_or_default(), &program.text)?)
            }
            // Not every failure has a minimal program. The whole one is sealed, so an edited copy is left alone.
            Err(_) => {
                let whole =
                    emit::emit(&[instance], Options { target, seed: self.header.seed, all_devices: 2 }, self.templates);
                if let Err(emit::WriteError::Unwritable(error)) = emit::write(&folder, &whole.unwrap_or_default().files)
                {
                    return Err(error);
                }
            }
        }
        self.write_results(discoveries, None).map(drop)
    }

    /// The case that stands for all the programs, so that a campaign with no finding has a result too.
    pub fn case_of_all(&self, is_judged: bool, summary: String, seconds: f64) -> Case {
        let shard = self.header.shard.map(|shard| format!("/shard={}", shard.index)).unwrap_or_default();
        Case {
            id: format!("fuzz/programs{shard}"),
            outcome: if is_judged { Outcome::Passed } else { Outcome::Skipped },
            code: None,
            devices: self.header.devices.iter().take(1).map(|device| device.index).collect(),
            start: 0.0,
            time: seconds,
            message: Some(summary),
            spec: SpecPlace { file: "fuzz".to_owned(), line: 1 },
            cause: None,
            bugs: Vec::new(),
            tickets: Vec::new(),
            sometimes: false,
            as_release: None,
            not_run: false,
            exits_seen: false,
            summary: None,
            outputs: Default::default(),
            differs: None,
            evidence: None,
        }
    }

    /// Writes `results.jsonl` anew. Without `of_all` it is that of an incomplete run.
    pub fn write_results(&mut self, discoveries: &[Discovery<'_>], of_all: Option<&Case>) -> io::Result<Option<End>> {
        self.writer = None;
        let header = Run { planned: discoveries.len() as u64 + 1, ..self.header.clone() };
        let (writer, mut counts) = (self.writer.insert(Writer::create(self.out, &header)?), Counts::default());
        for case in discoveries.iter().map(|discovery| &discovery.result).chain(of_all) {
            counts.add(case.outcome);
            writer.case(case)?;
        }
        let end = of_all.map(|case| counts.end(case.time));
        end.iter().try_for_each(|end| writer.end(end)).map(|()| end)
    }
}
