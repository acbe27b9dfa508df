//! The last error, and errors as text.

use std::ffi::{CStr, CString};
use std::sync::LazyLock;

use crate::runtime::sim::abi::*;
use crate::runtime::sim::engine::{Call, thread};

exports! {
    hipGetLastError, hipPeekAtLastError, hipExtGetLastError, hipGetErrorName, hipGetErrorString, hipDrvGetErrorName,
    hipDrvGetErrorString,
}

fn hipGetLastError(_: &mut Call) -> Plain<u32> {
    Plain(code(thread::with(|thread| std::mem::replace(&mut thread.last_error, Ok(())))))
}

fn hipPeekAtLastError(_: &mut Call) -> Plain<u32> {
    Plain(code(thread::with(|thread| thread.last_error)))
}

fn hipExtGetLastError(_: &mut Call) -> Plain<u32> {
    Plain(code(thread::with(|thread| std::mem::replace(&mut thread.last_status, Ok(())))))
}

/// AMD's wording for the errors that programs meet most; for the rest, the words of the name.
fn describe(error: Error) -> CString {
    const WORDINGS: [(Error, &CStr); 6] = [
        (Error::InvalidValue, c"invalid argument"),
        (Error::InvalidDevice, c"invalid device ordinal"),
        (Error::InvalidHandle, c"invalid resource handle"),
        (Error::NotReady, c"device not ready"),
        (Error::NotSupported, c"operation not supported"),
        (Error::Unknown, c"unknown error"),
    ];
    if let Some((_, wording)) = WORDINGS.into_iter().find(|(worded, _)| *worded == error) {
        return wording.to_owned();
    }
    let name = error.name().to_bytes().iter().skip("hipError".len()).enumerate();
    let words = name.flat_map(|(index, letter)| {
        (index > 0 && letter.is_ascii_uppercase()).then_some(b' ').into_iter().chain([letter.to_ascii_lowercase()])
    });
    CString::new(words.collect::<Vec<u8>>()).unwrap_or_default()
}

/// A code's name and description. An unknown code gets those of `hipErrorUnknown`, and an error as its status.
fn texts(code: u32) -> ([&'static CStr; 2], Status) {
    static DESCRIPTIONS: LazyLock<Vec<CString>> = LazyLock::new(|| Error::ALL.iter().copied().map(describe).collect());
    match Error::ALL.iter().position(|&error| error as u32 == code) {
        _ if code == 0 => ([c"hipSuccess", c"no error"], Ok(())),
        Some(index) => ([Error::ALL[index].name(), &DESCRIPTIONS[index]], Ok(())),
        None => (texts(Error::Unknown as u32).0, Err(Error::InvalidValue)),
    }
}

fn hipGetErrorName(_: &mut Call, code: u32) -> Plain<Address> {
    let ([name, _], _) = texts(code);
    Plain(address_of(name.as_ptr()))
}

fn hipGetErrorString(_: &mut Call, code: u32) -> Plain<Address> {
    let ([_, description], _) = texts(code);
    Plain(address_of(description.as_ptr()))
}

fn hipDrvGetErrorName(hip: &mut Call, error: u32, text: Out<Address>) -> Status {
    text.put(hipGetErrorName(hip, error).0).and(texts(error).1)
}

fn hipDrvGetErrorString(hip: &mut Call, error: u32, text: Out<Address>) -> Status {
    text.put(hipGetErrorString(hip, error).0).and(texts(error).1)
}
