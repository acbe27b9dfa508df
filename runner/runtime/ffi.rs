//! A call to a C function whose signature is known only at run time.

use std::collections::HashMap;
use std::ffi::{CStr, c_char, c_void};
use std::ptr;
use std::sync::{Mutex, OnceLock};

use libffi::middle::{Cif, CodePtr, Type as FfiType};

use super::over_aligned::Frame;
use super::{Arg, Returned, Unavailable};
use crate::catalog::{self, Bank, ByValue, Code, Function, Type};

const _: () =
    assert!(cfg!(target_endian = "little") && size_of::<usize>() == 8, "HIP needs a 64-bit little-endian host");

/// How far libffi aligns the stack.
const STACK_ALIGNMENT: usize = 16;

/// How a value travels to or from a function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Transfer {
    Void,
    Int { bytes: usize, signed: bool },
    Float { bytes: usize },
    Pointer,
    Record { size: usize, align: usize, passing: ByValue },
}

impl Transfer {
    pub fn of(ty: Type) -> Result<Self, Unavailable> {
        Ok(match ty {
            Type::Void => Self::Void,
            Type::Bool => Self::Int { bytes: 1, signed: false },
            Type::Char => Self::Int { bytes: 1, signed: c_char::MIN != 0 },
            Type::Int(integer) => Self::Int { bytes: integer.bytes, signed: integer.signed },
            Type::Enum(_) => Self::Int { bytes: 4, signed: true },
            Type::Float { bytes } => Self::Float { bytes },
            Type::Handle(_) | Type::Callback(_) | Type::Pointer { .. } | Type::Array { .. } => Self::Pointer,
            Type::Record(record) => {
                let refuse = |why| Unavailable::Broken(format!("`{ty}` cannot be passed by value: {why}"));
                Self::Record { size: record.size, align: record.align, passing: ByValue::of(record).map_err(refuse)? }
            }
        })
    }

    /// A narrow integer is described as the whole word that it has been extended to.
    fn ffi_type(&self) -> FfiType {
        match *self {
            Self::Void => FfiType::void(),
            Self::Int { .. } => FfiType::u64(),
            Self::Float { bytes: 4 } => FfiType::f32(),
            Self::Float { .. } => FfiType::f64(),
            Self::Pointer => FfiType::pointer(),
            Self::Record { size, align, ref passing } => equivalent_struct(size, align, passing),
        }
    }

    /// The word that holds `arg`, if the parameter and `arg` are both integers or pointers.
    fn word(&self, arg: &Arg) -> Option<u64> {
        match (self, *arg) {
            // Clang's code counts on the extension, and a spec may give 200 for a signed `char`.
            (&Self::Int { bytes, signed }, Arg::Int(value)) => Some(extended(value as u64, bytes, signed) as u64),
            (Self::Pointer, Arg::Int(value)) => Some(value as u64),
            (Self::Int { bytes: 8, .. } | Self::Pointer, Arg::Address(address)) => Some(address),
            (Self::Pointer, Arg::Block(block)) => Some(block.address()),
            _ => None,
        }
    }

    /// The words that hold `arg`, if it is of this kind.
    fn store(&self, arg: &Arg, words: &mut Vec<u64>) -> Option<()> {
        match (self, *arg) {
            (Self::Float { bytes: 4 }, Arg::Float(value)) => words.push((value as f32).to_bits().into()),
            (Self::Float { .. }, Arg::Float(value)) => words.push(value.to_bits()),
            (&Self::Record { size, .. }, Arg::Record(bytes)) if bytes.len() == size => {
                words.extend(bytes.chunks(8).map(word));
            }
            _ => words.push(self.word(arg)?),
        }
        Some(())
    }

    fn words(&self) -> usize {
        if let Self::Record { size, .. } = self { size.div_ceil(8) } else { 1 }
    }

    fn align(&self) -> usize {
        if let Self::Record { align, .. } = self { *align.max(&8) } else { 8 }
    }

    fn passing(&self) -> ByValue {
        match self {
            Self::Void => ByValue::Words(Vec::new()),
            Self::Int { .. } | Self::Pointer => ByValue::Words(vec![Bank::Integer]),
            Self::Float { .. } => ByValue::Words(vec![Bank::Float]),
            Self::Record { passing, .. } => passing.clone(),
        }
    }
}

