//! A HIP runtime on the CPU, behind the same C functions as AMD's.
//! `docs/developing/runtimes.md` says what it models.
//!
//! `abi` is the C boundary, and `engine` holds the state and runs stream work. Every other module is one family of
//! HIP functions, written in safe Rust under HIP's own names and listed in an `exports!` at the top of its file.

#![allow(non_snake_case, non_camel_case_types, non_upper_case_globals, reason = "the names are HIP's")]
#![allow(clippy::too_many_arguments, reason = "the signatures are HIP's")]

mod abi;
mod copy;
mod device;
mod engine;
mod graph;
mod memory;
mod module;
mod stream;
#[cfg(test)]
mod tests;
mod texture;

use std::collections::HashMap;
use std::ffi::c_void;
use std::sync::OnceLock;

use abi::{Address, Export};
use engine::{Call, Simulator};

/// A code object for `hipModuleLoadData`. It has the variables `hipspec_global`, `hipspec_constant` and
/// `hipspec_shape`, and two kernels:
///
/// - `hipspec_fill(unsigned *dst, unsigned value, size_t count)`
/// - `hipspec_square(unsigned char *dst, const unsigned char *src, size_t count)`
pub const KERNEL_IMAGE: &[u8] = b"hipspec simulator kernels\0";

static SIMULATOR: OnceLock<Simulator> = OnceLock::new();
static CARDS: OnceLock<u32> = OnceLock::new();

/// Gives the process's simulator a machine of this many cards (at least one). Later calls change nothing.
/// As a real runtime does, it reads the lists of visible devices at its first call.
pub fn start(cards: u32) {
    CARDS.get_or_init(|| cards.max(1));
}

/// The function that AMD's library exports under this name, if the simulator has it. Call [`start`] before it.
pub fn symbol(name: &str) -> Option<*const c_void> {
    static ADDRESSES: OnceLock<HashMap<&str, Address>> = OnceLock::new();
    let addresses =
        ADDRESSES.get_or_init(|| exports().map(|export| (export.name, export.address.expose_provenance())).collect());
    addresses.get(name).map(|&address| std::ptr::with_exposed_provenance(address))
}

/// Starts the host functions that are queued, and the work ahead of them, for a host that waits for one by other means
/// than a call.
pub fn start_host_functions() {
    let mut hip = enter();
    for fence in Vec::from_iter(hip.streams.iter().filter_map(|(_, stream)| stream.queue.last_host_call())) {
        let _reported_by_the_next_wait = hip.poll([fence]);
    }
}

fn exports() -> impl Iterator<Item = Export> {
    [copy::FILES, device::FILES, graph::FILES, memory::FILES, module::FILES, stream::FILES, texture::FILES]
        .into_iter()
        .flatten()
        .flat_map(|exports| exports())
}

/// The `exports` of each file in a family.
type Files = &'static [fn() -> Vec<Export>];

fn enter() -> Call {
    #[cfg(test)]
    if let Some(simulator) = tests::own_simulator() {
        return simulator.enter();
    }
    let cards = || *CARDS.get().expect("the simulator is started before its functions are called");
    SIMULATOR.get_or_init(|| Simulator::new(device::visible_cards(cards()))).enter()
}
