extends: last-error.yaml
api: hipPeekAtLastError
summary: Returns the calling thread's last error, and leaves it there.
omit: [from-event-creation, from-forbidden-synchronization]

given:
  kept: true

cases:
  until-it-is-taken:
    steps:
      - call: {}
        expect: fault
      - do: hipGetLastError()
        expect: fault
      - call
