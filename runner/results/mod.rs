//! The saved run: `results.jsonl`, a small, versioned format that other programs can rely on.

mod model;

pub use model::*;
