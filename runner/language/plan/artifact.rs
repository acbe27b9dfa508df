//! What the runner builds for a spec: code objects, the host addresses of what is in them, and files.

use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use super::{ADDRESS, Buffer, Flow, Form, NUMBER, Shape, TEXT, Value};
use crate::catalog::{DeviceCode, Type};
use crate::language::spec::expr::{MemoryKind, Name};

#[derive(Clone, Debug)]
pub enum Artifact {
    /// A compiled image of the case's code, or else of the built-in code.
    Image { code: Option<Arc<DeviceCode>>, targets: Targets, options: Arc<[Value]> },
    /// A copy of the first `size` bytes of an image, with `bytes` in place from `at` on. Zeros stand for the rest.
    Damaged { image: Value, whole: Value, size: Value, at: Value, bytes: Vec<u8> },
    /// The host address that stands for a kernel or a variable of the case's code, as in a compiled program.
    Symbol { code: Arc<DeviceCode>, name: Name },
    /// The same code with all its kernels loaded on the current device. It has no value to speak of.
    Loaded { code: Arc<DeviceCode> },
    /// The path of a file that lasts as long as the case.
    File(FileContents),
}

/// The architectures that an image is for. Each value is a text.
#[derive(Clone, Debug)]
pub enum Targets {
    OfTheDevice,
    One(Value),
    /// In the vendor's container for several code objects, even if there is only one.
    Bundle(Arc<[Value]>),
}

#[derive(Clone, Debug)]
pub enum FileContents {
    Text(Value),
    HostMemory { start: Value, size: Value },
}

impl Targets {
    pub fn named(&self) -> &[Value] {
        match self {
            Targets::OfTheDevice => &[],
            Targets::One(target) => std::slice::from_ref(target),
            Targets::Bundle(targets) => targets,
        }
    }
}

impl Artifact {
    /// Whether it is `kernel_image()` in a case without code.
    pub fn is_the_built_in_image(&self) -> bool {
        matches!(self, Artifact::Image { code: None, targets: Targets::OfTheDevice, options } if options.is_empty())
    }

    /// The name and the type of the variable that stands for it.
    pub fn variable(&self) -> (Name, Type) {
        match self {
            Artifact::Image { .. } => ("image".into(), ADDRESS),
            Artifact::Damaged { .. } => ("damaged".into(), ADDRESS),
            Artifact::Symbol { name, .. } => (name.clone(), ADDRESS),
            Artifact::Loaded { .. } => ("code".into(), ADDRESS),
            Artifact::File(_) => ("file".into(), TEXT),
        }
    }

    /// What a spec sees of that variable. An image has a `.size`, as a buffer does, but it has no shadow.
    /// `size` is `None` in a dry run.
    pub fn value(&self, variable: Value, size: Option<usize>) -> Flow<Value> {
        let size = match (self, size) {
            (Artifact::Symbol { .. } | Artifact::Loaded { .. } | Artifact::File(_), _) => return Ok(variable),
            (Artifact::Damaged { size, .. }, _) => size.clone(),
            (Artifact::Image { .. }, Some(size)) => Value::Int(size as i128),
            (Artifact::Image { .. }, None) => Value::term(Form::Length(variable.clone()), NUMBER, None)?,
        };
        let (name, kind) = (self.variable().0, MemoryKind::Pageable);
        Ok(Value::Buffer(Arc::new(Buffer { name, kind, shape: Shape::Linear { size }, address: variable })))
    }

    /// The values that it is made from.
    pub fn operands(&self) -> Vec<&Value> {
        match self {
            Artifact::Image { targets, options, .. } => targets.named().iter().chain(options.iter()).collect(),
            Artifact::Damaged { image, whole, size, at, .. } => vec![image, whole, size, at],
            Artifact::Symbol { .. } | Artifact::Loaded { .. } => Vec::new(),
            Artifact::File(FileContents::Text(text)) => vec![text],
            Artifact::File(FileContents::HostMemory { start, size }) => vec![start, size],
        }
    }
}

/// The alternate form also tells one source from another.
impl Display for Artifact {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Artifact::Image { targets, options, .. } => {
                let arch = match targets {
                    Targets::OfTheDevice => None,
                    Targets::One(target) => Some(format!("arch = {target}")),
                    Targets::Bundle(targets) => Some(format!("arch = {}", Value::List(targets.clone()))),
                };
                let options = (!options.is_empty()).then(|| format!("options = {}", Value::List(options.clone())));
                write!(f, "kernel_image({})", Vec::from_iter(arch.into_iter().chain(options)).join(", "))
            }
            Artifact::Damaged { image, size, bytes, .. } if bytes.is_empty() => write!(f, "damaged({image}, {size})"),
            Artifact::Damaged { image, size, at, bytes, .. } => write!(f, "damaged({image}, {size}, {at}, {bytes:?})"),
            Artifact::Symbol { name, .. } => write!(f, "host_symbol('{name}')"),
            Artifact::Loaded { .. } => f.write_str("the spec's own, registered and loaded"),
            Artifact::File(FileContents::Text(contents) | FileContents::HostMemory { start: contents, .. }) => {
                write!(f, "file({contents})")
            }
        }?;
        match self {
            Artifact::Image { code: Some(code), .. } | Artifact::Loaded { code } if f.alternate() => {
                write!(f, " of {}", code.source)
            }
            Artifact::Image { .. }
            | Artifact::Damaged { .. }
            | Artifact::Symbol { .. }
            | Artifact::Loaded { .. }
            | Artifact::File(_) => Ok(()),
        }
    }
}
