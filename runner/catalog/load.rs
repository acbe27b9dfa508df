//! Turns the data files into the model.

use foldhash::{HashMap, HashMapExt};

use super::types::{self, Spelling};
use super::{Code, Constant, Enum, Field, Function, Param, Reach, Record, Type, Version, data, meanings};

/// With a fast hash, since every call that a case makes looks something up.
type IndexMap<K, V> = indexmap::IndexMap<K, V, foldhash::fast::RandomState>;

pub(super) struct Catalog {
    pub release: Version,
    pub functions: IndexMap<&'static str, Function>,
    pub constants: IndexMap<&'static str, Constant>,
    pub records: Vec<&'static Record>,
    pub enums: Vec<&'static Enum>,
    /// By name, and by every spelling that the data uses.
    pub types: HashMap<&'static str, Type>,
    pub code_names: HashMap<Code, &'static str>,
}

pub(super) fn load(hip: &'static str, lifetimes: &'static str) -> Result<Catalog, String> {
    let hip: data::Hip = serde_json::from_str(hip).map_err(|error| format!("hip.json: {error}"))?;
    let lifetimes = serde_json::from_str(lifetimes).map_err(|error| format!("meanings.json: {error}"))?;

    let enums = enums(&hip);
    let mut resolver = Resolver::new(&hip, &enums);
    for typedef in &hip.typedefs {
        resolver.resolve(typedef.name)?;
    }
    let mut records = Vec::new();
    for record in &hip.records {
        if let Type::Record(record) = resolver.resolve(record.name)? {
            records.push(record);
        }
    }

    let mut constants = IndexMap::default();
    let mut code_names = HashMap::new();
    for entry in &hip.constants {
        let &data::Constant { name, value, since, .. } = entry;
        let ty = resolver.resolve(entry.r#type)?;
        let constant = Constant { name, value, ty, since, earlier_values: entry.before.clone() };
        if let Some(code) = Code::of(&constant) {
            code_names.entry(code).or_insert(name);
        }
        constants.insert(name, constant);
    }

    let mut functions = IndexMap::default();
    for entry in &hip.functions {
        functions.insert(entry.name, resolver.function(entry)?);
    }
    add_lifetimes(&lifetimes, &mut functions).map_err(|error| format!("meanings.json: {error}"))?;

    Ok(Catalog { release: hip.release, functions, constants, records, enums, types: resolver.types, code_names })
}

fn enums(hip: &data::Hip) -> Vec<&'static Enum> {
    let mut members: HashMap<_, Vec<_>> = HashMap::new();
    for constant in hip.constants.iter().filter(|constant| !constant.r#macro) {
        members.entry(constant.r#type).or_default().push(constant.name);
    }
    hip.enums.iter().map(|&name| keep(Enum { name, members: members.remove(name).unwrap_or_default() })).collect()
}

fn add_lifetimes(lifetimes: &data::Lifetimes, functions: &mut IndexMap<&str, Function>) -> Result<(), String> {
    for (family, entries) in lifetimes {
        for (name, entry) in entries {
            let function = functions.get_mut(name).ok_or_else(|| format!("{name}: HIP has no such function"))?;
            if !function.family.is_empty() {
                return Err(format!("{name}: it has two entries"));
            }
            function.family = family;
            meanings::apply(entry, function).map_err(|error| format!("{name}: {error}"))?;
        }
    }
    let missing: Vec<_> = functions.values().filter(|found| found.family.is_empty()).map(|found| found.name).collect();
    if missing.is_empty() { Ok(()) } else { Err(format!("no entry for {}", missing.join(", "))) }
}

/// Gives a value the life of the process.
pub(super) fn keep<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

/// Finds the type that a spelling stands for, building each struct when it is first named.
struct Resolver<'a> {
    types: HashMap<&'static str, Type>,
    typedefs: HashMap<&'static str, &'static str>,
    records: HashMap<&'static str, &'a data::Record>,
}

impl<'a> Resolver<'a> {
    fn new(hip: &'a data::Hip, enums: &[&'static Enum]) -> Self {
        let handles = hip.handles.iter().map(|&name| (name, Type::Handle(name)));
        let callbacks = hip.callbacks.iter().map(|&name| (name, Type::Callback(name)));
        let enums = enums.iter().map(|&found| (found.name, Type::Enum(found)));
        Self {
            types: types::scalars().chain(handles).chain(callbacks).chain(enums).collect(),
            typedefs: hip.typedefs.iter().map(|typedef| (typedef.name, typedef.r#type)).collect(),
            records: hip.records.iter().map(|record| (record.name, record)).collect(),
        }
    }

    fn resolve(&mut self, spelling: &'static str) -> Result<Type, String> {
        if let Some(&ty) = self.types.get(spelling) {
            return Ok(ty);
        }
        let ty = match Spelling::read(spelling) {
            Spelling::Pointer { to, is_const } => Type::Pointer { to: keep(self.resolve(to)?), is_const },
            Spelling::Array { of, len } => Type::Array { of: keep(self.resolve(of)?), len },
            Spelling::Name(name) => match (self.typedefs.remove(name), self.records.remove(name)) {
                (Some(target), _) => self.resolve(target)?,
                (_, Some(record)) => Type::Record(keep(self.record(record)?)),
                _ => return Err(format!("hip.json: the type `{name}` is unknown, or defined by itself")),
            },
        };
        self.types.insert(spelling, ty);
        Ok(ty)
    }

    fn record(&mut self, entry: &data::Record) -> Result<Record, String> {
        let &data::Record { name, union: is_union, size, align, since, .. } = entry;
        let mut fields = Vec::with_capacity(entry.fields.len());
        for field in &entry.fields {
            let &data::Field { r#type: spelling, offset, bits, .. } = field;
            // The model has no cycles, so a struct's pointer to its own kind is a `void *`.
            let is_link = matches!(Spelling::read(spelling), Spelling::Pointer { to, .. } if to == name);
            let ty = self.resolve(if is_link { "void *" } else { spelling })?;
            fields.push(Field { name: field.name, ty, spelling, offset, bits, since: field.since.unwrap_or(since) });
        }
        Ok(Record { name, is_union, size, align, fields, since, earlier_sizes: entry.before.clone() })
    }

    /// The function, with nothing yet from `meanings.json`.
    fn function(&mut self, entry: &data::Function) -> Result<Function, String> {
        let mut params = Vec::with_capacity(entry.params.len());
        for &(name, spelling) in &entry.params {
            params.push(Param { name, ty: self.resolve(spelling)?, spelling });
        }
        Ok(Function {
            name: entry.name,
            family: "",
            symbol: entry.symbol.unwrap_or(entry.name),
            returns: self.resolve(entry.returns)?,
            params,
            since: entry.since,
            creates: Vec::new(),
            releases: Vec::new(),
            reach: Reach::Case,
            queueing: None,
        })
    }
}
