//! The spec language. `spec` reads YAML into a checked model, and `plan` works out what each of its cases does.
//! `order` is the model of what must happen before what.

pub mod order;
pub mod plan;
pub mod spec;
