//! The shadow against a plain model that holds every byte.

use proptest::prelude::*;

use super::*;
use crate::catalog::ByteMap;
use crate::language::plan::Seed;
use crate::language::spec::Span;
use crate::language::spec::expr::MemoryKind;

const PITCH: usize = 20;
/// One buffer is held whole, and two are several chunks long.
const ROWS: [usize; 3] = [3, 16, 16];

#[derive(Clone, Copy, Debug)]
struct Place {
    buffer: usize,
    start: usize,
    pitch: usize,
    slice: usize,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    Copy,
    Map,
    Swap,
    Fill { value: u64, element_bytes: usize },
    Unspecified,
}

#[derive(Clone, Copy, Debug)]
struct Applied {
    kind: Kind,
    dst: Place,
    src: Place,
    extent: [usize; 3],
    deferred: bool,
}

#[derive(Clone, Debug)]
struct Byte {
    first: u8,
    /// `None` if it is unspecified.
    now: Option<u8>,
    before_deferred: Vec<Option<u8>>,
    written: bool,
}

fn address(buffer: usize) -> u64 {
    0x1000 * (buffer as u64 + 1)
}

fn seed(buffer: usize) -> Seed {
    Seed::new(buffer as u64)
}

fn step() -> impl Strategy<Value = Applied> {
    let fill = (any::<u64>(), 0..4u32).prop_map(|(value, power)| Kind::Fill { value, element_bytes: 1 << power });
    let kind = prop_oneof![4 => Just(Kind::Copy), 3 => fill, 1 => Just(Kind::Map), 1 => Just(Kind::Swap), 1 => Just(Kind::Unspecified)];
    let extent = prop_oneof![[1..200usize, 1..2, 1..2], [1..4usize, 1..30, 1..2], [1..12usize, 1..5, 1..4]];
    // Without gaps, rows and slices are adjacent.
    let gap = |most: usize| prop::option::weighted(0.7, 0..most);
    let place = || (0..3usize, 0..120usize, gap(24), gap(80));
    (kind, extent, [place(), place()], prop::bool::weighted(0.2)).prop_map(|(kind, mut extent, places, deferred)| {
        if let Kind::Fill { element_bytes, .. } = kind {
            extent[0] = extent[0].next_multiple_of(element_bytes);
        }
        let [dst, src] = places.map(|(buffer, start, pitch, slice)| {
            let pitch = pitch.unwrap_or(extent[0]);
            Place { buffer, start: start % (PITCH * ROWS[buffer]), pitch, slice: slice.unwrap_or(pitch * extent[1]) }
        });
        Applied { kind, dst, src, extent, deferred }
    })
}

impl Applied {
    fn effect(self) -> Effect {
        let int = |number: usize| Value::Int(number as i128);
        let [dst, src] = [self.dst, self.src].map(|Place { buffer, start, pitch, slice }| Region {
            slice: int(slice),
            ..Region::pitched(int(address(buffer) as usize + start), int(pitch))
        });
        let [width, height, depth] = self.extent.map(int);
        let extent = Extent { width, height, depth };
        match self.kind {
            Kind::Copy => Effect::Copy { dst, src, extent },
            Kind::Map => Effect::Map { dst, src, extent, map: ByteMap { participle: "flipped", apply: |byte| !byte } },
            Kind::Swap => Effect::Swap { dst, src, extent },
            Kind::Fill { value, element_bytes } => {
                Effect::Fill(Fill { dst, extent, value: Value::Int(value.into()), element_bytes })
            }
            Kind::Unspecified => Effect::Unspecified { dst, extent },
        }
    }

    /// `None` if the box leaves its buffer.
    fn offsets(self, place: Place) -> Option<Vec<usize>> {
        let [width, height, depth] = self.extent;
        let offset =
            |at| place.start + at % width + at / width % height * place.pitch + at / width / height * place.slice;
        let offsets = Vec::from_iter((0..width * height * depth).map(offset));
        offsets.iter().all(|&offset| offset < PITCH * ROWS[place.buffer]).then_some(offsets)
    }

