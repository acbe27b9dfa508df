//! Resolves the data files for one release of CUDA.

use foldhash::{HashMap, HashMapExt};

use super::data::{self, Entries, Entry, Errors, Listing, Types};
use super::flaw::CudaFlaw;
use super::model::UNKNOWN;
use super::{Counterpart, Cuda, CudaConstant, Layout, Missing, Numbering, Placed, calls};
use crate::catalog::{self, Constant, Enum, Record, Type, Version};

type Constants = HashMap<&'static str, Result<CudaConstant, Missing>>;

impl Cuda {
    pub fn new(version: Version) -> Self {
        Self::load(version).expect("the embedded CUDA counterparts are valid")
    }

    fn load(version: Version) -> Result<Self, CudaFlaw> {
        let types: Types = data::parse(data::TYPES)?;
        let errors: Errors = data::parse(data::ERRORS)?;
        let mut constants = constants(version)?;

        let mut numberings = HashMap::new();
        for name in types.numberings.keys() {
            catalog::enums().find(|found| found.name == name).ok_or_else(|| unknown(name))?;
        }
        for of in catalog::enums() {
            let written = types.numberings.get(of.name);
            let members = match written.and_then(|numbering| numbering.members.as_ref()) {
                Some(members) => values(members, version)?,
                None => merge_aliases(of, &mut constants),
            };
            if written.is_some() || members.iter().any(|member| member.hip != member.cuda) {
                numberings.insert(of.name, Numbering { members, otherwise: written.and_then(|n| n.otherwise) });
            }
        }

        let mut names = HashMap::new();
        for (name, entry) in &types.names {
            if let Some(text) = entry.at(version)? {
                names.insert(type_name(name)?, text.split_whitespace().map(str::to_owned).collect());
            }
        }
        let opaque = types.opaque.into_iter().map(|(name, handle)| Ok((type_name(&name)?, handle)));

        let mut written = types.layouts;
        let mut layouts = HashMap::new();
        for record in catalog::records() {
            let layout = written.shift_remove(record.name).unwrap_or_default();
            let outermost = record.name.split_once('.').map_or(record.name, |(outer, _)| outer);
            if names.contains_key(outermost) {
                layouts.insert(record.name, place(record, &layout, version).map_err(about(record.name))?);
            }
        }
        if let Some(name) = written.keys().next() {
            return Err(unknown(name));
        }

        Ok(Self {
            version,
            functions: functions(version)?,
            constants,
            names,
            opaque: opaque.collect::<Result<_, CudaFlaw>>()?,
            layouts,
            numberings,
            runtime_codes: Numbering { members: values(&errors.runtime, version)?, otherwise: Some(UNKNOWN.0 as i32) },
            driver_codes: Numbering { members: values(&errors.driver, version)?, otherwise: None },
            compiler_codes: Numbering { members: values(&errors.compiler, version)?, otherwise: None },
        })
    }
}

fn functions(version: Version) -> Result<HashMap<&'static str, Result<Counterpart, Missing>>, CudaFlaw> {
    let listing: Listing = data::parse(data::FUNCTIONS)?;
    if let Some(name) = listing.rules.keys().find(|name| !listing.counterparts.contains_key(*name)) {
        return Err(CudaFlaw::RuleAlone(name.clone()));
    }
    let find = |name: &str| catalog::function(name).map(|function| (function.name, function));
    resolve(&listing, version, find, |function, text| {
        let rule = listing.rules.get(function.name).map(|text| calls::rule(function, text)).transpose()?;
        Ok(Counterpart { calls: calls::calls(function, text)?, rule })
    })
}

fn constants(version: Version) -> Result<Constants, CudaFlaw> {
    let find = |name: &str| catalog::constant(name).map(|constant| (constant.name, constant));
    resolve(&data::parse(data::CONSTANTS)?, version, find, value)
}

/// Reads a listing, given how to find an item in the catalog and how to read its entry.
fn resolve<Item, T>(
    listing: &Listing,
    version: Version,
    find: impl Fn(&str) -> Option<(&'static str, Item)>,
    read: impl Fn(Item, &str) -> Result<T, CudaFlaw>,
) -> Result<HashMap<&'static str, Result<T, Missing>>, CudaFlaw> {
    let mut resolved = HashMap::new();
    for (name, entry) in &listing.counterparts {
        let (name, item) = find(name).ok_or_else(|| unknown(name))?;
        let found = entry.at(version).and_then(|text| text.map(|text| read(item, &text)).transpose());
        resolved.insert(name, found.map_err(about(name))?.ok_or(Missing::Release));
    }
    for name in &listing.none {
        let (name, _) = find(name).ok_or_else(|| unknown(name))?;
        if resolved.insert(name, Err(Missing::Vendor)).is_some() {
            return Err(CudaFlaw::ListedTwice(name));
        }
    }
    Ok(resolved)
}

