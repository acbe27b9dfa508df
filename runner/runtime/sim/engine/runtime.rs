//! Everything that the simulator remembers.

use super::Table;
use crate::runtime::sim::abi::*;
use crate::runtime::sim::device::Device;
use crate::runtime::sim::graph::{Exec, Graph, Node, UserObject};
use crate::runtime::sim::memory::{Array, Memory, Mipmap, Pool, VirtualMemory};
use crate::runtime::sim::module::{Function, Module, Program};
use crate::runtime::sim::stream::{Capture, Event, Stream};
use crate::runtime::sim::texture::Texture;

pub struct Runtime {
    pub devices: Vec<Device>,
    /// For each device, which of the machine's cards it is.
    pub cards: Vec<usize>,
    /// The first fault of device work. Every wait reports it until a device is reset.
    pub fault: Status,

    pub memory: Memory,
    pub arrays: Table<ArrayId, Array>,
    pub mipmaps: Table<MipmapId, Mipmap>,
    pub pools: Table<PoolId, Pool>,
    pub virtual_memory: VirtualMemory,

    pub streams: Table<StreamId, Stream>,
    pub events: Table<EventId, Event>,
    pub captures: Table<CaptureId, Capture>,

    pub graphs: Table<GraphId, Graph>,
    pub nodes: Table<NodeId, Node>,
    pub execs: Table<ExecId, Exec>,
    /// The addresses that graph allocation nodes have been given.
    pub graph_memory: Vec<Address>,
    pub user_objects: Table<UserObjectId, UserObject>,

    pub modules: Table<ModuleId, Module>,
    pub functions: Table<FunctionId, Function>,
    pub programs: Table<ProgramId, Program>,
    pub textures: Table<TextureId, Texture>,
    pub surfaces: Table<SurfaceId, ()>,
}

impl Runtime {
    pub fn new(cards: Vec<usize>) -> Self {
        let (mut streams, mut pools) = (Table::default(), Table::default());
        let devices = (0..cards.len())
            .map(|device| {
                let null_stream = streams.add(Stream::new(device, hipStreamDefault));
                Device::new(device, null_stream, Pool::defaults(device).map(|pool| pools.add(pool)))
            })
            .collect();
        Self {
            devices,
            cards,
            fault: Ok(()),
            memory: Memory::default(),
            arrays: Table::default(),
            mipmaps: Table::default(),
            pools,
            virtual_memory: VirtualMemory::default(),
            streams,
            events: Table::default(),
            captures: Table::default(),
            graphs: Table::default(),
            nodes: Table::default(),
            execs: Table::default(),
            graph_memory: Vec::new(),
            user_objects: Table::default(),
            modules: Table::default(),
            functions: Table::default(),
            programs: Table::default(),
            textures: Table::default(),
            surfaces: Table::default(),
        }
    }

    /// The index of the device with this id, or `hipErrorInvalidDevice`.
    pub fn device(&self, id: i32) -> Result<usize> {
        usize::try_from(id).ok().filter(|&device| device < self.devices.len()).ok_or(Error::InvalidDevice)
    }

    /// The device at a location, or `hipErrorInvalidValue` if it is not a device's.
    pub fn device_at(&self, location: hipMemLocation) -> Result<usize> {
        require(location.type_ == hipMemLocationTypeDevice)?;
        self.device(location.id).or(Err(Error::InvalidValue))
    }

    pub fn current_device(&mut self) -> &mut Device {
        &mut self.devices[super::thread::device()]
    }
}
