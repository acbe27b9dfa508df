//! Writes test cases that arrive in any order as suites, in files of bounded size.
//!
//! A suite's counts come before its cases, so each case is first written to a spool, and copied out at the end.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

use jiff::{SignedDuration, Timestamp};
use quick_xml::Writer;
use quick_xml::escape::partial_escape;
use quick_xml::events::{BytesStart, BytesText, Event};
use tempfile::SpooledTempFile;

use crate::base::text::{cut, headline, inline, visible};
use crate::report::output::{self, ReportError};
use crate::results::{folder, ours};

/// GitLab refuses a file of 30 MB.
const FILE_BYTES: u64 = 25_000_000;
/// Cases are dealt to files in blocks of about this size.
const BLOCK_BYTES: u64 = 1_000_000;
/// libxml2 fails on a very long text.
const OUTPUT_BYTES: usize = 64_000;
const SPOOL_MEMORY: usize = 4 << 20;
/// The suite for what belongs to no function.
pub(super) const OWN_SUITE: &str = "hipspec";

/// The property that says which file of how many this is: `1/3`.
pub const PART_PROPERTY: &str = "hipspec.part";

/// What is said of the whole report.
pub struct Preamble {
    pub name: String,
    /// Each case's class name is this, a dot, and its suite.
    pub package: String,
    pub started: Timestamp,
    /// Repeated in every suite, as JUnit has no other place for them.
    pub properties: Vec<(String, String)>,
}

/// The texts are users' own: the document makes them safe.
#[derive(Default)]
pub struct TestCase<'a> {
    pub suite: &'a str,
    pub name: String,
    /// Seconds after the preamble's `started`.
    pub start: f64,
    pub time: f64,
    /// None for a pass.
    pub outcome: Option<OutcomeElement>,
    /// One line.
    pub system_out: String,
    /// One line, for programs. It is left out if it is too long, since they could not read a part of it.
    pub system_err: String,
}

pub struct OutcomeElement {
    pub tag: Tag,
    pub kind: &'static str,
    pub message: String,
    pub body: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tag {
    Failure,
    Error,
    Skipped,
}

impl Tag {
    /// What comes before the message. Most readers show only the message of a skip, so that names its kind.
    pub(super) fn prefix(self, kind: &str) -> String {
        if self == Tag::Skipped { format!("{kind}: ") } else { String::new() }
    }
}

pub struct Document {
    preamble: Preamble,
    spool: BufWriter<SpooledTempFile>,
    spooled: u64,
    /// By suite. Failures are kept apart so that they go in the first file, which may be all that is collected.
    failing: BTreeMap<String, Vec<SpooledCases>>,
    others: BTreeMap<String, Vec<SpooledCases>>,
    scratch: Vec<u8>,
}

/// Some cases of one suite.
#[derive(Default)]
struct SpooledCases {
    totals: Totals,
    bytes: u64,
    ranges: Vec<Range<u64>>,
}

/// The suites of one file.
type Suites<'a> = BTreeMap<&'a str, Vec<&'a SpooledCases>>;

impl Document {
    /// `dir` is where the report will be written, and holds the spool of a large one.
    pub fn new(preamble: Preamble, dir: &Path) -> Document {
        let spool = BufWriter::with_capacity(1 << 16, tempfile::spooled_tempfile_in(SPOOL_MEMORY, dir));
        Document { preamble, spool, spooled: 0, failing: BTreeMap::new(), others: BTreeMap::new(), scratch: Vec::new() }
    }

    pub fn add(&mut self, case: &TestCase<'_>) -> io::Result<()> {
        let suite = if case.suite.is_empty() { Cow::Borrowed(OWN_SUITE) } else { inline(case.suite) };
        self.scratch.clear();
        write_case(&mut self.scratch, &format!("{}.{suite}", self.preamble.package), case)?;
        self.spool.write_all(&self.scratch)?;
        let range = self.spooled..self.spooled + self.scratch.len() as u64;
        self.spooled = range.end;

        let totals = Totals::of(case);
        let suites = if totals.failures + totals.errors > 0 { &mut self.failing } else { &mut self.others };
        let blocks = suites.entry(suite.into_owned()).or_default();
        let mut block = blocks.pop_if(|block| block.bytes < BLOCK_BYTES).unwrap_or_default();
        block.totals = block.totals.plus(totals);
        block.bytes += range.end - range.start;
        match block.ranges.last_mut() {
            Some(last) if last.end == range.start => last.end = range.end,
            _ => block.ranges.push(range),
        }
        blocks.push(block);
        Ok(())
    }

