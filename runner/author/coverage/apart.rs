//! The functions that no spec can show at work, and why. They are counted apart from the rest.

use std::fmt;

use super::written::FunctionCoverage;
use crate::catalog::{Function, GraphicsApi, MeasuredBuild, Origin, Vendor, cuda};

/// Why a function's spec shows no more than how it refuses, or how it does nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Apart {
    Graphics(GraphicsApi),
    AlwaysRefused,
}

/// Why nobody could have measured what a spec of a function should expect.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unmeasured {
    TooNew,
    TooNewAndOnlyAmds,
}

impl FunctionCoverage {
    pub fn apart(&self) -> Option<Apart> {
        let is_always_refused = self.is_refused && !self.succeeds;
        self.function.graphics.map(Apart::Graphics).or(is_always_refused.then_some(Apart::AlwaysRefused))
    }
}

impl Unmeasured {
    pub fn of(function: &Function) -> Option<Unmeasured> {
        let is_too_new = function.origin == Origin::Catalog
            && function.since > MeasuredBuild::newest(Vendor::Amd)
            && !cuda::newest_measured_has(function);
        let why = if cuda::has_counterpart(function) { Unmeasured::TooNew } else { Unmeasured::TooNewAndOnlyAmds };
        is_too_new.then_some(why)
    }
}

impl fmt::Display for Apart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Apart::Graphics(GraphicsApi::OpenGl) => f.write_str("their work needs OpenGL"),
            Apart::Graphics(GraphicsApi::Vulkan) => f.write_str("their work needs Vulkan"),
            Apart::AlwaysRefused => f.write_str("every case expects a refusal"),
        }
    }
}

impl fmt::Display for Unmeasured {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [hip, cuda] = Vendor::ALL.map(MeasuredBuild::newest);
        match self {
            Unmeasured::TooNew => write!(f, "they came after HIP {hip} and CUDA {cuda}, the newest that were measured"),
            Unmeasured::TooNewAndOnlyAmds => {
                write!(f, "they came after HIP {hip}, the newest that was measured, and CUDA has none like them")
            }
        }
    }
}
