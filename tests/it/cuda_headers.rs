//! A C++ compiler checks every CUDA name, number, size, offset and signature in the catalog against CUDA's headers.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use hipspec::for_tests::catalog::cuda::{Argument, Cuda, CudaCall, CudaConstant, CudaLibrary, UPDATE_INFO};
use hipspec::for_tests::catalog::{self, Function, Record, Type, Version};

use crate::support::prerequisite;

const PRELUDE: &str = r#"
#include <cuda.h>
#include <cuda_gl_interop.h>
#include <cuda_runtime_api.h>
#include <nvrtc.h>
#include <cstddef>
#include <string_view>
#include <tuple>
#include <type_traits>

template <class F> struct signature;
template <class R, class... A> struct signature<R(A...)> {
  using result = R;
  using params = std::tuple<A...>;
};
template <class F> using result = typename signature<F>::result;
template <class F> constexpr size_t arity = std::tuple_size_v<typename signature<F>::params>;
template <class F, size_t i> using param = std::tuple_element_t<i, typename signature<F>::params>;
template <class T> using target = std::remove_cv_t<std::remove_pointer_t<T>>;
template <class T, class... U> constexpr bool one_of = (std::is_same_v<T, U> || ...);
template <class T, size_t n> constexpr bool integer = (std::is_integral_v<T> || std::is_enum_v<T>) && sizeof(T) == n;
template <class T> constexpr bool address = std::is_pointer_v<T> || one_of<T, CUdeviceptr>;
// A pointer made from a number is no constant expression, but it is folded, and a division by zero is not.
#define FOLDS(condition) __builtin_constant_p(1 / (condition))
#define TEXT(name) #name
#define EXPANDED(name) std::string_view(TEXT(name))
"#;

/// Declared in a header that CUDA's runtime package leaves out. They take no arguments.
const UNCHECKED: [&str; 2] = ["cudaProfilerStart", "cudaProfilerStop"];

/// Assertions, for CUDA's headers as they are and as they are with a default stream for each thread.
#[derive(Default)]
struct Checks {
    plain: BTreeSet<(String, String)>,
    per_thread: BTreeSet<(String, String)>,
}

impl Checks {
    fn of(cuda: &Cuda) -> Self {
        let mut checks = Self::default();
        let constants = catalog::constants().filter_map(|constant| cuda.constant(constant).ok());
        let numberings = catalog::enums().filter_map(|of| cuda.numbering(of));
        let members = numberings
            .chain([CudaLibrary::Runtime, CudaLibrary::Driver, CudaLibrary::Compiler].map(|api| cuda.codes(api)))
            .flat_map(|n| &n.members);
        for value in constants.chain(members) {
            if let CudaConstant { name: Some(name), cuda, .. } = value {
                checks.value(name, *cuda);
            }
        }
        for of in catalog::enums() {
            for name in cuda.type_names(of.name) {
                checks.add(format!("size of {name}"), format!("integer<{name}, 4>"));
            }
        }
        for record in catalog::records() {
            for name in cuda.type_names(record.name) {
                checks
                    .add(format!("size of {name}"), format!("sizeof({name}) == {}", cuda.layout(record).unwrap().size));
                checks.fields(cuda, record, name, "", 0);
            }
        }
        let info = UPDATE_INFO.name;
        checks.add(format!("size of {info}"), format!("sizeof({info}) == {}", UPDATE_INFO.size));
        for (field, offset) in [UPDATE_INFO.error_node, UPDATE_INFO.result] {
            checks.add(format!("offset of {info}.{field}"), format!("offsetof({info}, {field}) == {offset}"));
        }
        for function in catalog::functions() {
            for call in cuda.function(function).map_or(&[][..], |counterpart| &counterpart.calls) {
                if !UNCHECKED.contains(&call.symbol.as_str()) {
                    checks.call(cuda, function, call);
                }
            }
        }
        checks
    }

    fn add(&mut self, subject: String, condition: String) {
        let per_thread = subject.contains("_ptsz") || subject.contains("_ptds");
        if per_thread { &mut self.per_thread } else { &mut self.plain }.insert((subject, condition));
    }

