//! The two data files, as they are written.

use serde::Deserialize;

use super::{Allocated, Blocking, DeviceChange, LastError, Queueing, Reach, Version};

pub(super) const HIP: &str = include_str!("data/hip.json");
pub(super) const MEANINGS: &str = include_str!("data/meanings.json");

type Name = &'static str;
/// With a fast hash, since every process loads the catalog, and every call that a case makes looks something up.
pub(super) type IndexMap<K, V> = indexmap::IndexMap<K, V, foldhash::fast::RandomState>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'static"))]
pub(super) struct Hip {
    pub release: Version,
    pub handles: Vec<Name>,
    pub callbacks: Vec<Name>,
    pub enums: Vec<Name>,
    pub typedefs: Vec<Typedef>,
    pub records: Vec<Record>,
    pub constants: Vec<Constant>,
    pub functions: Vec<Function>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Typedef {
    pub name: &'static str,
    pub r#type: &'static str,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Record {
    pub name: &'static str,
    #[serde(default)]
    pub union: bool,
    pub size: usize,
    pub align: usize,
    pub since: Version,
    #[serde(default)]
    pub before: Vec<(Version, usize)>,
    pub fields: Vec<Field>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Field {
    pub name: &'static str,
    pub r#type: &'static str,
    pub offset: usize,
    pub bits: Option<(u32, u32)>,
    /// Given only if it is later than its struct's.
    pub since: Option<Version>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Constant {
    pub name: &'static str,
    pub r#type: &'static str,
    pub value: i128,
    /// A `#define`, and so no member of its type's enum.
    #[serde(default)]
    pub r#macro: bool,
    pub since: Version,
    #[serde(default)]
    pub before: Vec<(Version, i128)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Function {
    pub name: &'static str,
    pub symbol: Option<Name>,
    pub since: Version,
    #[serde(default)]
    pub retyped: bool,
    pub returns: &'static str,
    /// Each one's name and type.
    #[serde(default)]
    pub params: Vec<(Name, Name)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound(deserialize = "'de: 'static"))]
pub(super) struct Meanings {
    /// The functions of each part of the API.
    pub functions: IndexMap<Name, IndexMap<Name, Meaning>>,
    pub structs: IndexMap<Name, Roles>,
}

/// The role of each parameter or field, by its name.
pub(super) type Roles = IndexMap<Name, Name>;

/// All that is known of a function beyond its C declaration. `docs/developing/catalog.md` describes the keys.
#[derive(Deserialize, Default, PartialEq)]
#[serde(default, deny_unknown_fields, bound(deserialize = "'de: 'static"))]
pub(super) struct Meaning {
    pub twin_of: Option<Name>,
    pub roles: Roles,
    pub blocks: Option<Blocking>,
    pub current_device: DeviceChange,
    pub last_error: LastError,
    pub query: bool,
    pub kept_when_refused: Vec<Name>,
    pub incidental: Vec<Name>,
    pub allocates: Option<Allocated>,
    /// For each family, the call that releases what was made: `hipFree(*ptr)`.
    pub creates: IndexMap<Name, Name>,
    pub counted: bool,
    /// For each family, the parameter that names what is released.
    pub releases: IndexMap<Name, Name>,
    /// The parameter that gives the length of the range that is released, if one call can release several things.
    pub extent: Option<Name>,
    /// Outputs that hold handles or pointers which the caller does not own.
    pub borrows: Vec<Name>,
    pub reach: Reach,
    pub queueing: Option<Queueing>,
    pub graphics: Option<super::GraphicsApi>,
    pub order: Option<super::bearing::Bearing>,
}
