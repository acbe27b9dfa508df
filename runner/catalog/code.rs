//! The names of error codes.

use std::fmt;

use super::lookup::catalog;
use super::{Code, Constant, Type, constant};

impl Code {
    pub const SUCCESS: Self = Self(0);
    pub const NOT_READY: Self = Self(600);

    /// The code that a member of `hipError_t` stands for.
    pub fn named(name: &str) -> Option<Self> {
        constant(name).and_then(Self::of)
    }

    /// Its first name in HIP's header.
    pub fn name(self) -> Option<&'static str> {
        catalog().code_names.get(&self).copied()
    }

    /// Whether it reports a fault on the device, after which every call in the process fails.
    pub fn is_sticky(self) -> bool {
        matches!(self.0, 214 | 700 | 702 | 710 | 714..=719)
    }

    pub(super) fn of(constant: &Constant) -> Option<Self> {
        let is_code = matches!(constant.ty, Type::Enum(found) if found.name == "hipError_t");
        u32::try_from(constant.value).ok().filter(|_| is_code).map(Self)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => f.pad(name),
            None => self.0.fmt(f),
        }
    }
}
