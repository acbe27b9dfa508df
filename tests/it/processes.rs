//! A case's `environment` and its other processes: which devices they reach, and what is left when one goes wrong.

use std::fs;
use std::process::{Command, Stdio};

use hipspec::for_tests::results::Outcome;
use rustix::process::{Pid, Signal, kill_process};

use crate::support::{
    Finish, Scratch, faulty_library, hipspec, on_faulty, on_sim, shared_library, typed, wait_until, wrapper_of,
};

/// It notes each process that loads it, and `hipEventQuery` does as its argument says.
const MISHAPS: &str = r#"
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
static void note(const char *what) {
    FILE *log = fopen(getenv("MISHAPS_LOG"), "a");
    fprintf(log, "%s %d %d\n", what, getpid(), getppid());
    fclose(log);
}
__attribute__((constructor)) static void loaded(void) { note("loaded"); }
int hipEventQuery(long what) {
    if (what == 1) abort();
    if (what == 2) for (note("hangs");;) pause();
    if (what == 3) exit(3);
    if (what == 4) atexit(abort);
    return 0;
}
int hipMemPoolExportToShareableHandle(int *descriptor, void *pool, int type, unsigned flags) {
    *descriptor = flags ? 999 : open(getenv("MISHAPS_LOG"), O_RDONLY);
    return 0;
}
/* Whether the descriptor is open, and has the size of the log. */
int hipMemPoolImportFromShareableHandle(void **pool, long descriptor, int type, unsigned flags) {
    *pool = NULL;
    return lseek(descriptor, 0, SEEK_END) > 0 ? 0 : 1;
}
"#;

struct Mishaps(Scratch);

impl Mishaps {
    fn run(&self, cases: &str) -> Command {
        let spec = format!("name: two\ngiven: {{go: gate()}}\ncases:\n{cases}");
        let mut command = hipspec(["run", "--backend", "amd", "--devices", "0", "--confirm", "0", "--library"]);
        command.arg(wrapper_of(&self.0, faulty_library(), MISHAPS)).arg(self.0.write("two.yaml", spec));
        command.env("MISHAPS_LOG", self.0.write("log", ""));
        command
    }

    /// Each process that has noted this, and its parent.
    fn noted(&self, what: &str) -> Vec<[i32; 2]> {
        let ids = |line: &str| line.split_once(' ').map(|(own, parent)| [own, parent].map(|id| id.parse().unwrap()));
        self.0.read("log").lines().filter_map(|line| ids(line.strip_prefix(what)?.trim())).collect()
    }

    fn leaves_nothing_running(&self) {
        // A zombie has ended; it only waits for whoever inherited it.
        let is_alive = |id| fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|it| !it.contains(") Z "));
        wait_until("every process has ended", || !self.noted("loaded").iter().any(|&[id, _]| is_alive(id)));
    }
}

#[test]
fn a_second_process_that_dies_or_hangs_costs_one_case() {
    let mishaps = Mishaps(Scratch::new());
    let cases = "
  crashes: {steps: [process: [hipEventQuery(address(1))]]}
  crashes-while-awaited: {steps: [{process: [hipEventQuery(address(1)), open(go)], as: peer}, wait(go)]}
  hangs: {steps: [process: [hipEventQuery(address(2))]]}
  exits: {steps: [process: [hipEventQuery(address(3))]]}
  third-crashes: {steps: [process: [process: [hipEventQuery(address(1))]]]}
  exits-badly: {isolate: true, steps: [process: [hipEventQuery(address(4))]]}
  first-hangs: {steps: [{process: [wait(go)], as: peer}, hipEventQuery(address(2))]}
  is-sound: {steps: [process: [hipEventQuery(null)]]}";
    let ran = mishaps.run(cases).args(["--timeout", "4"]).results();
    for (case, outcome, words) in [
        ("crashes", Outcome::Crashed, "(SIGABRT)\nthis is in a second process"),
        ("crashes-while-awaited", Outcome::Crashed, "(SIGABRT)\nthis is in the process peer[0]"),
        ("hangs", Outcome::TimedOut, "was killed after 3.2 s\nthis is in a second process"),
        ("exits", Outcome::Crashed, "status 3\nthis is in a second process"),
        ("third-crashes", Outcome::Crashed, "this is in a second process\nthis is in a second process"),
        ("exits-badly", Outcome::Failed, "[clean-exit]\nthis is in a second process"),
        ("first-hangs", Outcome::TimedOut, "was killed after 4 s"),
    ] {
        let case = ran.saved.case(&format!("two/{case}"));
        assert!(case.outcome == outcome && case.message.as_ref().unwrap().ends_with(words), "{case:?}");
    }
    assert_eq!(ran.saved.is_complete().case("two/is-sound").outcome, Outcome::Passed);
    ran.process.exits(1).says("in a second process: hipEventQuery(");
    mishaps.leaves_nothing_running();
}

