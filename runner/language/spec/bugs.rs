//! The known bugs of the vendors' runtimes, from `specs/bugs/`. They are built in, so that a spec finds them wherever
//! its file is kept.

use std::fmt;
use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use wildmatch::WildMatch;

use super::library::built_in_lists_of_bugs;
use super::{Fails, Known, SourceFile, StandingCheck, Within};
use crate::catalog::{self, Function, Identity, Implementation, Version};
use crate::results::Harm;

static BUGS: LazyLock<IndexMap<String, Bug>> = LazyLock::new(|| {
    let lists = built_in_lists_of_bugs().into_iter().map(serde_yaml::from_slice::<ListFile>);
    let lists = lists.map(|list| list.expect("the built-in lists of bugs are valid"));
    lists.flat_map(ListFile::into_bugs).map(|bug| (bug.id.clone(), bug)).collect()
});

/// One fault in one implementation, however many cases meet it.
#[derive(Debug, PartialEq, Eq)]
pub struct Bug {
    pub id: String,
    pub implementation: Implementation,
    /// What goes wrong, on one line.
    pub what: String,
    pub harm: Harm,
    /// What the documentation promises instead, and where.
    pub breaks: String,
    /// The addresses of public reports and fixes.
    pub reports: Vec<String>,
    /// How a program can avoid it.
    pub workaround: Option<String>,
    /// The functions that have it, besides those of `wherever` and `machines`. A name may have wildcards.
    pub calls: Vec<String>,
    /// What a process must also call to meet it. A name may have wildcards.
    pub needs: Vec<String>,
    /// The calls that `fuzz` does not make because of it, each as a pattern.
    pub avoid: Vec<String>,
    /// How a case fails by it, unless the case's spec says otherwise.
    pub fails: Vec<Fails>,
    /// The releases on which it was measured, such as `6.3.3`.
    pub seen: Vec<String>,
    /// The later releases on which it was measured to be gone.
    pub seen_mended: Vec<String>,
    /// Whether a case may pass although the runtime has it, as with a race.
    pub sometimes: bool,
    /// The first release that has it, if an earlier one is known not to.
    pub first: Option<Version>,
    /// The first release that no longer has it.
    pub mended: Option<Version>,
    /// The calls in which a check of every case finds it, whichever spec makes them.
    pub wherever: Vec<Haunt>,
    /// The kinds of machine on which it shows in any spec, each with the calls that meet it there.
    pub machines: IndexMap<Predicament, Vec<String>>,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Haunt {
    pub calls: Vec<String>,
    /// Unless it is empty, a breach counts only if its `with` is one of these.
    #[serde(default)]
    pub with: Vec<String>,
}

/// A state of the machine without which a bug does not show. `specs/bugs/README.md` defines each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Predicament {
    Any,
    NoVirtualMemory,
    NoPeers,
    Radeon,
    SharedMemoryWithoutPeers,
    #[serde(rename = "cut-off-from-device-0")]
    CutOffFromDevice0,
    OutOfMemory,
}

/// What a check of every case blames for a finding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Breach {
    pub check: StandingCheck,
    pub function: String,
    /// What tells this breach from others by the function. `specs/bugs/README.md` says what that is for each check.
    pub with: Option<String>,
}

impl Breach {
    pub fn new(check: StandingCheck, function: &Function, with: Option<String>) -> Breach {
        Breach { check, function: function.name.to_owned(), with }
    }

    /// The bug of this runtime that explains it in any spec.
    pub fn bug(&self, runtime: &Identity) -> Option<&'static Bug> {
        Bug::all().find(|bug| bug.explains(self) && bug.is_in(runtime))
    }
}

