//! Copies to and from a program's variables.

use super::request::issue;
use super::{CheckedCopy, Issue};
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, Runtime};

exports! { hipMemcpyToSymbol, hipMemcpyToSymbolAsync, hipMemcpyFromSymbol, hipMemcpyFromSymbolAsync }

impl Runtime {
    /// The address of `bytes` at `offset` in the current device's copy of a variable. `with_host` is the only
    /// `hipMemcpyKind` that may name the host in this direction.
    fn run_in_variable(
        &self,
        symbol: Address,
        bytes: usize,
        offset: usize,
        kind: u32,
        with_host: u32,
    ) -> Result<Address> {
        let kinds = [with_host, hipMemcpyDeviceToDevice, hipMemcpyDeviceToDeviceNoCU, hipMemcpyDefault];
        require_or(kinds.contains(&kind), Error::InvalidMemcpyDirection)?;
        let (start, size) = self.variable_at(symbol)?;
        require(offset.saturating_add(bytes) <= size).map(|()| start + offset)
    }

    pub fn check_copy_to_symbol(
        &self,
        symbol: Address,
        src: Address,
        bytes: usize,
        offset: usize,
        kind: u32,
    ) -> Result<CheckedCopy> {
        let dst = self.run_in_variable(symbol, bytes, offset, kind, hipMemcpyHostToDevice)?;
        self.check_linear_copy(dst, src, bytes, kind)
    }

    pub fn check_copy_from_symbol(
        &self,
        dst: Address,
        symbol: Address,
        bytes: usize,
        offset: usize,
        kind: u32,
    ) -> Result<CheckedCopy> {
        let src = self.run_in_variable(symbol, bytes, offset, kind, hipMemcpyDeviceToHost)?;
        self.check_linear_copy(dst, src, bytes, kind)
    }
}

pub(super) fn hipMemcpyToSymbol(
    hip: &mut Call,
    symbol: Address,
    src: Address,
    bytes: usize,
    offset: usize,
    kind: u32,
) -> Status {
    issue(hip, Issue::Sync, |hip| hip.check_copy_to_symbol(symbol, src, bytes, offset, kind))
}

pub(super) fn hipMemcpyToSymbolAsync(
    hip: &mut Call,
    symbol: Address,
    src: Address,
    bytes: usize,
    offset: usize,
    kind: u32,
    stream: StreamId,
) -> Status {
    issue(hip, Issue::Async(stream), |hip| hip.check_copy_to_symbol(symbol, src, bytes, offset, kind))
}

pub(super) fn hipMemcpyFromSymbol(
    hip: &mut Call,
    dst: Address,
    symbol: Address,
    bytes: usize,
    offset: usize,
    kind: u32,
) -> Status {
    issue(hip, Issue::Sync, |hip| hip.check_copy_from_symbol(dst, symbol, bytes, offset, kind))
}

pub(super) fn hipMemcpyFromSymbolAsync(
    hip: &mut Call,
    dst: Address,
    symbol: Address,
    bytes: usize,
    offset: usize,
    kind: u32,
    stream: StreamId,
) -> Status {
    issue(hip, Issue::Async(stream), |hip| hip.check_copy_from_symbol(dst, symbol, bytes, offset, kind))
}
