//! Finds which of the cases that a process ran made it exit badly. Each trial costs a process, so it makes few.

use std::ops::Range;

/// A group of no more cases than this is split straight into single ones.
const FEW: usize = 4;
/// A combination is narrowed down until so many cases are known to be needed. The first rounds are made even with no
/// time left, since they are what finds a pair.
const ROUNDS: Range<usize> = 3..6;

/// Where trials are made. Cases go by their place in the order in which they ran.
pub(super) trait Bench {
    /// A bad exit.
    type Seen;
    type Error;

    /// Runs the cases in a new process, and has it exit.
    fn trial(&mut self, cases: &[usize]) -> Result<Option<Self::Seen>, Self::Error>;

    /// The last trial was of this case alone.
    fn convict(&mut self, case: usize, seen: Self::Seen) -> Result<(), Self::Error>;

    fn has_time(&self) -> bool;
}

/// What is left when the cases that do it alone are taken away.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Rest<Seen> {
    Clean,
    /// No trial went wrong.
    NotAgain,
    /// The fewest cases that were seen to do it together.
    Together(Vec<usize>, Seen),
    /// These cases still do it, and there was no time to tell them apart.
    Untraced(Vec<usize>, Seen),
}

/// A process has exited badly after `count` cases, and one that runs none exits cleanly.
pub(super) fn search<B: Bench>(count: usize, bench: &mut B) -> Result<Rest<B::Seen>, B::Error> {
    let (mut untried, mut guilty) = (parts(0..count), vec![false; count]);
    while let Some(part) = untried.pop_if(|_| bench.has_time()) {
        match bench.trial(&Vec::from_iter(part.clone()))? {
            None => {}
            Some(seen) if part.len() == 1 => {
                guilty[part.start] = true;
                bench.convict(part.start, seen)?;
            }
            Some(_) => untried.extend(parts(part)),
        }
    }
    let rest: Vec<_> = (0..count).filter(|&case| !guilty[case]).collect();
    let seen = if rest.is_empty() { None } else { bench.trial(&rest)? };
    match seen {
        None if rest.len() == count => Ok(Rest::NotAgain),
        None => Ok(Rest::Clean),
        Some(seen) if untried.is_empty() => narrow(rest, seen, bench),
        Some(seen) => Ok(Rest::Untraced(rest, seen)),
    }
}

/// The last part comes first, as on a stack.
fn parts(whole: Range<usize>) -> Vec<Range<usize>> {
    if whole.len() <= FEW {
        return whole.rev().map(|case| case..case + 1).collect();
    }
    let middle = whole.start.midpoint(whole.end);
    vec![middle..whole.end, whole.start..middle]
}

/// Each round finds how few of the first `others` the `needed` cases do it with. The last of those is needed too.
fn narrow<B: Bench>(mut others: Vec<usize>, mut seen: B::Seen, bench: &mut B) -> Result<Rest<B::Seen>, B::Error> {
    let mut needed = Vec::new();
    while !others.is_empty() && needed.len() < if bench.has_time() { ROUNDS.end } else { ROUNDS.start } {
        let mut too_few = needed.is_empty().then_some(0);
        while too_few.map_or(0, |count| count + 1) < others.len() {
            let count = too_few.map_or(0, |count: usize| count.midpoint(others.len()));
            match bench.trial(&[&others[..count], &needed].concat())? {
                Some(again) => {
                    seen = again;
                    others.truncate(count);
                }
                None => too_few = Some(count),
            }
        }
        needed.splice(..0, others.pop());
    }
    others.extend(needed);
    Ok(Rest::Together(others, seen))
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use proptest::collection::btree_set;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// A runtime that exits badly after all the cases of any one of its `causes`.
    #[derive(Default)]
    struct Model {
        causes: Vec<Vec<usize>>,
        convicted: Vec<usize>,
        trials: usize,
        most_trials: Option<usize>,
    }

    impl Bench for Model {
        type Seen = ();
        type Error = Infallible;

        fn trial(&mut self, cases: &[usize]) -> Result<Option<()>, Infallible> {
            assert!(cases.is_sorted() && !cases.is_empty(), "{cases:?}");
            self.trials += 1;
            Ok(self.causes.iter().any(|cause| cause.iter().all(|case| cases.contains(case))).then_some(()))
        }

        fn convict(&mut self, case: usize, (): ()) -> Result<(), Infallible> {
            self.convicted.push(case);
            Ok(())
        }

        fn has_time(&self) -> bool {
            self.most_trials.is_none_or(|most| self.trials < most)
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn exactly_the_guilty_and_the_combination_are_found(
            guilty in btree_set(0..64usize, 0..20),
            together in btree_set(0..64usize, 0..5),
        ) {
            let together = Vec::from_iter(together.difference(&guilty).copied());
            let together = Some(together).filter(|cases| cases.len() > 1);
            let causes = guilty.iter().map(|&case| vec![case]).chain(together.clone()).collect();
            let mut model = Model { causes, ..Model::default() };
            let expected = match together {
                Some(cases) => Rest::Together(cases, ()),
                None if guilty.is_empty() => Rest::NotAgain,
                None => Rest::Clean,
            };
            prop_assert_eq!(search(64, &mut model), Ok(expected));
            prop_assert_eq!(model.convicted, Vec::from_iter(guilty));
        }
    }

    #[test]
    fn one_case_among_many_takes_few_trials() {
        let mut model = Model { causes: vec![vec![7777]], ..Model::default() };
        assert_eq!(search(10_000, &mut model), Ok(Rest::Clean));
        assert!(model.convicted == [7777] && model.trials <= 30, "{}", model.trials);
    }

    #[test]
    fn what_there_is_no_time_for_is_left_untraced() {
        let causes = (0..1000).map(|case| vec![case]).collect();
        let mut model = Model { causes, most_trials: Some(20), ..Model::default() };
        let rest = search(1000, &mut model);
        assert_eq!(rest, Ok(Rest::Untraced((model.convicted.len()..1000).collect(), ())));
        assert!(!model.convicted.is_empty() && model.trials == 21);
    }
}
