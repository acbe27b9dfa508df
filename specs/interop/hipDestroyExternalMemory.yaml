api: hipDestroyExternalMemory
summary: Ends an import, and leaves the memory to its owner.
include: [on-each-device, physical-memory, external-memory]

params:
  was_used: {used: true, unused: false}

given:
  imported: hipImportExternalMemory(_, description)
  all_of_it: {size: bytes}

setup:
  - if: was_used
    steps:
      - let:
          p: hipExternalMemoryGetMappedBuffer(_, imported, all_of_it)
      - do: hipMemset(p, 7, 100)
        effect: fill(own, 7, 100)
      - hipDeviceSynchronize()
      - hipFree(p)

args:
  extMem: imported

then:
  - do: on(home, hipMemset(own + 50, 8, 100))
    effect: fill(own + 50, 8, 100)

cases:
  ahead-of-its-buffer:
    summary: A buffer of the memory is still the program's to free.
    before:
      - let:
          left: hipExternalMemoryGetMappedBuffer(_, imported, all_of_it)
    after:
      - hipFree(left)

negative:
  null-memory:
    args: {extMem: null}
    expect: hipErrorInvalidValue
