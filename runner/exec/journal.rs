//! How far a case has got, kept in memory that the parent can read once the worker has crashed or been killed.
//!
//! Telling the parent of each step would cost more than a small case does. Storing it here costs next to nothing.

use std::fmt;
use std::fs::File;
use std::io::{self, Write};
use std::ops::Range;

use memmap2::MmapMut;
use serde::{Deserialize, Serialize};

use super::{Finding, Report, Verdict};
use crate::backend;
use crate::catalog::Code;
use crate::plan::{Halt, Pass, Phase, Reason};
use crate::spec::{Known, Span, Symptom};

const HEADER: Range<usize> = 0..8 * Progress::WORDS;
/// A ring of the last calls, each ending in a zero byte.
const CALLS: usize = 24;
const CALL_BYTES: usize = 1024;
/// Room for any message that a spec of the largest size can lead to. Only the pages that are touched cost memory.
const BYTES: u64 = 16 << 20;
const LEAST_BYTES: usize = 512;

/// How long a journal's file is to be. A limit on the size of files holds for one in memory too.
pub fn length() -> u64 {
    rustix::process::getrlimit(rustix::process::Resource::Fsize).current.map_or(BYTES, |limit| limit.min(BYTES))
}

/// Where the text of a call goes, in a journal of some length.
fn slot(length: usize, call: usize) -> Range<usize> {
    let bytes = CALL_BYTES.min(length / 2 / CALLS);
    let start = HEADER.end + call % CALLS * bytes;
    start..start + bytes
}

fn dossier_start(length: usize) -> usize {
    slot(length, CALLS - 1).end
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Preparing,
    Testing,
    /// Inside a call whose behaviour is undefined.
    Undefined,
    Finishing,
}

/// What changes at every step.
#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    serial: u64,
    in_control: bool,
    stage: Stage,
    code: Option<Code>,
    span: Span,
    calls: usize,
    dossier_bytes: usize,
}

/// What changes seldom.
#[derive(Debug, Default, Serialize, Deserialize)]
struct Dossier {
    finding: Option<Box<Finding>>,
    known: Vec<Known>,
}

impl Progress {
    const WORDS: usize = 9;

    fn words(self) -> [u64; Self::WORDS] {
        let Span { file, start, end } = self.span;
        let code = self.code.map_or(u64::MAX, |code| code.0.into());
        let (calls, dossier) = (self.calls as u64, self.dossier_bytes as u64);
        [
            self.serial,
            self.in_control.into(),
            self.stage as u64,
            code,
            file.into(),
            start.into(),
            end.into(),
            calls,
            dossier,
        ]
    }

    fn read(bytes: &[u8]) -> Option<Progress> {
        let words: [[u8; 8]; Self::WORDS] = bytes.get(HEADER)?.as_chunks().0.try_into().ok()?;
        let [serial, in_control, stage, code, file, start, end, calls, dossier] = words.map(u64::from_le_bytes);
        Some(Progress {
            serial,
            in_control: in_control != 0,
            stage: *[Stage::Preparing, Stage::Testing, Stage::Undefined, Stage::Finishing].get(stage as usize)?,
            code: u32::try_from(code).ok().map(Code),
            span: Span { file: file as u32, start: start as u32, end: end as u32 },
            calls: calls as usize,
            dossier_bytes: dossier as usize,
        })
    }

    /// What a failure means at this point.
    fn blame(self, symptom: Symptom, message: &str) -> (Verdict, String) {
        match self.stage {
            Stage::Undefined if matches!(symptom, Symptom::Crash | Symptom::Hang) => {
                (Verdict::Observed(Some(symptom)), message.to_owned())
            }
            _ if self.in_control => (Verdict::Unprepared(symptom), format!("the control failed: {message}")),
            Stage::Preparing => (Verdict::Unprepared(symptom), format!("set-up failed: {message}")),
            Stage::Finishing if symptom != Symptom::Data => {
                (Verdict::Failed(symptom), format!("in clean-up, {message}"))
            }
            _ => (Verdict::Failed(symptom), message.to_owned()),
        }
    }

    fn report(self, dossier: Dossier, bytes: &[u8], length: usize) -> Report {
        let explained =
            dossier.finding.as_ref().map_or(!dossier.known.is_empty(), |found| found.verdict != Verdict::Skipped);
        let kept = if explained { self.calls.saturating_sub(CALLS)..self.calls } else { 0..0 };
        let text = |call| {
            String::from_utf8_lossy(bytes[slot(length, call)].split(|&byte| byte == 0).next().unwrap_or_default())
        };
        let calls = kept.map(|call| text(call).into_owned()).collect();
        Report { finding: dossier.finding, known: dossier.known, code: self.code, calls, ..Report::default() }
    }
}

pub struct Journal {
    map: MmapMut,
    progress: Progress,
    dossier: Dossier,
    /// Of the text of the last call.
    call_length: usize,
}

impl Journal {
    pub fn open(file: &File) -> io::Result<Journal> {
        let map = backend::process::map_shared(file)?;
        if map.len() < LEAST_BYTES {
            return Err(io::Error::other("the journal is too small"));
        }
        Ok(Journal { map, progress: Progress::default(), dossier: Dossier::default(), call_length: 0 })
    }

    fn update(&mut self, change: impl FnOnce(&mut Progress)) {
        change(&mut self.progress);
        self.map[HEADER].copy_from_slice(self.progress.words().map(u64::to_le_bytes).as_flattened());
    }

