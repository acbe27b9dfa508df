//! Writes one recorded pass as C++ statements, for one release of the headers. They call the templates' helpers.
//!
//! `plain` writes the statements of a minimal program. It shares the calls, values and terms, which then use no helpers.

mod artifacts;
mod asides;
mod calls;
mod checks;
mod declared;
mod environment;
mod lifetimes;
mod look;
mod needs;
pub(super) mod plain;
mod processes;
mod steps;
mod terms;
mod texts;
mod through;
mod values;

use std::collections::{BTreeSet, HashMap, HashSet};

use super::cpp::{Identifiers, string};
use super::headers::Headers;
use super::{Emitted, Obstacle};
use crate::catalog::{Type, Version};
use crate::language::plan::{
    Action, Form, Instance, Operation, Otherwise, Pass, Plan, Premise, Reason, Scope, TEXT, Value,
};
use crate::language::spec::{CaseDef, DiagnosticKind, Isolation};

/// What statements need from the rest of their file.
#[derive(Default)]
pub(super) struct Needs {
    /// Lines for the top of the file.
    pub declarations: BTreeSet<String>,
    /// Whether a call is expected to report a fault that spoils the process.
    pub expects_fault: bool,
    /// Whether the process may crash, or be left unfit for another case.
    pub isolation: bool,
    /// Whether the case is run a second time, to compare bytes that the first run cannot.
    pub second_look: bool,
    /// Whether the case lists a known bug that may apply.
    pub lists_a_bug: bool,
    /// Whether a minimal program shows its failure by a call that merely has to succeed.
    pub blames_any_call: bool,
}

struct Body<'a> {
    headers: &'a Headers<'a>,
    needs: &'a mut Needs,
    pass: Pass,
    case: &'a CaseDef,
    is_scenario: bool,
    /// Whether `given` and `setup` have been written.
    is_testing: bool,
    /// Whether the next call is the first of a process that starts cold, so that nothing may be asked ahead of it.
    is_cold: bool,
    /// That of the pass, from which the buffers' contents come.
    seed: u64,
    /// Whether this pass has statements for a second look.
    looks: bool,
    /// The statements from the start of the last outermost block on.
    lines: Vec<Statement>,
    /// The statements before that block, where the variables that it gives values are declared.
    ahead: Vec<Statement>,
    scopes: Vec<OpenScope>,
    /// The oldest runtime that can get to the next statement.
    oldest_runtime: Option<Version>,
    /// Set after a certain skip, whose block is left out from there on: how many scopes have been opened since.
    skipped: Option<usize>,
    identifiers: Identifiers,
    /// The plan's variables by id. `None` if only statements that were left out would give it a value.
    variables: HashMap<usize, Option<Variable>>,
    /// The ids of the variables that a statement reads. Declaring any other would draw a warning.
    read: HashSet<usize>,
    /// The name of the table that has been declared for each byte map, by the map's participle, and of the source.
    tables: HashMap<&'static str, String>,
    /// Set if values and terms are to be written without helpers.
    plain: Option<plain::Inlined>,
}

struct Statement {
    depth: usize,
    /// What goes before the text if the variable with this id is ever read.
    keeps: Option<(usize, String)>,
    text: String,
}

struct OpenScope {
    /// The index of its first line, if the scope is a block in braces.
    block: Option<usize>,
    closing: &'static str,
    oldest_runtime: Option<Version>,
}

#[derive(Clone)]
struct Variable {
    name: String,
    ty: Type,
}

/// One way through a pass.
pub(super) struct Route {
    pub plan: Plan,
    /// The truth of each condition at which this route parts from another.
    pub branches: Vec<bool>,
}

impl Route {
    /// How many of its premises, and of its operations, it shares with the route before it.
    fn shared(&self) -> (usize, usize) {
        let premises = self.plan.premises.iter().enumerate();
        let splits = premises.filter(|(_, it)| matches!(it.otherwise, Otherwise::OtherBranch));
        let parting = splits.zip(&self.branches).filter(|(_, truth)| !**truth).last();
        parting.map_or((0, 0), |((index, premise), _)| (index + 1, premise.at))
    }
}

