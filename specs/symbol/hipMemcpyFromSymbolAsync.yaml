extends: copies.yaml
api: hipMemcpyFromSymbolAsync
summary: Copies a run of bytes out of a variable, in stream order.

given:
  b: run
  linear: storage
  direction: hipMemcpyDeviceToDevice if memory == device else hipMemcpyDeviceToHost

args:
  dst: run

effect: copy(dst, storage + offset, sizeBytes)

cases:
  after-kernel:
    requires: [kernels]
    before:
      - delay(s, 2)
      - launch(s, fill, storage, 0x01020304, variable.size / 4)

negative:
  null-pointer:
    args: {dst: null}
  past-end-of-buffer:
    args: {dst: run + run.size - bytes + 1}
  wrong-direction:
    params:
      wrong: [hipMemcpyHostToDevice, hipMemcpyHostToHost]
