//! HIP's C interface: its constants, structs and error codes, and the way a safe Rust function becomes a C one.

mod constants;
mod error;
mod export;
mod handles;
mod pointer;
mod records;

pub use constants::*;
pub use error::*;
pub use export::*;
pub use handles::*;
pub use pointer::*;
pub use records::*;
