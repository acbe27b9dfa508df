//! Where a vendor's libraries are looked for, and what shows that a machine has a GPU. Nothing here loads a library.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

use super::OpenError;
use super::library::Library;
use crate::results::Backend;

/// Where a vendor's toolkit may be installed.
pub struct Toolkit {
    variables: &'static [&'static str],
    root: &'static str,
    /// The names of its runtime. In one folder, the first is preferred.
    runtime: &'static [&'static str],
}

pub const ROCM: Toolkit = Toolkit {
    variables: &["ROCM_PATH", "HIP_PATH"],
    root: "/opt/rocm",
    // HIP 5 is looked for so that it can be refused by name.
    runtime: &["libamdhip64.so", "libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so.5"],
};
pub const CUDA: Toolkit = Toolkit {
    variables: &["CUDA_HOME", "CUDA_PATH"],
    root: "/usr/local/cuda",
    runtime: &["libcudart.so", "libcudart.so.13", "libcudart.so.12"],
};

/// A place to look for a library.
#[derive(Clone, Debug)]
pub enum Place {
    Folder(PathBuf),
    /// Wherever the dynamic loader looks.
    Loader,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Folder(folder) => folder.display().fmt(f),
            Place::Loader => f.write_str("the loader's path (ldconfig)"),
        }
    }
}

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

fn folders_in(name: &str) -> Vec<PathBuf> {
    variable(name).map(|folders| env::split_paths(&folders).collect()).unwrap_or_default()
}

/// The entries of a folder whose names start so.
fn starting(folder: &Path, start: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(start)).map(|entry| entry.path()).collect()
}

/// The folders of libraries in an installation. Some of ROCm's have only `core-7.10` and the like, the newest first.
fn libraries_under(root: &Path) -> Vec<PathBuf> {
    let mut cores = starting(root, "core-");
    let numbers = |core: &PathBuf| -> Vec<u32> {
        core.file_name().unwrap_or_default().to_string_lossy().split(['-', '.']).flat_map(str::parse).collect()
    };
    cores.sort_by_key(|core| std::cmp::Reverse(numbers(core)));
    let own = ["lib", "lib64", &format!("lib/{}-linux-gnu", env::consts::ARCH)].map(|folder| root.join(folder));
    own.into_iter().chain(cores.iter().map(|core| core.join("lib"))).collect()
}

impl Toolkit {
    /// Loads the runtime. If a variable names an installation, no other is tested in its place.
    pub fn load_runtime(&self) -> Result<Library, OpenError> {
        let mut wrong = None;
        for (name, root) in self.variables.iter().filter_map(|&name| Some((name, PathBuf::from(variable(name)?)))) {
            let missing = || OpenError::NotWhereNamed { variable: name, root: root.clone(), library: self.runtime[0] };
            match Library::find(
                self.runtime,
                &libraries_under(&root).into_iter().map(Place::Folder).collect::<Vec<_>>(),
            ) {
                // Where ROCm is installed package by package, the runtime is under the second variable only.
                Err(OpenError::NotFound { .. }) if root.is_dir() => wrong = wrong.or(Some(missing())),
                Err(OpenError::NotFound { .. }) => return Err(missing()),
                found => return found,
            }
        }
        wrong.map_or_else(|| Library::find(self.runtime, &self.usual_places()), Err)
    }

    /// The loader would try one name along its whole path before the next, so its own variable is gone through here.
    fn usual_places(&self) -> Vec<Place> {
        let folders = folders_in("LD_LIBRARY_PATH").into_iter().map(|folder| Path::new(".").join(folder));
        folders.chain(libraries_under(Path::new(self.root))).map(Place::Folder).chain([Place::Loader]).collect()
    }

    /// Where the toolkit's other libraries may be.
    pub fn places(&self) -> Vec<Place> {
        let named =
            self.variables.iter().filter_map(|name| variable(name)).flat_map(|root| libraries_under(Path::new(&root)));
        named.map(Place::Folder).chain(self.usual_places()).collect()
    }
}

/// The vendor whose GPU device node this machine has.
pub fn detect() -> Option<Backend> {
    detect_under(Path::new("/"))
}

fn detect_under(root: &Path) -> Option<Backend> {
    let has = |path| root.join(path).exists();
    // Under WSL both vendors share one node, and only NVIDIA's driver mounts a library beside it.
    // NVIDIA comes first because an integrated AMD GPU often sits beside an NVIDIA card.
    if has("dev/nvidiactl") || (has("dev/dxg") && has("usr/lib/wsl/lib/libcuda.so.1")) {
        Some(Backend::Nvidia)
    } else if has("dev/kfd") || (has("dev/dxg") && has("opt/rocm")) {
        Some(Backend::Amd)
    } else {
        None
    }
}

