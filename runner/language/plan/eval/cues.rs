//! Follows a case's `Timetable`: keeps the effects of a graph's nodes for its launches, and checks the log of marks.

use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;

use super::Evaluator;
use crate::language::plan::ordering::{Cue, LogRule, MarkRun, Timetable};
use crate::language::plan::{Action, Effect, Flow, Provision, Reason, Stated, Value};
use crate::language::spec::Span;
use crate::language::spec::expr::{ORDER_CHECK, Operator};

/// The threads of a case share one.
pub(super) struct Prompter {
    timetable: Timetable,
    visits: Mutex<HashMap<Span, usize>>,
    kept: Mutex<HashMap<usize, (Effect, Stated, Span)>>,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Evaluator<'_> {
    pub(super) fn look_ahead(&mut self) -> Flow<()> {
        let Some(assumed) = self.instance.case.looks_ahead.then(|| self.machine.foresight()).flatten() else {
            return Ok(());
        };
        let prompter = |timetable| Prompter { timetable, visits: Mutex::default(), kept: Mutex::default() }.into();
        self.prompter = Timetable::of(self.instance, self.pass, assumed)?.map(prompter);
        Ok(())
    }

    /// It has to be asked once for each call, task and effect.
    pub(super) fn cue(&self, place: Span) -> Flow<Option<Cue>> {
        let Some(prompter) = &self.prompter else { return Ok(None) };
        match prompter.timetable.at(place) {
            None => Ok(None),
            Some([always]) => Ok(Some(always.clone())),
            Some(_) if self.rolling > 0 => Err(Reason::Undecided("each round of a loop has other work done").into()),
            Some(cues) => {
                let visit = *lock(&prompter.visits).entry(place).and_modify(|count| *count += 1).or_default();
                Ok(cues.get(visit).cloned())
            }
        }
    }

    /// Has the shadow follow an effect: now, or at each launch if it is that of a graph's node.
    pub(super) fn state(&mut self, effect: Effect, stated: Stated, span: Span) -> Flow<()> {
        match self.cue(span)?.filter(|cue| cue.keeps.is_some()) {
            Some(cue) => self.keep(&cue, effect, span),
            None => self.machine.act(Action::Effect(effect, stated), span),
        }
    }

    pub(super) fn keep(&mut self, cue: &Cue, effect: Effect, span: Span) -> Flow<()> {
        effect.check_bounds()?;
        if let Some((prompter, key)) = self.prompter.as_ref().zip(cue.keeps) {
            lock(&prompter.kept).insert(key, (effect, Stated::AtLaunch { under_test: cue.is_under_test }, span));
        }
        Ok(())
    }

    /// Follows each HIP call.
    pub(super) fn after_call(&mut self, succeeded: &Value, span: Span) -> Flow<()> {
        let (Some(cue), Some(prompter)) = (self.cue(span)?, self.prompter.clone()) else { return Ok(()) };
        self.budget.steps(cue.launches.len())?;
        self.when(succeeded, span, |evaluator| {
            let effects = Vec::from_iter(cue.launches.iter().filter_map(|key| lock(&prompter.kept).get(key).cloned()));
            for (effect, stated, span) in effects {
                evaluator.machine.act(Action::Effect(effect, stated), span).map_err(|halt| halt.at(span))?;
            }
            cue.rules.iter().try_for_each(|&rule| evaluator.check_log(rule, span))
        })
    }

    /// `wait` is the call after which the rule has to hold.
    fn check_log(&mut self, rule: LogRule, wait: Span) -> Flow<()> {
        let (run, condition) = match rule {
            LogRule::HasRun(run) => (run, self.turn(run)?.apply(Operator::Greater, &Value::Int(0))?),
            LogRule::HasNotRun(run) => (run, self.turn(run)?.apply(Operator::Equal, &Value::Int(0))?),
            LogRule::Precedes(first, run) => (run, self.turn(run)?.apply(Operator::Greater, &self.turn(first)?)?),
        };
        if condition.truth()? == Some(true) {
            return Ok(());
        }
        let line = |span| self.instance.spec.sources.place(span).line;
        let named = |run: MarkRun| match run.nth {
            1 => format!("the mark of line {}", line(run.span)),
            nth => format!("run {nth} of the mark of line {}", line(run.span)),
        };
        let text = match rule {
            LogRule::HasRun(_) => format!("{} is done when the wait of line {} returns", named(run), line(wait)),
            LogRule::HasNotRun(_) => format!("there is no {}", named(run)),
            LogRule::Precedes(first, _) => format!("{} comes after {}", named(run), named(first)),
        };
        let check = Action::Check { condition, name: Some(ORDER_CHECK.into()), text, sides: Vec::new() };
        self.machine.act(check, run.span).map_err(|halt| halt.at(run.span))
    }

    fn turn(&mut self, MarkRun { mark, nth, span }: MarkRun) -> Flow<Value> {
        self.machine.provide(Provision::Turn { mark, nth }, span)
    }
}
