//! What a parameter or a struct's field is for, and which C types can play each role.
//!
//! A role is written `[out | inout] KIND[[]] [of NAME, ...]`: `pitch of dst`, `out memory`, `size[] of dsts, srcs`.

use std::fmt;

use super::{Flaw, Type};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Role {
    pub kind: RoleKind,
    pub passing: Passing,
    /// Whether it is a list, each of whose items is of that kind.
    pub is_list: bool,
    /// The indices of the parameters, or the fields of the same struct, that it measures or locates.
    pub operands: Vec<usize>,
    /// Whether it only follows from a declaration's name and type, so that no check may rest on it.
    pub is_guessed: bool,
    /// Whether it is an output that only describes the device, the build or the moment, and so is not compared.
    pub is_incidental: bool,
}

/// Who gives the value. A parameter that the runtime writes is a pointer to the value; such a field is the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// The caller. A struct, list or text that is passed so has to come back unchanged, even if it is not `const`.
    In,
    /// The runtime.
    Out,
    /// The caller first, and then the runtime.
    InOut,
}

/// Defines [`RoleKind`] together with the word for each kind, so that none can lack one.
macro_rules! role_kinds {
    ($($(#[$doc:meta])* $kind:ident = $word:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum RoleKind {
            $($(#[$doc])* $kind,)*
        }

        impl RoleKind {
            pub const ALL: &[RoleKind] = &[$(Self::$kind),*];

            pub fn named(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$kind),)*
                    _ => None,
                }
            }

            pub fn word(self) -> &'static str {
                match self {
                    $(Self::$kind => $word,)*
                }
            }
        }
    };
}

role_kinds! {
    /// Memory or an array whose bytes the call's work writes.
    Destination = "destination",
    /// Memory or an array whose bytes the call's work copies.
    Source = "source",
    /// Memory that the call makes, releases, describes or asks about, without copying or filling it.
    Memory = "memory",
    /// The host's address for a device variable that the call's work writes.
    DestinationSymbol = "destination-symbol",
    /// The host's address for a device variable that the call's work copies.
    SourceSymbol = "source-symbol",
    /// The host's address for a device variable that the call asks about.
    Symbol = "symbol",

    /// A length in bytes.
    Size = "size",
    /// The length of a fill, or of each of its rows, in elements.
    Elements = "elements",
    /// The bytes in one element.
    ElementSize = "element-size",
    /// The length of a row: in bytes, or in elements for most arrays.
    Width = "width",
    /// A number of rows.
    Height = "height",
    /// A number of slices.
    Depth = "depth",
    /// A struct of a width, a height and a depth.
    Extent = "extent",
    /// The distance from the start of one row to the start of the next.
    Pitch = "pitch",
    /// The number of rows from the start of one slice to the start of the next.
    SliceHeight = "slice-height",
    /// Where the work starts within a row, or within linear memory.
    Offset = "offset",
    /// The row at which the work starts.
    RowOffset = "row-offset",
    /// The slice at which the work starts.
    SliceOffset = "slice-offset",
    /// A struct of those three offsets.
    Position = "position",
    /// The number of items in a list.
    Count = "count",

    /// The host's address for a kernel.
    Kernel = "kernel",
    /// A pointer to each of a kernel's arguments.
    Arguments = "arguments",
    /// The number of blocks in a launch, in one dimension or all three.
    Grid = "grid",
    /// The number of threads in a block, in one dimension or all three.
    Block = "block",
    /// The bytes of dynamic shared memory that each block gets.
    SharedSize = "shared-size",
    /// A code object in host memory.
    Code = "code",
    Callback = "callback",
    /// A pointer that the runtime hands to a callback, and never follows.
    UserData = "user-data",

    /// A device's number.
    Device = "device",
    /// The stream in which the call puts its work. A stream that is only made, changed or asked about is a handle.
    Stream = "stream",
    Handle = "handle",
    /// What is stored in memory, or compared with it.
    Value = "value",
    /// The name of a file. In a spec, a relative one is taken from the folder of the spec.
    Path = "path",
    /// Bits that each stand for something.
    Flags = "flags",
    /// A member of an enum.
    Choice = "choice",
    /// A number of none of the other kinds, such as a priority or an index.
    Number = "number",
    Text = "text",
    /// A struct of none of the other kinds. Its fields have roles of their own.
    Struct = "struct",
    /// Bytes whose type depends on another argument, such as an attribute's value.
    Data = "data",
    /// A file descriptor that the call opens. hipspec closes it when the case ends, and can pass it to another process.
    Descriptor = "descriptor",
    /// Room that the header keeps free.
    Reserved = "reserved",
}

/// Whether a role is that of a parameter or of a field, which differ in how the runtime writes them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Function,
    Struct,
}

impl Passing {
    /// Takes `out` or `inout` off the start of a role.
    pub fn split(text: &str) -> (Passing, &str) {
        match text.split_once(' ').unwrap_or((text, "")) {
            ("out", rest) => (Passing::Out, rest),
            ("inout", rest) => (Passing::InOut, rest),
            _ => (Passing::In, text),
        }
    }
}

