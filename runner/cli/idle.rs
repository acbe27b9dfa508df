//! Options and `--known` entries that match no case. Each is a slip that a green run would hide.

use std::collections::{BTreeSet, HashSet};

use super::exit::{Exit, Refusal};
use super::suite::{Chosen, SuiteArgs};
use crate::base::print;
use crate::base::text::{inline, number};
use crate::catalog;
use crate::language::plan::{CaseRef, Filter, Filters, Selector, expand};
use crate::language::spec::{Spec, closest};
use crate::run::KnownList;

/// How many are named.
const LISTED: usize = 20;

/// Those of the filters that match none of these cases, by index.
fn unmatched(filters: &Filters, specs: &[Spec], cases: impl Iterator<Item = CaseRef>) -> BTreeSet<usize> {
    let (mut left, mut id, mut cases) = (BTreeSet::from_iter(0..filters.all().len()), String::new(), cases);
    while !left.is_empty()
        && let Some(case) = cases.next()
    {
        case.among(specs).write_id(&mut id);
        for index in filters.matching(&id) {
            left.remove(&index);
        }
    }
    left
}

/// Those that match no case of the specs, chosen or not.
fn idle(filters: &Filters, specs: &[Spec]) -> BTreeSet<usize> {
    let written = specs.iter().enumerate().flat_map(|(at, spec)| (0..spec.cases.len()).map(move |case| (at, case)));
    let near = written
        .filter(|&(at, case)| filters.may_match(&format!("{}/{}", specs[at].api.name, specs[at].cases[case].name)));
    unmatched(filters, specs, near.flat_map(|(spec, case)| expand(specs, spec, case).flatten()))
}

/// What there is to say of the things that match nothing.
#[derive(Default)]
struct Complaints {
    mistakes: Vec<String>,
    warnings: Vec<String>,
}

impl Complaints {
    /// One list of exclusions or of known bugs may serve several folders of specs, so what could be meant for specs that
    /// are not in this run gets a warning only.
    fn add_idle(&mut self, args: &SuiteArgs, specs: &[Spec], filters: &Filters, name: impl Fn(usize) -> String) {
        let loaded: HashSet<_> = specs.iter().map(|spec| spec.api.name).collect();
        // The command that reruns a case names one file, and a function's cases may be in several.
        let has_all_of_each = args.paths.is_empty() || args.filter.is_empty();
        for index in idle(filters, specs) {
            let filter = &filters.all()[index];
            let functions = functions_of(filter);
            let is_broad = filter.literal_start().len() < filter.text().split('/').next().unwrap_or_default().len();
            let all_are_here =
                functions.iter().all(|name| loaded.contains(name)) || (is_broad && args.paths.is_empty());
            if functions.is_empty() || (all_are_here && has_all_of_each) {
                self.mistake(name(index), filter, specs);
            } else {
                self.warnings.push(format!("{} matches no case of these specs", name(index)));
            }
        }
    }

    fn mistake(&mut self, name: String, filter: &Filter, specs: &[Spec]) {
        let near = (self.mistakes.len() < LISTED).then(|| nearest(filter.text(), specs)).flatten();
        self.mistakes.push(format!(
            "{name} matches no case{}",
            near.map(|it| format!("; did you mean `{it}`?")).unwrap_or_default()
        ));
    }

    fn deliver(self) -> Result<(), Refusal> {
        let lines = |all: Vec<String>| {
            let more = all.len().checked_sub(LISTED + 1).map(|more| format!("and {} more", number(more as u64 + 1)));
            all.iter().take(LISTED).map(|line| inline(line).into_owned()).chain(more).collect::<Vec<_>>()
        };
        lines(self.warnings).iter().for_each(|warning| print::warn(warning));
        if self.mistakes.is_empty() { Ok(()) } else { Err(Refusal::new(Exit::Usage, lines(self.mistakes).join("\n"))) }
    }
}

/// The functions whose cases a filter could match.
fn functions_of(filter: &Filter) -> Vec<&'static str> {
    let start = filter.literal_start();
    match start.split_once('/').map(|(name, _)| name).or((start == filter.text()).then_some(start)) {
        Some(name) => Vec::from_iter(catalog::function(name).map(|function| function.name)),
        None => catalog::functions().map(|function| function.name).filter(|name| name.starts_with(start)).collect(),
    }
}

/// The function or the written case that a filter is most likely a misspelling of.
pub fn nearest(filter: &str, specs: &[Spec]) -> Option<String> {
    let cases = specs.iter().flat_map(|spec| spec.cases.iter().map(move |case| (spec.api.name, &case.name)));
    let starts: Vec<_> = cases.flat_map(|(api, case)| [api.to_owned(), format!("{api}/{case}")]).collect();
    let start = filter.splitn(3, '/').take(2).collect::<Vec<_>>().join("/");
    closest(&start, starts.iter().map(String::as_str)).filter(|near| *near != filter).map(str::to_owned)
}

pub fn options(args: &SuiteArgs, selector: &Selector, Chosen { suite, cases }: &Chosen) -> Result<(), Refusal> {
    let (specs, mut complaints) = (&suite.specs, Complaints::default());
    if args.partial {
        return Ok(());
    }
    let choosing_nothing = unmatched(&selector.filters, specs, cases.iter().copied());
    let matching_nothing = if choosing_nothing.is_empty() { BTreeSet::new() } else { idle(&selector.filters, specs) };
    for index in choosing_nothing {
        let name = format!("--filter {}", args.filter[index]);
        match matching_nothing.contains(&index) {
            true => complaints.mistake(name, &selector.filters.all()[index], specs),
            false => complaints.warnings.push(format!("{name} chooses no case that the other options leave")),
        }
    }
    for tag in selector.tags.iter().filter(|tag| !cases.iter().any(|case| case.among(specs).case.has_tag(tag))) {
        match specs.iter().flat_map(|spec| &spec.cases).any(|case| case.has_tag(tag)) {
            true => complaints.warnings.push(format!("--tag {tag} chooses no case that the other options leave")),
            false => complaints.mistakes.push(format!("--tag {tag} matches no case")),
        }
    }
    complaints.add_idle(args, specs, &selector.exclusions, |index| format!("--exclude {}", args.exclude[index]));
    complaints.deliver()
}

pub fn known(args: &SuiteArgs, specs: &[Spec], file: &str, list: &KnownList) -> Result<(), Refusal> {
    let mut complaints = Complaints::default();
    let name = |index: usize| format!("{file}:{}: `{}`", list.entries()[index].line, list.entries()[index].filter);
    if !args.partial {
        complaints.add_idle(args, specs, list.filters(), name);
    }
    complaints.deliver()
}
