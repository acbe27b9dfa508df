//! Finds the function that a draft is asked for.

use crate::base::text::inline;
use crate::catalog::{self, Function};
use crate::language::spec::closest;

#[derive(Debug, thiserror::Error)]
#[error(
    "HIP {} has no function `{}`{}",
    catalog::newest(),
    inline(name),
    near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default()
)]
pub struct NoSuchFunction {
    name: String,
    near: Option<&'static str>,
}

/// The error suggests HIP's name also for one of CUDA's, and for a part of a name.
pub fn function(name: &str) -> Result<&'static Function, NoSuchFunction> {
    catalog::function(name).ok_or_else(|| {
        let bare = ["hip", "cuda", "cu"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(name);
        let names = || catalog::functions().map(|function| function.name);
        let containing = || names().filter(|other| other.to_lowercase().contains(&bare.to_lowercase()));
        let near = closest(&format!("hip{bare}"), names()).or_else(|| containing().min_by_key(|other| other.len()));
        NoSuchFunction { name: name.to_owned(), near }
    })
}
