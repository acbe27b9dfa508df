//! Runs steps.

use super::Evaluator;
use crate::language::plan::{Action, Expectation, Flow, NUMBER, Reason, Scope, Stated, Value};
use crate::language::spec::expr::{Builtin, Expr, ExprKind, Ident, Name};
use crate::language::spec::{Span, Step, StepKind};

/// How many operands a failed `check` shows: the last, which are those that decided it.
const SIDES: usize = 8;

impl Evaluator<'_> {
    pub(super) fn steps(&mut self, steps: &[Step]) -> Flow<()> {
        steps.iter().try_for_each(|step| {
            let span = step.span.unwrap_or(self.instance.case.span);
            let done = self.budget.steps(1).and_then(|()| self.step(&step.kind, span)).map_err(|halt| halt.at(span));
            self.survive(done).map(drop)
        })
    }

    fn step(&mut self, step: &StepKind, span: Span) -> Flow<()> {
        match step {
            StepKind::Call { changes, expect, effect } => {
                self.call_under_test(changes, expect.as_ref(), effect.as_ref(), span)
            }
            StepKind::Do { action, expect, skip_on, effect } => {
                let mut expectation = self.expectation(expect.as_ref())?;
                expectation.skip_on.extend(skip_on);
                let succeeded = self.action(action, &expectation)?;
                effect.iter().try_for_each(|effect| {
                    self.when(&succeeded, span, |evaluator| evaluator.effects(effect, Stated::WithCall))
                })
            }
            StepKind::Let(bindings) => bindings.iter().try_for_each(|binding| self.bind(binding)),
            StepKind::Check { condition, name } => self.check(condition, name.as_ref(), false),
            StepKind::Effect(effect) => self.effects(effect, Stated::Alone),
            StepKind::For { counter, count, steps } => self.repeat(counter, count, steps),
            StepKind::If { condition, steps } => {
                let (condition, _) = self.condition(condition)?;
                self.when(&condition, span, |evaluator| evaluator.steps(steps))
            }
            StepKind::Aside(aside) => self.aside(aside, span),
        }
    }

    /// Evaluates a step's expression, with the expectation on its outermost call. Gives whether that succeeded.
    fn action(&mut self, expr: &Expr, expectation: &Expectation) -> Flow<Value> {
        let succeeded = if let ExprKind::Hip(function, args) = &expr.kind {
            self.hip_call(function, args, None, Some(expectation.clone()), expr.span).map(|(_, succeeded)| succeeded)
        } else if let ExprKind::Builtin(builtin, args) = &expr.kind {
            match *builtin {
                Builtin::Stream(step) => self.stream_step(step, args, expectation.clone(), expr.span),
                Builtin::Launch(work) => self.launch(work, args, expectation.clone(), expr.span),
                Builtin::Through => self.call_through(args, Some(expectation.clone())).map(|(_, succeeded)| succeeded),
                Builtin::LaunchOwn => self.launch_own_kernel(args, expectation.clone(), expr.span),
                Builtin::On => self.on(&args[0], expr.span, |evaluator| evaluator.action(&args[1], expectation)),
                Builtin::Pure(_) | Builtin::Query(_) | Builtin::Allocate(_) | Builtin::Host(_) => {
                    self.unread(expr).map(|_| Value::Bool(true))
                }
            }
        } else if let ExprKind::Conditional { condition, then, otherwise } = &expr.kind {
            let role = |evaluator: &mut Self, branch: &Expr| evaluator.action(branch, expectation);
            self.conditional([condition, then, otherwise], role, Value::choose)
        } else {
            self.unread(expr).map(|_| Value::Bool(true))
        };
        succeeded.map_err(|halt| halt.at(expr.span))
    }

    /// The items of a list that is written out are checked in turn, so that a failure names the one at fault.
    fn check(&mut self, written: &Expr, name: Option<&Name>, in_list: bool) -> Flow<()> {
        if let ExprKind::List(items) = &written.kind
            && !items.is_empty()
        {
            return items.iter().try_for_each(|item| self.check(item, name, true));
        }
        self.sides = Some(Vec::new());
        let evaluated = self.eval(written);
        let sides = self.sides.take().unwrap_or_default();
        // A list is true only as a list of conditions that all hold, such as `each` makes.
        let mut condition = evaluated?;
        if let Value::List(items) = &condition
            && !items.is_empty()
            && items.iter().all(is_boolean)
        {
            condition = Value::all(items)?;
        } else if in_list && !is_boolean(&condition) {
            return Err(condition.is_not("a condition").at(written.span));
        }
        if condition.truth().map_err(|halt| halt.at(written.span))? == Some(true) {
            return Ok(());
        }
        let sources = &self.instance.spec.sources;
        let shown = sides[sides.len().saturating_sub(SIDES)..].iter();
        let sides = shown.map(|(span, value)| (sources.quote(*span), value.clone())).collect();
        let (text, name) = (sources.quote(written.span), name.cloned());
        self.machine.act(Action::Check { condition, name, text, sides }, written.span)
    }

    fn repeat(&mut self, counter: &Ident, written: &Expr, steps: &[Step]) -> Flow<()> {
        let count = self.size(written)?;
        let rounds =
            (!count.is_open()).then(|| self.budget.rounds(&count)).transpose().map_err(|halt| halt.at(written.span))?;
        // Each thread needs variables of its own, so a loop that starts some is walked round by round.
        let starts_something = self.instance.case.is_concurrent && steps.iter().any(Step::starts_something);
        if let Some(rounds) =
            rounds.filter(|&rounds| rounds < 2 || starts_something || !self.machine.rolls(written.span))
        {
            self.budget.foresee(rounds, steps).map_err(|halt| halt.at(written.span))?;
            return (0..rounds).try_for_each(|round| {
                self.names.set(&counter.name, Value::Int(round as i128));
                self.steps(steps)
            });
        }
        if starts_something {
            return Err(Reason::Undecided("the runtime decides how many threads or callbacks there are").into());
        }
        let before = self.names.mark();
        self.counters += 1;
        let variable = self.own_variable(counter.name.clone(), NUMBER);
        self.names.set(&counter.name, variable.clone());
        let scope = Scope::For { counter: variable, count: count.clone() };
        self.rolling += usize::from(rounds.is_some());
        let carried =
            |evaluator: &mut Self| match evaluator.steps(steps).map(|()| evaluator.names.carries_over(&before))? {
                true => Err(Reason::Undecided("each round of a loop reads what the one before has named").into()),
                false => Ok(()),
            };
        self.perhaps(scope, written.span, carried)?;
        self.rolling -= usize::from(rounds.is_some());
        match rounds {
            Some(rounds) => {
                self.names.keep(before);
                self.names.set(&counter.name, Value::Int(rounds as i128 - 1));
            }
            None => self.names.join(before, &count),
        }
        Ok(())
    }
}

fn is_boolean(value: &Value) -> bool {
    value.scalar_type() == Some(crate::catalog::Type::Bool)
}
