//! Only what was meant gets tested: the backend that `auto` takes, the library that is found, and parts of one run.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use hipspec::for_tests::results::Backend;
use hipspec::for_tests::runtime::{detect, sign_of_a_gpu};
use serde_json::Value;

use crate::support::{
    BINARY, FAULTY_SPEC, Finish, Finished, Saved, Scratch, clean_command, faulty_library, hipspec, on_faulty, on_sim,
    project, shared_library, smallest_runtime, wait_until,
};

fn first_line(out: &Scratch) -> Value {
    serde_json::from_str(out.read("results.jsonl").lines().next().unwrap()).unwrap()
}

/// Runs with `--backend auto`, and gives the backend that it took, if any.
fn auto(adjust: impl FnOnce(&mut Command) -> &mut Command) -> (Option<Backend>, Finished) {
    let out = Scratch::new();
    let process = adjust(hipspec(["run", FAULTY_SPEC, "--out"]).arg(out.path())).finish();
    (out.join("results.jsonl").exists().then(|| Saved::read(out.path()).run.backend), process)
}

#[track_caller]
fn spurns_the_simulator((backend, process): (Option<Backend>, Finished), why: &str) {
    assert_ne!(backend, Some(Backend::Sim), "{process}");
    if detect().is_none() && sign_of_a_gpu().is_none() {
        process.exits(3).says(why).says("--backend sim");
    }
}

#[test]
fn auto_takes_the_simulator_for_a_newcomer() {
    let (backend, process) = auto(|command| command);
    if detect().is_none() && sign_of_a_gpu().is_none() {
        assert_eq!(backend, Some(Backend::Sim));
        assert!(process.exits(0).stdout.lines().next().unwrap().contains("simulator"), "{process}");
    }
    assert!(detect().is_none() || backend != Some(Backend::Sim));
    on_sim().arg(FAULTY_SPEC).env("CI", "true").results().process.exits(0);
}

#[test]
fn auto_never_takes_the_simulator_in_a_lab() {
    let automation = ["CI", "JENKINS_URL", "TF_BUILD", "SLURM_JOB_ID", "PBS_JOBID", "KUBERNETES_SERVICE_HOST"];
    for variable in automation.into_iter().chain(["ROCM_PATH", "CUDA_HOME", "HIP_VISIBLE_DEVICES"]) {
        spurns_the_simulator(auto(|command| command.env(variable, "1")), &format!("{variable} is set"));
    }
    let (baseline, folder) = (on_faulty("").arg(FAULTY_SPEC).results().out, Scratch::new());
    let known = folder.write("known.yaml", "'*/marked': {fails: crash, why: It crashes.}");
    for (option, value) in [("--shard", Path::new("1/2")), ("--baseline", baseline.path()), ("--known", &known)] {
        spurns_the_simulator(auto(|command| command.arg(option).arg(value)), &format!("{option} is given"));
    }
    for (variable, file) in [("LD_LIBRARY_PATH", "lib/libamdhip64.so.7"), ("PATH", "bin/nvidia-smi")] {
        let sign = folder.write(file, "");
        spurns_the_simulator(auto(|command| command.env(variable, sign.parent().unwrap())), file);
    }
}

#[test]
fn the_slurm_script_fails_on_a_node_with_no_gpu() {
    let (folder, mut task) = (Scratch::new(), clean_command(project("tools/lab/hipspec.sbatch")));
    task.current_dir(folder.path()).arg(project(FAULTY_SPEC)).env("HIPSPEC_BIN", BINARY).env("SLURM_ARRAY_JOB_ID", "7");
    task.envs(["ID", "MIN", "MAX", "STEP", "COUNT"].map(|name| (format!("SLURM_ARRAY_TASK_{name}"), "1")));
    let (process, out) = (task.finish(), folder.join("reports/shards/7/1"));
    if out.join("results.jsonl").exists() {
        assert_ne!(Saved::read(&out).run.backend, Backend::Sim);
    } else {
        process.exits(3);
    }
}

/// A runtime of HIP `major`.0, under this name.
fn hip(folder: &Scratch, name: &str, major: u32) -> PathBuf {
    shared_library(folder, name, &smallest_runtime("hip", major * 10_000_000, 1)).parent().unwrap().to_owned()
}

fn devices(backend: &str) -> Command {
    hipspec(["devices", "--backend", backend])
}

#[cfg_attr(feature = "link-rocm", ignore = "a linked build searches for no library")]
#[test]
fn a_mistyped_toolkit_is_never_replaced_by_another() {
    let folder = Scratch::new();
    let other = hip(&folder, "other/libamdhip64.so", 6);
    shared_library(&folder, "other/libcudart.so", &smallest_runtime("cuda", 13_000, 1));
    shared_library(&folder, "other/libcuda.so.1", "int driver;");
    let empty = folder.write("empty/lib/README", "").ancestors().nth(2).unwrap().to_owned();
    for (backend, variable) in
        [("amd", "ROCM_PATH"), ("amd", "HIP_PATH"), ("nvidia", "CUDA_HOME"), ("nvidia", "CUDA_PATH")]
    {
        devices(backend).env("LD_LIBRARY_PATH", &other).finish().exits(0);
        for root in [&folder.join("mistyped"), &empty] {
            let refusal = devices(backend).env("LD_LIBRARY_PATH", &other).env(variable, root).finish();
            refusal.exits(3).says(variable).says(root.to_str().unwrap());
        }
    }
    hip(&folder, "rocm/lib/libamdhip64.so.7", 7);
    devices("amd").env("LD_LIBRARY_PATH", &other).env("ROCM_PATH", folder.join("rocm")).finish().exits(0).says("7.0.0");
}

