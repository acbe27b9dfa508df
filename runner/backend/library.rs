//! Finding and loading shared libraries.

use std::env;
use std::error::Error;
use std::ffi::{CStr, OsStr, c_int, c_void};
use std::mem::{ManuallyDrop, MaybeUninit};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::ptr;

use libloading::os::unix::{Library as Handle, RTLD_LAZY, RTLD_LOCAL};

use super::OpenError;

/// Where a vendor's toolkit may be installed.
pub struct Toolkit {
    variables: &'static [&'static str],
    root: &'static str,
}

pub const ROCM: Toolkit = Toolkit { variables: &["ROCM_PATH", "HIP_PATH"], root: "/opt/rocm" };
pub const CUDA: Toolkit = Toolkit { variables: &["CUDA_HOME", "CUDA_PATH"], root: "/usr/local/cuda" };

/// A place to look for a library.
#[derive(Clone, Debug)]
pub enum Place {
    Folder(PathBuf),
    /// Wherever the dynamic loader looks.
    Loader,
}

impl Toolkit {
    /// What the user named comes first, and the vendor's default last.
    pub fn places(&self) -> Vec<Place> {
        let under = |root: &Path| ["lib", "lib64"].map(|folder| Place::Folder(root.join(folder)));
        let named = self.variables.iter().filter_map(env::var_os).filter(|root| !root.is_empty());
        let named = named.flat_map(|root| under(Path::new(&root)));
        named.chain([Place::Loader]).chain(under(Path::new(self.root))).collect()
    }
}

/// A shared library. It is never unloaded, because a runtime's threads outlive any use of it.
#[derive(Debug)]
pub struct Library {
    handle: ManuallyDrop<Handle>,
    path: PathBuf,
}

impl Library {
    /// Loads the file that the user named. A bare name is a file in the current folder, if there is one.
    pub fn named(path: &Path) -> Result<Self, OpenError> {
        let file = if path.exists() { Path::new(".").join(path) } else { path.to_owned() };
        Self::load(file).map_err(|cause| OpenError::Unloadable { path: path.to_owned(), cause })
    }

    /// Loads the first of `names` in the first place that has one. One that is there and does not load is an error.
    pub fn find(names: &[&str], places: &[Place]) -> Result<Self, OpenError> {
        for place in places {
            for name in names {
                let path = match place {
                    Place::Folder(folder) if folder.join(name).exists() => folder.join(name),
                    Place::Folder(_) => continue,
                    Place::Loader => PathBuf::from(name),
                };
                match Self::load(path.clone()) {
                    Ok(library) => return Ok(library),
                    // The loader's message starts with the name only if it is this file that it did not find.
                    Err(cause) if cause.starts_with(&format!("{name}: ")) => {}
                    Err(cause) => return Err(OpenError::Unloadable { path, cause }),
                }
            }
        }
        let places = places.iter().map(|place| match place {
            Place::Folder(folder) => folder.display().to_string(),
            Place::Loader => "the loader's path (LD_LIBRARY_PATH, ldconfig)".to_owned(),
        });
        Err(OpenError::NotFound { names: names.join(" or "), places: places.collect::<Vec<_>>().join(", ") })
    }

    fn load(path: PathBuf) -> Result<Self, String> {
        // SAFETY: loading runs the library's initializers, which is what the user asked for.
        match unsafe { Handle::open(Some(&path), RTLD_LAZY | RTLD_LOCAL) } {
            Ok(handle) => Ok(Self { handle: ManuallyDrop::new(handle), path }),
            Err(error) => Err(error.source().map_or_else(|| error.to_string(), ToString::to_string)),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The address of what it, or a library that it depends on, exports under this name.
    pub fn symbol(&self, name: &str) -> Option<usize> {
        // SAFETY: the symbol is only taken as an address.
        let symbol = unsafe { self.handle.get::<*mut c_void>(name) }.ok()?;
        Some(symbol.into_raw().expose_provenance()).filter(|&address| address != 0)
    }

    /// The folder of the file that this symbol really comes from.
    pub fn folder_of(&self, name: &str) -> Option<PathBuf> {
        file_of(self.symbol(name)?)?.parent().map(Path::to_owned)
    }

    /// What a function of the form `status function(int *)` stores: a runtime's version.
    pub fn version(&self, kind: &'static str, symbol: &'static str) -> Result<i32, OpenError> {
        let missing = || OpenError::NotARuntime { path: self.path.clone(), kind, symbol };
        // SAFETY: both vendors declare their version queries so.
        let query = unsafe { self.handle.get::<extern "C" fn(*mut c_int) -> c_int>(symbol) }.map_err(|_| missing())?;
        let mut number = 0;
        match query(&raw mut number) {
            0 => Ok(number),
            code => Err(OpenError::Start(format!("{symbol} of {} returned {code}", self.path.display()))),
        }
    }
}

/// The file that holds the code at `address`.
pub fn file_of(address: usize) -> Option<PathBuf> {
    let mut info = MaybeUninit::<libc::Dl_info>::zeroed();
    // SAFETY: `dladdr` takes any address, and all zeros are a valid `Dl_info`.
    let name = unsafe {
        libc::dladdr(ptr::with_exposed_provenance(address), info.as_mut_ptr());
        info.assume_init().dli_fname
    };
    // SAFETY: the name is a C string of the loader's, and the library stays loaded.
    (!name.is_null()).then(|| OsStr::from_bytes(unsafe { CStr::from_ptr(name) }.to_bytes()).into())
}
