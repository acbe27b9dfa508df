//! Lines up runs by case id: two vendors, two versions of a runtime, or two commits.

mod answer;
mod baseline;
mod comparison;
mod failure;
mod files;
mod kind;
mod side;
mod table;

pub use baseline::{Baseline, Change, Changes, Judging};
pub use comparison::{Comparison, Verdict};
pub use side::{LoadError, Side};