    /// Adds an error that is about the whole report, so that no reader shows it as green.
    pub fn add_error(&mut self, name: &str, kind: &'static str, message: String) -> io::Result<()> {
        let body = message.split_once('\n').map(|(_, rest)| rest.to_owned()).unwrap_or_default();
        let outcome = Some(OutcomeElement { tag: Tag::Error, kind, message, body });
        let name = name.to_owned();
        self.add(&TestCase { suite: OWN_SUITE, name, outcome, ..TestCase::default() })
    }

    /// Writes `junit.xml`, and further files if one would be too large.
    pub fn write(self, dir: &Path) -> Result<(), ReportError> {
        let Document { preamble, spool, failing, others, .. } = self;
        let mut spool = spool.into_inner().map_err(|error| error.into_error()).map_err(ReportError::writing(dir))?;
        let overhead = properties(&preamble, 1, 1).map_err(ReportError::writing(dir))?.len() as u64 + 256;
        let files = deal(failing.iter().chain(&others), overhead);
        // The first part is written last, so that it is never there without the others.
        for (index, suites) in files.iter().enumerate().rev() {
            output::replace_report(&dir.join(folder::junit(index + 1)), |out| {
                write_file(out, &preamble, &properties(&preamble, index + 1, files.len())?, suites, &mut spool)
            })?;
        }
        folder::junit_after(dir, files.len())
            .iter()
            .try_for_each(|part| ours::remove(part))
            .map_err(ReportError::writing(dir))
    }
}

/// Fills one file after another. A suite costs `overhead` bytes and its name in each file that has part of it.
fn deal<'a>(suites: impl Iterator<Item = (&'a String, &'a Vec<SpooledCases>)>, overhead: u64) -> Vec<Suites<'a>> {
    let mut files = Vec::new();
    let (mut file, mut bytes) = (Suites::new(), 0);
    for (suite, blocks) in suites {
        for block in blocks {
            let cost = block.bytes + overhead + suite.len() as u64;
            if bytes > 0 && bytes + cost > FILE_BYTES {
                files.push(std::mem::take(&mut file));
                bytes = 0;
            }
            file.entry(suite).or_default().push(block);
            bytes += cost;
        }
    }
    if file.is_empty() {
        // A report of no cases still says what ran where.
        file.insert(OWN_SUITE, Vec::new());
    }
    files.push(file);
    files
}

fn write_file(
    out: &mut dyn Write,
    preamble: &Preamble,
    properties: &[u8],
    suites: &Suites<'_>,
    spool: &mut SpooledTempFile,
) -> io::Result<()> {
    let sum =
        |blocks: &Vec<&SpooledCases>| blocks.iter().map(|block| block.totals).fold(Totals::default(), Totals::plus);
    let total = suites.values().map(sum).fold(Totals::default(), Totals::plus);
    out.write_all(b"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n")?;
    // The schema of Jenkins's xUnit plugin allows no `skipped` or `timestamp` on the root.
    Writer::new(&mut *out).write_event(Event::Start(total.start_tag("testsuites", &inline(&preamble.name))))?;
    let mut bytes = Vec::new();
    for (name, blocks) in suites {
        let totals = sum(blocks);
        let mut tag = totals.start_tag("testsuite", name);
        tag.push_attribute(("skipped", totals.skipped.to_string().as_str()));
        tag.push_attribute(("timestamp", timestamp(preamble.started, totals.start.unwrap_or(0.0)).as_str()));
        out.write_all(b"\n  ")?;
        Writer::new(&mut *out).write_event(Event::Start(tag))?;
        out.write_all(properties)?;
        for range in blocks.iter().flat_map(|block| &block.ranges) {
            bytes.resize((range.end - range.start) as usize, 0);
            spool.seek(SeekFrom::Start(range.start))?;
            spool.read_exact(&mut bytes)?;
            out.write_all(&bytes)?;
        }
        out.write_all(b"\n  </testsuite>")?;
    }
    out.write_all(b"\n</testsuites>\n")
}

fn properties(preamble: &Preamble, part: usize, parts: usize) -> io::Result<Vec<u8>> {
    let mut out = b"\n    <properties>".to_vec();
    let part = (PART_PROPERTY.to_owned(), format!("{part}/{parts}"));
    for (name, value) in preamble.properties.iter().chain([&part]) {
        out.extend(b"\n      ");
        let attributes = [("name", name.as_str()), ("value", &inline(value))];
        Writer::new(&mut out).create_element("property").with_attributes(attributes).write_empty()?;
    }
    out.extend(b"\n    </properties>");
    Ok(out)
}

fn write_case(out: &mut Vec<u8>, class: &str, case: &TestCase<'_>) -> io::Result<()> {
    out.extend(b"\n    ");
    let attributes = [("name", &*inline(&case.name)), ("classname", class), ("time", &seconds(case.time))];
    Writer::new(out).create_element("testcase").with_attributes(attributes).write_inner_content(|xml| {
        if let Some(outcome) = &case.outcome {
            let name = match outcome.tag {
                Tag::Failure => "failure",
                Tag::Error => "error",
                Tag::Skipped => "skipped",
            };
            let message = outcome.tag.prefix(outcome.kind) + &headline(Some(&outcome.message));
            let element = xml.create_element(name).with_attributes([("type", outcome.kind), ("message", &message)]);
            element.write_text_content(text(&visible(&outcome.body)))?;
        }
        if !case.system_out.is_empty() {
            xml.create_element("system-out").write_text_content(text(&inline(&case.system_out)))?;
        }
        let system_err = inline(&case.system_err);
        if (1..=OUTPUT_BYTES).contains(&system_err.len()) {
            xml.create_element("system-err").write_text_content(text(&system_err))?;
        }
        Ok(())
    })?;
    Ok(())
}

fn text(visible: &str) -> BytesText<'_> {
    BytesText::from_escaped(partial_escape(cut(visible, OUTPUT_BYTES, "\n[cut at 64 KB; results.jsonl has the rest]")))
}

