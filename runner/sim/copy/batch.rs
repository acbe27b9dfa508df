//! Many copies in one call. All are checked before any is queued.

use super::request::Side;
use super::{CheckedCopy, Request};
use crate::sim::abi::*;
use crate::sim::engine::{Call, Op, Runtime};
use crate::sim::graph::Action;
use crate::sim::memory::{Access, Kind};
use crate::sim::stream::Target;

exports! { hipMemcpyBatchAsync, hipMemcpy3DBatchAsync }

const INDIRECT: u32 = hipMemcpyFlagExtOpIndirectSrc | hipMemcpyFlagExtOpIndirectDst;

enum Entry {
    Copy(Box<CheckedCopy>),
    /// A swap or an indirect copy, for which graphs have no node.
    Special(Op),
}

fn check_order(order: u32) -> Status {
    require((hipMemcpySrcAccessOrderStream..=hipMemcpySrcAccessOrderAny).contains(&order))
}

/// Checks each entry in turn, naming the first bad one in `failed`, then submits them all.
fn submit(
    hip: &mut Call,
    stream: StreamId,
    count: usize,
    failed: Out<usize>,
    check: impl Fn(&Runtime, usize) -> Result<(Entry, u32)>,
) -> Status {
    let target = hip.target(stream)?;
    let entries = (0..count).map(|index| check(hip, index).inspect_err(|_| failed.offer(index)));
    let entries = entries.collect::<Result<Vec<_>>>()?;
    let mut block = false;
    for (entry, order) in entries {
        let is_read_now = order == hipMemcpySrcAccessOrderDuringApiCall;
        match entry {
            Entry::Copy(copy) => {
                block |= copy.touches_pageable_memory() || is_read_now && !matches!(copy.src, Some((Kind::Device, _)));
                hip.submit(target, Action::Copy(copy), false)?;
            }
            Entry::Special(op) => {
                block |= is_read_now;
                hip.submit_op(stream, op)?;
            }
        }
    }
    failed.offer(usize::MAX);
    match target {
        Target::Queue(stream) if block => hip.drain(stream),
        _ => Ok(()),
    }
}

fn check_entry(hip: &Runtime, dst: Address, src: Address, bytes: usize, flags: u32) -> Result<Entry> {
    require(bytes != 0)?;
    let known = |address, bytes, access| require(hip.memory.reach(address, bytes, access)?.is_some());
    if flags & hipMemcpyFlagExtOpSwap != 0 {
        require(flags & INDIRECT == 0)?;
        known(dst, bytes, Access::Write).and(known(src, bytes, Access::Write))?;
        Ok(Entry::Special(Op::Swap { a: dst, b: src, bytes }))
    } else if flags & INDIRECT != 0 {
        let dst_is_slot = flags & hipMemcpyFlagExtOpIndirectDst != 0;
        let src_is_slot = flags & hipMemcpyFlagExtOpIndirectSrc != 0;
        for (address, is_slot, access) in [(dst, dst_is_slot, Access::Write), (src, src_is_slot, Access::Read)] {
            if is_slot { known(address, size_of::<Address>(), Access::Read) } else { known(address, bytes, access) }?;
        }
        Ok(Entry::Special(Op::IndirectCopy { dst, src, bytes, dst_is_slot, src_is_slot }))
    } else {
        hip.check_linear_copy(dst, src, bytes, hipMemcpyDefault).map(|copy| Entry::Copy(Box::new(copy)))
    }
}

fn hipMemcpyBatchAsync(
    hip: &mut Call,
    dsts: In<Address>,
    srcs: In<Address>,
    sizes: In<usize>,
    count: usize,
    attributes: In<hipMemcpyAttributes>,
    starts: In<usize>,
    attribute_count: usize,
    failed: Out<usize>,
    stream: StreamId,
) -> Status {
    require(!dsts.is_null() && !srcs.is_null() && !sizes.is_null() && count != 0 && attribute_count <= count)?;
    let (attributes, starts) = (attributes.list(attribute_count)?, starts.list(attribute_count)?);
    require(starts.first().is_none_or(|&first| first == 0) && starts.last().is_none_or(|&last| last < count))?;
    require(starts.is_sorted_by(|earlier, later| earlier < later))?;
    attributes.iter().try_for_each(|attribute| check_order(attribute.srcAccessOrder))?;
    submit(hip, stream, count, failed, |hip, index| {
        let applying = attributes[..starts.partition_point(|&start| start <= index)].last();
        let (order, flags) = applying.map_or((hipMemcpySrcAccessOrderStream, 0), |it| (it.srcAccessOrder, it.flags));
        Ok((check_entry(hip, dsts.at(index)?, srcs.at(index)?, sizes.at(index)?, flags)?, order))
    })
}

fn array_in(operand: hipMemcpy3DOperand) -> ArrayId {
    ArrayId(if operand.type_ == hipMemcpyOperandTypeArray { operand.op[0] } else { 0 })
}

/// An operand's offsets and row length are in elements of `unit` bytes.
fn side(operand: hipMemcpy3DOperand, unit: usize) -> Result<Side> {
    match (operand.type_, operand.op) {
        (hipMemcpyOperandTypePointer, [ptr, row, ysize, _]) => {
            let linear = hipPitchedPtr { ptr, pitch: row.saturating_mul(unit), xsize: 0, ysize };
            Ok(Side { memory_type: hipMemoryTypeUnified, linear, ..Side::default() })
        }
        (hipMemcpyOperandTypeArray, [array, x, y, z]) => {
            Ok(Side { at: hipPos { x: x.saturating_mul(unit), y, z }, ..Side::array(ArrayId(array), 0, 0) })
        }
        _ => Err(Error::InvalidValue),
    }
}

fn hipMemcpy3DBatchAsync(
    hip: &mut Call,
    count: usize,
    operations: In<hipMemcpy3DBatchOp>,
    failed: Out<usize>,
    flags: u64,
    stream: StreamId,
) -> Status {
    require(count != 0 && !operations.is_null() && flags == 0)?;
    submit(hip, stream, count, failed, |hip, index| {
        let hipMemcpy3DBatchOp { src, dst, extent, srcAccessOrder, .. } = operations.at(index)?;
        check_order(srcAccessOrder)?;
        require(!extent.is_empty())?;
        let unit = hip.unit(array_in(dst))?.max(hip.unit(array_in(src))?);
        let extent = hipExtent { width: extent.width.saturating_mul(unit), ..extent };
        let request = Request { dst: side(dst, unit)?, src: side(src, unit)?, extent, kind: hipMemcpyDefault };
        Ok((Entry::Copy(Box::new(hip.check_copy(request)?)), srcAccessOrder))
    })
}