/// libffi knows no unions, bit fields or packing, so it is told of a plain struct that travels in the same way.
fn equivalent_struct(size: usize, align: usize, passing: &ByValue) -> FfiType {
    let sized = |members: Vec<FfiType>, size: usize, align: usize| {
        let described = FfiType::structure(members);
        // SAFETY: the description has just been made, and nothing else refers to it. libffi works out a struct's
        // layout only if its size is zero.
        let raw = unsafe { &mut *described.as_raw_ptr() };
        (raw.size, raw.alignment) = (size.next_multiple_of(8), align.max(8) as u16);
        described
    };
    let word = |bank: &Bank| match bank {
        Bank::Integer => FfiType::u64(),
        Bank::Float => FfiType::f64(),
    };
    match *passing {
        ByValue::Words(ref banks) => sized(banks.iter().map(word).collect(), size, align),
        ByValue::Floats { bytes, count } => FfiType::structure(vec![Transfer::Float { bytes }.ffi_type(); count]),
        // A member that is too large for any register sends the whole struct to memory.
        ByValue::Memory => sized(vec![sized(vec![FfiType::u64(); 8], 64, 8)], size, align),
    }
}

/// The integer in the low bytes of a word. The rest of a register may hold anything.
fn extended(word: u64, bytes: usize, signed: bool) -> i128 {
    let spare = 64 - 8 * bytes;
    if signed { ((word << spare) as i64 >> spare).into() } else { (word << spare >> spare).into() }
}

/// The value of up to eight bytes, little end first.
pub fn word(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte))
}

type Direct = unsafe extern "C" fn(u64, u64, u64, u64, u64, u64) -> u64;

/// A function, ready to be called.
#[derive(Clone, Debug)]
pub struct Callable {
    name: &'static str,
    address: usize,
    cif: Cif,
    params: Vec<Transfer>,
    returns: Type,
    result: Transfer,
}

// SAFETY: the `Cif` owns the types that it points to, and libffi only reads them once it is prepared.
unsafe impl Send for Callable {}
// SAFETY: as above.
unsafe impl Sync for Callable {}

impl Callable {
    /// `address` must be that of a function with this signature, in code that stays loaded.
    pub fn new(name: &'static str, address: usize, params: Vec<Transfer>, returns: Type) -> Result<Self, Unavailable> {
        let result = Transfer::of(returns)?;
        let cif = Cif::new(params.iter().map(Transfer::ffi_type), result.ffi_type());
        Ok(Self { name, address, cif, params, returns, result })
    }

    /// With an `entry`, calls the code at that address, which is taken to have this signature.
    pub fn call_at(&self, entry: Option<u64>, args: &[Arg]) -> Result<Returned, Unavailable> {
        match entry {
            None => self.call(args),
            Some(address) => Self { address: address as usize, ..self.clone() }.call(args),
        }
    }

    pub fn call(&self, args: &[Arg]) -> Result<Returned, Unavailable> {
        check_count(self.name, self.params.len(), args)?;
        if let Some(words) = self.in_registers(args) {
            // SAFETY: on the machines that `in_registers` allows, each integer or pointer argument has a register of
            // its own, a function ignores those that it has no parameter for, and such a result comes back in one.
            let word = unsafe {
                let function: Direct = std::mem::transmute(self.code());
                function(words[0], words[1], words[2], words[3], words[4], words[5])
            };
            return Ok(self.decode(&[word]));
        }
        let mut words = Vec::with_capacity(args.len() + 8);
        for (index, (slot, arg)) in self.params.iter().zip(args).enumerate() {
            slot.store(arg, &mut words).ok_or_else(|| {
                Unavailable::Broken(format!("argument {} of {} is of the wrong kind", index + 1, self.name))
            })?;
        }
        // A function may store its result with instructions that need the type's alignment.
        let (end, align) = (words.len(), self.result.align());
        words.resize(end + align / 8 + self.result.words(), 0);
        let (arguments, room) = words.split_at_mut(end);
        let padding = room.as_ptr().addr().wrapping_neg() % align / 8;
        let result = &mut room[padding..];
        if self.params.iter().any(|slot| slot.align() > STACK_ALIGNMENT) {
            self.call_over_aligned(arguments, result)?;
        } else {
            self.call_with_libffi(arguments, result);
        }
        Ok(self.decode(result))
    }

    fn code(&self) -> *mut c_void {
        ptr::with_exposed_provenance_mut(self.address)
    }

