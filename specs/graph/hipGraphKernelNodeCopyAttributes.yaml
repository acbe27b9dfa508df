api: hipGraphKernelNodeCopyAttributes
summary: Copies one kernel node's launch attributes to another.
include: [graph-with-kernel-nodes]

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
    bugs: [nvidia-copy-attributes-reversed]

negative:
  null-source:
    args: {hSrc: null}
    expect: hipErrorInvalidValue
  null-destination:
    args: {hDst: null}
    expect: hipErrorInvalidValue
