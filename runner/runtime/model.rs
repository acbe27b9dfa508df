//! What goes into a backend and what comes out.

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::Block;
use crate::catalog::{Code, Constant, Function, Implementation, Record, Version};
use crate::results::Backend;

/// Which runtime to open.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Selection {
    pub backend: Backend,
    /// The file to load in place of `libamdhip64.so` or `libcudart.so`.
    pub library: Option<PathBuf>,
    pub sim_devices: u32,
    /// The release to take it for, whatever its number says.
    pub as_release: Option<Version>,
}

/// Why there is no usable runtime.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot find {names}; looked in {places}")]
    NotFound { names: String, places: String },
    #[error("{variable} is {}, which holds no {library}; mend or unset it, or name the file with --library", root.display())]
    NotWhereNamed { variable: &'static str, root: PathBuf, library: &'static str },
    #[error("cannot load {}: {cause}", path.display())]
    Unloadable { path: PathBuf, cause: LoadFailure },
    #[error("{} is not a {kind} runtime: it does not export {symbol}", path.display())]
    NotARuntime { path: PathBuf, kind: &'static str, symbol: &'static str },
    #[error("{} is {found}, and hipspec needs {needed}", path.display())]
    Version { path: PathBuf, found: String, needed: &'static str },
    #[error("the runtime does not start: {0}")]
    Start(String),
    #[error("the runtime sees no device")]
    NoDevice,
    #[error("the simulator is built in and loads no library; use the amd backend to load {}", .0.display())]
    SimulatorLibrary(PathBuf),
}

/// Why the dynamic loader did not load a library.
#[derive(Debug, thiserror::Error)]
pub enum LoadFailure {
    #[error("{}: not a regular file", .0.display())]
    Irregular(PathBuf),
    /// The file itself is missing or is no library. Holds the loader's message.
    #[error("{0}")]
    NotOpened(String),
    /// The loader found the file, and not all that it needs. Holds the loader's message.
    #[error("{0}")]
    NotLinked(String),
}

impl From<Unavailable> for OpenError {
    fn from(cause: Unavailable) -> Self {
        Self::Start(cause.to_string())
    }
}

/// Why a function, constant, field or kernel cannot be used on this runtime.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unavailable {
    /// This vendor or version does not have it: the case is skipped.
    #[error("{0}")]
    Absent(String),
    /// It should be there and is not: the case is an error.
    #[error("{0}")]
    Broken(String),
}

/// One argument of a call.
#[derive(Clone, Copy, Debug)]
pub enum Arg<'a> {
    /// An integer, a `bool` or an enum, which fits its C type.
    Int(i128),
    Float(f64),
    /// Null, a handle or a raw pointer. What it points to is never translated.
    Address(u64),
    /// A pointer to argument memory in HIP's layout.
    Block(&'a Block),
    /// A struct by value.
    Record(&'a [u8]),
}

/// What a call returned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Returned {
    Code(Code),
    /// An integer or an address.
    Int(i128),
    /// A string, or null.
    Text(Option<String>),
    Record(Vec<u8>),
    Nothing,
}

/// Presents one kind of library with HIP's ABI. The methods are those of [`super::Runtime`].
pub(super) trait Adapter: Debug + Send + Sync {
    /// As far as it shows yet: a wrapper may load what it wraps only when it is first called.
    fn implementation(&self) -> Implementation;
    fn build_number(&self) -> Option<u32>;
    fn version(&self) -> Version;
    /// A version number of this vendor's as people write it.
    fn spell_version(&self, number: i32) -> String;
    /// The name by which the library was loaded.
    fn path(&self) -> Option<&Path>;
    /// The file that this name led to.
    fn file(&self) -> Option<PathBuf>;
    /// The folder that is most likely to hold the kernel compiler.
    fn folder(&self) -> Option<PathBuf>;
    /// The address of a function of the runtime's that is not in the catalog.
    fn export(&self, name: &str) -> Option<usize>;
    fn supports(&self, function: &'static Function) -> Result<(), Unavailable>;
    fn constant(&self, constant: &'static Constant) -> Result<i128, Unavailable>;
    fn call(&self, function: &'static Function, entry: Option<u64>, args: &[Arg]) -> Result<Returned, Unavailable>;
    fn records_refusals(&self, function: &'static Function) -> bool;
    fn output(&self, function: &'static Function, param: usize) -> Result<(), Unavailable>;
    fn field(&self, record: &'static Record, name: &str) -> Result<(), Unavailable>;
}

/// Nothing that a worker guards can be left half changed, so a poisoned lock is still good.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