/// With a dot and three decimals, and never negative.
fn seconds(time: f64) -> String {
    format!("{:.3}", if time > 0.0 { time.min(1e9) } else { 0.0 })
}

fn timestamp(started: Timestamp, after: f64) -> String {
    let later = started.checked_add(SignedDuration::from_secs(after.max(0.0) as i64)).unwrap_or(started);
    later.strftime("%Y-%m-%dT%H:%M:%SZ").to_string()
}

#[derive(Clone, Copy, Default)]
struct Totals {
    tests: u64,
    failures: u64,
    errors: u64,
    skipped: u64,
    time: f64,
    /// Of the earliest case.
    start: Option<f64>,
}

impl Totals {
    fn of(case: &TestCase<'_>) -> Totals {
        let is = |element| u64::from(case.outcome.as_ref().is_some_and(|outcome| outcome.tag == element));
        Totals {
            tests: 1,
            failures: is(Tag::Failure),
            errors: is(Tag::Error),
            skipped: is(Tag::Skipped),
            time: case.time.max(0.0),
            start: Some(case.start),
        }
    }

    fn plus(self, other: Totals) -> Totals {
        Totals {
            tests: self.tests + other.tests,
            failures: self.failures + other.failures,
            errors: self.errors + other.errors,
            skipped: self.skipped + other.skipped,
            time: self.time + other.time,
            start: self.start.into_iter().chain(other.start).reduce(f64::min),
        }
    }

    fn start_tag(&self, element: &'static str, name: &str) -> BytesStart<'static> {
        BytesStart::new(element).with_attributes([
            ("name", name),
            ("tests", &self.tests.to_string()),
            ("failures", &self.failures.to_string()),
            ("errors", &self.errors.to_string()),
            ("time", &seconds(self.time)),
        ])
    }
}
