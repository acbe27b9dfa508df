//! YAML to a checked model, in passes that each report all they can:
//!
//! 1. `yaml` decodes a file and parses it to a tree that remembers where everything stands.
//! 2. `compose` merges the trees of a spec, its groups and the file that it extends.
//! 3. `read` turns the tree into the `model`, parsing each scalar with `expr`.
//! 4. `resolve` checks the names that each case uses and orders its `given`.
//!
//! Types and values are checked by a dry run of each case, in `plan`. `suite` and `library` find the files.

mod aside;
mod bugs;
mod compose;
mod diagnostic;
pub mod expr;
mod fails;
mod flatten;
mod library;
pub mod limits;
mod model;
mod read;
mod resolve;
mod source_file;
mod sources;
mod standing;
mod suite;
mod symptom;
pub mod yaml;

pub use aside::{Aside, Sharing, Venue};
pub use bugs::{Breach, Bug, Predicament};
pub use diagnostic::{Diagnostic, DiagnosticKind, Diagnostics, Severity, closest};
pub use fails::{Fails, FailsError};
pub use flatten::flattened;
pub use library::{BUILT_IN_MARK, built_in_files};
pub use model::*;
pub use read::known_file;
pub use source_file::{SourceError, SourceFile, Span};
pub use sources::{Inclusion, Sources};
pub use standing::StandingCheck;
pub use suite::{Suite, is_spec};
pub use symptom::Symptom;

use crate::catalog::Lexicon;

/// How a spec names another file.
#[derive(Clone, Copy, Debug)]
pub enum Reference<'a> {
    /// By a path from the spec's folder, or by the name of a built-in spec.
    Extended(&'a str),
    /// By the group's name.
    Group(&'a str),
    /// By a path from the folder of the file that names it.
    Code(&'a str),
}

/// Gives the file that a spec names.
pub type Opener<'a> = dyn FnMut(&SourceFile, Reference<'_>) -> Result<SourceFile, SourceError> + 'a;

/// Compiles one spec. There is a `Spec` only if no finding is an error.
pub fn compile(file: SourceFile, open: &mut Opener<'_>) -> (Option<Spec>, Diagnostics) {
    compile_with(file, Lexicon::default(), open)
}

fn compile_with(file: SourceFile, headers: Lexicon, open: &mut Opener<'_>) -> (Option<Spec>, Diagnostics) {
    let (spec, diagnostics) = draft(file, headers, open);
    (spec.filter(|_| diagnostics.errors() == 0), diagnostics)
}

/// As much of a spec as can be read, mistakes and all.
fn draft(file: SourceFile, headers: Lexicon, open: &mut Opener<'_>) -> (Option<Spec>, Diagnostics) {
    let mut diagnostics = Diagnostics::new(Sources::new(file));
    diagnostics.lexicon = headers;
    let spec = compose::composed(&mut diagnostics, open)
        .and_then(|tree| read::spec(&tree, &mut diagnostics))
        .map(|spec| resolve::spec(spec, &mut diagnostics));
    (spec, diagnostics)
}

#[derive(Debug, thiserror::Error)]
pub enum ChainError {
    #[error("there is no spec")]
    Empty,
    #[error("{0}")]
    Mistakes(String),
}

/// An opener that gives these files one after another, whatever is asked for.
fn in_turn(
    mut files: impl Iterator<Item = SourceFile>,
) -> impl FnMut(&SourceFile, Reference<'_>) -> Result<SourceFile, SourceError> {
    move |_, (Reference::Extended(name) | Reference::Group(name) | Reference::Code(name))| {
        files.next().ok_or(SourceError::Missing(name.into()))
    }
}

/// Compiles a spec from its own text followed by that of each file that it names, in the order of its `Sources`.
pub fn compile_chain(files: Vec<SourceFile>, headers: Lexicon) -> Result<Spec, ChainError> {
    let mut files = files.into_iter();
    let first = files.next().ok_or(ChainError::Empty)?;
    let (spec, diagnostics) = compile_with(first, headers, &mut in_turn(files));
    spec.ok_or_else(|| ChainError::Mistakes(diagnostics.render(Severity::Error, false)))
}
