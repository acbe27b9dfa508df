//! Picks arguments by name and type: `dst|dest (void *)`, `flags`, `(hipStream_t)`.

use serde::Deserialize;
use wildmatch::WildMatch;

use crate::catalog::{self, Param, Type};

type Class = fn(Type) -> bool;

/// Words that stand for a whole class of types.
const CLASSES: [(&str, Class); 6] = [
    ("enum", |ty| matches!(ty, Type::Enum(_))),
    ("number", |ty| matches!(ty, Type::Int(_) | Type::Float { .. } | Type::Bool | Type::Char)),
    ("struct", |ty| matches!(ty, Type::Record(_) | Type::Pointer { to: Type::Record(_), .. })),
    ("handle", |ty| matches!(ty, Type::Handle(_) | Type::Callback(_))),
    ("pointer", |ty| matches!(ty, Type::Pointer { .. })),
    ("output", |ty| matches!(ty, Type::Pointer { to, is_const: false } if *to != Type::Void)),
];

/// Names with `*` in them, between `|`s.
#[derive(Debug, Deserialize)]
#[serde(from = "String")]
pub struct Names(Vec<WildMatch>);

impl From<String> for Names {
    fn from(text: String) -> Names {
        Names(text.split('|').map(|name| WildMatch::new(name.trim())).collect())
    }
}

impl Names {
    pub fn matches(&self, name: &str) -> bool {
        self.0.iter().any(|glob| glob.matches(name))
    }
}

#[derive(Debug)]
enum Types {
    Class(Class),
    One(Type),
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Pattern {
    text: String,
    /// In lower case, since HIP has both `flags` and `Flags`.
    names: Option<Names>,
    /// Empty for any type.
    types: Vec<Types>,
}

impl TryFrom<String> for Pattern {
    type Error = String;

    fn try_from(text: String) -> Result<Pattern, String> {
        let (names, types) = text.strip_suffix(')').and_then(|rest| rest.split_once('(')).unwrap_or((&text, ""));
        let read = |spelling: &str| match CLASSES.iter().find(|(word, _)| *word == spelling) {
            Some((_, test)) => Ok(Types::Class(*test)),
            None => catalog::type_named(spelling).map(Types::One).ok_or(format!("unknown type `{spelling}`")),
        };
        let types = types.split('|').map(str::trim).filter(|one| !one.is_empty()).map(read);
        let types = types.collect::<Result<_, _>>()?;
        let names = (!names.trim().is_empty()).then(|| Names::from(names.to_lowercase()));
        Ok(Pattern { text, names, types })
    }
}

impl Pattern {
    pub fn matches(&self, param: &Param) -> bool {
        let fits = |types: &Types| match (types, param.ty) {
            (Types::Class(test), ty) => test(ty),
            // A pattern without `const` takes a pointer with or without it.
            (Types::One(Type::Pointer { to, is_const: false }), Type::Pointer { to: own, .. }) => *to == own,
            (Types::One(one), ty) => *one == ty,
        };
        self.names.as_ref().is_none_or(|names| names.matches(&param.name.to_lowercase()))
            && (self.types.is_empty() || self.types.iter().any(fits))
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Pattern) -> bool {
        self.text == other.text
    }
}

impl Eq for Pattern {}

impl std::hash::Hash for Pattern {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}
