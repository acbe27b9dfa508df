//! Turns a YAML tree into the model, key by key.

mod code;
mod declare;
mod environment;
mod expect;
mod known;
mod known_file;
mod params;
mod steps;
mod subject;
mod values;
mod waive;

use std::collections::HashMap;
use std::sync::Arc;

use indexmap::IndexMap;

pub use self::known_file::known_file;
pub(super) use self::params::label;

use super::expr::ExprKind;
use super::yaml::{Entry, Node};
use super::{CaseDef, CaseKind, Devices, Diagnostic, Diagnostics, Isolation, Span, Spec, Step, StepKind, limits};
use crate::catalog::Function;
use crate::language::spec::diagnostic::listed;

const SHARED_KEYS: [&str; 23] = [
    "include",
    "summary",
    "tags",
    "requires",
    "devices",
    "threads",
    "params",
    "where",
    "code",
    "given",
    "args",
    "through",
    "effect",
    "setup",
    "steps",
    "then",
    "skip_on",
    "bugs",
    "known",
    "waive",
    "isolate",
    "environment",
    "differs",
];
const SPEC_KEYS: [&str; 10] =
    ["format", "api", "name", "extends", "omit", "declare", "meanings", "cases", "negative", "unobservable"];
const CASE_KEYS: [&str; 3] = ["before", "after", "expect"];

struct SpecReader<'a> {
    diagnostics: &'a mut Diagnostics,
    /// `None` if the spec names none, so that the rest can still be checked.
    api: Option<&'static Function>,
    is_scenario: bool,
}

pub(super) fn spec(tree: &Node, diagnostics: &mut Diagnostics) -> Option<Spec> {
    SpecReader { diagnostics, api: None, is_scenario: false }.spec(tree)
}

