api: hipMemAddressFree
summary: Gives back a reserved range of addresses.
include: [physical-memory]

params:
  granules: [2, 1, 1000]

given:
  range: hipMemAddressReserve(_, granules * granule, 0, null, 0)

args:
  devPtr: range
  size: granules * granule

cases:
  can-be-reserved-again:
    then:
      - check: hipMemAddressReserve(_, size, 0, range, 0) == range
  after-unmapping:
    requires:
      - since(6, 2) # HIP 6.1 cannot map a part of a range.
    setup:
      - hipMemMap(range, granule, 0, hipMemCreate(_, granule, properties, 0), 0)
      - hipMemUnmap(range, granule)

negative:
  null-ptr:
    args: {devPtr: null}
    expect: hipErrorInvalidValue
  zero-size:
    args: {size: 0}
    expect: hipErrorInvalidValue
  wrong-size:
    args: {size: granule}
    expect: hipErrorInvalidValue
    bugs: [amd-address-free-ignores-size]
  twice:
    before:
      - hipMemAddressFree(range, granules * granule)
    expect: hipErrorInvalidValue
    bugs: [amd-address-free-twice]
