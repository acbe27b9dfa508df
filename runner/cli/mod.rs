//! Arguments in, exit code out.

pub mod compare;
pub mod exit;
pub mod merge;
pub mod report;
