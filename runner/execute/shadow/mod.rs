//! What memory should hold, and where it differs.

mod common;
mod contents;
mod difference;
mod image;
mod miswrite;
mod picture;
#[cfg(test)]
mod tests;
mod tracked;

use std::collections::{BTreeMap, BTreeSet};

pub use common::CommonShadow;
pub use contents::pattern_of;
pub use difference::{Difference, Leeway, Tally};
pub use miswrite::Miswrite;
pub use tracked::{BufferLayout, BufferLocation, Claim, GivenTo, Tracked, WrittenBy};

use crate::language::order::Area;
use crate::language::plan::{Effect, Extent, Fill, Flow, Halt, Region, Value};
use crate::language::spec::{Span, limits};

/// Names a buffer of a shadow. A buffer that was made earlier has a lower id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BufferId(usize);

/// The shadows of one case's buffers.
#[derive(Debug, Default)]
pub struct Shadow {
    /// Each buffer at the index of its id. `None` once it is released.
    buffers: Vec<Option<Tracked>>,
    /// The buffers that are not empty, by the address at which each starts.
    by_address: BTreeMap<u64, BufferId>,
    /// The buffers that have an effect whose work may not have been started.
    lagging: BTreeSet<BufferId>,
    /// The source and the destination of each effect that has both.
    flows: BTreeSet<(BufferId, BufferId)>,
    /// Whether the first `call` has been made.
    called: bool,
    /// Whether a `call` was given no buffer, or a graph, and so works on the buffers that other steps were given.
    call_works_indirectly: bool,
    /// Where the spec states the last effect of a `call`.
    effect_of_the_call: Option<Span>,
}

impl std::ops::Index<BufferId> for Shadow {
    type Output = Tracked;

    fn index(&self, id: BufferId) -> &Tracked {
        self.buffers[id.0].as_ref().expect("an id is not kept past its buffer's release")
    }
}

impl std::ops::IndexMut<BufferId> for Shadow {
    fn index_mut(&mut self, id: BufferId) -> &mut Tracked {
        self.buffers[id.0].as_mut().expect("an id is not kept past its buffer's release")
    }
}

/// One end of a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Edge {
    Start,
    End,
}

impl Shadow {
    /// Whether no buffer has been made.
    pub fn is_empty(&self) -> bool {
        self.buffers.is_empty()
    }

    /// The id that the next buffer will get.
    pub fn next_id(&self) -> BufferId {
        BufferId(self.buffers.len())
    }

    pub fn track(&mut self, buffer: Tracked) {
        if buffer.location.layout.addresses() > 0 {
            self.by_address.insert(buffer.location.address, BufferId(self.buffers.len()));
        }
        self.buffers.push(Some(buffer));
    }

    /// The buffers that have not been released.
    pub fn buffers(&self) -> impl Iterator<Item = (BufferId, &Tracked)> {
        self.buffers.iter().enumerate().filter_map(|(id, buffer)| Some((BufferId(id), buffer.as_ref()?)))
    }

    /// The buffer that a pointer points into, or that a handle names.
    pub fn find(&self, address: u64) -> Option<BufferId> {
        let (&start, &id) = self.by_address.range(..=address).next_back()?;
        (address - start < self[id].location.layout.addresses()).then_some(id)
    }

    /// The buffers that start in a range.
    pub fn starting_in(&self, start: u64, size: u64) -> impl Iterator<Item = BufferId> {
        self.by_address.range(start..start.saturating_add(size)).map(|(_, &id)| id)
    }

    /// A buffer that shares bytes with a range.
    pub fn overlapping(&self, start: u64, size: u64) -> Option<&Tracked> {
        let found = self.starting_in(start, size).next().or(self.find(start).filter(|_| size > 0));
        found.map(|id| &self[id])
    }

    pub fn forget(&mut self, id: BufferId) {
        if let Some(buffer) = self.buffers[id.0].take().filter(|buffer| buffer.location.layout.addresses() > 0) {
            self.by_address.remove(&buffer.location.address);
        }
        self.lagging.remove(&id);
    }

