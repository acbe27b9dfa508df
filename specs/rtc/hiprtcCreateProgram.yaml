api: hiprtcCreateProgram
summary: Makes a program from a source and its headers.
tags: [rtc]
requires: [kernels]

given:
  source: |-
    'extern "C" { __device__ int answer = 42; }'

args:
  prog: _
  src: source
  name: "'unit.hip'"
  numHeaders: 0
  headers: null
  includeNames: null

then: &checks
  - check: not untouched(prog) and prog != null
  - check: hiprtcGetProgramLogSize(prog, _) <= 1
  - hiprtcDestroyProgram(out(prog))

include:
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  headers:
    summary: Each header goes by its own name, one may include another, and one that nothing includes is not read.
    include:
      - loads-its-code: {answer: 123}
    given:
      source: |-
        '#include "first.h"
        #include <deep/third.h>
        extern "C" { __device__ int answer = 100 * FIRST + 10 * SECOND + THIRD; }'
      first: |-
        '#include "second.h"
        #define FIRST 1'
    args:
      numHeaders: 4
      headers: "['#error unused', first, '#define SECOND 2', '#define THIRD 3']"
      includeNames: "['unused.h', 'first.h', 'second.h', 'deep/third.h']"
    steps: &compiled
      - call
      - hiprtcCompileProgram(prog, 0, null)
  only-as-many-headers-as-it-says:
    given:
      source: |-
        '#include "second.h"'
    args:
      numHeaders: 1
      headers: "['// first', '// second']"
      includeNames: "['first.h', 'second.h']"
    then:
      - do: hiprtcCompileProgram(prog, 0, null)
        expect: HIPRTC_ERROR_COMPILATION
      - hiprtcDestroyProgram(out(prog))
  keeps-copies:
    summary: The caller's texts may change after the call. This program also has no name.
    include: [loads-its-code]
    given:
      source: |-
        '#include "value.h"
        extern "C" { __device__ int answer = VALUE; }'
      texts: "[source, '#define VALUE 42', 'value.h']"
      copies: each(i, 3, hipHostMalloc(_, len(texts[i]) + 1, 0))
    setup:
      - each(i, 3, hipMemcpy(copies[i], texts[i], len(texts[i]) + 1, hipMemcpyHostToHost))
    args:
      src: copies[0]
      name: null
      numHeaders: 1
      headers: ["copies[1]"]
      includeNames: ["copies[2]"]
    steps:
      - call
      - each(i, 3, hipMemcpy(copies[i], '@@@@', 4, hipMemcpyHostToHost))
      - hiprtcCompileProgram(prog, 0, null)
  long-source:
    summary: What matters stands after 128 KiB of comments.
    include: [loads-its-code]
    setup:
      - let:
          padding: "'/* 16 bytes. */ '"
      - for: {i: 13}
        steps:
          - let: {padding: padding + padding}
    args: {src: padding + source}
    steps: *compiled
  empty-source:
    args:
      src: "''"
    expect: {nvidia: hipSuccess, default: HIPRTC_ERROR_INVALID_INPUT}
    differs: hipRTC takes an empty source or header for a mistake, and NVRTC compiles it to nothing.
  empty-header:
    args:
      numHeaders: 1
      headers: "['']"
      includeNames: "['empty.h']"
    expect: {nvidia: hipSuccess, default: HIPRTC_ERROR_INVALID_INPUT}
    differs: hipRTC takes an empty source or header for a mistake, and NVRTC compiles it to nothing.

negative:
  null-output:
    args: {prog: null}
    expect: [HIPRTC_ERROR_INVALID_PROGRAM, HIPRTC_ERROR_INVALID_INPUT]
  null-source:
    args: {src: null}
    expect: HIPRTC_ERROR_INVALID_INPUT
    bugs: [amd-rtc-null-source]
  negative-count:
    args: {numHeaders: -1}
    expect: HIPRTC_ERROR_INVALID_INPUT
  null-headers:
    args:
      numHeaders: 1
      includeNames: "['one.h']"
    expect: HIPRTC_ERROR_INVALID_INPUT
  null-names:
    args:
      numHeaders: 1
      headers: "['// one']"
    expect: HIPRTC_ERROR_INVALID_INPUT
