//! Finding and loading shared libraries.

use std::error::Error;
use std::ffi::{CStr, OsStr, c_int, c_void};
use std::fs::File;
use std::io::{Read, Seek};
use std::mem::{ManuallyDrop, MaybeUninit};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::ptr;

use libloading::os::unix::{Library as Handle, RTLD_LAZY, RTLD_LOCAL};
use object::Object;
use sha2::{Digest, Sha256};

use super::model::{LoadFailure, OpenError};
use super::toolkit::SearchPlace;
use crate::results::hex;

/// A shared library. It is never unloaded, because a runtime's threads outlive any use of it.
#[derive(Debug)]
pub struct SharedLibrary {
    handle: ManuallyDrop<Handle>,
    path: PathBuf,
}

impl SharedLibrary {
    /// Loads the file that the user named. A bare name is a file in the current folder, if there is one.
    pub fn named(path: &Path) -> Result<Self, OpenError> {
        let file = if path.exists() { Path::new(".").join(path) } else { path.to_owned() };
        Self::load(file).map_err(|cause| OpenError::Unloadable { path: path.to_owned(), cause })
    }

    /// Loads the first of `names` in the first place that has one. One that is there and does not load is an error.
    pub fn find(names: &[&str], places: &[SearchPlace]) -> Result<Self, OpenError> {
        for place in places {
            let mut candidates: Vec<PathBuf> = match place {
                SearchPlace::Folder(folder) => {
                    names.iter().map(|name| folder.join(name)).filter(|it| it.exists()).collect()
                }
                SearchPlace::Loader => names.iter().map(PathBuf::from).collect(),
            };
            // The loader's folders are several, and the link with no version may be in that of an older release.
            candidates
                .sort_by_key(|name| matches!(place, SearchPlace::Loader) && name.extension() == Some("so".as_ref()));
            for path in candidates {
                match Self::load(path.clone()) {
                    Ok(library) => return Ok(library),
                    Err(LoadFailure::NotOpened(_)) if matches!(place, SearchPlace::Loader) => {}
                    Err(cause) => return Err(OpenError::Unloadable { path, cause }),
                }
            }
        }
        let places = places.iter().map(SearchPlace::to_string).collect::<Vec<_>>().join(", ");
        Err(OpenError::NotFound { names: names.join(" or "), places })
    }

    fn load(path: PathBuf) -> Result<Self, LoadFailure> {
        // The loader would wait for ever on a named pipe.
        if path.components().count() > 1 && path.metadata().is_ok_and(|it| !it.is_file()) {
            return Err(LoadFailure::Irregular(path));
        }
        // SAFETY: loading runs the library's initializers, which is what the user asked for.
        match unsafe { Handle::open(Some(&path), RTLD_LAZY | RTLD_LOCAL) } {
            Ok(handle) => Ok(Self { handle: ManuallyDrop::new(handle), path }),
            Err(error) => {
                // `dlopen` gives no code, only a message that starts with the name of the file that is at fault.
                let message = error.source().map_or_else(|| error.to_string(), ToString::to_string);
                let is_own = message.starts_with(&format!("{}: ", path.display()));
                Err(if is_own { LoadFailure::NotOpened(message) } else { LoadFailure::NotLinked(message) })
            }
        }
    }

    /// One of [`loaded_files`].
    pub fn already_loaded(path: PathBuf) -> Option<Self> {
        // SAFETY: with `RTLD_NOLOAD` nothing is loaded, so no initializer runs.
        let handle = unsafe { Handle::open(Some(&path), RTLD_LAZY | libc::RTLD_NOLOAD) }.ok()?;
        Some(Self { handle: ManuallyDrop::new(handle), path })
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

    /// The file that was loaded, wherever the loader found it, with links followed.
    pub fn file(&self, exported: &str) -> Option<PathBuf> {
        let named = Some(self.path.clone()).filter(|path| path.components().count() > 1);
        named.or_else(|| file_of(self.symbol(exported)?))?.canonicalize().ok()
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

/// The shared libraries of this process.
pub fn loaded_files() -> Vec<PathBuf> {
    unsafe extern "C" fn note(info: *mut libc::dl_phdr_info, _size: usize, files: *mut c_void) -> c_int {
        // SAFETY: the loader passes a valid entry, whose name is a C string, and `files` is the vector below.
        let (name, files) = unsafe { (CStr::from_ptr((*info).dlpi_name), &mut *files.cast::<Vec<PathBuf>>()) };
        // The program itself has an empty name.
        files.extend((!name.is_empty()).then(|| OsStr::from_bytes(name.to_bytes()).into()));
        0
    }
    let mut files = Vec::<PathBuf>::new();
    // SAFETY: `note` is called only during this call, while nothing else uses `files`.
    unsafe { libc::dl_iterate_phdr(Some(note), (&raw mut files).cast()) };
    files
}

/// What tells one build of a library from another: the linker's build id, or for a file with none its SHA-256.
pub fn build_id(path: &Path) -> Option<String> {
    let mut file = File::open(path).ok()?;
    let cache = object::ReadCache::new(&file);
    if let Ok(Some(id)) = object::File::parse(&cache).and_then(|elf| elf.build_id()) {
        return Some(hex(id));
    }
    let mut bytes = Vec::new();
    file.rewind().and_then(|()| file.read_to_end(&mut bytes)).ok()?;
    Some(format!("sha256:{}", hex(&Sha256::digest(bytes))))
}
