extends: hipFree.yaml
api: hipHostFree
summary: Waits for the device, then frees pinned host memory.

params:
  memory: [pinned]

then:
  - do: hipHostGetFlags(_, ptr)
    expect: hipErrorInvalidValue

negative:
  twice:
    before:
      - hipHostFree(a)
  wrong-side:
    given:
      other: buffer(device, 64)
    expect: hipErrorInvalidValue
    bugs: [amd-free-takes-other-side]
