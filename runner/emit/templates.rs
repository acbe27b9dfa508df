//! The templates, built in or the user's, and the choice of the helpers that a file needs.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use tera::{Context, Tera};
use walkdir::WalkDir;

use super::case::CppCase;
use super::{Target, cpp};
use crate::catalog::KERNEL_SOURCE;
use crate::catalog::rocm::{PUBLISHED, Published};
use crate::catalog::{Symbol, SymbolKind};
use crate::language::plan::Seed;
use crate::language::spec::{SourceError, SourceFile, closest};

macro_rules! built_in {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("../../templates/", $name)))),*] };
}

const BUILT_IN: [(&str, &str); 27] = built_in![
    "cpp/program.cpp",
    "cpp/minimal.cpp",
    "cpp/includes.hpp",
    "cpp/vendor.hpp",
    "cpp/declarations.hpp",
    "cpp/helpers.hpp",
    "cpp/verdicts.hpp",
    "cpp/values.hpp",
    "cpp/calls.hpp",
    "cpp/environment.hpp",
    "cpp/devices.hpp",
    "cpp/checks.hpp",
    "cpp/shadow.hpp",
    "cpp/needs.hpp",
    "cpp/buffers.hpp",
    "cpp/code.hpp",
    "cpp/work.hpp",
    "cpp/gates.hpp",
    "cpp/marks.hpp",
    "cpp/turns.hpp",
    "cpp/threads.hpp",
    "cpp/commons.hpp",
    "cpp/processes.hpp",
    "cpp/finish.hpp",
    "cpp/look.hpp",
    "catch2/tests.cpp",
    "catch2/CMakeLists.txt",
];
const HELPERS: &str = "cpp/helpers.hpp";

/// Each name that a built-in template tests as `uses.NAME` or `uses["NAME"]`. So writing a helper behind such a test is
/// all that it takes for a case to be able to call it.
pub(super) fn guarded_names() -> impl Iterator<Item = &'static str> {
    let rests = BUILT_IN.iter().flat_map(|(_, text)| text.split("uses").skip(1));
    let tested = rests.filter_map(|rest| rest.strip_prefix('.').or(rest.strip_prefix("[\"")));
    tested.filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next())
}

/// The names that some code uses.
pub(super) type Uses = BTreeSet<String>;

