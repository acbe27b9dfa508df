//! A loop for a run of calls in which each is given what the one before gave, as in a chain of a graph's nodes.
//!
//! A dry run has to write such a loop out round by round, and a bug may need tens of thousands of rounds.

use super::super::identity;
use super::Writer;
use super::outline::{Treatment, must_succeed};
use crate::emit::Emitted;
use crate::language::plan::{Call, Form, Operation, Recorded, Value};

/// Fewer calls are read as easily one by one.
const SHORTEST: usize = 4;

/// A call that may be a part of a chain, and the variable of its one output.
struct Link<'p> {
    call: &'p Call,
    output: &'p Value,
    id: usize,
}

impl Writer<'_> {
    fn link<'p>(&self, recorded: &'p Recorded) -> Option<Link<'p>> {
        let Operation::Call { call, returned, outputs } = &recorded.operation else { return None };
        let [output] = Vec::from_iter(outputs.iter().flatten())[..] else { return None };
        let is_list = |arg: &Value| matches!(arg, Value::Output(output) if output.length().is_some());
        let is_simple = must_succeed(&call.expectation)
            && call.through.is_none()
            && call.function.creates.is_empty()
            && call.function.releases.is_empty()
            && !call.args.iter().any(is_list)
            && !self.outline.is_needed(returned);
        let (id, _) = identity(output).ok()?;
        (is_simple && !self.outline.asked_untouched.contains(&id)).then_some(Link { call, output, id })
    }

    /// Writes the chain that starts with the operation `at`, if one does. Gives how many operations that was.
    pub(super) fn chain(&mut self, operations: &[Recorded], treatments: &[Treatment], at: usize) -> Emitted<usize> {
        let mut links = Vec::<Link<'_>>::new();
        for (index, recorded) in operations[..treatments.len()].iter().enumerate().skip(at) {
            let is_of_the_step = treatments[index] == treatments[at] && recorded.span == operations[at].span;
            let Some(link) = self.link(recorded).filter(|_| is_of_the_step) else { break };
            let is_overwritable = |last: &Link<'_>| self.outline.last_read.get(&last.id) == Some(&index);
            let follows = match &links[..] {
                [] => true,
                [first] => is_overwritable(first) && first.call.function.index == link.call.function.index,
                [.., before, last] => {
                    let mut args = last.call.args.iter().zip(&link.call.args);
                    is_overwritable(last)
                        && last.call.function.index == link.call.function.index
                        && args.all(|(one, next)| repeats(one, next, (before.id, last.id)))
                }
            };
            if !follows {
                break;
            }
            links.push(link);
        }
        if links.len() < SHORTEST || self.outline.treatments.len() > 1 {
            return Ok(0);
        }
        let is_judged = treatments[at] == Treatment::Judged;
        self.operation(&operations[at].operation, is_judged)?;
        self.body.open_block(format!("for (int at = 1; at < {}; at++) {{", links.len()), "}");
        self.operation(&operations[at + 1].operation, is_judged)?;
        let (kept, given) = (self.body.expression(links[0].output)?.text, self.body.expression(links[1].output)?.text);
        self.line(format!("{kept} = {given};"));
        self.body.close();
        let variable = self.body.variables.get(&links[0].id).cloned().flatten();
        self.body.variables.insert(links[links.len() - 1].id, variable);
        Ok(links.len())
    }
}

/// Whether `next` is `one` again, with the second of these variables in place of the first.
fn repeats(one: &Value, next: &Value, moved: (usize, usize)) -> bool {
    match (one, next) {
        (Value::Null, Value::Null) => true,
        (Value::Int(one), Value::Int(next)) => one == next,
        (Value::Buffer(one), Value::Buffer(next)) => repeats(&one.address, &next.address, moved),
        (Value::Output(one), Value::Output(next)) => one.start.is_none() && next.start.is_none(),
        (Value::List(one), Value::List(next)) => {
            one.len() == next.len() && one.iter().zip(next.iter()).all(|(one, next)| repeats(one, next, moved))
        }
        (Value::Struct(one), Value::Struct(next)) => {
            let mut fields = one.fields.iter().zip(&next.fields);
            one.fields.len() == next.fields.len()
                && fields.all(|(one, next)| one.0.name == next.0.name && repeats(&one.1, &next.1, moved))
        }
        (Value::Term(one), Value::Term(next)) => match (&one.form, &next.form) {
            (&Form::Variable { id: one, .. }, &Form::Variable { id: next, .. }) => {
                next == if one == moved.0 { moved.1 } else { one }
            }
            _ => one.known.is_some() && one.known == next.known,
        },
        _ => false,
    }
}
