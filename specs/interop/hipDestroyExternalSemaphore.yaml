api: hipDestroyExternalSemaphore
summary: Ends the import of a semaphore. Only a graphics API can make one, so the call here is refused.
tags: [interop]

args:
  extSem: null

steps:
  - call: {}
    expect: hipErrorInvalidValue
