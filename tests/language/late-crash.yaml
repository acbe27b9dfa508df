# The fault of a copy of three rows shows only in a later call. What was wrong before that copy must still be seen.
#: faulty crash-in-stream
extends: base/rows.yaml  #=> passed
given:
  c: pitched(pageable, 64, 8)
#=> in-clean-up/rows=4 is known by crash
#=> in-clean-up/rows=5 is failed by data: `b`
#=> in-a-later-step/rows=4 is known by crash
#=> in-a-later-step/rows=5 is failed by data: `b`
#=> in-an-undefined-call/rows=4 is observed
#=> in-an-undefined-call/rows=5 is failed by data: `b`

cases:
  in-clean-up: &late
    params: {rows: [4, 5]}
    effect: copy2d(dst, dpitch, src, spitch, width, rows)
    after:
      - hipMemcpy2DAsync(c, c.pitch, a, a.pitch, 64, 3, hipMemcpyDefault, s)
    known:
      amd: {fails: crash, why: It shows late.}
  in-a-later-step:
    <<: *late
    after:
      - hipMemcpy2DAsync(c, c.pitch, a, a.pitch, 64, 3, hipMemcpyDefault, s)
      - for: {i: 9}
        steps:
          - hipGetDevice(_)
      - hipStreamSynchronize(s)
  in-an-undefined-call:
    <<: *late
    after:
      - hipMemcpy2DAsync(c, c.pitch, a, a.pitch, 64, 3, hipMemcpyDefault, s)
      - do: hipStreamSynchronize(s)
        expect: any
