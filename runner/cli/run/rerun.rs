//! The shell command that runs a case again.

use std::env;
use std::path::Path;

use crate::author::derive;
use crate::base::files;
use crate::base::home;
use crate::cli::headers::HeaderArgs;
use crate::cli::runtime::RuntimeArgs;
use crate::language::plan::Instance;
use crate::results::{Place, Run};

/// A script that wraps hipspec and chooses its runtime sets this to the command that stands for `hipspec run`.
const WRAPPER: &str = "HIPSPEC_RERUN";

/// Where a rerun writes, so that it leaves the run that printed it alone.
const OUT: &str = "reports/rerun";

/// The options of a command that a rerun has to repeat.
pub struct Asked<'a> {
    pub runtime: &'a RuntimeArgs,
    pub headers: &'a HeaderArgs,
    pub out: &'a Path,
    pub derive: bool,
    pub no_known: bool,
    pub known: Option<&'a Path>,
    pub names_the_spec: bool,
}

pub struct RerunLine {
    /// Up to and including `run`.
    command: String,
    /// Whether the run named its specs. A built-in one among them has a name that `run` takes too.
    names_the_spec: bool,
    /// The options that are the same for every case.
    options: Vec<String>,
    /// How many devices the run had.
    devices: usize,
    place: Place,
}

/// One word for a shell, with `~` for the home folder.
fn quote(word: &str) -> String {
    let plain = |word: &str| shlex::try_quote(&word.replace('\0', "")).map(String::from).unwrap_or_default();
    match home::hide(word).strip_prefix("~/").filter(|_| word.starts_with('/')) {
        Some(in_home) => format!("~/{}", plain(in_home)),
        None => plain(word),
    }
}

/// A shell takes `~` for the home folder only outside quotes, so a command that has any is left to the script.
fn wrapper_without_home(command: &str) -> String {
    if command.contains(['\'', '"']) { command.to_owned() } else { home::hide(command).into_owned() }
}

/// The variables that say which machine the stand-in plays, as they stand before a command.
fn stand_in_settings() -> String {
    let all = env::vars_os().filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
    let settings = all.filter(|(name, _)| name.starts_with("HSA_STANDIN_") || name == "HSA_XNACK");
    settings.map(|(name, value)| format!("{name}={} ", quote(&value))).collect()
}

impl RerunLine {
    pub fn new(args: &Asked<'_>, run: &Run) -> RerunLine {
        let (command, mut options) = match env::var(WRAPPER) {
            Ok(wrapper) => (wrapper_without_home(&wrapper), Vec::new()),
            Err(_) => {
                let preload = env::var("LD_PRELOAD").ok().filter(|_| run.runtime.stand_in);
                let each =
                    |all: String| all.split([':', ' ']).filter(|it| !it.is_empty()).map(quote).collect::<Vec<_>>();
                let preload = preload.map(|all| format!("LD_PRELOAD={} ", each(all).join(":"))).unwrap_or_default();
                let program =
                    env::args_os().next().map_or("hipspec".into(), |name| name.to_string_lossy().into_owned());
                let machine = if run.runtime.stand_in { stand_in_settings() } else { String::new() };
                (format!("{machine}{preload}{} run", quote(&program)), args.runtime.words(run.backend))
            }
        };
        options.extend(args.derive.then(|| "--derive".to_owned()));
        options.extend(args.no_known.then(|| "--no-known".to_owned()));
        options.extend(args.headers.words());
        let mut option = |flag: &str, value: String| options.extend([flag.to_owned(), value]);
        option("--seed", run.seed.to_string());
        if !args.runtime.has_default_timeout() {
            option("--timeout", args.runtime.timeout.as_secs_f64().to_string());
        }
        if let Some(release) = run.as_release {
            option("--as-release", release.to_string());
        }
        if let Some(known) = &args.known {
            option("--known", known.display().to_string());
        }
        // The run that prints the command may be a rerun itself.
        option("--out", if files::same(args.out, Path::new(OUT)) { format!("{OUT}/again") } else { OUT.to_owned() });
        let devices = if args.runtime.named_devices().is_none() { run.devices.len() } else { usize::MAX };
        RerunLine { command, names_the_spec: args.names_the_spec, options, devices, place: run.place }
    }

    pub fn command(&self, cases: &[Instance<'_>], devices: &[u32]) -> String {
        let path = |case: &Instance<'_>| {
            let file = &case.spec.sources.file(0).name;
            let file = file.strip_suffix(derive::FILE_SUFFIX).unwrap_or(file);
            if file.starts_with('-') { format!("./{file}") } else { file.to_owned() }
        };
        let mut words: Vec<_> = cases.iter().filter(|_| self.names_the_spec).map(path).collect();
        words.dedup();
        words.extend(cases.iter().flat_map(|case| ["--filter".to_owned(), case.id()]));
        self.of_words(words, devices, cases.len() == 1)
    }

    /// `words` choose the cases.
    pub fn of_words(&self, mut words: Vec<String>, devices: &[u32], is_one_case: bool) -> String {
        words.extend(self.options.iter().cloned());
        if self.devices > 1 {
            words.extend(["--devices".to_owned(), devices.iter().map(u32::to_string).collect::<Vec<_>>().join(",")]);
        }
        // Otherwise the case could get these devices in another order.
        if self.place == Place::Every && devices.len() > 1 && is_one_case {
            words.extend(["--place", "every"].map(str::to_owned));
        }
        words.iter().fold(self.command.clone(), |line, word| format!("{line} {}", quote(word)))
    }
}
