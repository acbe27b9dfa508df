api: hipExtGetLastError
summary: Returns what the thread's last call returned, as hipGetLastError did before HIP 7, and clears it.
include:
  - returns-the-last-error: {kept: false}
omit: [after-not-ready, from-event-creation, from-forbidden-synchronization]

cases:
  after-a-success:
    summary: A successful call clears the error.
    steps: [call]
