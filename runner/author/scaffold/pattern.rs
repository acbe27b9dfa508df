//! Picks arguments by name, role and type: `childGraph`, `<pitch of source>`, `<destination> (void *)`.

use serde::Deserialize;
use wildmatch::WildMatch;

use crate::catalog::{self, Function, Param, Passing, RoleKind, Type};

type TypeTest = fn(Type) -> bool;

/// Words that stand for a whole class of types.
const CLASSES: [(&str, TypeTest); 6] = [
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
pub struct Globs(Vec<WildMatch>);

impl From<String> for Globs {
    fn from(text: String) -> Globs {
        Globs(text.split('|').map(|name| WildMatch::new(name.trim())).collect())
    }
}

impl Globs {
    pub fn matches(&self, name: &str) -> bool {
        self.0.iter().any(|glob| glob.matches(name))
    }
}

#[derive(Debug)]
enum TypePattern {
    Class(TypeTest),
    One(Type),
}

/// One alternative between `<` and `>`: `flags`, `out memory`, `pitch of source`, or `out` alone.
#[derive(Debug)]
struct RolePattern {
    passing: Passing,
    /// The kind, and whether the argument is a list. `None` for any.
    kind: Option<(RoleKind, bool)>,
    /// The kind that one of its operands must have.
    of: Option<RoleKind>,
}

#[derive(Debug, thiserror::Error)]
pub enum BadPattern {
    #[error("unknown type `{0}`")]
    UnknownType(String),
    #[error("unknown role `{0}`; the roles are {all}", all = all_roles())]
    UnknownRole(String),
}

fn all_roles() -> String {
    RoleKind::ALL.iter().map(|kind| kind.word()).collect::<Vec<_>>().join(", ")
}

impl RolePattern {
    fn read(text: &str) -> Result<RolePattern, BadPattern> {
        let named = |word: &str| RoleKind::named(word.trim()).ok_or_else(|| BadPattern::UnknownRole(word.to_owned()));
        let (passing, rest) = Passing::split(text);
        let (own, of) = rest.split_once(" of ").map_or((rest, None), |(own, of)| (own, Some(of)));
        let (word, is_list) = own.strip_suffix("[]").map_or((own, false), |word| (word, true));
        let kind = if own.is_empty() { None } else { Some((named(word)?, is_list)) };
        Ok(RolePattern { passing, kind, of: of.map(named).transpose()? })
    }

    fn matches(&self, function: &Function, param: &Param) -> bool {
        let role = &param.role;
        role.passing == self.passing
            && self.kind.is_none_or(|kind| kind == (role.kind, role.is_list))
            && self.of.is_none_or(|of| role.operands.iter().any(|&operand| function.params[operand].role.kind == of))
    }
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Pattern {
    text: String,
    /// In lower case, since HIP has both `flags` and `Flags`.
    names: Option<Globs>,
    /// Empty for any role.
    roles: Vec<RolePattern>,
    /// Empty for any type.
    types: Vec<TypePattern>,
}

/// Takes a bracketed list off the end of a pattern. Gives what stands before it, and the list's alternatives.
fn bracketed(text: &str, open: char, close: char) -> (&str, impl Iterator<Item = &str>) {
    let (before, list) = text.trim().strip_suffix(close).and_then(|rest| rest.split_once(open)).unwrap_or((text, ""));
    (before, list.split('|').map(str::trim).filter(|one| !one.is_empty()))
}

impl TryFrom<String> for Pattern {
    type Error = BadPattern;

    fn try_from(text: String) -> Result<Pattern, BadPattern> {
        let (rest, types) = bracketed(&text, '(', ')');
        let (names, roles) = bracketed(rest, '<', '>');
        let read = |spelling: &str| match CLASSES.iter().find(|(word, _)| *word == spelling) {
            Some((_, test)) => Ok(TypePattern::Class(*test)),
            None => catalog::type_named(spelling).map(TypePattern::One).ok_or(BadPattern::UnknownType(spelling.into())),
        };
        let types = types.map(read).collect::<Result<_, _>>()?;
        let roles = roles.map(RolePattern::read).collect::<Result<_, _>>()?;
        let names = (!names.trim().is_empty()).then(|| Globs::from(names.to_lowercase()));
        Ok(Pattern { text, names, roles, types })
    }
}

impl Pattern {
    /// `param` is one of `function`'s.
    pub fn matches(&self, function: &Function, param: &Param) -> bool {
        let fits = |types: &TypePattern| match (types, param.ty) {
            (TypePattern::Class(test), ty) => test(ty),
            // A pattern without `const` takes a pointer with or without it.
            (TypePattern::One(Type::Pointer { to, is_const: false }), Type::Pointer { to: own, .. }) => *to == own,
            (TypePattern::One(one), ty) => *one == ty,
        };
        self.names.as_ref().is_none_or(|names| names.matches(&param.name.to_lowercase()))
            && (self.roles.is_empty() || self.roles.iter().any(|role| role.matches(function, param)))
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