/// `seed` is that of the pass, from which the buffers' contents come. Of two routes that part at a condition, the one
/// that takes it to be true comes first.
pub(super) fn statements(
    instance: Instance<'_>,
    pass: Pass,
    routes: &[Route],
    seed: u64,
    headers: &Headers<'_>,
    needs: &mut Needs,
) -> Emitted<Vec<String>> {
    let looks = routes.iter().any(|route| look::is_needed(&route.plan));
    needs.second_look |= looks;
    let mut body = Body { looks, seed, ..Body::new(instance, pass, headers, needs) };
    body.start_apart(instance, routes.first().map_or(1, |route| route.plan.devices))?;
    if instance.case.sharing.has_processes {
        body.line("open_nursery();");
    }
    routes.iter().try_for_each(|route| body.route(route, |body| body.start(route.plan.devices, seed)))?;
    let statements = body.finish();
    Ok([declared::definitions(instance, &statements, headers)?, statements].concat())
}

/// The id of a variable, and what the spec calls it.
fn identity(variable: &Value) -> Emitted<(usize, &str)> {
    if let Value::Term(term) = variable
        && let Form::Variable { id, name } = &term.form
    {
        return Ok((*id, name));
    }
    Err(Obstacle::inconsistent("a variable", variable))
}

impl<'a> Body<'a> {
    fn new(instance: Instance<'a>, pass: Pass, headers: &'a Headers<'a>, needs: &'a mut Needs) -> Self {
        Body {
            headers,
            needs,
            pass,
            case: instance.case,
            is_scenario: instance.spec.api.is_none(),
            is_testing: false,
            is_cold: instance.case.isolation == Isolation::Cold,
            seed: 0,
            looks: false,
            lines: Vec::new(),
            ahead: Vec::new(),
            scopes: Vec::new(),
            oldest_runtime: None,
            skipped: None,
            identifiers: Identifiers::default(),
            variables: HashMap::new(),
            read: HashSet::new(),
            tables: HashMap::new(),
            plain: None,
        }
    }

    /// Writes what a route does not share with the one before it. A true branch is a block that ends in `return`.
    fn route(&mut self, route @ Route { plan, branches }: &Route, start: impl Fn(&mut Self)) -> Emitted<()> {
        let (shared_premises, shared) = route.shared();
        let mut premises = plan.premises[shared_premises..].iter().peekable();
        let notes = if self.looks { look::notes(plan) } else { Vec::new() };
        for at in shared..=plan.operations.len() {
            while let Some(Premise { condition, otherwise, .. }) = premises.next_if(|premise| premise.at <= at) {
                match otherwise {
                    Otherwise::OtherBranch => {
                        self.operation(&Operation::Act(Action::Open(Scope::If(condition.clone()))), &start)?;
                    }
                    Otherwise::Mistake(_) if self.skipped.is_some() => {}
                    Otherwise::Mistake(message) => {
                        let condition = self.condition(condition)?.operand();
                        self.line(format!("if (!{condition}) mistake({});", string(message)));
                    }
                }
            }
            let Some(recorded) = plan.operations.get(at) else { break };
            self.operation(&recorded.operation, &start)?;
            notes.get(at).filter(|_| self.skipped.is_none()).into_iter().flatten().for_each(|note| self.line(note));
        }
        if self.skipped.is_none() {
            self.end(plan.halt.as_ref().map(|halt| &halt.reason))?;
        }
        if branches.contains(&true) {
            if self.skipped.is_none() {
                self.line("return;");
            }
            self.operation(&Operation::Act(Action::Close), &start)?;
        }
        Ok(())
    }

