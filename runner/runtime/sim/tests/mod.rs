//! Tests of the simulator through its C functions. Each test has a simulator of its own.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};

use super::abi::*;
use super::engine::{Simulator, thread};

/// Calls a function by its symbol, as C would, and gives its status.
macro_rules! call {
    ($name:ident($($argument:expr),*)) => { call!(@bind $name [] $($argument,)*) };
    (@bind $name:ident [$($bound:ident)*] $next:expr, $($rest:expr,)*) => {{
        let argument = $next;
        call!(@bind $name [$($bound)* argument] $($rest,)*)
    }};
    (@bind $name:ident [$($bound:ident)*]) => {{
        let address = $crate::runtime::sim::tests::address(stringify!($name), &[$($crate::runtime::sim::tests::passed_size(&$bound)),*]);
        let mut function = None::<extern "C" fn($(call!(@inferred $bound)),*) -> u32>;
        $crate::runtime::sim::tests::point(&mut function, address);
        $crate::runtime::sim::tests::status(function.unwrap()($($bound),*))
    }};
    (@inferred $bound:ident) => { _ };
}

/// A call that must succeed.
macro_rules! ok {
    ($($call:tt)*) => { assert_eq!(call!($($call)*), Ok(()), stringify!($($call)*)) };
}

macro_rules! refused {
    ($error:ident, $($call:tt)*) => { assert_eq!(call!($($call)*), Err(Error::$error), stringify!($($call)*)) };
}

/// A call that must succeed, and what it stores through its first parameter.
macro_rules! made {
    ($type:ty, $name:ident($($argument:expr),*)) => {{
        let mut output = <$type>::default();
        ok!($name(&raw mut output $(, $argument)*));
        output
    }};
}

mod capture;
mod copies;
mod graphs;
mod interface;
mod memory;
mod streams;

const NULL: Address = 0;

thread_local! {
    static OWN: Cell<Option<&'static Simulator>> = const { Cell::new(None) };
}

pub fn own_simulator() -> Option<&'static Simulator> {
    OWN.get()
}

/// Gives this thread a new simulator of two devices.
fn fresh() {
    OWN.set(Some(Box::leak(Box::new(Simulator::new(vec![0, 1])))));
    thread::with(|thread| thread.device = 0);
}

fn on_another_thread(run: impl FnOnce() + Send) {
    let simulator = OWN.get();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            OWN.set(simulator);
            run();
        });
    });
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

fn address(name: &str, argument_sizes: &[usize]) -> Address {
    static SIZES: LazyLock<HashMap<&str, Vec<usize>>> =
        LazyLock::new(|| super::exports().map(|export| (export.name, export.sizes.0)).collect());
    assert_eq!(SIZES[name], argument_sizes, "the sizes of {name}'s arguments");
    address_of(super::symbol(name).unwrap())
}

fn passed_size<T>(_: &T) -> usize {
    size_of::<T>()
}

fn point<F>(function: &mut Option<F>, address: Address) {
    assert_eq!(size_of::<Option<F>>(), size_of::<Address>());
    // SAFETY: `call!` makes `F` a C function type whose parameters have the sizes of the function at this address.
    *function = unsafe { std::mem::transmute_copy(&address) };
}

fn status(code: u32) -> Status {
    if code == 0 { Ok(()) } else { Err(*Error::ALL.iter().find(|&&error| error as u32 == code).unwrap()) }
}

fn stream(flags: u32) -> StreamId {
    made!(StreamId, hipStreamCreateWithFlags(flags))
}

fn device_memory(bytes: usize) -> Address {
    made!(Address, hipMalloc(bytes))
}

/// Pinned memory, all zero.
fn pinned(bytes: usize) -> Address {
    let buffer = made!(Address, hipHostMalloc(bytes, 0));
    store(buffer, &vec![0; bytes]);
    buffer
}

/// What a buffer holds now, with no HIP call that could run pending work.
fn peek(buffer: Address, bytes: usize) -> Vec<u8> {
    // SAFETY: the tests give the address and size of a live allocation.
    unsafe { std::slice::from_raw_parts(std::ptr::with_exposed_provenance(buffer), bytes) }.to_vec()
}

fn store(buffer: Address, bytes: &[u8]) {
    // SAFETY: the tests give the address of a live allocation of at least this size.
    unsafe { std::ptr::copy(bytes.as_ptr(), std::ptr::with_exposed_provenance_mut(buffer), bytes.len()) }
}
