//! YAML to a checked model, in passes that each report all they can:
//!
//! 1. `yaml` decodes a file and parses it to a tree that remembers where everything stands.
//! 2. `extends` merges the trees of a spec and the files it builds on.
//! 3. `read` turns the tree into the `model`, parsing each scalar with `expr`.
//! 4. `resolve` checks the names that each case uses and orders its `given`.
//!
//! Types and values are checked by a dry run of each case, in `plan`. `suite` finds the files.

mod diagnostic;
pub mod expr;
mod extends;
pub mod limits;
mod model;
mod read;
mod resolve;
mod source;
mod suite;
pub mod yaml;

pub use diagnostic::{Diagnostic, DiagnosticKind, Diagnostics, Severity, closest};
pub use model::*;
pub use read::known_file;
pub use source::{SourceError, SourceFile, Sources, Span};
pub use suite::{Suite, is_spec};

/// Gives the file that a spec names under `extends`, or says why it cannot.
pub type Parents<'a> = dyn FnMut(&SourceFile, &str) -> Result<SourceFile, SourceError> + 'a;

/// Compiles one spec. There is a `Spec` only if no finding is an error.
pub fn compile(file: SourceFile, parents: &mut Parents<'_>) -> (Option<Spec>, Diagnostics) {
    let (spec, diagnostics) = draft(file, parents);
    (spec.filter(|_| diagnostics.errors() == 0), diagnostics)
}

/// As much of a spec as can be read, mistakes and all.
fn draft(file: SourceFile, parents: &mut Parents<'_>) -> (Option<Spec>, Diagnostics) {
    let mut diagnostics = Diagnostics::new(Sources::new(file));
    let spec = extends::merged(&mut diagnostics, parents)
        .and_then(|tree| read::spec(&tree, &mut diagnostics))
        .map(|spec| resolve::spec(spec, &mut diagnostics));
    (spec, diagnostics)
}

/// Compiles a spec from its own text followed by that of each file that it extends.
pub fn compile_chain(files: Vec<SourceFile>) -> Result<Spec, String> {
    let mut files = files.into_iter();
    let first = files.next().ok_or("there is no spec")?;
    let (spec, diagnostics) = compile(first, &mut |_, path| files.next().ok_or(SourceError::Missing(path.into())));
    spec.ok_or_else(|| diagnostics.render(Severity::Error, false))
}
