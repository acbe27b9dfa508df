//! Texture and surface objects. No kernel samples them: they are checked, kept and described.

mod driver;
mod objects;

pub use objects::Texture;

pub const FILES: super::Files = &[driver::exports, objects::exports];
