//! How much more memory this process can use before the kernel has to kill one.

use std::fs;
use std::path::Path;

/// What one version of control groups calls things.
struct Hierarchy {
    /// Its name among the controllers in `/proc/self/cgroup`.
    controller: &'static str,
    folder: &'static str,
    limit: &'static str,
    usage: &'static str,
    /// The lines of `memory.stat` that count cached files, which the kernel drops when it must.
    cached: [&'static str; 2],
}

const HIERARCHIES: [Hierarchy; 2] = [
    Hierarchy {
        controller: "",
        folder: "sys/fs/cgroup",
        limit: "memory.max",
        usage: "memory.current",
        cached: ["inactive_file", "active_file"],
    },
    Hierarchy {
        controller: "memory",
        folder: "sys/fs/cgroup/memory",
        limit: "memory.limit_in_bytes",
        usage: "memory.usage_in_bytes",
        cached: ["total_inactive_file", "total_active_file"],
    },
];

/// The least that the machine, or any control group that holds this process, has left. `None` if none of them says.
pub fn available_host_memory() -> Option<u64> {
    available_under(Path::new("/"))
}

fn available_under(root: &Path) -> Option<u64> {
    let mut least = entry(&text(root, "proc/meminfo"), "MemAvailable:").map(|kibibytes| kibibytes << 10);
    for line in text(root, "proc/self/cgroup").lines() {
        let Some((controllers, group)) = line.split_once(':').and_then(|(_, rest)| rest.split_once(":/")) else {
            continue;
        };
        for hierarchy in HIERARCHIES.iter().filter(|it| controllers.split(',').any(|name| name == it.controller)) {
            // A container sees its own group at the top, whatever that group's path is.
            let folders = Path::new(group).ancestors().map(|group| root.join(hierarchy.folder).join(group));
            least = folders.filter_map(|folder| hierarchy.left_in(&folder)).chain(least).min();
        }
    }
    least
}

impl Hierarchy {
    /// `None` if there is no such group, or it has no limit.
    fn left_in(&self, folder: &Path) -> Option<u64> {
        let number = |name| text(folder, name).trim().parse::<u64>().ok();
        // The first version writes "no limit" as a huge number.
        let limit = number(self.limit).filter(|&limit| limit < 1 << 62)?;
        let statistics = text(folder, "memory.stat");
        let cached = self.cached.iter().filter_map(|name| entry(&statistics, name)).sum();
        Some(limit.saturating_sub(number(self.usage)?.saturating_sub(cached)))
    }
}

fn text(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap_or_default()
}

/// The number on the line that starts with this word.
fn entry(text: &str, name: &str) -> Option<u64> {
    text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))?.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn available_with(files: &[(&str, &str)]) -> Option<u64> {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in [("proc/meminfo", "MemFree: 1 kB\nMemAvailable:   8 kB\n")].iter().chain(files) {
            fs::create_dir_all(root.path().join(name).parent().unwrap()).unwrap();
            fs::write(root.path().join(name), text).unwrap();
        }
        available_under(root.path())
    }

    #[test]
    fn the_tightest_limit_counts() {
        assert_eq!(available_with(&[]), Some(8192));
        assert_eq!(available_with(&[("proc/meminfo", "")]), None);
        let nested = [
            ("proc/self/cgroup", "0::/job/step\n"),
            ("sys/fs/cgroup/job/step/memory.max", "max\n"),
            ("sys/fs/cgroup/job/memory.max", "5000\n"),
            ("sys/fs/cgroup/job/memory.current", "4000\n"),
            ("sys/fs/cgroup/job/memory.stat", "anon 3700\ninactive_file 200\nactive_file 100\n"),
        ];
        assert_eq!(available_with(&nested), Some(1300));
        let container = [
            ("proc/self/cgroup", "5:pids:/x\n4:cpu,memory:/docker/abc\n0::/\n"),
            ("sys/fs/cgroup/memory/memory.limit_in_bytes", "3000\n"),
            ("sys/fs/cgroup/memory/memory.usage_in_bytes", "1000\n"),
        ];
        assert_eq!(available_with(&container), Some(2000));
    }
}
