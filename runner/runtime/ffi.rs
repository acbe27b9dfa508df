//! A call to a C function whose signature is known only at run time.

use std::ffi::{CStr, c_void};
use std::ptr;
use std::sync::OnceLock;

use libffi::middle::{Cif, CodePtr, Type as FfiType};

use super::{Arg, Returned, Unavailable};
use crate::catalog::{self, Code, Function, Type};

const _: () =
    assert!(cfg!(target_endian = "little") && size_of::<usize>() == 8, "HIP needs a 64-bit little-endian host");

/// How a value travels to or from a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    Void,
    Int {
        bytes: usize,
        signed: bool,
    },
    Float {
        bytes: usize,
    },
    Pointer,
    /// A struct of integers and pointers, which is the only kind that HIP and CUDA pass by value.
    Record {
        size: usize,
        align: usize,
    },
}

impl Transfer {
    pub fn of(ty: &Type) -> Self {
        match *ty {
            Type::Void => Self::Void,
            Type::Bool => Self::Int { bytes: 1, signed: false },
            Type::Char => Self::Int { bytes: 1, signed: true },
            Type::Int(integer) => Self::Int { bytes: integer.bytes, signed: integer.signed },
            Type::Enum(_) => Self::Int { bytes: 4, signed: true },
            Type::Float { bytes } => Self::Float { bytes },
            Type::Handle(_) | Type::Callback(_) | Type::Pointer { .. } | Type::Array { .. } => Self::Pointer,
            Type::Record(record) => Self::Record { size: record.size, align: record.align },
        }
    }

    fn ffi_type(self) -> FfiType {
        match self {
            Self::Void => FfiType::void(),
            Self::Int { bytes: 1, signed: true } => FfiType::i8(),
            Self::Int { bytes: 1, .. } => FfiType::u8(),
            Self::Int { bytes: 2, signed: true } => FfiType::i16(),
            Self::Int { bytes: 2, .. } => FfiType::u16(),
            Self::Int { bytes: 4, signed: true } => FfiType::i32(),
            Self::Int { bytes: 4, .. } => FfiType::u32(),
            Self::Int { .. } => FfiType::u64(),
            Self::Float { bytes: 4 } => FfiType::f32(),
            Self::Float { .. } => FfiType::f64(),
            Self::Pointer => FfiType::pointer(),
            Self::Record { size, align } => {
                FfiType::structure(vec![Self::Int { bytes: align, signed: false }.ffi_type(); size / align])
            }
        }
    }

    /// The word that holds `arg`, if the parameter and `arg` are both integers or pointers.
    fn word(self, arg: &Arg) -> Option<u64> {
        match (self, *arg) {
            (Self::Int { .. } | Self::Pointer, Arg::Int(value)) => Some(value as u64),
            (Self::Int { bytes: 8, .. } | Self::Pointer, Arg::Address(address)) => Some(address),
            (Self::Pointer, Arg::Block(block)) => Some(block.address()),
            _ => None,
        }
    }

    /// The words that hold `arg`, if it is of this kind.
    fn store(self, arg: &Arg, words: &mut Vec<u64>) -> Option<()> {
        match (self, *arg) {
            (Self::Float { bytes: 4 }, Arg::Float(value)) => words.push((value as f32).to_bits().into()),
            (Self::Float { .. }, Arg::Float(value)) => words.push(value.to_bits()),
            (Self::Record { size, .. }, Arg::Record(bytes)) if bytes.len() == size => {
                words.extend(bytes.chunks(8).map(word));
            }
            _ => words.push(self.word(arg)?),
        }
        Some(())
    }

    fn words(self) -> usize {
        match self {
            Self::Record { size, .. } => size.div_ceil(8),
            Self::Void | Self::Int { .. } | Self::Float { .. } | Self::Pointer => 1,
        }
    }
}

/// The value of up to eight bytes, little end first.
pub fn word(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte))
}

type Direct = unsafe extern "C" fn(u64, u64, u64, u64, u64, u64) -> u64;

/// A function, ready to be called.
#[derive(Debug)]
pub struct Callable {
    name: &'static str,
    address: usize,
    cif: Cif,
    params: Vec<Transfer>,
    returns: Type,
}

// SAFETY: the `Cif` owns the types that it points to, and libffi only reads them once it is prepared.
unsafe impl Send for Callable {}
// SAFETY: as above.
unsafe impl Sync for Callable {}

