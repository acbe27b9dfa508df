//! Runs programs on a pool, and says how one failed.

use std::time::Duration;

use rayon::prelude::*;

use super::program::{RandomProgram, Scrutiny, Storage};
use super::recipe::Cookbook;
use super::text::{PERTURBING, spec_text};
use crate::catalog::Lexicon;
use crate::language::plan::CaseRef;
use crate::language::spec::{self, ChainError, SourceFile, Spec, StandingCheck};
use crate::results::failure::Trace;
use crate::results::{Case, Cause, Outcome, Showed};
use crate::run::{Exits, Pool};
use crate::shrink::{Bench, BenchError};

/// A program takes milliseconds, so one that takes this long has hung.
const DEADLINE: Duration = Duration::from_secs(1);
/// What its probes may add: the time after which gates give way, and that of the rounds which show a leak.
const FOR_GATES: Duration = Duration::from_secs(4);
const FOR_ROUNDS: Duration = Duration::from_secs(12);
/// In a fresh process a program gets so many times its deadline, so that a busy machine does not pass for a hang.
const CONFIRMING: u32 = 3;
const HEADING: &str = "name: program\n";

#[derive(Debug, thiserror::Error)]
pub enum TrialError {
    #[error(transparent)]
    Bench(#[from] BenchError),
    #[error("a program that was generated is no valid spec:\n{0}")]
    Mistaken(#[from] ChainError),
}

/// How a program failed, as far as that stays the same while it shrinks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Malady {
    pub cause: Cause,
    check: Option<String>,
    code: Option<String>,
}

impl Malady {
    /// `None` unless the runtime is to blame for a failure.
    pub fn of(case: &Case) -> Option<Malady> {
        let is_the_runtimes =
            |cause: &Cause| case.outcome.is_failure() && !matches!(cause, Cause::Spec | Cause::Runner);
        let cause = case.cause.filter(is_the_runtimes)?;
        let finding = Trace::of(case).findings.into_iter().next();
        let (check, code) = finding.map(|finding| (finding.check, finding.code)).unwrap_or_default();
        Some(Malady { cause, check, code })
    }

    /// Whether each such failure costs a worker.
    pub fn is_fatal(&self) -> bool {
        matches!(self.cause, Cause::Crash | Cause::Hang)
    }

    /// As a part of a name.
    pub fn word(&self) -> &str {
        let of_cause = if self.cause == Cause::Data { "wrong-bytes" } else { self.cause.name() };
        self.check.as_deref().or(self.code.as_deref()).unwrap_or(of_cause)
    }
}

/// The function in whose call a case failed, if it did so in one.
pub fn failed_in(case: &Case) -> Option<String> {
    match Trace::of(case).findings.into_iter().next()?.showed? {
        Showed::In(function) => Some(function),
        Showed::After(_) => None,
    }
}

pub struct Tester<'a> {
    pub pool: &'a mut Pool,
    pub book: &'a Cookbook,
    /// What the command's headers declare.
    pub headers: Lexicon,
    /// The command's `--timeout`, which no deadline exceeds.
    pub timeout: Duration,
    /// Whether `--timeout` is each program's deadline too.
    pub is_timeout_given: bool,
    /// Whether the bugs that show in any spec are known.
    pub excuses: bool,
    /// What a new worker may need to get the built-in kernels ready.
    pub compiling: Duration,
}

pub fn only_case(spec: usize) -> CaseRef {
    CaseRef { spec: spec as u32, case: 0, combination: 0 }
}

