//! Applies what a spec says under `meanings`, in the words of `meanings.json` and of CUDA's `functions.yaml`.

use serde::Deserialize;
use serde::de::value::{Error as WordError, StrDeserializer};

use super::carry;
use super::layer::{LayerBuilder, Pending};
use crate::catalog::cuda::{self, CudaFlaw};
use crate::catalog::data::IndexMap;
use crate::catalog::meanings::{self, index, mark_incidental};
use crate::catalog::role::Holder;
use crate::catalog::{
    Blocking, Creation, DeviceChange, Disposal, Flaw, Function, Lexicon, Origin, Queueing, Record, Role, RoleKind,
    Source, Type, Version,
};

type Name = &'static str;

/// How the value of a key is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Word,
    List,
    Map,
    /// A word, or a map of release to word.
    ByRelease,
}

/// In the order in which they are applied.
pub const KEYS: [(Name, Shape); 18] = [
    ("twin_of", Shape::Word),
    ("roles", Shape::Map),
    ("queueing", Shape::Word),
    ("order", Shape::Word),
    ("blocks", Shape::Word),
    ("current_device", Shape::Word),
    ("last_error", Shape::Word),
    ("query", Shape::Word),
    ("reach", Shape::Word),
    ("allocates", Shape::Word),
    ("kept_when_refused", Shape::List),
    ("incidental", Shape::List),
    ("releases", Shape::Map),
    ("extent", Shape::Word),
    ("creates", Shape::Map),
    ("counted", Shape::Word),
    ("borrows", Shape::List),
    ("cuda", Shape::ByRelease),
];

/// One thing that a spec says of a function or a struct: a word, an item of a list, or an entry of a map.
pub struct Statement {
    pub owner: Name,
    /// One of [`KEYS`].
    pub key: Name,
    /// The key of the entry, in a map.
    pub entry: Name,
    pub value: Name,
}

