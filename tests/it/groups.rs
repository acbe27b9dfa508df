//! Groups: how they are found, filled in and merged, and what is said of a mistake in one.

use hipspec::for_tests::results::Outcome;

use crate::support::{Finish, Finished, Scratch, hipspec, on_sim};

const SET: &str = "api: hipMemset
given:
  b: buffer(device, 64)
args: {dst: b, value: 7, sizeBytes: 16}
effect: fill(dst, value, sizeBytes)
";

/// A folder with `family/spec.yaml`, and these groups in the `groups` folder above it.
fn suite(spec: &str, groups: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("family/spec.yaml", format!("{SET}{spec}\n"));
    for (name, text) in groups {
        scratch.write(&format!("groups/{name}.yaml"), format!("group: {name}\n{text}\n"));
    }
    scratch
}

fn ids(scratch: &Scratch, options: &[&str]) -> Vec<String> {
    let listed = hipspec(["list"]).arg(scratch.path()).args(options).finish();
    listed.exits(0).stdout.lines().map(|id| id.strip_prefix("hipMemset/").unwrap().to_owned()).collect()
}

fn checked(spec: &str, groups: &[(&str, &str)]) -> Finished {
    hipspec(["check"]).arg(suite(spec, groups).path()).finish()
}

#[test]
fn arguments_fill_keys_values_and_expressions() {
    let group = "takes: [pointer, count, sizes, what: pointer]
cases:
  doubled:
    params: {size: $sizes}
    args: {sizeBytes: $count * 2}
    after:
      - check: sizeBytes == 16 + 2 * size
  wrong:
    after:
      - check: $count == 0
negative:
  null-$what:
    args: {$pointer: null}
    expect: hipErrorInvalidValue";
    let spec = "params: {size: [1]}\ninclude:\n  - sets: {pointer: dst, count: 8 + size, sizes: [2, 3]}";
    let ran = on_sim().arg(suite(spec, &[("sets", group)]).path()).results();
    let saved = ran.saved.is_complete();
    for id in ["valid/size=1", "doubled/size=2", "doubled/size=3", "null-pointer"] {
        assert_eq!(saved.case(&format!("hipMemset/{id}")).outcome, Outcome::Passed, "{id}");
    }
    let wrong = saved.case("hipMemset/wrong");
    assert_eq!((wrong.outcome, wrong.spec.line), (Outcome::Failed, 11));
    assert!(wrong.spec.file.ends_with("groups/sets.yaml"), "{wrong:?}");
    assert!(wrong.message.as_ref().unwrap().contains("(8 + size) == 0"), "{wrong:?}");
}

#[test]
fn one_group_can_be_used_twice_and_in_a_case() {
    let groups = [("axis", "takes: [name]\nparams:\n  $name: sizes"), ("sizes", "values: {small: 1, large: 2}")];
    let spec = "include: [axis: {name: m}, axis: {name: n}]\nwhere: m <= n
cases:
  third:
    include: {axis: {name: k}}
    args: {sizeBytes: k}";
    let all =
        ["valid/m=small,n=small", "valid/m=small,n=large", "valid/m=large,n=large", "third/k=small", "third/k=large"];
    assert_eq!(ids(&suite(spec, &groups), &[]), all);
}

#[test]
fn the_spec_changes_and_omits_what_its_groups_give() {
    let group = "cases:\n  kept:\n    params: {n: [1]}\n    args: {sizeBytes: n}\n  dropped: {args: {value: 1}}";
    let spec = "include: [both]\nomit: [dropped]\ncases:\n  kept:\n    params: {n: [4, 5]}";
    assert_eq!(ids(&suite(spec, &[("both", group)]), &[]), ["valid", "kept/n=4", "kept/n=5"]);
}

#[test]
fn tags_and_conditions_add_up() {
    let groups = [("one", "tags: [one]\nrequires: [false]"), ("two", "tags: two\nrequires: [true]")];
    let scratch = suite("include: [one, two]\ntags: [own]\nrequires: true", &groups);
    for tag in ["one", "two", "own"] {
        assert_eq!(ids(&scratch, &["--tag", tag]), ["valid"]);
    }
    assert_eq!(on_sim().arg(scratch.path()).results().saved.case("hipMemset/valid").outcome, Outcome::Skipped);
}

#[test]
fn two_groups_may_not_disagree_unless_the_spec_settles_it() {
    let groups = [("one", "then: [check: false]"), ("two", "then: [check: true]"), ("same", "then: [check: true]")];
    checked("include: [one, two]", &groups).exits(2).says("two groups give `then` different values").says("one.yaml");
    checked("include: [one, two]\nthen: []", &groups).exits(0);
    checked("include: [same, two]", &groups).exits(0);
}

