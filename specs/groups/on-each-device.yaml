group: on-each-device
summary: The valid case with all that it is given made on the device `home`. Include it ahead of any other group.

# These come first, so a case that replaces them has changed device before anything else is made.
given:
  home: dev[0]
  at_home: null

# Any device may be `dev[0]`, so these cases choose by number: a fault of one device then shows in every run.
cases:
  on-each-device:
    devices: all
    params:
      rank: {first: 0, second: 1, last: 2}
    requires:
      - device_count > max(rank, 1)
    given:
      home: min(dev) if rank == 0 else max(dev) if rank == 2 else
            min(each(i, len(dev), dev[i] if dev[i] > min(dev) else INT_MAX))
      at_home: hipSetDevice(home)
  from-another-device:
    summary: Another device is current than the one that the call's memory and handles belong to.
    devices: all
    params:
      rank: {first: 0, last: 2}
    requires:
      - device_count > 1
    given:
      home: min(dev) if rank == 0 else max(dev)
      at_home: hipSetDevice(home)
    before:
      - hipSetDevice(max(dev) if rank == 0 else min(dev))
