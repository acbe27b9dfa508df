name: two-processes
summary: Processes that share a device keep out of each other's memory and work.
tags: [process]

given:
  ours: buffer(device, 1MiB)
  s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  begun: gate()
  done: gate()

steps:
  - process:
      - let:
          theirs: buffer(device, 1MiB)
      - open(begun)
      - for: {i: 50}
        steps:
          - do: hipMemsetAsync(theirs + 100 * i, i, 512KiB, null)
            effect: fill(theirs + 100 * i, i, 512KiB)
    as: peer
  - wait(begun)
  - for: {i: 50}
    steps:
      - do: hipMemsetAsync(ours + 100 * i, 255 - i, 512KiB, s)
        effect: fill(ours + 100 * i, 255 - i, 512KiB)

cases:
  waits-for-its-own-work:
    summary: A process that waits for the device does not wait for a stream of another.
    steps:
      - hold(s, done)
      - do: hipMemsetAsync(ours, 1, 1MiB, s)
        effect: fill(ours, 1, 1MiB)
      - process:
          - buffer(device, 1MiB)
          - hipDeviceSynchronize()
      - do: hipStreamQuery(s)
        expect: hipErrorNotReady
      - open(done)
