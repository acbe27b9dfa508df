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
    known:
      amd:
        why: The header says that device memory is refused, and the runtime frees it. Seen on HIP 6.3.3, 6.4.3 and
          7.2.4.
