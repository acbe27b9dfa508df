//! Devices, their properties and peers, contexts, and error state.

mod context;
mod entry_points;
mod errors;
mod peer;
mod properties;
mod state;
mod visible;

pub use context::context_of;
pub use properties::*;
pub use state::Device;
pub use visible::visible_cards;

pub const FILES: super::Files =
    &[context::exports, entry_points::exports, errors::exports, peer::exports, properties::exports, state::exports];
