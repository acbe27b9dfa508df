# CUDA: bugs that take several calls to show. README.md, beside this file, says what each key means.
runtime: nvidia

bugs:
  nvidia-disabled-root-drops-order:
    what: With its first node disabled, the rest of a graph does not wait for earlier work. If the node is disabled while a
      launch is pending, later launches in two streams can also fail, or wait for ever.
    harm: wrong data
    breaks: The documentation of cudaGraphNodeSetEnabled makes a disabled node an empty one, and that of cudaGraphLaunch
      orders each launch behind the stream's earlier work and the graph's earlier launches.
    workaround: Wait for the stream and for earlier launches before you launch a graph that has a disabled node.
    calls: [hipGraphNodeSetEnabled]
    needs: [hipGraphLaunch]
    avoid: [hipGraphLaunch has-disabled-node busy|running]
    fails: data in b
    seen: [13.0]
    sometimes: true
