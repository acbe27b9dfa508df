//! Argument memory, from HIP's layout and numbering to CUDA's and back.

use std::ops::Range;

use crate::catalog::cuda::{Cuda, Layout, Numbering, Placed};
use crate::catalog::{Field, Type};
use crate::runtime::ffi::word;
use crate::runtime::{Block, block, host};

#[derive(Debug)]
pub struct Converter {
    pub cuda: Cuda,
    /// The enums whose value says which member of a union is meant.
    selectors: Vec<Type>,
}

/// A run of bytes that is contiguous both in HIP's layout and in CUDA's.
struct Piece<'a> {
    hip: Range<usize>,
    cuda: usize,
    kind: Kind<'a>,
}

enum Kind<'a> {
    Plain,
    Enum(&'a Numbering),
    /// A pointer to structs whose layout or numbering differs between HIP and CUDA.
    Link(&'static Type),
}

/// CUDA's copy of some argument memory.
pub struct Converted<'a> {
    origin: u64,
    copy: Block,
    /// What `copy` held before the call.
    sent: Vec<u8>,
    pieces: Vec<Piece<'a>>,
    /// CUDA's copies of the structs that pointers in `copy` lead to.
    linked: Vec<Converted<'a>>,
}

impl Converter {
    pub fn new(cuda: Cuda) -> Self {
        Self { selectors: cuda.selectors(), cuda }
    }

    pub fn selects(&self, ty: &Type) -> bool {
        self.selectors.contains(ty)
    }

    /// Converts as many values of `ty` as lie in the `len` bytes at `origin`.
    /// `selector` is the parameter that says which member of a union is meant, if the call has one.
    pub fn convert(&self, ty: &Type, origin: u64, len: usize, selector: Option<i32>) -> Converted<'_> {
        let mut hip = vec![0; len];
        host::read(origin, &mut hip);
        let (count, size) = (len / ty.size(), self.layout(ty).map_or(ty.size(), |layout| layout.size));
        let mut pieces = Vec::new();
        for index in 0..count {
            self.cut(ty, &hip, (index * ty.size(), index * size), selector, &mut pieces);
        }

        let (mut sent, mut linked) = (vec![0; count * size], Vec::new());
        for piece in &pieces {
            let (from, to) = (&hip[piece.hip.clone()], &mut sent[piece.in_cuda()]);
            to.copy_from_slice(from);
            match piece.kind {
                Kind::Plain => {}
                Kind::Enum(numbering) => to.copy_from_slice(&numbering.to_cuda(word(from) as i32).to_le_bytes()),
                // A pointer to anything but argument memory is CUDA's to judge.
                Kind::Link(target) => {
                    if let Some(len) = block::len_at(word(from)) {
                        let target = self.convert(target, word(from), len, None);
                        to.copy_from_slice(&target.address().to_le_bytes());
                        linked.push(target);
                    }
                }
            }
        }
        Converted { origin, copy: Block::new(&sent), sent, pieces, linked }
    }

    fn layout(&self, ty: &Type) -> Option<&Layout> {
        let Type::Record(record) = ty else { return None };
        self.cuda.layout(record)
    }

    /// Adds the pieces of the value that lies at these offsets in HIP's memory and in CUDA's.
    fn cut<'a>(
        &'a self,
        ty: &Type,
        hip: &[u8],
        at: (usize, usize),
        selector: Option<i32>,
        pieces: &mut Vec<Piece<'a>>,
    ) {
        let whole = |kind| Piece { hip: at.0..at.0 + ty.size(), cuda: at.1, kind };
        let Some(layout) = self.layout(ty).filter(|_| self.cuda.differs(ty)) else {
            return pieces.push(whole(match *ty {
                Type::Enum(of) => self.cuda.numbering(of).map_or(Kind::Plain, Kind::Enum),
                Type::Pointer { to, .. } if self.cuda.differs(to) => Kind::Link(to),
                Type::Void
                | Type::Bool
                | Type::Char
                | Type::Int(_)
                | Type::Float { .. }
                | Type::Handle(_)
                | Type::Callback(_)
                | Type::Record(_)
                | Type::Pointer { .. }
                | Type::Array { .. } => Kind::Plain,
            }));
        };
        let own = layout.fields.iter().find(|field| self.selects(&field.hip.ty));
        let selector = own.map(|field| word(&hip[at.0..][span(field.hip)]) as i32).or(selector);
        let is_selected = |field: &Placed| field.selected_by.is_some_and(|by| Some(by.value as i32) == selector);
        let selected = layout.fields.iter().find(|field| is_selected(field)).map(|field| span(field.hip));

        for field in &layout.fields {
            let here = span(field.hip);
            let hidden = selected.as_ref().is_some_and(|other| here.start < other.end && other.start < here.end);
            let at = (at.0 + here.start, at.1 + field.offset);
            if field.verbatim {
                pieces.push(Piece { hip: at.0..at.0 + here.len(), cuda: at.1, kind: Kind::Plain });
            } else if is_selected(field) || (field.selected_by.is_none() && !hidden) {
                self.cut(&field.hip.ty, hip, at, selector, pieces);
            }
        }
    }
}

fn span(field: &Field) -> Range<usize> {
    field.offset..field.offset + field.ty.size()
}

impl Piece<'_> {
    fn in_cuda(&self) -> Range<usize> {
        self.cuda..self.cuda + self.hip.len()
    }
}

impl Converted<'_> {
    pub fn address(&self) -> u64 {
        self.copy.address()
    }

    /// Whether CUDA wrote past the end of its copy.
    pub fn overrun(&self) -> bool {
        self.copy.overrun() || self.linked.iter().any(Converted::overrun)
    }

    /// Carries back what CUDA wrote. A piece that it left alone comes back as it was.
    pub fn carry_back(&self) {
        self.linked.iter().for_each(Converted::carry_back);
        let now = self.copy.read();
        if now == self.sent {
            return;
        }
        for piece in &self.pieces {
            let (bytes, target) = (&now[piece.in_cuda()], self.origin + piece.hip.start as u64);
            let changed = bytes != &self.sent[piece.in_cuda()];
            match piece.kind {
                // Values that CUDA has no name for are all sent as one number, `otherwise`. CUDA may store that very
                // number, so for such an enum unchanged bytes do not show that it wrote nothing.
                Kind::Enum(numbering) if changed || numbering.otherwise.is_some() => {
                    let cuda = word(bytes) as i32;
                    host::write(target, &numbering.to_hip(cuda).unwrap_or(cuda).to_le_bytes());
                }
                Kind::Plain | Kind::Enum(_) | Kind::Link(_) if changed => host::write(target, bytes),
                Kind::Plain | Kind::Enum(_) | Kind::Link(_) => {}
            }
        }
    }
}
