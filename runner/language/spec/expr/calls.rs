//! Parses calls. Functions have a name space of their own, so they are resolved here.

use super::functions::{Callee, callees, name_in};
use super::lexer::Token;
use super::parser::{Parsed, Parser};
use super::{Builtin, EffectKind, Expr, ExprKind, Ident, Operator, Pure, Query};
use crate::catalog::{Function, Lexicon, Type};
use crate::language::spec::Diagnostic;

/// An argument as it is written, with its name if it has one.
pub(super) type Given = (Option<Ident>, Expr);

/// A signature's parameters, each with its default, which is a number or `null`.
fn parameters(signature: &str) -> Vec<(&str, Option<ExprKind>)> {
    let list = signature[name_in(signature).len()..].trim_matches(['(', ')']);
    let parameter = |text| match str::split_once(text, " = ") {
        Some((name, default)) => (name, Some(default.parse().map_or(ExprKind::Null, ExprKind::Int))),
        None => (text, None),
    };
    list.split(", ").filter(|text| !text.is_empty()).map(parameter).collect()
}

impl Ident {
    /// The HIP function of this name.
    pub fn function(&self, lexicon: Lexicon) -> Parsed<&'static Function> {
        let function = lexicon.function(&self.name);
        if let Some(problem) = function.map_or_else(|| lexicon.obstacle_to(&self.name).cloned(), Function::obstacle) {
            return Err(Box::new(Diagnostic::error(self.span, format!("`{}` cannot be called: {problem}", self.name))));
        }
        function.ok_or_else(|| {
            let own = callees().map(|(signature, _)| name_in(signature));
            let as_hip = self.name.replacen("cuda", "hip", 1);
            let error = Diagnostic::error(self.span, format!("unknown function `{}`", self.name));
            let error = error.note("for a new function, put its C prototype under `declare:`, or give --header FILE");
            Box::new(error.suggest(&as_hip, lexicon.functions().into_iter().map(|function| function.name).chain(own)))
        })
    }
}

