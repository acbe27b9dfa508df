//! Calls, allocations and whole operations as lines of text, for a failure's trace and for `explain`.

use std::fmt::{self, Display, Formatter};

use super::{Allocation, Call, Expectation, Operation, Provision, Shape, Value};
use crate::language::spec::Expected;

impl Display for Call {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(label) = &self.label {
            write!(f, "{label} = ")?;
        }
        write!(f, "{}(", self.function.name)?;
        for (index, (param, arg)) in self.function.params.iter().zip(&self.args).enumerate() {
            write!(f, "{}{}: ", if index == 0 { "" } else { ", " }, param.name)?;
            arg.fmt(f)?;
        }
        f.write_str(")")?;
        self.through.iter().try_for_each(|pointer| write!(f, " through {pointer}"))
    }
}

impl Display for Allocation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let kind = self.kind.name();
        write!(f, "{} = ", self.name)?;
        if let (Some(common), Some(pointer)) = (&self.common, &self.existing) {
            return write!(f, "view({common}, {pointer})");
        }
        match (&self.shape, &self.existing) {
            (Shape::Linear { size }, None) => write!(f, "buffer({kind}, {size})"),
            (Shape::Linear { size }, Some(pointer)) => write!(f, "track({kind}, {pointer}, {size})"),
            (Shape::Pitched { width, height, depth, .. }, _) => {
                write!(f, "pitched({kind}, {width}, {height}, {depth})")
            }
            (Shape::Array { element_bytes, width, height, depth }, existing) => {
                let start = existing.as_ref().map_or("array(".to_owned(), |array| format!("track_array({array}, "));
                write!(f, "{start}{element_bytes}, {width}, {height}, {depth})")
            }
        }
    }
}

impl Display for Expectation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (condition, expected) in &self.alternatives {
            let expected = expected.spelled(self.lexicon);
            if let Value::Bool(true) = condition {
                write!(f, "{expected}")?;
            } else {
                write!(f, "{expected} if {condition}, else ")?;
            }
        }
        self.skip_on.iter().try_for_each(|code| write!(f, "; skips on {}", self.lexicon.spell(*code)))
    }
}

impl Display for Operation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let expects = |f: &mut Formatter<'_>, expectation: &Expectation, always: bool| {
            let plain = matches!(&expectation.alternatives[..], [(_, only)] if *only == Expected::success());
            if plain && !always { Ok(()) } else { write!(f, " -> {expectation}") }
        };
        match self {
            Operation::Allocate { allocation, .. } => allocation.fmt(f),
            Operation::Call { call, .. } => call
                .fmt(f)
                .and_then(|()| expects(f, &call.expectation, call.under_test && call.function.returns_code())),
            Operation::Enqueue { enqueue, .. } => enqueue.fmt(f).and_then(|()| expects(f, &enqueue.expectation, false)),
            Operation::Provide { provision, value } => match provision {
                Provision::Turn { mark, nth } => write!(f, "{value} = the turn of mark {mark}, run {nth}"),
                Provision::Gate => write!(f, "{value} = gate()"),
                Provision::Artifact(artifact) => write!(f, "{value} = ").and_then(|()| artifact.fmt(f)),
                Provision::HostSymbol(symbol) => write!(f, "{value} = host_symbol('{}')", symbol.name()),
                Provision::Callback { dst, value: word, count, .. } => {
                    write!(f, "{value} = a callback that fills {count} words of {dst} with {word}")
                }
                Provision::Text { pointer, bytes } => write!(f, "{value} = text({pointer}, {bytes})"),
                Provision::Common { buffer } => write!(f, "{value} = the shadow of {buffer}, for its views"),
                Provision::FileText { path } => write!(f, "{value} = file_text({path})"),
                Provision::Load { pointer, index } => write!(f, "{value} = {pointer}[{index}]"),
            },
            Operation::Act(action) => action.fmt(f),
        }
    }
}
