//! Which backend `--backend auto` takes. Nothing here loads a library.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::toolkit::{CUDA, ROCM, folders_in, libraries_under, starting, variable};
use crate::results::Backend;

/// What CI systems and job schedulers set.
const AUTOMATION: [&str; 27] = [
    "CI",
    "CONTINUOUS_INTEGRATION",
    "GITHUB_ACTIONS",
    "GITLAB_CI",
    "CI_NODE_INDEX",
    "JENKINS_URL",
    "JENKINS_HOME",
    "BUILD_NUMBER",
    "BUILD_ID",
    "TF_BUILD",
    "TEAMCITY_VERSION",
    "BUILDKITE",
    "CIRCLECI",
    "CODEBUILD_BUILD_ID",
    "bamboo_buildKey",
    "SHARD_INDEX",
    "TOTAL_SHARDS",
    "SLURM_JOB_ID",
    "SLURM_ARRAY_JOB_ID",
    "SLURM_ARRAY_TASK_ID",
    "PBS_JOBID",
    "LSB_JOBID",
    "SGE_TASK_ID",
    "FLUX_JOB_ID",
    "_CONDOR_JOB_AD",
    "KUBERNETES_SERVICE_HOST",
    "JOB_COMPLETION_INDEX",
];

#[derive(Debug, thiserror::Error)]
#[error(
    "this machine has no usable GPU, and since {sign}, `--backend auto` does not take the simulator; \
     pass `--backend sim` if that is what you want"
)]
pub struct NoGpu {
    /// What shows that a GPU was meant.
    sign: String,
}

/// The backend that loads `library`, or else that of this machine's GPU.
///
/// A pass on the simulator says nothing about hardware, so that is taken only for someone who is trying hipspec out.
/// `lab_option` is an option that was given, and that such a newcomer has no use for.
pub fn auto_backend(library: Option<&Path>, lab_option: Option<&str>) -> Result<Backend, NoGpu> {
    let is_cuda = |library: &Path| library.file_name().is_some_and(|name| name.to_string_lossy().contains("cudart"));
    let of_library = library.map(|library| if is_cuda(library) { Backend::Nvidia } else { Backend::Amd });
    if let Some(backend) = of_library.or_else(detect) {
        return Ok(backend);
    }
    let automated = || AUTOMATION.iter().find(|name| env::var_os(name).is_some()).map(|name| format!("{name} is set"));
    let sign = lab_option.map(|option| format!("{option} is given")).or_else(automated).or_else(sign_of_a_gpu);
    sign.map_or(Ok(Backend::Sim), |sign| Err(NoGpu { sign }))
}

/// The backend for the GPU whose device node this machine has.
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
}
