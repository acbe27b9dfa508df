//! What the fuzz targets share.

use hipspec::for_tests::plan::{self, Depth, Selector};
use hipspec::for_tests::spec::{self, Severity, SourceError, SourceFile, Suite};

/// Takes bytes as far as `hipspec list` would: decoded, compiled, expanded, dry-run, and any complaints rendered.
pub fn read_spec(bytes: &[u8]) {
    let Ok(file) = SourceFile::decode("fuzzed.yaml".to_owned(), bytes) else { return };
    let (spec, diagnostics) = spec::compile(file, &mut |_, other| Err(SourceError::Missing(format!("{other:?}"))));
    // Many cases are slow by right, and would be taken for a hang.
    let is_small = |spec: &spec::Spec| spec.cases.iter().map(spec::CaseDef::combinations).sum::<u64>() < 500;
    let mut suite =
        Suite { specs: spec.into_iter().filter(is_small).collect(), diagnostics: vec![diagnostics], ..Suite::default() };
    for case in plan::check(&mut suite, &Selector::default(), Depth::Sample) {
        case.among(&suite.specs).id();
    }
    suite.diagnostics[0].render(Severity::Warning, false);
}
