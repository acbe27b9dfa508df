format: 1
name: memory-in-kernels
summary: A kernel reads one block of each allocator and writes another, and whoever waits for it sees what it wrote.
tags: [memory]
requires: [kernels]
include: [on-each-device]
omit: [from-another-device]

params:
  memory: every-mapped-memory
  wait: {stream: 0, device: 1, event: 2}

given:
  s: hipStreamCreate(_)
  done: hipEventCreate(_)
  source: buffer(memory, 8KiB)
  target: buffer(memory, 8KiB)
  on_host: memory == pinned or memory == registered or memory == managed
  # The device may know registered memory by another address than the host.
  read: hipHostGetDevicePointer(_, source, 0) if memory == registered else source
  written: hipHostGetDevicePointer(_, target, 0) if memory == registered else target
  blocks: {x: 8, y: 1, z: 1}
  threads: {x: 64, y: 1, z: 1}

setup:
  # CUDA loads a kernel at its first use, which may wait for the device.
  - hipFuncGetAttributes(_, host_symbol('hipspec_square'))

steps:
  - for: {round: 3}
    steps:
      - if: on_host
        steps:
          - write(source, round + 2, 8KiB)
      - if: not on_host
        steps:
          - launch(s, fill, source, (round + 2) * 0x01010101, 2KiB)
      - do: >-
          hipLaunchKernel(host_symbol('hipspec_square'), blocks, threads,
            [out(written, hipDeviceptr_t), out(read, hipDeviceptr_t), out(8KiB, size_t)], 0, s)
        effect: fill(target, (round + 2) * (round + 2), 8KiB)
      - hipEventRecord(done, s)
      - hipStreamSynchronize(s) if wait == 0 else hipDeviceSynchronize() if wait == 1 else hipEventSynchronize(done)
      - verify(target)

cases:
  each-stream:
    params:
      memory: [pinned, registered, managed, pooled]
      queue: graph-streams
    given: {s: queue}
  host-addresses-of-registered-memory:
    requires:
      - attribute(hipDeviceAttributeCanUseHostPointerForRegisteredMem) == 1
    params: {memory: [registered]}
    given: {read: source, written: target}
  pinned-with-flags:
    params:
      memory: [pinned]
      wait: all
      choice:
        portable: hipHostMallocPortable
        mapped: hipHostMallocMapped
        all-three: hipHostMallocPortable | hipHostMallocMapped | hipHostMallocWriteCombined
    given: &flagged
      source: track(pinned, hipHostMalloc(_, 8KiB, choice), 8KiB)
      target: track(pinned, hipHostMalloc(_, 8KiB, choice), 8KiB)
      read: hipHostGetDevicePointer(_, source, 0)
      written: hipHostGetDevicePointer(_, target, 0)
  coherent-or-not:
    summary: Only an event that releases to the system has to make memory that is not coherent visible.
    requires: [amd]
    params:
      memory: [pinned]
      wait: all
      choice: [hipHostMallocDefault, hipHostMallocCoherent, hipHostMallocNonCoherent]
      scope: [hipEventReleaseToSystem, hipEventDefault, hipEventReleaseToDevice, hipEventDisableSystemFence]
    where: wait != 2 or choice != hipHostMallocNonCoherent or scope == hipEventReleaseToSystem
    given:
      <<: *flagged
      done: hipEventCreateWithFlags(_, scope)
  older-pinned-allocators:
    params:
      memory: [pinned]
      wait: all
      allocator: {hipMallocHost: 0, hipMemAllocHost: 1, hipHostAlloc: 2}
    given:
      blocks_of: >-
        each(i, 2, hipMallocHost(_, 8KiB) if allocator == 0 else hipMemAllocHost(_, 8KiB) if allocator == 1 else
          hipHostAlloc(_, 8KiB, 0))
      source: track(pinned, blocks_of[0], 8KiB)
      target: track(pinned, blocks_of[1], 8KiB)
  pitched:
    params: {memory: [device]}
    given:
      source: pitched(device, 1KiB, 8)
      target: pitched(device, 1KiB, 4, depth = 2)
  device-memory-with-flags:
    requires: [amd]
    params:
      memory: [device]
      choice: [hipDeviceMallocFinegrained, hipDeviceMallocUncached]
    given:
      source: track(device, hipExtMallocWithFlags(_, 8KiB, choice), 8KiB)
      target: track(device, hipExtMallocWithFlags(_, 8KiB, choice), 8KiB)
  managed-with-advice:
    params:
      memory: [managed]
      advice: [hipMemAdviseSetReadMostly, hipMemAdviseSetPreferredLocation, hipMemAdviseSetAccessedBy]
      prefetched: [false, true]
    before:
      - for: {i: 2}
        steps:
          - hipMemAdvise([source, target][i], 8KiB, advice, home)
          - if: prefetched
            steps:
              - hipMemPrefetchAsync([source, target][i], 8KiB, home, s)
      - hipStreamSynchronize(s)
  managed-and-attached:
    params:
      memory: [managed]
      attach: [hipMemAttachSingle, hipMemAttachGlobal]
    given:
      source: track(managed, hipMallocManaged(_, 8KiB, hipMemAttachHost), 8KiB)
      target: track(managed, hipMallocManaged(_, 8KiB, hipMemAttachHost), 8KiB)
    before:
      - hipStreamAttachMemAsync(s, source, 0, attach)
      - hipStreamAttachMemAsync(s, target, 0, attach)
      - hipStreamSynchronize(s)
  by-another-device:
    devices: 2
    requires: [peers]
    params: {memory: all}
    where: memory != pooled
    given:
      s: on(dev[1], hipStreamCreate(_))
      done: on(dev[1], hipEventCreate(_))
    before:
      - hipSetDevice(dev[1])
      - hipDeviceEnablePeerAccess(dev[0], 0)
  registered-in-chunks:
    summary: One kernel runs over two ranges that were registered one by one.
    requires:
      - not sim  # its kernels keep to one allocation
      - attribute(hipDeviceAttributeCanUseHostPointerForRegisteredMem) == 1
    params: {memory: [pageable]}
    given: {on_host: true}
    before:
      - for: {i: 4}
        steps:
          - hipHostRegister([source, target][i / 2] + i % 2 * 4KiB, 4KiB, hipHostRegisterDefault)
