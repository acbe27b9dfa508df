//! A first draft of a spec, from a function's signature.
//!
//! What is known of HIP is data in `templates/spec/`, which `knowledge` reads. `draft` applies it to one function,
//! `yaml` writes the values out, and a Tera template lays out the page.

mod draft;
mod knowledge;
mod pattern;
mod yaml;

use std::io::ErrorKind;
use std::path::Path;

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;
use tera::{Context, Tera};

use self::draft::Draft;
pub use self::draft::Obstacle;
use self::knowledge::Knowledge;
use crate::catalog::Function;
use crate::language::spec::SourceFile;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/spec");
const TEMPLATE: &str = "spec.yaml.tera";

pub struct Scaffolder {
    knowledge: Knowledge,
    tera: Tera,
}

pub struct Scaffold {
    pub text: String,
    /// The arguments that the language cannot express. With any, the spec's cases are skipped.
    pub obstacles: Vec<Obstacle>,
}

impl Scaffolder {
    /// Each file in `overrides` stands in for the built-in file of the same name.
    pub fn load(overrides: Option<&Path>) -> Result<Scaffolder, String> {
        if let Some(folder) = overrides
            && !BUILT_IN.files().any(|file| folder.join(file.path()).exists())
        {
            let names: Vec<_> = BUILT_IN.files().map(|file| file.path().display().to_string()).collect();
            return Err(format!("{} is not a folder that holds any of {}", folder.display(), names.join(", ")));
        }
        let knowledge = Knowledge {
            resources: parse(overrides, "resources.yaml")?,
            roles: parse(overrides, "roles.yaml")?,
            rules: parse(overrides, "rules.yaml")?,
            faults: parse(overrides, "faults.yaml")?,
        };
        let template = open(overrides, TEMPLATE)?;
        let mut tera = Tera::new();
        tera.add_raw_template(TEMPLATE, &template.text).map_err(|error| format!("{}: {error}", template.name))?;
        Ok(Scaffolder { knowledge, tera })
    }

    pub fn scaffold(&self, function: &'static Function) -> Result<Scaffold, String> {
        let draft = Draft::of(function, &self.knowledge)?;
        let text = Context::from_serialize(&draft).and_then(|context| self.tera.render(TEMPLATE, &context));
        let text = format!("{}\n", text.map_err(|error| error.to_string())?.trim_end());
        Ok(Scaffold { text, obstacles: draft.obstacles })
    }
}

fn open(overrides: Option<&Path>, name: &str) -> Result<SourceFile, String> {
    let is_there = |path: &Path| !path.symlink_metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound);
    match overrides.map(|folder| folder.join(name)).filter(|path| is_there(path)) {
        Some(path) => SourceFile::open(&path),
        None => {
            let file = BUILT_IN.get_file(name).ok_or(format!("{name} is not built in"))?;
            SourceFile::decode(name.to_owned(), file.contents())
        }
    }
    .map_err(|error| error.to_string())
}

fn parse<T: DeserializeOwned>(overrides: Option<&Path>, name: &str) -> Result<T, String> {
    let file = open(overrides, name)?;
    serde_yaml::from_str(&file.text).map_err(|error| format!("{}: {error}", file.name))
}
