//! How far a case has got, kept in memory that the parent can read once the worker has crashed or been killed.
//!
//! Telling the parent of each step would cost more than a small case does. Storing it here costs next to nothing.

use std::fmt;
use std::fs::File;
use std::io::{self};
use std::ops::Range;
use std::os::unix::fs::FileExt;

use memmap2::MmapMut;
use serde::{Deserialize, Serialize};

use super::probe::Probe;
use super::{Account, Finding, FindingKind, Look, Scene};
use crate::catalog::{Code, Version};
use crate::language::plan::{Halt, Pass, Reason};
use crate::language::spec::{Known, Span, StandingCheck, Symptom, Within};
use crate::results::{FoundIn, Functions, Showed};
use crate::runtime;
use crate::runtime::last_words::{self, LastWords};

const HEADER: Range<usize> = 0..8 * Progress::WORDS;
/// How many of the last calls are kept. Their texts lie in a ring of slots, each ending in a zero byte.
const CALLS: usize = 24;
/// The slot after the ring, which holds the name of the last call, hipspec's own included.
const LAST_CALL_SLOT: usize = CALLS;
/// The next, which lists the functions that this pass has called. Each name follows the mark of its [`Caller`].
const FUNCTIONS_SLOT: usize = CALLS + 1;
/// The next, where a thread that crashes in a call of a concurrent case says which call that was.
const LAST_WORDS_SLOT: usize = CALLS + 2;
/// More findings than this in one case are not kept. Only wrong buffers can be so many.
const MOST_FINDINGS: usize = 200;
/// A case that asks `since` about more releases is not tried as the further ones.
const MOST_RELEASES: usize = 16;
const CALL_BYTES: usize = 1024;
/// Room for any message that a spec of the largest size can lead to. Only the pages that are touched cost memory.
const BYTES: u64 = 16 << 20;
const LEAST_BYTES: usize = 512;

/// How long a journal's file is to be. A limit on the size of files holds for one in memory too.
pub fn length() -> u64 {
    rustix::process::getrlimit(rustix::process::Resource::Fsize).current.map_or(BYTES, |limit| limit.min(BYTES))
}

/// The bytes of one slot for text, in a journal of this length.
fn slot(length: usize, index: usize) -> Range<usize> {
    let bytes = CALL_BYTES.min(length / 2 / CALLS);
    let start = HEADER.end + index * bytes;
    start..start + bytes
}

fn dossier_start(length: usize) -> usize {
    slot(length, LAST_WORDS_SLOT).end
}

/// Who wants a call made.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Caller {
    Spec = b'+',
    Hipspec = b'-',
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    Preparing,
    Testing,
    /// Inside a call whose behaviour is undefined.
    Undefined,
    /// In clean-up, while work that the steps left under way may still fail.
    Awaiting,
    CleaningUp,
    /// In clean-up, while releasing something that the failed call has touched. Trouble here follows from that failure,
    /// so it is not reported as a second one.
    Consequence,
}

impl Stage {
    const ALL: [Stage; 6] =
        [Stage::Preparing, Stage::Testing, Stage::Undefined, Stage::Awaiting, Stage::CleaningUp, Stage::Consequence];

    fn is_clean_up(self) -> bool {
        matches!(self, Stage::Awaiting | Stage::CleaningUp | Stage::Consequence)
    }
}

/// The part of the journal that changes at every step. It is stored as plain words, which costs next to nothing.
#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    serial: u64,
    in_control: bool,
    probe: Option<Probe>,
    stage: Stage,
    code: Option<Code>,
    span: Span,
    /// How many operations have been noted in the ring.
    calls: usize,
    /// How many of this pass's calls have met their expectation.
    met: u64,
    /// Whether a step may have written a buffer that has not been compared since.
    uncompared: bool,
    /// Whether a step has released a buffer, which the clean-up then cannot compare.
    released: bool,
    /// Whether hipspec is itself reading or writing at an address that the spec gave it.
    reaching: bool,
    dossier_bytes: usize,
}

/// The part of the journal that changes only a few times in a case, and so can be stored as JSON.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Dossier {
    findings: Vec<Finding>,
    known: Vec<Known>,
    asked_since: Vec<Version>,
    /// Whether the steps ended early.
    cut_short: bool,
}

