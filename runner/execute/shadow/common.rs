//! A shadow that a buffer has in common with its views, in this process and in others.
//!
//! It is a file in memory: the bytes, and then the mask of those that are unspecified. Each buffer keeps a shadow of its
//! own too. It fetches from the file ahead of a read, and publishes each row that an effect has written.

use std::fs::File;
use std::io;
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::sync::Arc;

use super::contents::Contents;
use super::image::{CHUNK, Image};
use super::{Claim, Tracked, WrittenBy};
use crate::language::order::Area;
use crate::language::plan::{Flow, Halt, Reason};
use crate::language::spec::Span;

/// Who is said to write what a buffer has fetched.
const ELSEWHERE: WrittenBy = WrittenBy::Step("a step at another address");

#[derive(Clone, Debug)]
pub struct CommonShadow {
    pub file: Arc<File>,
    /// Where the spec shares it.
    pub span: Span,
}

fn broken(error: io::Error) -> Box<Halt> {
    Reason::Broken(format!("cannot share a buffer's shadow: {error}")).into()
}

fn chunks(range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(CHUNK).map(move |start| start..range.end.min(start + CHUNK))
}

impl Tracked {
    /// Makes its shadow a common one, unless it is already.
    pub fn share(&mut self, span: Span) -> Flow<CommonShadow> {
        if let Some(common) = &self.common {
            return Ok(common.clone());
        }
        let file = rustix::fs::memfd_create("hipspec-shadow", rustix::fs::MemfdFlags::CLOEXEC);
        let common = CommonShadow { file: Arc::new(file.map_err(|error| broken(error.into()))?.into()), span };
        self.common = Some(common.clone());
        self.publish(Area::line(0..self.len())).map(|()| common)
    }

    /// Takes on a common shadow, in place of contents of its own.
    pub fn view(&mut self, common: CommonShadow) -> Flow<()> {
        self.common = Some(common);
        self.fetch_all()?;
        self.written.clear();
        Ok(())
    }

    pub fn fetch_all(&mut self) -> Flow<()> {
        self.fetch(Area::line(0..self.len()))
    }

    pub(super) fn fetch(&mut self, area: Area) -> Flow<()> {
        let Some(CommonShadow { file, span }) = self.common.clone() else { return Ok(()) };
        for piece in chunks(area.start..area.row(area.height - 1, area.depth - 1).end) {
            let [mut bytes, mut mask, mut old] = [(); 3].map(|()| vec![0; piece.len()]);
            file.read_exact_at(&mut bytes, piece.start as u64).map_err(broken)?;
            file.read_exact_at(&mut mask, (self.len() + piece.start) as u64).map_err(broken)?;
            self.read(piece.start, &mut old);
            if old != bytes {
                let changed = || (0..piece.len()).filter(|&at| old[at] != bytes[at]).map(|at| piece.start + at);
                let changed = changed().next().unwrap_or(0)..changed().next_back().map_or(0, |last| last + 1);
                self.claim(Area::line(changed), Claim { writer: ELSEWHERE, span, deferred: false }, false);
            }
            old.fill(0);
            let unspecified = (mask != old).then(|| Box::new(Image::repeating(mask, piece.len())));
            let fetched = Contents { bytes: Image::repeating(bytes, piece.len()), unspecified };
            self.contents.copy(Area::line(piece.clone()), &fetched, Area::line(0..piece.len()));
        }
        Ok(())
    }

    pub(super) fn publish(&self, area: Area) -> Flow<()> {
        let Some(CommonShadow { file, .. }) = &self.common else { return Ok(()) };
        for piece in area.rows().flat_map(chunks) {
            let mut room = vec![0; piece.len()];
            self.read(piece.start, &mut room);
            file.write_all_at(&room, piece.start as u64).map_err(broken)?;
            self.contents.read_unspecified(piece.start, &mut room);
            file.write_all_at(&room, (self.len() + piece.start) as u64).map_err(broken)?;
        }
        Ok(())
    }
}
