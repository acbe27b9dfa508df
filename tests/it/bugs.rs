//! `hipspec bugs`: the list, and what it reads from a program.

use std::fs;
use std::path::{Path, PathBuf};

use hipspec::for_tests::catalog::functions;
use hipspec::for_tests::results::{Case, api_of};
use hipspec::for_tests::spec::Bug;
use serde_json::Value;

use crate::support::{Finish, Scratch, clean_command, hipspec, project, shared_library};

fn listed(args: &[&str], files: &[&Path]) -> Value {
    let mut command = hipspec(["bugs", "--format", "json"]);
    command.args(args).args(files.first().map(|_| "--for")).args(files);
    serde_json::from_str(&command.finish().exits(0).stdout).unwrap()
}

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}

/// The ids of the bugs that need no call which the files lack.
fn met(listing: &Value) -> Vec<&str> {
    let bugs = listing["bugs"].as_array().unwrap().iter().filter(|bug| texts(&bug["lacks"]).is_empty());
    bugs.map(|bug| bug["id"].as_str().unwrap()).collect()
}

fn calling(symbols: &[&str]) -> String {
    let each = |form: fn(&str) -> String| String::from_iter(symbols.iter().map(|name| form(name)));
    format!("{} int main(void) {{ {} }}", each(|it| format!("void {it}(void);")), each(|it| format!("{it}();")))
}

fn compiled(folder: &Scratch, name: &str, source: &str, options: &[&str]) -> PathBuf {
    let (built, source) = (folder.join(name), folder.write(&format!("{name}.c"), source));
    clean_command("cc").current_dir(folder.path()).arg(source).args(options).arg("-o").arg(&built).finish().exits(0);
    built
}

#[test]
fn the_generated_page_is_current_and_has_every_bug_worst_first() {
    let page = hipspec(["bugs", "--format", "markdown"]).finish();
    let saved = fs::read_to_string(project("docs/generated/bugs.md")).unwrap();
    assert!(page.exits(0).stdout == saved, "run `hipspec bugs --format markdown > docs/generated/bugs.md`");
    let ids = saved.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    let harms = Vec::from_iter(ids.map(|id| Bug::named(id).unwrap().harm));
    assert!(harms.is_sorted() && harms.len() == Bug::all().count());
}

#[test]
fn each_function_that_an_entry_names_exists() {
    for bug in Bug::all() {
        for name in bug.calls.iter().chain(&bug.needs) {
            assert!(functions().any(|it| wildmatch::WildMatch::new(name).matches(it.name)), "{name} of {}", bug.id);
        }
        assert!(!bug.functions().is_empty(), "{} needs `calls`", bug.id);
        let way = bug.workaround.as_deref().unwrap_or(".");
        let words = way.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| word.starts_with("hip"));
        let catalog = include_str!("../../runner/catalog/data/hip.json");
        assert!(way.ends_with('.') && words.into_iter().all(|name| catalog.contains(&format!("\"{name}\""))), "{way}");
    }
}