impl Parser<'_> {
    /// Parses what follows `name(`.
    pub(super) fn call(&mut self, name: &Ident) -> Parsed<ExprKind> {
        let Some((signature, callee)) = callees().find(|(signature, _)| name_in(signature) == &*name.name) else {
            return self.hip_call(name);
        };
        let parsed = match callee {
            Callee::Builtin(builtin @ Builtin::Pure(Pure::Min | Pure::Max)) => {
                let mut args = vec![self.expression()?];
                if self.eat(Token::Sign(",")) {
                    args.extend(self.separated(")", Self::expression)?);
                } else {
                    self.expect(")")?;
                }
                Ok(ExprKind::Builtin(builtin, args))
            }
            Callee::Builtin(Builtin::Query(Query::Since)) => self.since_release(name, signature),
            Callee::Builtin(builtin) => self.arguments(name, signature).map(|args| ExprKind::Builtin(builtin, args)),
            Callee::Effect(EffectKind::Store) => self.store(name),
            Callee::Effect(effect) => self.arguments(name, signature).map(|args| ExprKind::Effect(effect, args)),
            Callee::Launch => self.launch(name, signature),
            Callee::Each => self.each(),
            Callee::Out => self.out(),
            Callee::SizeOf => self.size_of(),
            Callee::Has => self.has(),
        };
        parsed.map_err(|error| match error.notes.is_empty() {
            true => Box::new(error.note(format!("it is written `{signature}`"))),
            false => error,
        })
    }

    fn hip_call(&mut self, name: &Ident) -> Parsed<ExprKind> {
        let args = self.separated(")", Self::expression)?;
        let mistake = match name.function(self.diagnostics.lexicon) {
            Ok(function) if function.params.len() == args.len() => return Ok(ExprKind::Hip(function, args)),
            Ok(function) => {
                let (wanted, given) = (function.params.len(), args.len());
                let plural = if wanted == 1 { "" } else { "s" };
                let message = format!("`{}` takes {wanted} argument{plural}, not {given}", function.name);
                Diagnostic::error(self.since(name.span), message).note(function.signature())
            }
            Err(unknown) => *unknown,
        };
        self.diagnostics.add(mistake);
        Ok(ExprKind::Invalid)
    }

    pub(super) fn arguments(&mut self, name: &Ident, signature: &str) -> Parsed<Vec<Expr>> {
        self.given().and_then(|given| self.bound(given, name, signature))
    }

    pub(super) fn given(&mut self) -> Parsed<Vec<Given>> {
        self.separated(")", |parser| {
            let keyword = (parser.peek_second() == Token::Sign("=")).then(|| parser.ident()).transpose()?;
            if keyword.is_some() {
                parser.advance();
            }
            Ok((keyword, parser.expression()?))
        })
    }

    /// One argument for each parameter, whether given by position, by name or not at all.
    pub(super) fn bound(&self, given: Vec<Given>, name: &Ident, signature: &str) -> Parsed<Vec<Expr>> {
        let span = self.since(name.span);
        let parameters = parameters(signature);
        let mut slots = vec![None; parameters.len()];
        let count = given.len();
        for (position, (keyword, value)) in given.into_iter().enumerate() {
            let (index, message) = match &keyword {
                None => (position, format!("`{}` takes at most {} arguments, not {count}", name.name, slots.len())),
                Some(keyword) => (
                    parameters.iter().position(|(name, _)| *name == &*keyword.name).unwrap_or(usize::MAX),
                    format!("`{}` has no further argument `{}`", name.name, keyword.name),
                ),
            };
            match slots.get_mut(index) {
                Some(slot @ None) => *slot = Some(value),
                _ => return Err(Box::new(Diagnostic::error(value.span, message))),
            }
        }
        let complete = |(slot, (parameter, default)): (Option<Expr>, (&str, Option<ExprKind>))| {
            slot.or(default.map(|kind| Expr { kind, span })).ok_or_else(|| {
                Box::new(Diagnostic::error(span, format!("`{}` is missing its argument `{parameter}`", name.name)))
            })
        };
        slots.into_iter().zip(parameters).map(complete).collect()
    }

    /// `since(amd, 7, 0)` is `amd and since(7, 0)`.
    fn since_release(&mut self, name: &Ident, signature: &str) -> Parsed<ExprKind> {
        let names_a_vendor =
            matches!((self.peek(), self.peek_second()), (Token::Word("amd" | "nvidia"), Token::Sign(",")));
        let vendor = names_a_vendor.then(|| self.expression()).transpose()?;
        if names_a_vendor {
            self.advance();
        }
        let numbers = self.arguments(name, signature).map_err(|error| {
            Box::new(error.note(format!("it is written `{signature}`, with `amd` or `nvidia` in front if you like")))
        })?;
        let since = ExprKind::Builtin(Builtin::Query(Query::Since), numbers);
        let Some(vendor) = vendor else { return Ok(since) };
        let since = Expr { kind: since, span: self.since(name.span) };
        Ok(ExprKind::Binary(Operator::And, Box::new(vendor), Box::new(since)))
    }

    fn each(&mut self) -> Parsed<ExprKind> {
        let span = self.here();
        let counter = if self.eat(Token::Word("_")) { Ident { name: "_".into(), span } } else { self.ident()? };
        self.expect(",")?;
        let count = Box::new(self.expression()?);
        self.expect(",")?;
        let body = Box::new(self.expression()?);
        self.expect(")")?;
        Ok(ExprKind::Each { counter, count, body })
    }

    fn out(&mut self) -> Parsed<ExprKind> {
        let start = Box::new(self.expression()?);
        let ty = self.eat(Token::Sign(",")).then(|| self.c_type()).transpose()?;
        self.expect(")")?;
        Ok(ExprKind::Out(start, ty))
    }

    fn size_of(&mut self) -> Parsed<ExprKind> {
        // No HIP function takes a `long double`, so the catalog has no such type, but a buffer may hold them.
        let size = if (self.peek(), self.peek_second()) == (Token::Word("long"), Token::Word("double")) {
            self.advance();
            self.advance();
            ExprKind::Int(16)
        } else {
            ExprKind::SizeOf(self.c_type()?)
        };
        self.expect(")").map(|()| size)
    }

    fn has(&mut self) -> Parsed<ExprKind> {
        let name = if let Token::Text(name) = self.peek() {
            let quoted = Ident { name: name.into(), span: self.here() };
            self.advance();
            quoted
        } else {
            self.ident()?
        };
        self.expect(")")?;
        name.function(self.diagnostics.lexicon).map(ExprKind::Has)
    }

    pub(super) fn c_type(&mut self) -> Parsed<Type> {
        let start = self.here();
        let mut spelling = String::new();
        loop {
            match self.peek() {
                Token::Word("struct" | "union" | "enum" | "const") => {}
                Token::Word(word) | Token::Text(word) => spelling.extend([" ", word]),
                Token::Sign("*") => spelling.push('*'),
                Token::Sign(_) | Token::Int(_) | Token::Float(_) | Token::End => break,
            }
            self.advance();
        }
        if spelling.is_empty() {
            return Err(self.unexpected("a C type"));
        }
        let spelling = spelling.trim_start();
        let lexicon = self.diagnostics.lexicon;
        lexicon.type_named(spelling).filter(|ty| !matches!(ty, Type::Void)).ok_or_else(|| {
            let known = Vec::from_iter(lexicon.named_types().iter().map(Type::to_string));
            let error = Diagnostic::error(self.since(start), format!("`{spelling}` is not a C type with a size"));
            let error = lexicon.obstacle_to(spelling).iter().fold(error, |error, it| error.note(it.to_string()));
            Box::new(error.suggest(
                spelling,
                known.iter().map(String::as_str).chain(["int", "size_t", "float", "uint32_t", "uint64_t"]),
            ))
        })
    }
}
