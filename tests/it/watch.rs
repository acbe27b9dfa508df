//! `run --watch`.

use std::fs::{self, File};
use std::process::Child;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Finish, Scratch, on_sim};

const PATIENCE: Duration = Duration::from_secs(120);
const ROUND_END: &str = "Ctrl-C ends it.\n";

struct Watch {
    child: Child,
    scratch: Scratch,
    /// How much of the log earlier rounds took.
    seen: usize,
}

impl Watch {
    /// What the next round prints.
    fn round(&mut self) -> String {
        let started = Instant::now();
        loop {
            let new = self.scratch.read("log").split_off(self.seen);
            if let Some((round, _)) = new.split_once(ROUND_END) {
                self.seen += round.len() + ROUND_END.len();
                return round.to_owned();
            }
            assert!(self.child.try_wait().unwrap().is_none() && started.elapsed() < PATIENCE, "no round:\n{new}");
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// Saves as editors do that write another file and rename it.
    fn replace(&mut self, name: &str, text: &str) -> String {
        fs::rename(self.scratch.write("swap", text), self.scratch.join(name)).unwrap();
        self.round()
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

#[test]
fn each_save_reruns_the_specs_that_it_bears_on() {
    let scratch = Scratch::new();
    let count = |least: u32| format!("args: {{count: _}}\nthen:\n  - check: count >= {least}\n");
    scratch.write("base/count.yaml", count(1));
    scratch.write("specs/count.yaml", "api: hipGetDeviceCount\nextends: ../base/count.yaml\n");
    scratch.write("specs/sync.yaml", "api: hipDeviceSynchronize\n");
    let log = File::create(scratch.join("log")).unwrap();
    let mut command = on_sim();
    command.current_dir(scratch.path()).args(["specs", "--watch", "--sim-devices", "1", "--out", "specs/out"]);
    let child = command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap();
    let mut watch = Watch { child, scratch, seen: 0 };
    let has =
        |round: String, texts: &[&str]| texts.iter().for_each(|text| assert!(round.contains(text), "{text}: {round}"));

    has(watch.round(), &["2 passed"]);
    has(watch.replace("base/count.yaml", &count(99)), &["Changed: specs/count.yaml\n", "1 failed (1 case"]);
    has(watch.replace("specs/sync.yaml", "api: hipDeviceSynchronise\n"), &["did you mean `hipDeviceSynchronize`?"]);
    watch.scratch.write("specs/sync.yaml", "api: hipDeviceSynchronize\n");
    has(watch.round(), &["Changed: specs/sync.yaml\n", "1 passed (1 case"]);
    has(
        watch.replace("specs/new.yaml", "api: hipGetLastError\nextends: ../base/late.yaml\n"),
        &["late.yaml", "1 mistake"],
    );
    has(watch.replace("base/late.yaml", "tags: [late]\n"), &["Changed: specs/new.yaml\n", "1 passed (1 case"]);

    kill_process(Pid::from_child(&watch.child), Signal::INT).unwrap();
    assert_eq!(watch.child.wait().unwrap().code(), Some(130));
}

#[test]
fn there_has_to_be_something_to_watch() {
    on_sim().arg("--watch").finish().exits(2).says("PATH");
    let scratch = Scratch::new();
    on_sim().current_dir(scratch.path()).args(["--watch", "absent.yaml"]).finish().exits(2).says("absent.yaml");
}
