//! Generates and runs programs until the time or their number is used up.

use std::collections::BTreeMap;
use std::io;
use std::time::{Duration, Instant};

use super::archive::Archive;
use super::compose::Composer;
use super::program::{RandomProgram, Scrutiny};
use super::text::spec_text;
use super::triage::{Discovery, Failed, PATIENCE, Triage, Triaged};
use super::trial::{Malady, Tester, TrialError, was_judged};
use crate::base::text::headline;
use crate::language::plan::Seed;
use crate::results::{Case, Outcome};
use crate::run::Exits;

/// Programs go out in batches, which start small and are so again after a finding. Otherwise a common hang would be
/// waited for many times before it was known.
const FIRST_BATCH: usize = 16;
const LARGEST_BATCH: usize = 256;
/// The workers exit after so many programs, which shows a bad exit and lets the allocator's settings change. A new
/// worker costs as much as some hundred programs, so the shifts grow.
const FIRST_SHIFT: u64 = 1000;
const LONGEST_SHIFT: u64 = 8000;
/// One program in so many keeps the calls of the findings so far, unless those end a worker. A finding's pattern may be
/// wider than its cause.
const UNPEELED: u64 = 8;
/// How long past the campaign's time a failure may still be shrunk.
const GRACE: Duration = Duration::from_secs(20);
/// Programs lose their probes while those have taken more than one in so many parts of the time. The rounds that show
/// a leak can take seconds on a runtime whose caches fill slowly.
const PROBES_SHARES: [(Scrutiny, u32); 2] = [(Scrutiny::Probed, 6), (Scrutiny::Repeated, 10)];
/// A program with no call is drawn again, so many times.
const REDRAWS: usize = 4;
/// So many programs show which moves are common.
const SAMPLE: usize = 128;

#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub time: Option<Duration>,
    pub programs: Option<u64>,
}

