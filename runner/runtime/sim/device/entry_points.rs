//! Finding a function by its name.

use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::Call;

exports! { hipGetProcAddress, hipGetProcAddress_spt, hipGetDriverEntryPoint, hipGetDriverEntryPoint_spt }

/// The flags and the statuses of hipGetDriverEntryPoint have the same numbers as those of hipGetProcAddress.
fn hipGetProcAddress(
    _: &mut Call,
    name: In<u8>,
    function: Out<Address>,
    version: i32,
    flags: u64,
    status: Out<u32>,
) -> Status {
    function.check()?;
    let per_thread = HIP_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM.into();
    require(flags <= per_thread)?;
    let name = name.text()?.to_string_lossy().into_owned();
    let revised = crate::runtime::sim::symbol(&format!("{name}R0600")).filter(|_| version >= 600);
    let variant = crate::runtime::sim::symbol(&format!("{name}_spt")).filter(|_| flags == per_thread);
    let found = revised.or(variant).or_else(|| crate::runtime::sim::symbol(&name));
    status.offer(if found.is_some() { HIP_GET_PROC_ADDRESS_SUCCESS } else { HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND });
    function.put(found.map_or(0, address_of)).and(require(found.is_some()))
}

fn hipGetProcAddress_spt(
    hip: &mut Call,
    name: In<u8>,
    function: Out<Address>,
    version: i32,
    flags: u64,
    status: Out<u32>,
) -> Status {
    let flags = if flags == 0 { HIP_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM.into() } else { flags };
    hipGetProcAddress(hip, name, function, version, flags, status)
}

fn hipGetDriverEntryPoint(
    hip: &mut Call,
    name: In<u8>,
    function: Out<Address>,
    flags: u64,
    status: Out<u32>,
) -> Status {
    hipGetProcAddress(hip, name, function, i32::MAX, flags, status)
}

fn hipGetDriverEntryPoint_spt(
    hip: &mut Call,
    name: In<u8>,
    function: Out<Address>,
    flags: u64,
    status: Out<u32>,
) -> Status {
    hipGetProcAddress_spt(hip, name, function, i32::MAX, flags, status)
}
