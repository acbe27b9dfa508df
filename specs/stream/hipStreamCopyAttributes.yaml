api: hipStreamCopyAttributes
summary: Gives one stream the attributes of another.
include:
  - on-each-device
  - harmless-during-capture
  - waits-for-no-stream: {stream: from}
tags: [stream]

params:
  policy: [hipSyncPolicyYield, hipSyncPolicyAuto, hipSyncPolicyBlockingSync]

given:
  from: hipStreamCreate(_)
  to: hipStreamCreateWithFlags(_, hipStreamNonBlocking)

setup:
  - "hipStreamSetAttribute(from, hipStreamAttributeSynchronizationPolicy, {syncPolicy: policy})"
  - "hipStreamSetAttribute(to, hipStreamAttributeSynchronizationPolicy, {syncPolicy: hipSyncPolicySpin})"

args:
  dst: to
  src: from

then:
  - check: hipStreamGetAttribute(dst, hipStreamAttributeSynchronizationPolicy, _).syncPolicy == policy
  - check: hipStreamGetAttribute(src, hipStreamAttributeSynchronizationPolicy, _).syncPolicy == policy
  - check: hipStreamGetFlags(to, _) == hipStreamNonBlocking

cases:
  onto-itself:
    args: {dst: from}
  no-lasting-link:
    then:
      - "hipStreamSetAttribute(src, hipStreamAttributeSynchronizationPolicy, {syncPolicy: hipSyncPolicySpin})"
      - check: hipStreamGetAttribute(dst, hipStreamAttributeSynchronizationPolicy, _).syncPolicy == policy
  from-each-stream:
    include:
      - every-stream: {stream: from}
    where: not queue.urgent
    after:
      - "hipStreamSetAttribute(from, hipStreamAttributeSynchronizationPolicy, {syncPolicy: hipSyncPolicyAuto})"
  to-each-stream:
    include:
      - every-stream: {stream: to}
    params: {policy: [hipSyncPolicyAuto]}
    then:
      - check: hipStreamGetAttribute(dst, hipStreamAttributeSynchronizationPolicy, _).syncPolicy == policy
