//! Any text as an expression, in each of the roles that one can have.

#![no_main]

const SPEC: &str = "
api: hipMemcpy2DAsync
params: {from: [device], n: [8]}
given:
  a: pitched(from, 256, 16)
  b: buffer(pinned, 4KiB)
  s: hipStreamCreate(_)
  m: {x: 1, y: [1, 2.5, null]}
args: {dst: b, dpitch: 256, src: a, spitch: a.pitch, width: n, height: n, kind: hipMemcpyDefault, stream: s}
";

const ROLES: [&str; 7] = [
    "then: [{check: @}]",
    "then: [{let: {x: @}}, {check: x == x}]",
    "then: [@]",
    "effect: @",
    "where: @",
    "steps: [{call: {dst: @}}]",
    "steps: [{call: {@: 1}}]",
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let quoted = serde_json::Value::from(text).to_string();
    for role in ROLES {
        hipspec_fuzz::read_spec(format!("{SPEC}{}", role.replace('@', &quoted)).as_bytes());
    }
});
