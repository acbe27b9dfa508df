//! Reads the device code under `code`. `compose` has already put each file's text in place.

use std::sync::Arc;

use super::SpecReader;
use crate::catalog::DeviceCode;
use crate::catalog::c::Place;
use crate::language::spec::Diagnostic;
use crate::language::spec::yaml::Node;

impl SpecReader<'_> {
    /// An empty list gives none, so that a case can do without its spec's.
    pub(super) fn device_code(&mut self, node: &Node) -> Option<Arc<DeviceCode>> {
        let parts = Vec::from_iter(node.items().iter().filter_map(|part| self.part_of_code(part)));
        (!parts.is_empty()).then(|| Arc::new(DeviceCode::new(&parts, self.diagnostics.lexicon)))
    }

    fn part_of_code<'n>(&mut self, node: &'n Node) -> Option<(&'n str, Place)> {
        let error = match node {
            Node::Scalar(scalar) if scalar.text.trim().is_empty() => {
                Diagnostic::error(node.span(), "this code is empty")
            }
            Node::Scalar(scalar) if !scalar.text.contains([';', '{', '#']) => {
                let error = Diagnostic::error(node.span(), "this is no device code");
                error.help(format!("for a file, write `{{file: {}}}`", scalar.text.trim()))
            }
            Node::Scalar(scalar) if !scalar.quoted && scalar.span.range().len() > scalar.text.len() => {
                let error = Diagnostic::error(node.span(), "YAML joins the lines of this code");
                error.advise("write `code: |` to keep them apart")
            }
            Node::Scalar(scalar) => {
                let text = scalar.text.trim_start();
                let start = scalar.text.len() - text.len();
                let first = self.diagnostics.sources.place(scalar.span_of(start, start + 1));
                return Some((text, Place { file: first.file.into(), line: first.line as usize }));
            }
            Node::List(..) | Node::Map(..) => {
                let error =
                    Diagnostic::error(node.span(), "`code` takes source text, `{file: NAME}`, or a list of these");
                error.advise("write `code: |`, and the source on the lines below it, indented")
            }
        };
        self.report(error);
        None
    }
}
