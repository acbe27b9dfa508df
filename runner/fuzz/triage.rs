//! From a program that failed to a finding: is it new, does it fail again, and how small can it be?

use std::collections::HashSet;
use std::time::{Duration, Instant};

use sha2::{Digest, Sha256};

use super::fingerprint::{Fingerprint, Ridge};
use super::program::{RandomProgram, Scrutiny};
use super::reduce::{Reducer, replayed};
use super::repertoire::Repertoire;
use super::text::spec_text;
use super::trial::{Malady, Tester, TrialError, failed_in};
use crate::base::text::headline;
use crate::language::spec::Spec;
use crate::results::{Case, Cause, hex};
use crate::shrink::BenchError;

/// After this long, what has been dropped by then has to do.
pub const PATIENCE: Duration = Duration::from_secs(40);
/// The delays of a program that is being shrunk, and of a finding, which has to fail on a busy machine too.
const SHRINKING_PAUSE: u32 = 10;
const LASTING_PAUSE: u32 = 30;

/// A cause of failures, and the smallest program that shows it.
pub struct Discovery<'a> {
    pub name: String,
    pub spec: Spec,
    /// Of that spec, in a fresh process.
    pub result: Case,
    pub steps: usize,
    /// How many programs have failed by it.
    pub programs: u64,
    /// From the failure to the saved spec.
    pub took: Duration,
    malady: Malady,
    /// The first is that of its spec. Others are of programs that shrank to another form.
    fingerprints: Vec<Fingerprint<'a>>,
}

impl Discovery<'_> {
    pub fn pattern(&self) -> String {
        self.fingerprints[0].culprit.pattern()
    }
}

pub enum Triaged {
    /// It is the last of the discoveries.
    New,
    Repeat,
    /// It did not fail in a fresh process.
    Unconfirmed,
}

pub struct Triage<'a> {
    pub repertoire: &'a Repertoire<'a>,
    pub discoveries: Vec<Discovery<'a>>,
    /// Some programs as they were generated.
    pub sample: Vec<RandomProgram<'a>>,
    /// Keeps the names of shards' findings apart.
    pub salt: String,
}

/// A program that has failed in a campaign.
pub struct Failed<'a, 'c> {
    pub program: RandomProgram<'a>,
    pub case: &'c Case,
    pub malady: Malady,
    /// Whether its worker had the allocator's settings.
    pub was_perturbed: bool,
}

impl<'a> Triage<'a> {
    /// The program without the moves that may meet the chosen discoveries, and the first of those that it had.
    pub fn peeled(
        &self,
        mut program: RandomProgram<'a>,
        is_chosen: &dyn Fn(&Malady) -> bool,
    ) -> (RandomProgram<'a>, Option<usize>) {
        let chosen = self.discoveries.iter().enumerate().filter(|(_, discovery)| is_chosen(&discovery.malady));
        let prints = chosen.flat_map(|(at, discovery)| discovery.fingerprints.iter().map(move |print| (at, print)));
        let mut first = None;
        // Dropping a move changes what later ones meet.
        while let Some((at, print)) = prints.clone().find(|(_, print)| print.is_in(&program)) {
            program.moves.retain(|step| !print.culprit.matches(step));
            (program, first) = (replayed(program, self.repertoire), first.or(Some(at)));
        }
        (program, first)
    }

