//! What a lab does to a run: kills, signals, full disks, closed pipes and clashes. Whatever happens, no finished result
//! is lost, no case is counted twice, no process is left, and no incomplete run reads as green.
//!
//! Each test has a few seeded rounds. `HIPSPEC_TEST_ROUNDS=100` gives it more.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use hipspec::for_tests::results::Outcome;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use rustix::process::{Pid, Signal, kill_process};

use crate::support::{BINARY, Finish, Saved, Scratch, clean_command, hipspec, wait_until};

const CASES: usize = 100;
const SPEC: &str = "
api: hipMemsetAsync
params: {high: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], low: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
given:
  b: buffer(device, 256)
  s: hipStreamCreate(_)
setup:
  - delay(s, 2)
args: {dst: b, value: high * 10 + low, sizeBytes: 100, stream: s}
effect: fill(dst, value, sizeBytes)
";

struct Round {
    folder: Scratch,
    random: TestRng,
}

fn rounds() -> impl Iterator<Item = Round> {
    let count: u32 = env::var("HIPSPEC_TEST_ROUNDS").map_or(3, |count| count.parse().unwrap());
    (0..count).map(|round| {
        println!("round {round}");
        let folder = Scratch::new();
        folder.write("spec.yaml", SPEC);
        Round { folder, random: TestRng::from_seed(RngAlgorithm::ChaCha, &round.to_le_bytes().repeat(8)) }
    })
}

impl Round {
    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn out(&self) -> PathBuf {
        self.folder.join("out")
    }

    /// Adds the run's arguments, and a mark by which its processes can be found.
    fn arguments<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        command.args(["run", "--backend", "sim", "--sim-devices", "2", "--out"]).arg(self.out());
        command.arg(self.folder.join("spec.yaml")).env("HIPSPEC_TEST_MARK", self.folder.path())
    }

    fn command(&self) -> Command {
        let mut command = clean_command(BINARY);
        self.arguments(&mut command);
        command
    }

    fn start(&self) -> Child {
        self.command().stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    }

    /// The whole lines saved so far.
    fn text(&self) -> String {
        let text = fs::read_to_string(self.out().join("results.jsonl")).unwrap_or_default();
        text[..text.rfind('\n').map_or(0, |last| last + 1)].to_owned()
    }

    fn wait_for_a_random_moment(&mut self) {
        let results = self.below(CASES * 4 / 5);
        wait_until("enough results are saved", || self.text().lines().count() > results);
        thread::sleep(Duration::from_micros(self.below(5000) as u64));
    }

    /// The live processes that this round started.
    fn processes(&self) -> Vec<Pid> {
        let mark = format!("HIPSPEC_TEST_MARK={}\0", self.folder.path().display());
        let is_ours = |id: &i32| {
            fs::read(format!("/proc/{id}/environ")).is_ok_and(|it| String::from_utf8_lossy(&it).contains(&mark))
        };
        let ids = fs::read_dir("/proc").unwrap().filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
        ids.filter(is_ours).filter_map(Pid::from_raw).collect()
    }

    fn is_whole(&self) -> Saved {
        let saved = Saved::read(&self.out());
        let ids: BTreeSet<_> = saved.is_complete().cases.iter().map(|case| &case.id).collect();
        assert_eq!((ids.len(), saved.cases.len()), (CASES, CASES));
        assert!(self.folder.read("out/junit.xml").contains(&format!("tests=\"{CASES}\"")));
        assert_eq!(self.processes(), []);
        saved
    }

    fn is_whole_and_green(&self) {
        assert!(self.is_whole().cases.iter().all(|case| case.outcome == Outcome::Passed));
    }

    /// Unless the run got to its end, nothing that it left may pass for a green one, and it can be finished.
    fn resumes(&self) {
        let before = self.text();
        if !before.contains("\"type\":\"end\"") {
            let junit = fs::read_to_string(self.out().join("junit.xml"));
            assert!(junit.as_ref().map_or(true, |junit| junit.contains("incomplete")), "{junit:?}");
            hipspec(["compare", "--out"])
                .args([self.folder.join("compared"), self.out(), self.out()])
                .finish()
                .exits(2);
        }
        self.command().arg("--resume").finish().exits(0);
        let kept: String = before.split_inclusive('\n').filter(|line| !line.contains("\"type\":\"end\"")).collect();
        assert!(self.text().starts_with(&kept), "results were lost or changed");
        self.is_whole_and_green();
    }
}

