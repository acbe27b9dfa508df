//! What the catalog knows. It is loaded once and lives as long as the process, hence the `'static` references.

use serde::{Deserialize, Serialize};

/// A runtime's release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    pub major: u32,
    pub minor: u32,
}

/// A `hipError_t`, in HIP's numbering on every backend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Code(pub u32);

/// A C type, with its typedefs resolved.
#[derive(Clone, Copy, Debug)]
pub enum Type {
    Void,
    Bool,
    /// Plain `char`: behind a pointer or in an array, it is text.
    Char,
    Int(Integer),
    Float {
        bytes: usize,
    },
    Enum(&'static Enum),
    /// A pointer to something opaque, under its usual typedef: `hipStream_t`, `hipArray_t`.
    Handle(&'static str),
    /// A pointer to a function, under its typedef.
    Callback(&'static str),
    Record(&'static Record),
    Pointer {
        to: &'static Type,
        is_const: bool,
    },
    Array {
        of: &'static Type,
        len: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Integer {
    /// As C spells it: `unsigned int`, `size_t`.
    pub name: &'static str,
    pub bytes: usize,
    pub signed: bool,
}

#[derive(Debug)]
pub struct Enum {
    pub name: &'static str,
    /// Its constants' names, in the header's order.
    pub members: Vec<&'static str>,
}

/// A struct or a union.
#[derive(Debug)]
pub struct Record {
    /// Its usual typedef. One that is declared inside another is named by its path: `hipResourceDesc.res`.
    pub name: &'static str,
    pub is_union: bool,
    pub size: usize,
    pub align: usize,
    /// The members of an anonymous struct or union stand here directly, as C lets a program name them.
    pub fields: Vec<Field>,
    pub since: Version,
    /// Each release that changed its size, oldest first, with the size before.
    pub earlier_sizes: Vec<(Version, usize)>,
}

#[derive(Debug)]
pub struct Field {
    pub name: &'static str,
    pub ty: Type,
    /// The type as the header spells it.
    pub spelling: &'static str,
    pub offset: usize,
    /// For a bit field: its first bit, counted from `offset`, and its width.
    pub bits: Option<(u32, u32)>,
    /// The first release that has it at this place.
    pub since: Version,
}

#[derive(Debug)]
pub struct Constant {
    pub name: &'static str,
    /// Its value in the newest HIP on AMD. A runtime says what it is there.
    pub value: i128,
    /// An enum, an integer, or a handle such as `hipStreamPerThread`'s.
    pub ty: Type,
    pub since: Version,
    /// Each release that changed its value, oldest first, with the value before.
    pub earlier_values: Vec<(Version, i128)>,
}

#[derive(Debug)]
pub struct Function {
    pub name: &'static str,
    /// The part of the API that it belongs to: `memory`, `stream`, `graph`.
    pub family: &'static str,
    /// What AMD's library exports it as, which a macro in the header may make differ from its name.
    pub symbol: &'static str,
    pub returns: Type,
    pub params: Vec<Param>,
    /// The release from which on AMD's library exports it with these parameters.
    pub since: Version,
    /// What a successful call leaves to be released.
    pub creates: Vec<Creation>,
    /// What a successful call releases.
    pub releases: Vec<Release>,
    pub reach: Reach,
    pub queueing: Option<Queueing>,
}

#[derive(Debug)]
pub struct Param {
    pub name: &'static str,
    pub ty: Type,
    /// The type as the header spells it.
    pub spelling: &'static str,
}

/// How far the consequences of a call go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    /// No further than what the case made.
    #[default]
    Case,
    /// It changes the stream that is its first argument, which outlives the case unless the case made it.
    Stream,
    /// It changes the calling thread, which outlives the case unless the case started it.
    Thread,
    /// It changes a memory pool, or makes it current. Destroying the pool undoes both, if the case made it.
    Pool,
    /// It changes state that later cases in the process would see.
    Process,
    /// As `Process`, and it destroys everything that was made on the current device.
    DeviceReset,
}

/// What a call does to queued work, besides adding to it. It decides when a buffer can be compared with its shadow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Queueing {
    /// It starts the work that earlier calls described.
    LaunchesGraph,
    /// It may hold a stream until a later step lets that go, so that a wait in between would never end.
    Holds,
    /// It returns once queued work is done.
    Waits,
}

#[derive(Debug)]
pub struct Creation {
    /// Things of one family are told apart by value: `memory`, `registration`, `stream`, `capture`, `peer-access`.
    pub family: &'static str,
    /// The name of the function that releases it.
    pub release: &'static str,
    /// The arguments of that function, from those of the creating call. The first identifies the thing.
    pub release_args: Vec<Source>,
    /// Whether making the same thing again needs one more release, as with a reference count.
    pub counted: bool,
}

/// Where an argument of a releasing call comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// What was passed for the parameter with this index.
    Input(usize),
    /// What the call stored through the parameter with this index, or one field of that.
    Output(usize, Option<&'static str>),
    Literal(i64),
    /// An output of the releasing call itself.
    Discarded,
}

#[derive(Debug)]
pub struct Release {
    pub family: &'static str,
    /// The index of the parameter that identifies the thing.
    pub param: usize,
    /// The index of the parameter that gives a length, if everything in that range of addresses is released.
    pub extent: Option<usize>,
}

impl Record {
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// Its size in that release's header.
    pub fn size_in(&self, version: Version) -> usize {
        as_of(version, &self.earlier_sizes, self.size)
    }
}

impl Constant {
    /// Its value in that release of HIP on AMD.
    pub fn value_in(&self, version: Version) -> i128 {
        as_of(version, &self.earlier_values, self.value)
    }
}

fn as_of<T: Copy>(version: Version, earlier: &[(Version, T)], newest: T) -> T {
    earlier.iter().find(|(changed, _)| version < *changed).map_or(newest, |(_, value)| *value)
}

impl Function {
    /// The index of the parameter with this name.
    pub fn param(&self, name: &str) -> Option<usize> {
        self.params.iter().position(|param| param.name == name)
    }

    /// Whether its name says that it copies or sets memory.
    pub fn writes_memory(&self) -> bool {
        (self.name.contains("Memcpy") || self.name.contains("Memset")) && !self.name.contains("Params")
    }

    /// The index of the parameter that takes a stream.
    pub fn stream(&self) -> Option<usize> {
        self.params.iter().position(|param| param.ty == Type::Handle("hipStream_t"))
    }

    /// Whether it works on a graph without launching it, so that the work which it describes is not done yet.
    pub fn edits_graph(&self) -> bool {
        let is_graph = |ty| matches!(ty, Type::Handle("hipGraph_t" | "hipGraphNode_t" | "hipGraphExec_t"));
        let takes_one =
            |param: &Param| matches!(param.ty, Type::Pointer { to, .. } if is_graph(*to)) || is_graph(param.ty);
        self.queueing != Some(Queueing::LaunchesGraph) && self.params.iter().any(takes_one)
    }

    /// Whether it can take away memory that a buffer lies in.
    pub fn releases_buffers(&self) -> bool {
        let holds_bytes =
            |release: &Release| ["memory", "mapping", "array", "mipmapped-array"].contains(&release.family);
        self.reach == Reach::DeviceReset || self.releases.iter().any(holds_bytes)
    }

    /// If it gives a level of a mipmapped array, the indices of that output and of the array.
    pub fn gives_level(&self) -> Option<(usize, usize)> {
        match self.params[..] {
            [
                Param { ty: Type::Pointer { to: Type::Handle("hipArray_t"), .. }, .. },
                Param { ty: Type::Handle("hipMipmappedArray_t"), .. },
                ..,
            ] => Some((0, 1)),
            _ => None,
        }
    }

    /// Its C declaration: `hipError_t hipFree(void *ptr)`.
    pub fn signature(&self) -> String {
        let params: Vec<_> = self.params.iter().map(|param| declaration(param.spelling, param.name)).collect();
        format!("{}({})", declaration(&self.returns.to_string(), self.name), params.join(", "))
    }
}

fn declaration(ty: &str, name: &str) -> String {
    let gap = if ty.ends_with('*') { "" } else { " " };
    format!("{ty}{gap}{name}")
}
