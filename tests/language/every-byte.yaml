extends: base/copy.yaml  #=> passed
params:
  from: [device, pageable, pinned, registered, managed]
  to: [device, pageable, pinned, registered, managed]

cases:
  bad-arguments-where-success-is-expected:  #=> failed by code: hipErrorInvalidValue
    summary: The effect would leave the buffers, but a refused call applies none.
    params: {bytes: [8, 257]}
    args:
      src: null if bytes == 8 else a
      sizeBytes: bytes
  no-effect-claimed:  #=> failed by data: outside
    params: {to: all}
    effect: []
  effect-claimed-and-not-done:  #=> failed by data
    params: {to: all}
    args: {sizeBytes: 0}
    effect: copy(b, a, 128)
  # The next cases differ by single bytes, which they fix first so that chance cannot hide them.
  one-byte-too-many:  #=> failed by data: 127 | outside
    params: {from: [pinned], to: [pageable, pinned, registered, managed]}
    setup:
      - write(a + 127, 1)
      - write(b + 127, 2)
    effect: copy(b, a, 127)
  one-byte-too-few:  #=> failed by data: 128 | 5a | a5
    params: {from: [pinned], to: [pinned]}
    setup:
      - write(a + 128, 0x5a)
      - write(b + 128, 0xa5)
    effect: copy(b, a, 129)
  last-byte-of-a-large-odd-buffer:  #=> failed by data: 1048582
    params: {to: all}
    given:
      b: buffer(to, 1MiB + 7)
      one: buffer(pinned, 1)
    after:
      - write(one, 1)
      - do: hipMemcpy(b + b.size - 1, one, 1, hipMemcpyDefault)
        effect: fill(b + b.size - 1, 2, 1)
  buffers-differ-from-each-other:  #=> failed by data
    given:
      c: buffer(from, 256)
    effect: copy(b, c, 128)
  buffers-of-one-list-differ:  #=> failed by data
    given:
      pair: each(i, 2, buffer(device, 256))
    args:
      src: pair[0]
    effect: copy(b, pair[1], 128)
  contents-do-not-repeat:  #=> failed by data
    params: {shift: [1, 8, 256, 4096, 65536]}
    given:
      a: buffer(device, 128KiB)
    effect: copy(b, a + shift, 128)
  contents-are-not-zero:  #=> failed by data
    effect: fill(b, 0, 128)
  wrong-direction:  #=> failed by data
    effect: copy(a, b, 128)
  a-buffer-that-the-call-never-sees:  #=> failed by data: bystander
    given:
      bystander: buffer(device, 64)
    before:
      - hipMemset(bystander, 0, 64)
  a-buffer-made-by-a-step:  #=> failed by data
    after:
      - let:
          late: buffer(device, 64)
      - hipMemset(late, 0, 64)
  a-buffer-with-no-name:  #=> failed by data
    before:
      - hipMemset(buffer(device, 64), 0, 64)
  a-buffer-made-in-args:  #=> failed by data
    args:
      dst: buffer(device, 128)
    effect: []
  a-buffer-made-on-a-thread:  #=> failed by data
    before:
      - thread:
          - hipMemset(buffer(device, 64), 0, 64)
  a-buffer-on-another-device:  #=> failed by data
    devices: 2
    given:
      far: on(dev[1], buffer(device, 64))
    before:
      - on(dev[1], hipMemset(far, 0, 64))
  work-still-queued-on-another-device:  #=> failed by data
    devices: 2
    given:
      far: buffer(pinned, 64)
      s: on(dev[1], hipStreamCreateWithFlags(_, hipStreamNonBlocking))
    after:
      - delay(s, 5)
      - on(dev[1], hipMemsetAsync(far, 0, 64, s))
  pitch-padding:  #=> failed by data: row 1 | column 10 | inside what the earlier hipMemset should write
    given:
      p: pitched(device, 10, 4)
    before:
      - do: hipMemset(p + p.pitch + 10, 1, 1)
        effect: []
      - hipMemset(p + p.pitch + 11, 1, 8)
    setup:
      - do: hipMemset(p, 0, p.size)
        effect: fill(p, 0, p.size)
  padding-after-the-last-row:  #=> failed by data: row 3
    given:
      p: pitched(device, 10, 4)
    before:
      - hipMemset(p + p.size - 8, 0, 8)
  a-case-without-call-is-compared-too:  #=> failed by data: code=null
    steps:
      - hipMemset(b, 0, 8)
  steps-in-setup-are-compared-too:  #=> failed by data
    setup:
      - hipMemset(b + 200, 0, 8)
  a-buffer-is-compared-before-its-release:  #=> failed by data: `b`
    effect: []
    after:
      - hipFree(b)
  releasing-one-buffer-keeps-the-others:  #=> failed by data
    effect: []
    after:
      - hipFree(a)
  a-refused-release-keeps-the-buffer:  #=> failed by data
    effect: []
    after:
      - do: hipHostUnregister(b)
        expect: error
  unregistering-keeps-the-buffer:  #=> failed by data
    params: {to: [registered]}
    effect: []
    after:
      - hipHostUnregister(b)
  a-buffer-at-the-address-of-a-released-one:  #=> failed by data
    steps:
      - hipFree(b)
      - hipMemset(buffer(device, 256), 0, 256)
  tracked-memory:  #=> passed
    given:
      b: track(device, hipMalloc(_, 256), 256)
  tracked-memory-is-compared:  #=> failed by data
    given:
      b: track(device, hipMalloc(_, 256), 256)
    effect: []
  track-as-a-step:  #=> failed by data
    steps:
      - let:
          raw: hipHostMalloc(_, 64, 0)
      - track(pinned, raw, 64)
      - hipMemset(raw + 32, 0, 32)
  tracked-memory-is-filled:  #=> passed
    given:
      a: track(device, hipMalloc(_, 256), 256)
    after:
      - check: a.size == 256
  tracked-and-released:  #=> passed
    given:
      b: track(device, hipMalloc(_, 256), 256)
    after:
      - hipFree(b)

negative:
  a-refused-call-applies-no-effect:  #=> passed
    args: {kind: 77}
    expect: error
  a-write-beside-a-refusal:  #=> failed by data
    args: {src: null}
    before:
      - hipMemset(b, 0, 8)
    expect: hipErrorInvalidValue
  after-may-excuse-it:  #=> passed
    args: {src: null}
    before:
      - hipMemset(b, 0, 8)
    expect: hipErrorInvalidValue
    after:
      - effect: unspecified(b, 8)
