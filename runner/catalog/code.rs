//! The names of error codes.

use std::fmt;

use super::lookup::catalog;
use super::{Code, Constant, Type, constant};

/// The faults that CUDA's `driver_types.h` calls fatal to a process, and for which HIP has no code. The runtime and the
/// driver number them alike.
const CUDA_FAULTS: [(u32, &str); 9] = [
    (226, "cudaErrorContained"),
    (714, "cudaErrorHardwareStackError"),
    (715, "cudaErrorIllegalInstruction"),
    (716, "cudaErrorMisalignedAddress"),
    (717, "cudaErrorInvalidAddressSpace"),
    (718, "cudaErrorInvalidPc"),
    (721, "cudaErrorTensorMemoryLeak"),
    (810, "cudaErrorMpsClientTerminated"),
    (911, "cudaErrorExternalDevice"),
];
/// What is added to their numbers to keep them apart from HIP's, whose 911 is a harmless refusal.
const CUDA_ONLY: u32 = 1_000_000;
/// What is added to hipRTC's errors, which count from 1 as HIP's do. The two share their success.
const RTC_ONLY: u32 = 2_000_000;

impl Code {
    pub const SUCCESS: Self = Self(0);
    pub const NOT_READY: Self = Self(600);

    /// The code that a member of `hipError_t` or `hiprtcResult` stands for.
    pub fn named(name: &str) -> Option<Self> {
        constant(name).and_then(Self::of)
    }

    /// The code that this value of this type is, if the type is one of codes.
    pub fn of_result(ty: Type, number: u32) -> Option<Self> {
        let Type::Enum(of) = ty else { return None };
        match of.name {
            "hiprtcResult" if number != 0 => Some(Self(RTC_ONLY.saturating_add(number))),
            "hipError_t" | "hiprtcResult" => Some(Self(number)),
            _ => None,
        }
    }

    /// What a function returns for it.
    pub fn number(self) -> u32 {
        if self.is_of_rtc() { self.0 - RTC_ONLY } else { self.0 }
    }

    /// Whether this is the type of hipRTC's codes.
    pub fn is_rtcs_type(ty: Type) -> bool {
        Self::of_result(ty, 1).is_some_and(Self::is_of_rtc)
    }

    /// Whether it is one of hipRTC's errors.
    pub fn is_of_rtc(self) -> bool {
        (RTC_ONLY..2 * RTC_ONLY).contains(&self.0)
    }

    /// The code for a fault that only CUDA has, by its number there.
    pub fn of_cuda_fault(number: u32) -> Option<Self> {
        CUDA_FAULTS.iter().any(|&(own, _)| own == number).then(|| Self(CUDA_ONLY + number))
    }

    /// The same, by its name there.
    pub fn cuda_fault_named(name: &str) -> Option<Self> {
        CUDA_FAULTS.iter().find(|&&(_, own)| own == name).map(|(number, _)| Self(CUDA_ONLY + number))
    }

    fn cuda_fault_name(self) -> Option<&'static str> {
        CUDA_FAULTS.iter().find(|(number, _)| CUDA_ONLY + number == self.0).map(|&(_, name)| name)
    }

    /// Its first name in HIP's header.
    pub fn name(self) -> Option<&'static str> {
        catalog().code_names.get(&self).copied()
    }

    /// Whether it reports a fault on the device, after which every call in the process fails.
    pub fn is_sticky(self) -> bool {
        matches!(self.0, 214 | 700 | 702 | 710 | 714..=719) || (self.0 > CUDA_ONLY && self.cuda_fault_name().is_some())
    }

    pub(super) fn of(constant: &Constant) -> Option<Self> {
        Self::of_result(constant.ty, constant.value.try_into().ok()?)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name().or_else(|| self.cuda_fault_name()) {
            Some(name) => f.pad(name),
            None => self.number().fmt(f),
        }
    }
}