/// Otherwise `--for` would keep a bug from a program that meets it.
#[test]
fn each_recorded_case_of_a_bug_calls_one_of_its_functions() {
    for run in ["nvidia-h200", "amd-6.3.3", "amd-7.2.4"] {
        let text = fs::read_to_string(project(&format!("reports/recorded/{run}/results.jsonl"))).unwrap();
        for line in text.lines().filter(|line| line.contains(r#""outcome":"known""#)) {
            let case: Case = serde_json::from_str(line).unwrap();
            let calls = &case.evidence.as_ref().unwrap().calls;
            let is_called = |name: &str| {
                api_of(&case.id).trim_end_matches("_spt") == name.trim_end_matches("_spt")
                    || calls.iter().any(|call| call.contains(&format!("{name}(")))
            };
            for bug in case.bugs.iter().map(|id| Bug::named(id).unwrap()) {
                assert!(bug.functions().iter().any(|it| is_called(it.name)), "`calls` of {} lacks {}", bug.id, case.id);
            }
        }
    }
}

#[test]
fn a_release_has_the_bugs_between_their_first_and_their_mending_in_the_functions_that_it_has() {
    let names = ["hipDeviceSetCacheConfig", "hipMemsetD2D16", "amd-pool-frees-twice", "hipMallocPitch"];
    let some = ["amd-wide-2d-fill-stops-short", "amd-device-cache-config-unchecked", "amd-pool-frees-twice"];
    for (release, has) in [("rocm-6.3.3", [false, true, false]), ("ROCm 10.0", [true, false, true])] {
        let listing = listed(&[&names[..], &["--release", release]].concat(), &[]);
        assert_eq!(some.map(|id| met(&listing).contains(&id)), has, "{release}");
        assert!(met(&listing).iter().all(|id| id.starts_with("amd-")));
    }
    assert_eq!(met(&listed(&[&names[..], &["--release", "12.4"]].concat(), &[])), ["nvidia-pitched-size-wraps"]);
    for release in ["cuda-11.8", "cuda-7.0", "5.7", "rocm-13.0"] {
        hipspec(["bugs", "--release", release]).finish().exits(2).says("from 6.0 on, and CUDA from 12.0 on");
    }
}

#[test]
fn one_bug_is_told_in_full_and_a_mistyped_name_is_refused() {
    let told = hipspec(["bugs", "amd-2d-copy-null-description"]).finish();
    told.exits(0).says("Way round: Check the description for null").says("Breaks: The comment of");
    hipspec(["bugs", "hipMemcpy2d"]).finish().exits(2).says("did you mean `hipMemcpy2D`?");
    hipspec(["bugs", "7.2"]).finish().exits(2).says("a release goes after --release");
}

#[test]
fn a_program_meets_the_bugs_of_what_it_imports_under_any_of_its_names() {
    let folder = Scratch::new();
    let symbols = ["hipMemPtrGetInfo", "hipGetDevicePropertiesR0000", "hipStreamSynchronize_spt", "hipFreeArray"];
    let others = ["hipDrvMemcpy3DAsync", "hipBrandNew", "hipblasCreate", "__hipRegisterFatBinary"];
    let all = [&symbols[..], &others].concat();
    let stubs = String::from_iter(all.iter().map(|name| format!("void {name}(void) {{}}")));
    folder.write("versions", "hip_4.2 { global: *; };");
    compiled(&folder, "libhip.so", &stubs, &["-shared", "-fPIC", "-Wl,--version-script=versions"]);
    let program = compiled(&folder, "program", &calling(&all), &["-s", "-L.", "-lhip"]);
    let listing = listed(&["--release", "6.3"], &[&program]);
    let expected = [
        "amd-driver-copy-rewrites-description",
        "amd-rectangle-copy-needs-peers",
        "amd-legacy-stream-synchronize",
        "amd-array-freed-twice-after-far-copy",
        "amd-pointer-info-null-size",
        "amd-copy-without-peers-blocks",
    ];
    assert_eq!(met(&listing), expected);
    assert_eq!(texts(&listing["unknown_imports"]), ["hipBrandNew"]);
    assert!(texts(&listing["imports"]).contains(&"hipGetDevicePropertiesR0000"));
    let differences = listing["differences"].as_array().unwrap();
    assert!(differences.iter().any(|it| texts(&it["functions"]) == ["hipFreeArray"]), "{differences:?}");

    // A bug of captures is out of reach, until a second file begins one.
    let of_captures = "amd-driver-3d-copy-ignores-capture";
    let alone = hipspec(["bugs", "--for"]).arg(&program).finish();
    assert!(alone.exits(0).stdout.split_once("calls hipStreamBeginCapture*:").unwrap().1.contains(of_captures));
    compiled(&folder, "capture.o", &calling(&["hipStreamBeginCapture_spt"]), &["-c"]);
    clean_command("ar").current_dir(folder.path()).args(["rc", "libmine.a", "capture.o"]).finish().exits(0);
    assert!(met(&listed(&[], &[&program, &folder.join("libmine.a")])).contains(&of_captures));
}

#[test]
fn a_cuda_library_meets_cudas_bugs_and_after_a_port_amds() {
    let folder = Scratch::new();
    let symbols = ["cuMemAllocPitch_v2", "cudaStreamAttachMemAsync_ptsz", "__cudaLaunchKernel", "cuGetProcAddress_v2"];
    let library = shared_library(&folder, "libmine.so", &calling(&symbols));
    let of_cuda = ["nvidia-attach-zero-flags", "nvidia-pitched-size-wraps", "nvidia-launch-shape-refusal-code"];
    assert_eq!(met(&listed(&["--release", "13.0"], &[&library])), of_cuda);
    let both = hipspec(["bugs", "--for"]).arg(library).finish();
    both.exits(0).says(of_cuda[0]).says("that a port to HIP can meet").says("amd-pitched-size-wraps");
    both.says("also looks functions up by name, with cuGetProcAddress");
}

/// As in NVIDIA's archive, one object defines every function, and its inner ones call some of the public ones.
const STATIC_RUNTIME: &str = r#"
    const char *segment = "/cudart.shm.%x";
    void cudaMallocPitch(void) {}
    void cudaMemPoolTrimTo(void) {}
    void cudaStreamAttachMemAsync(void) {}
    void libcudart_static_cd7c(void) { cudaMemPoolTrimTo(); }"#;

#[test]
fn of_cudas_static_runtime_only_the_functions_that_the_program_calls_count() {
    let folder = Scratch::new();
    compiled(&folder, "cudart.o", STATIC_RUNTIME, &["-c", "-fPIC"]);
    let source = calling(&["cudaMallocPitch"]);
    let stripped = compiled(&folder, "stripped", &source, &["cudart.o", "-s"]);
    hipspec(["bugs", "--for"]).arg(stripped).finish().exits(4).says("linked in statically").says("-cudart shared");
    if cfg!(target_arch = "x86_64") {
        let program = compiled(&folder, "program", &source, &["cudart.o"]);
        assert_eq!(met(&listed(&["--release", "13.0"], &[&program])), ["nvidia-pitched-size-wraps"]);
    }
}

#[test]
fn a_file_that_shows_no_call_is_never_said_to_have_no_bugs() {
    let folder = Scratch::new();
    let plain = compiled(&folder, "plain", "int main(void) { return 0; }", &[]);
    let cut = folder.write("cut", &fs::read(&plain).unwrap()[..200]);
    for (file, exit, why) in [
        (plain, 4, "imports no HIP or CUDA function"),
        (shared_library(&folder, "new.so", &calling(&["hipBrandNew"])), 4, "knows nothing of hipBrandNew"),
        (cut, 2, "is damaged or cut short"),
        (folder.write("app.py", "import torch\n"), 2, "is not an ELF file"),
        (folder.write("empty", ""), 2, "is not an ELF file"),
        (folder.path().to_owned(), 2, "is not an ELF file"),
        (folder.join("missing"), 2, "cannot read"),
    ] {
        assert_eq!(hipspec(["bugs", "--for"]).arg(file).finish().exits(exit).says(why).stdout, "");
    }
}
