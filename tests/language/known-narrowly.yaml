# A known bug excuses only the check that it names, and only the kind of wrong bytes that it says.
#: faulty drop-last-row,accept-null
api: hipMemcpy2DAsync  #=> failed by data
given:
  a: buffer(device, 64)
  b: buffer(device, 64)
  s: hipStreamCreate(_)
args: {dst: b, dpitch: 16, src: a, spitch: 8, width: 8, height: 2, kind: hipMemcpyDefault, stream: s}
effect: copy2d(dst, dpitch, src, spitch, width, height)

cases:
  a-missing-row:  #=> known by data
    known: &unwritten
      amd: {fails: data unwritten, why: It misses a row.}
  a-wrong-row-is-not-a-missing-one:  #=> failed by data: it would be `fails: data inside`
    after: &wrong-row
      - hipMemsetAsync(b + 16, 7, 8, s)
    known: *unwritten
  a-wrong-row:  #=> known by data
    after: *wrong-row
    known: &inside
      amd: {fails: data inside, why: It writes a wrong row.}
  the-padding-is-not-inside:  #=> failed by data: it would be `fails: data`
    after:
      - hipMemsetAsync(b + 8, 7, 8, s)
    known: *inside
  a-named-check:  #=> known by check
    steps:
      - check: a == b
        name: same
    known: &same
      amd: {fails: check same, why: They differ.}
  another-check:  #=> failed by check: it would be `fails: check other`
    steps:
      - check: a == null
        name: other
      - check: a == b
        name: same
    known: *same
