//! Turns a worker's report into a result.

use crate::exec::{Report, Verdict};
use crate::plan::{CaseRef, Filter, Instance};
use crate::results::{Case, Cause, Evidence, Outcome};
use crate::spec::{Known, Spec, Symptom};

/// Gives the shell command that runs a case again on these devices.
pub type Rerun<'a> = dyn Fn(Instance<'_>, &[u32]) -> String + Sync + 'a;

pub struct Judge<'a> {
    pub specs: &'a [Spec],
    /// False on the simulator, which has none of a real runtime's bugs.
    pub trusts_known_in_specs: bool,
    /// A lab's own list of bugs.
    pub known: &'a [(Filter, Known)],
    pub rerun: &'a Rerun<'a>,
}

pub(super) struct Ran<'a> {
    pub case: CaseRef,
    pub devices: &'a [u32],
    /// Seconds from the start of the run.
    pub start: f64,
    pub report: Report,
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
    pub(super) fn case(&self, Ran { case, devices, start, report }: Ran<'_>) -> Case {
        let instance = case.among(self.specs);
        let id = instance.id();
        let of_lab = self.known.iter().filter(|(filter, _)| filter.matches(&id)).map(|(_, known)| known);
        let known: Vec<_> = report.known.iter().filter(|_| self.trusts_known_in_specs).chain(of_lab).collect();
        let (outcome, cause, message) = match &report.finding {
            Some(finding) => {
                let (outcome, cause, message) = outcome(finding.verdict, &finding.message, &known);
                (outcome, cause, Some(message))
            }
            None => match known.first() {
                None => (Outcome::Passed, None, None),
                Some(bug) => {
                    let message = format!("it passed, and is listed as a known bug ({}): {}", bug.fails, bug.why);
                    (Outcome::Fixed, None, Some(message))
                }
            },
        };
        let (sources, finding) = (&instance.spec.sources, report.finding);
        let span = finding.as_ref().map_or(instance.case.span, |finding| finding.span);
        let evidence = (!matches!(outcome, Outcome::Passed | Outcome::Skipped)).then(|| {
            Box::new(Evidence {
                source: sources.excerpt(span),
                calls: report.calls,
                output: report.output,
                rerun: (self.rerun)(instance, devices),
                mismatch: finding.and_then(|finding| finding.mismatch),
            })
        });
        let microseconds = |seconds: f64| (seconds * 1e6).floor() / 1e6;
        Case {
            id,
            outcome,
            code: report.code.map(|code| code.to_string()),
            devices: devices.to_vec(),
            start: microseconds(start),
            time: microseconds(report.seconds),
            message,
            spec: sources.place(span),
            cause,
            summary: instance.case.summary.clone().filter(|_| evidence.is_some()),
            evidence,
        }
    }
}

fn outcome(verdict: Verdict, message: &str, known: &[&Known]) -> (Outcome, Option<Cause>, String) {
    let (outcome, cause) = match verdict {
        Verdict::Skipped => (Outcome::Skipped, None),
        Verdict::Observed(symptom) => (Outcome::Observed, symptom.map(cause_of)),
        Verdict::Unprepared(symptom) => (Outcome::Error, Some(cause_of(symptom))),
        Verdict::Broken => (Outcome::Error, Some(Cause::Runner)),
        Verdict::Mistake => (Outcome::Error, Some(Cause::Spec)),
        Verdict::Failed(symptom) => {
            let cause = Some(cause_of(symptom));
            if let Some(bug) = known.iter().find(|bug| bug.fails == symptom) {
                return (Outcome::Known, cause, format!("{}\n{message}", bug.why));
            }
            let outcome = match symptom {
                Symptom::Crash => Outcome::Crashed,
                Symptom::Hang => Outcome::TimedOut,
                _ => Outcome::Failed,
            };
            let other =
                known.first().map(|bug| format!("\nthis is not its known bug, which is `fails: {}`", bug.fails));
            return (outcome, cause, message.to_owned() + &other.unwrap_or_default());
        }
    };
    (outcome, cause, message.to_owned())
}
