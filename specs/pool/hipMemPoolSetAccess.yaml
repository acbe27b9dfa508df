api: hipMemPoolSetAccess
summary: Lets devices use a pool's memory.
include: [own-pool]
devices: gpus

params:
  gpus: [1, 2]

given:
  user:
    type: hipMemLocationTypeDevice
    id: dev[gpus - 1]

args:
  mem_pool: own
  desc_list:
    - {location: user, flags: hipMemAccessFlagsProtReadWrite}
  count: 1

then:
  - check: hipMemPoolGetAccess(_, own, user) == hipMemAccessFlagsProtReadWrite

cases:
  used-by-peer:
    requires: [peers]
    params: {gpus: [2]}
    given:
      memory: hipMallocFromPoolAsync(_, 4KiB, own, null)
      s: on(dev[1], hipStreamCreate(_))
    then:
      - hipStreamSynchronize(null)
      - track(device, memory, 4KiB)
      - do: on(dev[1], hipMemsetAsync(memory, 7, 1KiB, s))
        effect: fill(memory, 7, 1KiB)
  two-at-once:
    params: {gpus: [2]}
    args:
      desc_list:
        - {location: properties.location, flags: hipMemAccessFlagsProtReadWrite}
        - {location: user, flags: hipMemAccessFlagsProtReadWrite}
      count: 2
  none-at-all:
    args: {count: 0}

negative:
  null-pool:
    args: {mem_pool: null}
    expect: hipErrorInvalidValue
  null-list:
    args: {desc_list: null}
    expect: hipErrorInvalidValue
    bugs: [nvidia-pool-set-access-null-list]
  invalid-location:
    args:
      desc_list[0].location.type: hipMemLocationTypeInvalid
    expect: {nvidia: hipErrorNotSupported, default: hipErrorInvalidValue}
  no-such-device:
    params:
      number: {too-high: 999, negative: -1}
    args:
      desc_list[0].location.id: number
    expect: hipErrorInvalidDevice
  unknown-flags:
    args:
      desc_list[0].flags: 4
    expect: hipErrorInvalidValue
  owner-locked-out:
    args:
      desc_list[0].flags: hipMemAccessFlagsProtNone
    expect: hipErrorInvalidDevice
  more-than-there-are-devices:
    summary: AMD's runtime takes one entry for each device at most.
    given:
      grant: {location: user, flags: hipMemAccessFlagsProtReadWrite}
    args:
      desc_list: each(i, 65, grant)
      count: 65
    expect: {nvidia: hipSuccess, default: hipErrorInvalidDevice}