impl RoleKind {
    pub fn is_destination(self) -> bool {
        matches!(self, Self::Destination | Self::DestinationSymbol)
    }

    /// Whether one value of this kind can have this type.
    fn fits(self, ty: Type, passing: Passing) -> bool {
        let is_address = matches!(ty, Type::Pointer { to: Type::Void, .. });
        let is_operand = is_address || matches!(ty, Type::Handle("hipArray_t") | Type::Record(_));
        let is_integer = matches!(ty, Type::Int(_));
        let has_three = matches!(ty, Type::Record(record) if record.fields.len() == 3);
        match self {
            Self::Destination => is_operand && !matches!(ty, Type::Pointer { is_const: true, .. }),
            Self::Source => is_operand,
            Self::Memory => is_address || matches!(ty, Type::Record(_)),
            Self::DestinationSymbol
            | Self::SourceSymbol
            | Self::Symbol
            | Self::Kernel
            | Self::Code
            | Self::UserData => is_address,
            Self::Size
            | Self::Elements
            | Self::ElementSize
            | Self::Width
            | Self::Height
            | Self::Depth
            | Self::Pitch
            | Self::SliceHeight
            | Self::Offset
            | Self::RowOffset
            | Self::SliceOffset
            | Self::Count
            | Self::SharedSize
            | Self::Value
            | Self::Flags => is_integer,
            Self::Extent | Self::Position => has_three,
            Self::Grid | Self::Block => is_integer || has_three,
            Self::Arguments => matches!(ty, Type::Pointer { to: Type::Pointer { to: Type::Void, .. }, .. }),
            Self::Callback => matches!(ty, Type::Callback(_)),
            Self::Device => matches!(ty, Type::Int(integer) if integer.name == "int"),
            Self::Stream => ty == Type::Handle("hipStream_t"),
            Self::Handle => matches!(ty, Type::Handle(_)),
            Self::Choice => matches!(ty, Type::Enum(_)),
            Self::Number => is_integer || matches!(ty, Type::Float { .. } | Type::Bool),
            Self::Text | Self::Path => {
                matches!(ty, Type::Pointer { to: Type::Char, .. } | Type::Array { of: Type::Char, .. })
                    || (ty == Type::Char && passing != Passing::In)
            }
            Self::Struct => matches!(ty, Type::Record(_) | Type::Pointer { to: Type::Record(_), .. }),
            Self::Data => matches!(ty, Type::Pointer { .. } | Type::Array { .. } | Type::Void),
            Self::Descriptor => passing == Passing::Out && (is_integer || ty == Type::Void),
            Self::Reserved => true,
        }
    }
}

impl Role {
    /// `index_of` finds an operand by its name.
    pub(super) fn read(text: &'static str, index_of: impl Fn(&str) -> Option<usize>) -> Result<Role, Flaw> {
        let (passing, rest) = Passing::split(text);
        let (word, operands) = rest.split_once(' ').map_or((rest, None), |(word, rest)| (word, Some(rest)));
        let (word, is_list) = word.strip_suffix("[]").map_or((word, false), |word| (word, true));
        let kind = RoleKind::named(word).ok_or(Flaw::NotARole(text))?;
        let operands = operands.map(|rest| rest.strip_prefix("of ").ok_or(Flaw::NotARole(text))).transpose()?;
        let names = operands.into_iter().flat_map(|names| names.split(',')).map(str::trim);
        let operands = names.map(|name| index_of(name).ok_or(Flaw::NoSuchMember(name))).collect::<Result<_, _>>()?;
        Ok(Role { kind, passing, is_list, operands, is_guessed: false, is_incidental: false })
    }

    /// Whether a parameter or a field of this type can have the role.
    pub(super) fn fits(&self, ty: Type, holder: Holder) -> bool {
        let is_stored_through = holder == Holder::Function && self.passing != Passing::In;
        if !is_stored_through && !self.is_list {
            return self.kind.fits(ty, self.passing);
        }
        if let Type::Pointer { to, is_const } = ty {
            !(is_const && is_stored_through) && self.kind.fits(*to, self.passing)
        } else {
            matches!(ty, Type::Array { of, .. } if self.kind.fits(*of, self.passing))
        }
    }

    /// Whether it is of this kind, and the caller alone gives it.
    pub fn is_input(&self, kind: RoleKind) -> bool {
        self.kind == kind && self.passing == Passing::In
    }

    /// The role as the table writes it. `name_of` gives an operand's name.
    pub fn spelled(&self, name_of: impl Fn(usize) -> &'static str) -> String {
        let passing = match self.passing {
            Passing::In => "",
            Passing::Out => "out ",
            Passing::InOut => "inout ",
        };
        let operands: Vec<_> = self.operands.iter().map(|&index| name_of(index)).collect();
        let (list, of) = (if self.is_list { "[]" } else { "" }, if operands.is_empty() { "" } else { " of " });
        format!("{passing}{}{list}{of}{}", self.kind, operands.join(", "))
    }
}

impl fmt::Display for RoleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}
