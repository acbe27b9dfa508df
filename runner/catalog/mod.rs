//! HIP's functions, types and constants as data, with what each function and each of its parameters means.
//!
//! `data/hip.json` is generated and `data/meanings.json` is kept by hand: see `docs/developing/catalog.md`.

pub mod bearing;
mod by_value;
pub mod c;
mod code;
pub mod cuda;
mod data;
pub mod declared;
mod device_code;
mod differences;
mod features;
mod flaw;
mod function;
mod identity;
mod kernels;
mod lexicon;
mod load;
mod lookup;
mod meanings;
mod measured;
mod model;
pub mod rocm;
mod role;
#[cfg(test)]
mod tests;
mod types;
mod version;
pub mod visible;

pub use by_value::{Bank, ByValue, LARGEST_BY_VALUE, MOST_ALIGNED_BY_VALUE};
pub use device_code::{DeviceCode, KernelParam};
pub use differences::VendorDifference;
pub use features::{Dependence, Feature, Path, Sign};
pub use flaw::Flaw;
pub use function::*;
pub use identity::{Build, Identity, Implementation, Platform, Vendor};
pub use kernels::{ByteMap, Computation, KERNEL_SOURCE, KERNELS, Kernel, Symbol, SymbolKind};
pub use lexicon::Lexicon;
pub use lookup::{constant, constants, enums, function, functions, newest, records, type_named};
pub use measured::{MeasuredBuild, Neighbours};
pub use model::*;
pub use role::{Passing, Role, RoleKind};