    fn value(&mut self, name: &str, value: i128) {
        self.add(format!("value of {name}"), format!("FOLDS((long long){name} == {value})"));
    }

    /// Checks each field of `record`, which lies in `outer` under `prefix` and at `base`.
    fn fields(&mut self, cuda: &Cuda, record: &Record, outer: &str, prefix: &str, base: usize) {
        for field in &cuda.layout(record).unwrap_or_else(|| panic!("{} has no layout", record.name)).fields {
            // The one field that a twin calls otherwise.
            let name = if (outer, field.name.as_str()) == ("CUlaunchAttribute", "val") { "value" } else { &field.name };
            let (path, offset, ty) = (format!("{prefix}{name}"), base + field.offset, field.hip.ty);
            let subject = |what| format!("{what} of {outer}.{path}");
            // Releases of CUDA hand out reserved bytes, so all that holds for them is that they are there.
            if field.name.starts_with("reserved") {
                self.add(subject("room"), format!("{} <= sizeof({outer})", offset + ty.size()));
                continue;
            }
            self.add(subject("offset"), format!("offsetof({outer}, {path}) == {offset}"));
            let declared = format!("decltype((({outer} *)0)->{path})");
            match ty {
                Type::Record(inner) => self.fields(cuda, inner, outer, &format!("{path}."), offset),
                Type::Array { .. } => self.add(subject("size"), format!("sizeof({declared}) == {}", ty.size())),
                _ if field.verbatim => self.add(subject("size"), format!("integer<{declared}, {}>", ty.size())),
                _ => self.add(subject("type"), fits(cuda, &ty, &declared)),
            }
        }
    }

    fn call(&mut self, cuda: &Cuda, function: &Function, call: &CudaCall) {
        let symbol = &call.symbol;
        let declared = format!("decltype({symbol})");
        self.add(format!("export of {symbol}"), format!("EXPANDED({symbol}) == \"{symbol}\""));
        self.add(format!("arity of {symbol}"), format!("arity<{declared}> == {}", call.args.len()));
        let result = format!("result<{declared}>");
        let returns = match (function.returns, CudaLibrary::of(symbol)) {
            (Type::Enum(_), CudaLibrary::Runtime) => format!("one_of<{result}, cudaError_t>"),
            (Type::Enum(_), CudaLibrary::Driver) => format!("one_of<{result}, CUresult>"),
            (Type::Enum(_), CudaLibrary::Compiler) => format!("one_of<{result}, nvrtcResult>"),
            (other, _) => fits(cuda, &other, &result),
        };
        self.add(format!("result of {symbol}"), returns);
        for (index, argument) in call.args.iter().enumerate() {
            let param = format!("param<{declared}, {index}>");
            let condition = match *argument {
                Argument::Param(hip) => fits(cuda, &function.params[hip].ty, &param),
                Argument::Widened(_) => format!("one_of<{param}, size_t>"),
                Argument::Null => format!("std::is_pointer_v<{param}>"),
                Argument::Zero { bytes } => format!("integer<{param}, {bytes}>"),
                Argument::Location(_) => format!("one_of<{param}, cudaMemLocation>"),
                Argument::Context => format!("one_of<{param}, CUcontext>"),
                Argument::ContextAddress => format!("one_of<{param}, CUcontext *>"),
                Argument::UpdateInfo { .. } => format!("one_of<{param}, {} *>", UPDATE_INFO.name),
            };
            self.add(format!("parameter {index} of {symbol}"), condition);
        }
    }

