//! Chooses cases by id and tag.

use wildmatch::WildMatch;

use super::Instance;

/// An id, an id cut at a `/`, or either with `*` and `?` in it.
#[derive(Clone, Debug)]
pub struct Filter {
    text: String,
    /// `None` if the text has no wildcard.
    glob: Option<WildMatch>,
}

impl Filter {
    pub fn new(text: &str) -> Filter {
        let text = text.strip_suffix('/').unwrap_or(text);
        Filter { text: text.to_owned(), glob: text.contains(['*', '?']).then(|| WildMatch::new(text)) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn matches(&self, id: &str) -> bool {
        let mut cuts = id.match_indices('/').map(|(at, _)| &id[..at]).chain([id]);
        cuts.any(|cut| cut == self.text || self.glob.as_ref().is_some_and(|glob| glob.matches(cut)))
    }

    /// Whether it could match an id that starts with `api/case`.
    fn may_match(&self, start: &str) -> bool {
        let literal = self.text.split(['*', '?']).next().unwrap_or_default();
        literal.starts_with(start) || start.starts_with(literal)
    }
}

/// A case is chosen if it matches any filter, has any tag, and matches no exclusion.
#[derive(Clone, Debug, Default)]
pub struct Selector {
    pub filters: Vec<Filter>,
    pub exclusions: Vec<Filter>,
    pub tags: Vec<String>,
}

impl Selector {
    /// Whether any combination of the written case that this belongs to could be chosen.
    pub fn may_choose(&self, instance: Instance<'_>) -> bool {
        let start = format!("{}/{}", instance.spec.api.name, instance.case.name);
        (self.tags.is_empty() || self.tags.iter().any(|tag| instance.case.tags.contains(tag)))
            && (self.filters.is_empty() || self.filters.iter().any(|filter| filter.may_match(&start)))
    }

    /// Whether a case that `may_choose` let through is chosen. `id` is room to work in.
    pub fn chooses(&self, instance: Instance<'_>, id: &mut String) -> bool {
        if self.filters.is_empty() && self.exclusions.is_empty() {
            return true;
        }
        instance.write_id(id);
        let any = |filters: &[Filter]| filters.iter().any(|filter| filter.matches(id));
        (self.filters.is_empty() || any(&self.filters)) && !any(&self.exclusions)
    }
}

#[cfg(test)]
mod tests {
    use super::Filter;

    #[test]
    fn a_filter_matches_whole_parts_of_an_id() {
        let id = "hipMemcpy2D/valid/from=device,side=8";
        for text in [id, "hipMemcpy2D", "hipMemcpy2D/", "hipMemcpy2D/valid", "*/valid", "hipMemcpy*", "*side=?"] {
            assert!(Filter::new(text).matches(id), "{text}");
        }
        for text in ["hipMemcpy", "hipMemcpy2D/val", "valid", "hipMemcpy2D/valid/from=device", "*side=80"] {
            assert!(!Filter::new(text).matches(id), "{text}");
        }
    }
}
