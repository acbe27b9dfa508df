//! Streams that wait for, or write, a word of memory.

use crate::sim::abi::*;
use crate::sim::engine::{Call, Op, Word};

exports! {
    hipStreamWaitValue32, hipStreamWaitValue64, hipStreamWriteValue32, hipStreamWriteValue64, hipStreamBatchMemOp,
}

const MOST_BATCHED_OPERATIONS: u32 = 256;

fn word(hip: &Call, address: Address, bytes: usize) -> Result<Word> {
    hip.memory.holding(address, bytes).map(|_| Word { address, bytes })
}

fn wait(word: Word, value: u64, relation: u32, mask: u64) -> Result<Op> {
    require(relation <= hipStreamWaitValueNor)?;
    Ok(Op::WaitValue { word, relation, value, mask })
}

fn write(word: Word, value: u64, flags: u32) -> Op {
    match flags {
        hipExtStreamWriteValueIncrement => Op::AddValue { word, amount: value },
        hipExtStreamWriteValueDecrement => Op::AddValue { word, amount: value.wrapping_neg() },
        _ => Op::WriteValue { word, value },
    }
}

fn hipStreamWaitValue32(hip: &mut Call, stream: StreamId, ptr: Address, value: u32, flags: u32, mask: u32) -> Status {
    hip.submit_op(stream, wait(word(hip, ptr, 4)?, value.into(), flags, mask.into())?)
}

fn hipStreamWaitValue64(hip: &mut Call, stream: StreamId, ptr: Address, value: u64, flags: u32, mask: u64) -> Status {
    hip.submit_op(stream, wait(word(hip, ptr, 8)?, value, flags, mask)?)
}

fn hipStreamWriteValue32(hip: &mut Call, stream: StreamId, ptr: Address, value: u32, flags: u32) -> Status {
    hip.submit_op(stream, write(word(hip, ptr, 4)?, value.into(), flags))
}

fn hipStreamWriteValue64(hip: &mut Call, stream: StreamId, ptr: Address, value: u64, flags: u32) -> Status {
    hip.submit_op(stream, write(word(hip, ptr, 8)?, value, flags))
}

/// One `hipStreamBatchMemOpParams`, whose waits and writes have the same layout.
fn batched(hip: &Call, [operation, address, value, flags, ..]: [u64; 6]) -> Result<Op> {
    let (address, flags, low) = (address as Address, flags as u32, u64::from(u32::MAX));
    match operation as u32 {
        hipStreamMemOpWaitValue32 => wait(word(hip, address, 4)?, value & low, flags, low),
        hipStreamMemOpWaitValue64 => wait(word(hip, address, 8)?, value, flags, u64::MAX),
        hipStreamMemOpWriteValue32 => Ok(write(word(hip, address, 4)?, value, flags)),
        hipStreamMemOpWriteValue64 => Ok(write(word(hip, address, 8)?, value, flags)),
        _ => Err(Error::InvalidValue),
    }
}

fn hipStreamBatchMemOp(hip: &mut Call, stream: StreamId, count: u32, operations: In<[u64; 6]>, flags: u32) -> Status {
    require(flags == 0 && (1..=MOST_BATCHED_OPERATIONS).contains(&count))?;
    let ops = operations.list(count as usize)?.into_iter().map(|operation| batched(hip, operation));
    ops.collect::<Result<Vec<Op>>>()?.into_iter().try_for_each(|op| hip.submit_op(stream, op))
}
