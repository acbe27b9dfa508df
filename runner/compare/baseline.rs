//! Judges a run by an earlier one, so that only what got worse fails it.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::path::Path;

use super::answer::{Answer, Texts, twins};
use super::side::{LoadError, Side, split};
use crate::report::text::{count, inline, number};
use crate::results::{Case, Outcome, Place, Reader, Run};

/// How many fixed cases are listed, and how many that no longer run. All that got worse are.
const LISTED: usize = 50;

/// The earlier run, held in memory.
pub struct Baseline {
    side: Side,
    /// By key, so that under `--place every` a failure on one device does not excuse a new one on another.
    failures: HashMap<String, Answer>,
}

/// How a run differs from its baseline. Each list is in the order of its keys.
#[derive(Debug, Default)]
pub struct Changes {
    /// Failures that the baseline does not have, or has in another form.
    pub worse: Vec<Change>,
    /// Cases that failed, or were known to, and now pass.
    pub fixed: Vec<Change>,
    /// Cases that ran, and are now skipped or absent. A shard is not blamed for the cases of other shards.
    pub no_longer_run: Vec<Change>,
    /// How many failures the baseline excuses.
    pub excused: u64,
    /// What the baseline ran on.
    pub against: String,
    pub warnings: Vec<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Change {
    pub key: String,
    /// Such as `passed hipSuccess`, or `absent`.
    pub before: String,
    pub now: String,
}

impl Baseline {
    /// Reads an output folder, a `results.jsonl` or a `junit.xml`. An incomplete run is refused.
    pub fn load(path: &Path) -> Result<Baseline, LoadError> {
        let mut failures = HashMap::new();
        let side = Side::load_watching(path, |key, answer| {
            if answer.is_unexcused() {
                failures.insert(key.to_owned(), Answer { evidence: None, ..answer.clone() });
            }
        })?;
        Ok(Baseline { side: side.complete()?, failures })
    }

    /// Whether a result of the run `new` is no worse than the baseline's.
    pub fn allows(&self, new: &Run, case: &Case) -> bool {
        let (id, key, answer) = split(case.clone(), new.place, &mut Texts::default());
        let excused = |precedent| excuses(precedent, &answer, twins(&self.side.run, new));
        !answer.is_unexcused() || self.precedent(new, &id, &key).is_some_and(excused)
    }

    /// The answer that could excuse a failure in the run `new`.
    fn precedent(&self, new: &Run, id: &str, key: &str) -> Option<&Answer> {
        let by_device = self.side.run.place == Place::Every && new.place == Place::Every;
        if by_device { self.failures.get(key) } else { self.side.answers.get(id) }
    }

    /// Compares the run in `dir` with the baseline. An incomplete run is refused.
    pub fn judge(&self, dir: &Path) -> Result<Changes, LoadError> {
        let mut reader = Reader::open(dir)?;
        let (old, new) = (&self.side.run, reader.run().clone());
        let same_specs = old.specs_digest == new.specs_digest;
        let mut changes = Changes { against: inline(&old.describe()).into_owned(), ..Changes::default() };
        changes.warnings.extend((!same_specs).then(|| "the baseline came from different specs".to_owned()));
        changes.warnings.extend(
            (old.backend_name() != new.backend_name()).then(|| "the baseline ran on another backend".to_owned()),
        );

        // The worst new outcome of each id that the baseline has, and why, if it is a skip.
        let mut now = BTreeMap::<&str, Outcome>::new();
        let mut skip_reasons = HashMap::new();
        let mut texts = Texts::default();
        for case in &mut reader {
            let (id, key, answer) = split(case?, new.place, &mut texts);
            let before = self.side.answers.get_key_value(id.as_str());
            if let Some((id, _)) = before {
                let worst = now.entry(id).or_insert(answer.outcome);
                *worst = std::cmp::min_by_key(*worst, answer.outcome, |outcome| outcome.rank());
                skip_reasons.extend((!answer.ran()).then(|| (&**id, answer.headline.clone())));
            }
            if !answer.is_unexcused() {
                continue;
            }
            let before = before.map(|(_, before)| before);
            let precedent = self.precedent(&new, &id, &key);
            if precedent.is_some_and(|precedent| excuses(precedent, &answer, twins(old, &new))) {
                changes.excused += 1;
            } else {
                let before = match (precedent, before) {
                    (None, Some(worst)) if worst.is_unexcused() => "failing on other devices".to_owned(),
                    _ => precedent.or(before).map_or("absent".to_owned(), Answer::to_string),
                };
                changes.worse.push(Change { key, before, now: answer.to_string() });
            }
        }
        if let Some(why) = reader.incomplete() {
            return Err(LoadError::Incomplete { path: dir.to_owned(), why: why.to_string() });
        }
        changes.worse.sort_by(|a, b| a.key.cmp(&b.key));

        for (id, before) in self.side.answers.iter().filter(|(_, before)| before.ran()) {
            let change = |now: String| Change { key: id.to_string(), before: before.to_string(), now };
            match now.get(&**id) {
                None if new.shard.is_some() && new.shard != old.shard => {}
                None => changes.no_longer_run.push(change("absent".to_owned())),
                Some(Outcome::Skipped) => {
                    changes.no_longer_run.push(change(format!("skipped: {}", skip_reasons[&**id])))
                }
                Some(outcome @ (Outcome::Passed | Outcome::Fixed))
                    if before.is_unexcused() || before.outcome == Outcome::Known =>
                {
                    changes.fixed.push(change(outcome.name().to_owned()));
                }
                Some(_) => {}
            }
        }
        Ok(changes)
    }
}

/// A failure excuses the same failure and a milder one: one that comes and goes, or a wrong answer in place of a crash.
fn excuses(before: &Answer, now: &Answer, twins: bool) -> bool {
    let stopped = matches!(before.outcome, Outcome::Crashed | Outcome::TimedOut);
    let milder = now.outcome == Outcome::Flaky || (stopped && now.outcome == Outcome::Failed);
    before.is_unexcused() && (milder || before.is_like(now, twins))
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Against the baseline, which ran on {}", self.against)?;
        for warning in &self.warnings {
            writeln!(f, "warning: {warning}")?;
        }
        let lists = [
            ("Fixed", &self.fixed, LISTED),
            ("No longer run", &self.no_longer_run, LISTED),
            ("Worse", &self.worse, usize::MAX),
        ];
        for (title, changes, limit) in lists.into_iter().filter(|(_, changes, _)| !changes.is_empty()) {
            writeln!(f, "{title}")?;
            for Change { key, before, now } in changes.iter().take(limit) {
                writeln!(f, "  {key}: was {before}, now {now}")?;
            }
            if changes.len() > limit {
                writeln!(f, "  and {} more", number((changes.len() - limit) as u64))?;
            }
        }
        let [worse, fixed, gone] =
            [&self.worse, &self.fixed, &self.no_longer_run].map(|list| number(list.len() as u64));
        write!(f, "{worse} worse, {fixed} fixed, {gone} no longer run, {} as before", count(self.excused, "failure"))
    }
}