    fn model(self, model: &mut [Vec<Byte>; 3]) -> Option<()> {
        let before = model.clone();
        let load =
            |place: Place| Some(Vec::from_iter(self.offsets(place)?.iter().map(|&at| before[place.buffer][at].now)));
        let old = load(self.dst)?;
        let mut store = |place: Place, bytes: Vec<Option<u8>>| {
            for (at, new) in self.offsets(place)?.into_iter().zip(bytes) {
                let byte = &mut model[place.buffer][at];
                byte.before_deferred.extend(self.deferred.then_some(before[place.buffer][at].now));
                (byte.now, byte.written) = (new, true);
            }
            Some(())
        };
        let new = match self.kind {
            Kind::Copy => load(self.src)?,
            Kind::Map => load(self.src)?.into_iter().map(|byte| Some(!byte?)).collect(),
            Kind::Swap => load(self.src).filter(|_| store(self.src, old).is_some())?,
            Kind::Fill { value, element_bytes } => {
                (0..old.len()).map(|at| Some(value.to_le_bytes()[at % element_bytes])).collect()
            }
            Kind::Unspecified => vec![None; old.len()],
        };
        store(self.dst, new)
    }
}

fn difference(buffer: &Tracked, found: &[u8], piece: usize, midway: bool) -> Option<Difference> {
    let mut tally = Tally::new(buffer, if midway { Leeway::Midway(Vec::new()) } else { Leeway::None });
    found.chunks(piece).enumerate().for_each(|(index, bytes)| tally.add(buffer, index * piece, bytes));
    tally.conclude(buffer)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn every_wrong_byte_is_found_and_no_other(
        steps in prop::collection::vec(step(), 0..16),
        spoiled in prop::collection::vec((0..320usize, prop::option::of(any::<u8>())), 0..40),
        (piece, midway) in (1..200usize, any::<bool>()),
    ) {
        let mut shadow = Shadow::default();
        let mut model = [0, 1, 2].map(|buffer| {
            let layout = BufferLayout::Pitched { pitch: PITCH, width: PITCH, rows: ROWS[buffer], slices: 1 };
            let (kind, address) = (MemoryKind::Device, address(buffer));
            shadow.track(Tracked::new(BufferLocation { name: "b".into(), kind, device: 0, address, layout }, seed(buffer)));
            let byte = |first| Byte { first, now: Some(first), before_deferred: Vec::new(), written: false };
            Vec::from_iter(seed(buffer).contents(layout.size()).into_iter().map(byte))
        });
        for step in steps {
            let claim = Claim { writer: WrittenBy::Call("hipMemcpy3D"), span: Span::default(), deferred: step.deferred };
            prop_assert_eq!(shadow.apply(&step.effect(), claim).is_ok(), step.model(&mut model).is_some());
        }
        for ((_, buffer), model) in shadow.buffers().zip(model) {
            let mut found = Vec::from_iter(model.iter().map(|byte| byte.now.unwrap_or(0x77)));
            prop_assert!(difference(buffer, &found, piece, false).is_none());
            for &(at, byte) in spoiled.iter().filter(|(at, _)| *at < model.len()) {
                found[at] = byte.unwrap_or(model[at].first);
            }
            let is_wrong = |&at: &usize| {
                let earlier = model[at].before_deferred.iter().filter(|_| midway);
                !earlier.chain([&model[at].now]).any(|byte| byte.is_none_or(|byte| byte == found[at]))
            };
            let wrong = Vec::from_iter((0..model.len()).filter(is_wrong));
            let told = difference(buffer, &found, piece, midway).map(|difference| difference.mismatch);
            prop_assert_eq!(told.as_ref().map(|told| told.offset as usize), wrong.first().copied());
            let Some(told) = told else { continue };
            let count = |test: &dyn Fn(usize) -> bool| Some(wrong.iter().filter(|&&at| test(at)).count() as u64);
            prop_assert_eq!((told.wrong_bytes as usize, told.outside), (wrong.len(), !model[wrong[0]].written));
            prop_assert_eq!(told.stray_bytes, count(&|at| !model[at].written));
            prop_assert_eq!(told.unwritten_bytes, count(&|at| model[at].written && model[at].first == found[at]));
            let sign = |at| [['.', 'o'], ['!', 'X']][usize::from(is_wrong(&at))][usize::from(model[at].written)];
            prop_assert_eq!(told.picture.unwrap().rows.concat(), String::from_iter((0..model.len()).map(sign)));
        }
    }
}

#[test]
fn contents_differ_at_every_distance_that_is_a_power_of_two() {
    let pattern = seed(0).contents(Seed::PERIOD);
    let word = |offset: usize| Vec::from_iter((offset..offset + 8).map(|at| pattern[at % Seed::PERIOD]));
    (0..48).for_each(|power| assert_ne!(word(0), word(1 << power), "{power}"));
}
