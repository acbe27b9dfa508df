//! What is made from a run for people and CI systems: terminal output, JUnit, HTML and Markdown.

pub mod compare;
mod explain;
pub mod github;
pub mod html;
pub mod junit;
pub mod markdown;
pub mod output;
mod saved;
mod summary;
mod terminal;

pub use output::Error;
pub use saved::{conclusion, write_all, write_reports};
pub use terminal::Terminal;
