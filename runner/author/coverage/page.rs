//! Coverage as text: the lists first, and the table and the totals last, where the eye lands.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use console::{Alignment, measure_text_width, pad_str, style};

use super::apart::Unmeasured;
use super::written::{Exactness, FunctionCoverage};
use super::{Confirmed, WrittenCoverage};
use crate::base::text::{count, inline, number};
use crate::catalog::{self, Lexicon, Vendor, declared};
use crate::results::Outcome;

const WIDTH: usize = 120;

/// `digest` is that of the specs.
pub fn page(written: &WrittenCoverage, lexicon: Lexicon, digest: &str, runs: &[Confirmed]) -> String {
    let mut families = BTreeMap::<&str, Vec<&str>>::new();
    written
        .functions(lexicon)
        .into_iter()
        .for_each(|function| families.entry(function.family).or_default().push(function.name));
    let mut lines = Vec::new();
    for (family, names) in &families {
        lines.push(style(family).bold().to_string());
        lines.extend(lists(names, written, lexicon, runs));
        lines.push(String::new());
    }
    lines.extend(scenario_lists(written, runs));
    for (index, confirmed) in runs.iter().enumerate() {
        lines.extend(bug_lists(index, confirmed, written));
    }
    lines.extend(table(&families, written, runs));
    lines.extend(suite_figures(written));
    lines.push(function_figures(written, lexicon));
    lines.extend(header_figures(written, lexicon));
    for (index, confirmed) in runs.iter().enumerate() {
        lines.extend(run_figures(index, confirmed, written, digest));
    }
    lines.extend(joint_figures(runs, written));
    lines.join("\n")
}

fn label(run: usize) -> String {
    format!("run {}", run + 1)
}

fn lists(names: &[&str], written: &WrittenCoverage, lexicon: Lexicon, runs: &[Confirmed]) -> Vec<String> {
    let (with, without): (Vec<&str>, Vec<&str>) = names.iter().partition(|name| written.apis.contains_key(*name));
    let mut lines = wrapped("with a spec", &with);
    lines.extend(by_reason("counted apart", &with, |name| written.apis[name].apart()));
    let unmeasured = |name: &str| Unmeasured::of(lexicon.function(name)?);
    lines.extend(wrapped("without a spec", &Vec::from_iter(without.iter().filter(|name| unmeasured(name).is_none()))));
    lines.extend(by_reason("without a spec", &without, unmeasured));
    let untouched = with.iter().map(|name| (name, written.apis[name].untouched())).filter(|(_, args)| !args.is_empty());
    let untouched: Vec<_> = untouched.map(|(name, args)| format!("{name}({})", args.join(", "))).collect();
    lines.extend(wrapped("arguments that no negative case touches", &untouched));
    for (index, run) in runs.iter().enumerate() {
        let unconfirmed: Vec<_> = with.iter().filter(|name| !run.checked.contains(**name)).collect();
        lines.extend(wrapped(&format!("not confirmed by {}", label(index)), &unconfirmed));
        let failing: Vec<_> = with.iter().filter(|name| run.failing.contains(**name)).collect();
        lines.extend(wrapped(&format!("failing in {}", label(index)), &failing));
    }
    lines
}

/// One list for each reason that some of the functions have.
fn by_reason<R: Display + Ord>(title: &str, names: &[&str], reason: impl Fn(&str) -> Option<R>) -> Vec<String> {
    let mut lists = Vec::from_iter(names.iter().filter_map(|&name| Some((reason(name)?, name))));
    lists.sort_by(|one, other| one.0.cmp(&other.0));
    let list = |alike: &[(R, &str)]| {
        wrapped(&format!("{title}, since {}", alike[0].0), &Vec::from_iter(alike.iter().map(|(_, name)| name)))
    };
    lists.chunk_by(|one, next| one.0 == next.0).flat_map(list).collect()
}

fn scenario_lists(written: &WrittenCoverage, runs: &[Confirmed]) -> Vec<String> {
    if written.scenarios.is_empty() {
        return Vec::new();
    }
    let all =
        Vec::from_iter(written.scenarios.iter().map(|(name, &cases)| format!("{name} ({})", count(cases, "case"))));
    let mut lines = vec![style("scenarios").bold().to_string()];
    lines.extend(wrapped("counted for no function", &all));
    for (index, run) in runs.iter().enumerate() {
        let failing = Vec::from_iter(written.scenarios.keys().filter(|name| run.failing.contains(*name)));
        lines.extend(wrapped(&format!("failing in {}", label(index)), &failing));
    }
    lines.push(String::new());
    lines
}

