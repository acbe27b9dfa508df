//! What some memory should hold, where a byte may also be unspecified.

use std::sync::Arc;

use super::image::Image;
use crate::language::order::Area;
use crate::language::plan::Store;

/// A pattern is repeated to about this length, so that it is copied and compared in long strides.
const PATTERN_BYTES: usize = if cfg!(test) { 16 } else { 16 << 10 };

#[derive(Debug)]
pub(super) struct Contents {
    pub bytes: Image,
    /// 1 for each byte that may hold anything, and more for those of a [`Store`]'s floats. `None` while there is none.
    pub unspecified: Option<Box<Image>>,
}

/// An element, repeated as often as is worthwhile for rows of this width.
pub fn pattern_of(element: &[u8], width: usize) -> Arc<[u8]> {
    element.repeat(width.min(PATTERN_BYTES).div_ceil(element.len())).into()
}

impl Contents {
    pub fn fill(&mut self, area: Area, element: &[u8]) {
        self.bytes.fill(area, &pattern_of(element, area.width));
        self.specify(area);
    }

    pub fn store(&mut self, area: Area, store: &Store) {
        self.bytes.fill(area, &store.bytes().into());
        match store.mask() {
            Some(element) => self.mask().fill(area, &pattern_of(&element, area.width)),
            None => self.specify(area),
        }
    }

    pub fn copy(&mut self, dst: Area, from: &Contents, src: Area) {
        self.bytes.copy(dst, &from.bytes, src);
        match &from.unspecified {
            Some(unspecified) => self.mask().copy(dst, unspecified, src),
            None => self.specify(dst),
        }
    }

    /// The contents of an area, row after row.
    pub fn extract(&self, area: Area) -> Contents {
        let unspecified = self.unspecified.as_ref().map(|mask| Box::new(mask.extract(area)));
        Contents { bytes: self.bytes.extract(area), unspecified }
    }

    pub fn unspecify(&mut self, area: Area) {
        self.mask().fill(area, &pattern_of(&[1], area.width));
    }

    fn specify(&mut self, area: Area) {
        if let Some(mask) = &mut self.unspecified {
            mask.fill(area, &pattern_of(&[0], area.width));
        }
    }

    fn mask(&mut self) -> &mut Image {
        self.unspecified.get_or_insert_with(|| Box::new(Image::zeros(self.bytes.len())))
    }

    /// Copies out the mask from `start` on.
    pub fn read_unspecified(&self, start: usize, room: &mut [u8]) {
        match &self.unspecified {
            Some(mask) => mask.read(start, room),
            None => room.fill(0),
        }
    }
}
