//! Compiles a ticket's program against the very library that was tested, and runs it.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, fmt, thread};

use super::installation::installation;
use crate::base::home;
use crate::catalog::Vendor;
use crate::emit::MinimalProgram;
use crate::language::spec::StandingCheck;
use crate::results::failure::Trace;
use crate::results::{Case, Cause};
use crate::run::{Pool, Stop, Stopped, worker_environment};

/// How often a program that passes is run again, since its bug may be a race.
const RUNS: usize = 3;
const KEPT_OUTPUT: u64 = 4000;
const USUAL_ROCM: &str = "/opt/rocm";
/// Some builds of ROCm come with a C library of their own, which needs its own loader.
const LOADER: &str = "lib/ld-linux-x86-64.so.2";

pub struct Compiler {
    /// The program, and the user's own options.
    words: Vec<String>,
    vendor: Vendor,
    library: PathBuf,
    /// The installation that has the headers.
    root: Option<PathBuf>,
    timeout: Duration,
    stop: Stop,
}

#[derive(Debug, thiserror::Error)]
pub enum CompilerError {
    #[error("--compiler takes a command, such as g++ or 'nvcc -ccbin g++-12'")]
    NoCommand,
    #[error("--compiler needs a runtime's library to link, and the simulator has none")]
    NoLibrary,
    #[error("cannot start the compiler {0}: {1}")]
    Unstartable(String, io::Error),
    #[error("cannot try the program in a temporary folder: {0}")]
    Io(#[from] io::Error),
    #[error("stopped")]
    Stopped(Stopped),
}

/// What became of a program.
pub struct Rerun {
    pub fate: Fate,
    /// What it printed, or else the compiler.
    pub output: String,
}

#[derive(Clone, Copy)]
pub enum Fate {
    NotCompiled,
    Reproduced(End),
    /// It passed, did not get as far as its check, or failed in another way than the case.
    NotReproduced(End),
}

/// `None` if it had to be killed.
#[derive(Clone, Copy)]
pub struct End(Option<ExitStatus>);

impl Compiler {
    pub fn new(command: &str, pool: &Pool, timeout: Duration) -> Result<Compiler, CompilerError> {
        let words = if Path::new(command).is_file() { Some(vec![command.to_owned()]) } else { shlex::split(command) };
        let words = words.filter(|words| !words.is_empty()).ok_or(CompilerError::NoCommand)?;
        let library = PathBuf::from(home::reveal(&pool.header().runtime.path.ok_or(CompilerError::NoLibrary)?));
        let vendor = pool.identity().vendor();
        let root = installation(&library, vendor);
        let compiler = Compiler { words, vendor, library, root, timeout, stop: pool.stop().clone() };
        // A mistyped name is told before any case is shrunk.
        compiler.wait(compiler.start().arg("--version"), Stdio::null(), Stdio::null(), Duration::MAX).map_err(
            |error| match error {
                CompilerError::Io(cause) => CompilerError::Unstartable(compiler.words[0].clone(), cause),
                CompilerError::NoCommand
                | CompilerError::NoLibrary
                | CompilerError::Unstartable(..)
                | CompilerError::Stopped(_) => error,
            },
        )?;
        Ok(compiler)
    }

