//! Turns a worker's report into a result.

use std::collections::HashSet;

use super::KnownList;
use crate::base::home;
use crate::catalog::Identity;
use crate::execute::{Account, Finding, FindingKind};
use crate::language::plan::{CaseRef, Instance};
use crate::language::spec::{Known, Spec, Symptom};
use crate::results::{Case, Cause, Evidence, Mismatch, Outcome, SavedFinding, SpecPlace};

/// How many known bugs, and how many further findings, a message names.
const LISTED: usize = 8;
const ALSO: &str = "also: ";
const SKIPPED_FIRST: &str = "it would have been skipped: ";

/// Gives the shell command that runs a case again on these devices.
pub type Rerun<'a> = dyn Fn(Instance<'_>, &[u32]) -> String + Sync + 'a;

pub struct Judge<'a> {
    pub specs: &'a [Spec],
    /// The runtime that the cases run on.
    pub identity: &'a Identity,
    /// A lab's own list of bugs.
    pub known: &'a KnownList,
    pub rerun: &'a Rerun<'a>,
}

pub(super) struct Ran<'a> {
    pub case: CaseRef,
    pub devices: &'a [u32],
    /// Seconds from the start of the run.
    pub start: f64,
    pub report: Account,
}

fn cause_of(symptom: Symptom) -> Cause {
    match symptom {
        Symptom::Code(_) => Cause::Code,
        Symptom::Crash => Cause::Crash,
        Symptom::Hang => Cause::Hang,
        Symptom::Data => Cause::Data,
        Symptom::Check => Cause::Check,
    }
}

impl Judge<'_> {
    /// The bugs that are listed for a case on this runtime.
    fn listed<'r>(&'r self, id: &str, report: &'r Account) -> Vec<&'r Known> {
        let of_lab = self.known.matching(id);
        // `amd` is true on the simulator, which has none of a real runtime's bugs.
        report.known.iter().filter(|_| !self.identity.is_simulator()).chain(of_lab).collect()
    }

    /// Whether nothing that a case has shown so far is a failure, so that wrong bytes would change its outcome.
    pub(super) fn excuses(&self, case: CaseRef, report: &Account) -> bool {
        report.second_look.is_some() && {
            let known = self.listed(&case.among(self.specs).id(), report);
            report.findings.iter().all(|finding| is_excused(finding, &known))
        }
    }

    pub(super) fn case(&self, Ran { case, devices, start, report }: Ran<'_>) -> Case {
        let instance = case.among(self.specs);
        let id = instance.id();
        let known = self.listed(&id, &report);
        // The first finding that nothing excuses is the verdict. With none, the one that says most is.
        let findings = || report.findings.iter();
        let finding = findings()
            .find(|finding| !is_excused(finding, &known))
            .or(findings().find(|finding| finding.listing().is_some()))
            .or(findings().next());
        let (outcome, cause, message) = match (finding, known.first()) {
            (Some(finding), _) => {
                let (outcome, cause) = outcome(finding, &known);
                (outcome, cause, Some(message(finding, &report.findings, &known)))
            }
            (None, None) => (Outcome::Passed, None, None),
            (None, Some(bug)) => {
                let message = format!("it passed, and is listed as a known bug ({}): {}", bug.failure(), bug.why);
                (Outcome::Fixed, None, Some(message))
            }
        };
        let sources = &instance.spec.sources;
        let span = finding.map_or(instance.case.span, |finding| finding.span);
        let not_run = finding.is_some_and(|finding| finding.kind == FindingKind::NotRun);
        let mismatch = finding.and_then(|finding| finding.mismatch.clone());
        let evidence = (!matches!(outcome, Outcome::Passed | Outcome::Skipped)).then(|| {
            Box::new(Evidence {
                source: sources.excerpt(span),
                calls_made: (report.calls_made > report.calls.len() as u64).then_some(report.calls_made),
                calls: report.calls,
                output: home::hide(&report.output).into_owned(),
                rerun: (self.rerun)(instance, devices),
                mismatch,
                findings: finding.map(|decisive| saved(decisive, &report.findings)).unwrap_or_default(),
            })
        });
        let place = sources.place(span);
        let microseconds = |seconds: f64| (seconds * 1e6).floor() / 1e6;
        Case {
            id,
            outcome,
            code: report.code.map(|code| code.to_string()),
            devices: devices.to_vec(),
            start: microseconds(start),
            time: microseconds(report.seconds),
            message: message.map(|message| home::hide(&message).into_owned()),
            spec: SpecPlace { file: home::hide_in_path(&place.file).into_owned(), ..place },
            cause,
            not_run,
            summary: instance.case.summary.clone().filter(|_| evidence.is_some()),
            evidence,
        }
    }
}

