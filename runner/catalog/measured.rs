//! The builds on which the built-in suite has been measured, and what a build that is none of them may answer.
//!
//! A build between two releases has some of the later one's changes, and its number does not say which.

use super::{Identity, Implementation, Vendor, Version};

/// A library on which every case has run. For these, the specs and the list of bugs say exactly what happens.
#[derive(Debug)]
pub struct MeasuredBuild {
    pub implementation: Implementation,
    pub release: Version,
    /// As in [`Build`](super::Build).
    pub number: Option<u32>,
    pub id: &'static str,
}

const fn hip(major: u32, minor: u32, number: u32, id: &'static str) -> MeasuredBuild {
    MeasuredBuild { implementation: Implementation::Amd, release: Version::new(major, minor), number: Some(number), id }
}

const fn cuda(major: u32, minor: u32, id: &'static str) -> MeasuredBuild {
    MeasuredBuild { implementation: Implementation::Nvidia, release: Version::new(major, minor), number: None, id }
}

/// Each vendor's, oldest first.
pub const MEASURED: [MeasuredBuild; 7] = [
    hip(6, 3, 42134, "sha256:8a04b7236e1769b98acf0a89b3b856b874e2c983f03c924b6229eca5c94c55d1"),
    hip(6, 4, 43484, "5d51ad7fb7e6edcc4ac3642839099c32b27a2022"),
    hip(7, 2, 53211, "afd62b782919369ab4ab8a50bbd60edabfe475db"),
    cuda(12, 0, "7b67dbd6dffaf822a2879c658e94a9fc2cb9c1b6"),
    cuda(12, 4, "85e010b7ac7b489d670f700f82c0cbb42f2ee8ea"),
    cuda(12, 8, "7b1714ea2d766ca35afe1e3dd34a75b41b78999f"),
    cuda(13, 0, "2a12a4a442f0edf6eab8241fdeedb40019c4256c"),
];

impl MeasuredBuild {
    /// The one whose number a runtime reports. The runtime may be another build all the same.
    pub fn numbered_as(runtime: &Identity) -> Option<&'static MeasuredBuild> {
        let reported = (runtime.implementation, runtime.release, runtime.build.number);
        MEASURED.iter().find(|it| (it.implementation, it.release, it.number) == reported)
    }

    /// The latest of a vendor's releases that was measured.
    pub fn newest(vendor: Vendor) -> Version {
        MeasuredBuild::of(vendor).map(|it| it.release).fold(Version::new(0, 0), Version::max)
    }

    fn of(vendor: Vendor) -> impl DoubleEndedIterator<Item = &'static MeasuredBuild> {
        MEASURED.iter().filter(move |it| it.implementation.vendor() == vendor)
    }
}

/// The releases whose answers a build may give, besides its own.
///
/// An answer that a later release gives on purpose is never a step back, so any of those will do. An earlier answer may
/// be one, so it will do only back to the last release that was measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbours {
    pub own: Version,
    /// Its own, if the build cannot be older than the measured one of that release.
    pub earliest: Version,
    /// The next release that was measured.
    next: Option<Version>,
}

impl Neighbours {
    pub fn of(runtime: &Identity) -> Neighbours {
        let (own, number) = (runtime.release, runtime.build.number);
        let earlier = MeasuredBuild::of(runtime.vendor()).rfind(|it| (it.release, it.number) <= (own, number));
        let next = MeasuredBuild::of(runtime.vendor()).map(|it| it.release).find(|&release| release > own);
        Neighbours { own, earliest: earlier.map_or(own, |it| it.release), next }
    }

    /// Whether the build may be on either side of a change that came with this release. A bare `since` may be about
    /// the other vendor, whose numbers are several majors away.
    pub fn may_straddle(&self, change: Version) -> bool {
        self.earliest < change && change.major <= self.own.major + 1
    }

    /// Whether the build may have done away with a promise that this release no longer makes.
    pub fn may_have_dropped(&self, release: Version) -> bool {
        self.own < release && self.next.is_none_or(|next| release <= next)
    }

    /// Whether the build may be as free as this release, which leaves an answer undefined.
    pub fn is_adjacent(&self, release: Version) -> bool {
        release < self.own || self.may_have_dropped(release)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Build, Platform};
    use super::*;

    fn earliest(implementation: Implementation, major: u32, minor: u32, number: Option<u32>) -> String {
        let (release, build) = (Version::new(major, minor), Build { number, id: None });
        let runtime = Identity { implementation, release, build, platform: Platform::Hardware, as_release: None };
        Neighbours::of(&runtime).earliest.to_string()
    }

    #[test]
    fn a_build_goes_back_to_the_last_measured_one_before_it() {
        for ((major, minor, number), wanted) in [
            ((6, 2, 41134), "6.2"),
            ((6, 3, 0), "6.3"),
            ((6, 4, 43483), "6.3"),
            ((6, 4, 43484), "6.4"),
            ((7, 0, 51831), "6.4"),
            ((7, 2, 26015), "6.4"),
            ((7, 2, 53212), "7.2"),
            ((7, 15, 0), "7.2"),
        ] {
            assert_eq!(earliest(Implementation::Amd, major, minor, Some(number)), wanted);
        }
        assert_eq!(earliest(Implementation::Nvidia, 12, 6, None), "12.4");
        assert_eq!(earliest(Implementation::Nvidia, 13, 0, None), "13.0");
    }
}