    /// The work of every effect so far has been started, so no buffer may still hold what it did before one.
    pub fn catch_up(&mut self) {
        while let Some(id) = self.lagging.pop_first() {
            self[id].catch_up();
        }
    }

    /// Notes that a call is given the buffers that these arguments point into. Gives whether there are any.
    pub fn hand_over(&mut self, args: &[Value], given: GivenTo) -> bool {
        let mut any = false;
        for arg in args {
            arg.pointers(&mut |pointer| {
                if let Some(id) = self.find(pointer.number().unwrap_or(0) as u64) {
                    self[id].given = self[id].given.max(given);
                    any = true;
                }
            });
        }
        any
    }

    /// Notes that the step `call` is about to be made.
    pub fn note_call_under_test(&mut self, works_indirectly: bool) {
        self.called = true;
        self.call_works_indirectly |= works_indirectly;
    }

    /// The buffers whose wrong bytes the step `call` may be to blame for. Before the first `call`, none is ruled out.
    pub fn within_reach_of_the_call(&self) -> BTreeSet<BufferId> {
        self.downstream_of(match (self.called, self.call_works_indirectly) {
            (false, _) => GivenTo::NoCall,
            (true, true) => GivenTo::AStep,
            (true, false) => GivenTo::TheCall,
        })
    }

    /// The buffers whose `given` is at least this, and every buffer that effects copy one of those to.
    pub fn downstream_of(&self, least: GivenTo) -> BTreeSet<BufferId> {
        let mut open: Vec<_> = self.buffers().filter(|(_, it)| it.given >= least).map(|(id, _)| id).collect();
        let mut found = BTreeSet::from_iter(open.iter().copied());
        while let Some(from) = open.pop() {
            let flows = self.flows.range((from, BufferId(0))..=(from, BufferId(usize::MAX)));
            open.extend(flows.map(|&(_, to)| to).filter(|&to| found.insert(to)));
        }
        found
    }

    /// The effect to point at for wrong bytes that lie outside every effect: that of the `call`, which should have
    /// written only what it says, or in a scenario the last one on the buffer.
    pub fn overstepped_effect(&self, id: BufferId) -> Option<Span> {
        if self.called {
            return self.effect_of_the_call;
        }
        let effects = self[id].written.values().filter(|written| !written.is_only_contents());
        effects.max_by_key(|written| written.order).map(|written| written.claim.span)
    }

    /// The buffer that an effect writes, unless it is empty. Fails if the effect leaves the tracked buffers.
    pub fn target(&self, effect: &Effect) -> Flow<Option<&BufferLocation>> {
        let (dst, src, extent) = effect.parts();
        src.map(|src| self.locate(src, extent)).transpose()?;
        Ok(self.locate(dst, extent)?.map(|(buffer, _)| &self[buffer].location))
    }

    /// The buffer that an effect writes, if it writes the byte at this edge.
    pub fn written_up_to(&self, effect: &Effect, edge: Edge) -> Flow<Option<BufferId>> {
        let (dst, _, extent) = effect.parts();
        let reaches = |&(id, area): &(BufferId, Area)| match edge {
            Edge::Start => area.start == 0,
            Edge::End => area.contains(self[id].location.layout.size() - 1),
        };
        Ok(self.locate(dst, extent)?.filter(reaches).map(|(id, _)| id))
    }

