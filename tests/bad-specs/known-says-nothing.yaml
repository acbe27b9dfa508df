api: hipMemset
given:
  b: buffer(device, 64)
args: {dst: b, value: 7, sizeBytes: 1}
effect: fill(dst, value, sizeBytes)
cases:
  empty:
    args: {value: 1}
    known:
      amd: {fails: crash, why: ""}  #~ error: `why` is empty
  blank:
    args: {value: 2}
    known:
      amd: {fails: crash, why: "  "}  #~ error: `why` is empty
  no-failure:
    args: {value: 3}
    known:
      amd: {fails: [], why: Nothing.}  #~ error: lists no way to fail
  another-phase:
    args: {value: 5}
    known:
      amd: {fails: crash in cleanup, why: It crashes.}  #~ error: cannot be listed in | in clean-up
  a-check-has-no-buffer:
    args: {value: 6}
    known:
      amd: {fails: check in b, why: It crashes.}  #~ error: cannot be listed in
