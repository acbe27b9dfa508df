api: hipLaunchCooperativeKernelMultiDevice
extends: hipExtLaunchMultiKernelMultiDevice.yaml
summary: Runs one kernel on each of several devices, with all of their blocks resident at once.
requires:
  - attribute(hipDeviceAttributeCooperativeMultiDeviceLaunch)

negative:
  grid-too-large:
    args:
      launchParamsList[0].gridDim.x: 65536
    expect: hipErrorCooperativeLaunchTooLarge
