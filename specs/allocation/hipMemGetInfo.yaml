api: hipMemGetInfo
summary: Reports the current device's free and total memory.
tags: [allocation]

given:
  in_use: buffer(device, 4KiB)

args:
  free: _
  total: _

then: &checks
  - check:
      - total == hipDeviceTotalMem(_, hipGetDevice(_))
      - free > 0
      - free <= total

include:
  - on-each-device
  - allowed-in-relaxed-capture
  - repeatable: {checks: *checks}

cases:
  second-device:
    devices: 2
    before:
      - hipSetDevice(dev[1])
  follows-allocations:
    summary: Free memory falls with an allocation and comes back. Another process may spoil any round, so one is enough.
    steps:
      - hipDeviceSynchronize()
      - let: {fell: false, rose: false}
      - for: {i: 200}
        steps:
          - if: not (fell and rose)
            steps:
              # A varying number of calls keeps the rounds out of step with a process that allocates in a loop.
              - for: {j: 1 + i % 3}
                steps: [call]
              - let:
                  at_first: free
                  block: hipMalloc(_, 128MiB)
              - for: {j: 1 + i % 2}
                steps: [call]
              - let: {while_held: free}
              - hipFree(block)
              - call
              - let:
                  fell: fell or at_first - while_held >= 120MiB and at_first - while_held <= 136MiB
                  rose: rose or free - while_held >= 120MiB and free - while_held <= 136MiB
      - check: [fell, rose]
  only-total:
    args: {free: null}
    then:
      - check: total == hipDeviceTotalMem(_, dev[0])
  only-free:
    args: {total: null}
    then:
      - check: free <= hipDeviceTotalMem(_, dev[0])
  neither:
    args: {free: null, total: null}
    then: []
  of-the-current-device:
    summary: An allocation shows on its own device, whichever that is. Another process may spoil any round.
    devices: all
    requires:
      - device_count > 1
    steps:
      - for: {i: len(dev)}
        steps:
          - hipSetDevice(dev[i])
          - let: {fell: false}
          - for: {round: 100}
            steps:
              - if: not fell
                steps:
                  - call
                  - let:
                      at_first: free
                      block: hipMalloc(_, 32MiB)
                  - call
                  - hipFree(block)
                  - let:
                      fell: at_first - free >= 30MiB
          - check: fell
