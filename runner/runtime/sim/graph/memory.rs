//! Nodes that allocate and free. The address is fixed when the node is made, and is live from a launch to its free.

use std::mem::offset_of;
use std::sync::Arc;

use super::Action;
use super::nodes::add_with;
use super::params::action_of;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Block, Call, Runtime};
use crate::runtime::sim::memory::{Allocation, Kind, Origin};

exports! {
    hipGraphAddMemAllocNode, hipGraphAddMemFreeNode, hipDrvGraphAddMemFreeNode = hipGraphAddMemFreeNode,
    hipGraphMemAllocNodeGetParams, hipGraphMemFreeNodeGetParams, hipDeviceGetGraphMemAttribute,
    hipDeviceSetGraphMemAttribute, hipDeviceGraphMemTrim,
}

#[derive(Clone)]
pub struct GraphAllocation {
    block: Arc<Block>,
    bytes: usize,
    properties: hipMemPoolProps,
    access: Vec<hipMemAccessDesc>,
}

impl GraphAllocation {
    pub fn address(&self) -> Address {
        self.block.start()
    }
}

impl Runtime {
    pub fn graph_allocation(&mut self, device: usize, bytes: usize) -> Result<GraphAllocation> {
        let block = Arc::new(self.device_block(device, bytes)?);
        let origin = Origin::Graph { block: Arc::clone(&block), is_live: false, has_free_node: false };
        self.graph_memory.push(self.memory.insert(Allocation::new(block.start(), bytes, Kind::Device, device, origin)));
        let location = hipMemLocation { type_: hipMemLocationTypeDevice, id: device as i32 };
        let properties = hipMemPoolProps { allocType: hipMemAllocationTypePinned, location, ..Default::default() };
        Ok(GraphAllocation { block, bytes, properties, access: Vec::new() })
    }

    /// The action that frees what an allocation node made. A second free node for one allocation is refused.
    pub fn graph_free(&mut self, address: Address) -> Result<Action> {
        match self.memory.find_mut(address)? {
            Allocation { base, origin: Origin::Graph { has_free_node: taken @ false, .. }, .. } if *base == address => {
                *taken = true;
                Ok(Action::Free(address))
            }
            _ => Err(Error::InvalidValue),
        }
    }

    pub(super) fn is_graph_memory_live(&self, address: Address) -> bool {
        matches!(self.memory.at(address), Ok(Allocation { origin: Origin::Graph { is_live: true, .. }, .. }))
    }

    pub(super) fn make_graph_memory_live(&mut self, address: Address) -> Status {
        self.set_liveness(address, true).map(drop)
    }

    pub fn free_graph_memory(&mut self, address: Address) -> Result<Arc<Block>> {
        self.set_liveness(address, false)
    }

    fn set_liveness(&mut self, address: Address, wanted: bool) -> Result<Arc<Block>> {
        let Allocation { size, device, origin: Origin::Graph { block, is_live, .. }, .. } =
            self.memory.find_mut(address)?
        else {
            return Err(Error::InvalidValue);
        };
        require(std::mem::replace(is_live, wanted) != wanted)?;
        let pool = &mut self.devices[*device].graph_pool;
        if wanted {
            pool.take(*size)
        } else {
            pool.give_back(*size)
        }
        Ok(Arc::clone(block))
    }

    /// Forgets the graph allocations that are not live and that no node or executable graph holds any more.
    pub fn forget_unused_graph_memory(&mut self) {
        self.graph_memory.retain(|&address| match self.memory.at(address).map(|allocation| &allocation.origin) {
            Ok(Origin::Graph { block, is_live: false, .. }) if Arc::strong_count(block) == 1 => {
                self.memory.remove(address).is_err()
            }
            Ok(Origin::Graph { .. }) => true,
            // A reset of its device has already removed the allocation.
            _ => false,
        });
    }
}

pub fn hipGraphAddMemAllocNode(
    hip: &mut Call,
    node: Out<NodeId>,
    graph: GraphId,
    after: In<NodeId>,
    count: usize,
    params: Out<hipMemAllocNodeParams>,
) -> Status {
    add_with(hip, node, graph, after, count, |hip| {
        let given = params.get()?;
        require(given.bytesize != 0 && given.poolProps.allocType == hipMemAllocationTypePinned)?;
        let device = hip.device_at(given.poolProps.location)?;
        require(given.accessDescCount <= hip.devices.len())?;
        let access = given.accessDescs.list(given.accessDescCount)?;
        let allocation = hip.graph_allocation(device, given.bytesize)?;
        params.put(hipMemAllocNodeParams { dptr: allocation.address(), ..given })?;
        Ok(Action::Allocate(GraphAllocation { properties: given.poolProps, access, ..allocation }))
    })
}

pub fn hipGraphAddMemFreeNode(
    hip: &mut Call,
    node: Out<NodeId>,
    graph: GraphId,
    after: In<NodeId>,
    count: usize,
    pointer: Address,
) -> Status {
    require(after.is_null() == (count == 0))?;
    add_with(hip, node, graph, after, count, |hip| hip.graph_free(pointer))
}

fn hipGraphMemAllocNodeGetParams(hip: &mut Call, node: NodeId, params: Out<hipMemAllocNodeParams>) -> Status {
    action_of!(hip, node, Action::Allocate(allocation));
    params.put(hipMemAllocNodeParams {
        poolProps: allocation.properties,
        accessDescs: In::default(),
        accessDescCount: allocation.access.len(),
        bytesize: allocation.bytes,
        dptr: allocation.address(),
    })?;
    if let Some(first) = allocation.access.first() {
        params.field(offset_of!(hipMemAllocNodeParams, accessDescs)).put(address_of(first))?;
    }
    Ok(())
}

fn hipGraphMemFreeNodeGetParams(hip: &mut Call, node: NodeId, pointer: Out<Address>) -> Status {
    action_of!(hip, node, Action::Free(address));
    pointer.put(*address)
}

fn pool_attribute(attribute: u32) -> Result<u32> {
    match attribute {
        hipGraphMemAttrUsedMemCurrent => Ok(hipMemPoolAttrUsedMemCurrent),
        hipGraphMemAttrUsedMemHigh => Ok(hipMemPoolAttrUsedMemHigh),
        hipGraphMemAttrReservedMemCurrent => Ok(hipMemPoolAttrReservedMemCurrent),
        hipGraphMemAttrReservedMemHigh => Ok(hipMemPoolAttrReservedMemHigh),
        _ => Err(Error::InvalidValue),
    }
}

fn hipDeviceGetGraphMemAttribute(hip: &mut Call, device: i32, attribute: u32, value: Out<u64>) -> Status {
    value.put(hip.devices[hip.device(device)?].graph_pool.statistic(pool_attribute(attribute)?)?)
}

fn hipDeviceSetGraphMemAttribute(hip: &mut Call, device: i32, attribute: u32, value: In<u64>) -> Status {
    let device = hip.device(device)?;
    hip.devices[device].graph_pool.set_statistic(pool_attribute(attribute)?, value.get()?)
}

fn hipDeviceGraphMemTrim(hip: &mut Call, device: i32) -> Status {
    let device = hip.device(device)?;
    hip.devices[device].graph_pool.trim_to(0);
    Ok(())
}
