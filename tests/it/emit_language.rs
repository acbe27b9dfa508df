//! Every case of `tests/language/` ends the same way in `hipspec run` and as the program that `hipspec emit` writes.
//!
//! Both load one library: the faulty runtime where the file asks for it, and otherwise the simulator.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use hipspec::for_tests::catalog::{self, Code, Version};
use hipspec::for_tests::results::{Case, Cause, Outcome};
use hipspec::for_tests::runtime::sim;
use rayon::prelude::*;

use crate::support::{
    BINARY, FAULTY_SPEC, Finish, Finished, Scratch, clean_command, faulty_library, files_in, hipspec, prerequisite,
    project,
};

/// How many sets of helpers are compiled as one file, which then parses the headers once for them all.
const HELPER_SETS_IN_A_FILE: usize = 48;
/// What a program's start-up code calls. The catalog does not list these.
const REGISTRARS: [&str; 4] =
    ["__hipRegisterFatBinary", "__hipRegisterFunction", "__hipRegisterVar", "__hipUnregisterFatBinary"];

fn with_hip_headers(compiler: &str) -> Command {
    let mut command = clean_command(compiler);
    command.args(["-D__HIP_PLATFORM_AMD__", "-fPIC", "-I"]).arg(prerequisite("HIPSPEC_TEST_ROCM_7").join("include"));
    command
}

/// Builds a library with HIP's names for the simulator's functions, and gives its path. It claims the release of the
/// headers, since a program cannot call what those lack and a run would.
fn simulator_library(folder: &Scratch) -> PathBuf {
    let simulator = Path::new(BINARY).with_file_name("examples/libsimulator.so");
    assert!(simulator.exists(), "run `cargo build --example simulator` first, as .ci/run does");
    let mut source = "#include <hip/hip_version.h>\n\
                      int hipRuntimeGetVersion(int *version) { return version ? *version = HIP_VERSION, 0 : 1; }\n\
                      void *simulator_function(const char *);\n"
        .to_owned();
    let declared = catalog::functions().filter(|function| function.since <= Version::new(7, 2));
    let names = declared.map(|function| function.symbol).chain(REGISTRARS);
    let names = names.filter(|&name| sim::symbol(name).is_some() && name != "hipRuntimeGetVersion");
    for name in std::collections::BTreeSet::from_iter(names) {
        // A jump leaves every argument where it is, whatever the signature.
        source += &format!(
            r#"static void *to_{name} __attribute__((used));
               __attribute__((constructor)) static void find_{name}(void) {{ to_{name} = simulator_function("{name}"); }}
               __attribute__((naked)) void {name}(void) {{ __asm__("jmp *to_{name}(%rip)"); }}
            "#
        );
    }
    let (library, mut compile) = (folder.join("libhiprtc.so"), with_hip_headers("gcc"));
    compile.arg("-shared").arg(folder.write("simulator.c", source)).arg(project("tests/fixtures/simulator/hiprtc.c"));
    compile.arg(simulator).arg("-o").arg(&library).finish().exits(0);
    library
}

/// The spec without its `known` entries. A program excuses no failure, so it is compared with a run that excuses none.
fn without_known_bugs(spec: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let (mut kept, mut inside) = (String::new(), None);
    for line in spec.lines() {
        inside = inside.filter(|&outer| indent(line) > outer);
        // At the second level `known` is the name of a case.
        if inside.is_none() && line.trim_start().starts_with("known:") && indent(line) != 2 {
            inside = Some(indent(line));
            writeln!(kept, "{}known: {{}}", &line[..indent(line)]).unwrap();
        } else if inside.is_none() {
            writeln!(kept, "{line}").unwrap();
        }
    }
    kept
}

/// One file of the suite, with the runtime that its `#:` comments ask for.
struct SpecFile {
    path: PathBuf,
    library: PathBuf,
    faults: String,
    devices: String,
    seconds: String,
}

impl SpecFile {
    fn read(path: PathBuf, simulator: &Path) -> SpecFile {
        let spec = fs::read_to_string(&path).unwrap();
        let setting = |name: &str| spec.lines().find_map(|line| line.strip_prefix("#: ")?.strip_prefix(name));
        let faults = setting("faulty");
        SpecFile {
            library: if faults.is_some() { faulty_library() } else { simulator }.to_owned(),
            faults: faults.unwrap_or_default().trim().to_owned(),
            devices: setting("flags --sim-devices ").unwrap_or(if faults.is_some() { "2" } else { "4" }).to_owned(),
            seconds: setting("flags --timeout ").unwrap_or("60").to_owned(),
            path,
        }
    }

    fn name(&self) -> &str {
        self.path.file_name().unwrap().to_str().unwrap()
    }

