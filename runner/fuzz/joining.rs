//! Makes recipes of users' specs, so that a function which hipspec does not know joins the programs.
//!
//! A spec already says all that is needed: a valid call, which of its arguments the effect depends on, and the kinds of
//! memory that the function takes. The generator varies those arguments, the stream and the event, and keeps the rest.

use indexmap::{IndexMap, IndexSet};
use serde_yaml::{Mapping, Value};

use super::program::Storage;
use super::recipe::{Contour, Labour, RecipeEntry, Verb};
use crate::catalog::{Function, Type, Vendor};
use crate::language::plan::{Assumed, Operation, Pass, Region, expand, record};
use crate::language::spec::expr::{EffectKind, Expr, ExprKind, MemoryKind};
use crate::language::spec::{CaseKind, Spec, flattened};

/// So many of a written case's combinations are asked for their kinds of memory.
const COMBINATIONS: usize = 256;

#[derive(Debug, thiserror::Error)]
pub enum Unjoinable {
    #[error("it is a scenario, and has no one function")]
    Scenario,
    #[error("its effect is not one `copy`, `copy2d`, `fill` or `fill2d` of its own arguments")]
    Effect,
    #[error("none of its cases has that effect on a buffer")]
    NoBuffer,
    #[error("its valid call needs `setup` or `steps`")]
    Steps,
    #[error("its function releases something, or changes more than its arguments")]
    Reach,
    #[error("its argument `{0}` is not given")]
    Argument(&'static str),
    #[error("it cannot be read a second time")]
    Unreadable,
}

/// Gives the place of the first spec that cannot join, with the reason.
pub fn recipes(specs: &[Spec]) -> Result<Vec<(&'static Function, RecipeEntry)>, (usize, Unjoinable)> {
    let (mut all, mut declare, mut meanings) = (Vec::new(), IndexSet::new(), Mapping::new());
    for (at, spec) in specs.iter().enumerate() {
        let tree = flattened(spec).ok().and_then(|text| serde_yaml::from_str::<Value>(&text).ok());
        let tree = tree.ok_or((at, Unjoinable::Unreadable))?;
        let texts = tree["declare"].as_sequence().map_or(std::slice::from_ref(&tree["declare"]), Vec::as_slice);
        declare.extend(texts.iter().filter(|text| text.is_string()).cloned());
        meanings.extend(tree["meanings"].as_mapping().cloned().unwrap_or_default());
        all.extend(of_spec(specs, at, &tree).map_err(|why| (at, why))?);
    }
    // One program may call the functions of several specs, and has each key once.
    let mut keys = Mapping::new();
    keys.extend((!declare.is_empty()).then(|| ("declare".into(), Value::Sequence(declare.into_iter().collect()))));
    keys.extend((!meanings.is_empty()).then(|| ("meanings".into(), Value::Mapping(meanings))));
    let keys = if keys.is_empty() { String::new() } else { serde_yaml::to_string(&keys).unwrap_or_default() };
    all.iter_mut().for_each(|(_, entry)| entry.declarations = Some(keys.clone()));
    Ok(all)
}

fn of_spec(specs: &[Spec], at: usize, tree: &Value) -> Result<Vec<(&'static Function, RecipeEntry)>, Unjoinable> {
    let spec = &specs[at];
    let (function, valid) = spec.api.zip(spec.cases.first()).ok_or(Unjoinable::Scenario)?;
    if !function.releases.is_empty()
        || function.reach != Default::default()
        || function.current_device != Default::default()
    {
        return Err(Unjoinable::Reach);
    }
    if !valid.setup.is_empty() || tree.get("steps").is_some() {
        return Err(Unjoinable::Steps);
    }
    // Nothing says what it does in a capture, or on another device than the current one.
    let when = if function.twin_of.is_some() { "!other-device !far" } else { "!other-device !far !beside-capture" };
    let mut entry = RecipeEntry { verb: Verb::Ask, when: Some(when.to_owned()), ..RecipeEntry::default() };
    let effect = valid.effect.as_deref().filter(|it| !matches!(&it.kind, ExprKind::List(items) if items.is_empty()));
    let slots = effect
        .map(|effect| follow_effect(effect, &mut entry).ok_or(Unjoinable::Effect))
        .transpose()?
        .unwrap_or_default();
    let argument = |param: &'static crate::catalog::Param| match (slots.get(param.name), param.ty) {
        (Some(slot), _) => Ok((*slot).to_owned()),
        (None, Type::Handle("hipStream_t")) => Ok("$stream".to_owned()),
        (None, Type::Enum(_)) if param.spelling == "hipMemcpyKind" && effect.is_some() => Ok("$kind".to_owned()),
        (None, _) => tree["args"].get(param.name).map(expression).ok_or(Unjoinable::Argument(param.name)),
    };
    let arguments = function.params.iter().map(argument).collect::<Result<Vec<_>, _>>()?;
    let first_value = |axis: &Value| {
        let labelled = axis.as_mapping().and_then(|labels| labels.values().next());
        labelled.or(axis.as_sequence().and_then(|values| values.first())).map(expression)
    };
    let entries =
        |key| tree[key].as_mapping().into_iter().flatten().filter_map(|(name, value)| Some((name.as_str()?, value)));
    let params = entries("params").filter_map(|(name, axis)| Some((name, first_value(axis)?)));
    let names =
        IndexMap::<_, _>::from_iter(params.chain(entries("given").map(|(name, value)| (name, expression(value)))));
    // The program has names of its own, and so may other specs.
    let renamed = |text: &str| rename(text, &|word| names.contains_key(word).then(|| format!("{word}_{}", at + 1)));
    entry.given = names.iter().map(|(name, value)| (renamed(name), renamed(value))).collect();
    entry.calls = vec![format!("{}({})", function.name, renamed(&arguments.join(", ")))];
    if entry.work.is_none() {
        return Ok(vec![(function, entry)]);
    }
    let of_route = |(to, from): (MemoryKind, MemoryKind)| {
        (function, RecipeEntry { to: vec![storage(to)], from: vec![storage(from)], ..entry.clone() })
    };
    Some(Vec::from_iter(routes(specs, at).into_iter().map(of_route)))
        .filter(|all| !all.is_empty())
        .ok_or(Unjoinable::NoBuffer)
}

