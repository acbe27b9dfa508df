//! Seeded properties of the spec compiler.

use hipspec::for_tests::catalog::Vendor;
use hipspec::for_tests::plan::{self, Action, Assumed, Depth, Operation, Pass, Selector};
use hipspec::for_tests::spec::{self, Severity, SourceError, SourceFile, Suite};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SEED_SPEC: &str = include_str!("../../specs/graph/hipGraphAddMemcpyNode1D.yaml");

fn compiled(text: &str) -> Suite {
    let file = SourceFile::decode("spec.yaml".to_owned(), text.as_bytes()).unwrap();
    let (spec, diagnostics) = spec::compile(file, &mut |_, other| Err(SourceError::Missing(format!("{other:?}"))));
    Suite { specs: spec.into_iter().collect(), diagnostics: vec![diagnostics], ..Suite::default() }
}

/// An expression with no more brackets than Python needs, how tightly it binds, and its value if it has one.
#[derive(Clone, Debug)]
struct Sum(String, u8, Option<i128>);

fn sums() -> impl Strategy<Value = Sum> {
    type Apply = fn(i128, i128) -> Option<i128>;
    const OPERATORS: [(&str, u8, Apply); 7] = [
        ("|", 1, |a, b| Some(a | b)),
        ("^", 2, |a, b| Some(a ^ b)),
        ("&", 3, |a, b| Some(a & b)),
        ("+", 4, i128::checked_add),
        ("-", 4, i128::checked_sub),
        ("*", 5, i128::checked_mul),
        ("/", 5, |a, b| (b != 0).then(|| (a as f64 / b as f64).floor() as i128)),
    ];
    let number = (-9..40i128).prop_map(|number| Sum(number.to_string(), 9, Some(number)));
    number.prop_recursive(3, 8, 2, |inner| {
        (inner.clone(), 0..OPERATORS.len(), inner).prop_map(|(left, operator, right)| {
            let (sign, binding, apply) = OPERATORS[operator];
            let text = |side: &Sum, least| if side.1 < least { format!("({})", side.0) } else { side.0.clone() };
            let value = left.2.zip(right.2).and_then(|(a, b)| apply(a, b));
            Sum(format!("{} {sign} {}", text(&left, binding), text(&right, binding + 1)), binding, value)
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 200, ..Default::default() })]

    #[test]
    fn operators_bind_as_in_python(Sum(text, _, value) in sums(), off in 0..2i128) {
        let wanted = value.unwrap_or(0) + off;
        let mut suite = compiled(&format!("api: hipDeviceSynchronize\nsteps:\n  - check: {text} == {wanted}\n"));
        let cases = plan::check(&mut suite, &Selector::default(), Depth::Every);
        prop_assert_eq!(suite.errors() == 0, value.is_some(), "{}", suite.diagnostics[0].render(Severity::Error, false));
        let plan = plan::record(cases[0].among(&suite.specs), Pass::Case, Assumed::on(Vendor::Amd));
        let fails = plan.operations.iter().any(|it| matches!(it.operation, Operation::Act(Action::Check { .. })));
        prop_assert_eq!(fails, value.is_some() && off == 1);
    }

    #[test]
    fn a_damaged_spec_is_accepted_or_refused_at_a_line_that_it_has(
        at in 0..SEED_SPEC.len(),
        removed in 0..12usize,
        inserted in "[ -~\n\té]{0,6}",
    ) {
        let (before, after) = (SEED_SPEC.get(..at).unwrap_or(""), SEED_SPEC.get(at + removed..).unwrap_or(""));
        let text = format!("{before}{inserted}{after}");
        let mut suite = compiled(&text);
        let cases = plan::check(&mut suite, &Selector::default(), Depth::Every);
        let diagnostics = &suite.diagnostics[0];
        prop_assert!(!cases.is_empty() || diagnostics.iter().count() > 0);
        for diagnostic in diagnostics.iter() {
            prop_assert!(diagnostics.sources.place(diagnostic.span).line as usize <= text.lines().count() + 1);
        }
        prop_assert_eq!(diagnostics.render(Severity::Error, false).contains("spec.yaml:"), suite.errors() > 0);
    }

    #[test]
    fn each_combination_that_passes_where_has_an_id_of_its_own(sizes in prop::collection::vec(1..5usize, 1..5), most in 0..9usize) {
        let axes: String = sizes.iter().enumerate().map(|(axis, size)| format!("  p{axis}: {:?}\n", Vec::from_iter(0..*size))).collect();
        let total = (0..sizes.len()).map(|axis| format!("p{axis}")).collect::<Vec<_>>().join(" + ");
        let mut suite = compiled(&format!("api: hipDeviceSynchronize\nparams:\n{axes}where: {total} <= {most}\n"));
        let cases = plan::check(&mut suite, &Selector::default(), Depth::Sample);
        let ids: Vec<_> = cases.iter().map(|case| case.among(&suite.specs).id()).collect();
        let mut wanted = vec![("hipDeviceSynchronize/valid/".to_owned(), 0)];
        for (axis, &size) in sizes.iter().enumerate() {
            wanted = wanted.iter().flat_map(|(id, sum)| (0..size).map(move |value| (format!("{id}p{axis}={value},"), sum + value))).collect();
        }
        let wanted: Vec<_> = wanted.iter().filter(|(_, sum)| *sum <= most).map(|(id, _)| id.trim_end_matches(',')).collect();
        prop_assert_eq!(ids, wanted);
    }
}
