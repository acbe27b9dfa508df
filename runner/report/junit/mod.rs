//! JUnit XML that the common CI systems all accept, and that is enough by itself to compare runs.

mod document;
mod elements;
mod read;
mod run;

pub use document::Document;
pub use elements::{OutcomeElement, Preamble, Tag, TestCase};
pub use read::read;
pub use run::{INCOMPLETE, preamble, test_case};
