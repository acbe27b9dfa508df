//! The language's own vocabulary: its functions, effects, facts and named numbers.

use serde::{Deserialize, Serialize};

use super::Work;

pub const RESERVED: [&str; 9] = ["and", "or", "not", "if", "else", "true", "false", "null", "_"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MemoryKind {
    Device,
    Pageable,
    Pinned,
    Registered,
    Managed,
}

impl MemoryKind {
    pub fn name(self) -> &'static str {
        WORDS.iter().find(|(_, word)| *word == Word::Kind(self)).map_or("", |(name, _)| name)
    }
}

/// A bare word with a meaning of its own, unless the spec gives it another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Kind(MemoryKind),
    Amd,
    Nvidia,
    Sim,
    Arch,
    DeviceCount,
    Peers,
    Kernels,
    Dev,
    /// What the last `call` returned.
    Returned,
}

const WORDS: [(&str, Word); 14] = [
    ("device", Word::Kind(MemoryKind::Device)),
    ("pageable", Word::Kind(MemoryKind::Pageable)),
    ("pinned", Word::Kind(MemoryKind::Pinned)),
    ("registered", Word::Kind(MemoryKind::Registered)),
    ("managed", Word::Kind(MemoryKind::Managed)),
    ("amd", Word::Amd),
    ("nvidia", Word::Nvidia),
    ("sim", Word::Sim),
    ("arch", Word::Arch),
    ("device_count", Word::DeviceCount),
    ("peers", Word::Peers),
    ("kernels", Word::Kernels),
    ("dev", Word::Dev),
    ("returned", Word::Returned),
];

impl Word {
    pub fn named(name: &str) -> Option<Word> {
        WORDS.iter().find(|(other, _)| *other == name).map(|(_, word)| *word)
    }
}

const LIMITS: [(&str, i128); 33] = [
    ("CHAR_MIN", i8::MIN as i128),
    ("CHAR_MAX", i8::MAX as i128),
    ("SCHAR_MIN", i8::MIN as i128),
    ("SCHAR_MAX", i8::MAX as i128),
    ("UCHAR_MAX", u8::MAX as i128),
    ("SHRT_MIN", i16::MIN as i128),
    ("SHRT_MAX", i16::MAX as i128),
    ("USHRT_MAX", u16::MAX as i128),
    ("INT_MIN", i32::MIN as i128),
    ("INT_MAX", i32::MAX as i128),
    ("UINT_MAX", u32::MAX as i128),
    ("LONG_MIN", i64::MIN as i128),
    ("LONG_MAX", i64::MAX as i128),
    ("ULONG_MAX", u64::MAX as i128),
    ("LLONG_MIN", i64::MIN as i128),
    ("LLONG_MAX", i64::MAX as i128),
    ("ULLONG_MAX", u64::MAX as i128),
    ("SIZE_MAX", u64::MAX as i128),
    ("SSIZE_MAX", i64::MAX as i128),
    ("PTRDIFF_MAX", i64::MAX as i128),
    ("UINTPTR_MAX", u64::MAX as i128),
    ("INT8_MIN", i8::MIN as i128),
    ("INT8_MAX", i8::MAX as i128),
    ("UINT8_MAX", u8::MAX as i128),
    ("INT16_MIN", i16::MIN as i128),
    ("INT16_MAX", i16::MAX as i128),
    ("UINT16_MAX", u16::MAX as i128),
    ("INT32_MIN", i32::MIN as i128),
    ("INT32_MAX", i32::MAX as i128),
    ("UINT32_MAX", u32::MAX as i128),
    ("INT64_MIN", i64::MIN as i128),
    ("INT64_MAX", i64::MAX as i128),
    ("UINT64_MAX", u64::MAX as i128),
];

/// `INT_MAX` and its kin.
pub fn limit_named(name: &str) -> Option<i128> {
    LIMITS.iter().find(|(other, _)| *other == name).map(|(_, value)| *value)
}

