//! The program that a maintainer wants: a case's calls and the one check that fails, with no helpers to read past.
//!
//! `defect` says which failure that is. `body/plain/` chooses the operations that it needs and writes them, and `layout`
//! gives the lines their headers and their width.

mod defect;
mod layout;

use std::collections::BTreeSet;

pub(super) use self::defect::{Buffers, Defect, Kind};

use super::body::{Needs, plain};
use super::case::CaseWriter;
use super::templates::{describe, tidy};
use super::{File, Obstacle, Options, Target, TemplateError, Templates, cpp, files, guards};
use crate::catalog::{KERNEL_SOURCE, Symbol};
use crate::language::plan::Instance;
use crate::results::{Case, Outcome};

const TEMPLATE: &str = "cpp/minimal.cpp";

#[derive(Debug)]
pub struct MinimalProgram {
    /// The name of its file.
    pub name: String,
    pub text: String,
    /// The compiler and its arguments, as the text has them too.
    pub command: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum MinimalError {
    #[error(transparent)]
    Obstacle(#[from] Obstacle),
    #[error(transparent)]
    Template(#[from] TemplateError),
}

pub struct MinimalWriter<'a> {
    options: Options,
    cases: CaseWriter,
    templates: &'a Templates,
}

/// Whether a result is a failure that the runtime is to blame for. A crash in a call that is undefined is none.
pub fn has_a_minimal_program(result: &Case) -> bool {
    result.outcome != Outcome::Observed && Defect::of_result(result).is_some()
}

impl<'a> MinimalWriter<'a> {
    pub fn new(target: Target, templates: &'a Templates) -> Self {
        let options = Options { target, seed: 0, all_devices: 2 };
        MinimalWriter { options, cases: CaseWriter::new(options), templates }
    }

    /// How many devices a `devices: all` case takes, if it has no result that tells.
    pub fn with_all_devices(mut self, count: u32) -> Self {
        self.options.all_devices = count;
        self
    }

    /// As `program`, named and sealed as `emit` writes it.
    pub fn file(&self, instance: Instance<'_>, result: Option<&Case>) -> Result<File, MinimalError> {
        let program = self.program(instance, result, &(files::stem(&instance.id()) + "-minimal"))?;
        Ok(File::new(program.name, "//", program.text))
    }

    /// Shows the failure that a run of this spec had. Without a result it shows the case's known bug, and without that
    /// it checks what the case expects. `stem` is the name of the file without its extension, and of the executable.
    pub fn program(
        &self,
        instance: Instance<'_>,
        result: Option<&Case>,
        stem: &str,
    ) -> Result<MinimalProgram, MinimalError> {
        let defect = match result {
            Some(result) => Defect::of_result(result).ok_or(Obstacle::NoFailure)?,
            None => Defect::of_known_bug(instance, self.cases.vendor()),
        };
        let devices = result.map_or(self.options.all_devices, |result| result.devices.len().max(1) as u32);
        let (body, needs) = self.body(instance, &defect, devices)?;

        let is_cuda = self.options.target == Target::Cuda;
        let code = needs.declarations.iter().chain([&body]);
        let words: BTreeSet<_> = code.flat_map(|code| cpp::words(code)).collect();
        let has_kernels = is_cuda && Symbol::all().any(|symbol| words.contains(symbol.name()));
        let has_threads = words.contains("thread") || words.contains("async");
        let mut uses = self.templates.used_by(words);
        uses.extend(has_kernels.then(|| "kernel_launch".to_owned()));
        for (helper, needed) in CODE_HELPERS {
            uses.extend(
                uses.contains(helper).then_some(needed).into_iter().flat_map(str::split_whitespace).map(str::to_owned),
            );
        }
        uses.extend((uses.contains("kernel_image") || uses.contains("in_use")).then(|| "CHECK".to_owned()));

        let name = format!("{stem}.{}", self.options.target.extension());
        let command = command(is_cuda, &name, stem, |it| uses.contains(it), has_threads);
        let mut context = tera::Context::new();
        describe(&mut context, self.options.target, &uses);
        context.insert("title", &cpp::comment(&instance.id()));
        context.insert("promise", &defect.kind.promise());
        context.insert("command", &cpp::comment(&command.join(" ")));
        context.insert("declarations", &needs.declarations);
        context.insert("status", &if needs.blames_any_call { plain::FAILED } else { plain::UNPREPARED });
        context
            .insert("kernels", KERNEL_SOURCE.find("\n#").map_or(KERNEL_SOURCE, |code| &KERNEL_SOURCE[code..]).trim());
        context.insert("body", &body);
        // The template's own functions need headers too.
        context.insert("headers", &layout::headers(""));
        context.insert("headers", &layout::headers(&self.templates.render(TEMPLATE, &context)?));
        Ok(MinimalProgram { name, text: tidy(&self.templates.render(TEMPLATE, &context)?), command })
    }

    /// The statements of `main`, for those releases of the headers with which they can be written.
    fn body(&self, instance: Instance<'_>, defect: &Defect, devices: u32) -> Result<(String, Needs), Obstacle> {
        let mut needs = Needs::default();
        let variants = self.cases.variants(instance, defect.pass(), devices, &mut |routes, headers| {
            plain::statements(instance, defect, routes, headers, &mut needs)
        });
        let (mut written, mut obstacle) = (Vec::new(), None);
        for variant in variants {
            match variant {
                Ok(variant) => written.push(variant),
                Err(why) => obstacle = Some(why),
            }
        }
        if let Some(why) = obstacle.filter(|_| written.is_empty()) {
            return Err(why);
        }
        let mut statements = guards::join(&written);
        if !needs.blames_any_call {
            layout::without_macro(&mut statements, plain::UNPREPARED);
        }
        Ok((layout::function_body(&statements), needs))
    }
}

/// What each helper of `cpp/code.hpp` calls. A helper comes before those that it needs.
const CODE_HELPERS: [(&str, &str); 8] = [
    ("own_symbol", "own_code"),
    ("load_own_code", "own_code"),
    ("own_code", "registered_code device_image"),
    ("device_image", "bundled_image architecture"),
    ("bundled_image", "code_object"),
    ("code_object", "cannot_build"),
    ("damaged_image", "cannot_build"),
    ("temporary_file", "cannot_build"),
];

fn command(is_cuda: bool, file: &str, program: &str, uses: impl Fn(&str) -> bool, has_threads: bool) -> Vec<String> {
    let (compiler, libraries): (&[&str], &[(&str, bool)]) = match is_cuda {
        true => (
            &["nvcc", "-std=c++17"],
            &[
                ("-arch=native", uses("kernel_launch")),
                ("-lcuda", uses("driver_api")),
                ("-lnvrtc", uses("rtc_api") || uses("kernel_image") || uses("code_object")),
            ],
        ),
        false => (
            &["g++", "-std=c++17", "-D__HIP_PLATFORM_AMD__", "-I/opt/rocm/include"],
            &[
                ("-L/opt/rocm/lib", true),
                ("-lamdhip64", true),
                ("-lhiprtc", uses("kernel_image") || uses("code_object") || uses("rtc_api")),
                ("-pthread", has_threads),
            ],
        ),
    };
    let libraries = libraries.iter().filter(|(_, is_needed)| *is_needed).map(|(flag, _)| *flag);
    compiler.iter().copied().chain([file, "-o", program]).chain(libraries).map(str::to_owned).collect()
}
