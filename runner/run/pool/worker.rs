//! The worker process.
//!
//! It is started with a socket as its standard input, its journal as its standard output, and a file for whatever a
//! runtime prints as its standard error. The first two move to private descriptors before any runtime is loaded.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use rustix::process::{Resource, Rlimit, Signal};

use super::Settings;
use super::nursery::{Brood, Litter};
use super::protocol::{Inventory, Order, Reply, send, take_output};
use crate::catalog::{Identity, Lexicon, Vendor};
use crate::execute::journal::Journal;
use crate::execute::{Account, Executor, Manner};
use crate::language::spec;
use crate::results::Device;
use crate::runtime::{self, OpenError, Runtime, Selection, Topology, descriptors};

/// The hidden subcommand that starts a worker.
pub const COMMAND: &str = "worker";
/// Starts the line that a worker prints when hipspec itself is at fault. A status would not do: a runtime can exit too.
pub(super) const OWN_FAULT: &str = "hipspec worker failed: ";

/// While a runtime prints nothing, its output is looked at this often rather than after every small case.
const QUIET_INTERVAL: Duration = Duration::from_millis(1);
const SETTLING_DEADLINE: Duration = Duration::from_millis(250);

/// Serves the parent until it hangs up, and then exits as a program does when its `main` returns: the runtime is still
/// loaded, and its exit handlers and destructors run. The parent judges that exit.
pub fn main() -> ! {
    std::panic::set_hook(Box::new(|panic| eprintln!("{OWN_FAULT}{}", panic.to_string().replace('\n', " "))));
    if let Err(error) = serve() {
        eprintln!("{OWN_FAULT}{error} (it is started by `hipspec run`)");
        std::process::exit(101)
    }
    std::process::exit(0)
}

fn open(selection: &Selection) -> Result<(Runtime, Reply), OpenError> {
    let runtime = Runtime::open(selection)?;
    let inventory = Inventory {
        identity: runtime.identity().clone(),
        runtime: runtime.info(),
        devices: runtime.devices().to_vec(),
        libraries: runtime::loaded_files().into_iter().map(PathBuf::into_os_string).collect(),
    };
    Ok((runtime, Reply::Opened(Box::new(inventory))))
}

fn open_like(
    selection: &Selection,
    identity: &Identity,
    told: &Option<Vec<Device>>,
) -> Result<(Runtime, Reply), OpenError> {
    let runtime = Runtime::open_like(selection, identity.clone(), told.clone())?;
    let devices = runtime.devices().to_vec();
    let topology = if told.is_some() { Topology { devices, ..Topology::default() } } else { runtime.survey(devices) };
    Ok((runtime, Reply::Surveyed(Box::new(topology))))
}

