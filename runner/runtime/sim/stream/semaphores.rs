//! External semaphores. There is no graphics API to import one from, so only an empty list is valid.

use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::Call;

exports! {
    hipSignalExternalSemaphoresAsync = submit_none, hipWaitExternalSemaphoresAsync = submit_none,
}

fn submit_none(hip: &mut Call, semaphores: Address, params: Address, count: u32, stream: StreamId) -> Status {
    require(semaphores != 0 && params != 0 && count == 0)?;
    hip.target(stream).map(drop)
}