    /// Shrinking ends at `until`. If the campaign is stopped meanwhile, what is smallest by then is a discovery.
    pub fn add(
        &mut self,
        tester: &mut Tester<'_>,
        failed: Failed<'a, '_>,
        mut until: Instant,
    ) -> Result<Triaged, TrialError> {
        let (started, Failed { program, case, malady, was_perturbed }) = (Instant::now(), failed);
        let (mut program, earlier) = self.peeled(program, &|other| *other == malady);
        program.pause = SHRINKING_PAUSE;
        if let Some(earlier) = earlier
            && !tester.shows(&malady, &program, &case.devices, false)?
        {
            self.discoveries[earlier].programs += 1;
            return Ok(Triaged::Repeat);
        }
        let Some((whole, devices)) = self.confirmed(tester, program, case, &malady, was_perturbed)? else {
            return Ok(Triaged::Unconfirmed);
        };
        // Most failures show in any worker. One that depends on what its process did before needs a new one each time.
        // So does a hang, by the queues that the process's streams have got, and each trial of it takes too long to waste.
        for is_isolated in [false, true].into_iter().skip(usize::from(malady.cause == Cause::Hang)) {
            if !is_isolated && !malady.is_fatal() && !tester.shows(&malady, &whole, &devices, false)? {
                continue;
            }
            let (repertoire, best, passed) = (self.repertoire, whole.clone(), HashSet::new());
            let mut reducer = Reducer {
                repertoire,
                tester,
                malady: &malady,
                devices: &devices,
                is_isolated,
                tries: 1,
                until,
                best,
                passed,
            };
            let (reduced, small) = (reducer.reduce(), reducer.best.clone());
            until = reducer.until;
            let ridges = reduced.and_then(|()| self.ridges(&mut reducer));
            let added =
                ridges.and_then(|ridges| self.confirm_and_add(tester, &small, ridges, &malady, &devices, started));
            match added {
                Ok(None) => {}
                Ok(Some(triaged)) => return Ok(triaged),
                Err(TrialError::Bench(BenchError::Stopped(_))) => {
                    return self.add_as_it_is(tester, &small, case, malady, started);
                }
                Err(other) => return Err(other),
            }
        }
        self.add_as_it_is(tester, &whole, case, malady, started)
    }

    /// A form of the program that fails in a fresh process, and the devices on which it does.
    fn confirmed(
        &self,
        tester: &mut Tester<'_>,
        program: RandomProgram<'a>,
        case: &Case,
        malady: &Malady,
        was_perturbed: bool,
    ) -> Result<Option<(RandomProgram<'a>, Vec<u32>)>, TrialError> {
        tester.perturb(false);
        let mut forms = vec![(program.clone(), Vec::new())];
        forms.extend(was_perturbed.then(|| (RandomProgram { perturbs_the_heap: true, ..program.clone() }, Vec::new())));
        forms.push((RandomProgram { pause: 1, ..program.clone() }, case.devices.clone()));
        // Which streams share a hardware queue depends on how many the process has made.
        forms.extend((1..=3).map(|spare_streams| (RandomProgram { spare_streams, ..program.clone() }, Vec::new())));
        if malady.cause == Cause::Data {
            let moves = program
                .moves
                .iter()
                .enumerate()
                .map(|(at, step)| super::program::Move { is_held_up: step.is_held_up || at % 2 == 0, ..*step });
            forms.push((RandomProgram { moves: moves.collect(), ..program.clone() }, Vec::new()));
        }
        for (form, devices) in forms {
            let spec = tester.compile("program.yaml", spec_text(&form, tester.book, "name: program\n"))?;
            if Malady::of(&tester.confirm(&spec, &devices, tester.deadline(&form))?).as_ref() == Some(malady) {
                return Ok(Some((form, devices)));
            }
        }
        Ok(None)
    }

