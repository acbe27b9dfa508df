#: faulty abort-at-exit
api: hipMemcpy2DAsync
given:
  a: buffer(pinned, 64)
  b: buffer(pinned, 64)
args: {dst: b, dpitch: 8, src: a, spitch: 8, width: 8, height: 2, kind: hipMemcpyDefault, stream: null}
effect: copy2d(dst, dpitch, src, spitch, width, height)
cases:
  aborts:
    args: {height: 3}
  waived:
    args: {height: 3}
    waive: {clean-exit: To test this key.}