#[test]
fn no_process_outlives_a_worker_or_a_run_that_is_killed() {
    for kills_the_run in [false, true] {
        let mishaps = Mishaps(Scratch::new());
        let mut command = mishaps.run("  hangs: {steps: [process: [process: [hipEventQuery(address(2))]]]}");
        let mut run = command.arg("--out").arg(mishaps.0.join("out")).stdout(Stdio::null()).spawn().unwrap();
        wait_until("the third process hangs", || !mishaps.noted("hangs").is_empty());
        let second = mishaps.noted("hangs")[0][1];
        let [_, worker] = *mishaps.noted("loaded").iter().find(|[id, _]| *id == second).unwrap();
        let victim = if kills_the_run { Pid::from_child(&run) } else { Pid::from_raw(worker).unwrap() };
        kill_process(victim, Signal::KILL).unwrap();
        assert_eq!(run.wait().unwrap().code(), (!kills_the_run).then_some(1));
        mishaps.leaves_nothing_running();
    }
}

#[test]
fn a_gate_that_no_process_can_open_is_a_mistake_and_no_hang() {
    let cases = "
  second-waits: {steps: [process: [hipEventQuery(null), wait(go)]]}
  third-waits: {steps: [process: [process: [hipEventQuery(null), wait(go)]]]}
  both-wait: {steps: [{process: [wait(go)], as: peer}, hipEventQuery(null), wait(go)]}";
    let ran = Mishaps(Scratch::new()).run(cases).results();
    for case in &ran.saved.cases {
        assert!(case.message.as_ref().unwrap().contains("nothing can open this gate"), "{case:?}");
    }
    assert_eq!(ran.saved.cases.len(), 3);
}

#[test]
fn a_descriptor_reaches_a_process_that_serves_many_cases_and_is_closed_after_each() {
    let mishaps = Mishaps(Scratch::new());
    let cases = "
  passed-on:
    params: {round: [0, 1, 2, 3]}
    steps:
      - let:
          given: hipMemPoolExportToShareableHandle(out(_, int), null, 1, 0 * round)
      - process: ['hipMemPoolImportFromShareableHandle(_, address(given), 1, 0)']
      - let:
          count: each(i, 16, hipMemPoolExportToShareableHandle(out(_, int), null, 1, 0))
      - check: max(count) < 70
  not-open:
    steps: ['hipMemPoolExportToShareableHandle(out(_, int), null, 1, 1)']";
    let ran = mishaps.run(cases).results();
    assert_eq!(ran.saved.cases.iter().filter(|case| case.outcome == Outcome::Passed).count(), 4, "{}", ran.process);
    ran.process.says("gave 999, which is not a descriptor that it has opened");
    let loaded = mishaps.noted("loaded");
    assert_eq!(loaded.iter().filter(|[_, parent]| loaded.iter().any(|[id, _]| id == parent)).count(), 1);
}

#[test]
fn a_device_in_exclusive_process_mode_skips_a_case_with_a_second_process() {
    let spec = "name: two\ncases:\n  shares: {steps: [process: [hipDeviceSynchronize()]]}\n  \
                follows: {steps: [hipDeviceSynchronize()]}";
    for mode in ["3", "0"] {
        let folder = Scratch::new();
        shared_library(&folder, "libcuda.so.1", "int cuDeviceGetAttribute(void) { return 1; }");
        let mut command = hipspec(["run", "--devices", "1", "--library"]);
        command.arg(shared_library(&folder, "libcudart.so", include_str!("../fixtures/exclusive.c")));
        command.env("EXCLUSIVE_STATE", folder.path()).env("EXCLUSIVE_MODE", mode);
        let ran = command.arg(folder.write("two.yaml", spec)).results();
        ran.process.exits(0).says("needs a second process on");
        assert_eq!(Vec::from_iter(ran.saved.outcomes().into_values()), [Outcome::Passed, Outcome::Skipped]);
    }
}