    fn ridges(&self, reducer: &mut Reducer<'a, '_, '_>) -> Result<Vec<Ridge<'a>>, TrialError> {
        let moves = reducer.best.moves.clone();
        let ridge = |(at, step)| Ok(Ridge::of(step, reducer.takes_another_recipe(at)?));
        moves.iter().enumerate().map(ridge).collect()
    }

    /// `None` if the small program does not fail in a fresh process.
    fn confirm_and_add(
        &mut self,
        tester: &mut Tester<'_>,
        small: &RandomProgram<'a>,
        ridges: Vec<Ridge<'a>>,
        malady: &Malady,
        devices: &[u32],
        started: Instant,
    ) -> Result<Option<Triaged>, TrialError> {
        let Some(print) = Fingerprint::new(ridges, &self.sample) else { return Ok(None) };
        let has_its_cause = |discovery: &&mut Discovery<'a>| {
            let is_alike = |own: &Fingerprint<'_>| {
                own.is_in(small) || own.culprit.is_like(&print.culprit) || own.is_akin_to(&print)
            };
            discovery.malady == *malady && discovery.fingerprints.iter().any(is_alike)
        };
        if let Some(earlier) = self.discoveries.iter_mut().find(has_its_cause) {
            earlier.programs += 1;
            earlier.fingerprints.push(print);
            return Ok(Some(Triaged::Repeat));
        }
        let mut result = None;
        for pause in [LASTING_PAUSE, small.pause] {
            let program = RandomProgram { pause, ..small.clone() };
            let deadline = tester.deadline(small);
            let draft = self.written(tester, &program, &print, malady, None)?;
            let first = tester.confirm(&draft.1, devices, deadline)?;
            if Malady::of(&first).as_ref() == Some(malady) {
                // The heading tells of the failure, and moves the lines that the result points to.
                let (name, spec) = self.written(tester, &program, &print, malady, Some(&first))?;
                let again = tester.confirm(&spec, devices, deadline)?;
                result = Some((name, spec, again)).filter(|(.., again)| Malady::of(again).as_ref() == Some(malady));
                break;
            }
        }
        let Some((name, spec, result)) = result else { return Ok(None) };
        Ok(Some(self.push(name, spec, result, print, malady.clone(), started)))
    }

    /// With the result that the whole program had.
    fn add_as_it_is(
        &mut self,
        tester: &Tester<'_>,
        program: &RandomProgram<'a>,
        case: &Case,
        malady: Malady,
        started: Instant,
    ) -> Result<Triaged, TrialError> {
        let ridges = program.moves.iter().map(|step| Ridge::of(step, false)).collect();
        let Some(print) = Fingerprint::new(ridges, &self.sample) else { return Ok(Triaged::Unconfirmed) };
        let (name, spec) = self.written(tester, program, &print, &malady, Some(case))?;
        let result = Case { id: format!("{name}/valid"), ..case.clone() };
        Ok(self.push(name, spec, result, print, malady, started))
    }

    fn push(
        &mut self,
        name: String,
        spec: Spec,
        result: Case,
        print: Fingerprint<'a>,
        malady: Malady,
        started: Instant,
    ) -> Triaged {
        let (steps, took) = (spec.cases[0].steps.len(), started.elapsed());
        self.discoveries.push(Discovery {
            name,
            spec,
            result,
            steps,
            programs: 1,
            took,
            malady,
            fingerprints: vec![print],
        });
        Triaged::New
    }

    /// A finding's name and spec. It waives no check, as a written spec would not.
    fn written(
        &self,
        tester: &Tester<'_>,
        program: &RandomProgram<'_>,
        print: &Fingerprint<'_>,
        malady: &Malady,
        failure: Option<&Case>,
    ) -> Result<(String, Spec), TrialError> {
        let body = spec_text(&RandomProgram { scrutiny: Scrutiny::Repeated, ..program.clone() }, tester.book, "");
        let function = failure.and_then(failed_in).unwrap_or_else(|| print.culprit.recipe.name.clone());
        let digest = hex(&Sha256::digest(format!("{}{body}", self.salt))[..3]);
        let name = format!("{function}-{}-{digest}", malady.word());
        let runtime = crate::base::text::inline(&tester.pool.header().describe()).into_owned();
        let heading = format!(
            "# Found by hipspec fuzz on {runtime}:\n# {}\n# To steer around it: --avoid '{}'\nname: {name}\n",
            crate::base::text::inline(&headline(failure.and_then(|case| case.message.as_deref()))),
            print.culprit.pattern()
        );
        let spec = tester.compile(&format!("{name}.yaml"), heading + &body)?;
        Ok((name, spec))
    }
}
