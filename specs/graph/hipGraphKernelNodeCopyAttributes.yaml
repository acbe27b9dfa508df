api: hipGraphKernelNodeCopyAttributes
summary: Copies one kernel node's launch attributes to another.
include:
  - on-each-device
  - graph-with-kernel-nodes
  - harmless-during-capture

setup:
  - hipGraphKernelNodeSetAttribute(n, hipLaunchAttributeCooperative, cooperating)

args:
  hSrc: n
  hDst: other

# The two nodes agree afterwards; the named case says which of them changed.
then:
  - check: hipGraphKernelNodeGetAttribute(other, hipLaunchAttributeCooperative, _).cooperative == hipGraphKernelNodeGetAttribute(n, hipLaunchAttributeCooperative, _).cooperative

cases:
  from-the-first-to-the-second:
    then:
      - check: hipGraphKernelNodeGetAttribute(other, hipLaunchAttributeCooperative, _).cooperative == 1
        name: destination-changed
    bugs: [nvidia-copy-attributes-reversed]
  many-times:
    steps:
      - for: {round: 20}
        steps:
          - "hipGraphKernelNodeSetAttribute(n, hipLaunchAttributeCooperative, {cooperative: round % 2})"
          - "hipGraphKernelNodeSetAttribute(other, hipLaunchAttributeCooperative, {cooperative: 1 - round % 2})"
          - call
          - check: hipGraphKernelNodeGetAttribute(other, hipLaunchAttributeCooperative, _).cooperative == hipGraphKernelNodeGetAttribute(n, hipLaunchAttributeCooperative, _).cooperative

negative:
  null-source:
    args: {hSrc: null}
    expect: hipErrorInvalidValue
  null-destination:
    args: {hDst: null}
    expect: hipErrorInvalidValue
