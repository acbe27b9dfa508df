//! Both sides of a `process` step: the thread that waits for the other process, and that process's own work.
//!
//! The other process is a worker too. It makes every check of a case, keeps a journal of its own, and gives an account
//! that becomes part of the case's.

use std::fs::File;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::stopped;
use super::wires::Peer;
use crate::catalog::Version;
use crate::execute::journal::{Caller, Stage};
use crate::execute::live::Live;
use crate::execute::shadow::CommonShadow;
use crate::execute::sharing::unshared;
use crate::execute::state::CaseState;
use crate::execute::{Account, Executor, Fault, FindingKind, Look, Manner};
use crate::language::plan::{Environment, Flow, Halt, Handover, Instance, Phase, Reason, Seed, Tidings, Token};
use crate::language::spec::{Isolation, limits};
use crate::runtime::Runtime;
use crate::runtime::descriptors::{self, Adopted};

/// What a process is told to do for the one that has started it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mission {
    handover: Handover,
    /// The case's devices, as that process numbers them.
    pub devices: Vec<u32>,
    seed: u64,
    pub fault: Option<Fault>,
    is_a_look: bool,
    as_release: Option<Version>,
    ahead: Option<Version>,
}

impl Mission {
    /// Where the spec has the step.
    pub fn span(&self) -> crate::language::spec::Span {
        self.handover.span
    }
}

/// A mission, and all that goes with it.
pub struct Departure<'a> {
    pub mission: Mission,
    pub environment: &'a Environment,
    /// The wire, and then a descriptor for each token that is no gate.
    pub enclosures: Vec<OwnedFd>,
    /// Whether the process is only waiting for a gate. However long that takes, it does not hang.
    pub is_idle: &'a (dyn Fn() -> bool + Sync),
}

/// What starts the other processes of one case.
pub trait Nursery: Sync {
    /// Returns when the process has done its work or has been ended. It may call the runtime, on this thread.
    fn run(&self, runtime: &Runtime, departure: Departure<'_>) -> Account;
}

impl Live<'_> {
    pub(super) fn send_abroad(&mut self, handover: Handover, environment: &Environment) -> Flow<Tidings> {
        let crew = self.own_crew()?;
        let nursery = self.case.nursery.ok_or(Reason::Broken("nothing here can start a process".to_owned()))?;
        let name = handover.title.as_ref().map_or("a second process".to_owned(), |it| format!("the process {it}"));
        self.executor.journal.note(handover.span, &format_args!("start {name}"));
        self.executor.journal.name_activity(&format!("the wait for {name}"));
        let (wire, far_end) = UnixStream::pair().map_err(unshared)?;
        let (mut enclosures, mut gates) = (vec![OwnedFd::from(far_end)], Vec::new());
        for token in &handover.tokens {
            match *token {
                Token::Gate(gate) => gates.push(gate),
                Token::Descriptor(number) if !descriptors::is_open(number) => {
                    return Err(Halt::out_of_range(format!("{name} is to get a descriptor that has been closed")));
                }
                Token::Descriptor(number) => enclosures.push(descriptors::duplicate(number).map_err(unshared)?),
                Token::Common(number) => {
                    let file = self.common_shadow(number).map(|common| common.file.try_clone()).transpose();
                    enclosures.extend(file.map_err(unshared)?.map(OwnedFd::from));
                }
            }
        }
        self.case.seed = self.case.seed.with_text(&name);
        let CaseState { devices, seed, fault, look, as_release, ahead, .. } = self.case;
        let (devices, seed, fault, is_a_look) = (devices.to_vec(), seed.word(), fault.cloned(), look.is_some());
        let mission = Mission { handover, devices, seed, fault, is_a_look, as_release, ahead };

        let own = self.stand_aside(&crew);
        let account = crew.wired((wire, Peer::Child), &gates, |is_idle| {
            let run = || nursery.run(&crew.runtime, Departure { mission, environment, enclosures, is_idle });
            // A thread of its own leaves the case's last error alone.
            let thread = std::thread::Builder::new().stack_size(limits::THREAD_STACK);
            std::thread::scope(|scope| thread.spawn_scoped(scope, run).ok()?.join().ok())
        });
        self.take_up(&crew, own, None);
        self.unless_stopped()?;
        let account = account.ok_or(Reason::Broken(format!("cannot wait for {name}")))?;
        let tidings = self.take_account(account, &name, environment)?;
        self.has_returned(&format_args!("a call in {name}")).map(|()| tidings)
    }