#[test]
fn no_list_of_a_case_or_of_its_process_reaches_a_device_that_the_run_was_not_given() {
    let spec = "
name: fenced
params:
  list: {each: [0, 1, 2, 3], reversed: [3, 2, 1, 0], second: 1, unset: null, signed: \"'+1'\"}
steps: &sees
  - if: device_count > 0
    steps:
      - check: [device_count == 1, \"hipDeviceGetPCIBusId(_, 32, 0) == '0000:03:00.0'\"]
  - do: hipSetDevice(1)
    expect: error
cases:
  of-hip:
    params: {list: all}
    environment: {HIP_VISIBLE_DEVICES: list}
  of-the-driver:
    params: {list: all}
    environment: {ROCR_VISIBLE_DEVICES: list}
  of-a-process:
    params: {list: all}
    steps: [{process: *sees, environment: {HIP_VISIBLE_DEVICES: list, ROCR_VISIBLE_DEVICES: list}}]";
    let folder = Scratch::new();
    let mut command = on_sim();
    command.args(["--sim-devices", "4", "--devices", "1"]).env("HIP_VISIBLE_DEVICES", "3,2");
    let ran = command.arg(folder.write("fenced.yaml", spec)).args(["--filter", "fenced/of-*"]).results();
    assert!(ran.saved.cases.iter().all(|case| case.outcome == Outcome::Passed), "{}", ran.process);
    assert_eq!(ran.saved.cases.len(), 15);
}

#[test]
fn a_runtime_that_ignores_the_lists_is_given_no_work() {
    let folder = Scratch::new();
    let spec = folder.write("apart.yaml", "api: hipDeviceSynchronize\nenvironment: {LEVEL: 1}");
    let ran = on_faulty("").arg(spec).results();
    ran.process.says("ROCR_VISIBLE_DEVICES does not keep the runtime on the case's own devices");
    assert_ne!(ran.saved.cases[0].outcome, Outcome::Passed);
}

/// `hipDriverGetVersion` gives what `LEVEL` was when the library was loaded, if it is the process's first call.
const COUNTS_CALLS: &str = r#"
#include <stdlib.h>
static int calls, level;
__attribute__((constructor)) static void loaded(void) { level = getenv("LEVEL") ? atoi(getenv("LEVEL")) : 0; }
int hipRuntimeGetVersion(int *version) { return calls++, *version = 60342134, 0; }
int hipGetDeviceCount(int *count) { return calls++, *count = 1, 0; }
int hipStreamCreateWithFlags(void **stream) { return calls++, *stream = &calls, 0; }
int hipSetDevice(void) { return calls++, 0; }
int hipDeviceSynchronize(void) { return calls++, 0; }
int hipGetLastError(void) { return calls++, 0; }
int hipPeekAtLastError(void) { return calls++, 0; }
int hipDriverGetVersion(int *answer) { return *answer = calls++ ? -1 : level, 0; }
"#;

#[test]
fn a_cold_case_makes_the_first_call_with_its_environment_and_so_does_its_rerun() {
    let folder = Scratch::new();
    let spec = "name: first\nparams: {level: [3, 4]}\nenvironment: {LEVEL: level}\nisolate: cold\n\
                steps: [check: hipDriverGetVersion(_) == 3]";
    let mut command = hipspec(["run", "--backend", "amd", "--library"]);
    let ran = command.arg(shared_library(&folder, "libhip.so", COUNTS_CALLS)).arg(folder.write("first.yaml", spec));
    let ran = ran.results();
    assert_eq!(ran.saved.case("first/valid/level=3").outcome, Outcome::Passed);
    let rerun = &ran.saved.case("first/valid/level=4").evidence.as_ref().unwrap().rerun;
    typed(rerun).results().process.exits(1).says("is 4").says("its environment has LEVEL=4");
}
