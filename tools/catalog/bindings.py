"""Reads the declarations of one HIP release from bindgen's Rust, and spells their types as C does."""

import re
from dataclasses import dataclass
from typing import NamedTuple

SCALARS = {
    "c_void": "void",
    "bool": "bool",
    "c_char": "char",
    "c_schar": "signed char",
    "c_uchar": "unsigned char",
    "c_short": "short",
    "c_ushort": "unsigned short",
    "c_int": "int",
    "c_uint": "unsigned int",
    "c_long": "long",
    "c_ulong": "unsigned long",
    "c_longlong": "long long",
    "c_ulonglong": "unsigned long long",
    "usize": "size_t",
    "f32": "float",
    "f64": "double",
    **{f"i{bits}": f"int{bits}_t" for bits in (8, 16, 32, 64)},
    **{f"u{bits}": f"uint{bits}_t" for bits in (8, 16, 32, 64)},
}
# bindgen appends `_` to a C name that Rust reserves.
RESERVED = {"type_", "mod_", "fn_", "ref_", "in_", "match_", "move_", "box_", "loop_", "use_"}


class Version(NamedTuple):
    major: int
    minor: int

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}"

    @staticmethod
    def parse(text: str) -> "Version":
        major, minor = text.split(".")
        return Version(int(major), int(minor))


class Member(NamedTuple):
    """A field or a parameter."""

    name: str
    type: str
    bits: tuple[int, int] | None = None


class Signature(NamedTuple):
    returns: str
    params: list[Member]


class Aggregate(NamedTuple):
    is_union: bool
    min_align: int
    members: list[Member]


class Constant(NamedTuple):
    type: str
    value: int
    is_macro: bool


@dataclass
class Bindings:
    version: Version
    typedefs: dict[str, str]
    callbacks: dict[str, Signature]
    enums: list[str]
    aggregates: dict[str, Aggregate]
    constants: dict[str, Constant]
    functions: dict[str, Signature]


def is_hip(name: str) -> bool:
    """Whether a name is of the runtime API, and not of hipRTC or the C library."""
    return re.match(r"(?i)hip(?!rtc|_version)", name) is not None


def c_type(rust: str) -> str:
    if array := re.fullmatch(r"\[(.+); (\d+)(?:usize)?\]", rust):
        element, bracket, inner = c_type(array[1]).partition("[")
        return f"{element}[{array[2]}]{bracket}{inner}"
    if pointer := re.fullmatch(r"\*(mut|const) (.+)", rust):
        target = c_type(pointer[2])
        if target.endswith("*"):
            return f"{target}const *" if pointer[1] == "const" else f"{target}*"
        return f"const {target} *" if pointer[1] == "const" else f"{target} *"
    return SCALARS.get(rust, rust)


def members(text: str) -> list[Member]:
    pairs = re.findall(r"(\w+): ([^,]+)", text)
    return [Member(name[:-1] if name in RESERVED else name, c_type(rust.strip())) for name, rust in pairs]


def signature(params: str, returns: str) -> Signature:
    return Signature(c_type(returns) if returns else "void", members(params))


def bit_fields(text: str, record: str) -> list[Member]:
    """The bit fields of a struct, which bindgen gives as accessors."""
    accessors = text.partition(f"impl {record} {{")[2].partition("pub fn new_bitfield_1")[0]
    getter = r"pub fn (\w+)\(&self\) -> (\w+) {[^}]*?\.get\((\d+)usize, (\d+)u8\)"
    return [
        Member(name, c_type(rust), (int(first), int(width)))
        for name, rust, first, width in re.findall(getter, accessors)
    ]


def aggregates(text: str) -> dict[str, Aggregate]:
    found = {}
    for align, kind, name, body in re.findall(
        r"(?:#\[repr\(align\((\d+)\)\)\] )?pub (struct|union) (\w+) {(.*?)}", text
    ):
        fields = members(body)
        if any(field.name.startswith("_bitfield") for field in fields):
            if not all(field.name.startswith(("_bitfield", "__bindgen_padding")) for field in fields):
                raise ValueError(f"{name} mixes bit fields with others, which the generator cannot lay out")
            fields = bit_fields(text, name)
        if "_unused" not in body:
            found[name] = Aggregate(kind == "union", int(align or 1), fields)
    return found


def constants(text: str) -> dict[str, Constant]:
    found = {}
    for name, rust, value in re.findall(r"pub const (\w+): (\w+) = (-?\d+);", text):
        if name.startswith(f"{rust}_"):
            found[name.removeprefix(f"{rust}_")] = Constant(rust, int(value), is_macro=False)
        elif rust in SCALARS:
            plain = {"u32": "unsigned int", "i32": "int"}.get(rust, SCALARS[rust])
            found[name] = Constant(plain, int(value), is_macro=True)
        else:
            # A member of an enum that has no name.
            found[name] = Constant("unsigned int", int(value), is_macro=False)
    return {name: constant for name, constant in found.items() if is_hip(name)}


def parse(source: str) -> Bindings:
    lines = (line.strip() for line in source.splitlines())
    text = " ".join(line for line in lines if not line.startswith(("#[doc", "#[derive")))
    text = re.sub(r"::std::(os::raw|option)::", "", text)

    major, minor = (int(re.findall(rf"HIP_VERSION_{part}: u32 = (\d+);", text)[0]) for part in ("MAJOR", "MINOR"))
    values = constants(text)
    declared = {name: rust for name, rust in re.findall(r"pub type (\w+) = (.+?);(?! \d)", text) if is_hip(name)}
    enums = [name for name in declared if any(constant.type == name for constant in values.values())]
    if wide := [name for name in enums if declared[name] not in ("c_uint", "c_int")]:
        raise ValueError(f"the catalog takes every enum to be four bytes, and these are not: {wide}")

    typedefs, callbacks = {}, {}
    for name, rust in declared.items():
        if callback := re.fullmatch(r'Option< ?unsafe extern "C" fn\((.*)\)(?: -> (\w+))?,? ?>', rust):
            callbacks[name] = signature(callback[1], callback[2])
        elif name not in enums:
            typedefs[name] = c_type(rust)
    typedefs |= {alias: name for name, alias in re.findall(r"pub use self::(\w+) as (\w+);", text) if is_hip(alias)}

    functions = {
        name: signature(params, returns)
        for name, params, returns in re.findall(r"pub fn (\w+)\(([^{}]*?)\)(?: -> ([^;{}]*))?; }", text)
        if is_hip(name)
    }
    return Bindings(Version(major, minor), typedefs, callbacks, enums, aggregates(text), values, functions)
