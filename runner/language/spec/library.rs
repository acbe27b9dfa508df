//! Finds the files that a spec names, on disk or built into the binary.

use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::{Reference, SourceError, SourceFile, closest, is_spec};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/specs");
/// The folder in which messages place the built-in specs, when there are no others.
const BUILT_IN_FOLDER: &str = "specs/";
/// How a user names a built-in file. Among a user's files messages do so too, since those may have a `specs/`.
pub const BUILT_IN_MARK: &str = "builtin:";
const GROUPS_FOLDER: &str = "groups";
const BUGS_FOLDER: &str = "bugs";

/// Where specs are kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Library {
    /// On disk, but for those whose names have the mark.
    Users,
    BuiltIn,
}

impl Library {
    /// What stands before the path of a built-in file in its name.
    fn prefix(self) -> &'static str {
        match self {
            Library::Users => BUILT_IN_MARK,
            Library::BuiltIn => BUILT_IN_FOLDER,
        }
    }

    /// The name of each spec of the built-in suite, in order.
    pub fn built_in_specs(self) -> Vec<PathBuf> {
        paths_of_specs().map(|path| format!("{}{}", self.prefix(), path.display()).into()).collect()
    }

    pub fn open(self, path: &Path) -> Result<SourceFile, SourceError> {
        match path.to_str().and_then(|name| name.strip_prefix(self.prefix())) {
            Some(name) => self.built_in_spec(name),
            None => SourceFile::open(path),
        }
    }

    /// A built-in file names only other built-in files, so no file of a user's can change what it means.
    pub fn follow(self, from: &SourceFile, reference: Reference<'_>) -> Result<SourceFile, SourceError> {
        match (from.name.strip_prefix(self.prefix()), reference) {
            (Some(from), Reference::Extended(path) | Reference::Code(path)) => {
                self.built_in(&beside(Path::new(from), path))
            }
            (Some(_), Reference::Group(name)) => self.group(None, name),
            (None, Reference::Extended(path)) => match path.strip_prefix(BUILT_IN_MARK) {
                Some(name) => self.built_in_spec(name),
                None => SourceFile::open(&beside(Path::new(&from.name), path)),
            },
            (None, Reference::Code(path)) => SourceFile::open(&beside(Path::new(&from.name), path)),
            (None, Reference::Group(name)) => match name.strip_prefix(BUILT_IN_MARK) {
                Some(name) => self.group(None, name),
                None => self.group(Some(Path::new(&from.name)), name),
            },
        }
    }

    fn built_in(self, path: &Path) -> Result<SourceFile, SourceError> {
        let name = format!("{}{}", self.prefix(), path.display());
        let file = BUILT_IN.get_file(path).ok_or_else(|| SourceError::Missing(name.clone()))?;
        SourceFile::decode(name, file.contents())
    }

    /// `name` is `hipMemset`, or more of `memory/hipMemset.yaml`.
    fn built_in_spec(self, name: &str) -> Result<SourceFile, SourceError> {
        let file = PathBuf::from(format!("{}.yaml", name.strip_suffix(".yaml").unwrap_or(name)));
        if BUILT_IN.get_file(&file).is_some() && !file.starts_with(GROUPS_FOLDER) {
            return self.built_in(&file);
        }
        if let Some(path) = paths_of_specs().find(|path| path.ends_with(&file)) {
            return self.built_in(path);
        }
        let stem = file.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
        let names = paths_of_specs().filter_map(|path| path.file_stem()?.to_str());
        Err(match self.group(None, stem) {
            Ok(_) => SourceError::BuiltInGroup(stem.to_owned()),
            Err(_) => SourceError::NoBuiltIn { name: name.to_owned(), near: closest(stem, names).map(str::to_owned) },
        })
    }

    /// The group of that name which is nearest to a spec on disk, and failing that the built-in one. So a spec that is
    /// copied out of the suite works as it is, and in a checkout an edited group counts without a new build.
    fn group(self, spec: Option<&Path>, name: &str) -> Result<SourceFile, SourceError> {
        let levels = spec.map_or(0, |spec| identity(spec).ancestors().count() - 1);
        let folder = |level| Some(beside(spec?, &format!("{}{GROUPS_FOLDER}", "../".repeat(level))));
        let folders = || (0..levels).filter_map(folder);
        let files = folders().flat_map(|folder| ["yaml", "yml"].map(|end| folder.join(format!("{name}.{end}"))));
        if let Some(file) = files.into_iter().find(|file| file.symlink_metadata().is_ok()) {
            return SourceFile::open(&file);
        }
        self.built_in(&Path::new(GROUPS_FOLDER).join(format!("{name}.yaml"))).map_err(|_| {
            let on_disk = folders().flat_map(|folder| folder.read_dir()).flatten().flatten().map(|file| file.path());
            let built_in = BUILT_IN.get_dir(GROUPS_FOLDER).into_iter().flat_map(Dir::files);
            let all = Vec::from_iter(on_disk.chain(built_in.map(|file| file.path().to_owned())));
            let names = all.iter().filter_map(|file| file.file_stem()?.to_str());
            SourceError::NoGroup { name: name.to_owned(), near: closest(name, names).map(str::to_owned) }
        })
    }
}

/// The path within the suite and the contents of every built-in file, in order.
pub fn built_in_files() -> &'static [(&'static Path, &'static [u8])] {
    static FILES: LazyLock<Vec<(&Path, &[u8])>> = LazyLock::new(|| {
        let (mut files, mut folders) = (Vec::new(), vec![&BUILT_IN]);
        while let Some(folder) = folders.pop() {
            files.extend(folder.files().map(|file| (file.path(), file.contents())));
            folders.extend(folder.dirs());
        }
        files.sort_by_key(|(path, _)| *path);
        files
    });
    &FILES
}

fn paths_of_specs() -> impl Iterator<Item = &'static Path> {
    static PATHS: LazyLock<Vec<&Path>> = LazyLock::new(|| {
        let paths = built_in_files().iter().map(|(path, _)| *path);
        paths
            .filter(|path| is_spec(path) && !path.starts_with(GROUPS_FOLDER) && !path.starts_with(BUGS_FOLDER))
            .collect()
    });
    PATHS.iter().copied()
}

/// The text of each list in `specs/bugs/`, in the order of their names.
pub(super) fn built_in_lists_of_bugs() -> Vec<&'static [u8]> {
    let files = BUILT_IN.get_dir(BUGS_FOLDER).into_iter().flat_map(Dir::files);
    files.filter(|file| file.path().extension() == Some("yaml".as_ref())).map(|file| file.contents()).collect()
}

/// The same for all paths that lead to one file.
pub(super) fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// A path that is relative to a file's folder, without needless `..`.
fn beside(file: &Path, relative: &str) -> PathBuf {
    let mut path = file.parent().map(Path::to_owned).unwrap_or_default();
    for component in Path::new(&relative.replace('\\', "/")).components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if path.file_name().is_some() && !path.is_symlink() => drop(path.pop()),
            Component::ParentDir | Component::Prefix(_) | Component::RootDir | Component::Normal(_) => {
                path.push(component)
            }
        }
    }
    path
}
