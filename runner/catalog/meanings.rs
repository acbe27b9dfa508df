//! Reads the entries of `meanings.json`, and refuses one that leaves something unsaid or does not fit its C types.

use super::data::{Meaning, Roles};
use super::role::Holder;
use super::{
    Blocking, Creation, DeviceChange, Disposal, Flaw, Function, Param, Passing, Queueing, Role, RoleKind, Source, Type,
};

type Name = &'static str;

/// A parameter or a field, before it has its role.
pub(super) struct Declared {
    pub name: Name,
    pub ty: Type,
    pub spelling: Name,
}

/// The role of each of a function's parameters, or of a struct's fields.
pub(super) fn roles(written: &Roles, members: &[Declared], holder: Holder) -> Result<Vec<Role>, Flaw> {
    let index_of = |name: &str| members.iter().position(|member| member.name == name);
    let read = |member: &Declared| {
        let &text = written.get(member.name).ok_or(Flaw::NoRole(member.name))?;
        let role = Role::read(text, index_of).map_err(|flaw| flaw.within(member.name))?;
        let misfit = || Flaw::Misfit { role: text, spelling: member.spelling }.within(member.name);
        role.fits(member.ty, holder).then_some(role).ok_or_else(misfit)
    };
    let roles = members.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    if written.len() > members.len()
        && let Some(stray) = written.keys().find(|name| index_of(name).is_none())
    {
        return Err(Flaw::NoSuchMember(stray));
    }
    for (member, role) in members.iter().zip(&roles).filter(|(_, role)| role.kind == RoleKind::Count) {
        if role.operands.is_empty() || role.operands.iter().any(|&operand| !roles[operand].is_list) {
            return Err(Flaw::CountsNoList.within(member.name));
        }
    }
    Ok(roles)
}

/// Gives a function its parameters, and all else that its entry says.
pub(super) fn apply(entry: &Meaning, declared: Vec<Declared>, function: &mut Function) -> Result<(), Flaw> {
    let roles = roles(&entry.roles, &declared, Holder::Function)?;
    function.params = params(declared, roles);
    function.blocks = match (entry.blocks, entry.queueing) {
        (Some(stated), _) => stated,
        (None, Some(Queueing::Waits)) => Blocking::Always,
        (None, _) if function.input(RoleKind::Stream).is_some() => return Err(Flaw::BlockingUnstated),
        (None, _) => Blocking::May,
    };
    if entry.current_device == DeviceChange::Sets && function.input(RoleKind::Device).is_none() {
        return Err(Flaw::SetsNoDevice);
    }
    function.current_device = entry.current_device;
    function.last_error = entry.last_error;
    function.is_query = entry.query;
    function.kept_when_refused =
        entry.kept_when_refused.iter().map(|name| index(function, name)).collect::<Result<_, _>>()?;
    entry.incidental.iter().try_for_each(|name| mark_incidental(function, name))?;
    function.allocates = entry.allocates;
    function.reach = entry.reach;
    function.graphics = entry.graphics;
    function.queueing = entry.queueing;
    entry.order.into_iter().try_for_each(|order| function.state_order(order))?;
    function.creates = creations(entry, function)?;
    for (&family, name) in &entry.releases {
        let param = index(function, name)?;
        let extent = entry.extent.map(|name| index(function, name)).transpose()?;
        function.releases.push(Disposal { family, param, extent });
    }
    check_owners(entry, function)
}

/// As [`apply`], for a function that means what `original` does. The two may name their parameters differently.
pub(super) fn apply_twin(
    entry: &Meaning,
    declared: Vec<Declared>,
    original: &Function,
    function: &mut Function,
) -> Result<(), Flaw> {
    if original.twin_of.is_some() || original.params.len() != declared.len() {
        return Err(Flaw::NotATwin);
    }
    if *entry != (Meaning { twin_of: entry.twin_of, creates: entry.creates.clone(), ..Meaning::default() }) {
        return Err(Flaw::TwinSaysMore);
    }
    let roles: Vec<_> = original.params.iter().map(|param| param.role.clone()).collect();
    if let Some((own, role)) = declared.iter().zip(&roles).find(|(own, role)| !role.fits(own.ty, Holder::Function)) {
        return Err(Flaw::Misfit { role: role.kind.word(), spelling: own.spelling }.within(own.name));
    }
    let &mut Function { name, family, symbol, returns, since, is_retyped, .. } = function;
    let (params, twin_of) = (params(declared, roles), Some(original.name));
    let (creates, releases) = (original.creates.clone(), original.releases.clone());
    let kept_when_refused = original.kept_when_refused.clone();
    *function = Function {
        kept_when_refused,
        name,
        family,
        symbol,
        returns,
        since,
        is_retyped,
        params,
        twin_of,
        creates,
        releases,
        ..original.clone()
    };
    if !entry.creates.is_empty() {
        function.creates = creations(entry, function)?;
    }
    Ok(())
}