    /// `failure` is what the program should show.
    pub fn rerun(&self, program: &MinimalProgram, failure: &Case) -> Result<Rerun, CompilerError> {
        let folder = tempfile::Builder::new().prefix("hipspec-").tempdir()?;
        let [source, built, log] = [&program.name, "built", "output"].map(|name| folder.path().join(name));
        fs::write(&source, &program.text)?;
        let run = |command: &mut Command, timeout| -> Result<_, CompilerError> {
            let file = File::create(&log)?;
            let end = self.wait(command, file.try_clone()?.into(), file.into(), timeout)?;
            let mut bytes = Vec::new();
            File::open(&log)?.take(KEPT_OUTPUT).read_to_end(&mut bytes)?;
            let output = String::from_utf8_lossy(&bytes).replace(&format!("{}/", folder.path().display()), "");
            Ok((end, home::hide(&output).into_owned()))
        };
        let (compiled, output) = run(&mut self.compile(program, &source, &built), Duration::MAX)?;
        if !compiled.0.is_some_and(|status| status.success()) {
            return Ok(Rerun { fate: Fate::NotCompiled, output });
        }
        let mut command = Command::new(&built);
        command.current_dir(folder.path()).envs(self.environment(&failure.devices));
        let (mut end, mut output) = run(&mut command, self.timeout)?;
        for _ in 1..RUNS {
            if end.0.is_some_and(|status| status.success()) {
                (end, output) = run(&mut command, self.timeout)?;
            }
        }
        Ok(Rerun { fate: if end.shows(failure) { Fate::Reproduced(end) } else { Fate::NotReproduced(end) }, output })
    }

    /// What is preloaded is for the runtime, and may not suit a compiler.
    fn start(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).env_remove("LD_PRELOAD");
        command
    }

    /// The program's own command, with this machine's compiler and folders.
    fn compile(&self, program: &MinimalProgram, source: &Path, built: &Path) -> Command {
        let is_nvcc = self.words.iter().any(|word| Path::new(word).file_name().is_some_and(|name| name == "nvcc"));
        let root = self.root.as_deref();
        let folders =
            Vec::from_iter(self.library.parent().map(Path::to_owned).into_iter().chain(root.map(|it| it.join("lib"))));
        let mut command = self.start();
        command.args(root.iter().flat_map(|root| ["-I".into(), root.join("include")]));
        command.args(folders.iter().flat_map(|folder| [Path::new("-L"), folder]));
        match is_nvcc {
            true => command.args(["-cudart", "none"]).arg(source),
            false => command.args(["-x", "c++"]).arg(source).args(["-x", "none"]),
        };
        // The older kind of search path also serves what the library loads, and comes before LD_LIBRARY_PATH.
        let mut linking =
            Vec::from_iter(["--no-as-needed", "--disable-new-dtags", "--allow-shlib-undefined"].map(PathBuf::from));
        linking.push(self.library.clone());
        linking.extend(folders.iter().flat_map(|folder| ["-rpath".into(), folder.clone()]));
        let loader = root.map(|root| root.join(LOADER)).filter(|loader| loader.exists());
        linking.extend(loader.into_iter().flat_map(|loader| ["--dynamic-linker".into(), loader]));
        command.args(linking.iter().flat_map(|word| [Path::new("-Xlinker"), word])).arg("-o").arg(built);
        // A library that wraps AMD's, or has only some of its functions, needs that one behind it.
        let has_amds = folders.iter().any(|folder| folder.join("libamdhip64.so").exists());
        let versioned = |folder: &PathBuf| ["libnvrtc.so.13", "libnvrtc.so.12"].map(|name| folder.join(name));
        let nvrtc = folders.iter().flat_map(versioned).find(|file| file.exists());
        for option in program.command.iter().filter(|word| word.starts_with('-')) {
            match option.as_str() {
                "-o" => {}
                "-lamdhip64" if !has_amds => {}
                // Python's packages of NVRTC have no link for `-lnvrtc` to find.
                "-lnvrtc" if nvrtc.is_some() => {
                    command.arg("-Xlinker").args(&nvrtc);
                }
                "-arch=native" if !is_nvcc => {}
                // The driver's library comes without the link that `-lcuda` looks for.
                "-lcuda" if !is_nvcc => drop(command.arg("-l:libcuda.so.1")),
                _ if option.contains(USUAL_ROCM) => {}
                _ => drop(command.arg(option)),
            }
        }
        command
    }

