group: managed-in-capture
summary: A captured copy between device and managed memory is made when its graph is launched, and no sooner.
takes:
  - effect  # the spec's effect

cases:
  managed-in-capture:
    tags: [capture]
    params: {from: [device, managed], to: [device, managed]}
    where: from != to
    effect: []
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - call
      - let:
          exec: hipGraphInstantiateWithFlags(_, hipStreamEndCapture(s, _), 0)
      # No wait covers the copy that AMD starts too early, so it gets time to end while its buffers exist.
      - delay(s, 300 if amd and not sim else 2)
      - hipStreamSynchronize(s)
      - verify(b)
      - hipGraphLaunch(exec, s)
      - effect: $effect
    bugs: [amd-managed-copy-node-runs-early]
