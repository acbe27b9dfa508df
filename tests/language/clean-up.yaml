# One device pair and one worker, so each case meets what the ones before it left behind.
#: flags --sim-devices 2
extends: base/count.yaml  #=> passed
devices: 2
params:
  round: [1, 2, 3, 4]
setup:
  - hipPeekAtLastError()
  - check: hipGetDevice(_) == dev[0]
  - check: hipMemGetInfo(_, _).total - hipMemGetInfo(_, _).free < 8MiB

cases:
  memory-is-released:  #=> passed
    params: {round: all}
    after:
      - hipMalloc(_, 8MiB)
      - hipMallocPitch(_, _, 4KiB, 2KiB)
      - on(dev[1], hipMalloc(_, 8MiB))
      - thread:
          - hipMalloc(_, 8MiB)
  memory-is-released-after-a-failure:  #=> failed by check
    params: {round: all}
    after:
      - hipMalloc(_, 8MiB)
      - check: count == 0
  memory-is-released-after-a-skip:  #=> skipped
    params: {round: all}
    after:
      - hipMalloc(_, 8MiB)
      - do: hipSetDevice(-1)
        skip_on: hipErrorInvalidDevice
  peer-access-is-undone:  #=> passed
    params: {round: all}
    after:
      - hipDeviceEnablePeerAccess(dev[1], 0)
      - on(dev[1], hipDeviceEnablePeerAccess(dev[0], 0))
  peer-access-undone-in-one-direction-by-a-step:  #=> passed
    params: {round: all}
    after:
      - hipDeviceEnablePeerAccess(dev[1], 0)
      - on(dev[1], hipDeviceEnablePeerAccess(dev[0], 0))
      - hipDeviceDisablePeerAccess(dev[1])
  registration-is-undone:  #=> passed
    params: {round: all}
    after:
      - hipHostRegister(buffer(pageable, 4KiB), 4KiB, 0)
  the-last-error-and-the-device-are-reset:  #=> passed
    params: {round: all}
    after:
      - hipSetDevice(dev[1])
      - do: hipSetDevice(-1)
        expect: hipErrorInvalidDevice
  what-a-step-released-is-not-released-again:  #=> passed
    given:
      s: hipStreamCreate(_)
    after:
      - hipEventDestroy(hipEventCreate(_))
      - hipGraphDestroy(hipGraphCreate(_, 0))
      - hipHostFree(buffer(pinned, 8))
      - hipFree(pitched(device, 8, 8))
      - hipFreeAsync(hipMallocAsync(_, 64, s), s)
      - hipFreeAsync(buffer(device, 64), s)
      - hipStreamDestroy(s)
  what-a-refused-call-did-not-make-is-not-released:  #=> passed
    after:
      - do: hipStreamCreateWithFlags(_, 999)
        expect: hipErrorInvalidValue
  a-reset-releases-everything-on-its-device:  #=> passed
    params: {round: all}
    after:
      - buffer(device, 64)
      - hipStreamCreate(_)
      - hipDeviceReset()
  a-reset-spares-the-other-device:  #=> failed by data
    after:
      - on(dev[1], hipMemset(buffer(device, 64), 0, 64))
      - hipDeviceReset()
  a-buffer-inside-a-pitched-allocation-is-released-with-it:  #=> passed
    given:
      flat: hipMallocPitch(_, _, 64, 4)
      extent: {width: 64, height: 4, depth: 4}
      deep: hipMalloc3D(_, extent)
    after:
      - track(device, flat.ptr + 3 * flat.pitch, 64)
      - track(device, deep.ptr + 15 * deep.pitch, 64)
      - hipFree(flat.ptr)
      - hipFree(deep.ptr)
  a-level-is-released-with-its-mipmapped-array:  #=> passed
    given:
      format: {x: 32, f: hipChannelFormatKindUnsigned}
      extent: {width: 16, height: 8}
      mipmapped: hipMallocMipmappedArray(_, format, extent, 2, 0)
    after:
      - track_array(hipGetMipmappedArrayLevel(_, mipmapped, 1), 4, 8, 4)
      - hipFreeMipmappedArray(mipmapped)
  a-level-of-another-mipmapped-array-is-still-compared:  #=> failed by data
    given:
      format: {x: 32, f: hipChannelFormatKindUnsigned}
      extent: {width: 16, height: 8}
      kept: track_array(hipGetMipmappedArrayLevel(_, hipMallocMipmappedArray(_, format, extent, 2, 0), 1), 4, 8, 4)
    after:
      - hipMemcpy2DToArray(kept, 0, 0, buffer(pinned, 128), 32, 32, 4, hipMemcpyHostToDevice)
      - hipFreeMipmappedArray(hipMallocMipmappedArray(_, format, extent, 2, 0))
  a-capture-that-a-thread-left-open-is-ended:  #=> passed
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
    given:
      s: hipStreamCreate(_)
    after:
      - thread:
          - hipStreamBeginCapture(s, mode)
