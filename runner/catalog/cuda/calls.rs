//! Reads the notation of `functions.yaml`.

use super::flaw::CudaFlaw;
use super::{Argument, CudaCall, Rule};
use crate::catalog::Function;

/// `name` or `name(arguments)`, and more of the same after a `;`.
pub(super) fn calls(function: &Function, text: &str) -> Result<Vec<CudaCall>, CudaFlaw> {
    let call = |text| {
        let (symbol, args) = split(text)?;
        let args = match args {
            Some(args) => args.into_iter().map(|text| argument(function, text)).collect::<Result<_, _>>()?,
            None => (0..function.params.len()).map(Argument::Param).collect(),
        };
        Ok(CudaCall { symbol: symbol.to_owned(), args })
    };
    text.split(';').map(call).collect()
}

pub(super) fn rule(function: &Function, text: &str) -> Result<Rule, CudaFlaw> {
    let (name, args) = split(text)?;
    Ok(match (name, params(function, &args.unwrap_or_default())?.as_slice()) {
        ("refuses_null", &[param]) => Rule::RefusesNull(param),
        ("device_attribute", &[param]) => Rule::DeviceAttribute(param),
        ("refuses_unregistered", &[param]) => Rule::RefusesUnregistered(param),
        ("memory_type", &[attribute, data]) => Rule::MemoryType { attribute, data },
        ("memory_types", &[attributes, data]) => Rule::MemoryTypes { attributes, data },
        _ => return Err(CudaFlaw::NotARule(text.into())),
    })
}

fn argument(function: &Function, text: &str) -> Result<Argument, CudaFlaw> {
    Ok(match split(text)? {
        ("null", None) => Argument::Null,
        ("0u", None) => Argument::Zero { bytes: 4 },
        ("0ull", None) => Argument::Zero { bytes: 8 },
        ("context", None) => Argument::Context,
        ("&context", None) => Argument::ContextAddress,
        (name, None) => Argument::Param(params(function, &[name])?[0]),
        (name, Some(args)) => match (name, params(function, &args)?.as_slice()) {
            ("size_t", &[param]) => Argument::Widened(param),
            ("location", &[device]) => Argument::Location(device),
            ("update_info", &[error_node, result]) => Argument::UpdateInfo { error_node, result },
            _ => return Err(CudaFlaw::NotAnArgument(text.into())),
        },
    })
}

fn params(function: &Function, names: &[&str]) -> Result<Vec<usize>, CudaFlaw> {
    names.iter().map(|name| function.param(name).ok_or_else(|| CudaFlaw::NoSuchParameter(name.to_string()))).collect()
}

/// A name, and what stands between the parentheses after it.
fn split(text: &str) -> Result<(&str, Option<Vec<&str>>), CudaFlaw> {
    let text = text.trim();
    let Some((name, rest)) = text.split_once('(') else { return Ok((text, None)) };
    let inside = rest.strip_suffix(')').ok_or_else(|| CudaFlaw::Unclosed(text.into()))?;
    let mut depth = 0;
    let args = inside.split(|character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        character == ',' && depth == 0
    });
    Ok((name, Some(args.map(str::trim).collect())))
}
