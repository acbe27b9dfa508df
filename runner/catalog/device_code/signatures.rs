//! Finds the kernels that a source declares, and the types of their parameters.

use std::collections::{BTreeSet, HashMap};

use smol_str::SmolStr;

use super::words::{SourceWord, is_in_a_name};
use crate::catalog::c::Place;
use crate::catalog::{Lexicon, Type};

const POINTER: Type = Type::Pointer { to: &Type::Void, is_const: false };
const QUALIFIERS: [&str; 8] = ["const", "volatile", "struct", "union", "enum", "std", ":", "__grid_constant__"];
/// Each definition is a layer of the lexicon, which every look-up goes through.
const MOST_DEFINITIONS: usize = 256;
/// A declaration that has not ended after so many words is passed over.
const LONGEST_DECLARATION: usize = 8192;
/// What the names of the vector types start with, and the type of their items.
const VECTORS: [(&str, &str); 12] = [
    ("char", "signed char"),
    ("uchar", "unsigned char"),
    ("short", "short"),
    ("ushort", "unsigned short"),
    ("int", "int"),
    ("uint", "unsigned"),
    ("long", "long"),
    ("ulong", "unsigned long"),
    ("longlong", "long long"),
    ("ulonglong", "unsigned long long"),
    ("float", "float"),
    ("double", "double"),
];

#[derive(Debug)]
pub struct KernelParam {
    /// As it is declared, for messages.
    pub written: String,
    /// `None` if it takes a C++ compiler to tell. Every pointer is a `void *`.
    pub ty: Option<Type>,
}

type Signatures = HashMap<SmolStr, Option<Vec<KernelParam>>>;

