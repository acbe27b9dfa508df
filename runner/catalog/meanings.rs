//! Reads a function's entry in `meanings.json`, and refuses one that leaves an output unaccounted for.

use super::data::Lifetime;
use super::{Creation, Function, Release, Source, Type};

/// Gives a function what its entry says.
pub(super) fn apply(entry: &Lifetime, function: &mut Function) -> Result<(), String> {
    (function.reach, function.queueing) = (entry.reach, entry.queueing);
    for (&family, &call) in &entry.creates {
        let (release, args) = call
            .strip_suffix(')')
            .and_then(|call| call.split_once('('))
            .ok_or_else(|| format!("`{call}` is not a call such as `hipFree(*ptr)`"))?;
        let release_args = args.split(',').map(|arg| source(function, arg.trim())).collect::<Result<_, _>>()?;
        function.creates.push(Creation { family, release, release_args, counted: entry.counted });
    }
    for (&family, name) in &entry.releases {
        let param = index(function, name)?;
        let extent = entry.extent.map(|name| index(function, name)).transpose()?;
        function.releases.push(Release { family, param, extent });
    }
    check_outputs(entry, function)
}

fn index(function: &Function, name: &str) -> Result<usize, String> {
    function.param(name).ok_or_else(|| format!("it has no parameter `{name}`"))
}

fn source(function: &Function, arg: &'static str) -> Result<Source, String> {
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

fn check_outputs(entry: &Lifetime, function: &Function) -> Result<(), String> {
    let listed = || entry.borrows.iter().chain(&entry.reads);
    for name in listed() {
        if !can_hand_out(function.params[index(function, name)?].ty) {
            return Err(format!("`{name}` cannot hand out a handle or a pointer"));
        }
    }
    for (position, param) in function.params.iter().enumerate().filter(|(_, param)| can_hand_out(param.ty)) {
        let mut sources = function.creates.iter().flat_map(|creation| &creation.release_args);
        let is_created = sources.any(|source| matches!(source, Source::Output(index, _) if *index == position));
        if usize::from(is_created) + listed().filter(|name| **name == param.name).count() != 1 {
            return Err(format!("`{}` must stand in exactly one of `creates`, `borrows` and `reads`", param.name));
        }
    }
    Ok(())
}

/// Whether a call can store a handle or a pointer through a parameter of this type.
fn can_hand_out(ty: Type) -> bool {
    matches!(ty, Type::Pointer { to, is_const: false } if holds_reference(*to))
}

fn holds_reference(ty: Type) -> bool {
    match ty {
        Type::Handle(_) | Type::Pointer { .. } => true,
        Type::Record(record) => record.fields.iter().any(|field| holds_reference(field.ty)),
        Type::Array { of, .. } => holds_reference(*of),
        _ => false,
    }
}
