extends: base/parent.yaml
api: hipMemcpy
omit: [stream, dropped, dropped-too, given.broken]
requires: [amd]
where: from == device
params:
  to: [device, pageable]
given:
  b: buffer(to, 512)
then:
  - check: a.size == 256 and b.size == 512
#=> valid/from=device,to=device is passed
#=> valid/from=device,to=pageable is passed
#=> kept is passed

cases:
  merged:  #=> passed
    args: {sizeBytes: 16}
    after:
      - check: sizeBytes == 16 and dst == b + 1
  added:  #=> passed
    args: {sizeBytes: 0}
negative:
  null-src:  #=> passed
    expect: hipErrorInvalidValue
