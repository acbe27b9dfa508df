extends: hipStreamSynchronize_spt.yaml
api: hipStreamQuery_spt
summary: Says whether a stream's work is done. The null stream is the thread's own.

# Success is allowed at once only if the work is done by then, so no delay is too short.
steps:
  - call: {}
    expect: [hipSuccess, hipErrorNotReady]
  - if: returned == hipSuccess
    steps:
      - verify(h)
  - hipStreamSynchronize(meant)
  - call

negative:
  capturing:
    setup: []
    steps: [call]
