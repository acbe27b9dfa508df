//! A spec's own device code: its text for hipRTC and NVRTC, and what can be known of it without a compiler.

mod signatures;
mod words;

use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::sync::Arc;

use smol_str::SmolStr;

pub use self::signatures::KernelParam;
use super::Lexicon;
use super::c::Place;

/// What makes one source fit both compilers.
const PRELUDE: &str = include_str!("prelude.cu");
/// The headers whose contents the compilers and the prelude have, and whose files they would not find.
const IMPLIED_HEADERS: [&str; 6] =
    ["hip/hip_runtime.h", "cuda_runtime.h", "stdint.h", "cstdint", "stddef.h", "cstddef"];

#[derive(Debug)]
pub struct DeviceCode {
    /// What is compiled. Its `#line`s make the compiler name the places where each part is written.
    pub source: Arc<str>,
    /// The spec's lexicon, with the types that the kernels take by value.
    pub lexicon: Lexicon,
    /// `None` for a name that has several signatures.
    kernels: HashMap<SmolStr, Option<Vec<KernelParam>>>,
    words: HashSet<SmolStr>,
}

impl DeviceCode {
    /// Joins texts, each with the place of its first line, into one source.
    pub fn new(parts: &[(&str, Place)], lexicon: Lexicon) -> DeviceCode {
        let mut source = String::new();
        for (text, start) in parts {
            let file = start.file.replace(|c: char| c.is_control() || matches!(c, '"' | '\\'), "_");
            let _ = writeln!(source, "#line {} \"{file}\"", start.line);
            source.extend(text.lines().flat_map(|line| [if is_implied(line) { "" } else { line }, "\n"]));
        }
        let words = words::of(&source);
        let (kernels, lexicon) = signatures::of(&source, &words, lexicon);
        let words = source.split(|c| !words::is_in_a_name(c)).map(SmolStr::new).collect();
        DeviceCode { source: [PRELUDE, &source].concat().into(), lexicon, kernels, words }
    }

    /// Whether a kernel or a variable can have this name. Only the compiled code can tell whether one does.
    pub fn may_have(&self, name: &str) -> bool {
        let is_mangled = name.starts_with("_Z") && name.chars().all(words::is_in_a_name);
        is_mangled || !name.is_empty() && self.words.contains(name)
    }

    /// The kernels whose declarations are plain to see, in order.
    pub fn kernels(&self) -> Vec<&str> {
        let mut names = Vec::from_iter(self.kernels.keys().map(SmolStr::as_str));
        names.sort_unstable();
        names
    }

    /// `None` if a macro declares the kernel, or if it has several signatures.
    pub fn params(&self, kernel: &str) -> Option<&[KernelParam]> {
        self.kernels.get(kernel)?.as_deref()
    }
}

fn is_implied(line: &str) -> bool {
    let included = line.trim_start().strip_prefix('#').and_then(|rest| rest.trim_start().strip_prefix("include"));
    included.and_then(|rest| rest.split(['<', '>', '"']).nth(1)).is_some_and(|name| IMPLIED_HEADERS.contains(&name))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn code(text: &str) -> DeviceCode {
        DeviceCode::new(&[(text, Place { file: "a.yaml".into(), line: 7 })], Lexicon::default())
    }

    fn types(text: &str) -> Option<String> {
        let show = |it: &KernelParam| it.ty.map_or("?".to_owned(), |ty| format!("{ty}:{}", ty.size()));
        code(text).params("k").map(|params| Vec::from_iter(params.iter().map(show)).join(", "))
    }

    #[test]
    fn parameters_get_their_types() {
        for (text, wanted) in [
            ("__global__ void k(void) {}", Some("")),
            (
                "__global__ void k(const float *__restrict__ a, int b[], unsigned);",
                Some("void *:8, void *:8, unsigned int:4"),
            ),
            ("void __global__ __launch_bounds__(64, 2) k(long int a, signed b = f(1, 2));", Some("long:8, int:4")),
            ("// __global__ void k(int);\n__global__ void k(double /* x, y */ a);", Some("double:8")),
            ("#define N 3\nstruct P { char a; int b[N]; };\n__global__ void k(const P p);", Some("P:16")),
            (
                "typedef float real;\n__global__ void k(real a, float3 b, uchar4 c);",
                Some("float:4, float3:12, uchar4:4"),
            ),
            ("template <class T> __global__ void k(Box<T, 2> a, T *b);", Some("?, void *:8")),
            ("#pragma pack(1)\nstruct P { char a; int b; };\n__global__ void k(P p);", Some("?")),
            ("#if A\ntypedef int T;\n#else\ntypedef long T;\n#endif\n__global__ void k(T t);", Some("?")),
            ("__global__ void k(int a);\n__global__ void k(int b) {}", Some("int:4")),
            ("__global__ void k(int a);\n__global__ void k(float a);", None),
            ("#define K(name) \\\n  __global__ void k(int a)\nK(k) {}", None),
        ] {
            assert_eq!(types(text).as_deref(), wanted, "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_text_is_read_and_keeps_its_lines(
            text in r#"(__global__ |struct |typedef |k|T |[(){}<>,;*"'#\\\n é]|/\*|//|#include <cstdint>){0,24}"#
        ) {
            prop_assert_eq!(code(&text).source.lines().count(), PRELUDE.lines().count() + 1 + text.lines().count());
        }
    }
}
