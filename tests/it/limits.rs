//! Input past each limit is refused by name, and large input below the limits gets done.
//!
//! Both under a 1 GB cap on memory, and a cap on processor time that only a runaway reaches. `benches/growth.py` has times.

use std::process::Command;

use crate::support::{BINARY, Finish, Scratch, clean_command};

const HEAD: &str = "api: hipDeviceSynchronize\n";

fn numbered(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

fn capped(args: &[&str]) -> Command {
    let mut command = clean_command("sh");
    command.args(["-c", "ulimit -v 976562; ulimit -t 30; exec timeout -s KILL 300 \"$@\"", "sh", BINARY]).args(args);
    command
}

/// Each spec, and what its refusal says.
fn too_much(folder: &Scratch) -> Vec<(String, &'static str)> {
    for link in 0..20 {
        folder.write(&format!("link{link}.yaml"), format!("extends: link{}.yaml\n", link + 1));
    }
    let given = |value: &str| format!("{HEAD}given:\n  x: {value}\n");
    let steps = |steps: &str| format!("{HEAD}steps:\n{steps}");
    let laughs = numbered(30, |n| format!("  a{}: &a{} [*a{n}, *a{n}, *a{n}]\n", n + 1, n + 1));
    let long_laughs = format!("{HEAD}given:\n  a: &a {}\n  b: [{}]\n", "x".repeat(500_000), "*a, ".repeat(10_000));
    vec![
        (format!("{HEAD}{}", "# padding\n".repeat(110_000)), "file size limit"),
        (given(&"[".repeat(400_000)), "nesting limit"),
        (given(&"[\"]\", ".repeat(100_000)), "nesting limit"),
        (given(&format!("{}1{}", "[".repeat(70), "]".repeat(70))), "nesting limit"),
        (steps(&"- ".repeat(100_000)), "nesting limit"),
        (given(&format!("{}1", "(".repeat(400_000))), "nesting limit"),
        (given(&format!("1{}", " + 1".repeat(100_000))), "nesting limit"),
        (given(&format!("{}true", "not ".repeat(100_000))), "nesting limit"),
        (format!("{HEAD}given:\n  a0: &a0 [1, 1]\n{laughs}"), "alias expansion limit"),
        (long_laughs, "alias expansion limit"),
        (format!("{HEAD}given:\n  a: &a {0}1{1}\n  b: {0}*a{1}\n", "[".repeat(40), "]".repeat(40)), "nesting limit"),
        (format!("{HEAD}#{}\ntags: [{}]\n", "x".repeat(1_000_000), "-, ".repeat(1000)), "MiB read again"),
        (format!("{HEAD}extends: link0.yaml\n"), "depth limit"),
        (format!("{HEAD}extends: spec.yaml\n"), "makes a cycle"),
        (format!("{HEAD}params:\n{}", numbered(70, |n| format!("  p{n}: [1, 2]\n"))), "cases per spec"),
        (format!("{HEAD}cases:\n{}", numbered(10_100, |n| format!("  c{n}: {{}}\n"))), "written cases"),
        (given("each(i, 1000001, i)"), "length limit"),
        (steps("  - for: {i: SIZE_MAX}\n    steps: [call]\n"), "length limit"),
        (given("each(i, 1000000, each(j, 1000000, 0))"), "list items and loop rounds"),
        (
            steps("  - let: {x: 1}\n  - for: {i: 100}\n    steps:\n      - let:\n          x: [x]\n"),
            "levels of nesting",
        ),
        (steps("  - let: {x: 1}\n  - for: {i: 40}\n    steps:\n      - let:\n          x: [x, x]\n"), "items"),
        (given("buffer(device, 17GiB)"), "memory limit"),
        (given("each(i, 100, pitched(device, 1MiB, 1024))"), "memory limit"),
        (
            steps("  - let: {x: [1]}\n  - for: {i: 100000}\n    steps:\n      - let:\n          x: x + [i]\n"),
            "10000000 steps",
        ),
        (
            format!(
                "{HEAD}tags: [{}]\ncases:\n{}",
                numbered(24_000, |n| format!("t{n}, ")),
                numbered(5000, |n| format!("  c{n}: {{}}\n"))
            ),
            "inherited tags",
        ),
        (steps("  - delay(null, 61000)\n"), "delay limit"),
        (steps("  - for: {i: 1000000}\n    steps: [call, call, call]\n"), "2000000 calls"),
        (steps(&format!("  - for: {{i: 1000000}}\n    steps: [{}]\n", "check: true, ".repeat(11))), "10000000 steps"),
        (
            steps(&format!(
                "  - for: {{i: 1000}}\n    steps:\n      - {}\n",
                "hipGraphDebugDotPrint(null, '{}', 0)".replace("{}", &"x".repeat(500_000))
            )),
            "bytes of arguments",
        ),
    ]
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let folder = Scratch::new();
    for (index, (text, limit)) in too_much(&folder).into_iter().enumerate() {
        let spec = folder.write("spec.yaml", text);
        let run = capped(&["run", "--backend", "sim", "--out"]).args([&folder.join("out"), &spec]).finish();
        for refusal in [run, capped(&["check"]).arg(&spec).finish()] {
            refusal.exits(2).says(limit).says(".yaml");
            assert!(refusal.stderr.len() < 4000, "{index}: {limit}: a message of {} bytes", refusal.stderr.len());
        }
    }
}

#[test]
fn check_refuses_a_loop_that_run_refuses_however_late_it_goes_over() {
    let folder = Scratch::new();
    let inner = "      - for: {j: 1000000 if i > 4990 else 0}\n        steps: [call, call, call]\n";
    let spec = folder.write("spec.yaml", format!("{HEAD}steps:\n  - for: {{i: 5000}}\n    steps:\n{inner}"));
    capped(&["check"]).arg(spec).finish().exits(2).says("2000000 calls");
}

#[test]
fn too_many_placed_jobs_are_refused() {
    let folder = Scratch::new();
    let axes = numbered(5, |n| format!("  a{n}: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]\n"));
    let spec = folder.write("spec.yaml", format!("{HEAD}devices: 2\nparams:\n{axes}"));
    let mut command = capped(&["run", "--backend", "sim", "--sim-devices", "16", "--place", "every", "--out"]);
    command.args([&folder.join("out"), &spec]).finish().exits(2).says("placed on every device").says("10000000");
}

#[test]
fn a_named_pipe_is_never_waited_for() {
    let folder = Scratch::new();
    folder.write("specs/good.yaml", HEAD);
    let pipe = folder.join("specs/pipe.yaml");
    clean_command("mkfifo").arg(&pipe).finish().exits(0);
    let extending = folder.write("extending.yaml", "extends: specs/pipe.yaml\n");
    let (pipe, out) = (pipe.to_str().unwrap(), folder.join("out").display().to_string());
    for args in [
        &["check", folder.join("specs").to_str().unwrap()][..],
        &["check", pipe],
        &["check", extending.to_str().unwrap()],
        &["run", "--backend", "sim", "--known", pipe, "--out", &out],
        &["compare", pipe, pipe, "--out", &out],
    ] {
        capped(args).finish().exits(2).says("pipe.yaml");
    }
    capped(&["devices", "--library", pipe]).finish().exits(3).says("not a regular file");
}

#[test]
fn a_spec_or_a_known_file_with_very_many_parts_gets_done() {
    let folder = Scratch::new();
    let values = format!("{HEAD}params:\n  p: [{}]\n", numbered(100_000, |n| format!("{n}, ")));
    let known = numbered(20_000, |n| format!("'*/p={n}': {{fails: data, why: A bug.}}\n"));
    let mut command = capped(&["run", "--backend", "sim", "--known"]);
    let ran = command.args([folder.write("known.yaml", known), folder.write("values.yaml", values)]).results();
    ran.process.exits(1).says("80,000 passed, 20,000 fixed");

    for given in [
        format!("  n0: 0\n{}", numbered(45_000, |n| format!("  n{}: n{n}\n", n + 1))),
        "  all: each(i, 25000, buffer(pageable, 8))\n".to_owned(),
    ] {
        let spec = folder.write("given.yaml", format!("{HEAD}given:\n{given}"));
        capped(&["run", "--backend", "sim", "--timeout", "5m"]).arg(spec).results().process.exits(0);
    }
}

#[test]
fn a_long_loop_is_emitted_as_a_loop() {
    let (folder, out) = (Scratch::new(), Scratch::new());
    let spec = format!("{HEAD}setup:\n  - for: {{i: 60000}}\n    steps:\n      - hipDeviceSynchronize()\n");
    capped(&["emit", "--target", "hip", "--out"])
        .arg(out.path())
        .arg(folder.write("spec.yaml", spec))
        .finish()
        .exits(0);
    let program = std::fs::read_dir(out.path()).unwrap().next().unwrap().unwrap().path();
    let program = std::fs::read_to_string(program).unwrap();
    assert!(program.contains("60000") && program.lines().count() < 500, "{} lines", program.lines().count());
}

#[test]
fn the_manual_states_each_limit_in_its_own_row_and_no_other() {
    use hipspec::for_tests::number;
    use hipspec::for_tests::spec::{limits, yaml};
    let count = |limit: usize| number(limit as u64);
    let mib = |bytes: usize| format!("{} MiB", bytes >> 20);
    // How each row starts, and all that it gives as the limit.
    let wanted = [
        ("size of a spec file", mib(limits::FILE_BYTES)),
        ("nesting of YAML", format!("{} levels", limits::NESTING)),
        (
            "a file once its aliases",
            format!("{} values and {}", count(limits::YAML_NODES), mib(limits::EXPANDED_BYTES)),
        ),
        ("text that is read again", mib(yaml::REREAD_BYTES)),
        ("`extends`", format!("{} files, and no cycle", limits::EXTENDS_DEPTH)),
        ("uses of groups", count(limits::GROUPS)),
        ("named and negative cases", count(limits::WRITTEN_CASES)),
        ("tags, conditions, params", count(limits::INHERITED)),
        ("cases in one spec", number(limits::CASES)),
        ("items in a list", count(limits::LENGTH)),
        ("list items and loop rounds", count(limits::WORK)),
        ("steps that one case takes", count(limits::STEPS)),
        ("calls that one case makes", count(limits::CALLS)),
        ("structs, lists and text", mib(limits::ARGUMENT_BYTES)),
        ("buffers in one case", format!("{} GiB", limits::MEMORY >> 30)),
        ("one `delay`", format!("{} s", limits::DELAY_MILLISECONDS / 1000)),
        ("a spec's files together", mib(limits::EXPANDED_BYTES)),
        ("a text that is read", mib(limits::TEXT_BYTES)),
        ("threads with a name", count(limits::ASIDES)),
        ("processes in one case", count(limits::PROCESSES)),
        ("gates, descriptors and buffers", count(limits::TOKENS)),
        ("a buffer that has a view", mib(limits::VIEW_BYTES)),
        ("runs of the marks", count(limits::MARKS)),
        ("one variable of an", format!("{} KiB", limits::VARIABLE_BYTES >> 10)),
        ("cases that one command chooses", count(limits::RESULTS)),
        ("a line of `results.jsonl`", mib(hipspec::for_tests::results::MAX_LINE_BYTES)),
    ];
    let manual = std::fs::read_to_string(crate::support::project("docs/writing/reference.md")).unwrap();
    let (_, section) = manual.split_once("\n## Limits\n").unwrap();
    let table = section.lines().skip_while(|line| !line.starts_with("|---")).skip(1);
    let mut rows: Vec<_> =
        table.map_while(|row| row.strip_prefix("| ")?.strip_suffix(" |")?.split_once(" | ")).collect();
    for (what, limit) in wanted {
        let row = rows.iter().position(|(subject, _)| subject.starts_with(what));
        let (_, stated) = rows.remove(row.unwrap_or_else(|| panic!("no row starts with {what:?}")));
        let without_link = stated.split(" ([").next().unwrap();
        assert_eq!(without_link, limit, "{what}");
    }
    assert_eq!(rows, [], "these rows are held to no limit");
}
