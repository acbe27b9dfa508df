//! Expressions: what a scalar in a spec holds.

mod calls;
mod device_code;
mod functions;
mod lexer;
mod parser;
mod words;
mod work;

use std::sync::Arc;

pub use functions::{
    Allocator, Builtin, EffectKind, HostStep, ORDER_CHECK, Pure, Query, StreamStep, effect_signatures, signatures,
    step_signatures,
};
pub use parser::parse;
pub use words::{Limit, MemoryKind, RESERVED, Word, limit_named, predefined_names};
pub use work::Work;

use super::Span;
use crate::catalog::{Function, Type};

/// Copying one takes no allocation and no shared counter, and a case copies dozens.
pub type Name = smol_str::SmolStr;

/// A name, where it is written.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Ident {
    pub name: Name,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    /// Stands for text that did not parse, so that the rest of the spec can still be checked.
    Invalid,
    Null,
    Bool(bool),
    Int(i128),
    Float(f64),
    Text(Arc<str>),
    /// `_`
    Output,
    Name(Name),
    List(Vec<Expr>),
    Map(Vec<(Ident, Expr)>),
    Not(Box<Expr>),
    Negate(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    Conditional {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    Field(Box<Expr>, Ident),
    Index(Box<Expr>, Box<Expr>),
    Each {
        counter: Ident,
        count: Box<Expr>,
        body: Box<Expr>,
    },
    Hip(&'static Function, Vec<Expr>),
    /// With every argument present: the parser fills in defaults.
    Builtin(Builtin, Vec<Expr>),
    Effect(EffectKind, Vec<Expr>),
    Out(Box<Expr>, Option<Type>),
    SizeOf(Type),
    Has(&'static Function),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    BitOr,
    BitXor,
    BitAnd,
    ShiftLeft,
    ShiftRight,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    /// How tightly `not` binds, on the scale of `binding`.
    pub const NOT: u8 = 3;
    const COMPARISON: u8 = 4;
    const TABLE: [(Operator, &'static str, u8); 18] = [
        (Operator::Or, "or", 1),
        (Operator::And, "and", 2),
        (Operator::Equal, "==", Self::COMPARISON),
        (Operator::NotEqual, "!=", Self::COMPARISON),
        (Operator::Less, "<", Self::COMPARISON),
        (Operator::LessOrEqual, "<=", Self::COMPARISON),
        (Operator::Greater, ">", Self::COMPARISON),
        (Operator::GreaterOrEqual, ">=", Self::COMPARISON),
        (Operator::BitOr, "|", 5),
        (Operator::BitXor, "^", 6),
        (Operator::BitAnd, "&", 7),
        (Operator::ShiftLeft, "<<", 8),
        (Operator::ShiftRight, ">>", 8),
        (Operator::Add, "+", 9),
        (Operator::Subtract, "-", 9),
        (Operator::Multiply, "*", 10),
        (Operator::Divide, "/", 10),
        (Operator::Remainder, "%", 10),
    ];

    fn spelled(text: &str) -> Option<Operator> {
        Self::TABLE.iter().find(|row| row.1 == text).map(|row| row.0)
    }

    pub fn spelling(self) -> &'static str {
        Self::TABLE[self as usize].1
    }

    /// Higher binds tighter, as in Python.
    pub fn binding(self) -> u8 {
        Self::TABLE[self as usize].2
    }

    pub fn is_comparison(self) -> bool {
        self.binding() == Self::COMPARISON
    }
}

impl Expr {
    /// The kind of memory that it spells, if it is one of their bare words.
    pub fn as_kind(&self) -> Option<MemoryKind> {
        let ExprKind::Name(name) = &self.kind else { return None };
        if let Some(Word::Kind(kind)) = Word::named(name) { Some(kind) } else { None }
    }

    pub fn children(&self) -> Vec<&Expr> {
        use ExprKind::*;
        match &self.kind {
            Invalid | Null | Bool(_) | Int(_) | Float(_) | Text(_) | Output | Name(_) | SizeOf(_) | Has(_) => vec![],
            List(items) | Hip(_, items) | Builtin(_, items) | Effect(_, items) => items.iter().collect(),
            Map(entries) => entries.iter().map(|(_, value)| value).collect(),
            Not(inner) | Negate(inner) | Field(inner, _) | Out(inner, _) => vec![inner],
            Binary(_, left, right) | Index(left, right) => vec![left, right],
            Each { count, body, .. } => vec![count, body],
            Conditional { condition, then, otherwise } => vec![condition, then, otherwise],
        }
    }

    /// Visits each name that the expression takes from outside itself.
    pub fn free_names<'a>(&'a self, visit: &mut dyn FnMut(&'a Name)) {
        if let ExprKind::Name(name) = &self.kind {
            visit(name);
        } else if let ExprKind::Each { counter, count, body } = &self.kind {
            count.free_names(visit);
            body.free_names(&mut |name| {
                if *name != counter.name {
                    visit(name);
                }
            });
        } else {
            self.children().into_iter().for_each(|child| child.free_names(visit));
        }
    }
}
