//! JUnit XML that the common CI systems all accept, and that is enough by itself to compare runs.

mod document;
mod run;

pub use document::{Document, Element, Header, Problem, TestCase};
pub use run::{header, test_case};
