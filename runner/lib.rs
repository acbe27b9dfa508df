//! hipspec tests HIP runtimes from YAML specs. `docs/developing/architecture.md` follows a case through these modules.
//!
//! It is a program, and promises no Rust interface.

mod author;
mod base;
mod bugs;
mod catalog;
mod cli;
mod emit;
mod execute;
mod fuzz;
mod language;
mod report;
mod results;
mod run;
#[allow(unsafe_code)]
mod runtime;
mod shrink;
mod ticket;

pub use cli::main;

/// What the project's own tests and fuzzers reach. The modules are private, so that the compiler finds dead code.
#[doc(hidden)]
pub mod for_tests {
    pub use crate::author::scaffold::Scaffolder;
    pub use crate::base::text::number;
    pub use crate::report::compare::{Comparison, Setting, Side};
    pub use crate::report::write_all;

    pub mod catalog {
        pub use crate::catalog::{
            Build, Code, Constant, Field, Function, Identity, Implementation, Kernel, MeasuredBuild, Platform, Record,
            Type, Vendor, VendorDifference, Version, constant, constants, enums, function, functions, records,
            type_named,
        };

        pub mod c {
            pub use crate::catalog::c::{Header, Known, read_header};
        }

        pub mod cuda {
            pub use crate::catalog::cuda::{Argument, Cuda, CudaCall, CudaConstant, CudaLibrary, UPDATE_INFO};
        }
    }

    pub mod plan {
        pub use crate::language::plan::{Action, Assumed, Depth, Operation, Pass, Selector, check, record};
    }

    pub mod spec {
        pub use crate::language::spec::expr::{Work, limit_named, predefined_names, signatures};
        pub use crate::language::spec::{
            Bug, CaseDef, Diagnostics, Severity, SourceError, SourceFile, Sources, Spec, Suite, compile, flattened,
            is_spec, limits, yaml,
        };
    }

    pub mod results {
        pub use crate::results::{
            Backend, Case, Cause, Counts, End, Evidence, FoundIn, MAX_LINE_BYTES, Mismatch, Outcome, Place,
            ProblemKind, Reader, Run, SavedFinding, Shard, SourceLine, SpecPlace, Writer, api_of, hex,
        };
    }

    pub mod runtime {
        pub use crate::runtime::{
            Arg, Block, HostWork, Returned, Runtime, Selection, Unavailable, detect, host, sign_of_a_gpu, sim,
        };
    }
}