#[derive(Debug, thiserror::Error)]
pub enum CampaignError {
    #[error(transparent)]
    Trial(#[from] TrialError),
    #[error(transparent)]
    Write(#[from] io::Error),
}

/// What has become of the programs so far.
#[derive(Debug, Default)]
pub struct Census {
    pub programs: u64,
    /// Those that passed or failed, and were not skipped.
    pub judged: u64,
    pub unconfirmed: u64,
    /// How many were not judged, for each reason.
    pub unjudged: BTreeMap<String, u64>,
    /// How many met each known bug that shows in any spec.
    pub known: BTreeMap<String, u64>,
    /// The time that the programs of each `Scrutiny` have taken.
    spent: [Duration; 3],
}

pub struct Campaign<'a, 't> {
    pub tester: Tester<'t>,
    pub composer: Composer<'a>,
    pub triage: Triage<'a>,
    pub archive: Archive<'a>,
    pub census: Census,
    pub started: Instant,
}

/// What a campaign tells as it goes.
pub enum Bulletin<'c> {
    Progress,
    Shrinking(&'c Case),
    Found(&'c Discovery<'c>),
}

impl<'a> Campaign<'a, '_> {
    pub fn run(
        &mut self,
        allowance: Allowance,
        tell: &mut dyn FnMut(&Campaign<'a, '_>, Bulletin<'_>),
    ) -> Result<(), CampaignError> {
        let end = allowance.time.and_then(|time| self.started.checked_add(time));
        let (mut batch, mut shift, mut shift_ends, mut is_perturbed) = (FIRST_BATCH, FIRST_SHIFT, FIRST_SHIFT, false);
        loop {
            let left = allowance.programs.map_or(u64::MAX, |most| most - self.census.programs);
            let is_late = || end.is_some_and(|end| Instant::now() >= end);
            if left == 0 || (is_late() && self.census.programs > 0) {
                return Ok(());
            }
            let programs = self.next_batch(left.min(batch as u64))?;
            let ends_a_shift = self.census.programs >= shift_ends || Some(self.census.programs) == allowance.programs;
            self.tester.perturb(is_perturbed);
            let failures = self.run_batch(programs, if ends_a_shift { Exits::Traced } else { Exits::Planted })?;
            tell(self, Bulletin::Progress);
            batch = LARGEST_BATCH.min(2 * batch);
            let was_perturbed = is_perturbed;
            if ends_a_shift {
                shift = LONGEST_SHIFT.min(2 * shift);
                (shift_ends, is_perturbed) = (self.census.programs + shift, !is_perturbed);
            }
            for (program, case, malady) in failures {
                let patience = Instant::now() + PATIENCE;
                let until = end.map_or(patience, |end| patience.min(end + GRACE));
                if Instant::now() >= until && !self.triage.discoveries.is_empty() {
                    self.set_aside(&program, &case)?;
                    continue;
                }
                tell(self, Bulletin::Shrinking(&case));
                if self.triage.sample.is_empty() {
                    let mut sampler = Composer::new(self.triage.repertoire, Seed::new(0));
                    self.triage.sample = (0..SAMPLE).map(|_| sampler.program()).collect();
                }
                let failed = Failed { program: program.clone(), case: &case, malady, was_perturbed };
                match self.triage.add(&mut self.tester, failed, until) {
                    Ok(Triaged::New) => {
                        batch = FIRST_BATCH;
                        self.archive.add(&mut self.triage.discoveries, &self.tester)?;
                        self.triage.discoveries.last().into_iter().for_each(|found| tell(self, Bulletin::Found(found)));
                    }
                    Ok(Triaged::Repeat) => {}
                    Ok(Triaged::Unconfirmed) => self.set_aside(&program, &case)?,
                    Err(error) => return self.set_aside(&program, &case).and(Err(error.into())),
                }
            }
        }
    }

    fn next_batch(&mut self, count: u64) -> io::Result<Vec<RandomProgram<'a>>> {
        let mut programs = Vec::new();
        for _ in 0..count {
            self.census.programs += 1;
            let first = self.composer.program();
            let redraw =
                |program: RandomProgram<'a>, _| if program.calls_nothing() { self.composer.program() } else { program };
            let (number, program) = (self.census.programs, (0..REDRAWS).fold(first, redraw));
            self.archive.keep_program(number, &|heading| spec_text(&program, self.tester.book, heading))?;
            let (program, _) =
                self.triage.peeled(program, &|malady| malady.is_fatal() || !number.is_multiple_of(UNPEELED));
            match program.calls_nothing() {
                true => *self.census.unjudged.entry("all its calls are avoided".to_owned()).or_default() += 1,
                false => programs.push(program),
            }
        }
        Ok(programs)
    }

    /// Gives those that failed, the shortest first.
    fn run_batch(
        &mut self,
        mut programs: Vec<RandomProgram<'a>>,
        exits: Exits,
    ) -> Result<Vec<(RandomProgram<'a>, Case, Malady)>, CampaignError> {
        let mut failures = Vec::new();
        for (scrutiny, share) in PROBES_SHARES {
            let is_over_its_share = self.census.spent[scrutiny as usize] > self.started.elapsed() / share;
            let spared = programs.iter_mut().filter(|it| it.scrutiny == scrutiny && is_over_its_share);
            spared.for_each(|program| program.scrutiny = Scrutiny::Once);
        }
        // The probes need a far later deadline, which would make each hang of the other programs dear.
        for (scrutiny, exits) in
            [(Scrutiny::Repeated, Exits::Planted), (Scrutiny::Probed, Exits::Planted), (Scrutiny::Once, exits)]
        {
            let (started, programs) =
                (Instant::now(), Vec::from_iter(programs.extract_if(.., |it| it.scrutiny == scrutiny)));
            let results = if programs.is_empty() { Vec::new() } else { self.tester.run_batch(&programs, exits)? };
            self.census.spent[scrutiny as usize] += started.elapsed();
            for (program, case) in programs.into_iter().zip(results) {
                if !was_judged(&case) {
                    let seen = self.census.unjudged.entry(headline(case.message.as_deref())).or_default();
                    *seen += 1;
                    if *seen == 1 {
                        self.archive.set_aside(&case, &|heading| spec_text(&program, self.tester.book, heading))?;
                    }
                    continue;
                }
                self.census.judged += 1;
                let known = case.bugs.iter().filter(|_| case.outcome == Outcome::Known);
                known.for_each(|bug| *self.census.known.entry(bug.clone()).or_default() += 1);
                failures.extend(Malady::of(&case).map(|malady| (program, case, malady)));
            }
        }
        failures.sort_by_key(|(program, ..)| program.moves.len());
        Ok(failures)
    }

    fn set_aside(&mut self, program: &RandomProgram<'_>, case: &Case) -> Result<(), CampaignError> {
        self.census.unconfirmed += 1;
        Ok(self.archive.set_aside(case, &|heading| spec_text(program, self.tester.book, heading))?)
    }
}