#[test]
fn the_nearest_group_wins_and_the_built_in_ones_come_last() {
    let scratch = suite("cases:\n  kinds:\n    params: {kind: every-memory}", &[]);
    assert_eq!(ids(&scratch, &["--filter", "*/kinds"]).len(), 8);
    scratch.write("groups/every-memory.yaml", "group: every-memory\nvalues: [pinned]");
    assert_eq!(ids(&scratch, &[]), ["valid", "kinds/kind=pinned"]);
    let from_inside = hipspec(["list", "spec.yaml"]).current_dir(scratch.join("family")).finish();
    from_inside.exits(0).says("kind=pinned");
    scratch.write("family/groups/every-memory.yml", "group: every-memory\nvalues: [managed]");
    assert_eq!(ids(&scratch, &[]), ["valid", "kinds/kind=managed"]);
}

#[test]
fn a_spec_in_a_folder_named_groups_still_runs_and_a_group_alone_does_not_pass() {
    let scratch = Scratch::new();
    let group = scratch.write("groups/alone.yaml", "group: alone\ncases: {one: {}}");
    on_sim()
        .arg(&group)
        .arg("--out")
        .arg(scratch.join("out"))
        .finish()
        .exits(2)
        .says("this is a group, and not a spec");
    scratch.write("groups/spec.yaml", SET);
    assert_eq!(ids(&scratch, &[]), ["valid"]);
    scratch.write("groups/spec.yaml", format!("group: spec\n{SET}"));
    hipspec(["check"]).arg(scratch.path()).finish().exits(2).says("unknown key `group`");
}

#[test]
fn each_mistake_is_named_with_its_place() {
    let takes = "takes: [count]\ncases: {one: {args: {sizeBytes: $count + 1}}}";
    let mistakes = [
        ("include: [sizse]", "", "spec.yaml:6", "did you mean `sizes`?"),
        ("include: [../sizes.yaml]", "", "spec.yaml:6", "is not the name of a group"),
        ("include: [[sizes]]", "", "spec.yaml:6", "takes a list of names"),
        ("include: [sizes]", takes, "spec.yaml:6", "needs a value for `count`"),
        ("include: [sizes: {cuont: 1}]", takes, "spec.yaml:6", "did you mean `count`?"),
        ("include: [sizes: 1]", takes, "spec.yaml:6", "are a map of name to value"),
        ("include: [sizes: {count: [1]}]", takes, "sizes.yaml:3", "cannot be a list"),
        ("include: [sizes: {count: nothing}]", takes, "sizes.yaml:3", "included at"),
        ("include: [sizes]", "takes: [count: 1]", "sizes.yaml:2", "has no `$count`"),
        ("include: [sizes]", "where: $count", "sizes.yaml:2", "takes no `count`"),
        ("include: [sizes]", "takes: [x: a]\ngiven: {a: 1, $x: 2}", "sizes.yaml:3", "`a` is given twice"),
        ("include: [sizes]", "include: [sizes]", "sizes.yaml:2", "a group cannot have `include`"),
        ("include: [sizes]", "cases: {one: {include: [sizes]}}", "sizes.yaml:2", "a group cannot have `include`"),
        ("include: [sizes]", "extends: spec.yaml", "sizes.yaml:2", "a group cannot have `extends`"),
        ("include: [sizes]", "values: [1]", "spec.yaml:6", "is the values of an axis"),
        ("params: {n: sizes}", "tags: [one]", "spec.yaml:6", "it is no axis"),
        ("params: {n: sizes}", "values: [1]\nparams: {n: sizes}", "spec.yaml:6", "it is no axis"),
        ("extends: ../groups/sizes.yaml", "", "sizes.yaml:1", "this is a group"),
    ];
    for (spec, group, place, message) in mistakes {
        checked(spec, &[("sizes", group)]).exits(2).says(place).says(message);
    }
}

#[test]
fn groups_cannot_grow_without_bound() {
    let uses = format!("include: [{}]", ["empty"; 1001].join(", "));
    checked(&uses, &[("empty", "")]).exits(2).says("limit of 1000 uses of groups");
    let group = format!("takes: [x]\ngiven:\n  many: [{}]", ["$x"; 1000].join(", "));
    let spec = format!("include:\n  - wide: {{x: [{}]}}", ["1"; 1000].join(", "));
    checked(&spec, &[("wide", &group)]).exits(2).says("groups are over the limit of 500000 values");
}