impl Progress {
    const WORDS: usize = 10;

    #[inline]
    fn words(&self) -> [u64; Self::WORDS] {
        let Span { file, start, end } = self.span;
        let code = self.code.map_or(u64::MAX, |code| code.0.into());
        let probe = self.probe.map_or(0, |probe| 1 + probe as u8);
        let flags = [
            self.in_control.into(),
            self.uncompared.into(),
            self.released.into(),
            self.reaching.into(),
            probe,
            0,
            0,
            0,
        ];
        let (flags, calls, dossier) = (u64::from_le_bytes(flags), self.calls as u64, self.dossier_bytes as u64);
        [self.serial, flags, self.stage as u64, code, file.into(), start.into(), end.into(), calls, self.met, dossier]
    }

    fn read(bytes: &[u8]) -> Option<Progress> {
        let words: [[u8; 8]; Self::WORDS] = bytes.get(HEADER)?.as_chunks().0.try_into().ok()?;
        let [serial, flags, stage, code, file, start, end, calls, met, dossier] = words.map(u64::from_le_bytes);
        let [in_control, uncompared, released, reaching, ..] = flags.to_le_bytes().map(|flag| flag != 0);
        Some(Progress {
            serial,
            in_control,
            probe: [None, Some(Probe::Disturbed), Some(Probe::Repeated)]
                .get(flags.to_le_bytes()[4] as usize)
                .copied()?,
            stage: *Stage::ALL.get(stage as usize)?,
            code: u32::try_from(code).ok().map(Code),
            span: Span { file: file as u32, start: start as u32, end: end as u32 },
            calls: calls as usize,
            met,
            uncompared,
            released,
            reaching,
            dossier_bytes: dossier as usize,
        })
    }

    /// What a failure means at this point.
    fn blame(self, symptom: Symptom, message: &str, span: Span) -> Finding {
        let (kind, phase) = match self.stage {
            Stage::Undefined if matches!(symptom, Symptom::Crash | Symptom::Hang) => {
                (FindingKind::Observed(Some(symptom)), FoundIn::Steps)
            }
            _ if self.in_control => (FindingKind::Unprepared(symptom), FoundIn::Control),
            Stage::Preparing => (FindingKind::Unprepared(symptom), FoundIn::SetUp),
            stage if stage.is_clean_up() && symptom != Symptom::Data => {
                (FindingKind::Failed(symptom), FoundIn::CleanUp)
            }
            Stage::Testing | Stage::Undefined | Stage::Awaiting | Stage::CleaningUp | Stage::Consequence => {
                (FindingKind::Failed(symptom), FoundIn::Steps)
            }
        };
        let message = match phase {
            FoundIn::SetUp => format!("set-up failed: {message}"),
            FoundIn::Control => format!("the control failed: {message}"),
            FoundIn::Steps => message.to_owned(),
            FoundIn::CleanUp => format!("in clean-up, {message}"),
        };
        let message = match self.probe {
            Some(Probe::Disturbed) => {
                format!("{message}\nthis is from its probing pass, with padded buffers and held streams")
            }
            Some(Probe::Repeated) if symptom != Symptom::Check => {
                format!("{message}\nthis is from a further round of the case")
            }
            Some(Probe::Repeated) | None => message,
        };
        let scene = match self.stage {
            _ if symptom == Symptom::Data => Scene::Steps,
            Stage::Preparing | Stage::Testing | Stage::Undefined => Scene::Steps,
            Stage::Awaiting | Stage::Consequence => Scene::Aftermath,
            Stage::CleaningUp => Scene::CleanUp,
        };
        Finding { scene, phase, ..Finding::new(kind, message, span) }
    }

    fn report(self, dossier: Dossier, bytes: &[u8], length: usize) -> Account {
        let explained = match &dossier.findings[..] {
            [] => !dossier.known.is_empty(),
            findings => findings.iter().any(|found| found.kind != FindingKind::Skipped),
        };
        let kept = if explained { self.calls.saturating_sub(CALLS)..self.calls } else { 0..0 };
        let pass = if self.in_control { Pass::Control } else { Pass::Case };
        let until = dossier.cut_short.then_some((pass, self.met));
        Account {
            calls: kept.map(|call| text_in(&bytes[slot(length, call % CALLS)])).collect(),
            calls_made: self.calls as u64,
            functions: explained.then(|| Box::new(functions_in(bytes, length))),
            second_look: (self.uncompared || self.released).then_some(Look { until }),
            uncompared_at: self.uncompared.then_some((pass, self.met)),
            asked_since: if explained { dossier.asked_since } else { Vec::new() },
            findings: dossier.findings,
            known: dossier.known,
            code: self.code,
            ..Account::default()
        }
    }
}