/// What says that this machine should have a GPU, though it has no device node: a driver that did not load leaves
/// the rest in place.
pub fn sign_of_a_gpu() -> Option<String> {
    const CHOOSERS: [&str; 4] =
        ["HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES", "NVIDIA_VISIBLE_DEVICES"];
    const SETTINGS: [&str; 4] = ["ROCM_HOME", "HIP_PLATFORM", "HSA_OVERRIDE_GFX_VERSION", "GPU_DEVICE_ORDINAL"];
    let mut variables = [ROCM.variables, CUDA.variables, &CHOOSERS, &SETTINGS].concat().into_iter();
    let set = variables.find(|name| variable(name).is_some()).map(|name| format!("{name} is set"));
    let own_folders = [folders_in("LD_LIBRARY_PATH"), folders_in("PATH")].concat();
    let preloaded =
        variable("LD_PRELOAD").is_some_and(|all| LIBRARIES.iter().any(|it| all.to_string_lossy().contains(it)));
    set.or(cfg!(feature = "link-rocm").then(|| "this hipspec is linked to ROCm".to_owned()))
        .or(preloaded.then(|| "LD_PRELOAD names a GPU's library".to_owned()))
        .or_else(|| sign_under(Path::new("/"), &own_folders).map(|path| format!("there is {}", path.display())))
}

const LIBRARIES: [&str; 4] = ["libamdhip64.so", "libhsa-runtime64.so", "libcudart.so", "libcuda.so"];

fn sign_under(root: &Path, own_folders: &[PathBuf]) -> Option<PathBuf> {
    const INSTALLED: [(&str, &str); 5] =
        [("dev", "nvidia"), ("opt", "rocm"), ("usr/local", "cuda"), ("sys/module", "amdgpu"), ("sys/module", "nvidia")];
    const PROGRAMS: [&str; 5] = ["hipcc", "rocminfo", "rocm-smi", "nvcc", "nvidia-smi"];
    let installed = INSTALLED.iter().flat_map(|(folder, start)| starting(&root.join(folder), start));
    let usual = ["usr", "usr/local"].into_iter().flat_map(|prefix| libraries_under(&root.join(prefix)));
    let in_folder = |folder: PathBuf| {
        let programs = PROGRAMS.map(|name| folder.join(name)).into_iter().filter(|program| program.exists());
        let is_vendors = |file: &PathBuf| LIBRARIES.iter().any(|it| file.to_string_lossy().contains(it));
        programs.chain(starting(&folder, "lib").into_iter().filter(is_vendors))
    };
    // AMD's and NVIDIA's PCI ids, and the classes of display controllers and of accelerators.
    let is_gpu = |device: &PathBuf| {
        let says = |file, starts: [&str; 2]| {
            fs::read_to_string(device.join(file)).is_ok_and(|text| starts.iter().any(|it| text.starts_with(it)))
        };
        says("vendor", ["0x1002", "0x10de"]) && says("class", ["0x03", "0x12"])
    };
    let cards = starting(&root.join("sys/bus/pci/devices"), "").into_iter().filter(is_gpu);
    installed.chain(own_folders.iter().cloned().chain(usual).flat_map(in_folder)).chain(cards).next()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn machine(files: &[(&str, &str)]) -> tempfile::TempDir {
        let root = tempfile::tempdir().unwrap();
        for (path, text) in files {
            fs::create_dir_all(root.path().join(path).parent().unwrap()).unwrap();
            fs::write(root.path().join(path), text).unwrap();
        }
        root
    }

    #[test]
    fn device_nodes_name_the_vendor() {
        let cases: [(&[&str], _); 7] = [
            (&[], None),
            (&["opt/rocm"], None),
            (&["dev/dxg"], None),
            (&["dev/kfd"], Some(Backend::Amd)),
            (&["dev/kfd", "dev/nvidiactl"], Some(Backend::Nvidia)),
            (&["dev/dxg", "opt/rocm"], Some(Backend::Amd)),
            (&["dev/dxg", "usr/lib/wsl/lib/libcuda.so.1"], Some(Backend::Nvidia)),
        ];
        for (paths, vendor) in cases {
            let root = machine(&paths.iter().map(|path| (*path, "")).collect::<Vec<_>>());
            assert_eq!(detect_under(root.path()), vendor, "{paths:?}");
        }
    }

    #[test]
    fn a_card_a_driver_or_a_runtime_is_a_sign_of_a_gpu() {
        let card =
            |vendor, class| vec![("sys/bus/pci/devices/1/vendor", vendor), ("sys/bus/pci/devices/1/class", class)];
        for (files, is_a_sign) in [
            (vec![("usr/lib/libc.so.6", ""), ("dev/dxg", ""), ("opt/other", "")], false),
            (card("0x8086\n", "0x030000\n"), false),
            (card("0x1002\n", "0x040300\n"), false),
            (card("0x1002\n", "0x120000\n"), true),
            (card("0x10de\n", "0x030200\n"), true),
            (vec![("opt/rocm-6.3.3/x", "")], true),
            (vec![("usr/local/cuda-13.0/x", "")], true),
            (vec![("sys/module/amdgpu/x", "")], true),
            (vec![("usr/lib64/libcuda.so.1", "")], true),
        ] {
            assert_eq!(sign_under(machine(&files).path(), &[]).is_some(), is_a_sign, "{files:?}");
        }
    }

    #[test]
    fn the_newest_core_of_rocm_comes_first() {
        let root = machine(&[("core-7.9/x", ""), ("core-7.10/x", "")]);
        assert!(
            libraries_under(root.path()).ends_with(&["core-7.10/lib", "core-7.9/lib"].map(|it| root.path().join(it)))
        );
    }
}
