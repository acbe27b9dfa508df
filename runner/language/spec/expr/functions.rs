//! The language's own functions, each with its signature as the manual writes it.
//!
//! The parser reads parameters and defaults from the signature, and the family says where a function may stand. So a new
//! function is one line here, and the arm in `plan/eval` that the compiler then asks for.

use super::Work;

/// Declares an enum of functions, with `ALL`, which pairs each variant with its signature.
macro_rules! family {
    ($(#[$doc:meta])* $family:ident { $($variant:ident = $signature:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $family { $($variant,)* }

        impl $family {
            pub const ALL: &[(&str, $family)] = &[$(($signature, $family::$variant),)*];
        }
    };
}

family! {
    /// What a call does to memory. `plan/eval/effects.rs` lowers each to a primitive.
    EffectKind {
        Copy = "copy(dst, src, bytes)",
        Copy2d = "copy2d(dst, dpitch, src, spitch, width, height)",
        Copy3d = "copy3d(dst, dst_pos, src, src_pos, extent)",
        CopyDescribed = "copy_described(description)",
        Fill = "fill(dst, value, count, element_bytes = 1)",
        Fill2d = "fill2d(dst, pitch, value, width, height, element_bytes = 1)",
        Fill3d = "fill3d(dst, value, extent)",
        Store = "store(dst, type, values, within = 0)",
        Swap = "swap(a, b, bytes)",
        Unspecified = "unspecified(pointer, bytes)",
    }
}

family! {
    /// A step that the host does at once. `plan/eval/own_steps.rs` lowers each to actions.
    HostStep {
        Write = "write(dst, value, count = 1, element_bytes = 1)",
        Verify = "verify(buffer)",
        Open = "open(gate)",
        Wait = "wait(gate)",
        Join = "join(name)",
    }
}

family! {
    /// A step that puts work in the stream which is its first argument, and gives a code as a HIP call does.
    /// `plan/eval/own_steps.rs` lowers each to a task. `launch` is one too, and is parsed apart for its kernel's name.
    StreamStep {
        Delay = "delay(stream, milliseconds)",
        Hold = "hold(stream, gate)",
        Mark = "mark(stream)",
    }
}

/// The name of the check that judges the marks, for `fails`.
pub const ORDER_CHECK: &str = "order";

family! {
    /// Makes a buffer, or starts to shadow one. It has a value, and may also stand alone as a step.
    Allocator {
        Buffer = "buffer(kind, bytes)",
        Pitched = "pitched(kind, width, height, depth = 1)",
        Array = "array(element_bytes, width, height = 0, depth = 0)",
        Track = "track(kind, pointer, bytes)",
        View = "view(buffer, pointer)",
        TrackArray = "track_array(array, element_bytes, width, height = 0, depth = 0)",
    }
}

family! {
    /// A value that takes a runtime to give, so it cannot stand in `where` or `devices`.
    Query {
        Untouched = "untouched(name)",
        Since = "since(major, minor)",
        Attribute = "attribute(which)",
        Text = "text(pointer, bytes)",
        FileText = "file_text(name)",
        Gate = "gate()",
        KernelImage = "kernel_image(arch = null, options = null)",
        Damaged = "damaged(image, size = null, at = 0, bytes = null)",
        File = "file(contents = null)",
        HostSymbol = "host_symbol(name)",
        HostFunction = "host_function(dst, value, count)",
        StreamCallback = "stream_callback(dst, value, count)",
    }
}

family! {
    /// A value that depends on its arguments alone, so it may stand anywhere.
    Pure {
        Len = "len(list)",
        Min = "min(a, ...)",
        Max = "max(a, ...)",
        Address = "address(n)",
        Path = "path(name)",
        Contains = "contains(text, part)",
    }
}

/// A function of the language, other than an effect, whose arguments are plain expressions.
#[derive(Clone, Copy, Debug)]
pub enum Builtin {
    Pure(Pure),
    Query(Query),
    Allocate(Allocator),
    Host(HostStep),
    Stream(StreamStep),
    /// Its arguments are the stream, the destination, the value or source, and the count.
    Launch(Work),
    /// `launch` of a kernel in `code`. Its arguments are the stream, the kernel's name as a text, the grid, the block,
    /// the bytes of shared memory, and then the kernel's own.
    LaunchOwn,
    On,
    /// Its arguments are a pointer, and the call of a HIP function that is made through it.
    Through,
}

/// What a function's name stands for, and so how its arguments are parsed.
#[derive(Clone, Copy, Debug)]
pub(super) enum Callee {
    Builtin(Builtin),
    Effect(EffectKind),
    Each,
    Out,
    SizeOf,
    Has,
    Launch,
}

/// Every function of the language, by its signature.
pub(super) fn callees() -> impl Iterator<Item = (&'static str, Callee)> {
    fn of<T: Copy>(
        all: &'static [(&'static str, T)],
        family: fn(T) -> Builtin,
    ) -> impl Iterator<Item = (&'static str, Callee)> {
        all.iter().map(move |&(signature, member)| (signature, Callee::Builtin(family(member))))
    }
    [
        ("each(i, n, expr)", Callee::Each),
        ("out(x, type)", Callee::Out),
        ("sizeof(type)", Callee::SizeOf),
        ("has(function)", Callee::Has),
        ("launch(stream, kernel, dst, value, count)", Callee::Launch),
        ("on(device, expr)", Callee::Builtin(Builtin::On)),
        ("through(pointer, call)", Callee::Builtin(Builtin::Through)),
    ]
    .into_iter()
    .chain(of(Pure::ALL, Builtin::Pure))
    .chain(of(Allocator::ALL, Builtin::Allocate))
    .chain(of(Query::ALL, Builtin::Query))
    .chain(of(HostStep::ALL, Builtin::Host))
    .chain(of(StreamStep::ALL, Builtin::Stream))
    .chain(EffectKind::ALL.iter().map(|&(signature, effect)| (signature, Callee::Effect(effect))))
}

/// The signature of every function of the language.
pub fn signatures() -> impl Iterator<Item = &'static str> {
    callees().map(|(signature, _)| signature)
}

pub(super) fn name_in(signature: &str) -> &str {
    signature.split('(').next().unwrap_or(signature)
}

/// "`a`, `b` or `c`"
pub(super) fn one_of<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let mut quoted: Vec<_> = names.map(|name| format!("`{name}`")).collect();
    let last = quoted.pop().unwrap_or_default();
    if quoted.is_empty() { last } else { format!("{} or {last}", quoted.join(", ")) }
}

impl EffectKind {
    /// The names of all the effects, for a message.
    pub fn choices() -> String {
        one_of(Self::ALL.iter().map(|(signature, _)| name_in(signature)))
    }
}

/// Every effect, for the help that an editor shows.
pub fn effect_signatures() -> String {
    Vec::from_iter(EffectKind::ALL.iter().map(|(signature, _)| *signature)).join(", ")
}

/// Every function that is only a step, for the help that an editor shows.
pub fn step_signatures() -> String {
    let is_step = |callee| matches!(callee, Callee::Launch | Callee::Builtin(Builtin::Host(_) | Builtin::Stream(_)));
    Vec::from_iter(callees().filter(|&(_, callee)| is_step(callee)).map(|(signature, _)| signature)).join(", ")
}
