//! Writes one recorded pass as C++ statements, for one release of the headers. They call the templates' helpers.

mod calls;
mod lifetimes;
mod look;
mod steps;
mod terms;
mod values;

use std::collections::{BTreeSet, HashMap, HashSet};

use super::Emitted;
use super::cpp::Identifiers;
use super::headers::Headers;
use crate::catalog::{Code, Type, Version};
use crate::language::plan::{Form, Instance, Plan, Reason, Value};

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
}

struct Body<'a> {
    headers: &'a Headers<'a>,
    needs: &'a mut Needs,
    /// The case's own, which every call obeys.
    skip_on: &'a [Code],
    /// Whether this pass has statements for a second look.
    looks: bool,
    /// Those from the start of the last outermost block on.
    lines: Vec<Line>,
    /// Those before it.
    ahead: Vec<Line>,
    scopes: Vec<OpenScope>,
    /// The oldest runtime that can get to the next statement.
    oldest_runtime: Option<Version>,
    /// While what follows a skip is left out: how many scopes have been opened there.
    skipped: Option<usize>,
    identifiers: Identifiers,
    /// By id. One that only skipped statements give a value is `None`.
    variables: HashMap<usize, Option<Variable>>,
    read: HashSet<usize>,
}

struct Line {
    depth: usize,
    /// What goes before the text if the variable with this id is ever read.
    keeps: Option<(usize, String)>,
    text: String,
}

struct OpenScope {
    /// Its first line, if it is a block.
    block: Option<usize>,
    closing: &'static str,
    oldest_runtime: Option<Version>,
}

#[derive(Clone)]
struct Variable {
    name: String,
    ty: Type,
}

/// `seed` is that of the pass, from which the buffers' contents come.
pub(super) fn statements(
    instance: Instance<'_>,
    plan: &Plan,
    seed: u64,
    headers: &Headers<'_>,
    needs: &mut Needs,
) -> Emitted<Vec<String>> {
    let looks = look::is_needed(plan);
    needs.second_look |= looks;
    let mut notes = if looks { look::notes(plan) } else { Vec::new() }.into_iter();
    let mut body = Body {
        headers,
        needs,
        skip_on: &instance.case.skip_on,
        looks,
        lines: Vec::new(),
        ahead: Vec::new(),
        scopes: Vec::new(),
        oldest_runtime: None,
        skipped: None,
        identifiers: Identifiers::default(),
        variables: HashMap::new(),
        read: HashSet::new(),
    };
    for recorded in &plan.operations {
        body.operation(&recorded.operation, |body| body.start(instance, plan.devices, seed))?;
        notes.next().filter(|_| body.skipped.is_none()).into_iter().flatten().for_each(|note| body.line(note));
    }
    match plan.halt.as_ref().map(|halt| &halt.reason) {
        _ if body.skipped.is_some() => {}
        None => body.line("finish();"),
        Some(Reason::Skip(reason)) => body.skip(reason),
        Some(Reason::Uncalled(reason)) => {
            body.line("finish();");
            body.skip(reason);
        }
        Some(Reason::Observed(_)) => {}
        Some(why @ Reason::TooLong) => return Err(why.to_string()),
        Some(Reason::Undecided(why)) => return Err(format!("only a run can tell what it does: {why}")),
        Some(Reason::Mistake { diagnostic, .. }) => return Err(diagnostic.message.clone()),
        Some(Reason::Broken(message) | Reason::Failed { message, .. }) => return Err(message.clone()),
    }
    Ok(body.finish())
}

/// The id of a variable, and what the spec calls it.
fn identity(variable: &Value) -> Emitted<(usize, &str)> {
    if let Value::Term(term) = variable
        && let Form::Variable { id, name } = &term.form
    {
        return Ok((*id, name));
    }
    Err(format!("`{variable}` is not a variable"))
}

impl Body<'_> {
    fn depth(&self) -> usize {
        self.scopes.iter().filter(|scope| scope.block.is_some()).count()
    }

    fn line(&mut self, text: impl Into<String>) {
        self.lines.push(Line { depth: self.depth(), keeps: None, text: text.into() });
    }

    /// A line ahead of every open block, since a name that a block gives lasts for the rest of the case.
    fn outer_line(&mut self, keeps: Option<(usize, String)>, text: String) {
        let lines = if self.depth() == 0 { &mut self.lines } else { &mut self.ahead };
        lines.push(Line { depth: 0, keeps, text });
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
        let keeps = if self.depth() == 0 {
            let (id, name) = self.bind(variable, ty)?;
            (id, format!("{} = ", self.declarator(ty, &name)?))
        } else {
            self.declare(variable, ty)?
        };
        self.lines.push(Line { depth: self.depth(), keeps: Some(keeps), text: format!("{expression};") });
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
        let line = |Line { depth, keeps, text }| {
            let text =
                keeps.filter(|(id, _)| self.read.contains(id)).map(|(_, start)| start).unwrap_or_default() + &text;
            (!text.is_empty()).then(|| "  ".repeat(depth) + &text)
        };
        self.ahead.into_iter().chain(self.lines).filter_map(line).collect()
    }
}
