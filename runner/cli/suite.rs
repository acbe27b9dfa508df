//! The arguments that name specs and choose among their cases.

use std::path::PathBuf;

use super::exit::{Exit, Refusal};
use crate::base::print;
use crate::base::text::{count, visible};
use crate::language::plan::{self, CaseRef, Depth, Filters, Selector};
use crate::language::spec::{Severity, Suite, closest};

#[derive(clap::Args, Clone, Debug, Default)]
pub struct SuiteArgs {
    /// Specs, or folders of specs [default: the built-in suite]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Only the cases that match: an id, an id cut at a `/`, or either with `*` and `?`
    #[arg(long, value_name = "GLOB", help_heading = "Choosing cases")]
    pub filter: Vec<String>,
    /// Leave out the cases that match
    #[arg(long, value_name = "GLOB", help_heading = "Choosing cases")]
    pub exclude: Vec<String>,
    /// Only the cases with one of these tags, which may be separated by commas
    #[arg(long, value_name = "TAG", help_heading = "Choosing cases")]
    pub tag: Vec<String>,
    /// Whether the paths are only some of those given, as in a later round of `--watch`.
    #[arg(skip)]
    pub partial: bool,
}

/// A suite with no mistake in it, and the cases chosen from it. There is at least one.
pub struct Chosen {
    pub suite: Suite,
    pub cases: Vec<CaseRef>,
}

impl SuiteArgs {
    /// Each `--tag`, taken apart at its commas unless a spec has that very tag.
    pub fn tags(&self, suite: &Suite) -> Vec<String> {
        let is_whole = |tag: &String| suite.specs.iter().flat_map(|spec| &spec.cases).any(|case| case.has_tag(tag));
        let apart =
            |tag: &String| match tag.split(',').map(str::trim).filter(|part| !part.is_empty()).collect::<Vec<_>>() {
                parts if parts.is_empty() || (tag.contains(',') && is_whole(tag)) => vec![tag.clone()],
                parts => parts.into_iter().map(str::to_owned).collect(),
            };
        self.tag.iter().flat_map(apart).collect()
    }

    fn selector(&self, suite: &Suite) -> Selector {
        let filters = |texts: &[String]| Filters::new(texts.iter().map(String::as_str));
        Selector { filters: filters(&self.filter), exclusions: filters(&self.exclude), tags: self.tags(suite) }
    }

    /// The options that choose cases, as they would be typed.
    pub fn selection(&self, suite: &Suite) -> Vec<String> {
        let options = [("--filter", &self.filter), ("--exclude", &self.exclude), ("--tag", &self.tags(suite))];
        options.iter().flat_map(|(flag, values)| values.iter().map(move |value| format!("{flag} {value}"))).collect()
    }

    /// Prints the suite's mistakes, and at `Depth::Lint` its warnings too.
    pub fn choose(&self, depth: Depth) -> Result<Chosen, Refusal> {
        self.choose_from(Suite::load(&self.paths), depth)
    }

    pub fn choose_from(&self, suite: Suite, depth: Depth) -> Result<Chosen, Refusal> {
        self.choose_as(suite, depth, None)
    }

    /// `typed` is what the user typed to choose cases, for a command that takes something other than these options.
    pub fn choose_as(&self, mut suite: Suite, depth: Depth, typed: Option<&str>) -> Result<Chosen, Refusal> {
        let selector = self.selector(&suite);
        let cases = plan::check(&mut suite, &selector, depth);
        let least = if depth == Depth::Lint { Severity::Warning } else { Severity::Error };
        for diagnostics in &suite.diagnostics {
            print::diagnose(&diagnostics.render(least, console::colors_enabled_stderr()));
        }
        suite.unreadable.iter().for_each(|cause| super::complain(&visible(cause)));
        match suite.errors() {
            0 if cases.is_empty() => Err(Refusal::new(Exit::NothingTested, visible(&self.why_nothing(&suite, typed)))),
            0 => {
                let chosen = Chosen { suite, cases };
                super::idle::options(self, &selector, &chosen).map(|()| chosen)
            }
            errors => Err(Refusal::new(Exit::Usage, format!("the specs have {}", count(errors as u64, "mistake")))),
        }
    }

    fn why_nothing(&self, suite: &Suite, typed: Option<&str>) -> String {
        let selection = typed.map_or_else(|| self.selection(suite).join(" "), str::to_owned);
        if selection.is_empty() {
            return "no case matched: `where` leaves none in these specs".to_owned();
        }
        let near_filter = self.filter.iter().filter_map(|filter| super::idle::nearest(filter, &suite.specs));
        let cases = || suite.specs.iter().flat_map(|spec| &spec.cases);
        let tags = self.tags(suite);
        let near_tag = tags.iter().filter_map(|tag| {
            closest(tag, cases().flat_map(|case| &case.tags).map(|tag| &**tag))
                .filter(|near| near != tag)
                .map(str::to_owned)
        });
        match near_filter.chain(near_tag).next() {
            Some(near) => format!("no case matched {selection}; did you mean `{near}`?"),
            None => format!("no case matched {selection}; `hipspec list` prints the ids"),
        }
    }
}