    /// The compiler's errors.
    fn compile(&self) -> String {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("checks.cpp");
        // `cuda_gl_interop.h` includes OpenGL's header for these two types.
        fs::create_dir(folder.path().join("GL")).unwrap();
        fs::write(folder.path().join("GL/gl.h"), "typedef unsigned GLenum, GLuint;\n").unwrap();
        let mut errors = String::new();
        for (checks, start) in [(&self.plain, ""), (&self.per_thread, "#define CUDA_API_PER_THREAD_DEFAULT_STREAM")] {
            let mut source = format!("{start}{PRELUDE}");
            for (subject, condition) in checks {
                writeln!(source, "static_assert({condition}, \"{subject}\");").unwrap();
            }
            fs::write(&file, source).unwrap();
            let mut compiler = Command::new(env::var_os("CXX").unwrap_or("c++".into()));
            compiler.arg("-I").arg(folder.path());
            let output = compiler.args(["-std=c++17", "-fsyntax-only", "-w", "-I"]).arg(include()).arg(&file).output();
            let output = output.expect("a C++ compiler");
            let text = String::from_utf8_lossy(&output.stderr);
            let found: Vec<_> = text.lines().filter(|line| line.contains("error")).collect();
            assert_eq!(found.is_empty(), output.status.success(), "{text}");
            errors.extend(found.into_iter().flat_map(|line| [line, "\n"]));
        }
        errors
    }
}

/// The condition that CUDA's type `declared` takes what the backend passes for HIP's `ty`.
fn fits(cuda: &Cuda, ty: &Type, declared: &str) -> String {
    let named = |name| format!("one_of<{}>", [&[declared.to_owned()], cuda.type_names(name)].concat().join(", "));
    match *ty {
        Type::Pointer { to: Type::Void, .. } => format!("address<{declared}>"),
        Type::Pointer { to: Type::Record(record), .. } if cuda.opaque(record).is_some() => {
            format!("one_of<{declared}, {}>", cuda.opaque(record).unwrap())
        }
        Type::Pointer { to, .. } => {
            format!("std::is_pointer_v<{declared}> && {}", fits(cuda, to, &format!("target<{declared}>")))
        }
        Type::Bool | Type::Char | Type::Int(_) => format!("integer<{declared}, {}>", ty.size()),
        Type::Handle(name) | Type::Callback(name) => named(name),
        Type::Enum(of) => named(of.name),
        Type::Record(record) => named(record.name),
        Type::Void | Type::Float { .. } | Type::Array { .. } => format!("one_of<{declared}, {ty}>"),
    }
}

fn include() -> PathBuf {
    prerequisite("HIPSPEC_TEST_CUDA_INCLUDE")
}

fn release_of_headers() -> Version {
    let header = fs::read_to_string(include().join("cuda.h")).expect("cuda.h is in HIPSPEC_TEST_CUDA_INCLUDE");
    let number = header.lines().find_map(|line| line.strip_prefix("#define CUDA_VERSION")).unwrap();
    let number: u32 = number.trim().parse().unwrap();
    Version::new(number / 1000, number % 1000 / 10)
}

#[test]
#[ignore = "needs a C++ compiler, and CUDA's headers in HIPSPEC_TEST_CUDA_INCLUDE"]
fn the_counterparts_agree_with_the_headers() {
    let cuda = Cuda::new(release_of_headers());
    let checks = Checks::of(&cuda);
    let errors = checks.compile();
    assert!(errors.is_empty(), "{errors}");
    println!("CUDA {}: {} assertions", cuda.version, checks.plain.len() + checks.per_thread.len());
}

#[test]
#[ignore = "needs a C++ compiler, and CUDA's headers in HIPSPEC_TEST_CUDA_INCLUDE"]
fn wrong_counterparts_do_not() {
    let other = if release_of_headers().major == 12 { Version::new(13, 0) } else { Version::new(12, 0) };
    let mut checks = Checks::of(&Cuda::new(other));
    for name in ["cudaMemcpyDefault", "cudaStreamLegacy"] {
        checks.value(name, 2);
    }
    let errors = checks.compile();
    for subject in [
        "value of cudaMemcpyDefault",
        "value of cudaStreamLegacy",
        "size of cudaDeviceProp",
        "offset of cudaDeviceProp.multiProcessorCount",
        "arity of cudaGraphAddDependencies",
        "parameter 3 of cudaMemAdvise",
    ] {
        assert!(errors.contains(subject), "{subject} was not refused:\n{errors}");
    }
}
