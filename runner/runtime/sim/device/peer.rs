//! Peers. Every device can reach every other, over one hop.

use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, thread};

exports! {
    hipDeviceCanAccessPeer, hipDeviceEnablePeerAccess, hipDeviceDisablePeerAccess, hipDeviceGetP2PAttribute,
    hipExtGetLinkTypeAndHopCount,
}

/// HSA's number for a PCIe link.
const LINK_TYPE: u32 = 2;

fn peer_of(hip: &Call, device: usize, peer: i32) -> Result<usize> {
    hip.device(peer).and_then(|peer| require_or(peer != device, Error::InvalidDevice).map(|()| peer))
}

fn hipDeviceCanAccessPeer(hip: &mut Call, can_access: Out<i32>, device: i32, peer: i32) -> Status {
    can_access.check()?;
    can_access.put((hip.device(device)? != hip.device(peer)?).into())
}

fn hipDeviceEnablePeerAccess(hip: &mut Call, peer: i32, flags: u32) -> Status {
    require(flags == 0)?;
    let peer = peer_of(hip, thread::device(), peer)?;
    require_or(hip.current_device().peers.insert(peer), Error::PeerAccessAlreadyEnabled)
}

fn hipDeviceDisablePeerAccess(hip: &mut Call, peer: i32) -> Status {
    let peer = peer_of(hip, thread::device(), peer)?;
    require_or(hip.current_device().peers.remove(&peer), Error::PeerAccessNotEnabled)
}

fn hipDeviceGetP2PAttribute(hip: &mut Call, value: Out<i32>, attribute: u32, src: i32, dst: i32) -> Status {
    value.check()?;
    peer_of(hip, hip.device(src)?, dst)?;
    value.put(match attribute {
        hipDevP2PAttrPerformanceRank => LINK_TYPE.cast_signed(),
        hipDevP2PAttrAccessSupported | hipDevP2PAttrNativeAtomicSupported | hipDevP2PAttrHipArrayAccessSupported => 1,
        _ => return Err(Error::InvalidValue),
    })
}

fn hipExtGetLinkTypeAndHopCount(hip: &mut Call, first: i32, second: i32, link: Out<u32>, hops: Out<u32>) -> Status {
    require(!link.is_null() && !hops.is_null() && first != second && first >= 0 && second >= 0)?;
    hip.device(first).and(hip.device(second))?;
    link.put(LINK_TYPE).and(hops.put(1))
}