fn serve() -> io::Result<()> {
    rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
    rustix::process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) })?;
    // The limit alone does not stop a dump that the system pipes to a program, but an empty filter makes it tiny.
    let _ = std::fs::write("/proc/self/coredump_filter", "0");
    let socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    socket.local_addr()?;
    let journal = Journal::open(&File::from(io::stdout().as_fd().try_clone_to_owned()?))?;
    let output = File::from(io::stderr().as_fd().try_clone_to_owned()?);
    rustix::stdio::dup2_stdin(File::open("/dev/null")?)?;
    rustix::stdio::dup2_stdout(&output)?;

    let mut orders = BufReader::new(&socket).lines().map(|line| io::Result::Ok(serde_json::from_str(&line?)?));
    let first = orders.next().transpose()?;
    let Some(Order::Open { selection, seed, parent } | Order::OpenLike { selection, seed, parent, .. }) = &first else {
        return Ok(());
    };
    // The parent may have died before the signal was asked for.
    if std::os::unix::process::parent_id() != *parent {
        return Ok(());
    }
    let opened = match &first {
        Some(Order::OpenLike { identity, told, .. }) => open_like(selection, identity, told),
        _ => open(selection),
    };
    let runtime = match opened {
        Ok((runtime, reply)) => send(&socket, &reply).map(|()| runtime)?,
        Err(error) => return send(&socket, &Reply::Refused(error.to_string())),
    };
    let vendor = runtime.identity().vendor();
    let mut executor = Executor::new(runtime, journal, *seed);
    let (mut specs, mut next_look) = (Vec::new(), Instant::now());
    let mut lexicon = Lexicon::default();
    let brood = Brood::new(Settings {
        selection: selection.clone(),
        devices: None,
        seed: *seed,
        patience: Duration::ZERO,
        variables: &[],
    });
    let unsent = || io::Error::other("a case of a spec that was not sent");
    for order in orders {
        match order? {
            Order::Open { .. } | Order::OpenLike { .. } => return Err(io::Error::other("a second order to open")),
            Order::Survey { devices } => {
                send(&socket, &Reply::Surveyed(Box::new(executor.runtime().survey(devices))))?;
            }
            Order::Prepare { device } => {
                let prepared = executor.prepare(device).map_err(|halt| Reply::Refused(halt.reason.to_string()));
                send(&socket, &prepared.err().unwrap_or(Reply::Prepared))?;
            }
            Order::Do(chore) => {
                let refuse = |why| Reply::Refused(format!("{}, {why}", chore.during()));
                send(&socket, &executor.runtime().do_chore(chore).map_or_else(refuse, |()| Reply::Prepared))?;
            }
            Order::Declare { headers } => {
                let add = |below: Lexicon, header| below.with_header(header).map(|(lexicon, _)| lexicon);
                lexicon = headers.into_iter().try_fold(Lexicon::default(), add).map_err(io::Error::other)?;
            }
            Order::Load { files } => specs.push(spec::compile_chain(files, lexicon).map_err(io::Error::other)?),
            Order::Forget => specs.clear(),
            Order::Assist { serial, case, mission, enclosures, timeout } => {
                let instance = case.within(specs.get(case.spec as usize).ok_or_else(unsent)?);
                let litter = Litter { brood: &brood, instance, case, started: Instant::now(), timeout };
                send(&socket, &Reply::Prepared)?;
                let enclosures = (0..enclosures).map(|_| descriptors::receive(&socket)).collect::<io::Result<_>>()?;
                let account = executor.assist(serial, instance, (&mission, enclosures), &litter);
                runtime::process::flush_c_streams();
                send(&socket, &Reply::Finished(Account { output: take_output(&output), ..account }))?;
            }
            Order::Run { first_serial, cases, devices, look, timeout } => {
                for (serial, (case, fault, as_release)) in (first_serial..).zip(cases) {
                    let instance = case.within(specs.get(case.spec as usize).ok_or_else(unsent)?);
                    let litter = Litter { brood: &brood, instance, case, started: Instant::now(), timeout };
                    let mut account = executor.run(
                        serial,
                        instance,
                        &devices,
                        Manner { fault: fault.as_ref(), look, as_release, nursery: Some(&litter) },
                    );
                    let explained = !account.calls.is_empty();
                    if explained || next_look <= Instant::now() {
                        runtime::process::flush_c_streams();
                        let printed = take_output(&output);
                        next_look = Instant::now() + if printed.is_empty() { QUIET_INTERVAL } else { Duration::ZERO };
                        account.output = if explained { printed } else { String::new() };
                    }
                    let uneventful = account.is_uneventful();
                    send(&socket, &Reply::Finished(account))?;
                    if !uneventful {
                        break;
                    }
                }
            }
        }
    }
    if let Some(bad) = brood.dismiss(executor.runtime().identity().is_on_stand_in()) {
        eprintln!("{}at the exit of a second process, {}", bad.output, bad.how);
        std::process::exit(1);
    }
    // A thread of HIP 7.2 that is still finishing a host function crashes if the exit overtakes it, once in some
    // hundred times. That would fail a run for no case's fault, and could not be traced.
    if vendor == Vendor::Amd {
        runtime::process::wait_for_idle_threads(SETTLING_DEADLINE);
    }
    Ok(())
}
