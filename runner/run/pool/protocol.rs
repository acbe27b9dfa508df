//! What a parent and a worker say to each other: one line of JSON for each message.

use std::ffi::OsString;
use std::io::{self, Write};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::catalog::c::Declarations;
use crate::catalog::{Identity, Version};
use crate::execute::{Account, Fault, Look, Mission};
use crate::language::plan::CaseRef;
use crate::language::spec::SourceFile;
use crate::results::{Device, RuntimeInfo};
use crate::runtime::{Chore, Selection, Topology};

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Order {
    /// The first order. Answered by `Opened` or `Refused`.
    Open { selection: Selection, seed: u64, parent: u32 },
    /// The first order in place of `Open`, for a runtime that the sender knows. The worker may be `told` its devices,
    /// and then makes no call. Answered by `Surveyed`, for all that it sees, or by `Refused`.
    OpenLike { selection: Selection, seed: u64, parent: u32, identity: Identity, told: Option<Vec<Device>> },
    /// Answered by `Surveyed`.
    Survey { devices: Vec<Device> },
    /// Answered by `Prepared` or `Refused`.
    Prepare { device: u32 },
    /// For a worker that has started one device and run no case. Answered by `Prepared` or `Refused`.
    Do(Chore),
    /// What the command's headers declare, for the specs that follow. A worker reads no header itself. Not answered.
    Declare { headers: Vec<Declarations> },
    /// Adds a spec to the worker's list. It is the text that the parent checked, so a spec needs no file, and a file
    /// that is saved during the run changes nothing. Not answered.
    Load { files: Vec<SourceFile> },
    /// Empties the worker's list of specs. Not answered.
    Forget,
    /// The cases refer to that list. Answered by a `Finished` for each in turn, up to the first whose account is not
    /// uneventful.
    Run {
        first_serial: u64,
        cases: Vec<(CaseRef, Option<Fault>, Option<Version>)>,
        devices: Vec<u32>,
        look: Option<Look>,
        /// For each of them.
        timeout: Duration,
    },
    /// From a worker, for a `process` step of its case. Answered by `Prepared`, after which so many descriptors are
    /// sent, and then by `Finished`.
    Assist { serial: u64, case: CaseRef, mission: Box<Mission>, enclosures: usize, timeout: Duration },
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Reply {
    Opened(Box<Inventory>),
    Surveyed(Box<Topology>),
    Prepared,
    Refused(String),
    Finished(Account),
}

/// What a worker says it has loaded: a runtime, and all the devices that it sees.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Inventory {
    pub identity: Identity,
    pub runtime: RuntimeInfo,
    pub devices: Vec<Device>,
    /// The files of the shared libraries in the worker.
    pub libraries: Vec<OsString>,
}

pub(super) fn send(mut socket: &UnixStream, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    socket.write_all(&line)
}

/// The most of a runtime's output that is kept for one case.
const OUTPUT_BYTES: u64 = 128 << 10;

/// Takes what has been printed to a worker's output file. Of a flood it keeps the end, where the cause of a crash is.
pub(super) fn take_output(file: &std::fs::File) -> String {
    use std::os::unix::fs::FileExt;
    let length = file.metadata().map_or(0, |metadata| metadata.len());
    if length == 0 {
        return String::new();
    }
    let skipped = length.saturating_sub(OUTPUT_BYTES);
    let mut bytes = vec![0; (length - skipped) as usize];
    let read = file.read_at(&mut bytes, skipped).unwrap_or(0);
    let _ = file.set_len(0);
    let cut = if skipped > 0 { format!("[the first {skipped} bytes are cut]\n") } else { String::new() };
    cut + &String::from_utf8_lossy(&bytes[..read])
}