/// What is left of a slot. Text that does not fit is cut.
struct Room<'a>(&'a mut [u8]);

impl fmt::Write for Room<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let length = text.len().min(self.0.len());
        self.0.split_off_mut(..length).ok_or(fmt::Error)?.copy_from_slice(&text.as_bytes()[..length]);
        if length == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

fn text_in(slot: &[u8]) -> String {
    String::from_utf8_lossy(slot.split(|&byte| byte == 0).next().unwrap_or_default()).into_owned()
}

fn functions_in(bytes: &[u8], length: usize) -> Functions {
    let (text, marks) = (text_in(&bytes[slot(length, FUNCTIONS_SLOT)]), [Caller::Spec, Caller::Hipspec]);
    let [by_spec, mut by_hipspec] = marks.map(|caller| {
        Vec::from_iter(text.split(' ').filter_map(|it| it.strip_prefix(char::from(caller as u8))).map(str::to_owned))
    });
    by_hipspec.retain(|name| !by_spec.contains(name));
    Functions { by_spec, by_hipspec }
}

/// Where one thread is in the journal, which all the threads of a case write in turn.
#[derive(Clone, Copy)]
pub(super) struct Bookmark {
    pub span: Span,
    noted: usize,
    call_length: usize,
    last_call: Option<&'static str>,
    last_spec_call: Option<&'static str>,
}

impl Bookmark {
    /// Its place and its last call, as `file start end name`.
    pub(super) fn last_words(&self) -> LastWords {
        let (mut words, Span { file, start, end }) = ([0; last_words::BYTES], self.span);
        let _ =
            fmt::write(&mut Room(&mut words), format_args!("{file} {start} {end} {}", self.last_call.unwrap_or("")));
        words
    }
}

fn read_last_words(slot: &[u8]) -> Option<(Span, String)> {
    let text = text_in(slot);
    let [file, start, end, call] = Vec::from_iter(text.splitn(4, ' '))[..] else { return None };
    Some((Span { file: file.parse().ok()?, start: start.parse().ok()?, end: end.parse().ok()? }, call.to_owned()))
}

pub struct Journal {
    map: MmapMut,
    progress: Progress,
    dossier: Dossier,
    /// How many operations had been noted once this thread's last one was, and how many bytes of text its slot holds.
    noted: usize,
    call_length: usize,
    /// What the slot of functions lists, and how many bytes that takes.
    functions: Vec<(&'static str, Caller)>,
    functions_length: usize,
    /// The last call of this pass, and the last that the spec made.
    last_call: Option<&'static str>,
    last_spec_call: Option<&'static str>,
}

impl Journal {
    pub fn open(file: &File) -> io::Result<Journal> {
        let map = runtime::process::map_shared(file)?;
        if map.len() < LEAST_BYTES {
            return Err(io::Error::other("the journal is too small"));
        }
        Ok(Journal {
            map,
            progress: Progress::default(),
            dossier: Dossier::default(),
            noted: 0,
            call_length: 0,
            functions: Vec::new(),
            functions_length: 0,
            last_call: None,
            last_spec_call: None,
        })
    }

    fn update(&mut self, change: impl FnOnce(&mut Progress)) {
        change(&mut self.progress);
        self.save_progress();
    }

    fn save_progress(&mut self) {
        let (words, stored) = (self.progress.words(), self.map[HEADER].as_chunks_mut::<8>().0);
        for at in 0..Progress::WORDS {
            stored[at] = words[at].to_le_bytes();
        }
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
        self.functions.clear();
        self.noted = 0;
        (self.functions_length, self.last_call, self.last_spec_call) = (0, None, None);
        for index in [LAST_CALL_SLOT, FUNCTIONS_SLOT, LAST_WORDS_SLOT] {
            let start = slot(self.map.len(), index).start;
            self.map[start] = 0;
        }
        self.update(|progress| {
            *progress = Progress {
                in_control: pass == Pass::Control,
                stage: Stage::Preparing,
                code: None,
                calls: 0,
                met: 0,
                ..*progress
            };
        });
    }