    /// The last statements of a route, which halts for this reason if it has one.
    fn end(&mut self, reason: Option<&Reason>) -> Emitted<()> {
        match reason {
            None => self.line("finish();"),
            Some(Reason::Skip(reason)) => self.skip(reason),
            Some(Reason::Uncalled(reason)) => {
                self.line("finish();");
                self.skip(reason);
            }
            Some(Reason::Observed(_)) => {}
            Some(Reason::TooLong) => return Err(Obstacle::TooLong),
            Some(Reason::Undecided(why)) => return Err(Obstacle::Undecided(why)),
            // A run may end before it gets here, as when the call before an impossible effect is refused. With
            // threads, it may also need steps that the plan never came to.
            Some(Reason::Mistake { diagnostic, always: false })
                if diagnostic.kind != DiagnosticKind::OverLimit && !self.case.is_concurrent =>
            {
                self.line(format!("mistake({});", string(&diagnostic.message)));
            }
            Some(Reason::Mistake { diagnostic, .. }) => return Err(Obstacle::Mistake(diagnostic.message.clone())),
            Some(Reason::Broken(message) | Reason::Failed { message, .. }) => {
                return Err(Obstacle::DryRun(message.clone()));
            }
        }
        Ok(())
    }

    fn depth(&self) -> usize {
        self.scopes.iter().filter(|scope| scope.block.is_some()).count()
    }

    fn line(&mut self, text: impl Into<String>) {
        self.lines.push(Statement { depth: self.depth(), keeps: None, text: text.into() });
    }

    /// A line ahead of every open block, since a name that a block gives lasts for the rest of the case.
    fn outer_line(&mut self, keeps: Option<(usize, String)>, text: String) {
        let lines = if self.depth() == 0 { &mut self.lines } else { &mut self.ahead };
        lines.push(Statement { depth: 0, keeps, text });
    }

    /// `int x` or `void *x`.
    fn declarator(&self, ty: Type, name: &str) -> Emitted<String> {
        let ty = self.headers.type_name(ty)?;
        Ok(format!("{ty}{}{name}", if ty.ends_with('*') { "" } else { " " }))
    }

    /// Gives a variable of the plan its name and its type in C++.
    fn bind(&mut self, variable: &Value, ty: Type) -> Emitted<(usize, String)> {
        let (id, name) = identity(variable)?;
        let name = self.identifiers.fresh(name);
        self.variables.insert(id, Some(Variable { name: name.clone(), ty }));
        Ok((id, name))
    }

    /// Declares a variable, if it is ever read. Gives what keeps a value in it.
    fn declare(&mut self, variable: &Value, ty: Type) -> Emitted<(usize, String)> {
        let (id, name) = self.bind(variable, ty)?;
        self.outer_line(Some((id, format!("{}{{}};", self.declarator(ty, &name)?))), String::new());
        Ok((id, format!("{name} = ")))
    }

    /// Evaluates an expression, and keeps its value if that is ever read.
    fn define(&mut self, variable: &Value, ty: Type, expression: &str) -> Emitted<()> {
        let goes_abroad = ty == TEXT && self.case.sharing.has_processes;
        let expression = if goes_abroad { &format!("shared_text({expression})") } else { expression };
        let keeps = if self.depth() == 0 {
            let (id, name) = self.bind(variable, ty)?;
            (id, format!("{} = ", self.declarator(ty, &name)?))
        } else {
            self.declare(variable, ty)?
        };
        self.lines.push(Statement { depth: self.depth(), keeps: Some(keeps), text: format!("{expression};") });
        Ok(())
    }

    /// For variables that only skipped statements give values.
    fn forget<'v>(&mut self, variables: impl IntoIterator<Item = &'v Value>) -> Emitted<()> {
        for variable in variables {
            self.variables.insert(identity(variable)?.0, None);
        }
        Ok(())
    }

    fn finish(self) -> Vec<String> {
        let line = |Statement { depth, keeps, text }| {
            let text =
                keeps.filter(|(id, _)| self.read.contains(id)).map(|(_, start)| start).unwrap_or_default() + &text;
            (!text.is_empty()).then(|| "  ".repeat(depth) + &text)
        };
        self.ahead.into_iter().chain(self.lines).filter_map(line).collect()
    }
}
