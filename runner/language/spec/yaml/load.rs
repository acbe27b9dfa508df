//! Gets a located tree out of `serde_yaml`, which has no spans.
//!
//! A first pass learns the document's shape. A second can then ask for each scalar as a string, which keeps its
//! spelling (`0755`, `1e3`) and lends it from the input, so its address tells its place.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, Visitor};

use super::{Entry, Node, Scalar, slips};
use crate::language::spec::{Diagnostic, Span, limits};

pub(super) const TAG: &str = "a YAML tag";

pub(super) fn tree(text: &str, file: u32) -> Result<Node, Box<Diagnostic>> {
    let explain = |error| Box::new(slips::explain(&error, text, file));
    let document = || serde_yaml::Deserializer::from_str(text);
    let mut size = Size::default();
    let shape = ShapeOf { size: &mut size, depth: 0 }.deserialize(document()).map_err(explain)?;
    if matches!(shape, Shape::Empty) {
        return Ok(Node::Map(Vec::new(), Span::new(file, 0, 0)));
    }
    let mut locator = Locator { text, file, cursor: 0 };
    Located { shape: &shape, locator: &mut locator }.deserialize(document()).map_err(explain)
}

enum Shape {
    Empty,
    Scalar,
    List(Vec<Shape>),
    Map(Vec<Shape>),
}

#[derive(Default)]
struct Size {
    nodes: usize,
    bytes: usize,
}

struct ShapeOf<'a> {
    size: &'a mut Size,
    depth: usize,
}

impl ShapeOf<'_> {
    fn child(&mut self) -> ShapeOf<'_> {
        ShapeOf { size: self.size, depth: self.depth + 1 }
    }

    fn count<E: de::Error>(&mut self, bytes: usize) -> Result<Shape, E> {
        self.size.nodes += 1;
        self.size.bytes += bytes;
        if self.depth > limits::NESTING {
            Err(E::custom(slips::too_deep()))
        } else if self.size.nodes > limits::YAML_NODES || self.size.bytes > limits::EXPANDED_BYTES {
            Err(E::custom(slips::too_large()))
        } else {
            Ok(Shape::Scalar)
        }
    }
}

impl<'de> DeserializeSeed<'de> for ShapeOf<'_> {
    type Value = Shape;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Shape, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($visit:ident: $type:ty),*) => {$(
        fn $visit<E: de::Error>(mut self, _: $type) -> Result<Shape, E> {
            self.count(1)
        }
    )*};
}

impl<'de> Visitor<'de> for ShapeOf<'_> {
    type Value = Shape;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("YAML")
    }

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128, visit_f64: f64);

    fn visit_str<E: de::Error>(mut self, text: &str) -> Result<Shape, E> {
        self.count(text.len())
    }

    fn visit_unit<E: de::Error>(mut self) -> Result<Shape, E> {
        if self.depth == 0 { Ok(Shape::Empty) } else { self.count(1) }
    }

    fn visit_none<E: de::Error>(self) -> Result<Shape, E> {
        Ok(Shape::Empty)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, _: A) -> Result<Shape, A::Error> {
        Err(de::Error::custom(TAG))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut seq: A) -> Result<Shape, A::Error> {
        self.count(0)?;
        let mut items = Vec::new();
        while let Some(item) = seq.next_element_seed(self.child())? {
            items.push(item);
        }
        Ok(Shape::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Shape, A::Error> {
        self.count(0)?;
        let mut values = Vec::new();
        while let Some(key) = map.next_key_seed(self.child())? {
            if !matches!(key, Shape::Scalar) {
                return Err(de::Error::custom("a key must be a single value, not a list or a map"));
            }
            values.push(map.next_value_seed(self.child())?);
        }
        Ok(Shape::Map(values))
    }
}

/// Finds scalars in the file.
struct Locator<'t> {
    text: &'t str,
    file: u32,
    /// Where the previous scalar ended.
    cursor: usize,
}

impl Locator<'_> {
    fn lent(&mut self, scalar: &str) -> Scalar {
        let start = (scalar.as_ptr() as usize).wrapping_sub(self.text.as_ptr() as usize);
        let Some(before) = self.text.get(..start) else { return self.rewritten(scalar) };
        self.cursor = start + scalar.len();
        let span = Span::new(self.file, start, self.cursor);
        Scalar { text: scalar.to_owned(), span, quoted: before.ends_with(['\'', '"']), offsets: None }
    }

    /// For a scalar that is folded or has escapes: looks for its first word, then for each later character in turn.
    fn rewritten(&mut self, scalar: &str) -> Scalar {
        const LOOKAHEAD: usize = 200;
        let word = scalar.trim_start().split(|c: char| c.is_whitespace() || "'\"\\".contains(c)).next().unwrap_or("");
        let ahead = self.text.get(self.cursor..).and_then(|rest| rest.find(word)).map(|at| self.cursor + at);
        let start = ahead.or_else(|| self.text.find(word)).unwrap_or(self.cursor);
        let source = self.text.as_bytes();
        let mut at = start;
        let mut offsets = Vec::with_capacity(scalar.len());
        for byte in scalar.bytes() {
            let found = source.iter().skip(at).take(LOOKAHEAD).position(|&other| other == byte);
            match found.filter(|_| !byte.is_ascii_whitespace()) {
                Some(distance) => {
                    offsets.push((at + distance) as u32);
                    at += distance + 1;
                }
                None => offsets.push(at as u32),
            }
        }
        self.cursor = at;
        let span = Span::new(self.file, start, at);
        Scalar { text: scalar.to_owned(), span, quoted: !scalar.is_empty(), offsets: Some(offsets) }
    }

    fn around(&self, first: Option<Span>, last: Option<Span>) -> Span {
        let here = Span::new(self.file, self.cursor.saturating_sub(1), self.cursor);
        first.zip(last).map_or(here, |(first, last)| first.to(last))
    }
}

struct Located<'a, 't> {
    shape: &'a Shape,
    locator: &'a mut Locator<'t>,
}

impl<'de> DeserializeSeed<'de> for Located<'_, '_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        match self.shape {
            Shape::Scalar => deserializer.deserialize_str(self),
            _ => deserializer.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for Located<'_, '_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the same YAML as on the first pass")
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Node, E> {
        Ok(Node::Scalar(self.locator.lent(text)))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        Ok(Node::Scalar(self.locator.rewritten(text)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Node, A::Error> {
        let Shape::List(shapes) = self.shape else { return Err(de::Error::invalid_type(de::Unexpected::Seq, &self)) };
        let mut items = Vec::with_capacity(shapes.len());
        for shape in shapes {
            items.extend(seq.next_element_seed(Located { shape, locator: self.locator })?);
        }
        let span = self.locator.around(items.first().map(Node::span), items.last().map(Node::span));
        Ok(Node::List(items, span))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let Shape::Map(shapes) = self.shape else { return Err(de::Error::invalid_type(de::Unexpected::Map, &self)) };
        let mut entries = Vec::with_capacity(shapes.len());
        for shape in shapes {
            let key = map.next_key_seed(Located { shape: &Shape::Scalar, locator: self.locator })?;
            let value = map.next_value_seed(Located { shape, locator: self.locator })?;
            if let Some(Node::Scalar(key)) = key {
                entries.push(Entry { key, value });
            }
        }
        let (first, last) = (entries.first().map(|entry| entry.key.span), entries.last().map(|e| e.value.span()));
        Ok(Node::Map(entries, self.locator.around(first, last)))
    }
}