impl SpecReader<'_> {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.add(diagnostic);
    }

    fn spec(&mut self, tree: &Node) -> Option<Spec> {
        if let Some(format) = tree.get("format")
            && !matches!(&format.value, Node::Scalar(scalar) if scalar.text == "1")
        {
            let written = self.diagnostics.sources.quote(format.value.span());
            let error = Diagnostic::error(format.value.span(), format!("this hipspec reads format 1, not `{written}`"));
            self.report(error.advise("a later format needs a later hipspec"));
            return None;
        }
        self.declarations(tree)?;
        let (title, api_span) = self.subject(tree);
        let mut valid = empty_case(api_span);
        if self.is_scenario {
            valid.steps = Arc::new([]);
        }
        let mut args = vec![None; self.api.map_or(0, |api| api.params.len())];
        for entry in self.map(tree, "a spec") {
            match entry.key.text.as_str() {
                _ if self.lacks_a_function(&entry.key) => {}
                "args" => {
                    for change in self.changes(&entry.value) {
                        if change.path.is_empty() {
                            args[change.param] = Some(change.value);
                        } else {
                            let message = "a spec's `args` gives whole arguments; only a case changes a part of one";
                            self.report(Diagnostic::error(change.value.span, message).advise("write it as a map"));
                        }
                    }
                }
                key if SHARED_KEYS.contains(&key) => self.shared_key(entry, &mut valid),
                key if SPEC_KEYS.contains(&key) => {}
                _ => self.misplaced_key(entry, &SPEC_KEYS, (&CASE_KEYS, "a case under `cases` or `negative`")),
            }
        }
        let CaseDef { tags, requires, filters, axes, given, skip_on, .. } = &valid;
        let inherited = tags.len() + requires.len() + filters.len() + axes.len() + given.len() + skip_on.len();
        let (mut cases, mut names) = (vec![valid], HashMap::new());
        for (key, kind) in [("cases", CaseKind::Named), ("negative", CaseKind::Negative)] {
            let group = tree.get(key).filter(|_| !self.is_scenario || kind == CaseKind::Named);
            let entries = group.map_or(&[][..], |group| self.map(&group.value, &format!("`{key}`")));
            for entry in entries {
                if cases.len() > limits::WRITTEN_CASES {
                    let message = format!("the spec is over the limit of {} written cases", limits::WRITTEN_CASES);
                    self.report(Diagnostic::error(entry.key.span, message));
                    return None;
                }
                if cases.len() * inherited > limits::INHERITED {
                    let (limit, what) = (limits::INHERITED, "tags, conditions, params and `given`");
                    let message = format!("the spec's cases are over the limit of {limit} inherited {what}");
                    self.report(Diagnostic::error(entry.key.span, message));
                    return None;
                }
                self.case_name(entry, names.insert(&entry.key.text, entry.key.span));
                let case = self.case(entry, kind, &cases[0]);
                cases.push(case);
            }
        }
        if self.is_scenario {
            self.require_steps(&mut cases);
        }
        self.bound_combinations(&cases);
        let excuses = tree.get("unobservable").map_or(&[][..], |entry| self.map(&entry.value, "`unobservable`"));
        let excuse = |entry: &Entry| Some((entry.key.text.clone(), self.reason(&entry.value, "the reason")?));
        let unobservable = excuses.iter().filter_map(excuse).collect();
        let args_span = tree.get("args").map_or(api_span, |entry| entry.key.span);
        let sources = self.diagnostics.sources.clone();
        Some(Spec {
            sources,
            lexicon: self.diagnostics.lexicon,
            api: self.api,
            title: title?,
            args,
            args_span,
            cases,
            unobservable,
        })
    }

    fn misplaced_key(&mut self, entry: &Entry, own: &[&str], (others, home): (&[&str], &str)) {
        let key = entry.key.text.as_str();
        let error = Diagnostic::error(entry.key.span, format!("unknown key `{key}`"));
        let allowed = || own.iter().chain(&SHARED_KEYS).copied();
        self.report(match others.contains(&key) {
            true => error.help(format!("`{key}` belongs in {home}")),
            false => error.help(format!("the keys here are {}", listed(allowed()))).suggest(key, allowed()),
        });
    }

    /// Reads a key that a spec and a case have in common, over what the case inherits.
    fn shared_key(&mut self, entry: &Entry, case: &mut CaseDef) {
        let value = &entry.value;
        match entry.key.text.as_str() {
            "summary" => case.summary = self.text(value, "`summary`"),
            "differs" => case.differs = self.reason(value, "`differs`"),
            "tags" => case.tags.extend(value.items().iter().filter_map(|tag| self.text(tag, "a tag").map(Into::into))),
            "requires" => case.requires.extend(value.items().iter().map(|item| Arc::new(self.expr(item)))),
            "where" => case.filters.extend(value.items().iter().map(|item| Arc::new(self.expr(item)))),
            "devices" => {
                let count = self.expr(value);
                let all = matches!(&count.kind, ExprKind::Name(name) if &**name == "all");
                case.devices = if all { Devices::All } else { Devices::Count(Arc::new(count)) };
            }
            "code" => case.code = self.device_code(value),
            "params" => self.params(value, case),
            "given" => {
                let all = case.given.drain(..).chain(self.bindings(value, "`given`").into_iter().map(Arc::new));
                let by_name: IndexMap<_, _> = all.map(|binding| (binding.name.name.clone(), binding)).collect();
                case.given = by_name.into_values().collect();
            }
            "args" => case.changes = self.changes(value),
            "threads" => case.threads = Some(Arc::new(self.expr(value))),
            "through" => case.through = Some(Arc::new(self.expr(value))),
            "effect" => case.effect = Some(Arc::new(self.expr(value))),
            "setup" => case.setup = self.steps(value),
            "steps" => case.steps = self.steps(value),
            "then" => case.then = self.steps(value),
            "skip_on" => case.skip_on = self.skip_on(value),
            "bugs" => case.known.extend(self.bugs(value)),
            "known" => case.known.extend(self.known_in_place(value)),
            "waive" => case.waivers.extend(self.waivers(value)),
            // `compose` has taken it out, unless it came in as a group's argument.
            "include" => self.report(Diagnostic::error(entry.key.span, "a group's argument cannot have `include`")),
            "isolate" => case.isolation = self.isolation(value),
            "environment" => case.environment = self.environment(value, &case.environment),
            key => unreachable!("`{key}` is in SHARED_KEYS, and nothing reads it"),
        }
    }

    /// `earlier` is where another case has this name.
    fn case_name(&mut self, entry: &Entry, earlier: Option<Span>) {
        let (name, span) = (&entry.key.text, entry.key.span);
        if name == "valid" {
            let error = Diagnostic::error(span, "no case may be named `valid`");
            self.report(error.advise("that name belongs to the cases that the spec's `params` expand into"));
        } else if let Some(first) = earlier {
            let error = Diagnostic::error(span, format!("there are two cases named `{name}`"));
            self.report(error.related(first, "the first is here"));
        } else if name.is_empty() || name.contains(|c: char| c == '/' || c.is_control()) {
            let error = Diagnostic::error(span, "a case's name is part of its id, so it is one line with no `/`");
            self.report(error.advise("write words with hyphens between them, as in `null-src`"));
        }
    }

    fn case(&mut self, entry: &Entry, kind: CaseKind, valid: &CaseDef) -> CaseDef {
        let (name, span) = (entry.key.text.clone(), entry.key.span);
        let mut case =
            CaseDef { name, span, kind, summary: None, differs: None, own_axes: 0, known: Vec::new(), ..valid.clone() };
        for entry in self.map(&entry.value, "a case") {
            match entry.key.text.as_str() {
                _ if self.lacks_a_function(&entry.key) => {}
                "before" => case.before = self.steps(&entry.value),
                "after" => case.after = self.steps(&entry.value),
                "expect" => case.expect = Some(self.expect(entry)),
                key if SHARED_KEYS.contains(&key) => self.shared_key(entry, &mut case),
                _ => self.misplaced_key(entry, &CASE_KEYS, (&SPEC_KEYS, "the top level of the spec")),
            }
        }
        self.refuse_cold_control(&case);
        if kind == CaseKind::Negative && matches!(entry.value, Node::Map(..)) {
            if case.expect.is_none() {
                let error = Diagnostic::error(span, format!("the negative case `{}` has no `expect`", case.name));
                self.report(error.advise("say what the call returns, as in `expect: hipErrorInvalidValue`"));
            }
            let written = |key| match entry.value.get(key).map(|entry| &entry.value) {
                Some(Node::Map(entries, _)) => !entries.is_empty(),
                other => other.is_some_and(|value| !value.items().is_empty()),
            };
            if !written("args") && !written("before") {
                let message = format!("the negative case `{}` has neither `args` nor `before`", case.name);
                let help = "put the misuse there; without it the case is the same as its control";
                self.report(Diagnostic::error(span, message).advise(help));
            }
        }
        case
    }

    fn bound_combinations(&mut self, cases: &[CaseDef]) {
        let mut total = 0u64;
        if let Some(case) = cases.iter().find(|case| {
            total = total.saturating_add(case.combinations());
            total > limits::CASES
        }) {
            let span = case.axes[..case.own_axes].first().map_or(case.span, |axis| axis.name.span);
            self.report(Diagnostic::error(
                span,
                format!("these params are over the limit of {} cases per spec", limits::CASES),
            ));
        }
    }
}

fn empty_case(span: Span) -> CaseDef {
    let call = StepKind::Call { changes: Vec::new(), expect: None, effect: None };
    CaseDef {
        name: "valid".to_owned(),
        span,
        kind: CaseKind::Valid,
        summary: None,
        differs: None,
        tags: Vec::new(),
        requires: Vec::new(),
        devices: Devices::One,
        threads: None,
        axes: Vec::new(),
        axis_named: Arc::default(),
        own_axes: 0,
        filters: Vec::new(),
        given: Vec::new(),
        changes: Vec::new(),
        through: None,
        effect: None,
        setup: Arc::new([]),
        before: Arc::new([]),
        steps: Arc::new([Step { kind: call, span: None }]),
        then: Arc::new([]),
        after: Arc::new([]),
        expect: None,
        skip_on: Vec::new(),
        known: Vec::new(),
        waivers: Vec::new(),
        isolation: Isolation::Shared,
        environment: Vec::new(),
        code: None,
        first_use_of_code: None,
        uses_kernels: false,
        looks_ahead: false,
        is_concurrent: false,
        sharing: Default::default(),
        reads_last_status: false,
        needs_its_call: false,
        paths: HashMap::default(),
    }
}
