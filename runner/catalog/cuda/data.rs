//! The data files as they are written.

use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_yaml::Value;

use super::flaw::CudaFlaw;
use crate::catalog::Version;

pub(super) const FUNCTIONS: &str = include_str!("functions.yaml");
pub(super) const CONSTANTS: &str = include_str!("constants.yaml");
pub(super) const ERRORS: &str = include_str!("errors.yaml");
pub(super) const TYPES: &str = include_str!("types.yaml");

pub(super) type Entries = IndexMap<String, Entry>;

/// Text, null, or a map from the first release of CUDA for which it holds to either.
#[derive(Deserialize)]
pub(super) struct Entry(Value);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Listing {
    pub counterparts: Entries,
    #[serde(default)]
    pub rules: IndexMap<String, String>,
    pub none: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Errors {
    pub runtime: Entries,
    pub driver: Entries,
    pub compiler: Entries,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Types {
    pub names: Entries,
    pub opaque: IndexMap<String, String>,
    pub numberings: IndexMap<String, Numbering>,
    pub layouts: IndexMap<String, Layout>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Numbering {
    pub members: Option<Entries>,
    pub otherwise: Option<i32>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Layout {
    pub size: Option<Entry>,
    pub fields: Entries,
    pub verbatim: Vec<String>,
    pub selected_by: IndexMap<String, String>,
}

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, CudaFlaw> {
    Ok(serde_yaml::from_str(text)?)
}

impl Entry {
    /// What it says of this release, if anything.
    pub fn at(&self, version: Version) -> Result<Option<String>, CudaFlaw> {
        let Value::Mapping(releases) = &self.0 else { return text(&self.0) };
        let mut found = None;
        for (since, value) in releases {
            let since = Version::deserialize(Value::String(text(since)?.unwrap_or_default()))?;
            if since <= version && found.is_none_or(|(best, _)| best < since) {
                found = Some((since, value));
            }
        }
        found.map_or(Ok(None), |(_, value)| text(value))
    }
}

fn text(value: &Value) -> Result<Option<String>, CudaFlaw> {
    match value {
        Value::Null => Ok(None),
        Value::Number(number) => Ok(Some(number.to_string())),
        Value::String(text) => Ok(Some(text.clone())),
        Value::Bool(_) | Value::Sequence(_) | Value::Mapping(_) | Value::Tagged(_) => {
            Err(CudaFlaw::NotAScalar(value.clone()))
        }
    }
}
