//! Builds what a spec asks for: images, the host symbols of its own code, and files.

use std::collections::btree_map::Entry;
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::path::Path;

use rustix::fs::MemfdFlags;

use super::live::{Live, address};
use crate::catalog::DeviceCode;
use crate::language::plan::{ADDRESS, Artifact, FileContents, Flow, Halt, Reason, Targets, Value};
use crate::language::spec::{Sources, Span};
use crate::runtime::{BuildError, Program, Recipe, Runtime, host};

/// How much of a compiler's log a message holds.
const LOG_LINES: usize = 20;

fn text(value: &Value) -> Flow<String> {
    if let Value::Text(text) = value { Ok(text.to_string()) } else { Err(value.is_not("a text")) }
}

impl Live<'_> {
    pub(super) fn make_artifact(&mut self, artifact: &Artifact, span: Span) -> Flow<Value> {
        if !artifact.is_the_built_in_image() {
            self.note(span, artifact);
        }
        let image = match artifact {
            Artifact::Image { code, targets, options } => {
                let recipe = Recipe {
                    source: code.as_ref().map(|code| code.source.clone()),
                    options: options.iter().map(text).collect::<Flow<_>>()?,
                };
                let (runtime, named) = (&self.executor.runtime, targets.named().iter().map(text));
                let built = match targets {
                    Targets::OfTheDevice => runtime.image_for_device(&recipe, self.thread.device),
                    Targets::One(target) => runtime.code_object(&recipe, &text(target)?),
                    Targets::Bundle(_) => runtime.bundle_for(&recipe, &named.collect::<Flow<Vec<_>>>()?),
                };
                built.map_err(|cause| unbuilt(cause, &self.case.instance.spec.sources))?.read()
            }
            Artifact::Damaged { image, whole, size, at, bytes } => {
                let [whole, size, at] = [whole, size, at].map(|it| address(it) as usize);
                if size > whole || at.saturating_add(bytes.len()) > size {
                    let end = size.max(at.saturating_add(bytes.len()));
                    return Err(Halt::out_of_range(format!(
                        "this reaches byte {end} of an image of {}",
                        whole.min(size)
                    )));
                }
                let mut copy = self.host_bytes(image, size);
                copy[at..][..bytes.len()].copy_from_slice(bytes);
                copy.resize(whole, 0);
                copy
            }
            Artifact::Symbol { code, name } => {
                let address = self.with_own_program(code, |_, program| program.address(name))?;
                return Ok(Value::named_address(name.clone(), ADDRESS, address.ok_or_else(|| not_found(name))?));
            }
            Artifact::Loaded { code } => {
                self.with_own_program(code, Runtime::load_program)??;
                return Ok(Value::Null);
            }
            Artifact::File(contents) => {
                let bytes = match contents {
                    FileContents::Text(contents) => text(contents)?.into_bytes(),
                    FileContents::HostMemory { start, size } => self.host_bytes(start, address(size) as usize),
                };
                let (file, path) = nameless_file(&bytes)
                    .map_err(|cause| Reason::Broken(format!("cannot make a temporary file: {cause}")))?;
                self.case.files.push(file);
                return Ok(Value::Text(path.into()));
            }
        };
        let kept = self.case.arena.keep(&image);
        let start = Value::named_address(artifact.variable().0, ADDRESS, self.case.arena.block(kept).address());
        artifact.value(start, Some(image.len()))
    }

    fn host_bytes(&mut self, start: &Value, size: usize) -> Vec<u8> {
        let mut bytes = vec![0; size];
        self.executor.journal.reaching(|| host::read(address(start), &mut bytes));
        bytes
    }

    /// Registers the code, unless this pass has done so.
    fn with_own_program<T>(&mut self, code: &DeviceCode, take: impl FnOnce(&Runtime, &Program) -> T) -> Flow<T> {
        let (runtime, device) = (&self.executor.runtime, self.thread.device);
        let program = match self.case.programs.entry(format!("code for {}", runtime.targets_of_image(device).concat()))
        {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let registered = runtime.register_own(&code.source, device);
                self.case.retire |= runtime.keeps_too_much_code();
                new.insert(registered.map_err(|cause| unbuilt(cause, &self.case.instance.spec.sources))?)
            }
        };
        Ok(take(runtime, program))
    }
}

fn not_found(symbol: &str) -> Box<Halt> {
    let help = "it cannot be `static` or in a namespace; of overloads and templates, give one's mangled name";
    Halt::out_of_range(format!("the compiled code has not exactly one kernel or variable `{symbol}`")).advise(help)
}

/// A file that no folder holds, so that not even a crash leaves it behind, and a path by which any process opens it.
fn nameless_file(bytes: &[u8]) -> io::Result<(File, String)> {
    let mut file = File::from(rustix::fs::memfd_create("hipspec-file", MemfdFlags::CLOEXEC)?);
    file.write_all(bytes)?;
    let path = format!("{}/fd/{}", Path::new("/proc/self").canonicalize()?.display(), file.as_raw_fd());
    Ok((file, path))
}

fn unbuilt(cause: BuildError, sources: &Sources) -> Box<Halt> {
    match cause {
        BuildError::Unavailable(cause) => cause.into(),
        BuildError::Refused { compiler, target, log } => {
            let lines = log.lines().filter(|line| !line.trim().is_empty());
            let first = lines.clone().position(|line| line.contains("error")).unwrap_or(0);
            let shown = Vec::from_iter(lines.skip(first).take(LOG_LINES)).join("\n");
            let halt = Halt::out_of_range(format!("{compiler} does not compile this code for {target}: {shown}"));
            if let Some(span) = place_named_by(&shown, sources) { halt.at(span) } else { halt }
        }
    }
}

/// The line that a compiler's message starts with, as `file:12:` or `file(12)`.
fn place_named_by(message: &str, sources: &Sources) -> Option<Span> {
    sources.files().zip(0..).find_map(|(file, index)| {
        let rest = message.strip_prefix(&file.name)?.strip_prefix([':', '('])?;
        sources.line(index, rest.split([':', ')']).next()?.parse().ok()?)
    })
}
