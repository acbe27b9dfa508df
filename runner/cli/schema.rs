//! `hipspec schema`.

use super::exit::{Exit, Failure};

pub fn execute() -> Result<Exit, Failure> {
    super::print_document(&format!("{}\n", crate::author::schema::schema())).map(|()| Exit::Ok)
}
