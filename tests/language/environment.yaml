#: flags --sim-devices 3
name: environment
summary: The simulator's devices have the PCI buses 1, 2 and 3.

cases:
  sees-only-its-own:  #=> passed
    devices: 2
    environment: {ANYTHING: 1}
    steps:
      - check: [hipGetDeviceCount(_) == 2, device_count == 2, 'dev == [0, 1]']
  from-an-axis:  #=> passed
    devices: 2
    params:
      list:
        reordered: {items: [1, 0], count: 2}
        one:
          items:
            - dev[1]
          count: 1
        by-uuid: {items: ["'GPU-1'", 0], count: 2}
        not-its-own: {items: [0, 2, 1], count: 1}
    environment: {ROCR_VISIBLE_DEVICES: list.items}
    given:
      b: buffer(device, 64)
    steps:
      - check: hipGetDeviceCount(_) == list.count
  one-list-behind-another:  #=> failed by check: its environment has ROCR_VISIBLE_DEVICES=1, HIP_VISIBLE_DEVICES='0,1', no OTHER
    devices: 2
    environment:
      ROCR_VISIBLE_DEVICES: 1
      HIP_VISIBLE_DEVICES: 0,1
      OTHER: null
    steps:
      - check: hipGetDeviceCount(_) == 2
  all-devices:  #=> passed
    devices: all
    environment: {CUDA_VISIBLE_DEVICES: dev}
    steps:
      - check: hipGetDeviceCount(_) == 3
  too-few-devices:  #=> skipped: needs 4 devices
    devices: 4
    environment: {ANYTHING: 1}
    steps: [hipDeviceSynchronize()]
  hides-them-all:  #=> passed
    environment: {HIP_VISIBLE_DEVICES: -1}
    steps:
      - do: hipSetDevice(0)
        expect: hipErrorNoDevice
  no-device:  #=> passed
    devices: 0
    given:
      h: buffer(pageable, 64)
    steps:
      - check: len(dev) == 0
      - do: hipMemset(h, 0, 64)
        expect: hipErrorNoDevice
  no-device-to-allocate-on:  #=> failed by code: hipErrorNoDevice
    devices: 0
    steps:
      - hipMalloc(_, 64)
  wrong-bytes:  #=> failed by data
    environment: {ANYTHING: "'a \"b\" $c'"}
    given:
      b: buffer(device, 64)
    steps:
      - hipMemset(b, 0, 64)
      - hipFree(b)
  cold:  #=> passed
    isolate: cold
    steps:
      - let:
          b: track(device, hipMalloc(_, 64), 64)
      - check: hipGetDeviceCount(_) == 1
