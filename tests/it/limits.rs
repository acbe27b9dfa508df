//! Input past each limit is refused by name, under a 1 GB cap on memory and a few seconds of processor time.

use crate::support::{BINARY, Finish, Scratch, clean_command};

const HEAD: &str = "api: hipDeviceSynchronize\n";

fn numbered(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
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
        (given("buffer(device, 5GiB)"), "memory limit"),
        (given("each(i, 100, pitched(device, 1MiB, 1024))"), "memory limit"),
        (steps("  - delay(null, 61000)\n"), "delay limit"),
    ]
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let folder = Scratch::new();
    for (index, (text, limit)) in too_much(&folder).into_iter().enumerate() {
        let spec = folder.write("spec.yaml", text);
        let mut capped = clean_command("sh");
        capped.args(["-c", "ulimit -v 976562; ulimit -t 20; exec \"$@\"", "sh", BINARY, "run", "--backend", "sim"]);
        let started = std::time::Instant::now();
        let refusal = capped.arg(spec).arg("--out").arg(folder.join("out")).finish();
        println!("{index}: {limit}: {:?}", started.elapsed());
        refusal.exits(2).says(limit).says(".yaml");
        assert!(refusal.stderr.len() < 4000, "{limit}: a message of {} bytes", refusal.stderr.len());
    }
}

#[test]
fn the_manual_states_each_limit() {
    use hipspec::spec::limits;
    let manual = std::fs::read_to_string(crate::support::project("docs/limits.md")).unwrap().replace(',', "");
    let stated = [
        format!("{} MiB", limits::FILE_BYTES >> 20),
        format!("{} levels", limits::NESTING),
        format!("{} values and {} MiB", limits::YAML_NODES, limits::EXPANDED_BYTES >> 20),
        format!("{} files", limits::EXTENDS_DEPTH),
        format!("| {} |", limits::WRITTEN_CASES),
        format!("| {} |", limits::CASES),
        format!("| {} |", limits::LENGTH),
        format!("| {} |", limits::WORK),
        format!("{} GiB", limits::MEMORY >> 30),
        format!("{} s", limits::DELAY_MILLISECONDS / 1000),
        format!("{} MiB", hipspec::results::MAX_LINE_BYTES >> 20),
    ];
    for limit in stated {
        assert!(manual.contains(&limit), "{limit}");
    }
}
