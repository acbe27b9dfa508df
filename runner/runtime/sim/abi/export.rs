//! Turns `fn(&mut Call, A, B, ...) -> Status` into `extern "C" fn(A, B, ...) -> hipError_t`.

use std::ffi::c_void;

use super::{Error, Status, code};
use crate::runtime::sim::engine::{Call, thread};

/// One function of the simulator's C interface.
pub struct Export {
    pub name: &'static str,
    pub address: *const c_void,
    /// The sizes of its parameters and of its result, for the test against the catalog.
    #[cfg(test)]
    pub sizes: (Vec<usize>, usize),
}

/// Lists functions, which must be named as AMD's library exports them. `alias = function` gives one another name.
macro_rules! exports {
    (@one $name:ident) => { $crate::runtime::sim::abi::Exportable::export($name, stringify!($name)) };
    (@one $name:ident $function:expr) => { $crate::runtime::sim::abi::Exportable::export($function, stringify!($name)) };
    ($($name:ident $(= $function:expr)?),* $(,)?) => {
        pub fn exports() -> Vec<$crate::runtime::sim::abi::Export> {
            vec![$(exports!(@one $name $($function)?)),*]
        }
    };
}
pub(crate) use exports;

/// What a function returns, and what C gets for it.
pub trait Reply {
    type C;

    fn deliver(self) -> Self::C;

    /// What the function answers, without being run, in a process that sees no device.
    fn without_a_device() -> Option<Self::C> {
        None
    }
}

impl Reply for Status {
    type C = u32;

    fn deliver(self) -> u32 {
        thread::record(self);
        code(self)
    }

    fn without_a_device() -> Option<u32> {
        Some(Status::deliver(Err(Error::NoDevice)))
    }
}

/// The status of a function that is run even in a process that sees no device.
pub struct Anyway(pub Status);

impl Reply for Anyway {
    type C = u32;

    fn deliver(self) -> u32 {
        self.0.deliver()
    }
}

/// A result that is not recorded as the thread's last error.
pub struct Plain<T>(pub T);

impl<T> Reply for Plain<T> {
    type C = T;

    fn deliver(self) -> T {
        self.0
    }
}

pub trait Exportable<Signature> {
    fn export(self, name: &'static str) -> Export;
}

macro_rules! exportable {
    ($($param:ident)*) => {
        impl<F, R: Reply, $($param),*> Exportable<(R, $($param),*)> for F
        where
            F: Fn(&mut Call, $($param),*) -> R + Copy,
        {
            fn export(self, name: &'static str) -> Export {
                extern "C" fn entry<F, R: Reply, $($param),*>($($param: $param),*) -> R::C
                where
                    F: Fn(&mut Call, $($param),*) -> R + Copy,
                {
                    const { assert!(size_of::<F>() == 0, "only a function item can be exported") };
                    // SAFETY: `F` has no bytes and is `Copy`, and `export` was given a value of it.
                    let function: F = unsafe { std::mem::zeroed() };
                    let mut call = crate::runtime::sim::enter();
                    let refusal = call.devices.is_empty().then(R::without_a_device).flatten();
                    refusal.unwrap_or_else(|| function(&mut call, $($param),*).deliver())
                }
                Export {
                    name,
                    address: entry::<F, R, $($param),*> as *const c_void,
                    #[cfg(test)]
                    sizes: (vec![$(size_of::<$param>()),*], size_of::<R::C>()),
                }
            }
        }
    };
}

exportable!();
exportable!(P1);
exportable!(P1 P2);
exportable!(P1 P2 P3);
exportable!(P1 P2 P3 P4);
exportable!(P1 P2 P3 P4 P5);
exportable!(P1 P2 P3 P4 P5 P6);
exportable!(P1 P2 P3 P4 P5 P6 P7);
exportable!(P1 P2 P3 P4 P5 P6 P7 P8);
exportable!(P1 P2 P3 P4 P5 P6 P7 P8 P9);
exportable!(P1 P2 P3 P4 P5 P6 P7 P8 P9 P10);
exportable!(P1 P2 P3 P4 P5 P6 P7 P8 P9 P10 P11);
exportable!(P1 P2 P3 P4 P5 P6 P7 P8 P9 P10 P11 P12 P13);
exportable!(P1 P2 P3 P4 P5 P6 P7 P8 P9 P10 P11 P12 P13 P14);