impl Tester<'_> {
    pub fn compile(&self, name: &str, text: String) -> Result<Spec, ChainError> {
        spec::compile_chain(vec![SourceFile { name: name.to_owned(), text }], self.headers)
    }

    /// Has the workers run with the allocator's settings that show a use after free, or without. Some bugs need each.
    pub fn perturb(&mut self, is_perturbed: bool) {
        self.pool.set_variables(if is_perturbed { &PERTURBING } else { &[] });
    }

    fn bench(&mut self, timeout: Duration, isolate: bool) -> Bench<'_> {
        Bench { pool: self.pool, timeout, isolate, excuses: self.excuses }
    }

    pub fn deadline(&self, program: &RandomProgram<'_>) -> Duration {
        let has_the_symbol = program.stock.buffers.iter().any(|buffer| buffer.storage == Storage::Symbol);
        let uses_code = has_the_symbol || program.moves.iter().any(|step| step.recipe.uses_code());
        let probing = match program.scrutiny {
            Scrutiny::Once => Duration::ZERO,
            Scrutiny::Probed => FOR_GATES,
            Scrutiny::Repeated => FOR_ROUNDS,
        };
        let own = DEADLINE + probing + self.compiling * if uses_code { 4 } else { 0 };
        if self.is_timeout_given { self.timeout } else { own.min(self.timeout) }
    }

    pub fn run_texts(&mut self, texts: Vec<String>) -> Result<Vec<Case>, TrialError> {
        let specs = texts.into_iter().map(|text| self.compile("survey.yaml", text)).collect::<Result<Vec<_>, _>>()?;
        let cases = Vec::from_iter((0..specs.len()).map(only_case));
        Ok(self.bench(self.timeout, false).run_watching(&specs, &cases, Exits::Planted)?)
    }

    /// The results are in the order of the programs.
    pub fn run_batch(&mut self, programs: &[RandomProgram<'_>], exits: Exits) -> Result<Vec<Case>, TrialError> {
        let (book, headers) = (self.book, self.headers);
        let compile = |program| {
            let file = SourceFile { name: "program.yaml".to_owned(), text: spec_text(program, book, HEADING) };
            spec::compile_chain(vec![file], headers)
        };
        let specs = programs.par_iter().map(compile).collect::<Result<Vec<_>, _>>()?;
        // Those with two devices go together, since each makes another lane wait.
        let mut order = Vec::from_iter(0..programs.len());
        order.sort_by_key(|&at| !matches!(specs[at].cases[0].devices, spec::Devices::One));
        let timeout = programs.iter().map(|program| self.deadline(program)).max().unwrap_or(DEADLINE);
        let cases = Vec::from_iter(order.iter().copied().map(only_case));
        let results = self.bench(timeout, false).run_watching(&specs, &cases, exits)?;
        let mut results = Vec::from_iter(order.into_iter().zip(results));
        results.sort_by_key(|(at, _)| *at);
        Ok(results.into_iter().map(|(_, case)| case).collect())
    }

    /// Whether it fails so in whichever worker is at hand, or in a `fresh` one.
    pub fn shows(
        &mut self,
        malady: &Malady,
        program: &RandomProgram<'_>,
        devices: &[u32],
        fresh: bool,
    ) -> Result<bool, TrialError> {
        if program.calls_nothing() {
            return Ok(false);
        }
        // These checks take seconds to be sure, unless the case is expected to fail them.
        let slow = [StandingCheck::NoBlocking, StandingCheck::GivenBack].map(StandingCheck::name);
        let expected = malady.check.as_deref().filter(|check| slow.contains(check));
        let known = expected.map(|check| {
            format!("known: {{default: {{fails: check {check}, why: It is being shrunk., sometimes: true}}}}\n")
        });
        let heading = HEADING.to_owned() + &known.unwrap_or_default();
        let spec = self.compile("program.yaml", spec_text(program, self.book, &heading))?;
        let mut case = self.bench(self.deadline(program), fresh).run(&[spec], only_case(0), devices)?;
        if case.outcome == Outcome::Known && case.bugs.is_empty() {
            case.outcome = Outcome::Failed;
        }
        Ok(Malady::of(&case).as_ref() == Some(malady))
    }

    /// In a fresh process, and with time to spare. `deadline` is the program's.
    pub fn confirm(&mut self, spec: &Spec, devices: &[u32], deadline: Duration) -> Result<Case, TrialError> {
        let timeout = (deadline + DEADLINE * (CONFIRMING - 1)).min(self.timeout);
        Ok(self.bench(timeout, true).run(std::slice::from_ref(spec), only_case(0), devices)?)
    }
}

/// Whether the runtime was held to a program and did all as it should, known bugs apart.
pub fn was_judged(case: &Case) -> bool {
    matches!(case.outcome, Outcome::Passed | Outcome::Known | Outcome::Fixed) || Malady::of(case).is_some()
}
