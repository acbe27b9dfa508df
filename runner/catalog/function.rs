//! One of HIP's functions: its C declaration, and what a call of it means.

use std::sync::OnceLock;

use serde::Deserialize;

use super::bearing::Bearing;
use super::c::{Place, Problem, ProblemKind};
use super::cuda::Counterpart;
use super::{ByValue, Code, Passing, Role, RoleKind, Type, Version};

#[derive(Clone, Debug)]
pub struct Function {
    /// Its place among `catalog::functions()`, for tables that have an entry for each. A function that a header or a
    /// spec has made or changed has a number beyond those, which no other has in this process.
    pub index: usize,
    pub origin: Origin,
    /// Where it is declared, unless that is in the catalog.
    pub place: Option<&'static Place>,
    pub name: &'static str,
    /// The part of the API that it belongs to: `memory`, `stream`, `graph`.
    pub family: &'static str,
    /// What AMD's library exports it as, which a macro in the header may make differ from its name.
    pub symbol: &'static str,
    pub returns: Type,
    pub params: Vec<Param>,
    /// The release from which on AMD's library exports it with these parameters.
    pub since: Version,
    /// Whether earlier releases gave its name to a function with other parameters, so that an export proves nothing.
    pub is_retyped: bool,
    /// What a successful call leaves to be released.
    pub creates: Vec<Creation>,
    /// What a successful call releases.
    pub releases: Vec<Disposal>,
    pub reach: Reach,
    pub queueing: Option<Queueing>,
    /// The graphics API without which it can only refuse, or work on nothing.
    pub graphics: Option<GraphicsApi>,
    /// What its entry says of the order of work. [`Function::bearing`] has the answer for one that says nothing.
    pub order: Option<Bearing>,
    /// The function whose meaning it shares, as `hipMemcpy_spt` shares that of `hipMemcpy`.
    pub twin_of: Option<&'static str>,
    pub blocks: Blocking,
    pub current_device: DeviceChange,
    pub last_error: LastError,
    /// Whether a code other than success can be its answer, as `hipErrorNotReady` is, and not a refusal.
    pub is_query: bool,
    /// The indices of the outputs that both vendors leave alone when they refuse a call.
    pub kept_when_refused: Vec<usize>,
    /// The kind of memory that its `out memory` parameter gets, if it is an allocator.
    pub allocates: Option<Allocated>,
    /// Whether it may hand out something of which nobody has said who releases it.
    pub is_owner_unknown: bool,
    /// What a spec says that it is on NVIDIA, from each release of CUDA on, oldest first.
    pub counterparts: Vec<(Version, Option<Counterpart>)>,
}

/// Who says how a function is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Catalog,
    /// It is called as the catalog's function with this index is, and a spec has changed its names or its meaning.
    Restated {
        index: usize,
    },
    /// A header or a spec: it is new, or takes other types than the catalog's function of its name.
    Declared,
}

#[derive(Clone, Debug)]
pub struct Param {
    pub name: &'static str,
    pub ty: Type,
    /// The type as the header spells it.
    pub spelling: &'static str,
    pub role: Role,
}

/// Whether a call waits for work that was queued before it, as far as the vendors' documentation says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Blocking {
    /// It returns while that work is still held up.
    Never,
    /// As `Never`, unless it copies to or from pageable memory, or from the host to the host.
    OnHostMemory,
    /// Nothing is promised either way.
    May,
    /// It returns only when the work that it names is done.
    Always,
}

/// What a successful call does to the calling thread's current device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DeviceChange {
    #[default]
    Keeps,
    /// The device that it is given becomes current.
    Sets,
    /// Another device may become current, such as that of a context.
    MayChange,
}