#[cfg_attr(feature = "link-rocm", ignore = "a linked build searches for no library")]
#[test]
fn the_first_folder_on_the_loaders_path_wins_whatever_the_name_in_it() {
    let folder = Scratch::new();
    let folders = [hip(&folder, "new/libamdhip64.so.7", 7), hip(&folder, "old/libamdhip64.so", 6)];
    let listed = devices("amd").env("LD_LIBRARY_PATH", std::env::join_paths(folders).unwrap()).finish();
    listed.exits(0).says("7.0.0").says("new/libamdhip64.so.7");
}

/// The faulty runtime with other bytes in its build id, in a folder of its own.
fn another_build(folder: &Scratch, id: &str) -> PathBuf {
    let mut bytes = fs::read(faulty_library()).unwrap();
    let id: Vec<u8> = (0..id.len()).step_by(2).map(|at| u8::from_str_radix(&id[at..at + 2], 16).unwrap()).collect();
    let at = bytes.windows(id.len()).position(|window| window == id).expect("the id is in the file");
    bytes[at] ^= 0xff;
    folder.write("rebuilt/libfaulty.so", bytes)
}

#[test]
fn the_parts_of_a_run_must_agree_on_the_library_and_the_known_list() {
    let folder = Scratch::new();
    let known = |name, fails| folder.write(name, format!("'*/marked': {{fails: {fails}, why: As in {name}.}}"));
    let (listed, reworded, other) = (known("a.yaml", "data"), known("b.yaml", "data"), known("c.yaml", "crash"));
    let part = |shard, library: &Path, known: Option<&Path>| {
        let mut command = hipspec(["run", FAULTY_SPEC, "--backend", "amd", "--shard", shard, "--library"]);
        command.arg(library).args(known.iter().flat_map(|known| [Path::new("--known"), known]));
        command.env("FAULTY_FAULTS", "write-source");
        command
    };
    let first = part("1/2", faulty_library(), Some(&listed)).results().out;
    let run = first_line(&first);
    assert!(run["runtime"]["path"].as_str().unwrap().ends_with("/libfaulty.so"));
    assert_eq!(run["known"]["file"], listed.to_str().unwrap());
    let build_id = run["runtime"]["build_id"].as_str().unwrap();
    assert!(first.read("junit.xml").contains(build_id));

    let (rebuilt, moved) = (another_build(&folder, build_id), fs::read(faulty_library()).unwrap());
    let moved = folder.write("moved/libfaulty.so", moved);
    let cut: String = first.read("results.jsonl").split_inclusive('\n').take(2).collect();
    for (library, known, difference) in [
        (&*rebuilt, Some(&*listed), Some("build id")),
        (faulty_library(), Some(&other), Some("--known list")),
        (faulty_library(), None, Some("--known list")),
        (&moved, Some(&reworded), None),
    ] {
        let (second, resumed) = (part("2/2", library, known).results().out, Scratch::new());
        resumed.write("results.jsonl", &cut);
        for attempt in [
            hipspec(["merge", "--out"]).args([&folder.join("all"), first.path(), second.path()]).finish(),
            part("1/2", library, known).args(["--resume", "--out"]).arg(resumed.path()).finish(),
        ] {
            difference.map_or_else(|| attempt.exits(0), |difference| attempt.exits(2).says(difference));
        }
    }
}

#[test]
fn a_library_that_is_replaced_during_a_run_is_not_tested_under_the_old_name() {
    let folder = Scratch::new();
    let build_id = first_line(&on_faulty("").arg(FAULTY_SPEC).results().out)["runtime"]["build_id"].clone();
    let (library, out) = (folder.write("libfaulty.so", fs::read(faulty_library()).unwrap()), folder.join("out"));
    let rebuilt = another_build(&folder, build_id.as_str().unwrap());
    let mut command =
        hipspec(["run", FAULTY_SPEC, "--backend", "amd", "--devices", "0", "--timeout", "5", "--library"]);
    command.arg(&library).arg("--out").arg(&out).env("FAULTY_FAULTS", "hang").env("FAULTY_STATE", folder.path());
    let mut run = command.stdout(Stdio::null()).spawn().unwrap();
    wait_until("a worker hangs", || fs::read_to_string(folder.join("log")).is_ok_and(|log| log.contains("hang")));
    fs::rename(rebuilt, library).unwrap();
    assert_eq!(run.wait().unwrap().code(), Some(1));
    let saved = Saved::read(&out);
    assert!(saved.is_complete().case("hipMemcpy2DAsync/null-src").not_run, "{:#?}", saved.outcomes());
}

#[test]
fn a_library_with_no_build_id_is_known_by_its_contents() {
    let folder = Scratch::new();
    let ids = ["a", "b"].map(|name| {
        let source = folder.write("source.c", format!("{} int {name};", smallest_runtime("hip", 60_000_000, 1)));
        let library = folder.join("libamdhip64.so");
        clean_command("cc").args(["-shared", "-Wl,--build-id=none", "-o"]).args([&library, &source]).finish().exits(0);
        let listed = devices("amd").arg("--library").arg(library).finish();
        listed.exits(0).stdout.split_once("sha256:").expect("a digest").1[..16].to_owned()
    });
    assert_ne!(ids[0], ids[1]);
}
