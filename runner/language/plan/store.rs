//! The effect that gives each element a value of its own, and how a shadow remembers that some bytes are floats.
//!
//! A shadow has a mask with a byte for each of its own: 0 if that must be exact, and 1 if it may be anything. A float's
//! first byte there is its size. The others have their top bit set, and the next three hold the tolerance. So copies
//! carry a tolerance along, and a float that is partly overwritten is just bytes again. `templates/cpp/values.hpp` reads
//! the same mask.

use std::ops::Range;
use std::sync::Arc;

use super::{Extent, Region, Value};
use crate::catalog::Type;

const CONTINUED: u8 = 0x80;
/// The low bits of a tolerance that the mask has no room for. It is rounded up, in its fifth digit.
const DROPPED_BITS: u32 = 10;

#[derive(Clone, Debug)]
pub struct Store {
    pub dst: Region,
    pub extent: Extent,
    /// Each has the type `element`, which is a number or a pointer.
    pub values: Arc<[Value]>,
    pub element: Type,
    /// How far a float may be from its value. It is finite, and not negative.
    pub within: f32,
}

impl Store {
    pub fn bytes(&self) -> Vec<u8> {
        let bits = |value: &Value| match (self.element, value.float()) {
            (Type::Float { bytes: 4 }, Some(float)) => (float as f32).to_bits().into(),
            (Type::Float { .. }, Some(float)) => float.to_bits().into(),
            _ => value.number().unwrap_or(0),
        };
        self.values.iter().flat_map(|value| bits(value).to_le_bytes().into_iter().take(self.element.size())).collect()
    }

    /// The mask of one element, if that is a float.
    pub fn mask(&self) -> Option<Vec<u8>> {
        let Type::Float { bytes } = self.element else { return None };
        let kept = self.within.to_bits().div_ceil(1 << DROPPED_BITS);
        let rest = [kept >> 14, kept >> 7, kept, 0, 0, 0, 0].map(|bits| bits as u8 | CONTINUED);
        Some([&[bytes as u8], &rest[..bytes - 1]].concat())
    }
}

/// A float that a mask marks.
pub struct MarkedFloat {
    pub bytes: Range<usize>,
    pub within: f32,
}

impl MarkedFloat {
    /// The one that holds this byte.
    pub fn at(mask: &[u8], at: usize) -> Option<MarkedFloat> {
        let start = (at.saturating_sub(7)..=at).rfind(|&at| mask[at] < CONTINUED)?;
        let bytes = start..start + usize::from(mask[start]);
        let rest = mask.get(start + 1..bytes.end).filter(|_| matches!(bytes.len(), 4 | 8) && bytes.contains(&at))?;
        let kept = rest[..3].iter().fold(0, |bits, &byte| bits << 7 | u32::from(byte & !CONTINUED));
        let within = f32::from_bits(kept << DROPPED_BITS);
        rest.iter().all(|&byte| byte >= CONTINUED).then_some(MarkedFloat { bytes, within })
    }

    /// Its value among bytes that lie as the mask does.
    pub fn value(&self, bytes: &[u8]) -> Value {
        super::decode(&bytes[self.bytes.clone()], Type::Float { bytes: self.bytes.len() }, "")
    }

    /// Any NaN stands for any other, since the vendors' differ.
    pub fn is_near(&self, wanted: &[u8], found: &[u8]) -> bool {
        let [wanted, found] = [wanted, found].map(|bytes| self.value(bytes).float().unwrap_or_default());
        wanted == found || (wanted.is_nan() && found.is_nan()) || (wanted - found).abs() <= self.within.into()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_mask_keeps_a_tolerance_while_its_float_is_whole(within in 1e-30f32..1e30, double: bool, at in 0usize..4) {
            let (element, values) = (Type::Float { bytes: if double { 8 } else { 4 } }, Arc::from([]));
            let (dst, extent) = (Region::linear(Value::Null), Extent::linear(Value::Int(0)));
            let mut mask = [vec![1], Store { dst, extent, values, element, within }.mask().unwrap(), vec![0]].concat();
            let float = MarkedFloat::at(&mask, 1 + at).unwrap();
            prop_assert_eq!(&float.bytes, &(1..1 + element.size()));
            prop_assert!(within <= float.within && float.within < within * 1.0002);
            mask[1 + at] = 0;
            prop_assert!((0..mask.len()).all(|at| MarkedFloat::at(&mask, at).is_none()));
        }
    }
}
