api: hipGraphLaunch_spt
summary: Runs an executable graph in stream order, where the null stream is the thread's own.
extends: hipGraphLaunch.yaml
omit: [params.queue, after-earlier-work, before-later-work, long-chain, large-copy-on-first-launch, on-another-device,
       lattice, very-long, very-wide, after-the-null-stream]

params:
  queue:
    blocking: hipStreamCreate(_)
    per-thread: hipStreamPerThread

cases:
  null-is-the-threads-stream:
    params: {queue: [per-thread], branches: all}
    # One root, so that the case does not depend on how a runtime starts several.
    setup:
      - let:
          root: hipGraphAddEmptyNode(_, g, null, 0)
      - hipGraphAddDependencies(g, each(i, branches, root), painters, branches)
      - let:
          rooted: hipGraphInstantiate(_, g, null, null, 0)
    args: {graphExec: rooted, stream: null}
    before:
      - delay(s, 2)
      - do: hipMemsetAsync(a, 0xEE, a.size, s)
        effect: fill(a, 0xEE, a.size)
  holds-up-no-other-stream:
    params: {queue: [per-thread]}
    given: {named: null}
