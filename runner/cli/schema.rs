//! `hipspec schema`.

use super::exit::{Exit, Refusal};

pub fn execute() -> Result<Exit, Refusal> {
    super::print_document(&format!("{}\n", crate::author::schema::schema())).map(|()| Exit::Ok)
}