/// The ids of the bugs that the cases list for the runtime of a run.
fn listed_bugs(confirmed: &Confirmed, written: &WrittenCoverage) -> Vec<&'static str> {
    let runtime = confirmed.run.identity();
    written.bugs.iter().filter(|(_, bug)| bug.is_in(&runtime)).map(|(id, _)| *id).collect()
}

fn bug_lists(index: usize, confirmed: &Confirmed, written: &WrittenCoverage) -> Vec<String> {
    let mut unseen = listed_bugs(confirmed, written);
    unseen.retain(|id| !confirmed.bugs_shown.contains(*id) && !confirmed.bugs_fixed.contains(*id));
    let lists = [
        wrapped("shown", &Vec::from_iter(&confirmed.bugs_shown)),
        wrapped("listed for a case that passed", &Vec::from_iter(&confirmed.bugs_fixed)),
        wrapped("listed for this release, and named by no result", &unseen),
    ];
    let mut lines = lists.concat();
    if !lines.is_empty() {
        lines.insert(0, style(format!("known bugs in {}", label(index))).bold().to_string());
        lines.push(String::new());
    }
    lines
}

/// Nothing, if there are no items.
fn wrapped(title: &str, items: &[impl AsRef<str>]) -> Vec<String> {
    let mut lines = Vec::from_iter((!items.is_empty()).then(|| format!("  {}", style(format!("{title}:")).dim())));
    for item in items.iter().map(AsRef::as_ref) {
        match lines.last_mut().filter(|line| measure_text_width(line) + item.len() < WIDTH) {
            Some(line) => line.extend([" ", item]),
            None => lines.push(format!("    {item}")),
        }
    }
    lines
}

fn table(families: &BTreeMap<&str, Vec<&str>>, written: &WrittenCoverage, runs: &[Confirmed]) -> Vec<String> {
    let row = |title: &str, names: &[&str]| {
        let sum = |figure: fn(&FunctionCoverage) -> u64| {
            names.iter().filter_map(|name| written.apis.get(name)).map(figure).sum()
        };
        let own = [
            names.len() as u64,
            sum(|_| 1),
            sum(|api| api.cases),
            sum(|api| api.negative),
            sum(|api| api.untouched().len() as u64),
        ];
        let confirmed = runs.iter().map(|run| names.iter().filter(|name| run.checked.contains(**name)).count() as u64);
        [title.to_owned()].into_iter().chain(own.into_iter().chain(confirmed).map(number)).collect::<Vec<_>>()
    };
    let mut header =
        ["family", "functions", "with a spec", "cases", "negative", "untouched arguments"].map(String::from).to_vec();
    header.extend((0..runs.len()).map(|index| format!("confirmed by {}", label(index))));
    let mut rows = vec![header];
    rows.extend(families.iter().map(|(family, names)| row(family, names)));
    rows.push(row("all", &families.values().flatten().copied().collect::<Vec<_>>()));
    let cell = |(column, text): (usize, &String)| {
        let width = rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
        pad_str(text, width, if column == 0 { Alignment::Left } else { Alignment::Right }, None).into_owned()
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ")).collect()
}

/// `9 of 10 (90.0%)`, rounded down so that a share never looks better than it is.
fn share(part: u64, whole: u64) -> String {
    let percent = (part * 1000).checked_div(whole).map(|tenths| format!(" ({}.{}%)", tenths / 10, tenths % 10));
    format!("{} of {}{}", number(part), number(whole), percent.unwrap_or_default())
}

fn suite_figures(written: &WrittenCoverage) -> [String; 3] {
    let sum = |figure: fn(&FunctionCoverage) -> u64| written.apis.values().map(figure).sum();
    let (apis, cases) = (count(sum(|_| 1), "API"), count(sum(|api| api.cases), "case"));
    let bugs = |vendor| written.bugs.values().filter(|bug| bug.implementation.vendor() == vendor).count();
    let exact = |found: Exactness| share(found.exact, found.applying);
    let (amd, nvidia) = (exact(written.exactness.amd), exact(written.exactness.nvidia));
    [
        format!("\n{}: {apis}, {cases}, {} of them negative", style("Specs").bold(), number(sum(|api| api.negative))),
        format!("  negative cases that name exact codes: {amd} for AMD, {nvidia} for NVIDIA"),
        format!(
            "  known bugs that they point to: {} of AMD's, {} of NVIDIA's",
            bugs(Vendor::Amd),
            bugs(Vendor::Nvidia)
        ),
    ]
}

fn function_figures(written: &WrittenCoverage, lexicon: Lexicon) -> String {
    let apart = written.apis.values().filter(|api| api.apart().is_some()).count();
    let mut without = written.functions(lexicon);
    without.retain(|function| !written.apis.contains_key(function.name));
    let unmeasured = without.iter().filter(|function| Unmeasured::of(function).is_some()).count();
    let [apart, unmeasured, others] = [apart, unmeasured, without.len() - unmeasured].map(|it| number(it as u64));
    format!(
        "  APIs counted apart: {apart}; without a spec: {unmeasured} too new to have been measured, {others} others"
    )
}

/// How many functions passed some case of these runs, and how many of them did more than refuse.
fn passes<'r>(runs: impl Iterator<Item = &'r Confirmed> + Clone, written: &WrittenCoverage) -> String {
    let passed = BTreeSet::from_iter(runs.clone().flat_map(|run| &run.passed)).len() as u64;
    let worked = BTreeSet::from_iter(runs.flat_map(|run| &run.worked)).len() as u64;
    format!(
        "  APIs that passed some case: {}, and {} more that only refused or are counted apart",
        share(worked, written.apis.len() as u64),
        number(passed - worked)
    )
}