    pub(super) fn begin_probe(&mut self, probe: Probe) {
        self.progress.probe = Some(probe);
        self.begin_pass(Pass::Case);
    }

    pub(super) fn enter(&mut self, stage: Stage) {
        self.update(|progress| progress.stage = stage);
    }

    /// Notes that a call has met its expectation.
    pub(super) fn count_call(&mut self) {
        self.update(|progress| progress.met += 1);
    }

    pub(super) fn calls_met(&self) -> u64 {
        self.progress.met
    }

    pub(super) fn set_uncompared(&mut self, uncompared: bool) {
        self.update(|progress| progress.uncompared = uncompared);
    }

    pub(super) fn note_release(&mut self) {
        self.update(|progress| progress.released = true);
    }

    /// Reads or writes at an address that the spec gave. A crash meanwhile is not the runtime's.
    pub(super) fn reaching(&mut self, access: impl FnOnce()) {
        self.update(|progress| progress.reaching = true);
        access();
        self.update(|progress| progress.reaching = false);
    }

    /// Says what a crash from now on is in, for something that is no call of a function.
    pub(super) fn name_activity(&mut self, name: &str) {
        let place = slot(self.map.len(), LAST_CALL_SLOT);
        let slot = &mut self.map[place];
        let length = name.len().min(slot.len() - 1);
        slot[..length].copy_from_slice(&name.as_bytes()[..length]);
        slot[length] = 0;
    }

    /// Names a function that is about to be called, so that a report can tell which failures have it in common.
    pub(super) fn name_call(&mut self, name: &'static str, caller: Caller) {
        self.name_activity(name);
        self.last_call = Some(name);
        if caller == Caller::Spec {
            self.last_spec_call = Some(name);
        }
        let place = slot(self.map.len(), FUNCTIONS_SLOT);
        let is_listed = |&(it, by): &(&str, Caller)| it == name && (by == caller || by == Caller::Spec);
        let room = &mut self.map[place][self.functions_length..];
        // A name that does not fit is left out.
        if !self.functions.iter().any(is_listed)
            && let Some([mark, text @ .., space, end]) = room.get_mut(..name.len() + 3)
        {
            text.copy_from_slice(name.as_bytes());
            (*mark, *space, *end) = (caller as u8, b' ', 0);
            self.functions_length += name.len() + 2;
            self.functions.push((name, caller));
        }
    }

    /// The call at which a failure has shown that is found now.
    fn showed(&self, failure: &Finding, symptom: Symptom) -> Option<Showed> {
        let is_stall = failure.check.as_deref() == Some(StandingCheck::NoBlocking.name());
        match (&failure.mismatch, symptom) {
            (Some(mismatch), _) => {
                let is_function = |writer: &String| self.functions.iter().any(|(name, _)| name == writer);
                mismatch.writer.clone().filter(is_function).map(Showed::After)
            }
            (None, Symptom::Check) if !is_stall => self.last_spec_call.map(|name| Showed::After(name.to_owned())),
            (None, _) => self.last_call.map(|name| Showed::In(name.to_owned())),
        }
    }

    /// Says where the case is, for something that is not worth a line among its calls.
    pub(super) fn place(&mut self, span: Span) {
        self.update(|progress| progress.span = span);
    }

    /// Notes an operation that is about to be made. Nothing is noted after a halt, which it would push out.
    pub(super) fn note(&mut self, span: Span, operation: &dyn fmt::Display) {
        if !self.has_halted() {
            (self.noted, self.call_length) = (self.progress.calls + 1, 0);
            self.update(|progress| (progress.span, progress.calls) = (span, progress.calls + 1));
            self.append(operation);
        } else if !self.dossier.cut_short {
            self.place(span);
        }
    }

