//! The end-to-end tests. They are one binary, so that the library is linked once.

pub mod support;
