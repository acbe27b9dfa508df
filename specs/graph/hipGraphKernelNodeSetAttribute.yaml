api: hipGraphKernelNodeSetAttribute
summary: Sets one launch attribute of a kernel node.
include:
  - on-each-device
  - graph-with-kernel-nodes
  - harmless-during-capture

args:
  hNode: n
  attr: hipLaunchAttributeCooperative
  value: cooperating

then:
  - check: hipGraphKernelNodeGetAttribute(n, attr, _).cooperative == value.cooperative
  - check: hipGraphKernelNodeGetAttribute(other, attr, _).cooperative == 0

cases:
  back-again:
    before:
      - hipGraphKernelNodeSetAttribute(n, hipLaunchAttributeCooperative, cooperating)
    args: {value.cooperative: 0}

  priority:
    given:
      range: hipDeviceGetStreamPriorityRange(_, _)
    args:
      attr: hipLaunchAttributePriority
      value: {priority: range.greatestPriority}
    then:
      - check: hipGraphKernelNodeGetAttribute(n, attr, _).priority == range.greatestPriority
    bugs: [amd-kernel-node-priority-refused]

  access-policy-window:
    params: {ratio: [0.0, 0.5, 1.0]}
    args: &window
      attr: hipLaunchAttributeAccessPolicyWindow
      value:
        accessPolicyWindow:
          base_ptr: b
          num_bytes: 256 if nvidia else 0 # AMD's largest window is empty.
          hitRatio: ratio
          hitProp: hipAccessPropertyPersisting
          missProp: hipAccessPropertyStreaming
    then:
      - let:
          got: hipGraphKernelNodeGetAttribute(n, attr, _).accessPolicyWindow
      - check:
          - got.base_ptr == b and got.num_bytes == value.accessPolicyWindow.num_bytes and got.hitRatio == ratio
          - got.hitProp == hipAccessPropertyPersisting and got.missProp == hipAccessPropertyStreaming

  many-times:
    steps:
      - for: {round: 20}
        steps:
          - call: {value.cooperative: 1 - round % 2}
          - check: hipGraphKernelNodeGetAttribute(n, attr, _).cooperative == 1 - round % 2
  any-true-value:
    args: {value.cooperative: 2}

negative:
  null-node:
    args: {hNode: null}
    expect: hipErrorInvalidValue
  node-of-another-type:
    args: {hNode: empty}
    expect: hipErrorInvalidValue
  unknown-attribute:
    args: {attr: 99}
    expect: hipErrorInvalidValue
  null-value:
    args: {value: null}
    expect: {nvidia: any, default: hipErrorInvalidValue}
  hit-ratio-out-of-range:
    params: {ratio: [-0.5, 1.5]}
    args: *window
    expect: hipErrorInvalidValue
  misses-persist:
    args:
      attr: hipLaunchAttributeAccessPolicyWindow
      value:
        accessPolicyWindow: {base_ptr: b, num_bytes: 256 if nvidia else 0, missProp: hipAccessPropertyPersisting}
    expect: hipErrorInvalidValue
  window-too-large:
    args:
      attr: hipLaunchAttributeAccessPolicyWindow
      value:
        accessPolicyWindow: {base_ptr: b, num_bytes: 4GiB, hitRatio: 0.5}
    expect: hipErrorInvalidValue

unobservable:
  ignore value.cluster*: AMD's kernel nodes do not take this attribute.
  ignore value.dynDataPrefetch*: AMD's kernel nodes do not take this attribute.
  ignore value.memSyncDomain*: AMD's kernel nodes do not take this attribute.
  ignore value.syncPolicy: AMD's kernel nodes do not take this attribute.
