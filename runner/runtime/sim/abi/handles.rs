//! Opaque handles. Each is a number that is never given out twice, so a stale or invented one is always noticed.

use super::Error;

pub trait Handle: Copy + Ord {
    /// What a call returns for a handle that names nothing.
    const UNKNOWN: Error;

    fn from_number(number: usize) -> Self;
    fn is_null(self) -> bool;
}

macro_rules! handles {
    ($($name:ident => $unknown:ident,)*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(transparent)]
        pub struct $name(pub usize);

        impl Handle for $name {
            const UNKNOWN: Error = Error::$unknown;

            fn from_number(number: usize) -> Self {
                Self(number)
            }

            fn is_null(self) -> bool {
                self.0 == 0
            }
        }
    )*};
}

handles! {
    ArrayId => InvalidValue,
    CaptureId => IllegalState,
    ContextId => InvalidContext,
    EventId => InvalidHandle,
    ExecId => InvalidValue,
    FunctionId => InvalidHandle,
    GraphId => InvalidValue,
    MipmapId => InvalidValue,
    ModuleId => InvalidHandle,
    NodeId => InvalidValue,
    PhysicalId => InvalidValue,
    PoolId => InvalidValue,
    ProgramId => InvalidValue,
    StreamId => ContextIsDestroyed,
    SurfaceId => InvalidValue,
    TextureId => InvalidValue,
    UserObjectId => InvalidValue,
}

impl StreamId {
    pub const NULL: Self = Self(0);
    pub const LEGACY: Self = Self(1);
    pub const PER_THREAD: Self = Self(2);

    /// Whether this is one of the two names of the current device's null stream.
    pub fn is_legacy(self) -> bool {
        self == Self::NULL || self == Self::LEGACY
    }
}
