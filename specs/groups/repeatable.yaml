group: repeatable
summary: The call gives the right answer each time, and not only the first.
takes:
  - checks  # the steps that check one call, which are usually the spec's `then`

cases:
  repeated:
    steps:
      - for: {round: 20}
        steps:
          - call
          - if: returned == hipSuccess
            steps: $checks
    then: []
