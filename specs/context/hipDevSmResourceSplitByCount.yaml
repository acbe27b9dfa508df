api: hipDevSmResourceSplitByCount
summary: Splits processors into equal groups of at least some size, and a remainder.
include: [on-each-device, harmless-during-capture]
tags: [context]

params:
  least: [8, 1, 12]
  wanted: [2, 1]

given:
  whole: hipDeviceGetDevResource(home, _, hipDevResourceTypeSm)

args:
  result: out([{}, {}, {}])
  nbGroups: out(wanted)
  input: whole
  remainder: _
  flags: 0
  minCount: least

then:
  - check: nbGroups == wanted
  - for: {i: wanted}
    steps:
      - check:
          - result[i].type == hipDevResourceTypeSm
          - result[i].sm.smCount >= least and result[i].sm.smCount == result[0].sm.smCount
  - check: result[wanted].type == hipDevResourceTypeInvalid
  - check: remainder.sm.smCount == whole.sm.smCount - wanted * result[0].sm.smCount

cases:
  only-counts:
    summary: With no room for the groups, it says how many there would be.
    args: {result: null, nbGroups: _, remainder: null}
    then:
      - check: nbGroups >= 2 and nbGroups * least <= whole.sm.smCount
  without-remainder:
    args: {remainder: null}
    then:
      - check: nbGroups == wanted and result[1].sm.smCount >= least
  fewer-than-asked-for:
    args: {minCount: whole.sm.smCount, remainder: null}
    then:
      - check: nbGroups == 1 and result[0].sm.smCount == whole.sm.smCount
  finer:
    summary: Groups may be smaller if their processors need not be scheduled together.
    params: {least: [2]}
    args: {flags: hipDevSmResourceSplitIgnoreSmCoscheduling}
    after:
      - check: result[0].sm.smCount == 2

negative:
  null-count:
    args: {nbGroups: null}
    expect: hipErrorInvalidValue
  null-input:
    args: {input: null}
    expect: hipErrorInvalidValue
  input-of-no-type:
    args: {input.type: hipDevResourceTypeInvalid}
    expect: hipErrorInvalidResourceType
  more-than-there-are:
    requires: [nvidia]  # By its source, AMD's runtime does not look for this.
    args: {minCount: whole.sm.smCount + 8}
    expect: hipErrorInvalidResourceConfiguration
  split-again:
    requires: [nvidia]  # By its source, AMD's runtime does not look for this.
    args:
      input: hipDevSmResourceSplitByCount(_, out(1), whole, null, 0, 32).result
    expect: hipErrorInvalidResourceConfiguration
