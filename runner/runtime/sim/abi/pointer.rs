//! Pointer parameters.
//!
//! These types have no public constructor: a value comes only from a C caller, whose side of the contract is that
//! a pointer is null or points to as many values as the function's documentation says. That makes their methods safe.

use std::ffi::{CStr, CString, c_void};

use super::{Error, Result, Status, require};

/// An address in device or host memory.
pub type Address = usize;

/// `hipHostFn_t`.
pub type HostFunction = unsafe extern "C" fn(Address);

/// `hipStreamCallback_t`.
pub type StreamCallback = unsafe extern "C" fn(super::StreamId, u32, Address);

/// A pointer that the function reads through.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct In<T>(*const T);

/// A pointer that the function writes through.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Out<T>(*mut T);

/// A `void *` whose type another argument decides.
pub type Untyped = Out<u8>;

// SAFETY: the caller's contract, at the top of this file, holds whichever thread reads through the pointer.
unsafe impl<T> Send for In<T> {}

impl<T> Default for In<T> {
    fn default() -> Self {
        Self(std::ptr::null())
    }
}

impl<T: Copy> In<T> {
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    /// The value, or `hipErrorInvalidValue` for a null pointer.
    pub fn get(self) -> Result<T> {
        self.at(0)
    }

    pub fn at(self, index: usize) -> Result<T> {
        require(!self.is_null())?;
        // SAFETY: the pointer is not null, and the C caller promises that it points to as many values as the function
        // reads.
        Ok(unsafe { self.0.wrapping_add(index).read_unaligned() })
    }

    /// The first `count` values. The pointer may be null if there are none.
    pub fn list(self, count: usize) -> Result<Vec<T>> {
        (0..count).map(|index| self.at(index)).collect()
    }

    pub fn cast<U>(self) -> In<U> {
        In(self.0.cast())
    }
}

impl In<u8> {
    pub fn text(self) -> Result<CString> {
        require(!self.is_null())?;
        // SAFETY: the caller's contract; a text parameter ends with a NUL.
        Ok(unsafe { CStr::from_ptr(self.0.cast()) }.to_owned())
    }

    /// Reads no further than the first byte that differs, since the caller's data may be shorter than `prefix`.
    pub fn starts_with(self, prefix: &[u8]) -> bool {
        prefix.iter().enumerate().all(|(index, &byte)| self.at(index) == Ok(byte))
    }
}

impl<T: Copy> Out<T> {
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    /// `hipErrorInvalidValue` for a null pointer.
    pub fn check(self) -> Status {
        require(!self.is_null())
    }

    /// Stores a required output. A null pointer is `hipErrorInvalidValue`.
    pub fn put(self, value: T) -> Status {
        self.put_at(0, value)
    }

    /// Stores an optional output. A null pointer is no error.
    pub fn offer(self, value: T) {
        let _declined = self.put(value);
    }

    pub fn put_at(self, index: usize, value: T) -> Status {
        self.check()?;
        // SAFETY: the pointer is not null, and the C caller promises that it has room for as many values as the
        // function writes.
        unsafe { self.0.wrapping_add(index).write_unaligned(value) };
        Ok(())
    }

    /// What is there now, for a parameter that is also an input.
    pub fn get(self) -> Result<T> {
        self.input().get()
    }

    pub fn input(self) -> In<T> {
        In(self.0.cast_const())
    }

    pub fn cast<U>(self) -> Out<U> {
        Out(self.0.cast())
    }

    /// One field of the struct.
    pub fn field<U>(self, offset: usize) -> Out<U> {
        assert!(!self.is_null() && offset + size_of::<U>() <= size_of::<T>());
        Out(self.0.wrapping_byte_add(offset).cast())
    }
}

impl Out<u8> {
    /// Stores as much of the text as fits in `room` bytes, with its NUL.
    pub fn put_text(self, text: &str, room: usize) -> Status {
        let kept = room.checked_sub(1).ok_or(Error::InvalidValue)?;
        text.bytes().take(kept).chain([0]).enumerate().try_for_each(|(index, byte)| self.put_at(index, byte))
    }
}

/// The address of something that the simulator lends to its caller.
pub fn address_of<T>(pointer: *const T) -> Address {
    pointer.cast::<c_void>().expose_provenance()
}
