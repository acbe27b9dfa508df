//! What a suite covers, and what runs have confirmed of it.
//!
//! `written` learns what each case would test from a dry run, `confirmed` lines a run's results up with that, and
//! `page` prints both. `apart` says why some functions can have no spec, or only one of refusals.

mod apart;
mod confirmed;
mod missing;
mod page;
mod written;

pub use confirmed::Confirmed;
pub use page::page;
pub use written::WrittenCoverage;
