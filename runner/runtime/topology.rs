//! What is asked of a machine once, and not by every worker. None of it makes a context on a device.

use serde::{Deserialize, Serialize};

use super::ffi::word;
use super::rtc::text;
use super::{Arg, Runtime};
use crate::catalog;
use crate::results::{Device, hex};

/// A runtime need not answer any of this.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Topology {
    /// With their PCI addresses and UUIDs.
    pub devices: Vec<Device>,
    /// Each device with another whose memory it can reach.
    pub peers: Vec<(u32, u32)>,
    /// Whether a device says that it takes only one process at a time.
    pub exclusive: bool,
}

impl Runtime {
    pub fn survey(&self, devices: Vec<Device>) -> Topology {
        let indices = Vec::from_iter(devices.iter().map(|device| device.index));
        let pairs = indices.iter().flat_map(|&one| indices.iter().map(move |&other| (one, other)));
        let identified =
            |device: Device| Device { pci: self.pci_address(device.index), uuid: self.uuid(device.index), ..device };
        Topology {
            devices: devices.into_iter().map(identified).collect(),
            peers: pairs.filter(|&(one, other)| one != other && self.can_reach(one, other)).collect(),
            exclusive: indices.iter().any(|&device| self.is_exclusive(device) == Some(true)),
        }
    }

    fn pci_address(&self, device: u32) -> Option<String> {
        const ROOM: u8 = 64;
        let bytes = self.query("hipDeviceGetPCIBusId", ROOM.into(), &[Arg::Int(ROOM.into()), Arg::Int(device.into())]);
        // In lower case, as `lspci` and `/sys` have it.
        Some(text(&bytes.ok()?).to_lowercase()).filter(|address| !address.is_empty())
    }

    fn uuid(&self, device: u32) -> Option<String> {
        spell_uuid(&self.query("hipDeviceGetUuid", 16, &[Arg::Int(device.into())]).ok()?.try_into().ok()?)
    }

    fn can_reach(&self, device: u32, peer: u32) -> bool {
        let answer = self.query("hipDeviceCanAccessPeer", 4, &[Arg::Int(device.into()), Arg::Int(peer.into())]);
        answer.is_ok_and(|can| word(&can) != 0)
    }

    pub fn is_exclusive(&self, device: u32) -> Option<bool> {
        let constant = |name| self.constant(catalog::constant(name)?).ok();
        let which = Arg::Int(constant("hipDeviceAttributeComputeMode")?);
        let mode = self.query("hipDeviceGetAttribute", 4, &[which, Arg::Int(device.into())]).ok()?;
        Some(i128::from(word(&mode)) == constant("hipComputeModeExclusiveProcess")?)
    }
}

/// As the vendors' own tools print it, and as `ROCR_VISIBLE_DEVICES` and `CUDA_VISIBLE_DEVICES` take it.
fn spell_uuid(bytes: &[u8; 16]) -> Option<String> {
    // AMD's is text, and is `XX` for a GPU that has none.
    if *bytes == [0; 16] || bytes.starts_with(b"XX\0") {
        None
    } else if bytes.iter().all(u8::is_ascii_alphanumeric) {
        Some(format!("GPU-{}", text(bytes)))
    } else {
        Some(format!("GPU-{}", [0..4, 4..6, 6..8, 8..10, 10..16].map(|part| hex(&bytes[part])).join("-")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_uuid_is_spelled_in_its_vendors_way() {
        assert_eq!(spell_uuid(b"0123456789abcdef").unwrap(), "GPU-0123456789abcdef");
        let binary = std::array::from_fn(|at| at as u8 * 0x11);
        assert_eq!(spell_uuid(&binary).unwrap(), "GPU-00112233-4455-6677-8899-aabbccddeeff");
        assert_eq!([spell_uuid(&[0; 16]), spell_uuid(b"XX\0\0\0\0\0\0\0\0\0\0\0\0\0\0")], [None, None]);
    }
}