    fn variables(&self) -> [(&str, &str); 3] {
        [("FAULTY_FAULTS", &self.faults), ("SIMULATOR_DEVICES", &self.devices), ("HIPSPEC_TIMEOUT", &self.seconds)]
    }

    /// Runs the copy of the file that is in `specs`, and emits the file itself.
    fn trials(&self, specs: &Scratch) -> Vec<Trial<'_>> {
        let mut run = hipspec(["run", "--backend", "amd", "--confirm", "0", "--timeout", &self.seconds, "--library"]);
        let ran = run.arg(&self.library).arg(specs.join("language").join(self.name())).envs(self.variables()).results();
        let out = Scratch::new();
        let mut emit = hipspec(["emit", "--target", "hip", "--all-devices", &self.devices, "--out"]);
        let emitted = emit.arg(out.path()).arg(&self.path).finish();
        let sources = fs::read_dir(out.path()).unwrap().map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap());
        let mut sources: BTreeMap<_, _> = sources.map(|it| (it.lines().next().unwrap()[3..].to_owned(), it)).collect();
        let trial = |case: &Case| {
            let source = sources.remove(&case.id);
            if source.is_none() {
                emitted.exits(1).says(&format!("{} cannot be emitted: ", case.id));
            }
            Trial { file: self, case: case.clone(), source }
        };
        let trials = ran.saved.is_complete().cases.iter().map(trial).collect();
        assert!(sources.is_empty(), "{} has programs without a result: {:?}", self.name(), sources.keys());
        trials
    }
}

/// A case's result in the run, and its program unless `emit` refused it.
struct Trial<'a> {
    file: &'a SpecFile,
    case: Case,
    source: Option<String>,
}

