api: hipTexRefSetAddress
summary: Binds a texture reference to a run of device memory.
include: [on-each-device, texture-reference, binds-a-texture-reference]
omit: [from-another-device]

params:
  memory: [device, managed, pooled, mapped]

given:
  line: buffer(memory, 4KiB)

args:
  ByteOffset: _
  texRef: t
  dptr: line
  bytes: 1KiB

then:
  - check: ByteOffset == 0
  - check: hipTexRefGetAddress(_, t) == dptr
  - if: amd
    steps:
      - check: hipGetTextureObjectResourceDesc(_, t[0].textureObject).res.linear.sizeInBytes == bytes

cases:
  is-what-a-kernel-reads:
    requires: [kernels]
    given:
      seen: buffer(device, 1KiB)
    before:
      - hipTexRefSetFormat(t, HIP_AD_FORMAT_UNSIGNED_INT32, 1)
      - hipTexRefSetFlags(t, HIP_TRSF_READ_AS_INTEGER)
    args: {dptr: line + 1KiB}
    then:
      - let:
          fetch: hipModuleGetFunction(_, module, 'fetch')
      - do: hipModuleLaunchKernel(fetch, 1, 1, 1, 256, 1, 1, 0, null, [out(seen, hipDeviceptr_t)], null)
        effect: copy(seen, dptr, 1KiB)
  without-offset:
    args: {ByteOffset: null}
    then:
      - check: hipTexRefGetAddress(_, t) == dptr
    bugs: [amd-texture-null-offset-crashes]
  unaligned:
    summary: The texture starts at the aligned address below, and the offset says how far below that is.
    params: {past: [4, 64]}
    args: {dptr: line + 1KiB + past}
    then:
      - check: ByteOffset == past
    bugs: [amd-texture-offset-rounds-up]

negative:
  unaligned-without-offset:
    args: {ByteOffset: null, dptr: line + 4}
    expect: hipErrorInvalidValue
  null-memory:
    args: {dptr: null}
    then: []
    expect:
      nvidia: hipSuccess
      since(7, 0): [hipErrorInvalidChannelDescriptor, hipErrorInvalidValue]
      default: hipErrorInvalidValue
    differs: CUDA binds a texture reference to a null address. AMD's runtime refuses it, as it does for a texture object.
  too-long:
    args: {bytes: 1 << 40}
    expect:
      amd and since(7, 0): [hipErrorInvalidChannelDescriptor, hipErrorInvalidValue]
      default: hipErrorInvalidValue
    differs: HIP 7 gives the code for a bad format for several faults of linear memory, on purpose.
