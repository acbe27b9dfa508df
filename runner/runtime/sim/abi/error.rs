//! Error codes, and the checks that give them.

use std::ffi::CStr;

macro_rules! errors {
    ($($name:ident = $code:literal,)*) => {
        /// Every `hipError_t` but success, without its `hipError` prefix.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u32)]
        pub enum Error {
            $($name = $code,)*
        }

        impl Error {
            pub const ALL: &[Error] = &[$(Error::$name,)*];

            pub fn name(self) -> &'static CStr {
                match self {
                    $(Error::$name => const { c_text(concat!("hipError", stringify!($name), "\0")) },)*
                }
            }
        }
    };
}

errors! {
    InvalidValue = 1, OutOfMemory = 2, NotInitialized = 3, Deinitialized = 4, ProfilerDisabled = 5,
    ProfilerNotInitialized = 6, ProfilerAlreadyStarted = 7, ProfilerAlreadyStopped = 8, InvalidConfiguration = 9,
    InvalidPitchValue = 12, InvalidSymbol = 13, InvalidDevicePointer = 17, InvalidMemcpyDirection = 21,
    InsufficientDriver = 35, MissingConfiguration = 52, PriorLaunchFailure = 53, InvalidDeviceFunction = 98,
    NoDevice = 100, InvalidDevice = 101, InvalidImage = 200, InvalidContext = 201, ContextAlreadyCurrent = 202,
    MapFailed = 205, UnmapFailed = 206, ArrayIsMapped = 207, AlreadyMapped = 208, NoBinaryForGpu = 209,
    AlreadyAcquired = 210, NotMapped = 211, NotMappedAsArray = 212, NotMappedAsPointer = 213, ECCNotCorrectable = 214,
    UnsupportedLimit = 215, ContextAlreadyInUse = 216, PeerAccessUnsupported = 217, InvalidKernelFile = 218,
    InvalidGraphicsContext = 219, InvalidSource = 300, FileNotFound = 301, SharedObjectSymbolNotFound = 302,
    SharedObjectInitFailed = 303, OperatingSystem = 304, InvalidHandle = 400, IllegalState = 401, NotFound = 500,
    NotReady = 600, IllegalAddress = 700, LaunchOutOfResources = 701, LaunchTimeOut = 702,
    PeerAccessAlreadyEnabled = 704, PeerAccessNotEnabled = 705, SetOnActiveProcess = 708, ContextIsDestroyed = 709,
    Assert = 710, HostMemoryAlreadyRegistered = 712, HostMemoryNotRegistered = 713, LaunchFailure = 719,
    CooperativeLaunchTooLarge = 720, NotSupported = 801, StreamCaptureUnsupported = 900, StreamCaptureInvalidated = 901,
    StreamCaptureMerge = 902, StreamCaptureUnmatched = 903, StreamCaptureUnjoined = 904, StreamCaptureIsolation = 905,
    StreamCaptureImplicit = 906, CapturedEvent = 907, StreamCaptureWrongThread = 908, GraphExecUpdateFailure = 910,
    InvalidChannelDescriptor = 911, InvalidTexture = 912, InvalidResourceType = 914, InvalidResourceConfiguration = 915,
    StreamDetached = 916, Unknown = 999, RuntimeMemory = 1052, RuntimeOther = 1053, InvalidClusterSize = 1054,
}

const fn c_text(text: &'static str) -> &'static CStr {
    match CStr::from_bytes_with_nul(text.as_bytes()) {
        Ok(text) => text,
        Err(_) => panic!("the text must end with its only NUL"),
    }
}

pub type Result<T> = std::result::Result<T, Error>;

/// What most HIP functions return.
pub type Status = Result<()>;

/// The number that C sees.
pub fn code(status: Status) -> u32 {
    status.map_or_else(|error| error as u32, |()| 0)
}

/// Refuses the call with `hipErrorInvalidValue` unless the condition holds.
pub fn require(condition: bool) -> Status {
    require_or(condition, Error::InvalidValue)
}

pub fn require_or(condition: bool, error: Error) -> Status {
    if condition { Ok(()) } else { Err(error) }
}