/// `name`, `name = number` or `number`.
fn value(constant: &Constant, text: &str) -> Result<CudaConstant, CudaFlaw> {
    let (name, cuda) = name_and_number(text, " = ")?;
    let cuda = cuda.unwrap_or(constant.value);
    Ok(CudaConstant { name, cuda, hip: if matches!(constant.ty, Type::Enum(_)) { constant.value } else { cuda } })
}

fn values(entries: &Entries, version: Version) -> Result<Vec<CudaConstant>, CudaFlaw> {
    let mut values = Vec::new();
    for (name, entry) in entries {
        let constant = catalog::constant(name).ok_or_else(|| unknown(name))?;
        values.extend(entry.at(version)?.map(|text| value(constant, &text)).transpose()?);
    }
    Ok(values)
}

/// The members of an enum that CUDA tells apart. Each of the others is made to stand for the first with its number.
fn merge_aliases(of: &Enum, constants: &mut Constants) -> Vec<CudaConstant> {
    let mut distinct = Vec::<CudaConstant>::new();
    for name in &of.members {
        let Some(Ok(value)) = constants.get_mut(name) else { continue };
        match distinct.iter().find(|first| first.cuda == value.cuda) {
            Some(first) => value.hip = first.hip,
            None => distinct.push(value.clone()),
        }
    }
    distinct
}

fn place(record: &'static Record, written: &data::Layout, version: Version) -> Result<Layout, CudaFlaw> {
    let mut named = written.fields.keys().chain(&written.verbatim).chain(written.selected_by.keys());
    if let Some(name) = named.find(|name| record.field(name).is_none()) {
        return Err(unknown(name));
    }
    let mut fields = Vec::new();
    for hip in &record.fields {
        let (name, offset) = match written.fields.get(hip.name).map(|entry| entry.at(version)).transpose()? {
            None => (None, None),
            Some(None) => continue,
            Some(Some(text)) => name_and_number(&text, " at ")?,
        };
        let selector = written.selected_by.get(hip.name);
        fields.push(Placed {
            hip,
            name: name.unwrap_or_else(|| hip.name.to_owned()),
            offset: offset.unwrap_or(hip.offset),
            verbatim: written.verbatim.iter().any(|name| name == hip.name),
            selected_by: selector.map(|name| catalog::constant(name).ok_or_else(|| unknown(name))).transpose()?,
        });
    }
    let size = written.size.as_ref().map(|entry| Entry::at(entry, version)).transpose()?.flatten();
    Ok(Layout { size: size.map_or(Ok(record.size), |text| number(&text))?, fields })
}

fn name_and_number<N: std::str::FromStr>(text: &str, between: &str) -> Result<(Option<String>, Option<N>), CudaFlaw> {
    Ok(match text.split_once(between) {
        Some((name, digits)) => (Some(name.to_owned()), Some(number(digits)?)),
        None => number(text).map_or((Some(text.to_owned()), None), |number| (None, Some(number))),
    })
}

fn number<N: std::str::FromStr>(text: &str) -> Result<N, CudaFlaw> {
    text.parse().map_err(|_| CudaFlaw::NotANumber(text.into()))
}

fn type_name(name: &str) -> Result<&'static str, CudaFlaw> {
    match catalog::type_named(name).ok_or_else(|| unknown(name))? {
        Type::Handle(name) | Type::Callback(name) => Ok(name),
        Type::Enum(found) => Ok(found.name),
        Type::Record(record) => Ok(record.name),
        Type::Void | Type::Bool | Type::Char | Type::Int(_) | Type::Float { .. } => Err(unknown(name)),
        Type::Pointer { .. } | Type::Array { .. } => Err(unknown(name)),
    }
}

fn unknown(name: &str) -> CudaFlaw {
    CudaFlaw::NotInCatalog(name.into())
}

fn about(name: &'static str) -> impl Fn(CudaFlaw) -> CudaFlaw {
    move |flaw| CudaFlaw::Within(name, Box::new(flaw))
}