impl Bug {
    /// In the order of their lists.
    pub fn all() -> impl Iterator<Item = &'static Bug> {
        BUGS.values()
    }

    pub fn named(id: &str) -> Option<&'static Bug> {
        BUGS.get(id)
    }

    /// Whether a runtime is of the implementation that has it, and of a release that does.
    pub fn is_in(&self, runtime: &Identity) -> bool {
        runtime.implementation == self.implementation && self.is_in_release(runtime.judged_as())
    }

    /// `release` is one of its own implementation.
    pub fn is_in_release(&self, release: Version) -> bool {
        self.first.is_none_or(|first| first <= release) && self.mended.is_none_or(|mended| release < mended)
    }

    /// The functions that have it, by name. The per-thread twin of each shares its code, and need not be among them.
    pub fn functions(&self) -> Vec<&'static Function> {
        let of_checks = self.wherever.iter().flat_map(|haunt| &haunt.calls);
        let named = |name: &String| match catalog::function(name) {
            Some(function) => vec![function],
            None => catalog::functions().filter(|function| WildMatch::new(name).matches(function.name)).collect(),
        };
        let names = self.calls.iter().chain(of_checks).chain(self.machines.values().flatten());
        let mut functions = Vec::from_iter(names.flat_map(named));
        functions.sort_by_key(|function| function.name);
        functions.dedup_by_key(|function| function.name);
        functions
    }

    pub fn explains(&self, breach: &Breach) -> bool {
        let is_in = |haunt: &Haunt| {
            haunt.calls.contains(&breach.function)
                && (haunt.with.is_empty() || breach.with.as_ref().is_some_and(|with| haunt.with.contains(with)))
        };
        let is_its_check = |fails: &Fails| matches!(&fails.within, Within::Check(name) if name == breach.check.name());
        self.wherever.iter().any(is_in) && self.fails.iter().any(is_its_check)
    }

    /// Whether a call of this function, or of its twin, meets it on such a machine.
    pub fn shows_in(&self, function: &Function, predicament: Predicament) -> bool {
        let is_it = |name: &String| name == function.name || Some(name.as_str()) == function.twin_of;
        self.machines.get(&predicament).is_some_and(|calls| calls.iter().any(is_it))
    }

    pub fn known(&'static self, Fails { symptom, within }: Fails) -> Known {
        Known {
            fails: symptom,
            within,
            why: self.to_string(),
            sometimes: self.sometimes,
            ticket: None,
            bug: Some(self),
        }
    }

    /// All that the entry says which can change a result, as text for a digest.
    pub(super) fn contents(&self) -> String {
        let Bug { id, implementation, what, fails, seen, sometimes, first, mended, wherever, .. } = self;
        let fails: Vec<_> = fails.iter().map(Fails::to_string).collect();
        let releases = [first, mended].map(|release| release.map(|release| release.to_string()));
        serde_json::json!([
            id,
            implementation,
            what,
            fails,
            seen,
            sometimes,
            releases,
            wherever,
            Vec::from_iter(&self.machines)
        ])
        .to_string()
    }
}

/// The line with which a report explains a case that failed by this bug.
impl fmt::Display for Bug {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let runtime = self.implementation.vendor().runtime_name();
        write!(f, "{}: {} Seen on {runtime} {}", self.id, self.what, self.seen.join(", "))?;
        match self.mended {
            Some(release) => write!(f, "; mended in {release}."),
            None => f.write_str("."),
        }
    }
}

/// A worker has the same list as the run that started it, so only the id travels between them.
impl Serialize for Bug {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.id)
    }
}

impl<'de> Deserialize<'de> for &'static Bug {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Bug::named(&id).ok_or_else(|| de::Error::custom(format!("there is no bug `{id}`")))
    }
}

/// Whether a file in a folder of specs is a list of bugs instead. Its place would not tell, since users keep specs in
/// folders named `bugs`. It must be a whole, valid list, so that a spec with a stray key is never passed over unseen.
pub(super) fn is_list_of_bugs(file: &SourceFile) -> bool {
    // The test of a line spares every spec a second parse.
    file.text.lines().any(|line| line.starts_with("runtime:")) && serde_yaml::from_str::<ListFile>(&file.text).is_ok()
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ListFile {
    runtime: Implementation,
    bugs: IndexMap<String, ListEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ListEntry {
    what: String,
    harm: Harm,
    breaks: String,
    #[serde(default)]
    reports: Vec<String>,
    workaround: Option<String>,
    #[serde(default)]
    calls: Vec<String>,
    #[serde(default)]
    needs: Vec<String>,
    #[serde(default)]
    avoid: Vec<String>,
    #[serde(deserialize_with = "one_or_more")]
    fails: Vec<Fails>,
    seen: Vec<String>,
    #[serde(default)]
    seen_mended: Vec<String>,
    #[serde(default)]
    sometimes: bool,
    first: Option<Version>,
    mended: Option<Version>,
    #[serde(default)]
    wherever: Vec<Haunt>,
    #[serde(default)]
    machines: IndexMap<Predicament, Vec<String>>,
}

impl ListFile {
    fn into_bugs(self) -> impl Iterator<Item = Bug> {
        let implementation = self.runtime;
        self.bugs.into_iter().map(move |(id, entry)| Bug {
            id,
            implementation,
            what: entry.what,
            harm: entry.harm,
            breaks: entry.breaks,
            reports: entry.reports,
            workaround: entry.workaround,
            calls: entry.calls,
            needs: entry.needs,
            avoid: entry.avoid,
            fails: entry.fails,
            seen: entry.seen,
            seen_mended: entry.seen_mended,
            sometimes: entry.sometimes,
            first: entry.first,
            mended: entry.mended,
            wherever: entry.wherever,
            machines: entry.machines,
        })
    }
}

fn one_or_more<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Fails>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum OneOrMore {
        One(String),
        More(Vec<String>),
    }
    let texts = match OneOrMore::deserialize(deserializer)? {
        OneOrMore::One(text) => vec![text],
        OneOrMore::More(texts) => texts,
    };
    texts.iter().map(|text| text.parse().map_err(de::Error::custom)).collect()
}
