//! Images, the symbols of a spec's own code, files, and `store`. Full and minimal programs write them alike, with the
//! helpers of `templates/cpp/code.hpp`.

use std::fmt::Write;

use super::Body;
use super::terms::SIZE;
use crate::catalog::{DeviceCode, KERNEL_SOURCE};
use crate::emit::Emitted;
use crate::emit::cpp::string;
use crate::language::plan::{ADDRESS, Artifact, FileContents, Store, Targets, Value};

/// Bytes as a literal, which may hold zeros.
pub(super) fn bytes_literal(bytes: &[u8]) -> String {
    bytes.iter().fold(String::from('"'), |mut literal, byte| {
        let _ = write!(literal, "\\x{byte:02x}");
        literal
    }) + "\""
}

impl Body<'_> {
    /// `device` is the expression for the current device.
    pub(super) fn artifact(&mut self, artifact: &Artifact, variable: &Value, device: &str) -> Emitted<()> {
        let made = match artifact {
            Artifact::Image { code, targets, options } => {
                let (source, options) = (self.source(code.as_deref()), self.texts(options)?);
                match targets {
                    Targets::OfTheDevice => format!("device_image({source}, {device}, {options})"),
                    Targets::One(target) => format!("code_object({source}, {}, {options})", self.text(target)?),
                    Targets::Bundle(targets) => format!("bundled_image({source}, {}, {options})", self.texts(targets)?),
                }
            }
            Artifact::Damaged { image, whole, size, at, bytes } => {
                let (image, sizes) = (self.fit(image, ADDRESS)?, self.sizes([whole, size, at])?);
                format!("damaged_image({image}, {sizes}, {}, {})", bytes_literal(bytes), bytes.len())
            }
            Artifact::Symbol { code, name } => {
                format!("own_symbol({}, {device}, {})", self.source(Some(code)), string(name))
            }
            Artifact::Loaded { code } => format!("load_own_code({}, {device})", self.source(Some(code))),
            Artifact::File(FileContents::Text(text)) => format!("temporary_file({})", self.text(text)?),
            Artifact::File(FileContents::HostMemory { start, size }) => {
                format!(
                    "temporary_file({{(const char *){}, (size_t){}}})",
                    self.fit(start, ADDRESS)?,
                    self.fit(size, SIZE)?
                )
            }
        };
        self.define(variable, artifact.variable().1, &made)
    }

    fn texts(&mut self, texts: &[Value]) -> Emitted<String> {
        Ok(format!("{{{}}}", texts.iter().map(|text| self.text(text)).collect::<Emitted<Vec<_>>>()?.join(", ")))
    }

    /// The name of a variable that holds the case's source, a literal for each line. A case has only one source.
    fn source(&mut self, code: Option<&DeviceCode>) -> String {
        if let Some(name) = self.tables.get("source") {
            return name.clone();
        }
        let name = self.identifiers.fresh("source");
        self.outer_line(None, format!("const char *{name} ="));
        for line in code.map_or(KERNEL_SOURCE, |code| &code.source).split_inclusive('\n') {
            let literal = string(line.trim_end_matches('\n'));
            self.outer_line(None, format!("    {}\\n\"", &literal[..literal.len() - 1]));
        }
        self.outer_line(None, "    \"\";".to_owned());
        self.tables.insert("source", name.clone());
        name
    }

    /// The name of a new array with the values of a `store`.
    pub(super) fn stored_values(&mut self, store: &Store) -> Emitted<String> {
        self.local("stored", store.element, Some(store.values.len()), &Value::List(store.values.clone()))
    }
}
