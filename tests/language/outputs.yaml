api: hipMemGetInfo  #=> passed
args: {free: _, total: _}
then:
  - check: 0 < free and free <= total and not untouched(free) and not untouched(total)

cases:
  a-written-output-is-not-untouched:
    then:
      - check: untouched(total)  #=> failed by check
  out-starts-as-its-value-and-is-written:  #=> passed
    args:
      free: out(1)
    after:
      - check: free != 1
  outputs-are-new-for-each-call:  #=> passed
    steps:
      - call
      - let: {before: free}
      - hipMalloc(_, 8MiB)
      - call
      - check: free < before
  one-output-is-the-value:  #=> passed
    steps:
      - check: hipGetDeviceCount(_) == 4 and hipGetDeviceCount(out(9)) == 4
  several-outputs-are-fields:  #=> passed
    steps:
      - let:
          made: hipMallocPitch(_, _, 10, 2)
      - check: made.ptr != null and made.pitch >= 10
  a-struct-output:  #=> passed
    steps:
      - let:
          b: buffer(device, 8)
          about: hipPointerGetAttributes(_, b)
      - check: about.device == dev[0] and about.devicePointer == b and about.type == hipMemoryTypeDevice
  a-signed-output:  #=> passed
    steps:
      - check: hipDeviceGetStreamPriorityRange(_, _).greatestPriority < 0
  out-gives-void-its-type:  #=> passed
    steps:
      - let:
          b: buffer(device, 8)
      - check: hipPointerGetAttribute(out(-1, int), HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, b) == dev[0]
      - check: hipPointerGetAttribute(out(null, hipDeviceptr_t), HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, b) == b
  out-may-start-as-the-pattern:  #=> passed
    steps:
      - check: hipPointerGetAttribute(out(_, int), HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, buffer(device, 8)) == dev[0]
  out-carries-a-value-in-and-out:  #=> passed
    given:
      graph: hipGraphCreate(_, 0)
      first: hipGraphAddEmptyNode(_, graph, null, 0)
      second: hipGraphAddEmptyNode(_, graph, [first], 1)
    steps:
      - check: hipGraphGetNodes(graph, null, _) == 2
      - let:
          found: hipGraphGetNodes(graph, out([null, null, null]), out(3))
      - check: found.numNodes == 2 and found.nodes == [first, second, null]
  a-pointer-that-the-runtime-gave-is-indexed:  #=> passed
    given:
      s: hipStreamCreate(_)
      b: buffer(device, 8)
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - hipMemsetAsync(b, 0, 8, s)
      - let:
          capture: hipStreamGetCaptureInfo_v2(s, _, _, _, _, _)
      - check: hipGraphNodeGetType(capture.dependencies_out[0], _) == hipGraphNodeTypeMemset
  a-text-output:  #=> passed
    steps:
      - check: len(hipDeviceGetName(_, 64, dev[0])) > 0
      - check: hipGetErrorName(hipErrorInvalidValue) == 'hipErrorInvalidValue'