pub(super) fn params(declared: Vec<Declared>, roles: Vec<Role>) -> Vec<Param> {
    let param = |(Declared { name, ty, spelling }, role)| Param { name, ty, spelling, role };
    declared.into_iter().zip(roles).map(param).collect()
}

fn creations(entry: &Meaning, function: &Function) -> Result<Vec<Creation>, Flaw> {
    entry.creates.iter().map(|(family, call)| creation(function, family, call, entry.counted)).collect()
}

pub(super) fn creation(function: &Function, family: Name, call: Name, counted: bool) -> Result<Creation, Flaw> {
    let parts = call.strip_suffix(')').and_then(|call| call.split_once('('));
    let (release, args) = parts.ok_or(Flaw::NotACall(call))?;
    let release_args = args.split(',').map(|arg| source(function, arg.trim())).collect::<Result<_, _>>()?;
    Ok(Creation { family, release: release.trim(), release_args, counted, declared_release: Default::default() })
}

pub(super) fn mark_incidental(function: &mut Function, name: Name) -> Result<(), Flaw> {
    let param = index(function, name)?;
    function.params[param].role.is_incidental = true;
    Ok(())
}

pub(super) fn index(function: &Function, name: Name) -> Result<usize, Flaw> {
    function.param(name).ok_or(Flaw::NoSuchMember(name))
}

fn source(function: &Function, arg: Name) -> Result<Source, Flaw> {
    if arg == "_" {
        return Ok(Source::Discarded);
    }
    if let Ok(number) = arg.parse() {
        return Ok(Source::Literal(number));
    }
    let Some(output) = arg.strip_prefix('*') else {
        return index(function, arg).map(Source::Input);
    };
    let (name, field) = output.split_once('.').map_or((output, None), |(name, field)| (name, Some(field)));
    Ok(Source::Output(index(function, name)?, field))
}

/// A handle or a pointer whose owner is not stated would leak from each case that makes one, and nothing would tell.
fn check_owners(entry: &Meaning, function: &Function) -> Result<(), Flaw> {
    for &name in &entry.borrows {
        if !can_hand_out(&function.params[index(function, name)?]) {
            return Err(Flaw::HandsOutNothing(name));
        }
    }
    for (position, param) in function.params.iter().enumerate() {
        let mut sources = function.creates.iter().flat_map(|creation| &creation.release_args);
        let is_created = sources.any(|source| matches!(source, Source::Output(index, _) if *index == position));
        if is_created && !can_hand_out(param) {
            return Err(Flaw::HandsOutNothing(param.name));
        }
        if can_hand_out(param) && is_created == entry.borrows.contains(&param.name) {
            return Err(Flaw::OwnerUnstated(param.name));
        }
    }
    Ok(())
}

/// Whether a call can store a handle or a pointer through this parameter.
pub(super) fn can_hand_out(param: &Param) -> bool {
    let Type::Pointer { to, .. } = param.ty else { return false };
    match param.role.passing {
        Passing::In => false,
        Passing::Out => holds_reference(*to),
        Passing::InOut => answers_with_reference(*to),
    }
}

pub(super) fn holds_reference(ty: Type) -> bool {
    match ty {
        Type::Handle(_) | Type::Pointer { .. } => true,
        Type::Record(record) => record.fields.iter().any(|field| holds_reference(field.ty)),
        Type::Array { of, .. } => holds_reference(*of),
        Type::Void | Type::Bool | Type::Char | Type::Int(_) | Type::Float { .. } => false,
        Type::Enum(_) | Type::Callback(_) => false,
    }
}

/// Whether a struct has a field in which the runtime stores a handle or a pointer.
fn answers_with_reference(ty: Type) -> bool {
    let Type::Record(record) = ty else { return false };
    record.fields.iter().any(|field| match field.role.passing {
        Passing::In => answers_with_reference(field.ty),
        Passing::Out | Passing::InOut => holds_reference(field.ty),
    })
}
