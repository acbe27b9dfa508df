//! Functions and structs that a header or a spec declares.
//!
//! HIP's headers may or may not have them, so a program relies on neither. A struct is defined inside the case's own
//! function, where it hides any other of its name, and a function is called by its symbol.

use std::collections::BTreeSet;

use super::Body;
use crate::catalog::Type;
use crate::catalog::declared::{CText, types_in};
use crate::emit::headers::Headers;
use crate::emit::{Emitted, Obstacle, cpp};
use crate::language::plan::Instance;

impl Body<'_> {
    /// What stands before the arguments in a call of the function that a library exports as `symbol`.
    pub(super) fn by_symbol(&mut self, symbol: &str, returns: &str, params: &[String]) -> String {
        self.needs.declarations.insert(format!(r#"extern "C" void declared_{symbol}() asm("{symbol}");"#));
        format!("(({returns} (*)({}))declared_{symbol})", params.join(", "))
    }
}

/// The definitions of the declared structs that these statements name.
pub(super) fn definitions(
    instance: Instance<'_>,
    statements: &[String],
    headers: &Headers<'_>,
) -> Emitted<Vec<String>> {
    let lexicon = instance.case.code.as_ref().map_or(instance.spec.lexicon, |code| code.lexicon);
    let words = BTreeSet::from_iter(statements.iter().filter(|_| !lexicon.is_bare()).flat_map(|line| cpp::words(line)));
    let name = |ty| headers.type_name(ty).ok();
    let mut lines = Vec::new();
    for ty in types_in(words.into_iter().filter_map(|word| lexicon.type_named(word))) {
        let Type::Record(record) = ty else { continue };
        let text = CText(&name).definition(record).ok_or_else(|| Obstacle::NotInCuda(record.name.to_owned()))? + ";";
        lines.extend(text.lines().map(str::to_owned));
        lines.push(format!(
            "static_assert(sizeof({0}) == {1} && alignof({0}) == {2});",
            record.name, record.size, record.align
        ));
    }
    Ok(lines)
}
