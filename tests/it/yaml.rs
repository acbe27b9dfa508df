//! The YAML reader: what it reads, and where it says that each part stands.

use hipspec::for_tests::spec::yaml::{self, Node, Scalar};
use hipspec::for_tests::spec::{Diagnostics, Severity, SourceFile, Sources};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn parse(text: &str) -> Result<Node, Box<Diagnostics>> {
    let mut diagnostics = Diagnostics::new(Sources::new(SourceFile { name: "a.yaml".into(), text: text.into() }));
    yaml::parse(0, &mut diagnostics).filter(|_| diagnostics.errors() == 0).ok_or(Box::new(diagnostics))
}

fn tree(text: &str) -> Node {
    parse(text).unwrap_or_else(|mistakes| panic!("{}", mistakes.render(Severity::Error, false)))
}

fn as_json(node: &Node) -> Value {
    match node {
        Node::Scalar(scalar) if scalar.is_missing() => Value::Null,
        Node::Scalar(scalar) => json!(scalar.text),
        Node::List(items, _) => items.iter().map(as_json).collect(),
        Node::Map(entries, _) => entries.iter().map(|entry| (entry.key.text.clone(), as_json(&entry.value))).collect(),
    }
}

fn value_of_k(text: &str) -> Scalar {
    let Node::Scalar(scalar) = tree(text).get("k").unwrap().value.clone() else { panic!("{text:?}") };
    scalar
}

#[test]
fn awkward_yaml_keeps_its_meaning() {
    for (text, meaning) in [
        ("k: [0755, 1e3, ~, yes, '']", json!(["0755", "1e3", "~", "yes", ""])),
        ("k:\t1\t# a tab separates", json!("1")),
        ("k: |\n  a\n  b", json!("a\nb")),
        ("k: >-\n  a\n  b\n\n  c\n", json!("a b\nc")),
        ("k: a\n  b\n", json!("a b")),
        (r#"k: "\u00e9\x41\t\"\\""#, json!("éA\t\"\\")),
        ("k: {a:b, \"c\":d, e: }", json!({"a:b": null, "c": "d", "e": null})),
        ("%YAML 1.1\n---\n? k\n: !!str 1\n...\n", json!("1")),
        ("a: &a {x: 1, y: 2}\nk: {y: 3, <<: *a}", json!({"x": "1", "y": "3"})),
        ("a: &a 1\nb: &a 2\nc: &c 3\nk: [*a, *c]", json!(["2", "3"])),
    ] {
        assert_eq!(as_json(&tree(text))["k"], meaning, "{text:?}");
    }
    for empty in ["", "# nothing\n", "---\n", "~"] {
        assert_eq!(as_json(&tree(empty)), json!({}), "{empty:?}");
    }
}

#[test]
fn what_format_1_allows_beyond_yaml_1_2_is_read() {
    for (text, meaning) in [
        ("k:\n  j: {a: 1,\nb: 2\n}", json!({"j": {"a": "1", "b": "2"}})),
        ("k:\n  j: \"a\nb\"", json!({"j": "a b"})),
        ("k:\n- [\n\ta,\n\tb\n]", json!([["a", "b"]])),
        ("j: 'a'# one\nk: [# two\n  a,# three\n  b]# four", json!(["a", "b"])),
        ("k: [-, {why: -}]", json!(["-", {"why": "-"}])),
        ("a: &on amd\nk:\n  *on: {*on: 1}", json!({"amd": {"amd": "1"}})),
        ("k:\n|\n  a\n", json!("a\n")),
        ("# one\u{85}k:\u{2028}  a: 1\u{2029}  b: 2\n\u{feff}# two\n", json!({"a": "1", "b": "2"})),
    ] {
        assert_eq!(as_json(&tree(text))["k"], meaning, "{text:?}");
    }
}

#[test]
fn a_word_is_found_where_it_is_written_in_every_style() {
    for written in [
        "é + word + word",
        "é +\n    word + word",
        "'''é'' word + word'",
        "\"\\u00e9\\t\\x20\\\"\\\n  \\ud83d\\ude00 word + word\"",
        "| # w o r d\n  é\n    word + word\n",
        ">-\n\n  é\n\n  word + word\n",
    ] {
        let text = format!("größe: 1\nk: {written}");
        let scalar = value_of_k(&text);
        let (in_value, in_file) = (scalar.text.find("word").unwrap(), text.find("word").unwrap());
        assert_eq!(scalar.span_of(in_value, in_value + 4).range(), in_file..in_file + 4, "{written:?}");
    }
}

fn values() -> impl Strategy<Value = Value> {
    let text = || "[ -~\t\né😀]{0,12}".prop_filter("merges", |text| text != "<<");
    text().prop_map(Value::from).prop_recursive(3, 16, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::btree_map(text(), inner, 0..4).prop_map(Value::from_iter),
        ]
    })
}

fn scraps() -> impl Strategy<Value = String> {
    const SCRAPS: &str =
        "\n¦\n  ¦ ¦\t¦k: ¦:¦- ¦-¦? ¦[¦]¦{¦}¦,¦#¦\"¦'¦\\¦|¦>¦&a ¦*a¦<<: ¦!¦---¦é¦\u{a0}¦\u{85}¦\u{2028}¦\u{feff}¦(¦x";
    let scrap = prop::sample::select(SCRAPS.split('¦').collect::<Vec<_>>());
    prop::collection::vec(scrap, 0..10).prop_map(|scraps| scraps.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 1000, ..Default::default() })]

    #[test]
    fn what_other_libraries_write_is_read_back(value in values()) {
        let value = json!({"k": value});
        for text in [serde_yaml::to_string(&value).unwrap(), format!("{value}"), format!("{value:#}")] {
            prop_assert_eq!(&as_json(&tree(&text)), &value, "{}", text);
        }
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_place_in_it(scraps in scraps()) {
        let text = format!("k: {scraps}");
        match parse(&text) {
            Ok(tree) => prop_assert!(tree.get("k").is_some()),
            Err(mistakes) => {
                prop_assert!(mistakes.iter().all(|mistake| mistake.span.start as usize <= text.len()));
                prop_assert!(mistakes.render(Severity::Error, false).contains("a.yaml:"));
            }
        }
    }
}