/// What a call does to the calling thread's last error.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LastError {
    /// A refusal becomes the last error. Before HIP 7, AMD's runtime also records a success. On NVIDIA, a function
    /// whose counterpart is in CUDA's driver library records nothing.
    #[default]
    Records,
    /// A success leaves no new error, and nothing is known of a refusal.
    MayRecord,
    Clears,
    /// It gives what the thread's last call returned, a success too, and clears that.
    ClearsStatus,
    Keeps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Allocated {
    Device,
    Pinned,
    Managed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GraphicsApi {
    OpenGl,
    Vulkan,
}

/// The shape of the bytes that a call's work can write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footprint {
    Linear,
    Rows,
    Slices,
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

/// Something that a call makes, and how to release it.
#[derive(Clone, Debug)]
pub struct Creation {
    /// The kind of thing, within which the value of its handle or pointer tells one from another:
    /// `memory`, `registration`, `stream`, `capture`, `peer-access`.
    pub family: &'static str,
    /// The name of the function that releases it.
    pub release: &'static str,
    /// The arguments of that function, from those of the creating call. The first identifies the thing.
    pub release_args: Vec<Source>,
    /// Whether making the same thing again needs one more release, as with a reference count.
    pub counted: bool,
    /// The function that releases it, if that is not the catalog's of its name.
    pub(super) declared_release: OnceLock<&'static Function>,
}

impl Creation {
    pub fn releasing_function(&self) -> Option<&'static Function> {
        self.declared_release.get().copied().or_else(|| super::function(self.release))
    }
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

/// Something that a call releases.
#[derive(Clone, Debug)]
pub struct Disposal {
    pub family: &'static str,
    /// The index of the parameter that identifies the thing.
    pub param: usize,
    /// The index of the parameter that gives a length, if everything in that range of addresses is released.
    pub extent: Option<usize>,
}

impl Param {
    /// Whether the runtime may write through it only to the fields that have an `out` role.
    pub fn is_only_read(&self) -> bool {
        if self.role.is_guessed {
            return !may_be_written_through(self.ty) && !matches!(self.ty, Type::Pointer { to: Type::Void, .. });
        }
        let is_bytes =
            self.role.kind.is_destination() || matches!(self.role.kind, RoleKind::Memory | RoleKind::UserData);
        match self.role.passing {
            Passing::In => !is_bytes,
            Passing::InOut => self.ty.record().is_some_and(|it| it.fields.iter().all(|field| !field.role.is_guessed)),
            Passing::Out => false,
        }
    }
}

/// Whether it is or holds a pointer through which C lets a function write.
fn may_be_written_through(ty: Type) -> bool {
    match ty {
        Type::Pointer { to, is_const } => !is_const || may_be_written_through(*to),
        Type::Array { of, .. } => may_be_written_through(*of),
        Type::Record(record) => record.fields.iter().any(|field| may_be_written_through(field.ty)),
        Type::Void | Type::Bool | Type::Char | Type::Int(_) | Type::Float { .. } => false,
        Type::Enum(_) | Type::Handle(_) | Type::Callback(_) => false,
    }
}

impl Function {
    /// With no parameters yet, and nothing said of what it means.
    pub(super) fn bare(
        name: &'static str,
        symbol: &'static str,
        family: &'static str,
        returns: Type,
        since: Version,
    ) -> Function {
        Function {
            index: 0,
            origin: Origin::Catalog,
            place: None,
            name,
            family,
            symbol,
            returns,
            params: Vec::new(),
            since,
            is_retyped: false,
            creates: Vec::new(),
            releases: Vec::new(),
            reach: Reach::default(),
            queueing: None,
            graphics: None,
            order: None,
            twin_of: None,
            blocks: Blocking::May,
            current_device: DeviceChange::default(),
            last_error: LastError::default(),
            is_query: false,
            kept_when_refused: Vec::new(),
            allocates: None,
            is_owner_unknown: false,
            counterparts: Vec::new(),
        }
    }

    /// HIP's header also declares what its compiler calls, under names that C reserves.
    pub fn is_for_programs(&self) -> bool {
        !self.name.starts_with("__")
    }

    /// Why a declared function cannot be called.
    pub fn obstacle(&self) -> Option<Problem> {
        let (place, mut types) = (self.place?, self.params.iter().map(|param| param.ty).chain([self.returns]));
        let (ty, why) =
            types.find_map(|ty| if let Type::Record(it) = ty { Some((ty, ByValue::of(it).err()?)) } else { None })?;
        let message = format!("`{}` cannot pass a `{ty}` by value: {why}", self.name);
        Some(Problem { place: place.clone(), kind: ProblemKind::Unsupported, message })
    }

    /// Whether a call that gives this code is held to the check `last-error`.
    pub fn is_held_to_last_error(&self, may_be_refused: bool) -> bool {
        match self.last_error {
            LastError::Records => true,
            LastError::MayRecord => self.returns_code() && !may_be_refused,
            LastError::Clears | LastError::ClearsStatus | LastError::Keeps => false,
        }
    }

    /// Whether it returns an error code. A call of any other function counts as a success.
    pub fn returns_code(&self) -> bool {
        Code::of_result(self.returns, 0).is_some()
    }

    /// Whether it creates or releases something, or changes what a pool holds on to.
    pub fn may_leak(&self) -> bool {
        let changes_a_pool = self.params.first().is_some_and(|param| param.ty == Type::Handle("hipMemPool_t"))
            && self.params.iter().all(|param| param.role.passing == Passing::In);
        !self.creates.is_empty() || !self.releases.is_empty() || changes_a_pool
    }

    /// The index of the parameter with this name.
    pub fn param(&self, name: &str) -> Option<usize> {
        self.params.iter().position(|param| param.name == name)
    }

    /// The index of the first parameter of this kind that the caller gives.
    pub fn input(&self, kind: RoleKind) -> Option<usize> {
        self.params.iter().position(|param| param.role.is_input(kind))
    }

    /// The index of the first parameter of this kind that the runtime writes.
    pub fn output(&self, kind: RoleKind) -> Option<usize> {
        self.params.iter().position(|param| param.role.kind == kind && param.role.passing == Passing::Out)
    }

    /// The index of the parameter that names the device which a successful call makes current.
    pub fn sets_device(&self) -> Option<usize> {
        (self.current_device == DeviceChange::Sets).then(|| self.input(RoleKind::Device))?
    }

    /// The largest shape that its work can write, whether the work is done now or by a graph later, and however deep
    /// in a struct the destination lies. `None` if it has no destination.
    pub fn footprint(&self) -> Option<Footprint> {
        footprint(&self.params.iter().map(|param| (&param.role, param.ty)).collect::<Vec<_>>())
    }

    /// Whether each valid call copies or sets memory, or adds a node that will.
    ///
    /// A destination below an argument's own fields does not count, since it lies in one member of a union. Nor does
    /// that of a call which only changes a node, since a spec can check such a call by reading the node back.
    pub fn writes_memory(&self) -> bool {
        let has_destination = |param: &Param| {
            let mut fields = param.ty.record().into_iter().flat_map(|record| &record.fields);
            param.role.kind.is_destination() || fields.any(|field| field.role.kind.is_destination())
        };
        let changes_a_node = self.params.iter().any(|param| matches!(param.ty, Type::Handle("hipGraphNode_t")));
        !changes_a_node && self.params.iter().filter(|param| param.role.passing != Passing::Out).any(has_destination)
    }

    /// The index of the parameter that takes a stream, whether to put work in it or as a handle.
    pub fn stream(&self) -> Option<usize> {
        self.params.iter().position(|param| matches!(param.ty, Type::Handle("hipStream_t")))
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
        let holds_bytes = |release: &Disposal| {
            ["memory", "ipc-memory", "mapping", "array", "mipmapped-array"].contains(&release.family)
        };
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

/// `members` are a function's parameters, or a struct's fields.
fn footprint(members: &[(&Role, Type)]) -> Option<Footprint> {
    let of_member = |&(role, ty): &(&Role, Type)| {
        let measures_a_destination = role.operands.iter().any(|&operand| members[operand].0.kind.is_destination());
        if role.kind.is_destination() {
            Some(Footprint::Linear)
        } else if measures_a_destination && role.kind == RoleKind::Height {
            Some(Footprint::Rows)
        } else if measures_a_destination && matches!(role.kind, RoleKind::Depth | RoleKind::Extent) {
            Some(Footprint::Slices)
        } else {
            footprint(&ty.record()?.fields.iter().map(|field| (&field.role, field.ty)).collect::<Vec<_>>())
        }
    };
    members.iter().filter(|(role, _)| role.passing != Passing::Out).filter_map(of_member).max()
}

fn declaration(ty: &str, name: &str) -> String {
    let gap = if ty.ends_with('*') { "" } else { " " };
    format!("{ty}{gap}{name}")
}
