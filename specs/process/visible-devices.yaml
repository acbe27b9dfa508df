name: visible-devices
summary: A list of visible devices chooses and orders a process's devices. Each is known by its address on the bus.
tags: [environment, process]
devices: 2

params:
  list:
    second-alone: {hip: 1, rocr: null, seen: [1]}
    reordered: {hip: [1, 0], rocr: null, seen: [1, 0]}
    by-uuid: {hip: ["'GPU-1'", "'GPU-0'"], rocr: null, seen: [1, 0]}
    ends-at-an-invalid-one: {hip: [1, -1, 0], rocr: null, seen: [1]}
    ends-at-one-too-high: {hip: [1, 2, 0], rocr: null, seen: [1]}
    of-the-driver: {hip: null, rocr: [1, 0], seen: [1, 0]}
    behind-the-drivers: {hip: 0, rocr: [1, 0], seen: [1]}

given:
  buses: each(i, len(dev), hipDeviceGetPCIBusId(_, 32, dev[i]))

steps:
  - process:
      - check: hipGetDeviceCount(_) == len(list.seen)
      - check: each(i, len(list.seen), hipDeviceGetPCIBusId(_, 32, i) == buses[list.seen[i]])
      - do: hipSetDevice(len(list.seen))
        expect: hipErrorInvalidDevice
      - for: {i: len(list.seen)}
        steps:
          - hipSetDevice(i)
          - check: hipPointerGetAttributes(_, buffer(device, 4KiB)).device == i
    environment: {HIP_VISIBLE_DEVICES: list.hip, ROCR_VISIBLE_DEVICES: list.rocr}

cases:
  one-device:
    devices: 1
    params:
      list:
        by-uuid-up-to-an-invalid-one: {hip: ["'GPU-0'", -1, 0], rocr: null, seen: [0]}
  none-is-left:
    summary: A list ends at its first invalid item, so the valid one after it does not count.
    devices: 1
    params:
      list:
        too-high: {hip: [1, 0]}
        unknown-uuid: {hip: "'GPU-0123456789abcdef'"}
    steps:
      - process:
          - do: hipGetDeviceCount(_)
            expect: hipErrorNoDevice
        environment: {HIP_VISIBLE_DEVICES: list.hip}
  repeated:
    devices: 1
    params:
      list:
        twice: {hip: [0, 0]}
    differs: CUDA takes a list that repeats a device for invalid as a whole. AMD's runtime passes over the repeat.
    steps:
      - process:
          - if: amd
            steps:
              - check: hipGetDeviceCount(_) == 1
          - if: nvidia
            steps:
              - do: hipGetDeviceCount(_)
                expect: hipErrorInvalidDevice
        environment: {HIP_VISIBLE_DEVICES: list.hip}
