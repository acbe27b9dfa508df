api: hipStreamCopyAttributes
summary: Gives one stream the attributes of another.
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
