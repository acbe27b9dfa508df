//! The spec language. `spec` reads YAML into a checked model, and `plan` works out what each of its cases does.

pub mod plan;
pub mod spec;
