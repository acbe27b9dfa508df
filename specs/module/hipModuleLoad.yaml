api: hipModuleLoad
summary: Loads a code object from a file onto the current device.
omit: [from-another-device]

args:
  module: _
  fname: file(code_object)

then: &checks
  - check: hipModuleGetFunction(_, module, 'hipspec_fill') != null
  - check: hipModuleGetGlobal(_, _, module, 'hipspec_global').bytes == 64

include:
  - on-each-device
  - from-threads
  - loads-a-module
  - allowed-in-relaxed-capture
  - repeatable: {checks: *checks}

cases:
  one-file-twice:
    given:
      name: file(code_object)
      other: hipModuleLoad(_, name)
    args: {fname: name}
    then:
      - check: module != other
      - hipModuleUnload(other)
      - check: hipModuleGetFunction(_, module, 'hipspec_fill') != null

negative:
  null-name:
    args: {fname: null}
    expect: hipErrorInvalidValue
  empty-name:
    args: {fname: "''"}
    expect: hipErrorInvalidValue
  no-such-file:
    args: {fname: "'/no/such/file.co'"}
    expect: hipErrorFileNotFound
  empty-file:
    args: {fname: file()}
    expect:
      amd and not since(7, 0): hipErrorInvalidValue
      default: hipErrorInvalidImage
    differs: HIP 6 refuses a file of no bytes before it looks for an image in it.
  empty-text:
    bugs: [amd-refused-file-aborts]
  not-a-code-object:
    bugs: [amd-refused-file-aborts]
  bundle-for-another-architecture:
    bugs: [amd-refused-file-aborts, amd-missing-architecture-code]
  cut-short:
    summary: What a runtime finds past the end of the file depends on what its process did before.
    requires: [amd]  # CUDA 13.0 reads past the end too, and some runs would then spend the whole timeout in a hang.
    isolate: true
    bugs: [amd-file-read-past-its-end]
