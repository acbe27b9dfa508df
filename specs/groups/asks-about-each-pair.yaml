group: asks-about-each-pair
summary: The answer holds for every two devices, in both directions, whichever device is current.
takes:
  - from    # the arguments that name the two devices
  - to
  - checks  # the steps that check one call by its arguments, which are usually the spec's `then`

cases:
  each-pair:
    devices: all
    requires:
      - device_count > 1
    steps:
      - for: {turn: len(dev) * len(dev) * len(dev)}
        steps:
          - if: turn % len(dev) != turn / len(dev) % len(dev)
            steps:
              - hipSetDevice(dev[turn / len(dev) / len(dev)])
              - call:
                  $from: dev[turn % len(dev)]
                  $to: dev[turn / len(dev) % len(dev)]
              - if: returned == hipSuccess
                steps: $checks
    then: []
