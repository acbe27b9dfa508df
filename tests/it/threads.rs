//! Threads and callbacks that run at once: what they catch, and what it costs if one dies.

use std::collections::BTreeSet;
use std::fs;

use hipspec::for_tests::results::{Case, Outcome};

use crate::amd::on_wrapper;
use crate::support::{Finish, Scratch, faulty_library, hipspec, on_sim, project, wrapper_of};

/// `hipProfilerStop` hangs, and `hipProfilerStart` crashes once that is under way. `hipInit` returns when the second has
/// begun, and `hipCtxSynchronize` when the first has.
const MISBEHAVING: &str = "#include <unistd.h>
    static volatile int has_begun, has_company;
    int hipDriverGetVersion(int *version) { return *version = 60300000, 0; }
    int hipProfilerStart(void) { for (has_begun = 1; !has_company;) usleep(100); return *(volatile int *)0; }
    int hipProfilerStop(void) { for (has_company = 1;;) pause(); }
    int hipInit(unsigned flags) { while (!has_begun) usleep(100); return flags; }
    int hipCtxSynchronize(void) { while (!has_company) usleep(100); return 0; }";

const MISHAPS: &str = "name: mishap
given:
  s: hipStreamCreate(_)
  never: gate()
cases:
  before: {steps: [hipStreamSynchronize(s)]}
  thread-crashes:
    steps:
      - {thread: [wait(never)], as: idle}
      - thread:
          - hipProfilerStart()  # crashes
        as: dying
      - hipInit(0)
      - hipProfilerStop()
  thread-hangs:
    steps:
      - thread:
          - hipProfilerStop()  # hangs
        as: stuck
      - hipStreamSynchronize(s)
      - join(stuck)
  callback-crashes:
    steps:
      - {thread: [hipInit(0), hipProfilerStop()], as: other}
      - callback:
          - hipProfilerStart()  # crashes
        as: work
      - hipLaunchHostFunc(s, work.function, work.data)
      - hipStreamSynchronize(s)
  callback-hangs:
    steps:
      - callback:
          - hipProfilerStop()  # hangs
        as: work
      - hipLaunchHostFunc(s, work.function, work.data)
  after: {steps: [hipStreamSynchronize(s)]}
";

/// Runs a spec on the faulty runtime with `MISBEHAVING` in front, and asserts that no process of the run is left.
fn on_misbehaving(spec: &str, timeout: &str) -> Vec<Case> {
    let folder = Scratch::new();
    let mut run = hipspec(["run", "--backend", "amd", "--confirm", "0", "--timeout", timeout, "--library"]);
    run.arg(wrapper_of(&folder, faulty_library(), MISBEHAVING)).arg(folder.write("spec.yaml", spec));
    let cases = run.env("HIPSPEC_TEST_MARK", folder.path()).results().saved.is_complete().cases.clone();
    let mark = format!("HIPSPEC_TEST_MARK={}\0", folder.path().display());
    for process in fs::read_dir("/proc").unwrap().flatten() {
        let variables = fs::read(process.path().join("environ")).unwrap_or_default();
        assert!(!String::from_utf8_lossy(&variables).contains(&mark), "{process:?} is left");
    }
    cases
}

#[test]
fn a_thread_or_callback_that_dies_or_hangs_costs_one_case_and_is_blamed() {
    let cases = on_misbehaving(MISHAPS, "3");
    assert_eq!(cases.len(), 6);
    for case in cases {
        let (outcome, remark) = match case.id.rsplit('-').next().unwrap() {
            "crashes" => (Outcome::Crashed, "# crashes"),
            "hangs" => (Outcome::TimedOut, "# hangs"),
            _ => (Outcome::Passed, ""),
        };
        assert_eq!(case.outcome, outcome, "{case:#?}");
        assert!(MISHAPS.lines().nth(case.spec.line as usize - 1).unwrap().ends_with(remark), "{case:#?}");
    }
}

#[test]
fn a_failure_stands_though_another_thread_never_returns() {
    let spec = "name: stranded
steps:
  - thread: [hipProfilerStop()]
    as: stuck
  - hipCtxSynchronize()
  - check: hipDriverGetVersion(_) == 0
";
    let cases = on_misbehaving(spec, "60");
    assert_eq!(cases[0].outcome, Outcome::Failed, "{cases:#?}");
    assert!(cases[0].time < 30.0 && !cases[0].message.as_ref().unwrap().contains("also:"), "{cases:#?}");
}

#[test]
fn the_simulator_runs_a_callback_that_only_a_join_or_a_gate_waits_for() {
    let spec = "name: awaited
params: {by_a_gate: [false, true]}
given:
  s: hipStreamCreate(_)
  b: buffer(pinned, 64)
  done: gate()
steps:
  - callback: [verify(b), open(done)]
    as: work
  - do: hipMemsetAsync(b, 7, 64, s)
    effect: fill(b, 7, 64)
  - hipLaunchHostFunc(s, work.function, work.data)
  - wait(done) if by_a_gate else join(work)
";
    on_sim().arg(Scratch::new().write("spec.yaml", spec)).results().process.exits(0).says("2 passed");
}

#[test]
#[ignore = "needs AMD's HIP runtime 6.3.3 and the stand-in driver"]
fn each_planted_race_is_caught_by_a_built_in_case() {
    let planted = [
        ("allocation-slot", "hipMalloc/from-threads"),
        ("allocation-table", "threads-allocate/again-and-again/kind=device"),
        ("pool-counter", "threads-allocate/from-one-pool/streams=own"),
        ("stream-flags", "threads-use-streams/streams-come-and-go"),
        ("event-slot", "threads-use-streams/events-come-and-go"),
        ("global-error", "threads-keep-state/last-error"),
        ("global-device", "threads-keep-state/current-device"),
        ("staging-buffer", "threads-copy/synchronously/host=pageable,bytes=1000"),
        ("fill-pattern", "threads-copy/there-and-back/queue=shared,host=pinned,bytes=1000"),
        ("callback-data", "callbacks-block/added-by-many-threads/form=stream-callback,shared=false"),
        ("captured-graph", "threads-use-graphs/captured/mode=relaxed"),
    ];
    let folder = Scratch::new();
    let with = |race| {
        let mut command = on_wrapper(&folder, include_str!("../fixtures/planted-races.c"));
        command.env("PLANTED", race).args(["--devices", "0,1"]);
        command
    };
    // Only the case's own file is read, since the whole suite takes seconds in a debug build.
    let file_of = |id: &str| match id.split('/').next().unwrap() {
        "hipMalloc" => project("specs/allocation/hipMalloc.yaml"),
        scenario => project(&format!("specs/scenarios/{scenario}.yaml")),
    };
    let files = BTreeSet::from_iter(planted.map(|(_, id)| file_of(id)));
    let sound = with("none").args(files).args(planted.map(|(_, id)| format!("--filter={id}"))).results().saved;
    for (race, id) in planted {
        assert_eq!(sound.case(id).outcome, Outcome::Passed, "{:#?}", sound.case(id));
        // Whether a race strikes in one run is up to the scheduler.
        let is_caught =
            |_| with(race).arg(file_of(id)).args(["--filter", id]).results().saved.case(id).outcome == Outcome::Failed;
        assert!((0..3).any(is_caught), "{race}");
    }
}