    /// Makes all that another process has found the case's own. Halts if that has ended its steps.
    fn take_account(&mut self, account: Account, name: &str, environment: &Environment) -> Flow<Tidings> {
        let (lexicon, is_sound) = (self.case.instance.spec.lexicon, account.is_sound());
        let Executor { journal, outputs, has_lost_a_process, .. } = &mut *self.executor;
        let span = journal.bookmark().span;
        account.calls.iter().for_each(|call| journal.note(span, &format_args!("in {name}: {call}")));
        if let Some(functions) = &account.functions {
            for (names, caller) in [(&functions.by_hipspec, Caller::Hipspec), (&functions.by_spec, Caller::Spec)] {
                names.iter().filter_map(|it| lexicon.function(it)).for_each(|it| journal.name_call(it.name, caller));
            }
        }
        account.known.into_iter().for_each(|known| journal.add_known(known));
        account.asked_since.into_iter().for_each(|release| journal.note_since(release));
        if account.code.is_some() {
            journal.set_code(account.code);
            *outputs = account.outputs;
        }
        if account.second_look.is_some() {
            journal.note_release();
        }
        eprint!("{}", account.output);
        let setting = if environment.is_empty() { String::new() } else { format!(", with {environment}") };
        for mut finding in account.findings {
            if finding.kind != FindingKind::Skipped {
                finding.message += &format!("\nthis is in {name}{setting}");
            }
            journal.add_once(finding);
        }
        if let (Some(tidings), true) = (account.tidings, is_sound) {
            return Ok(tidings);
        }
        if is_sound {
            return Err(Reason::Broken(format!("{name} gave no account of its steps")).into());
        }
        journal.cut_short_by_the_findings();
        // It may have ended between a write and its effect.
        *has_lost_a_process = true;
        let shared = self.case.shadow.buffers().filter(|(_, buffer)| buffer.common.is_some()).map(|(id, _)| id);
        Vec::from_iter(shared).into_iter().for_each(|id| self.case.shadow.forget(id));
        Err(stopped())
    }

    /// The other side of `send_abroad`, up to the clean-up.
    fn fulfil(&mut self, handover: &Handover, enclosures: Vec<OwnedFd>) -> Flow<Tidings> {
        let mut enclosures = enclosures.into_iter();
        let mut next = || enclosures.next().ok_or_else(|| unshared(std::io::ErrorKind::NotFound.into()));
        let (wire, mut gates, mut numbers) = (UnixStream::from(next()?), Vec::new(), Vec::new());
        for token in &handover.tokens {
            numbers.push(match token {
                Token::Gate(_) => {
                    let gate = self.make_gate(false);
                    gates.push(gate);
                    gate
                }
                Token::Descriptor(_) => {
                    let (adopted, number) = Adopted::of(next()?).map_err(unshared)?;
                    self.case.descriptors.push(adopted);
                    number as u64
                }
                Token::Common(_) => {
                    self.number_of(CommonShadow { file: Arc::new(File::from(next()?)), span: handover.span })
                }
            });
        }
        // Its calls are signs of progress for the gates of the other process too.
        self.case.has_gates = true;
        self.start()?;
        if handover.phase == Phase::Testing {
            self.case.is_testing = true;
            self.executor.journal.enter(Stage::Testing);
        }
        let mut tidings = None;
        self.with_a_crew(|live| {
            let (crew, instance) = (live.own_crew()?, live.case.instance);
            tidings = Some(crew.wired((wire, Peer::Parent), &gates, |_| handover.run(instance, &numbers, live))?);
            Ok(())
        })?;
        tidings.ok_or_else(stopped)
    }
}

impl Executor {
    /// As `run`, for the steps of a `process` in a case that another worker runs.
    pub fn assist(
        &mut self,
        serial: u64,
        instance: Instance<'_>,
        (mission, enclosures): (&Mission, Vec<OwnedFd>),
        nursery: &dyn Nursery,
    ) -> Account {
        let Mission { handover, devices, seed, fault, is_a_look, as_release, ahead } = mission;
        self.journal.begin(serial, handover.span);
        self.journal.begin_pass(handover.pass);
        self.is_cold = instance.case.isolation == Isolation::Cold;
        let look = is_a_look.then_some(Look { until: None });
        let manner = Manner { fault: fault.as_ref(), look, as_release: *as_release, nursery: Some(nursery) };
        let case = CaseState::new(instance, devices, handover.pass, Seed::new(*seed), manner);
        let mut live = Live::new(self, CaseState { ahead: *ahead, ..case });
        let walked = live.fulfil(handover, enclosures);
        let tidings = walked.as_ref().ok().copied();
        let retire = live.finish(walked.map(drop));
        self.has_lost_a_process = false;
        let outputs = std::mem::take(&mut self.outputs);
        Account { retire, outputs, tidings, unclean: self.unclean, ..self.journal.report() }
    }
}