    /// Adds to the last operation noted. Text that does not fit is cut.
    pub(super) fn append(&mut self, text: &dyn fmt::Display) {
        // Other threads' operations may have pushed it out of the ring.
        let is_kept = |last: &usize| self.progress.calls <= last + CALLS && !self.has_halted();
        let Some(last) = self.noted.checked_sub(1).filter(is_kept) else { return };
        let place = slot(self.map.len(), last % CALLS);
        let slot = &mut self.map[place];
        // The first text in a slot is a call. It leaves room for the code that is appended when the call returns.
        let end = slot.len() - 1 - if self.call_length == 0 { slot.len() / 16 } else { 0 };
        let mut room = Room(&mut slot[self.call_length..end]);
        let _ = fmt::write(&mut room, format_args!("{text}"));
        self.call_length = end - room.0.len();
        slot[self.call_length] = 0;
    }

    pub(super) fn bookmark(&self) -> Bookmark {
        let Journal { noted, call_length, last_call, last_spec_call, .. } = *self;
        Bookmark { span: self.progress.span, noted, call_length, last_call, last_spec_call }
    }

    /// Goes on from where a thread was.
    pub(super) fn resume(&mut self, bookmark: Bookmark) {
        let span;
        Bookmark {
            span,
            noted: self.noted,
            call_length: self.call_length,
            last_call: self.last_call,
            last_spec_call: self.last_spec_call,
        } = bookmark;
        self.name_activity(self.last_call.unwrap_or(""));
        self.place(span);
    }

    /// With several calls under way, the one that was begun last need not be the one that crashes.
    pub(super) fn listen_for_last_words(&mut self) {
        let place = slot(self.map.len(), LAST_WORDS_SLOT);
        if place.len() > last_words::BYTES {
            last_words::listen(self.map[place].as_mut_ptr() as u64);
        }
    }

    pub(super) fn set_code(&mut self, code: Option<Code>) {
        self.update(|progress| progress.code = code);
    }

    pub(super) fn add_known(&mut self, known: Known) {
        if !self.dossier.known.contains(&known) {
            self.dossier.known.push(known);
            self.save_dossier();
        }
    }

    pub(super) fn note_since(&mut self, release: Version) {
        if !self.dossier.asked_since.contains(&release) && self.dossier.asked_since.len() < MOST_RELEASES {
            self.dossier.asked_since.push(release);
            self.save_dossier();
        }
    }

    /// Whether the case lists a known bug by which it fails this check.
    pub(super) fn lists(&self, check: StandingCheck) -> bool {
        self.dossier.known.iter().any(|known| matches!(&known.within, Within::Check(name) if name == check.name()))
    }

    pub(super) fn has_finding(&self) -> bool {
        !self.dossier.findings.is_empty()
    }

    /// Whether there is a finding that ended a pass, or showed at its end.
    pub(super) fn has_halted(&self) -> bool {
        self.dossier.findings.iter().any(|finding| finding.breach.is_none())
    }

    /// Takes why the steps ended early as the case's first finding, unless a thread has said so already.
    pub(super) fn cut_short(&mut self, halt: Halt) {
        if !std::mem::replace(&mut self.dossier.cut_short, true) {
            self.conclude(halt);
        }
    }

    /// For steps that have ended early in another process, whose findings have been added.
    pub(super) fn cut_short_by_the_findings(&mut self) {
        self.dossier.cut_short = true;
        self.save_dossier();
    }

    /// Adds why the case or its clean-up halted to the findings.
    pub(super) fn conclude(&mut self, halt: Halt) {
        let finding = self.finding(halt);
        if finding.kind == FindingKind::Skipped && self.has_halted() || self.progress.stage == Stage::Consequence {
            return;
        }
        self.add([finding]);
    }

    /// For a finding that each round of a loop may bring again.
    pub(super) fn add_once(&mut self, finding: Finding) {
        if !self.dossier.findings.iter().any(|other| other.message == finding.message) {
            self.add([finding]);
        }
    }

    pub(super) fn add(&mut self, findings: impl IntoIterator<Item = Finding>) {
        let room = MOST_FINDINGS.saturating_sub(self.dossier.findings.len());
        self.dossier.findings.extend(findings.into_iter().take(room));
        self.save_dossier();
    }