pub fn predefined_names() -> impl Iterator<Item = &'static str> {
    WORDS.iter().map(|(name, _)| *name).chain(LIMITS.iter().map(|(name, _)| *name))
}

#[derive(Clone, Copy, Debug)]
pub enum Builtin {
    Len,
    Min,
    Max,
    Address,
    Untouched,
    Buffer,
    Pitched,
    Array,
    Track,
    TrackArray,
    On,
    Since,
    Attribute,
    Write,
    Verify,
    Delay,
    /// Its arguments are the stream, the destination, the value or source, and the count.
    Launch(Work),
    KernelImage,
    HostSymbol,
    HostFunction,
    StreamCallback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectKind {
    Copy,
    Copy2d,
    Copy3d,
    CopyDescribed,
    Fill,
    Fill2d,
    Fill3d,
    Swap,
    Unspecified,
}

/// Which function of the language a name stands for.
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

/// Each function as the manual writes it. The parser reads parameters and defaults from here.
pub(super) const FUNCTIONS: [(&str, Callee); 34] = [
    ("each(i, n, expr)", Callee::Each),
    ("out(x, type)", Callee::Out),
    ("sizeof(type)", Callee::SizeOf),
    ("has(function)", Callee::Has),
    ("launch(stream, kernel, dst, value, count)", Callee::Launch),
    ("len(list)", Callee::Builtin(Builtin::Len)),
    ("min(a, ...)", Callee::Builtin(Builtin::Min)),
    ("max(a, ...)", Callee::Builtin(Builtin::Max)),
    ("address(n)", Callee::Builtin(Builtin::Address)),
    ("untouched(name)", Callee::Builtin(Builtin::Untouched)),
    ("buffer(kind, bytes)", Callee::Builtin(Builtin::Buffer)),
    ("pitched(kind, width, height, depth = 1)", Callee::Builtin(Builtin::Pitched)),
    ("array(element_bytes, width, height = 0, depth = 0)", Callee::Builtin(Builtin::Array)),
    ("track(kind, pointer, bytes)", Callee::Builtin(Builtin::Track)),
    ("track_array(array, element_bytes, width, height = 0, depth = 0)", Callee::Builtin(Builtin::TrackArray)),
    ("on(device, expr)", Callee::Builtin(Builtin::On)),
    ("since(major, minor)", Callee::Builtin(Builtin::Since)),
    ("attribute(which)", Callee::Builtin(Builtin::Attribute)),
    ("write(dst, value, count = 1, element_bytes = 1)", Callee::Builtin(Builtin::Write)),
    ("verify(buffer)", Callee::Builtin(Builtin::Verify)),
    ("delay(stream, milliseconds)", Callee::Builtin(Builtin::Delay)),
    ("kernel_image()", Callee::Builtin(Builtin::KernelImage)),
    ("host_symbol(name)", Callee::Builtin(Builtin::HostSymbol)),
    ("host_function(dst, value, count)", Callee::Builtin(Builtin::HostFunction)),
    ("stream_callback(dst, value, count)", Callee::Builtin(Builtin::StreamCallback)),
    ("copy(dst, src, bytes)", Callee::Effect(EffectKind::Copy)),
    ("copy2d(dst, dpitch, src, spitch, width, height)", Callee::Effect(EffectKind::Copy2d)),
    ("copy3d(dst, dst_pos, src, src_pos, extent)", Callee::Effect(EffectKind::Copy3d)),
    ("copy_described(description)", Callee::Effect(EffectKind::CopyDescribed)),
    ("fill(dst, value, count, element_bytes = 1)", Callee::Effect(EffectKind::Fill)),
    ("fill2d(dst, pitch, value, width, height, element_bytes = 1)", Callee::Effect(EffectKind::Fill2d)),
    ("fill3d(dst, value, extent)", Callee::Effect(EffectKind::Fill3d)),
    ("swap(a, b, bytes)", Callee::Effect(EffectKind::Swap)),
    ("unspecified(pointer, bytes)", Callee::Effect(EffectKind::Unspecified)),
];
