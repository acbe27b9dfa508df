extends: copies.yaml
api: hipMemcpyToSymbolAsync
summary: Copies a run of bytes into a variable, in stream order.

given:
  b: storage
  linear: run
  direction: hipMemcpyDeviceToDevice if memory == device else hipMemcpyHostToDevice

args:
  src: run

effect: copy(storage + offset, src, sizeBytes)

cases:
  source-reused-at-once:
    summary: The host may overwrite a pageable source as soon as the call returns.
    params: {memory: [pageable]}
    steps:
      - delay(s, 2)
      - call
      - write(run, 0, bytes)
  read-by-kernel:
    requires: [kernels]
    given:
      squares: buffer(device, variable.size)
    then:
      - launch(s, square, squares, storage, variable.size)

negative:
  null-pointer:
    args: {src: null}
  past-end-of-buffer:
    args: {src: run + run.size - bytes + 1}
  wrong-direction:
    params:
      wrong: [hipMemcpyDeviceToHost, hipMemcpyHostToHost]
