//! `hipspec run --watch`.
//!
//! It polls, and goes by path. So it sees a file that an editor replaced by renaming, and one on a network file
//! system, where nothing announces a change.

use std::collections::{BTreeMap, BTreeSet};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Args;
use crate::base::files;
use crate::base::print;
use crate::base::text::{count, inline, visible};
use crate::cli::complain;
use crate::cli::exit::{Exit, Refusal};
use crate::cli::runtime::stop_on_signals;
use crate::language::spec::Suite;

const POLL: Duration = Duration::from_millis(100);

/// What changes when a file is saved or a folder gains an entry: the inode, the size and the time of the last change.
type Stamp = Option<(u64, u64, i64, i64)>;

fn stamp(path: &Path) -> Stamp {
    path.metadata().ok().map(|found| (found.ino(), found.len(), found.ctime(), found.ctime_nsec()))
}

fn stamps<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> BTreeMap<PathBuf, Stamp> {
    paths.into_iter().map(|path| (path.clone(), stamp(path))).collect()
}

#[derive(Default)]
struct Snapshot {
    /// For each spec, the files that its results depend on.
    specs: BTreeMap<PathBuf, BTreeMap<PathBuf, Stamp>>,
    /// Those files, and wherever another may appear.
    watched: BTreeMap<PathBuf, Stamp>,
    unreadable: Vec<String>,
}

impl Snapshot {
    fn take(args: &Args, previous: &Snapshot) -> Snapshot {
        let below = args.suite.paths.iter().flat_map(|path| {
            let walk = walkdir::WalkDir::new(path).follow_links(true).into_iter();
            let is_visible = |entry: &walkdir::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
            walk.filter_entry(move |entry| entry.depth() == 0 || is_visible(entry)).flatten()
        });
        let is_relevant = |path: &PathBuf| path.is_dir() || crate::language::spec::is_spec(path);
        let below: Vec<_> = below.map(walkdir::DirEntry::into_path).filter(is_relevant).collect();
        // Stamped before they are read, so that a save in between is seen by the next poll.
        let mut watched = stamps(below.iter().chain(&args.suite.paths).chain(previous.watched.keys()));
        let suite = Suite::load(&args.suite.paths);
        let mut specs = BTreeMap::new();
        for diagnostics in &suite.diagnostics {
            let chain = diagnostics.sources.files().map(|file| PathBuf::from(&file.name));
            let files: BTreeSet<_> = chain.chain(args.known.clone()).collect();
            let mut look = |path: &Path| *watched.entry(path.to_owned()).or_insert_with(|| stamp(path));
            let stamped = files.into_iter().map(|file| {
                look(files::holding(&file));
                let found = look(&file);
                (file, found)
            });
            specs.insert(PathBuf::from(&diagnostics.sources.file(0).name), stamped.collect());
        }
        Snapshot { specs, watched, unreadable: suite.unreadable }
    }
}

pub fn watch(args: &Args) -> Result<Exit, Refusal> {
    let stop = stop_on_signals()?;
    let mut last = Snapshot::take(args, &Snapshot::default());
    if last.specs.is_empty() {
        return super::once(args.clone());
    }
    run(args.clone(), &last)?;
    let mut seen = last.watched.clone();
    loop {
        if let Some(stopped) = stop.cause() {
            return Ok(stopped.into());
        }
        std::thread::sleep(POLL);
        // An editor may save in several steps, so a change counts once it has stood for a whole poll.
        let now = stamps(last.watched.keys());
        if std::mem::replace(&mut seen, now) != seen || seen == last.watched {
            continue;
        }
        let next = Snapshot::take(args, &last);
        next.unreadable
            .iter()
            .filter(|cause| !last.unreadable.contains(cause))
            .for_each(|cause| complain(&visible(cause)));
        let mut again = args.clone();
        let changed = next.specs.iter().filter(|(spec, files)| last.specs.get(*spec) != Some(files));
        again.suite.paths = changed.map(|(spec, _)| spec.clone()).collect();
        again.suite.partial = true;
        if !again.suite.paths.is_empty() {
            let names: Vec<_> = again.suite.paths.iter().map(|path| path.display().to_string()).collect();
            print::print(&format!("\n{} {}", console::style("Changed:").bold(), inline(&names.join(", "))));
            run(again, &next)?;
        }
        last = next;
    }
}

/// Ends the watch only for what no change to a spec could mend.
fn run(args: Args, snapshot: &Snapshot) -> Result<(), Refusal> {
    match super::once(args) {
        Ok(Exit::Interrupted | Exit::Terminated) => return Ok(()),
        Ok(_) => {}
        Err(Refusal { exit: Exit::Usage | Exit::NothingTested, message }) => complain(&message),
        Err(refusal) => return Err(refusal),
    }
    print::print(&format!("Watching {}. Ctrl-C ends it.", count(snapshot.specs.len() as u64, "spec")));
    Ok(())
}
