api: hipModuleGetTexRef
summary: Finds a texture reference of a module by its name.
include: [on-each-device, texture-reference, harmless-during-capture]
omit: [given.t]

args:
  texRef: _
  hmod: module
  name: "'tex'"

then:
  - check: texRef != null and texRef != bystander
  - let:
      format: hipTexRefGetFormat(_, _, texRef)
  - check: format.pFormat == HIP_AD_FORMAT_FLOAT and format.pNumChannels == 1
  - check: hipTexRefGetFlags(_, texRef) == 0
  - check: hipTexRefGetFilterMode(_, texRef) == hipFilterModePoint

cases:
  asked-twice:
    summary: It is the same reference, which keeps what was set.
    before:
      - hipTexRefSetFilterMode(hipModuleGetTexRef(_, module, 'tex'), hipFilterModeLinear)
    then:
      - check: hipTexRefGetFilterMode(_, texRef) == hipFilterModeLinear
        name: keeps-its-settings
    bugs: [amd-texture-reference-made-anew]
  from-another-device:
    bugs: [amd-module-of-another-device]

negative:
  null-output:
    args: {texRef: null}
    expect: hipErrorInvalidValue
  null-module:
    args: {hmod: null}
    expect: hipErrorInvalidHandle
  null-name:
    args: {name: null}
    expect: hipErrorInvalidValue
  empty-name:
    args: {name: "''"}
    expect: hipErrorInvalidValue
  no-such-name:
    params:
      text: {unknown: "'nothing'", prefix: "'te'"}
    args: {name: text}
    expect: hipErrorNotFound