/// Builds the programs for one runtime into the library `trials.so`. Gives a program that takes that and `trial_INDEX`,
/// and runs it. A library that takes the address of a function loads only with a runtime which has that function.
///
/// Each program's text is compiled unchanged, inside a namespace. Those that have the very same helpers share them.
fn build(trials: &[Trial<'_>], runtime: &Path, folder: &Scratch) -> PathBuf {
    let mut by_helpers = BTreeMap::<_, Vec<_>>::new();
    let own = trials.iter().enumerate().filter(|(_, trial)| trial.file.library == runtime);
    for (index, source) in own.filter_map(|(index, it)| Some((index, it.source.as_ref()?))) {
        let find = |start: &str| source.find(start);
        let [includes, helpers] = ["\n#include", "\n// ---- "].map(|start| find(start).unwrap());
        let case = find("\nvoid the_control()").or(find("\nvoid the_case()")).unwrap();
        by_helpers
            .entry((&source[includes..helpers], &source[helpers..case]))
            .or_default()
            .push((index, &source[case..]));
    }
    let compile = |(number, sets): (usize, &[_])| {
        let (mut top, mut text) = (String::new(), String::new());
        for &(&(includes, helpers), cases) in sets {
            let (cases, helpers): (&Vec<(usize, &str)>, &str) = (cases, helpers);
            top += includes;
            writeln!(text, "namespace set_{} {{{helpers}", cases[0].0).unwrap();
            for (index, case) in cases {
                writeln!(text, "namespace case_{index} {{{case}").unwrap();
                writeln!(text, r#"extern "C" int trial_{index}(char **argv) {{ return main(1, argv); }} }}"#).unwrap();
            }
            let macros = helpers.lines().filter_map(|line| line.strip_prefix("#define ")?.split('(').next());
            text.extend(macros.flat_map(|name| ["#undef ", name, "\n"]).chain(["}\n"]));
        }
        // A helper takes the addresses of these, and the faulty runtime has no compiler.
        top += "\n#pragma weak hiprtcGetCode\n#pragma weak hiprtcGetCodeSize\n";
        let source = folder.write(&format!("{number}.cpp"), top + &text);
        let (object, mut command) = (source.with_extension("o"), with_hip_headers("g++"));
        command.args(["-std=c++17", "-Wall", "-Wextra", "-Werror", "-c"]).arg(source).arg("-o").arg(&object);
        command.finish().exits(0);
        object
    };
    let objects: Vec<_> =
        Vec::from_iter(&by_helpers).par_chunks(HELPER_SETS_IN_A_FILE).enumerate().map(compile).collect();
    // As a library, it may leave HIP's functions to whichever runtime is preloaded.
    let (library, program) = (folder.join("trials.so"), folder.join("trials"));
    let nothing = folder.write("nothing.cpp", ""); // For a runtime that none of the chosen files has.
    clean_command("g++").arg("-shared").arg(nothing).args(objects).arg("-o").arg(&library).finish().exits(0);
    let main = "#include <dlfcn.h>\n\
                int main(int count, char **argv) { return ((int (*)(char **))dlsym(dlopen(argv[1], RTLD_LAZY), argv[2]))(argv); }";
    clean_command("g++").arg(folder.write("main.cpp", main)).arg("-o").arg(&program).finish().exits(0);
    program
}

fn word(value: impl serde::Serialize) -> String {
    serde_json::to_value(value).unwrap().as_str().unwrap().to_owned()
}

/// Such as `failed (data)`, which is how a program's line starts.
fn heading(case: &Case) -> String {
    word(case.outcome) + &case.cause.map_or(String::new(), |cause| format!(" ({})", word(cause)))
}

/// Whether the program has the case's outcome, its cause, its exit status, and the code that decided it.
fn agrees(case: &Case, program: &Finished) -> bool {
    let line = program.stdout.lines().last().unwrap_or_default();
    let (told, why) = line.split_once(": ").unwrap_or((line, ""));
    let statuses = [(Outcome::Passed, 0), (Outcome::Skipped, 77)];
    let status = statuses.iter().find(|(outcome, _)| *outcome == case.outcome).map_or(1, |&(_, status)| status);
    // A program writes `CALL returned NAME (NUMBER)`, and a run `FUNCTION returned NAME`.
    let number = why.split_once(") returned ").and_then(|(_, rest)| rest.split(['(', ')']).nth(1)?.parse().ok());
    let decisive = case.message.as_deref().and_then(|message| message.lines().next()).unwrap_or_default();
    told == heading(case)
        && program.code == Some(status)
        && number.is_none_or(|number| decisive.contains(&format!("returned {}", Code(number))))
}

#[test]
#[ignore = "needs g++, HIP 7's headers and `cargo build --example simulator`"]
fn every_case_ends_as_its_program_does() {
    let (folder, specs) = (Scratch::new(), Scratch::new());
    let simulator = simulator_library(&folder);
    let mut files = files_in("tests/language", "yaml");
    for path in files.iter().chain(&files_in("tests/language/base", "yaml")).chain([&project(FAULTY_SPEC)]) {
        let name = path.strip_prefix(project("tests")).unwrap().to_str().unwrap();
        specs.write(name, without_known_bugs(&fs::read_to_string(path).unwrap()));
    }
    for path in files_in("tests/language/base", "txt") {
        specs.write(path.strip_prefix(project("tests")).unwrap().to_str().unwrap(), fs::read(&path).unwrap());
    }
    let only = std::env::var("HIPSPEC_TEST_ONLY").unwrap_or_default();
    files.retain(|path| path.file_name().unwrap().to_string_lossy().contains(&only));
    assert!(!files.is_empty(), "no file's name contains {only:?}");
    let spec_files: Vec<_> = files.into_iter().map(|path| SpecFile::read(path, &simulator)).collect();
    let trials: Vec<_> = spec_files.par_iter().flat_map_iter(|file| file.trials(&specs)).collect();
    let built = [&*simulator, faulty_library()].map(|runtime| {
        let folder = Scratch::new();
        (build(&trials, runtime, &folder), folder)
    });

    let difference = |(index, Trial { file, case, source }): (usize, &Trial<'_>)| {
        let emitted = if source.is_some() {
            let (program, folder) = &built[usize::from(file.library != simulator)];
            let mut command = clean_command(program);
            command.arg(folder.join("trials.so")).arg(format!("trial_{index}"));
            let ran = command.env("LD_PRELOAD", &file.library).envs(file.variables()).finish();
            (!agrees(case, &ran)).then(|| format!("exit {:?}, {}{}", ran.code, ran.stdout, ran.stderr))?
        } else {
            (case.cause != Some(Cause::Spec)).then(|| "refused, and it is no mistake in the spec".to_owned())?
        };
        let (name, id, message) = (file.name(), &case.id, case.message.as_deref().unwrap_or_default());
        Some(format!("{name}: {id}\n    run:  {}: {message}\n    emit: {}\n", heading(case), emitted.trim_end()))
    };
    let differences: String = trials.par_iter().enumerate().filter_map(difference).collect();

    let mut counts = BTreeMap::<_, usize>::new();
    for Trial { file, case, source } in &trials {
        let runtime = if file.library == simulator { "simulator" } else { "faulty runtime" };
        let refused = if source.is_some() { "" } else { ", refused by emit" };
        *counts.entry(format!("{runtime}: {}{refused}", heading(case))).or_default() += 1;
    }
    println!("{} cases: {counts:#?}", trials.len());
    assert!(differences.is_empty(), "\n{differences}");
    // Two sides that agree only because neither can run a case prove nothing.
    let skipped = trials.iter().filter(|trial| trial.case.outcome == Outcome::Skipped).count();
    assert!(!only.is_empty() || skipped * 8 < trials.len(), "{skipped} cases were skipped");
}
