# AMD's HIP runtime: the launches that are not CUDA's usual two. README.md, beside this file, says what each key means.
runtime: amd

bugs:
  amd-older-launch-ignores-capture:
    what: hipHccModuleLaunchKernel runs the kernel instead of capturing it.
    harm: wrong data
    breaks: HIP's guide to graphs says that what is given to a capturing stream is recorded in the graph, and not run.
    workaround: Use hipExtModuleLaunchKernel.
    calls: [hipHccModuleLaunchKernel]
    needs: [hipStreamBeginCapture*]
    fails: [check has-a-node, data in a]
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-driver-launch-ignores-capture:
    what: hipDrvLaunchKernelEx runs the kernel instead of capturing it.
    harm: wrong data
    breaks: HIP's guide to graphs says that what is given to a capturing stream is recorded in the graph, and not run.
    workaround: Use hipModuleLaunchKernel.
    calls: [hipDrvLaunchKernelEx]
    needs: [hipStreamBeginCapture*]
    fails: [check has-a-node, data in a]
    seen: [7.2.4]

  amd-launch-reads-built-in-stream:
    what: Three launches take the handle hipStreamPerThread for the address of a stream, and read through it.
      hipLaunchByPtr does so with hipStreamLegacy too.
    harm: crash
    breaks: hip_runtime_api.h defines both handles as streams, which the other launches take.
    workaround: Pass a stream that you made, or null.
    calls: [hipDrvLaunchKernelEx, hipHccModuleLaunchKernel, hipLaunchByPtr]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-driver-launch-ignores-extra:
    what: hipDrvLaunchKernelEx never looks at `extra`. It refuses arguments that are packed there, and takes both kinds
      at once.
    harm: wrong code
    breaks: hip_runtime_api.h says that the function passes both the parameters and the extra arguments to the launch.
    workaround: Pass the arguments in `params`.
    calls: [hipDrvLaunchKernelEx]
    fails: hipErrorInvalidValue
    seen: [7.2.4]

  amd-launch-without-configuration:
    what: hipLaunchByPtr takes a configuration from an empty stack if no hipConfigureCall came before it.
    harm: crash
    breaks: hip_runtime_api.h defines hipErrorMissingConfiguration, and lists only codes as the function's answers.
    workaround: Call hipConfigureCall ahead of each launch.
    calls: [hipLaunchByPtr]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-null-launch-argument-is-read:
    what: hipSetupArgument copies from a null source.
    harm: crash
    breaks: hip_runtime_api.h lists hipErrorInvalidValue for the function, and defines it as the answer to a parameter
      that is null.
    workaround: Pass the address of the argument, also for one whose value is null.
    calls: [hipSetupArgument]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-launch-list-needs-device-order:
    what: A launch on several devices refuses an entry whose stream is not of the device that has the entry's index. The
      entries ahead of it have run by then.
    harm: wrong code
    breaks: hip_runtime_api.h asks only for one entry for each device, and earlier releases take any devices in any order.
    workaround: List devices 0, 1 and so on, and choose them with HIP_VISIBLE_DEVICES.
    calls: [hipExtLaunchMultiKernelMultiDevice, hipLaunchCooperativeKernelMultiDevice,
      hipModuleLaunchCooperativeKernelMultiDevice]
    fails: hipErrorInvalidHandle
    seen: [7.2.4]
    first: 7.0

  amd-available-shared-memory-on-later-device:
    what: hipOccupancyAvailableDynamicSMemPerBlock reads past the end of a list of one device, unless device 0 is current.
    harm: crash
    breaks: hip_runtime_api.h has the function answer about the kernel that it is given, or return an error. It sets no
      condition on the current device.
    workaround: Ask with device 0 current, if the devices are alike.
    calls: [hipOccupancyAvailableDynamicSMemPerBlock]
    fails: crash
    seen: [7.2.4]