impl Callable {
    /// `address` must be that of a function with this signature, in code that stays loaded.
    pub fn new(name: &'static str, address: usize, params: Vec<Transfer>, returns: Type) -> Self {
        let cif = Cif::new(params.iter().map(|slot| slot.ffi_type()), Transfer::of(&returns).ffi_type());
        Self { name, address, cif, params, returns }
    }

    pub fn call(&self, args: &[Arg]) -> Result<Returned, Unavailable> {
        check_count(self.name, self.params.len(), args)?;
        let returns = Transfer::of(&self.returns);
        if let Some(words) = self.in_registers(args, returns) {
            // SAFETY: on the machines that `in_registers` allows, each integer or pointer argument has a register of
            // its own, a function ignores those that it has no parameter for, and such a result comes back in one.
            let word = unsafe {
                let function: Direct = std::mem::transmute(ptr::with_exposed_provenance::<c_void>(self.address));
                function(words[0], words[1], words[2], words[3], words[4], words[5])
            };
            return Ok(self.decode(returns, &[word]));
        }
        let mut words = Vec::with_capacity(args.len() + 8);
        for (index, (slot, arg)) in self.params.iter().zip(args).enumerate() {
            slot.store(arg, &mut words).ok_or_else(|| {
                Unavailable::Broken(format!("argument {} of {} is of the wrong kind", index + 1, self.name))
            })?;
        }
        let result = words.len();
        words.resize(result + returns.words(), 0);

        // libffi overwrites this array when it passes a large struct, so it is made anew for each call.
        let mut next = words.as_mut_ptr();
        let mut pointers = Vec::<*mut c_void>::with_capacity(args.len());
        for slot in &self.params {
            pointers.push(next.cast());
            next = next.wrapping_add(slot.words());
        }
        let code = CodePtr(ptr::with_exposed_provenance_mut(self.address));
        // SAFETY: the signature is the function's, each pointer leads to a value of its slot's size, and `next` to
        // room for the result. What the function does with the addresses it is given is the subject of the test.
        unsafe { libffi::low::call_return_into(self.cif.as_raw_ptr(), code, pointers.as_mut_ptr(), next.cast()) };
        Ok(self.decode(returns, &words[result..]))
    }

    /// The arguments of a call that can do without libffi, which would be a sixth of the runner's cost per case.
    fn in_registers(&self, args: &[Arg], returns: Transfer) -> Option<[u64; 6]> {
        let is_known_abi = cfg!(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")));
        let mut words = [0; 6];
        for (index, (slot, arg)) in self.params.iter().zip(args).enumerate() {
            *words.get_mut(index)? = slot.word(arg)?;
        }
        (is_known_abi && matches!(returns, Transfer::Int { bytes: 4, signed: true })).then_some(words)
    }

    fn decode(&self, slot: Transfer, words: &[u64]) -> Returned {
        let first = words[0];
        match (self.returns, slot) {
            (Type::Enum(named), _) if named.name == "hipError_t" => Returned::Code(Code(first as u32)),
            (Type::Pointer { to: Type::Char, .. }, _) => Returned::Text((first != 0).then(|| {
                // SAFETY: the function is declared to return a C string.
                unsafe { CStr::from_ptr(ptr::with_exposed_provenance(first as usize)) }.to_string_lossy().into_owned()
            })),
            (_, Transfer::Void) => Returned::Nothing,
            (_, Transfer::Record { size, .. }) => {
                Returned::Record(words.iter().flat_map(|word| word.to_le_bytes()).take(size).collect())
            }
            (_, Transfer::Int { bytes, signed: true }) => {
                let spare = 64 - 8 * bytes;
                Returned::Int(((first << spare) as i64 >> spare).into())
            }
            _ => Returned::Int(first.into()),
        }
    }
}

pub fn check_count(name: &str, wanted: usize, args: &[Arg]) -> Result<(), Unavailable> {
    if args.len() == wanted {
        return Ok(());
    }
    Err(Unavailable::Broken(format!("{name} takes {wanted} arguments and was given {}", args.len())))
}

/// What was worked out for each function on its first use, by `Function::index`.
#[derive(Debug)]
pub struct Prepared<T>(Box<[OnceLock<Result<T, Unavailable>>]>);

impl<T> Default for Prepared<T> {
    fn default() -> Self {
        Self(catalog::functions().map(|_| OnceLock::new()).collect())
    }
}

impl<T> Prepared<T> {
    pub fn get(
        &self,
        function: &Function,
        prepare: impl FnOnce() -> Result<T, Unavailable>,
    ) -> Result<&T, Unavailable> {
        self.0[function.index].get_or_init(prepare).as_ref().map_err(Clone::clone)
    }
}