fn is_excused(finding: &Finding, known: &[&Known]) -> bool {
    !outcome(finding, known).0.is_failure()
}

fn outcome(finding: &Finding, known: &[&Known]) -> (Outcome, Option<Cause>) {
    match finding.kind {
        FindingKind::Skipped => (Outcome::Skipped, None),
        FindingKind::Observed(symptom) => (Outcome::Observed, symptom.map(cause_of)),
        FindingKind::Unprepared(symptom) => (Outcome::Error, Some(cause_of(symptom))),
        FindingKind::Broken | FindingKind::NotRun => (Outcome::Error, Some(Cause::Runner)),
        FindingKind::Mistake => (Outcome::Error, Some(Cause::Spec)),
        FindingKind::Failed(symptom) => {
            let outcome = match symptom {
                _ if known.iter().any(|bug| finding.is(bug)) => Outcome::Known,
                Symptom::Crash => Outcome::Crashed,
                Symptom::Hang => Outcome::TimedOut,
                Symptom::Code(_) | Symptom::Data | Symptom::Check => Outcome::Failed,
            };
            (outcome, Some(cause_of(symptom)))
        }
    }
}

/// Tells of the finding that decides the outcome, and in a line each of the others.
fn message(decisive: &Finding, all: &[Finding], known: &[&Known]) -> String {
    let mut lines = Vec::from_iter(known.iter().find(|bug| decisive.is(bug)).map(|bug| bug.why.clone()));
    let is_listed = !lines.is_empty();
    lines.push(decisive.message.clone());
    if let (Some(listing), [_, ..], false) = (decisive.listing(), known, is_listed) {
        let listed: Vec<_> = known.iter().map(|bug| format!("`fails: {}`", bug.failure())).take(LISTED).collect();
        lines.push(format!(
            "this is not its known bug, which is {}; it would be `fails: {listing}`",
            listed.join(" or ")
        ));
    }
    lines.extend(others(decisive, all).map(|other| {
        let also = if other.kind == FindingKind::Skipped { SKIPPED_FIRST } else { ALSO };
        format!("{also}{}", other.message.replace('\n', "; "))
    }));
    lines.join("\n")
}

/// The further findings that a result tells of.
fn others<'a>(decisive: &'a Finding, all: &'a [Finding]) -> impl Iterator<Item = &'a Finding> {
    let mut told = HashSet::from([Trouble::of(decisive)]);
    all.iter().filter(move |other| told.insert(Trouble::of(other))).take(LISTED)
}

/// The findings as `results.jsonl` keeps them, the decisive one first.
fn saved(decisive: &Finding, all: &[Finding]) -> Vec<SavedFinding> {
    let save = |finding: &Finding| {
        Some(SavedFinding {
            // A skip has no cause, and neither has an undefined call that returned. Nothing went wrong in them.
            cause: Some(outcome(finding, &[]).1?),
            phase: finding.phase,
            message: home::hide(&finding.message).into_owned(),
            mismatch: finding.mismatch.clone().map(|mismatch| Mismatch { picture: None, ..mismatch }),
        })
    };
    [decisive].into_iter().chain(others(decisive, all)).filter_map(save).collect()
}

/// What a finding is about. A buffer that `verify` found wrong is found wrong again at the end, and told of once.
#[derive(PartialEq, Eq, Hash)]
enum Trouble<'a> {
    Buffer(&'a str),
    Other(&'a str),
}

impl Trouble<'_> {
    fn of(finding: &Finding) -> Trouble<'_> {
        finding.mismatch.as_ref().map_or(Trouble::Other(&finding.message), |mismatch| Trouble::Buffer(&mismatch.buffer))
    }
}
