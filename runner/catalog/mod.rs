//! HIP's functions, types and constants as data, and what creates and releases what.

mod model;

pub use model::*;