    /// What a halt means at this point.
    pub(super) fn finding(&self, halt: Halt) -> Finding {
        let span = halt.span.unwrap_or(self.progress.span);
        let (kind, message) = match halt.reason {
            Reason::Failed { symptom, message, mismatch, check } => {
                let failure = Finding { mismatch, check, ..self.progress.blame(symptom, &message, span) };
                return Finding { showed: self.showed(&failure, symptom), ..failure };
            }
            Reason::Skip(reason) | Reason::Uncalled(reason) => (FindingKind::Skipped, reason),
            Reason::Observed(message) => (FindingKind::Observed(None), message),
            why @ (Reason::Broken(_) | Reason::Undecided(_) | Reason::TooLong) => {
                (FindingKind::Broken, why.to_string())
            }
            Reason::Mistake { diagnostic, .. } => {
                let help = diagnostic.help.map(|help| format!("\nhelp: {help}")).unwrap_or_default();
                (FindingKind::Mistake, format!("mistake in the spec: {}{help}", diagnostic.message))
            }
        };
        Finding::new(kind, message, span)
    }

    /// The findings stay, so that the parent also has them if a probe crashes.
    pub(super) fn report(&self) -> Account {
        self.progress.report(self.dossier.clone(), &self.map, self.map.len())
    }
}

/// The functions that a worker's last case called. Its account has them only if it failed.
pub fn functions_called(file: &File) -> Option<Functions> {
    let (bytes, length) = read_slots(file)?;
    Some(functions_in(&bytes, length))
}

/// All of a journal that lies before its dossier, and its whole length.
fn read_slots(file: &File) -> Option<(Vec<u8>, usize)> {
    let length = file.metadata().ok()?.len() as usize;
    let mut bytes = vec![0; dossier_start(length)];
    file.read_exact_at(&mut bytes, 0).ok()?;
    Some((bytes, length))
}

/// Why a worker gave no account of a case.
pub enum Death {
    /// A crash or a hang, and how to say it.
    Fault(Symptom, String),
    /// Something that says nothing about the runtime, such as a worker that was killed from outside.
    Other(FindingKind, String),
}

/// The account of the case during which a worker ended. `None` if it had not begun the case with this serial.
pub fn post_mortem(file: &File, serial: u64, death: Death) -> Option<Account> {
    let (bytes, length) = read_slots(file)?;
    let mut progress = Progress::read(&bytes).filter(|progress| progress.serial == serial)?;
    let mut saved = vec![0; progress.dossier_bytes.min(length - bytes.len())];
    file.read_exact_at(&mut saved, bytes.len() as u64).ok()?;
    let mut dossier: Dossier = serde_json::from_slice(&saved).unwrap_or_default();
    let mut call = text_in(&bytes[slot(length, LAST_CALL_SLOT)]);
    if let Some(culprit) = read_last_words(&bytes[slot(length, LAST_WORDS_SLOT)]) {
        ((progress.span, call), progress.reaching) = (culprit, false);
    }
    let finding = match death {
        Death::Fault(Symptom::Crash, message) if progress.reaching => {
            let message =
                format!("the host cannot reach the address that this step was given: in hipspec's own code, {message}");
            Finding::new(FindingKind::Unprepared(Symptom::Crash), message, progress.span)
        }
        Death::Fault(symptom, message) => {
            let message = if progress.stage.is_clean_up() { format!("{message} in {call}") } else { message };
            let Functions { by_spec, by_hipspec } = functions_in(&bytes, length);
            let showed = (by_spec.contains(&call) || by_hipspec.contains(&call)).then_some(Showed::In(call));
            Finding { showed, ..progress.blame(symptom, &message, progress.span) }
        }
        Death::Other(kind, message) => Finding::new(kind, message, progress.span),
    };
    // After a finding, the runtime can add only a failure of the clean-up, and only one that is not that finding's doing.
    let is_news = matches!(progress.stage, Stage::Awaiting | Stage::CleaningUp) && finding.kind != FindingKind::Skipped;
    // A check may also have failed the case and let its steps go on.
    let went_on = !dossier.cut_short && !progress.stage.is_clean_up() && finding.kind != FindingKind::Skipped;
    if dossier.findings.is_empty() || went_on || is_news || finding.kind == FindingKind::NotRun {
        dossier.findings.push(finding);
    }
    // A second look that went as far would end in the same way, so after a death in clean-up it leaves out the last call.
    if !std::mem::replace(&mut dossier.cut_short, true) && progress.stage.is_clean_up() {
        progress.met = progress.met.saturating_sub(1);
    }
    Some(Account { retire: true, unclean: true, ..progress.report(dossier, &bytes, length) })
}