/// What several runs of real runtimes show together.
fn joint_figures(runs: &[Confirmed], written: &WrittenCoverage) -> Vec<String> {
    let real = runs.iter().filter(|confirmed| !confirmed.run.identity().is_simulator());
    if real.clone().count() < 2 {
        return Vec::new();
    }
    let confirmed = BTreeSet::from_iter(real.clone().flat_map(|run| &run.checked)).len() as u64;
    vec![
        format!("\n{}:", style("On some real runtime").bold()),
        passes(real, written),
        format!("  APIs confirmed: {}", share(confirmed, written.apis.len() as u64)),
    ]
}

fn header_figures(written: &WrittenCoverage, lexicon: Lexicon) -> Vec<String> {
    let headers = lexicon.headers();
    if headers.is_empty() {
        return Vec::new();
    }
    let mut all = lexicon.functions();
    all.retain(|it| lexicon.is_in_a_header(it.name) && it.is_for_programs());
    let unusable = headers.iter().flat_map(|header| &header.unusable);
    let unusable = unusable.filter(|it| it.is_function && lexicon.function(&it.name).is_none());
    let mut uncallable = Vec::from_iter(unusable.map(|it| &*it.name));
    uncallable.extend(all.extract_if(.., |it| it.obstacle().is_some()).map(|it| it.name));
    let (new, known): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| it.family == declared::FAMILY);
    let without = |functions: &[&catalog::Function]| {
        Vec::from_iter(functions.iter().map(|it| it.name).filter(|name| !written.apis.contains_key(name)))
    };
    let (new_without, known_without) = (without(&new), without(&known));
    let mut lines = vec![format!(
        "\n{}: {}, {} without a spec; {} that hipspec knew, {} without a spec",
        style("Headers").bold(),
        count(new.len() as u64, "new function"),
        number(new_without.len() as u64),
        number(known.len() as u64),
        number(known_without.len() as u64),
    )];
    lines.extend(wrapped("new, and without a spec", &new_without));
    lines.extend(wrapped("cannot be called from a spec", &uncallable));
    lines
}

fn run_figures(index: usize, confirmed: &Confirmed, written: &WrittenCoverage, digest: &str) -> Vec<String> {
    let Confirmed { run, counts, .. } = confirmed;
    let ran = counts.total() - counts.of(Outcome::Skipped);
    let mut lines = vec![
        format!("\n{}: {}", style(format!("Run {}", index + 1)).bold(), inline(&run.describe())),
        format!("  cases passed: {}, failing: {}", number(counts.of(Outcome::Passed)), number(counts.failures())),
        format!("  cases that ran: {}", share(ran, counts.total().max(written.proofs.len() as u64))),
        passes([confirmed].into_iter(), written),
        format!(
            "  APIs that passed a case that checks an output or an effect: {}",
            share(confirmed.checked.len() as u64, written.apis.len() as u64)
        ),
    ];
    let listed = listed_bugs(confirmed, written);
    if !listed.is_empty() {
        let shown = listed.iter().filter(|id| confirmed.bugs_shown.contains(**id)).count();
        lines.push(format!("  known bugs that it showed: {}", share(shown as u64, listed.len() as u64)));
    }
    if confirmed.known_without_id > 0 {
        lines.push(format!("  known cases that name no built-in bug: {}", number(confirmed.known_without_id)));
    }
    let warnings = [
        (!confirmed.is_complete).then(|| "the run is incomplete".to_owned()),
        (run.specs_digest != digest).then(|| "it ran other specs than these, or another version of them".to_owned()),
        (confirmed.strangers > 0)
            .then(|| format!("left out: {} for other cases", count(confirmed.strangers, "result"))),
    ];
    lines.extend(warnings.iter().flatten().map(|text| format!("  {} {text}", style("warning:").yellow().bold())));
    lines
}
