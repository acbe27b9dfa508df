//! `hipspec schema`.

use super::exit::{Exit, Failure};

pub fn execute() -> Result<Exit, Failure> {
    super::print_document(&format!("{}\n", crate::schema::schema())).map(|()| Exit::Ok)
}
