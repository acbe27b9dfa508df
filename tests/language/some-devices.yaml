#: flags --devices 1,3
extends: base/count.yaml  #=> passed
then:
  - check: device_count == 4 and count == 4

cases:
  all-is-what-the-run-may-use:  #=> passed
    devices: all
    requires: [device_count == 2]
    after:
      - check: min(dev) == 1 and max(dev) == 3 and len(dev) == 2
  too-few-of-them:  #=> skipped: 3 devices
    devices: 3
