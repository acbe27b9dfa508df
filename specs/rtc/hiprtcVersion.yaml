api: hiprtcVersion
summary: Gives the version of the compiler's interface.
tags: [rtc, version]

args: {major: _, minor: _}

then: &checks
  - check: 0 < major and major < 100 and 0 <= minor and minor < 100
  - check: amd or major == hipRuntimeGetVersion(_) / 1000

include:
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-major:
    args: {major: null}
    expect: HIPRTC_ERROR_INVALID_INPUT
  null-minor:
    args: {minor: null}
    expect: HIPRTC_ERROR_INVALID_INPUT