#[derive(Debug, thiserror::Error)]
pub enum TemplateError {
    #[error("--templates {} is not a folder", .0.display())]
    NotAFolder(PathBuf),
    #[error("--templates {} holds no template", .0.display())]
    Empty(PathBuf),
    #[error("cannot read the templates: {0}")]
    Unlistable(#[from] walkdir::Error),
    #[error(transparent)]
    Unreadable(#[from] SourceError),
    #[error("{} replaces no template; {advice}", path.display())]
    ReplacesNothing { path: PathBuf, advice: String },
    #[error("a template is wrong: {}", with_causes(.0))]
    Wrong(tera::Error),
}

pub struct Templates {
    tera: Tera,
    /// Every word that stands in a template. Other words cannot choose a helper, and would only defeat the cache.
    vocabulary: Uses,
    /// For the names that some cases use: those names with the ones that their helpers use, and the helpers' text.
    helpers: Mutex<HashMap<Uses, Arc<(Uses, String)>>>,
}

impl Templates {
    /// A file in `folder` replaces the built-in template that has the same path, or the same name.
    pub fn load(folder: Option<&Path>) -> Result<Templates, TemplateError> {
        let mut sources: BTreeMap<_, _> = BUILT_IN.iter().map(|&(name, text)| (name, text.to_owned())).collect();
        if let Some(folder) = folder {
            sources.extend(overrides(folder)?);
        }
        let mut tera = Tera::new();
        tera.autoescape_on(Vec::<&str>::new());
        tera.add_raw_templates(&sources).map_err(TemplateError::Wrong)?;
        let words = sources.values().flat_map(|text| text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_'));
        Ok(Templates { tera, vocabulary: words.map(str::to_owned).collect(), helpers: Mutex::default() })
    }

    pub(super) fn render(&self, name: &str, context: &Context) -> Result<String, TemplateError> {
        self.tera.render(name, context).map_err(TemplateError::Wrong)
    }

    /// A C++ file that holds these cases.
    pub(super) fn source(
        &self,
        name: &str,
        target: Target,
        cases: &[&CppCase],
        mut context: Context,
    ) -> Result<String, TemplateError> {
        let declarations: BTreeSet<_> = cases.iter().flat_map(|case| &case.needs.declarations).collect();
        let code = cases.iter().flat_map(|case| case.control.iter().chain([&case.body])).chain(declarations.clone());
        let mut uses = self.used_by(code.flat_map(|code| cpp::words(code)).collect());
        uses.extend(cases.iter().any(|case| case.needs.expects_fault).then(|| "poisoned".to_owned()));
        uses.extend(cases.iter().any(|case| case.isolated).then(|| "isolated".to_owned()));
        uses.extend(cases.iter().any(|case| case.second_look).then(|| "looking".to_owned()));
        let (uses, helpers) = &*self.helpers(target, uses)?;
        describe(&mut context, target, uses);
        context.insert("helpers", helpers);
        context.insert("declarations", &declarations);
        self.render(name, &context).map(|text| tidy(&text))
    }

    /// What the statements with these words need of the templates.
    pub(super) fn used_by(&self, words: BTreeSet<&str>) -> Uses {
        let is_of_rtc = |word: &&str| {
            ["hiprtc", "HIPRTC_", "nvrtc", "NVRTC_", "link_result"].iter().any(|start| word.starts_with(start))
        };
        let mut uses = Uses::from_iter(words.iter().any(is_of_rtc).then(|| "rtc_api".to_owned()));
        // A case's own variables choose no helper.
        self.note(words.into_iter().filter(|word| cpp::is_taken(word)), &mut uses);
        uses
    }

    /// Notes each word, and for any name of CUDA's driver, `driver_api`.
    fn note<'a>(&self, words: impl IntoIterator<Item = &'a str>, uses: &mut Uses) {
        for word in words {
            let is_drivers = word.starts_with("CU") && !word.starts_with("CUDART")
                || word.strip_prefix("cu").is_some_and(|rest| rest.starts_with(char::is_uppercase));
            uses.extend(is_drivers.then(|| "driver_api".to_owned()));
            uses.extend(self.vocabulary.get(word).cloned());
        }
    }

    /// Helpers call others, so they are rendered until nothing new is used.
    fn helpers(&self, target: Target, used: Uses) -> Result<Arc<(Uses, String)>, TemplateError> {
        let cache = || self.helpers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(found) = cache().get(&used) {
            return Ok(found.clone());
        }
        let mut uses = used.clone();
        loop {
            let (mut context, before) = (Context::new(), uses.len());
            describe(&mut context, target, &uses);
            let text = self.render(HELPERS, &context)?;
            self.note(cpp::words(&text), &mut uses);
            if uses.len() == before {
                return Ok(cache().entry(used).or_insert(Arc::new((uses, text))).clone());
            }
        }
    }
}

#[derive(Serialize)]
struct ShownSymbol {
    name: &'static str,
    /// Zero for a kernel.
    bytes: usize,
    is_constant: bool,
}

impl ShownSymbol {
    fn of(symbol: Symbol) -> Self {
        let (bytes, is_constant) = match symbol.kind {
            SymbolKind::Kernel => (0, false),
            SymbolKind::Variable { bytes, is_constant } => (bytes, is_constant),
        };
        Self { name: symbol.name(), bytes, is_constant }
    }
}

pub(super) fn describe(context: &mut Context, target: Target, uses: &Uses) {
    context.insert("cuda", &(target == Target::Cuda));
    context.insert("catch2", &(target == Target::Catch2));
    context.insert("rt", if target == Target::Cuda { "cuda" } else { "hip" });
    let number = |it: Published| it.hip.major * 10_000_000 + it.hip.minor * 100_000 + it.build;
    context.insert("published", &PUBLISHED.map(number));
    context.insert("period", &Seed::PERIOD);
    context.insert("kernel_source", KERNEL_SOURCE.trim());
    context.insert("symbols", &Vec::from_iter(Symbol::all().map(ShownSymbol::of)));
    context.insert("uses", &uses.iter().map(|word| (word, true)).collect::<BTreeMap<_, _>>());
}

/// Lets no line end in a space, and no blank line follow another.
pub(super) fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    for line in text.lines().map(str::trim_end) {
        if !line.is_empty() || !(tidied.is_empty() || tidied.ends_with("\n\n")) {
            tidied.extend([line, "\n"]);
        }
    }
    tidied.trim_end().to_owned() + "\n"
}

fn overrides(folder: &Path) -> Result<Vec<(&'static str, String)>, TemplateError> {
    if !folder.is_dir() {
        return Err(TemplateError::NotAFolder(folder.to_owned()));
    }
    let mut found = Vec::new();
    let is_hidden =
        |entry: &walkdir::DirEntry| entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
    for entry in WalkDir::new(folder).follow_links(true).max_depth(2).sort_by_file_name() {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy());
        let is_beside_others =
            |parent: &Path| parent == folder || parent.ends_with("cpp") || parent.ends_with("catch2");
        if entry.file_type().is_dir() || is_hidden(&entry) || !path.parent().is_some_and(is_beside_others) {
            continue;
        }
        let Some((template, _)) = BUILT_IN.iter().find(|(template, _)| Path::new(template).ends_with(&*name)) else {
            let names = BUILT_IN.map(|(name, _)| name);
            let advice = match closest(&name, names.iter().filter_map(|name| name.rsplit('/').next())) {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("they are {}", names.join(", ")),
            };
            return Err(TemplateError::ReplacesNothing { path: path.to_owned(), advice });
        };
        found.push((*template, SourceFile::open(path)?.text));
    }
    if found.is_empty() { Err(TemplateError::Empty(folder.to_owned())) } else { Ok(found) }
}

fn with_causes(error: &dyn Error) -> String {
    let causes = std::iter::successors(Some(error), |&error| error.source());
    causes.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}
