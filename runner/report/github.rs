//! Annotations and the job summary, when running under GitHub Actions.

use std::env;
use std::fs::OpenOptions;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::base::home;
use crate::base::print;
use crate::base::text::{cut, inline, visible};
use crate::results::SpecPlace;

/// GitHub shows no more annotations than this for a job.
const MAX_ANNOTATIONS: u32 = 50;
const MAX_MESSAGE_BYTES: usize = 4000;

pub struct Actions {
    annotations: u32,
    workspace: Option<PathBuf>,
}

impl Actions {
    pub fn detect() -> Option<Actions> {
        let workspace = env::var_os("GITHUB_WORKSPACE").map(PathBuf::from);
        env::var_os("GITHUB_ACTIONS")
            .is_some_and(|value| value == "true")
            .then_some(Actions { annotations: 0, workspace })
    }

    /// Marks a line of a spec as an error.
    pub fn annotate(&mut self, spec: &SpecPlace, title: &str, message: &str) {
        if self.annotations == MAX_ANNOTATIONS {
            return;
        }
        self.annotations += 1;
        let file = property(&self.repository_path(&spec.file));
        let message = data(&cut(&visible(message), MAX_MESSAGE_BYTES, "..."));
        print::print_verbatim(&format!(
            "::error file={file},line={},title={}::{message}\n",
            spec.line,
            property(title)
        ));
    }

    /// Adds Markdown to the job's page. A failure to write it is only a warning, since the report files hold the results.
    pub fn summarize(&self, markdown: &str) {
        let Some(path) = env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()) else { return };
        let file = OpenOptions::new().append(true).create(true).open(&path);
        if let Err(error) = file.and_then(|mut file| file.write_all(markdown.as_bytes())) {
            print::print(&format!("warning: cannot write the job summary to {}: {error}", path.display()));
        }
    }

    /// GitHub finds a file by its path from the top of the repository, wherever the step runs.
    fn repository_path(&self, file: &str) -> String {
        let inside = || {
            let workspace = self.workspace.as_ref()?.canonicalize().ok()?;
            Some(Path::new(&home::reveal(file)).canonicalize().ok()?.strip_prefix(workspace).ok()?.to_str()?.to_owned())
        };
        inside().unwrap_or_else(|| file.to_owned())
    }
}

fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(&inline(text)).replace(':', "%3A").replace(',', "%2C")
}
