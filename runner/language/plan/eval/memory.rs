//! The functions that make buffers.

use super::Evaluator;
use crate::language::plan::{ARRAY_HANDLE, Allocation, Flow, Halt, Reason, Shape, Value};
use crate::language::spec::Span;
use crate::language::spec::expr::{Allocator, Expr, MemoryKind};

const ARRAY_ELEMENTS: [usize; 5] = [1, 2, 4, 8, 16];

impl Evaluator<'_> {
    pub(super) fn allocate(&mut self, allocator: Allocator, args: &[Expr], span: Span) -> Flow<Value> {
        let (kind, existing, shape) = match allocator {
            Allocator::Buffer => (self.kind(&args[0])?, None, Shape::Linear { size: self.size(&args[1])? }),
            Allocator::Track => {
                let (kind, pointer) = (self.kind(&args[0])?, self.eval_then(&args[1], Value::pointer)?);
                (kind, Some(pointer), Shape::Linear { size: self.size(&args[2])? })
            }
            Allocator::View => return self.view(args, span),
            Allocator::Pitched => {
                let kind = self.kind(&args[0])?;
                let [width, height, depth] = self.sizes(&args[1..])?;
                (kind, None, Shape::Pitched { pitch: width.clone(), width, height, depth })
            }
            Allocator::TrackArray => {
                let array = self.eval_then(&args[0], |array| array.convert(ARRAY_HANDLE))?;
                (MemoryKind::Device, Some(array), self.array(&args[1..])?)
            }
            Allocator::Array => (MemoryKind::Device, None, self.array(args)?),
        };
        self.budget.buffer(shape.size()?.number().unwrap_or(0).try_into().unwrap_or(u64::MAX))?;
        let name = self.label().unwrap_or_else(|| match &existing {
            Some(existing) => existing.to_string().into(),
            None => self.instance.spec.sources.quote(span).into(),
        });
        self.machine.allocate(Allocation { name, kind, shape, existing, common: None }, span).map(Value::Buffer)
    }

    fn kind(&mut self, expr: &Expr) -> Flow<MemoryKind> {
        let value = self.unread(expr)?;
        match (value, expr.as_kind()) {
            // The word means a kind here, even after a call that has an argument named `device`.
            (Value::Kind(kind), _) | (_, Some(kind)) => Ok(kind),
            (Value::Unreadable(halt), _) if matches!(halt.reason, Reason::Undecided(_)) => {
                Err(halt.reason.clone().into())
            }
            (other, _) => {
                let help =
                    "write `device`, `pageable`, `pinned`, `registered`, `managed`, `pooled`, `mapped` or `seamed`";
                Err(other.is_not("a kind of memory").advise(help).at(expr.span))
            }
        }
    }

    pub(super) fn size(&mut self, expr: &Expr) -> Flow<Value> {
        self.eval_then(expr, Value::size)
    }

    fn sizes(&mut self, args: &[Expr]) -> Flow<[Value; 3]> {
        Ok([self.size(&args[0])?, self.size(&args[1])?, self.size(&args[2])?])
    }

    fn array(&mut self, args: &[Expr]) -> Flow<Shape> {
        let element_bytes = self.eval_then(&args[0], |bytes| {
            let bytes = bytes.settled()?;
            let known = ARRAY_ELEMENTS.into_iter().find(|&size| size as i128 == bytes);
            known.ok_or_else(|| {
                Halt::out_of_range(format!("an array's elements have 1, 2, 4, 8 or 16 bytes, not {bytes}"))
            })
        })?;
        let [width, height, depth] = self.sizes(&args[1..])?;
        Ok(Shape::Array { element_bytes, width, height, depth })
    }
}
