//! Puts the text of each file that `code` names in place of its name. So the file is among the spec's sources: workers
//! get the text that was checked, and `--watch` and a run's digest see it change.

use super::{Composer, entries_mut};
use crate::language::spec::yaml::{Node, Scalar};
use crate::language::spec::{Diagnostic, Inclusion, Reference, Span, limits};

impl Composer<'_, '_> {
    pub(super) fn code_files(&mut self, spec: &mut Node) -> Option<()> {
        self.code_files_of(spec)?;
        for kind in ["cases", "negative"] {
            entries_mut(spec, kind).iter_mut().try_for_each(|case| self.code_files_of(&mut case.value))?;
        }
        Some(())
    }

    fn code_files_of(&mut self, owner: &mut Node) -> Option<()> {
        match owner.entries_mut().iter_mut().find(|entry| entry.key.text == "code").map(|entry| &mut entry.value) {
            Some(Node::List(parts, _)) => parts.iter_mut().try_for_each(|part| self.code_file(part)),
            Some(part) => self.code_file(part),
            None => Some(()),
        }
    }

    /// Anything but `{file: NAME}` stays as it is, for the reader to judge.
    fn code_file(&mut self, part: &mut Node) -> Option<()> {
        let only = part.get("file").filter(|_| part.entries().len() == 1);
        let Some((name, at)) = only.and_then(|entry| Some((entry.value.text()?, entry.value.span()))) else {
            return Some(());
        };
        let sources = &self.diagnostics.sources;
        let file = match (self.open)(sources.origin(at), Reference::Code(name)) {
            Ok(file) => file,
            Err(cause) => return self.refuse(Diagnostic::error(at, cause.to_string())),
        };
        if sources.files().map(|it| it.text.len()).sum::<usize>() + file.text.len() > limits::EXPANDED_BYTES {
            let message = format!("the spec's files are over the limit of {} MiB", limits::EXPANDED_BYTES >> 20);
            return self.refuse(Diagnostic::error(at, message).advise("give `code` once, for the whole spec"));
        }
        let mut text = Scalar::of_text(&file.text);
        let index = self.diagnostics.sources.add(file, Some(Inclusion::at(at)));
        (text.span, text.quoted) = (Span::new(index, 0, text.text.len()), true);
        *part = Node::Scalar(text);
        Some(())
    }
}
