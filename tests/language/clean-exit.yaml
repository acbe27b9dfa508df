# A copy of three rows makes its process abort when it exits.
#: faulty abort-at-exit
api: hipMemcpy2DAsync  #=> passed
given:
  a: buffer(pinned, 64)
  b: buffer(pinned, 64)
args: {dst: b, dpitch: 8, src: a, spitch: 8, width: 8, height: 2, kind: hipMemcpyDefault, stream: null}
effect: copy2d(dst, dpitch, src, spitch, width, height)
cases:
  aborts:  #=> failed by check: at its exit | clean-exit
    args: {height: 3}
  waived:  #=> passed
    args: {height: 3}
    waive: {clean-exit: To test this key.}
