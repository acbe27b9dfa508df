//! Operations as lines of text, for a failure's trace and for `explain`.

use std::fmt::{self, Display, Formatter};

use super::{
    Action, Allocation, Call, Effect, Enqueue, Expectation, Extent, Operation, Phase, Provision, Region, Scope, Shape,
    Task, Value,
};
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
        f.write_str(")")
    }
}

impl Display for Allocation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let kind = self.kind.name();
        write!(f, "{} = ", self.name)?;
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

impl Display for Enqueue {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.task {
            Task::Delay { milliseconds } => write!(f, "delay({}, {milliseconds})", self.stream),
            Task::Launch { work, dst, source, count } => {
                write!(f, "launch({}, {}, {dst}, {source}, {count})", self.stream, work.name())
            }
        }
    }
}

impl Display for Expectation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (condition, expected) in &self.alternatives {
            match condition {
                Value::Bool(true) => write!(f, "{expected}")?,
                _ => write!(f, "{expected} if {condition}, else ")?,
            }
        }
        self.skip_on.iter().try_for_each(|code| write!(f, "; skips on {code}"))
    }
}

struct Boxed<'a>(&'a Region, &'a Extent);

impl Display for Boxed<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Boxed(region, extent) = self;
        write!(f, "{}", region.base)?;
        if region.offset.number() != Some(0) {
            write!(f, " at byte {}", region.offset)?;
        }
        match (extent.height.number(), extent.depth.number()) {
            (Some(1), Some(1)) => Ok(()),
            (_, Some(1)) => write!(f, " (pitch {})", region.pitch),
            _ => write!(f, " (pitch {}, slice {})", region.pitch, region.slice),
        }
    }
}

impl Display for Extent {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} bytes", self.width)?;
        let mut further = [(&self.height, "rows"), (&self.depth, "slices")].into_iter();
        further.try_for_each(
            |(count, unit)| if count.number() == Some(1) { Ok(()) } else { write!(f, " by {count} {unit}") },
        )
    }
}

impl Display for Effect {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (dst, _, extent) = self.parts();
        let dst = Boxed(dst, extent);
        match self {
            Effect::Copy { src, .. } => write!(f, "{extent} go from {} to {dst}", Boxed(src, extent)),
            Effect::Square { src, .. } => write!(f, "{extent} go, squared, from {} to {dst}", Boxed(src, extent)),
            Effect::Swap { src, .. } => write!(f, "{extent} are swapped between {} and {dst}", Boxed(src, extent)),
            Effect::Fill { value, element_bytes, .. } => {
                write!(f, "{extent} of {dst} are filled with the {element_bytes}-byte value {value}")
            }
            Effect::Unspecified { .. } => write!(f, "{extent} of {dst} may hold anything"),
        }
    }
}

impl Display for Action {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Action::Enter(Phase::Preparing) => f.write_str("# given and setup"),
            Action::Enter(Phase::Testing) => f.write_str("# the test"),
            Action::Require { condition, .. } => write!(f, "skip unless {condition}"),
            Action::Known { condition, known } => {
                write!(f, "known to fail ({}) if {condition}: {}", known.failure(), known.why)
            }
            Action::Effect(effect, _) => write!(f, "effect: {effect}"),
            Action::Write(effect) => write!(f, "write: {effect}"),
            Action::Verify(buffer) => write!(f, "verify({buffer})"),
            Action::Check { condition, text, .. } if condition.is_open() => {
                write!(f, "check: {text}, that is {condition}")
            }
            Action::Check { condition, text, .. } => write!(f, "check: {text}, which is {condition}"),
            Action::Open(Scope::Device(device)) => write!(f, "on device {device}:"),
            Action::Open(Scope::Thread) => f.write_str("on a second thread:"),
            Action::Open(Scope::If(condition)) => write!(f, "if {condition}:"),
            Action::Open(Scope::For { counter, count }) => write!(f, "for each {counter} below {count}:"),
            Action::Close => f.write_str("end"),
        }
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
            Operation::Call { call, .. } => call.fmt(f).and_then(|()| expects(f, &call.expectation, call.under_test)),
            Operation::Enqueue { enqueue, .. } => enqueue.fmt(f).and_then(|()| expects(f, &enqueue.expectation, false)),
            Operation::Provide { provision, value } => match provision {
                Provision::KernelImage => write!(f, "{value} = kernel_image()"),
                Provision::HostSymbol(symbol) => write!(f, "{value} = host_symbol('{}')", symbol.name()),
                Provision::Callback { dst, value: word, count, .. } => {
                    write!(f, "{value} = a callback that fills {count} words of {dst} with {word}")
                }
                Provision::Load { pointer, index } => write!(f, "{value} = {pointer}[{index}]"),
            },
            Operation::Act(action) => action.fmt(f),
        }
    }
}
