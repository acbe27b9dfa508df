//! User objects: counted references, whose last release calls a destructor.

use std::collections::BTreeMap;

use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, HostCall, Runtime};

exports! {
    hipUserObjectCreate, hipUserObjectRetain, hipUserObjectRelease, hipGraphRetainUserObject, hipGraphReleaseUserObject,
}

pub struct UserObject {
    destructor: HostCall,
    references: u64,
}

/// How many references to each object a graph or an executable graph holds.
pub type References = BTreeMap<UserObjectId, u64>;

impl Runtime {
    /// Takes a second set of these references, for a clone or an executable graph to hold.
    pub(super) fn retain_all(&mut self, references: References) -> References {
        references.iter().for_each(|(&object, &count)| self.retain(object, count));
        references
    }

    fn retain(&mut self, object: UserObjectId, count: u64) {
        if let Ok(object) = self.user_objects.get_mut(object) {
            object.references += count;
        }
    }
}

impl Call {
    pub(super) fn release_all(&mut self, references: References) {
        references.into_iter().for_each(|(object, count)| self.release_object(object, count));
    }

    /// As on AMD, releasing more references than there are does nothing.
    fn release_object(&mut self, id: UserObjectId, count: u64) {
        let Ok(object) = self.user_objects.get_mut(id) else { return };
        object.references = object.references.checked_sub(count).unwrap_or(object.references);
        if object.references == 0
            && let Ok(object) = self.user_objects.remove(id)
        {
            self.unlocked(|| object.destructor.run());
        }
    }
}

fn counted(count: u32) -> Result<u64> {
    require(count.cast_signed() > 0).map(|()| count.into())
}

fn hipUserObjectCreate(
    hip: &mut Call,
    object: Out<UserObjectId>,
    data: Address,
    destructor: Option<HostFunction>,
    count: u32,
    flags: u32,
) -> Status {
    require(!object.is_null() && flags == hipUserObjectNoDestructorSync)?;
    let destructor = HostCall::Function(destructor.ok_or(Error::InvalidValue)?, data);
    object.put(hip.user_objects.add(UserObject { destructor, references: counted(count)? }))
}

fn hipUserObjectRetain(hip: &mut Call, object: UserObjectId, count: u32) -> Status {
    require(!object.is_null())?;
    hip.retain(object, counted(count)?);
    Ok(())
}

fn hipUserObjectRelease(hip: &mut Call, object: UserObjectId, count: u32) -> Status {
    require(!object.is_null())?;
    hip.release_object(object, counted(count)?);
    Ok(())
}

fn hipGraphRetainUserObject(hip: &mut Call, graph: GraphId, object: UserObjectId, count: u32, flags: u32) -> Status {
    require(!object.is_null() && matches!(flags, 0 | hipGraphUserObjectMove))?;
    let count = counted(count)?;
    *hip.graphs.get_mut(graph)?.user_objects.entry(object).or_default() += count;
    if flags != hipGraphUserObjectMove {
        hip.retain(object, count);
    }
    Ok(())
}

fn hipGraphReleaseUserObject(hip: &mut Call, graph: GraphId, object: UserObjectId, count: u32) -> Status {
    require(!object.is_null())?;
    let count = counted(count)?;
    if let Some(held) = hip.graphs.get_mut(graph)?.user_objects.get_mut(&object).filter(|held| **held >= count) {
        *held -= count;
        hip.release_object(object, count);
    }
    Ok(())
}
