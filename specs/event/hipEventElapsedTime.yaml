api: hipEventElapsedTime
summary: Gives the milliseconds between the records of two events.
include: [every-stream]
tags: [event]

given:
  first: hipEventCreate(_)
  second: hipEventCreate(_)

# The first event is complete before the delay starts, so the whole delay lies between the two.
setup:
  - hipEventRecord(first, s)
  - hipEventSynchronize(first)
  - delay(s, 3)
  - hipEventRecord(second, s)
  - hipEventSynchronize(second)

args:
  ms: _
  start: first
  stop: second

# The upper bound allows for a loaded machine, and is still below the figure in microseconds.
then:
  - check: ms >= 2.9 and ms < 2900

cases:
  blocking-events:
    given:
      first: hipEventCreateWithFlags(_, hipEventBlockingSync)
      second: hipEventCreateWithFlags(_, hipEventBlockingSync)
  same-event:
    args: {start: second}
    then:
      - check: ms == 0
  reversed:
    args: {start: second, stop: first}
    then:
      - check: ms <= -2.9 and ms > -2900
  repeatable:
    then:
      - check: ms == hipEventElapsedTime(_, first, second)
  adds-up:
    given:
      third: hipEventCreate(_)
    then:
      - delay(s, 2)
      - hipEventRecord(third, s)
      - hipEventSynchronize(third)
      - let:
          gap: hipEventElapsedTime(_, first, third) - ms - hipEventElapsedTime(_, second, third)
      - check: gap > -0.1 and gap < 0.1
  latest-record-counts:
    before:
      - delay(s, 2)
      - hipEventRecord(first, s)
      - hipEventSynchronize(first)
    then:
      - check: ms <= -1.9
  two-streams:
    given:
      other: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    before:
      - hipEventRecord(second, other)
      - hipEventSynchronize(second)
  from-another-device:
    devices: 2
    before:
      - hipSetDevice(dev[1])

negative:
  null-ms:
    args: {ms: null}
    expect: hipErrorInvalidValue
  null-start:
    args: {start: null}
    expect: hipErrorInvalidHandle
  null-stop:
    args: {stop: null}
    expect: hipErrorInvalidHandle
  start-never-recorded:
    args:
      start: hipEventCreate(_)
    expect: hipErrorInvalidHandle
  stop-never-recorded:
    args:
      stop: hipEventCreate(_)
    expect: hipErrorInvalidHandle
  untimed:
    params: {is_start: [true, false]}
    given:
      untimed: hipEventCreateWithFlags(_, hipEventDisableTiming)
    before:
      - hipEventRecord(untimed, s)
      - hipEventSynchronize(untimed)
    args:
      start: untimed if is_start else first
      stop: second if is_start else untimed
    expect: hipErrorInvalidHandle
  pending:
    before:
      - delay(s, 150)
      - hipEventRecord(second, s)
    expect: hipErrorNotReady
    after:
      - do: hipEventElapsedTime(_, second, first)
        expect: hipErrorNotReady
  two-devices:
    devices: 2
    given:
      foreign: on(dev[1], hipEventCreate(_))
    before:
      - on(dev[1], hipEventRecord(foreign, null))
      - hipEventSynchronize(foreign)
    args: {stop: foreign}
    expect: hipErrorInvalidHandle
