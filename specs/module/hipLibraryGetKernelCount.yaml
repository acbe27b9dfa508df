api: hipLibraryGetKernelCount
summary: Counts a library's kernels.
tags: [module, library]

args:
  count: _
  library: hipLibraryLoadData(_, kernel_image(), null, null, 0, null, null, 0)

then: &checks
  - check: count == 2

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-output:
    args: {count: null}
    expect: hipErrorInvalidValue
  null-library:
    args: {library: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
