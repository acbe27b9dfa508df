# CUDA: bugs that take several calls to show. README.md, beside this file, says what each key means.
runtime: nvidia

bugs:
  nvidia-disabling-between-launches-hangs:
    what: If a node is disabled while a launch is pending, later launches of its graph in two streams can wait for ever.
    harm: hang
    breaks: The documentation of cudaGraphNodeSetEnabled leaves launches that are already queued alone, and that of
      cudaGraphLaunch orders each launch behind the earlier ones.
    workaround: Launch an executable graph in one stream, or wait for it before you disable a node.
    calls: [hipGraphNodeSetEnabled]
    needs: [hipGraphLaunch]
    avoid: [hipGraphLaunch running-elsewhere has-disabled-node]
    fails: hipErrorNotReady
    seen: [13.0]
    sometimes: true