    /// That of a worker, in which the case's devices are the first.
    fn environment(&self, devices: &[u32]) -> HashMap<OsString, OsString> {
        let mut all = HashMap::from_iter(env::vars_os().chain(worker_environment()));
        // The loader looks for a library by its inner name, under which it might find another.
        if self.library.to_str().is_some_and(|path| !path.contains([' ', ':'])) {
            let preloaded: &mut OsString = all.entry("LD_PRELOAD".into()).or_default();
            preloaded.push(if preloaded.is_empty() { "" } else { ":" });
            preloaded.push(&self.library);
        }
        if !devices.iter().copied().eq(0..devices.len() as u32) {
            let name = OsString::from(visible_devices(self.vendor));
            let before = all.get(&name).and_then(|list| list.to_str()).unwrap_or_default();
            let outer = |&device: &u32| {
                let listed = before.split(',').nth(device as usize).filter(|it| !it.is_empty());
                listed.map_or(device.to_string(), str::to_owned)
            };
            let list = Vec::from_iter(devices.iter().map(outer)).join(",");
            all.insert(name, list.into());
        }
        all
    }

    fn wait(&self, command: &mut Command, out: Stdio, errors: Stdio, timeout: Duration) -> Result<End, CompilerError> {
        let (mut child, started) = (command.stdin(Stdio::null()).stdout(out).stderr(errors).spawn()?, Instant::now());
        let mut status = None;
        while status.is_none() && started.elapsed() < timeout && self.stop.cause().is_none() {
            thread::sleep(Duration::from_millis(5));
            status = child.try_wait()?;
        }
        if status.is_none() {
            child.kill().and_then(|()| child.wait())?;
        }
        self.stop.cause().map_or(Ok(End(status)), |stopped| Err(CompilerError::Stopped(stopped)))
    }
}

/// The variable that chooses and orders the devices that a program sees.
pub(super) fn visible_devices(vendor: Vendor) -> String {
    format!("{}_VISIBLE_DEVICES", vendor.runtime_name())
}

impl Rerun {
    pub fn has_reproduced(&self) -> bool {
        matches!(self.fate, Fate::Reproduced(_))
    }
}

impl End {
    /// A minimal program exits 1 for its check, 2 if another call fails and 77 if it cannot run here. It ends a wait
    /// with an alarm. The loader exits 127.
    fn shows(self, failure: &Case) -> bool {
        let (code, signal) = self.0.map_or((None, None), |status| (status.code(), status.signal()));
        let has_hung = self.0.is_none() || signal == Some(libc::SIGALRM);
        let has_died = !has_hung && !matches!(code, Some(0 | 1 | 2 | 77 | 127));
        let check = Trace::of(failure).findings.first().and_then(|it| StandingCheck::named(it.check.as_deref()?));
        match failure.cause {
            Some(Cause::Crash) => has_died,
            Some(Cause::Hang) => has_hung,
            _ if check == Some(StandingCheck::NoBlocking) => has_hung || code == Some(1),
            _ if check == Some(StandingCheck::CleanExit) => has_died || has_hung,
            Some(Cause::Code | Cause::Data | Cause::Check) => code == Some(1),
            Some(Cause::Spec | Cause::Runner) | None => false,
        }
    }
}

impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fate::NotCompiled => f.write_str("not reproduced: the program did not compile"),
            Fate::Reproduced(end) => write!(f, "reproduced: the program {end}"),
            Fate::NotReproduced(end) => write!(f, "not reproduced: the program {end}"),
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.map(|status| (status.code(), status.signal())) {
            None | Some((_, Some(libc::SIGALRM))) => f.write_str("did not end in time"),
            Some((Some(0), _)) => write!(f, "passed, {RUNS} times"),
            Some((Some(2), _)) => f.write_str("exited with 2, since a call ahead of its check failed"),
            Some((Some(77), _)) => f.write_str("exited with 77, since it cannot run here"),
            Some((Some(code), _)) => write!(f, "exited with {code}"),
            Some((None, signal)) => {
                let name = signal.and_then(signal_hook::low_level::signal_name);
                write!(f, "died of {}", name.unwrap_or("a signal"))
            }
        }
    }
}
