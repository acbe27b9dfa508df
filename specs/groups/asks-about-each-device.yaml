group: asks-about-each-device
summary: The answer is about the device that was named, whichever device is current.
takes:
  - argument: device  # the argument that names the device
  - checks            # the steps that check one call by its arguments, which are usually the spec's `then`

cases:
  each-device-from-each:
    devices: all
    requires:
      - device_count > 1
    steps:
      - for: {pair: len(dev) * len(dev)}
        steps:
          - hipSetDevice(dev[pair / len(dev)])
          - call:
              $argument: dev[pair % len(dev)]
          - if: returned == hipSuccess
            steps: $checks
    then: []
