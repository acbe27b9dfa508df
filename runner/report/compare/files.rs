//! The files of a comparison: `comparison.json`, `junit.xml`, `summary.md` and `index.html`.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;
use serde_json::json;

use super::comparison::{ComparedCase, Comparison, Conclusion};
use super::kind::ComparisonKind;
use super::table::cell;
use crate::report::html::{self, Card, Category, Heading, Page, Row, Tone};
use crate::report::junit::{Document, OutcomeElement, Preamble, Tag, TestCase};
use crate::report::output::{self, ReportError};
use crate::results::answer::Answer;
use crate::results::{Cause, Outcome, api_of, folder, own_files};

/// The version of `comparison.json`.
const FORMAT: u32 = 1;

#[derive(Serialize)]
struct JsonCase<'a> {
    id: &'a str,
    kind: &'static str,
    reason: Option<String>,
    answers: Vec<Option<JsonAnswer<'a>>>,
}

#[derive(Serialize)]
struct JsonAnswer<'a> {
    outcome: Outcome,
    code: Option<&'a str>,
    cause: Option<Cause>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    bugs: &'a [String],
    message: Option<&'a str>,
    file: &'a str,
    line: u32,
}

impl Comparison<'_> {
    /// Takes an earlier comparison out of `out`, so that a comparison which is refused leaves no old files that look
    /// like its result.
    pub fn withdraw(out: &Path) -> io::Result<()> {
        own_files::remove_reports(out, Some(own_files::Subject::Comparison))?;
        [folder::COMPARISON, folder::SUMMARY].iter().try_for_each(|name| own_files::remove(&out.join(name)))
    }

    /// Writes every file to `out`.
    pub fn write(&self, out: &Path) -> Result<(), ReportError> {
        fs::create_dir_all(out).map_err(ReportError::writing(out))?;
        for name in [folder::COMPARISON, folder::SUMMARY, folder::PAGE, &folder::junit(1)] {
            own_files::may_write(&out.join(name)).map_err(ReportError::writing(out))?;
        }
        output::replace_report(&out.join(folder::COMPARISON), |file| self.json(file))?;
        output::replace_report(&out.join(folder::SUMMARY), |file| file.write_all(self.markdown().as_bytes()))?;
        self.junit(out).map_err(ReportError::writing(out))?.write(out)?;
        self.page().map_err(ReportError::writing(out))?.write(self.heading(), out)
    }

    /// One case a line, so that the file can be searched and its changes read.
    fn json(&self, out: &mut dyn Write) -> io::Result<()> {
        let runs = self.labels.iter().zip(self.sides).map(|(label, side)| {
            json!({"label": label, "ran_on": side.run.describe(), "complete": side.incomplete.is_none(), "run": side.run})
        });
        let counts = BTreeMap::from(ComparisonKind::ALL.map(|kind| (kind.name(), self.count(kind))));
        write!(out, "{{\"format\":{FORMAT},\n\"runs\":{},\n", json!(runs.collect::<Vec<_>>()))?;
        write!(out, "\"warnings\":{},\n\"counts\":{},\n\"cases\":[", json!(self.warnings()), json!(counts))?;
        for (index, entry) in self.entries.iter().enumerate() {
            let answers = entry.answers.iter().map(|answer| {
                answer.map(|answer| JsonAnswer {
                    outcome: answer.outcome,
                    code: answer.code.as_deref(),
                    cause: answer.cause,
                    bugs: &answer.bugs,
                    message: Some(&*answer.headline).filter(|headline| !headline.is_empty()),
                    file: &answer.file,
                    line: answer.line,
                })
            });
            let reason = Some(self.reason(entry)).filter(|reason| !reason.is_empty());
            out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
            let case = JsonCase { id: entry.id, kind: entry.kind.name(), reason, answers: answers.collect() };
            serde_json::to_writer(&mut *out, &case)?;
        }
        out.write_all(b"\n]}\n")
    }

    fn junit(&self, out: &Path) -> io::Result<Document> {
        let runs = self.labels.iter().zip(self.sides).map(|(label, side)| format!("{label}: {}", side.run.describe()));
        let numbered =
            |name: &'static str| move |(index, value): (usize, String)| (format!("{name}_{}", index + 1), value);
        let warnings = self.warnings().into_iter().enumerate().map(numbered("warning"));
        let preamble = Preamble {
            name: format!("hipspec comparison of {}", self.labels.join(" and ")),
            package: "compare".to_owned(),
            started: self.sides.iter().filter_map(|side| side.run.started.parse().ok()).max().unwrap_or_default(),
            properties: runs.enumerate().map(numbered("run")).chain(warnings).collect(),
        };
        let mut document = Document::new(preamble, out);
        self.entries.iter().try_for_each(|entry| document.add(&self.test_case(entry)))?;
        if self.conclusion() == Conclusion::NothingCompared {
            document.add_error("the runs have cases in common", "nothing-compared", self.title())?;
        }
        Ok(document)
    }

    fn test_case<'e>(&self, entry: &ComparedCase<'e>) -> TestCase<'e> {
        let tag = match entry.kind {
            ComparisonKind::Divergence => Some(Tag::Failure),
            ComparisonKind::Known | ComparisonKind::Observed | ComparisonKind::OneSided | ComparisonKind::NotRun => {
                Some(Tag::Skipped)
            }
            ComparisonKind::Allowed | ComparisonKind::Same => None,
        };
        let answers =
            self.labels.iter().zip(&entry.answers).map(|(label, answer)| format!("{label}: {}", cell(*answer)));
        let answers: Vec<_> = answers.collect();
        let outcome = tag.map(|tag| {
            let spec = entry.worst().map(|worst| format!("--> {}:{}", worst.file, worst.line)).unwrap_or_default();
            let body = if tag == Tag::Failure { format!("{}\n{spec}", answers.join("\n")) } else { String::new() };
            OutcomeElement { tag, kind: entry.kind.name(), message: self.reason(entry), body }
        });
        let system_out = format!("{}; {}", entry.kind.name(), answers.join("; "));
        TestCase { suite: api_of(entry.id), name: entry.id.to_owned(), outcome, system_out, ..TestCase::default() }
    }

    fn page(&self) -> io::Result<Page> {
        let category = |kind: ComparisonKind| Category { name: kind.name(), meaning: kind.meaning(), tone: tone(kind) };
        let mut page = Page::new(ComparisonKind::ALL.map(category).into());
        for entry in &self.entries {
            page.add(&Row {
                key: entry.id,
                api: api_of(entry.id),
                category: entry.kind as usize,
                note: &self.reason(entry),
                answers: entry.answers.iter().map(|answer| answer.map(shown)).collect(),
                span: None,
            })?;
        }
        Ok(page)
    }

    fn heading(&self) -> Heading {
        let whole = self.sides.iter().all(|side| side.incomplete.is_none());
        Heading {
            subject: "comparison",
            title: self.title(),
            tone: match self.conclusion() {
                Conclusion::Diverged => Tone::Bad,
                Conclusion::Agreed if whole && self.count(ComparisonKind::Known) == 0 => Tone::Good,
                Conclusion::Agreed | Conclusion::NothingCompared => Tone::Warn,
            },
            detail: self.extent(),
            warnings: self.warnings(),
            runs: self.labels.iter().zip(self.sides).map(|(label, side)| Card::new(label, &side.run)).collect(),
        }
    }
}

fn tone(kind: ComparisonKind) -> Tone {
    match kind {
        ComparisonKind::Divergence => Tone::Bad,
        ComparisonKind::Known => Tone::Warn,
        ComparisonKind::Observed | ComparisonKind::Allowed => Tone::Info,
        ComparisonKind::Same => Tone::Good,
        ComparisonKind::OneSided | ComparisonKind::NotRun => Tone::Quiet,
    }
}

fn shown(answer: &Answer) -> html::ShownAnswer<'_> {
    html::ShownAnswer {
        outcome: answer.outcome,
        code: answer.code.as_deref(),
        cause: answer.cause,
        message: Some(&answer.headline),
        summary: None,
        spec: (&answer.file, answer.line),
        evidence: answer.evidence.as_deref(),
    }
}