    fn save_dossier(&mut self) {
        let start = dossier_start(self.map.len());
        let mut room = io::Cursor::new(&mut self.map[start..]);
        let saved = serde_json::to_writer(&mut room, &self.dossier).map_or(0, |()| room.position() as usize);
        self.update(|progress| progress.dossier_bytes = saved);
    }

    pub(super) fn begin(&mut self, serial: u64, span: Span) {
        self.dossier = Dossier::default();
        self.update(|progress| *progress = Progress { serial, span, ..Progress::default() });
    }

    pub(super) fn begin_pass(&mut self, pass: Pass) {
        self.update(|progress| {
            *progress = Progress {
                in_control: pass == Pass::Control,
                stage: Stage::Preparing,
                code: None,
                calls: 0,
                ..*progress
            };
        });
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        self.update(|progress| {
            progress.stage = if phase == Phase::Preparing { Stage::Preparing } else { Stage::Testing }
        });
    }

    pub(super) fn enter_undefined(&mut self) {
        self.update(|progress| progress.stage = Stage::Undefined);
    }

    pub(super) fn enter_finishing(&mut self, span: Span) {
        self.update(|progress| (progress.stage, progress.span) = (Stage::Finishing, span));
    }

    /// Says where the case is, for something that is not worth a line among its calls.
    pub(super) fn place(&mut self, span: Span) {
        self.update(|progress| progress.span = span);
    }

    /// Notes an operation that is about to be made. Nothing is noted after the finding, which it would push out.
    pub(super) fn note(&mut self, span: Span, operation: &dyn fmt::Display) {
        if !self.has_finding() {
            self.call_length = 0;
            self.update(|progress| (progress.span, progress.calls) = (span, progress.calls + 1));
            self.append(operation);
        }
    }

    /// Adds to the last operation noted. Text that does not fit is cut.
    pub(super) fn append(&mut self, text: &dyn fmt::Display) {
        let Some(last) = self.progress.calls.checked_sub(1).filter(|_| !self.has_finding()) else { return };
        let place = slot(self.map.len(), last);
        let slot = &mut self.map[place];
        // A call leaves room for what it returns.
        let end = slot.len() - 1 - if self.call_length == 0 { slot.len() / 16 } else { 0 };
        let mut room = &mut slot[self.call_length..end];
        let _ = write!(room, "{text}");
        self.call_length = end - room.len();
        slot[self.call_length] = 0;
    }

    pub(super) fn set_code(&mut self, code: Option<Code>) {
        self.update(|progress| progress.code = code);
    }

    pub(super) fn add_known(&mut self, known: Known) {
        self.dossier.known.push(known);
        self.save_dossier();
    }

    pub(super) fn has_finding(&self) -> bool {
        self.dossier.finding.is_some()
    }

    /// Takes why the case halted as its finding, unless it has one already.
    pub(super) fn conclude(&mut self, halt: Halt) {
        if self.has_finding() {
            return;
        }
        let span = halt.span.unwrap_or(self.progress.span);
        let ((verdict, message), mismatch) = match halt.reason {
            Reason::Skip(reason) => ((Verdict::Skipped, reason), None),
            Reason::Observed(message) => ((Verdict::Observed(None), message), None),
            Reason::Failed { symptom, message, mismatch } => (self.progress.blame(symptom, &message), mismatch),
            Reason::Broken(message) => ((Verdict::Broken, message), None),
            Reason::Undecided(why) => ((Verdict::Broken, why.to_owned()), None),
            Reason::Mistake { diagnostic, .. } => {
                let help = diagnostic.help.map(|help| format!("\nhelp: {help}")).unwrap_or_default();
                ((Verdict::Mistake, format!("mistake in the spec: {}{help}", diagnostic.message)), None)
            }
        };
        self.dossier.finding = Some(Box::new(Finding { verdict, message, span, mismatch }));
        self.save_dossier();
    }

    pub(super) fn report(&mut self) -> Report {
        self.progress.report(std::mem::take(&mut self.dossier), &self.map, self.map.len())
    }
}

/// Why a worker gave no report.
pub enum Death {
    /// A crash or a hang, and how to say it.
    Fault(Symptom, String),
    /// Something that is no verdict on the runtime.
    Other(Verdict, String),
}

/// The report of the case during which a worker ended. `None` if it had not begun the case with this serial.
pub fn post_mortem(file: &File, serial: u64, death: Death) -> Option<Report> {
    use std::os::unix::fs::FileExt;
    let length = file.metadata().ok()?.len() as usize;
    let mut bytes = vec![0; dossier_start(length)];
    file.read_exact_at(&mut bytes, 0).ok()?;
    let progress = Progress::read(&bytes).filter(|progress| progress.serial == serial)?;
    let mut saved = vec![0; progress.dossier_bytes.min(length - bytes.len())];
    file.read_exact_at(&mut saved, bytes.len() as u64).ok()?;
    let mut dossier: Dossier = serde_json::from_slice(&saved).unwrap_or_default();
    dossier.finding.get_or_insert_with(|| {
        let (verdict, message) = match death {
            Death::Fault(symptom, message) => progress.blame(symptom, &message),
            Death::Other(verdict, message) => (verdict, message),
        };
        Box::new(Finding { verdict, message, span: progress.span, mismatch: None })
    });
    Some(Report { retire: true, ..progress.report(dossier, &bytes, length) })
}