    /// The arguments of a call that can do without libffi, which would be a sixth of the runner's cost per case.
    fn in_registers(&self, args: &[Arg]) -> Option<[u64; 6]> {
        let is_known_abi = cfg!(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")));
        let mut words = [0; 6];
        for (index, (slot, arg)) in self.params.iter().zip(args).enumerate() {
            *words.get_mut(index)? = slot.word(arg)?;
        }
        (is_known_abi && matches!(self.result, Transfer::Int { .. })).then_some(words)
    }

    fn call_with_libffi(&self, arguments: &mut [u64], result: &mut [u64]) {
        // libffi overwrites this array when it passes a large struct, so it is made anew for each call.
        let mut pointers = Vec::<*mut c_void>::with_capacity(self.params.len());
        let mut next = arguments.as_mut_ptr();
        for slot in &self.params {
            pointers.push(next.cast());
            next = next.wrapping_add(slot.words());
        }
        let (cif, code) = (self.cif.as_raw_ptr(), CodePtr(self.code()));
        // SAFETY: the signature is the function's, each pointer leads to a value of its slot's size, and there is room
        // for the result. What the function does with the addresses it is given is the subject of the test.
        unsafe { libffi::low::call_return_into(cif, code, pointers.as_mut_ptr(), result.as_mut_ptr().cast()) };
    }

    /// Its stack frame has over 128 KiB. Inlined, that would be touched page by page in every call.
    #[inline(never)]
    fn call_over_aligned(&self, mut arguments: &[u64], result: &mut [u64]) -> Result<(), Unavailable> {
        let mut frame = Frame::default();
        let banks = if let ByValue::Words(banks) = self.result.passing() {
            banks
        } else {
            frame.add(&[result.as_mut_ptr().expose_provenance() as u64], 8, &Transfer::Pointer.passing());
            Vec::new()
        };
        for slot in &self.params {
            let (words, rest) = arguments.split_at(slot.words());
            frame.add(words, slot.align(), &slot.passing());
            arguments = rest;
        }
        // SAFETY: these are the function's arguments, and `ByValue::of` allows such a struct only on x86-64.
        let registers = unsafe { frame.call(self.code(), &banks) }
            .ok_or_else(|| Unavailable::Broken(format!("the structs that {} takes are too large", self.name)))?;
        result[..banks.len()].copy_from_slice(&registers[..banks.len()]);
        Ok(())
    }

    fn decode(&self, words: &[u64]) -> Returned {
        let first = words[0];
        if let Some(code) = Code::of_result(self.returns, first as u32) {
            return Returned::Code(code);
        }
        match (self.returns, &self.result) {
            (Type::Pointer { to: Type::Char, .. }, _) => Returned::Text((first != 0).then(|| {
                // SAFETY: the function is declared to return a C string.
                unsafe { CStr::from_ptr(ptr::with_exposed_provenance(first as usize)) }.to_string_lossy().into_owned()
            })),
            (_, Transfer::Void) => Returned::Nothing,
            (_, Transfer::Record { .. } | Transfer::Float { .. }) => {
                Returned::Record(words.iter().flat_map(|word| word.to_le_bytes()).take(self.returns.size()).collect())
            }
            (_, &Transfer::Int { bytes, signed }) => Returned::Int(extended(first, bytes, signed)),
            (_, Transfer::Pointer) => Returned::Int(first.into()),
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
pub struct Prepared<T: 'static> {
    of_catalog: Box<[Slot<T>]>,
    /// A declared function lasts as long as the process, and so does its slot.
    declared: Mutex<HashMap<usize, &'static Slot<T>>>,
}

type Slot<T> = OnceLock<Result<T, Unavailable>>;

impl<T> Default for Prepared<T> {
    fn default() -> Self {
        Self { of_catalog: catalog::functions().map(|_| OnceLock::new()).collect(), declared: Mutex::default() }
    }
}

impl<T> Prepared<T> {
    pub fn get(
        &self,
        function: &Function,
        prepare: impl FnOnce() -> Result<T, Unavailable>,
    ) -> Result<&T, Unavailable> {
        let declared =
            || *super::model::lock(&self.declared).entry(function.index).or_insert_with(|| Box::leak(Box::default()));
        self.of_catalog.get(function.index).unwrap_or_else(declared).get_or_init(prepare).as_ref().map_err(Clone::clone)
    }
}
