api: hipHccModuleLaunchKernel
extends: hipExtModuleLaunchKernel.yaml
summary: The older name of hipExtModuleLaunchKernel, which takes no flags.
omit: [flags, in-any-order, unobservable.ignore flags]

cases:
  captured:
    bugs: [amd-older-launch-ignores-capture]
  captured-again-and-again:
    bugs: [amd-older-launch-ignores-capture]
  captured-and-launched:
    bugs: [amd-older-launch-ignores-capture]
  node-has-its-shape:
    bugs: [amd-older-launch-ignores-capture]
  captured-in-every-stream:
    bugs:
      - amd-older-launch-ignores-capture
      - &per-thread {id: amd-launch-reads-built-in-stream, when: not queue.made and queue.handle == hipStreamPerThread}
  in-every-stream:
    bugs: [*per-thread]
  in-stream-order:
    bugs:
      - id: amd-launch-reads-built-in-stream
        when: kind == 'per-thread'

negative:
  invalidated-capture:
    bugs:
      - id: amd-older-launch-ignores-capture
        fails: [hipSuccess, data in a]
