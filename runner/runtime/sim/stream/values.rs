//! Streams that wait for, or write, a word of memory.

use std::mem::offset_of;

use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, Op, Runtime, Word};
use crate::runtime::sim::graph::Action;

exports! {
    hipStreamWaitValue32, hipStreamWaitValue64, hipStreamWriteValue32, hipStreamWriteValue64, hipStreamBatchMemOp,
}

const MOST_BATCHED_OPERATIONS: u32 = 256;

/// A `hipStreamBatchMemOpParams`, whose waits and writes have one layout: operation, address, value, flags.
type Operation = [u64; 6];

/// Checked waits and writes, with the caller's descriptions of them, which a graph node gives back when asked.
#[derive(Clone)]
pub struct ValueOps {
    pub ops: Vec<Op>,
    described: Vec<Operation>,
    context: ContextId,
}

impl ValueOps {
    pub fn new(hip: &Runtime, params: hipBatchMemOpNodeParams) -> Result<Self> {
        require(params.flags == 0 && (1..=MOST_BATCHED_OPERATIONS).contains(&params.count))?;
        let described = params.paramArray.list(params.count as usize)?;
        let ops = described.iter().map(|&operation| check(hip, operation, u64::MAX)).collect::<Result<_>>()?;
        Ok(Self { ops, described, context: params.ctx })
    }

    pub fn describe(&self, params: Out<hipBatchMemOpNodeParams>) -> Status {
        let count = self.described.len() as u32;
        params.put(hipBatchMemOpNodeParams { ctx: self.context, count, ..Default::default() })?;
        params.field(offset_of!(hipBatchMemOpNodeParams, paramArray)).put(address_of(self.described.as_ptr()))
    }
}

fn check(hip: &Runtime, [operation, address, value, flags, ..]: Operation, mask: u64) -> Result<Op> {
    let (is_wait, bytes) = match operation as u32 {
        hipStreamMemOpWaitValue32 => (true, 4),
        hipStreamMemOpWaitValue64 => (true, 8),
        hipStreamMemOpWriteValue32 => (false, 4),
        hipStreamMemOpWriteValue64 => (false, 8),
        _ => return Err(Error::InvalidValue),
    };
    let (word, bits) = (Word { address: address as Address, bytes }, u64::MAX >> (64 - 8 * bytes));
    hip.memory.holding(word.address, bytes)?;
    Ok(match (is_wait, flags as u32) {
        (true, relation @ ..=hipStreamWaitValueNor) => {
            Op::WaitValue { word, relation, value: value & bits, mask: mask & bits }
        }
        (true, _) => return Err(Error::InvalidValue),
        (false, hipExtStreamWriteValueIncrement) => Op::AddValue { word, amount: value },
        (false, hipExtStreamWriteValueDecrement) => Op::AddValue { word, amount: value.wrapping_neg() },
        (false, _) => Op::WriteValue { word, value },
    })
}

fn submit_one(hip: &mut Call, stream: StreamId, kind: u32, ptr: Address, value: u64, flags: u32, mask: u64) -> Status {
    let (target, operation) = (hip.target(stream)?, [kind.into(), ptr as u64, value, flags.into(), 0, 0]);
    let ops =
        ValueOps { ops: vec![check(hip, operation, mask)?], described: vec![operation], context: ContextId::default() };
    hip.submit(target, Action::Values(ops), false)
}

fn hipStreamWaitValue32(hip: &mut Call, stream: StreamId, ptr: Address, value: u32, flags: u32, mask: u32) -> Status {
    submit_one(hip, stream, hipStreamMemOpWaitValue32, ptr, value.into(), flags, mask.into())
}

fn hipStreamWaitValue64(hip: &mut Call, stream: StreamId, ptr: Address, value: u64, flags: u32, mask: u64) -> Status {
    submit_one(hip, stream, hipStreamMemOpWaitValue64, ptr, value, flags, mask)
}

fn hipStreamWriteValue32(hip: &mut Call, stream: StreamId, ptr: Address, value: u32, flags: u32) -> Status {
    submit_one(hip, stream, hipStreamMemOpWriteValue32, ptr, value.into(), flags, 0)
}

fn hipStreamWriteValue64(hip: &mut Call, stream: StreamId, ptr: Address, value: u64, flags: u32) -> Status {
    submit_one(hip, stream, hipStreamMemOpWriteValue64, ptr, value, flags, 0)
}

fn hipStreamBatchMemOp(hip: &mut Call, stream: StreamId, count: u32, paramArray: In<Operation>, flags: u32) -> Status {
    let target = hip.target(stream)?;
    let ops = ValueOps::new(hip, hipBatchMemOpNodeParams { ctx: ContextId::default(), count, paramArray, flags })?;
    hip.submit(target, Action::Values(ops), false)
}