/// Also gives the lexicon with the source's own types, if a kernel takes one.
pub(super) fn of(source: &str, words: &[SourceWord<'_>], lexicon: Lexicon) -> (Signatures, Lexicon) {
    let declared = Vec::from_iter(words.split(|word| word.text == "__global__").skip(1).filter_map(kernel));
    let is_known = declared.iter().flat_map(|(_, params)| params).all(|param| type_of(param, lexicon).is_some());
    let lexicon = if is_known { lexicon } else { with_definitions(source, words, lexicon) };
    let mut signatures = Signatures::new();
    for (name, params) in declared {
        let param = |words: &&[SourceWord<'_>]| KernelParam {
            written: Vec::from_iter(text_of(source, words).split_whitespace()).join(" "),
            ty: type_of(words, lexicon),
        };
        let params = Vec::from_iter(params.iter().map(param));
        let is_alike = |earlier: &Vec<KernelParam>| earlier.iter().map(|it| it.ty).eq(params.iter().map(|it| it.ty));
        let agrees = signatures.get(name).is_none_or(|earlier| earlier.as_ref().is_some_and(is_alike));
        signatures.insert(name.into(), agrees.then_some(params));
    }
    (signatures, lexicon)
}

fn text_of<'a>(source: &'a str, words: &[SourceWord<'_>]) -> &'a str {
    words.first().zip(words.last()).map_or("", |(first, last)| &source[first.start..last.start + last.text.len()])
}

/// The index of the first `end` outside all brackets.
fn find_outside(words: &[SourceWord<'_>], end: &str, angles: bool) -> Option<usize> {
    let mut depth = 0;
    words.iter().take(LONGEST_DECLARATION).position(|word| {
        let is_end = depth == 0 && word.text == end;
        depth += match word.text {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            "<" if angles => 1,
            ">" if angles => -1,
            _ => 0,
        };
        is_end
    })
}

/// The name and each parameter's words, from what follows `__global__`.
fn kernel<'a, 's>(mut rest: &'a [SourceWord<'s>]) -> Option<(&'s str, Vec<&'a [SourceWord<'s>]>)> {
    let (name, mut list) = loop {
        let open = rest.iter().position(|word| word.text == "(")?;
        let (name, close) = (rest[..open].last()?.text, open + 1 + find_outside(&rest[open + 1..], ")", false)?);
        // Such as `__launch_bounds__(256)`.
        if !(name.starts_with("__") && name.ends_with("__")) {
            break (name, &rest[open + 1..close]);
        }
        rest = &rest[close + 1..];
    };
    if !name.chars().all(is_in_a_name) || list.iter().any(|word| word.text.starts_with(['#', '.'])) {
        return None;
    }
    let mut params = Vec::new();
    while !matches!(list, [] | [SourceWord { text: "void", .. }]) {
        let end = find_outside(list, ",", true).unwrap_or(list.len());
        params.extend(list[..end].split(|word| word.text == "=").next());
        list = list.get(end + 1..).unwrap_or_default();
    }
    Some((name, params))
}

fn type_of(param: &[SourceWord<'_>], lexicon: Lexicon) -> Option<Type> {
    let outside_templates = param.rsplit(|word| word.text == ">").next().unwrap_or_default();
    if outside_templates.iter().any(|word| matches!(word.text, "*" | "[")) {
        return Some(POINTER);
    }
    let mut words = Vec::from_iter(param.iter().map(|word| word.text).filter(|word| !QUALIFIERS.contains(word)));
    // The catalog has one spelling of each integer type.
    if words.iter().any(|word| matches!(*word, "short" | "long")) {
        words.retain(|word| !matches!(*word, "int" | "signed"));
    } else if words.first() == Some(&"signed") && !words.contains(&"char") {
        words = vec!["int"];
    }
    let named = |words: &[&str]| lexicon.type_named(&words.join(" ").replacen("cuda", "hip", 1));
    // The last word is the parameter's name, if it has one.
    let ty = named(&words).or_else(|| named(words.split_last()?.1)).filter(|ty| *ty != Type::Void)?;
    Some(if matches!(ty, Type::Pointer { .. } | Type::Array { .. }) { POINTER } else { ty })
}

/// The definition of a vector type such as `float4`.
fn vector(name: &str) -> Option<String> {
    let length = name.strip_prefix(name.strip_suffix(['1', '2', '3', '4'])?)?.parse::<usize>().ok()?;
    let (_, item) = VECTORS.iter().find(|(start, _)| *start == &name[..name.len() - 1])?;
    let align = (crate::catalog::type_named(item)?.size() * if length == 3 { 1 } else { length }).min(16);
    let fields = ["x", "y", "z", "w"][..length].join(", ");
    Some(format!("typedef struct __attribute__((aligned({align}))) {{ {item} {fields}; }} {name};"))
}

/// Adds each of the source's types and macros that is plain C. It adds none where it could get a layout wrong.
fn with_definitions(source: &str, words: &[SourceWord<'_>], below: Lexicon) -> Lexicon {
    let vectors = BTreeSet::from_iter(words.iter().filter_map(|word| vector(word.text)));
    let mut definitions = Vec::from_iter(vectors.iter().map(String::as_str));
    let (mut rest, mut blocks) = (words, Vec::new());
    while let [word, after @ ..] = rest
        && definitions.len() < MOST_DEFINITIONS
    {
        let has_a_body = || after.iter().take(2).any(|word| word.text == "{");
        let is_a_type = word.text == "typedef" || matches!(word.text, "struct" | "union" | "enum") && has_a_body();
        let directive = word.text.strip_prefix('#').map_or("", str::trim_start);
        if is_a_type && !blocks.contains(&true) {
            let Some(end) = find_outside(rest, ";", false) else { break };
            definitions.push(text_of(source, &rest[..=end]));
            rest = &rest[end + 1..];
            continue;
        } else if directive.starts_with("pragma") && directive.contains("pack") {
            return below;
        } else if directive.starts_with("define") {
            definitions.push(word.text);
        } else if word.text == "}" {
            blocks.pop();
        } else if after.first().is_some_and(|next| next.text == "{") {
            // What `extern "C"` encloses is still at the top level.
            blocks.push(!word.text.starts_with('"'));
        }
        rest = after;
    }
    let mut lexicon = below;
    for definition in definitions {
        match lexicon.with_text(definition, &Place { file: "code".into(), line: 1 }) {
            Ok((more, differences)) if differences.is_empty() => lexicon = more,
            // Which of two definitions counts is up to the preprocessor.
            Ok(_) => return below,
            Err(_) => {}
        }
    }
    lexicon
}
