api: hipBindTexture
summary: Binds a program's texture reference to a run of device memory.
include: [on-each-device, program-texture, binds-a-program-texture]
omit: [from-another-device]

params:
  channels: {one: 0, two: 32}

given:
  line: buffer(device, 4KiB)

args:
  offset: _
  tex: t
  devPtr: line
  desc: {x: 32, y: channels, f: hipChannelFormatKindFloat}
  size: 1KiB

then:
  - let:
      bound: hipGetTextureObjectResourceDesc(_, t[0].textureObject).res.linear
  - check: bound.devPtr == devPtr and bound.sizeInBytes == size and bound.desc == desc

cases:
  is-what-a-kernel-reads:
    requires: [kernels]
    given:
      seen: buffer(device, 1KiB)
    args: {devPtr: line + 1KiB, desc.f: hipChannelFormatKindUnsigned}
    then:
      - do: launch(null, fetch, seen, grid = 1, block = 256)
        effect: copy(seen, devPtr, 1KiB)
  aligned:
    after:
      - check: offset == 0
  without-offset:
    args: {offset: null}
    bugs: [amd-texture-null-offset-crashes]
  unaligned:
    summary: The texture starts at the aligned address below, and the offset says how far below that is.
    args: {devPtr: line + 1KiB + 8}
    then:
      - check: offset == 8
    bugs: [amd-texture-offset-rounds-up]

negative:
  unaligned-without-offset:
    args: {offset: null, devPtr: line + 4}
    expect: hipErrorInvalidValue
  null-memory:
    args: {devPtr: null}
    expect:
      since(7, 0): [hipErrorNotFound, hipErrorInvalidValue]  # The change log names the one, and the header the other.
      default: hipErrorInvalidValue
  too-long:
    args: {size: 1 << 40}
    expect:
      since(7, 0): [hipErrorInvalidChannelDescriptor, hipErrorInvalidValue]
      default: hipErrorInvalidValue
