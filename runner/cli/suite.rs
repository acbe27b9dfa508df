//! The arguments that name specs and choose among their cases.

use std::io::Write;
use std::path::PathBuf;

use super::exit::{Exit, Failure};
use crate::plan::{self, CaseRef, Depth, Filter, Filters, Selector};
use crate::report::text::{count, visible};
use crate::spec::{Severity, Suite, closest};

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
    /// Only the cases with one of these tags
    #[arg(long, value_name = "TAG", help_heading = "Choosing cases")]
    pub tag: Vec<String>,
}

/// A suite with no mistake in it, and the cases chosen from it. There is at least one.
pub struct Chosen {
    pub suite: Suite,
    pub cases: Vec<CaseRef>,
}

impl SuiteArgs {
    pub fn selector(&self) -> Selector {
        let filters = |texts: &[String]| Filters::new(texts.iter().map(String::as_str));
        Selector { filters: filters(&self.filter), exclusions: filters(&self.exclude), tags: self.tag.clone() }
    }

    /// The options that choose cases, as they would be typed.
    pub fn selection(&self) -> Vec<String> {
        let options = [("--filter", &self.filter), ("--exclude", &self.exclude), ("--tag", &self.tag)];
        options.iter().flat_map(|(flag, values)| values.iter().map(move |value| format!("{flag} {value}"))).collect()
    }

    /// Prints the suite's mistakes, and at `Depth::Lint` its warnings too.
    pub fn choose(&self, depth: Depth) -> Result<Chosen, Failure> {
        self.choose_from(Suite::load(&self.paths), depth)
    }

    pub fn choose_from(&self, mut suite: Suite, depth: Depth) -> Result<Chosen, Failure> {
        let cases = plan::check(&mut suite, &self.selector(), depth);
        let least = if depth == Depth::Lint { Severity::Warning } else { Severity::Error };
        for findings in &suite.findings {
            let _ = write!(std::io::stderr(), "{}", findings.render(least, console::colors_enabled_stderr()));
        }
        suite.unreadable.iter().for_each(|cause| super::complain(&visible(cause)));
        match suite.errors() {
            0 if cases.is_empty() => Err(Failure::new(Exit::NothingTested, visible(&self.why_nothing(&suite)))),
            0 => {
                let chosen = Chosen { suite, cases };
                self.warn_of_idle_options(&chosen);
                Ok(chosen)
            }
            errors => Err(Failure::new(Exit::Usage, format!("the specs have {}", count(errors as u64, "mistake")))),
        }
    }

    /// Beside one that chooses cases, a misspelled filter or tag would go unseen, and its cases untested.
    fn warn_of_idle_options(&self, Chosen { suite, cases }: &Chosen) {
        let chosen = || cases.iter().map(|case| case.among(&suite.specs));
        let filters = self.filter.iter().filter(|text| {
            let filter = Filter::new(text);
            !chosen().any(|instance| filter.matches(&instance.id()))
        });
        let tags = self.tag.iter().filter(|tag| !chosen().any(|instance| instance.case.tags.contains(tag)));
        for (flag, value) in filters.map(|text| ("--filter", text)).chain(tags.map(|tag| ("--tag", tag))) {
            let warning = console::style("warning").yellow().bold().for_stderr();
            let _ = writeln!(std::io::stderr(), "{warning}: {flag} {} chooses no case", visible(value));
        }
    }

    fn why_nothing(&self, suite: &Suite) -> String {
        let selection = self.selection().join(" ");
        if selection.is_empty() {
            return "no case matched: `where` leaves none in these specs".to_owned();
        }
        let cases = || suite.specs.iter().flat_map(|spec| spec.cases.iter().map(move |case| (spec.api.name, case)));
        let starts: Vec<_> = cases().flat_map(|(api, case)| [api.to_owned(), format!("{api}/{}", case.name)]).collect();
        let near_filter = self.filter.iter().filter_map(|filter| {
            let start = filter.splitn(3, '/').take(2).collect::<Vec<_>>().join("/");
            closest(&start, starts.iter().map(String::as_str)).filter(|near| near != filter)
        });
        let near_tag = self.tag.iter().filter_map(|tag| {
            closest(tag, cases().flat_map(|(_, case)| &case.tags).map(String::as_str)).filter(|near| near != tag)
        });
        match near_filter.chain(near_tag).next() {
            Some(near) => format!("no case matched {selection}; did you mean `{near}`?"),
            None => format!("no case matched {selection}; `hipspec list` prints the ids"),
        }
    }
}
