api: hipModuleLoadData
summary: Loads a code object from memory onto the current device.
tags: [module]
omit: [from-another-device]

args:
  module: _
  image: kernel_image()

then: &checks
  - check: hipModuleGetFunction(_, module, 'hipspec_fill') != null
  - check: hipModuleGetGlobal(_, _, module, 'hipspec_global').bytes == 64

include:
  - on-each-device
  - from-threads
  - allowed-in-relaxed-capture
  - repeatable: {checks: *checks}

cases:
  globals-start-as-zero:
    given:
      a: buffer(pageable, 64)
    then:
      - do: hipMemcpyDtoH(a, hipModuleGetGlobal(_, null, module, 'hipspec_global'), 64)
        effect: fill(a, 0, 64)
  each-load-is-separate:
    given:
      other: hipModuleLoadData(_, kernel_image())
    then:
      - check: module != other
      - let:
          mine: track(device, hipModuleGetGlobal(_, null, module, 'hipspec_global'), 64)
          theirs: track(device, hipModuleGetGlobal(_, null, other, 'hipspec_global'), 64)
      - do: hipMemset(mine, 7, 64)
        effect: fill(mine, 7, 64)
  on-the-current-device:
    devices: 2
    steps:
      - for: {i: 2}
        steps:
          - hipSetDevice(dev[i])
          - call
          - let:
              global: hipModuleGetGlobal(_, null, module, 'hipspec_global')
          - check: hipPointerGetAttributes(_, global).device == dev[i]
            name: on-its-device
    bugs: [amd-module-globals-on-device-zero]

negative:
  null-output:
    args: {module: null}
    expect: hipErrorInvalidValue
  null-image:
    args: {image: null}
    expect: hipErrorInvalidValue
  not-a-code-object: &junk
    given:
      a: buffer(pageable, 4KiB)
    before:
      - write(a, 0, 4KiB)
      - write(a, 0x03, 64)
    args: {image: a}
    expect: hipErrorInvalidImage
  not-an-elf-file:
    summary: The fifth byte is that of a 64-bit ELF file, whose table of sections would lie outside any process.
    <<: *junk
    before:
      - write(a, 0, 4KiB)
      - write(a, 0x02, 64)
    bugs: [amd-any-image-read-as-elf]
  empty-text:
    given:
      a: buffer(pageable, 4KiB)
    before:
      - write(a, 0, 4KiB)
    args: {image: a}
    expect: hipErrorInvalidImage