#[derive(Debug, thiserror::Error)]
pub enum Misstatement {
    #[error(transparent)]
    Flaw(#[from] Flaw),
    #[error(transparent)]
    Cuda(#[from] CudaFlaw),
    #[error("{}", .0.to_string().replace("variant", "word"))]
    Word(#[from] WordError),
    #[error("`{0}` is not a role; the kinds are {all}", all = Vec::from_iter(RoleKind::ALL.iter().map(|it| it.word())).join(", "))]
    NotARole(Name),
    #[error("this takes `true` or `false`")]
    NotATruth,
    #[error("a struct has only `roles`")]
    NotOfAStruct,
    #[error("unknown function `{0}`")]
    NoSuchFunction(Name),
    #[error("`{0}` has other parameters, so this cannot be its twin")]
    NotATwin(Name),
    #[error("`{key}` needs `{needed}` beside it")]
    Alone { key: Name, needed: Name },
    #[error("`{0}` is not a pointer, a handle or an integer, so it cannot say what is released")]
    NoIdentity(Name),
    #[error("these arguments do not fit {0}, whose first has to be the thing that is released")]
    BadRelease(String),
    #[error("`{function}` releases no `{family}`{}", own.map(|own| format!(", but a `{own}`")).unwrap_or_default())]
    OtherFamily { function: Name, family: Name, own: Option<Name> },
}

impl Lexicon {
    /// Also gives each mistake, with the index of its statement. Each owner must be a function or a struct here.
    pub fn with_meanings(self, statements: &[Statement]) -> (Lexicon, Vec<(usize, Misstatement)>) {
        let mut ordered = Vec::from_iter(statements.iter().enumerate());
        ordered.sort_by_key(|(_, statement)| KEYS.iter().position(|(key, _)| *key == statement.key));
        let (of_functions, of_structs): (Vec<_>, Vec<_>) =
            ordered.into_iter().partition(|(_, it)| self.function(it.owner).is_some());
        let mut mistakes = Vec::new();

        let mut records = IndexMap::<Name, Record>::default();
        for (at, statement) in of_structs {
            // A struct that was declared may since have come into the catalog, whose roles then stand.
            if let Some(Type::Record(known)) = self.plain_type(statement.owner).filter(|ty| ty.is_declared()) {
                let record = records.entry(known.name).or_insert_with(|| known.clone());
                mistakes.extend(amend_struct(record, statement).err().map(|why| (at, why)));
            }
        }
        let mut builder = LayerBuilder::new(self);
        if !records.is_empty() {
            builder.pending.extend(records.into_iter().map(|(name, record)| (name, Pending::Amended(record))));
            builder.follow_structs();
        }

        let mut amender = Amender { builder: &builder, functions: IndexMap::default() };
        mistakes.extend(of_functions.into_iter().filter_map(|(at, it)| Some((at, amender.apply(it).err()?))));
        let amended = Vec::from_iter(amender.functions.keys().copied());
        amender.functions.into_values().for_each(|function| builder.add(function));
        let lexicon = builder.finish();
        for creation in amended.iter().filter_map(|name| lexicon.function(name)).flat_map(|it| &it.creates) {
            if let Some(release) = lexicon.function(creation.release).filter(|it| it.origin != Origin::Catalog)
                && release.params.len() == creation.release_args.len()
            {
                creation.declared_release.get_or_init(|| release);
            }
        }
        (lexicon, mistakes)
    }
}

fn stated_role(
    statement: &Statement,
    names: &[Name],
    (ty, spelling): (Type, Name),
    holder: Holder,
) -> Result<Role, Misstatement> {
    let role = match Role::read(statement.value, |name| names.iter().position(|own| *own == name)) {
        Err(Flaw::NotARole(text)) => return Err(Misstatement::NotARole(text)),
        read => read?,
    };
    // HIP's own functions take memory as `void *`. A new one may say what the memory holds.
    let untyped = match ty {
        Type::Pointer { to: Type::Int(_) | Type::Float { .. } | Type::Char, is_const } => {
            Type::Pointer { to: &Type::Void, is_const }
        }
        other @ (Type::Void | Type::Bool | Type::Char | Type::Int(_) | Type::Float { .. } | Type::Enum(_)) => other,
        other @ (Type::Handle(_) | Type::Callback(_) | Type::Record(_) | Type::Pointer { .. } | Type::Array { .. }) => {
            other
        }
    };
    let is_number = role.kind == RoleKind::Value && matches!(ty, Type::Float { .. } | Type::Char | Type::Bool);
    if role.fits(ty, holder) || role.fits(untyped, holder) || is_number {
        return Ok(role);
    }
    Err(Flaw::Misfit { role: statement.value, spelling }.into())
}

fn amend_struct(record: &mut Record, statement: &Statement) -> Result<(), Misstatement> {
    if statement.key != "roles" {
        return Err(Misstatement::NotOfAStruct);
    }
    let names = Vec::from_iter(record.fields.iter().map(|field| field.name));
    let field =
        record.fields.iter_mut().find(|it| it.name == statement.entry).ok_or(Flaw::NoSuchMember(statement.entry))?;
    field.role = stated_role(statement, &names, (field.ty, field.spelling), Holder::Struct)?;
    Ok(())
}

struct Amender<'a> {
    builder: &'a LayerBuilder,
    functions: IndexMap<Name, Function>,
}

impl Amender<'_> {
    fn current(&self, name: Name) -> Result<Function, Misstatement> {
        self.functions
            .get(name)
            .or_else(|| self.builder.function(name))
            .cloned()
            .ok_or(Misstatement::NoSuchFunction(name))
    }

    fn apply(&mut self, statement: &Statement) -> Result<(), Misstatement> {
        let &Statement { owner, key, entry, value } = statement;
        let mut function = self.current(owner)?;
        let word = StrDeserializer::<WordError>::new(value);
        let truth = || value.parse().map_err(|_| Misstatement::NotATruth);
        match key {
            "twin_of" => {
                let original = self.current(value)?;
                let mut pairs = original.params.iter().zip(&function.params);
                let fits = pairs.all(|(known, own)| known.ty == own.ty || known.role.fits(own.ty, Holder::Function));
                if original.params.len() != function.params.len() || !fits {
                    return Err(Misstatement::NotATwin(value));
                }
                carry::meaning(&original, &mut function, carry::by_place);
            }
            "roles" => {
                let (at, names) = (index(&function, entry)?, Vec::from_iter(function.params.iter().map(|it| it.name)));
                let param = &mut function.params[at];
                param.role = stated_role(statement, &names, (param.ty, param.spelling), Holder::Function)?;
            }
            "queueing" => {
                function.queueing = Some(Queueing::deserialize(word)?);
                if function.queueing == Some(Queueing::Waits) {
                    function.blocks = Blocking::Always;
                }
            }
            "order" => function.state_order(Deserialize::deserialize(word)?)?,
            "blocks" => function.blocks = Deserialize::deserialize(word)?,
            "current_device" => {
                function.current_device = Deserialize::deserialize(word)?;
                if function.current_device == DeviceChange::Sets && function.input(RoleKind::Device).is_none() {
                    return Err(Flaw::SetsNoDevice.into());
                }
            }
            "last_error" => function.last_error = Deserialize::deserialize(word)?,
            "query" => function.is_query = truth()?,
            "reach" => function.reach = Deserialize::deserialize(word)?,
            "allocates" => function.allocates = Some(Deserialize::deserialize(word)?),
            "kept_when_refused" => function.kept_when_refused.push(index(&function, value)?),
            "incidental" => mark_incidental(&mut function, value)?,
            "releases" => {
                let param = index(&function, value)?;
                if !is_a_word(function.params[param].ty) {
                    return Err(Misstatement::NoIdentity(value));
                }
                function.releases.retain(|it| it.family != entry);
                function.releases.push(Disposal { family: entry, param, extent: None });
            }
            "extent" if function.releases.is_empty() => return Err(Misstatement::Alone { key, needed: "releases" }),
            "extent" => {
                let extent = Some(index(&function, value)?);
                function.releases.iter_mut().for_each(|it| it.extent = extent);
            }
            "creates" => {
                let creation = meanings::creation(&function, entry, value, false)?;
                self.pair_with_release(&function, &creation)?;
                function.creates.retain(|it| it.family != entry);
                function.creates.push(creation);
                function.is_owner_unknown = false;
            }
            "counted" if function.creates.is_empty() => return Err(Misstatement::Alone { key, needed: "creates" }),
            "counted" => {
                let counted = truth()?;
                function.creates.iter_mut().for_each(|it| it.counted = counted);
            }
            "borrows" if !meanings::can_hand_out(&function.params[index(&function, value)?]) => {
                return Err(Flaw::HandsOutNothing(value).into());
            }
            "borrows" => function.is_owner_unknown = false,
            "cuda" => {
                let since = if entry.is_empty() {
                    Version::new(0, 0)
                } else {
                    Version::deserialize(StrDeserializer::<WordError>::new(entry))?
                };
                let counterpart = cuda::stated_counterpart(&function, value)?;
                function.counterparts.push((since, counterpart));
                function.counterparts.sort_by_key(|(since, _)| *since);
            }
            key => unreachable!("`{key}` is in KEYS, and nothing applies it"),
        }
        self.functions.insert(owner, function);
        Ok(())
    }

    /// Checks the call that releases what is made. A declared function that is named there is taken to release it, since
    /// the clean-up would otherwise release a second time what a case has released itself.
    fn pair_with_release(&mut self, maker: &Function, creation: &Creation) -> Result<(), Misstatement> {
        let (mut release, family) = (self.current(creation.release)?, creation.family);
        let mut arguments = creation.release_args.iter().zip(&release.params);
        let is_identified = matches!(creation.release_args.first(), Some(Source::Input(_) | Source::Output(..)));
        if creation.release_args.len() != release.params.len()
            || !is_identified
            || !arguments.all(|(source, param)| is_a_word(param.ty) && gives(maker, *source, param.ty))
        {
            return Err(Misstatement::BadRelease(release.signature()));
        }
        if release.releases.iter().any(|it| it.family == family && it.param == 0) {
            return Ok(());
        }
        if release.origin != Origin::Declared {
            let own = release.releases.first().map(|it| it.family);
            return Err(Misstatement::OtherFamily { function: release.name, family, own });
        }
        release.releases.push(Disposal { family, param: 0, extent: None });
        self.functions.insert(release.name, release);
        Ok(())
    }
}

fn is_a_word(ty: Type) -> bool {
    matches!(ty, Type::Int(_) | Type::Enum(_) | Type::Handle(_) | Type::Pointer { .. })
}

/// Whether this part of a call of `maker` can be passed as that type.
fn gives(maker: &Function, source: Source, wanted: Type) -> bool {
    let own = match source {
        Source::Literal(_) => return true,
        Source::Discarded => return matches!(wanted, Type::Pointer { is_const: false, .. }),
        Source::Input(index) => Some(maker.params[index].ty),
        // The ledger reads eight bytes from an output.
        Source::Output(index, field) => match (maker.params[index].ty, field) {
            (Type::Pointer { to: Type::Record(record), .. }, Some(field)) => record.field(field).map(|it| it.ty),
            (Type::Pointer { to, .. }, None) => Some(*to),
            _ => None,
        }
        .filter(|ty| ty.size() == 8),
    };
    own.is_some_and(|own| {
        own == wanted
            || matches!((own, wanted), (Type::Pointer { .. }, Type::Pointer { .. }) | (Type::Int(_), Type::Int(_)))
    })
}
