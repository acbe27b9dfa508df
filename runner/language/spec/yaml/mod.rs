//! All YAML, behind one module: a file's text to a tree whose scalars keep their spelling and their place.

mod edit;
mod load;
mod slips;

use super::{Diagnostic, Diagnostics, Span};

#[derive(Clone, Debug)]
pub enum Node {
    Scalar(Scalar),
    List(Vec<Node>, Span),
    Map(Vec<Entry>, Span),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: Scalar,
    pub value: Node,
}

#[derive(Clone, Debug)]
pub struct Scalar {
    pub text: String,
    pub span: Span,
    pub quoted: bool,
    /// Where each byte of the text stands in the file, if it is folded or escaped there.
    offsets: Option<Vec<u32>>,
}

impl Scalar {
    /// The place of a part of the text.
    pub fn span_of(&self, start: usize, end: usize) -> Span {
        match &self.offsets {
            None => Span { start: self.span.start + start as u32, end: self.span.start + end as u32, ..self.span },
            Some(offsets) => {
                let start = offsets.get(start).copied().unwrap_or(self.span.end);
                let end = end.checked_sub(1).and_then(|last| offsets.get(last)).map_or(start, |last| last + 1);
                Span { start, end: end.max(start), ..self.span }
            }
        }
    }

    /// Whether nothing at all was written.
    pub fn is_missing(&self) -> bool {
        self.text.is_empty() && !self.quoted
    }
}

impl Node {
    pub fn span(&self) -> Span {
        match self {
            Node::Scalar(scalar) => scalar.span,
            Node::List(_, span) | Node::Map(_, span) => *span,
        }
    }

    /// `a list`, for messages.
    pub fn describe(&self) -> &'static str {
        match self {
            Node::Scalar(scalar) if scalar.is_missing() => "nothing",
            Node::Scalar(_) => "a single value",
            Node::List(..) => "a list",
            Node::Map(..) => "a map",
        }
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        match self {
            Node::Map(entries, _) => entries.iter().find(|entry| entry.key.text == key),
            _ => None,
        }
    }

    /// A list's items, or anything else as a list of one.
    pub fn items(&self) -> &[Node] {
        match self {
            Node::List(items, _) => items,
            other => std::slice::from_ref(other),
        }
    }
}

/// Parses one of the diagnostics' files. There is no tree if the text is not YAML, or not the YAML that was meant.
pub fn parse(file: u32, diagnostics: &mut Diagnostics) -> Option<Node> {
    let sources = diagnostics.sources.clone();
    let text = &sources.file(file).text;
    let mut slips = Vec::new();
    let tree = slips::prescan(text, file).and_then(|()| load::tree(text, file));
    let mut tree = tree.map_err(|diagnostic| diagnostics.add(*diagnostic)).ok()?;
    slips::find(&tree, text, &mut slips);
    let misread = !slips.is_empty();
    slips.into_iter().for_each(|slip| diagnostics.add(slip));
    if misread {
        return None;
    }
    settle_keys(&mut tree, diagnostics);
    Some(tree)
}

/// Reports repeated keys, and replaces each `<<` with the entries that it brings.
fn settle_keys(node: &mut Node, diagnostics: &mut Diagnostics) {
    match node {
        Node::Scalar(_) => {}
        Node::List(items, _) => items.iter_mut().for_each(|item| settle_keys(item, diagnostics)),
        Node::Map(entries, _) => {
            let mut settled = indexmap::IndexMap::<String, (Entry, bool)>::new();
            for mut entry in std::mem::take(entries) {
                settle_keys(&mut entry.value, diagnostics);
                if entry.key.text == "<<" && !entry.key.quoted {
                    for source in entry.value.items() {
                        let Node::Map(merged, _) = source else {
                            diagnostics.add(Diagnostic::error(entry.key.span, "`<<` takes a map, or a list of maps"));
                            continue;
                        };
                        for entry in merged {
                            settled.entry(entry.key.text.clone()).or_insert_with(|| (entry.clone(), false));
                        }
                    }
                } else if let Some((first, true)) = settled.get(&entry.key.text) {
                    diagnostics.add(repeated_key(&first.key, &entry.key, diagnostics));
                } else {
                    settled.insert(entry.key.text.clone(), (entry, true));
                }
            }
            *entries = settled.into_values().map(|(entry, _)| entry).collect();
        }
    }
}

fn repeated_key(first: &Scalar, second: &Scalar, diagnostics: &Diagnostics) -> Diagnostic {
    let [one, two] = [first, second].map(|key| diagnostics.sources.place(key.span).line);
    Diagnostic::error(second.span, format!("the key `{}` is given twice, on line {one} and on line {two}", second.text))
        .related(first.span, "first given here")
        .advise("remove or rename one of them")
}
