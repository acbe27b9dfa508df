//! Finds the bugs that lie between functions, with random programs that are valid by construction.
//!
//! A `recipe` is one way to call one function, and the `repertoire` has those that a runtime can take. `compose` draws
//! moves from them, steered by `pairs`, and plays each in a `world` that says if it is valid. `text` writes the `program`
//! as a spec, which `trial` runs. `triage` takes a failure through `reduce` to a finding, whose `fingerprint` tells its
//! repeats. A `campaign` does all that in a loop, and its `archive` saves what it finds.
//! `docs/developing/fuzzer.md` gives the reasons.

mod archive;
mod campaign;
mod circumstance;
mod compose;
mod dice;
mod fingerprint;
pub mod joining;
mod operands;
mod pairs;
mod program;
mod recipe;
mod reduce;
mod repertoire;
mod text;
mod triage;
mod trial;
mod world;

pub use self::archive::{Archive, FINDINGS, SET_ASIDE};
pub use self::campaign::{Allowance, Bulletin, Campaign, CampaignError, Census};
pub use self::circumstance::CallPattern;
pub use self::compose::Composer;
pub use self::recipe::Cookbook;
pub use self::repertoire::{Abilities, Hazard, Repertoire};
pub use self::triage::{Discovery, Triage};
pub use self::trial::{Tester, TrialError};
