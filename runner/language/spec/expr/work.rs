//! What `launch` can put in a stream.

use crate::catalog::{Computation, KERNELS, Kernel};

#[derive(Clone, Copy, Debug)]
pub enum Work {
    Kernel(&'static Kernel),
    /// A 32-bit fill of host memory by a host function, for runtimes that cannot run kernels.
    HostFill,
}

impl Work {
    pub fn all() -> impl Iterator<Item = Work> {
        KERNELS.iter().map(Work::Kernel).chain([Work::HostFill])
    }

    pub fn name(self) -> &'static str {
        match self {
            Work::Kernel(kernel) => kernel.name,
            Work::HostFill => "host_fill",
        }
    }

    pub fn computes(self) -> Computation {
        match self {
            Work::Kernel(kernel) => kernel.computes,
            Work::HostFill => Computation::Fill { element_bytes: 4 },
        }
    }

    pub fn runs_on_the_host(self) -> bool {
        match self {
            Work::Kernel(_) => false,
            Work::HostFill => true,
        }
    }
}