/// Gives the entry its work, and each parameter that the effect names its slot.
fn follow_effect<'e>(effect: &'e Expr, entry: &mut RecipeEntry) -> Option<IndexMap<&'e str, &'static str>> {
    let ExprKind::Effect(kind, args) = &effect.kind else { return None };
    let (work, shape, slots): (_, _, &[&str]) = [
        (EffectKind::Copy, (Labour::Copy, Contour::Run, &["$dst", "$src", "$width"][..])),
        (
            EffectKind::Copy2d,
            (Labour::Copy, Contour::Rows, &["$dst", "$dst_pitch", "$src", "$src_pitch", "$width", "$height"]),
        ),
        (EffectKind::Fill, (Labour::Fill, Contour::Run, &["$dst", "$value", "$count"])),
        (EffectKind::Fill2d, (Labour::Fill, Contour::Rows, &["$dst", "$dst_pitch", "$value", "$count", "$height"])),
    ]
    .into_iter()
    .find_map(|(known, meaning)| (known == *kind).then_some(meaning))?;
    (entry.verb, entry.work, entry.shape) = (Verb::Work, Some(work), shape);
    if let Some(element) = args.get(slots.len()) {
        let ExprKind::Int(bytes @ (1 | 2 | 4 | 8)) = element.kind else { return None };
        entry.elements = vec![bytes as usize];
    }
    let name = |arg: &'e Expr| if let ExprKind::Name(name) = &arg.kind { Some(name.as_str()) } else { None };
    let named =
        args.iter().zip(slots).map(|(arg, slot)| Some((name(arg)?, *slot))).collect::<Option<IndexMap<_, _>>>()?;
    (named.len() == slots.len()).then_some(named)
}

/// The kinds of the destination and the source in each case that must succeed.
fn routes(specs: &[Spec], at: usize) -> Vec<(MemoryKind, MemoryKind)> {
    let written =
        specs[at].cases.iter().enumerate().filter(|(_, case)| case.kind != CaseKind::Negative && case.known.is_empty());
    let mut routes = Vec::new();
    for case in written.flat_map(|(case, _)| expand(specs, at, case).take(COMBINATIONS).flatten()) {
        let plan = record(case.among(specs), Pass::Case, Assumed::on(Vendor::Amd));
        let is_the_call = |it: &Operation| matches!(it, Operation::Call { call, .. } if call.under_test);
        let after_the_call = plan.operations.iter().map(|it| &it.operation).skip_while(|it| !is_the_call(it)).nth(1);
        let Some((effect, _)) =
            after_the_call.and_then(|it| if let Operation::Act(action) = it { action.stated_effect() } else { None })
        else {
            continue;
        };
        let ((dst, src, _), kind) =
            (effect.parts(), |region: &Region| region.base.origin().map(|(buffer, _)| buffer.kind));
        routes.extend(kind(dst).zip(kind(src.unwrap_or(dst))).filter(|route| !routes.contains(route)));
    }
    routes
}

fn storage(kind: MemoryKind) -> Storage {
    match kind {
        MemoryKind::Device => Storage::Device,
        MemoryKind::Pageable => Storage::Pageable,
        MemoryKind::Pinned => Storage::Pinned,
        MemoryKind::Registered => Storage::Registered,
        MemoryKind::Managed => Storage::Managed,
        MemoryKind::Pooled => Storage::Pooled,
        MemoryKind::Mapped => Storage::Mapped,
        MemoryKind::Seamed => Storage::Seamed,
    }
}

/// A value of a spec, on one line.
fn expression(value: &Value) -> String {
    let joined = |parts: Vec<String>| parts.join(", ");
    match value {
        Value::Null => "null".to_owned(),
        Value::Bool(truth) => truth.to_string(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => text.trim().replace('\n', " "),
        Value::Sequence(items) => format!("[{}]", joined(items.iter().map(expression).collect())),
        Value::Mapping(entries) => {
            format!(
                "{{{}}}",
                joined(
                    entries.iter().map(|(key, value)| format!("{}: {}", expression(key), expression(value))).collect()
                )
            )
        }
        Value::Tagged(tagged) => expression(&tagged.value),
    }
}

/// Replaces the words that stand for values. A slot, a field, a key, a function and what is in quotes stay.
fn rename(text: &str, new_name: &dyn Fn(&str) -> Option<String>) -> String {
    let (mut renamed, mut is_quoted) = (String::new(), false);
    for part in text.split_inclusive(|c| !super::recipe::is_in_a_name(c)) {
        let word = part.trim_end_matches(|c| !super::recipe::is_in_a_name(c));
        let is_a_value = !is_quoted && !renamed.ends_with(['.', '$']) && !part.ends_with([':', '(']);
        renamed += &new_name(word).filter(|_| is_a_value).unwrap_or_else(|| word.to_owned());
        renamed += &part[word.len()..];
        is_quoted ^= part.ends_with('\'');
    }
    renamed
}