#[test]
fn a_killed_worker_costs_at_most_the_case_that_it_was_running() {
    for mut round in rounds() {
        let mut run = round.start();
        round.wait_for_a_random_moment();
        let workers: Vec<_> = round.processes().into_iter().filter(|id| *id != Pid::from_child(&run)).collect();
        if !workers.is_empty() {
            let _ = kill_process(workers[round.below(workers.len())], Signal::KILL);
        }
        let code = run.wait().unwrap().code();
        let saved = round.is_whole();
        let others: Vec<_> = saved.cases.iter().map(|case| case.outcome).filter(|it| *it != Outcome::Passed).collect();
        assert!(matches!((&others[..], code), ([], Some(0)) | ([Outcome::Flaky], Some(1))), "{others:?} {code:?}");
    }
}

#[test]
fn a_run_whose_parent_was_killed_is_resumed() {
    for mut round in rounds() {
        let mut run = round.start();
        round.wait_for_a_random_moment();
        run.kill().unwrap();
        run.wait().unwrap();
        wait_until("the workers have ended", || round.processes().is_empty());
        round.resumes();
    }
}

#[test]
fn a_scheduler_s_signal_to_every_process_is_no_crash() {
    for mut round in rounds() {
        let mut run = round.start();
        round.wait_for_a_random_moment();
        let mut processes = round.processes();
        let first = round.below(processes.len().max(1));
        processes.rotate_left(first);
        for process in processes {
            let _ = kill_process(process, Signal::TERM);
        }
        let code = run.wait().unwrap().code();
        let saved = Saved::read(&round.out());
        assert_eq!(code, Some(if saved.end.is_some() { 0 } else { 143 }));
        assert!(round.out().join("junit.xml").exists());
        assert_eq!(round.processes(), []);
        round.resumes();
    }
}

#[test]
fn a_limit_on_file_size_is_exit_5() {
    for mut round in rounds() {
        let blocks = 2 + round.below(30);
        let mut limited = clean_command("sh");
        limited.args(["-c", &format!("ulimit -f {blocks}; exec \"$@\""), "sh", BINARY]);
        round.arguments(&mut limited).finish().exits(5).says("results.jsonl");
        assert_eq!(round.processes(), []);
        round.resumes();
    }
}

#[test]
#[ignore = "needs the right to mount a small file system, in a namespace of its own"]
fn a_full_disk_is_exit_5() {
    // What the run leaves is copied out, since the file system ends with the namespace.
    const SCRIPT: &str = r#"out=$1 size=$2; shift 2
        mkdir "$out" && mount -t tmpfs -o "size=$size" none "$out" || exit 99
        "$@"; code=$?; cp -R "$out" "$out.left"; exit $code"#;
    for mut round in rounds() {
        let size = format!("{}k", 4 * (1 + round.below(14)));
        let mut cramped = clean_command("unshare");
        cramped.args(["--map-root-user", "--mount", "sh", "-c", SCRIPT, "sh"]).arg(round.out()).args([&size, BINARY]);
        round.arguments(&mut cramped).finish().exits(5).says("No space left");
        fs::rename(round.folder.join("out.left"), round.out()).unwrap();
        assert_eq!(round.processes(), []);
        round.resumes();
    }
}

#[test]
fn a_closed_output_pipe_does_not_stop_the_run() {
    for mut round in rounds() {
        let mut run = round.command().stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        if round.below(2) == 0 {
            round.wait_for_a_random_moment();
        }
        drop((run.stdout.take(), run.stderr.take()));
        assert_eq!(run.wait().unwrap().code(), Some(0));
        round.is_whole_and_green();
    }
}

#[test]
fn two_runs_given_one_folder_do_not_mix() {
    for mut round in rounds() {
        let mut first = round.start();
        if round.below(2) == 0 {
            round.wait_for_a_random_moment();
        }
        let second = round.command().finish();
        if second.code == Some(5) {
            second.says("another run is writing");
        }
        let mut codes = [first.wait().unwrap().code(), second.code];
        codes.sort();
        assert!(matches!(codes, [Some(0), Some(0 | 5)]), "{codes:?}\n{second}");
        round.is_whole_and_green();
    }
}
