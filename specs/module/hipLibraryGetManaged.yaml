api: hipLibraryGetManaged
summary: Gives the address and the size of a library's managed variable.
tags: [library, managed]
omit: [from-another-device]

given:
  loaded: hipLibraryLoadData(_, kernel_image(), null, null, 0, null, null, 0)

args:
  dptr: _
  bytes: _
  library: loaded
  name: "'tally'"

then: &checks
  - check: bytes == 8
  - check: hipMemcpy(out([0, 0], int), dptr, 8, hipMemcpyDefault) == [100, 200]

include:
  - on-each-device
  - from-threads
  - sample-kernels
  - allowed-in-relaxed-capture
  - repeatable: {checks: *checks}

cases:
  during-relaxed-capture:
    then:
      - check: bytes == 8
  only-the-address:
    args: {bytes: null}
    then:
      - check: dptr == hipLibraryGetManaged(_, _, loaded, 'tally').dptr
  only-the-size:
    args: {dptr: null}
    then:
      - check: bytes == 8
  the-host-and-a-kernel-share-it:
    requires: [kernels]
    given:
      seen: buffer(device, 20)
    then:
      - let:
          tally: track(managed, dptr, bytes)
      - write(tally, 1000, 2, 4)
      - do: >-
          hipModuleLaunchKernel(address(hipLibraryGetKernel(_, loaded, 'use_variables')), 1, 1, 1, 1, 1, 1, 0, null,
            [out(seen, hipDeviceptr_t)], null)
        effect:
          - store(seen, float, [2.5, 7.5, 12.5, 17.5, 1000])
          - store(tally, int, 1005)
  each-library-has-its-own:
    given:
      other: hipLibraryLoadData(_, kernel_image(), null, null, 0, null, null, 0)
    then:
      - check: dptr != hipLibraryGetManaged(_, null, other, 'tally')
  the-same-on-every-device:
    devices: 2
    then:
      - check: dptr == on(dev[1], hipLibraryGetManaged(_, null, loaded, 'tally'))

negative:
  no-outputs:
    args: {dptr: null, bytes: null}
    expect: hipErrorInvalidValue
  null-library:
    args: {library: null}
    expect: hipErrorInvalidHandle
  null-name:
    args: {name: null}
    expect: hipErrorInvalidValue
  no-such-variable:
    params:
      what: {unknown: "'missing'", not-managed: "'counter'", a-kernel: "'nothing'"}
    args: {name: what}
    expect: hipErrorNotFound
