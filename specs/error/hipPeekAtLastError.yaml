api: hipPeekAtLastError
summary: Returns the calling thread's last error, and leaves it there.
include:
  - returns-the-last-error: {kept: true}
omit: [from-event-creation, from-forbidden-synchronization]

cases:
  until-it-is-taken:
    steps:
      - call: {}
        expect: fault
      - do: hipGetLastError()
        expect: fault
      - call
