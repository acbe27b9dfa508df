//! Lines up runs by case id: two vendors, two versions of a runtime, or two commits.

mod comparison;
mod files;
mod kind;
mod side;
mod table;

pub use comparison::{Comparison, Conclusion};
pub use side::{LoadError, Side, load_baseline};
