group: binds-a-program-texture
summary: The call binds `t` for the program's kernels, whatever it was bound to. It needs `program-texture`.

cases:
  replaces-a-binding:
    before:
      - hipBindTexture(_, t, buffer(device, 1KiB), floats, 1KiB)
  reaches-the-device:
    summary: Kernels read the texture through the device's copy of the reference.
    then:
      - check: t[0].textureObject != null
      - check: hipMemcpyFromSymbol(out(_, textureReference), t, sizeof(textureReference), 0,
          hipMemcpyDeviceToHost).textureObject == t[0].textureObject

negative:
  null-reference:
    args: {tex: null}
    expect: [hipErrorInvalidValue, hipErrorInvalidSymbol]
  reference-of-no-program:
    args: {tex: {normalized: 0}}
    expect: [hipErrorInvalidValue, hipErrorInvalidSymbol]
  null-format:
    args: {desc: null}
    expect: hipErrorInvalidValue