    pub fn apply(&mut self, effect: &Effect, claim: Claim) -> Flow<()> {
        if matches!(claim.writer, WrittenBy::Call(_)) {
            self.effect_of_the_call = Some(claim.span);
        }
        let (dst, src, extent) = effect.parts();
        let Some((to, dst)) = self.locate(dst, extent)? else { return Ok(()) };
        let src = src.map(|src| self.locate(src, extent)).transpose()?.flatten();
        src.into_iter().chain([(to, dst)]).try_for_each(|(id, area)| self[id].fetch(area))?;
        self.claim(to, dst, claim);
        self.flows.extend(src.map(|(from, _)| (from, to)));
        // Both boxes have one extent, which is not empty here.
        let source = || src.expect("`Effect::parts` gives the source of each effect that has one");
        match effect {
            Effect::Copy { .. } => {
                let (from, src) = source();
                if let Ok([Some(to), Some(from)]) = self.buffers.get_disjoint_mut([to.0, from.0]) {
                    to.contents.copy(dst, &from.contents, src);
                } else {
                    let moved = self[from].contents.extract(src);
                    self[to].contents.copy(dst, &moved, dst.packed());
                }
            }
            Effect::Map { map, .. } => {
                let (from, src) = source();
                let mut moved = self[from].contents.extract(src);
                moved.bytes.map(map.apply);
                self[to].contents.copy(dst, &moved, dst.packed());
            }
            Effect::Swap { .. } => {
                let (from, src) = source();
                let (one, other) = (self[from].contents.extract(src), self[to].contents.extract(dst));
                self.claim(from, src, claim);
                self[from].contents.copy(src, &other, src.packed());
                self[to].contents.copy(dst, &one, dst.packed());
                self[from].publish(src)?;
            }
            Effect::Fill(fill) => self[to].contents.fill(dst, &fill_element(fill)[..fill.element_bytes]),
            Effect::Store(store) => self[to].contents.store(dst, store),
            Effect::Unspecified { .. } => self[to].contents.unspecify(dst),
        }
        self[to].publish(dst)
    }

    fn claim(&mut self, id: BufferId, area: Area, claim: Claim) {
        let earlier = !self.called;
        let given = match claim.writer {
            WrittenBy::Call(_) => GivenTo::TheCall,
            WrittenBy::Step(_) => GivenTo::AStep,
            WrittenBy::Host => GivenTo::NoCall,
        };
        self[id].given = self[id].given.max(given);
        self[id].claim(area, claim, earlier);
        self.lagging.extend(claim.deferred.then_some(id));
    }

    /// The buffer that a box of bytes lies in, and where in it. `None` if the box is empty, wherever it points.
    fn locate(&self, region: &Region, extent: &Extent) -> Flow<Option<(BufferId, Area)>> {
        let number =
            |value: &Value| value.number().and_then(|number| usize::try_from(number).ok()).unwrap_or(usize::MAX);
        let [width, height, depth] = extent.sides().map(number);
        let [base, offset, pitch, slice] = [&region.base, &region.offset, &region.pitch, &region.slice].map(number);
        if width == 0 || height == 0 || depth == 0 {
            return Ok(None);
        }
        let outside = |why: String| Halt::outside_every_buffer(&why);
        let index = self.find(base as u64).ok_or_else(|| {
            outside(format!("`{}` points into none", region.base))
                .advise("use `track` for memory that a step allocated")
        })?;
        let BufferLocation { name, address, layout, .. } = &self[index].location;
        if let Some((origin, _)) =
            region.base.origin().filter(|(origin, _)| origin.address.number() != Some((*address).into()))
        {
            return Err(outside(format!("`{}` has left `{}`", region.base, origin.name)));
        }
        let start = (base - *address as usize).saturating_add(offset);
        let last_row = pitch.saturating_mul(height - 1).saturating_add(slice.saturating_mul(depth - 1));
        let end = start.saturating_add(last_row).saturating_add(width);
        if end > layout.size() {
            return Err(outside(format!("it reaches bytes {start} to {end} of `{name}`, which has {}", layout.size())));
        }
        if width.saturating_mul(height).saturating_mul(depth) as u64 > limits::MEMORY {
            return Err(Halt::out_of_range(format!(
                "this effect is over the memory limit of {} GiB",
                limits::MEMORY >> 30
            )));
        }
        Ok(Some((index, Area { start, pitch, slice, width, height, depth })))
    }
}

/// The value of a fill, little end first. An element is the first of these bytes.
pub fn fill_element(fill: &Fill) -> [u8; 16] {
    fill.value.number().unwrap_or(0).to_le_bytes()
}
