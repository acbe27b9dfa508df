# AMD's HIP runtime: modules and launches. README.md, beside this file, says what each key means.
runtime: amd

bugs:
  amd-function-by-symbol-null-output:
    what: hipGetFuncBySymbol writes through a null output.
    harm: crash
    breaks: hip_runtime_api.h defines hipErrorInvalidValue as the answer to a parameter that is null. AMD's code has the
      check, but makes it after the write.
    workaround: Pass the address of a variable for the function.
    calls: [hipGetFuncBySymbol]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-any-image-read-as-elf:
    what: Loading a module takes any data for an ELF file if its fifth byte is 1 or 2, and follows the offsets in it.
    harm: crash
    breaks: hip_runtime_api.h defines hipErrorInvalidImage for such data, and other data that is no code object gets it.
    workaround: Check that the data is a code object or a bundle before you load it.
    calls: [hipModuleLoad, hipModuleLoadData, hipModuleLoadDataEx]
    fails: crash
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.0

  amd-cut-image-crashes:
    what: Loading a code object whose second half is zeros, as after a write that was cut short, crashes.
    harm: crash
    breaks: hip_runtime_api.h defines hipErrorInvalidImage for an image that is not valid.
    workaround: Check the image against a digest before you load it.
    calls: [hipModuleLoadData, hipModuleLoadDataEx]
    fails: crash
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.0

  amd-file-read-past-its-end:
    what: hipModuleLoad takes the size of a code object from its ELF header, and reads that far though the file is shorter.
    harm: crash
    breaks: hip_runtime_api.h defines hipErrorInvalidImage for an image that is not valid.
    workaround: Check the file against a digest before you load it.
    calls: [hipModuleLoad]
    fails: crash
    sometimes: true
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-refused-file-aborts:
    what: hipModuleLoad ends the process with "Cannot unmap the file" where it should refuse the file's contents.
    harm: crash
    breaks: hip_runtime_api.h defines hipErrorInvalidImage and hipErrorNoBinaryForGpu for such files, and the same bytes
      in memory get these codes.
    workaround: Read the file yourself, and use hipModuleLoadData.
    calls: [hipModuleLoad]
    fails: crash
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-missing-architecture-code:
    what: A bundle that has no code for the device is called an invalid value by HIP 6.4, and an invalid image by HIP 7.
    harm: wrong code
    breaks: hip_runtime_api.h defines hipErrorNoBinaryForGpu for this. HIP 6.3 gives it, and so does a bare code object for
      another architecture.
    workaround: Take each of the three codes to mean this too.
    calls: [hipModuleLoad, hipModuleLoadData, hipModuleLoadDataEx, hipModuleLoadFatBinary]
    fails: [hipErrorInvalidValue, hipErrorInvalidImage]
    first: 6.4
    seen: [6.4.3, 7.2.4]

  amd-library-null-file-name:
    what: hipLibraryLoadFromFile reads through a null name.
    harm: crash
    breaks: hip_runtime_api.h has the function return hipErrorInvalidValue, which it defines for a parameter that is null.
    workaround: Do not pass a null name.
    calls: [hipLibraryLoadFromFile]
    fails: crash
    seen: [7.2.4]

  amd-kernel-of-another-device:
    what: The queries of a module's kernel look for its code on the current device, and follow a null pointer if the
      module is another's.
    harm: crash
    breaks: hip_runtime_api.h has hipFuncGetAttribute and the occupancy functions answer about the kernel that they are
      given, or return an error. It sets no condition on the current device.
    workaround: Make the module's device current for the call.
    calls: [hipFuncGetAttribute, hipModuleOccupancyMaxActiveBlocksPerMultiprocessor,
      hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags, hipModuleOccupancyMaxPotentialBlockSize,
      hipModuleOccupancyMaxPotentialBlockSizeWithFlags]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-module-of-another-device:
    what: Looking up a kernel or a variable in a module aborts the process if another device is current than the
      module's.
    harm: crash
    breaks: hip_runtime_api.h has hipModuleGetFunction and hipModuleGetGlobal find the name in the module, or return an
      error. It sets no condition on the current device.
    reports: [https://github.com/ROCm/hip/issues/3220]
    workaround: Make the module's device current for the call.
    calls: [hipModuleGetFunction, hipModuleGetGlobal, hipModuleGetTexRef]
    fails: crash
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.0

  amd-library-of-another-device:
    what: hipLibraryGetKernel crashes if the library was first used with another device current.
    harm: crash
    breaks: hip_runtime_api.h has the function give the kernel or return an error. CUDA's cuLibraryLoadData, which HIP
      follows, loads a library for every context.
    workaround: Load the library once for each device.
    calls: [hipLibraryGetKernel]
    fails: crash
    seen: [7.2.4]

  amd-constant-size-is-minus-one:
    what: The size of a kernel's constant memory is given as -1.
    harm: wrong data
    breaks: driver_types.h defines HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES as the bytes of constant memory that the kernel
      uses.
    calls: [hipFuncGetAttribute, hipFuncGetAttributes]
    fails: check exact-size
    seen: [6.4.3, 7.2.4]
    first: 6.4

  amd-function-setters-check-nothing:
    what: hipFuncSetAttribute, hipFuncSetCacheConfig and hipFuncSetSharedMemConfig do nothing. They check no argument, and
      the limit on dynamic shared memory stays as it was.
    harm: wrong data
    breaks: hip_runtime_api.h lists hipErrorInvalidDeviceFunction and hipErrorInvalidValue for hipFuncSetAttribute, and
      says that it sets the attribute. It also calls the attributes hints, but AMD's fix makes the function keep the
      size.
    reports: [https://github.com/ROCm/clr/commit/c9955a1cea6883ce6693c60509856ad426bba287]
    calls: [hipFuncSetAttribute, hipFuncSetCacheConfig, hipFuncSetSharedMemConfig]
    fails: hipSuccess
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-function-attribute-below-range:
    what: hipFuncSetAttribute accepts a number that names no attribute, if it is below those that do.
    harm: wrong code
    breaks: hip_runtime_api.h lists hipErrorInvalidValue for the function, and defines it as the answer to a parameter
      that is out of range. The attributes are 8 and 9.
    calls: [hipFuncSetAttribute]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-cooperative-launch-ignores-capture:
    what: hipLaunchCooperativeKernel runs the kernel instead of capturing it.
    harm: wrong data
    breaks: HIP's guide to graphs says that what is given to a capturing stream is recorded in the graph, and not run.
    reports: [https://github.com/ROCm/clr/commit/b75b0d9a53a8acf15826b678015a3d74a312351f]
    workaround: Launch the kernel outside the capture.
    calls: [hipLaunchCooperativeKernel]
    needs: [hipStreamBeginCapture*]
    fails: [check has-a-node, data in a]
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-module-cooperative-launch-ignores-capture:
    what: hipModuleLaunchCooperativeKernel runs the kernel instead of capturing it.
    harm: wrong data
    breaks: HIP's guide to graphs says that what is given to a capturing stream is recorded in the graph, and not run.
    workaround: Launch the kernel outside the capture.
    calls: [hipModuleLaunchCooperativeKernel]
    needs: [hipStreamBeginCapture*]
    fails: [check has-a-node, data in a]
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-cooperative-node-unmarked:
    what: The node of a captured cooperative launch is not marked as cooperative.
    harm: wrong data
    breaks: hip_runtime_api.h says that a graph node's attribute hipLaunchAttributeCooperative tells whether its kernel
      is cooperative.
    calls: [hipLaunchCooperativeKernel]
    needs: [hipStreamBeginCapture*]
    fails: check says-if-cooperative
    seen: [6.4.3, 7.2.4]
    first: 6.4

  amd-launch-reads-any-address:
    what: A launch takes any address that is no host function for a module's function, and reads through it.
    harm: crash
    breaks: hip_runtime_api.h defines hipErrorInvalidDeviceFunction for a function that is not valid, and earlier
      releases give it. The change log of HIP 7.17 lists the crash as resolved.
    reports: [https://github.com/ROCm/rocm-systems/issues/2805]
    workaround: Pass only the address of a `__global__` function, and launch a module's function with
      hipModuleLaunchKernel.
    calls: [hipExtLaunchKernel, hipLaunchKernel, hipLaunchKernelExC]
    fails: crash
    seen: [7.2.4]
    first: 7.1
    mended: 7.17

  amd-launch-attributes-refused:
    what: hipLaunchKernelExC and hipDrvLaunchKernelEx refuse any list of attributes that does not ask for a cooperative
      launch.
    harm: wrong code
    breaks: hip_runtime_api.h says that hipLaunchAttributeCooperative and hipLaunchAttributePriority are valid for
      launches.
    workaround: Pass no attributes, or use hipLaunchKernel.
    calls: [hipDrvLaunchKernelEx, hipLaunchKernelExC]
    fails: hipErrorInvalidConfiguration
    seen: [7.2.4]

  amd-launch-in-destroyed-stream:
    what: hipLaunchKernel aborts the process on a destroyed stream, which the other launches refuse.
    harm: crash
    breaks: The change log of HIP 7.0 says that until then a call returned an error for a stream that was not valid.
    reports: [https://github.com/ROCm/clr/commit/b0047d690a539484015d2250ee48a1dda2ac240f]
    workaround: Do not use a stream after hipStreamDestroy.
    calls: [hipLaunchKernel]
    fails: crash
    seen: [6.3.3]
    seen_mended: [6.4.3]
    mended: 6.4

  amd-global-size-not-stored:
    what: Asked only for the size, hipModuleGetGlobal succeeds without storing it, unless the variable for it held 0.
    harm: wrong data
    breaks: hip_runtime_api.h says that both outputs of hipModuleGetGlobal are optional, and that only the one that is
      null is ignored.
    workaround: Ask for the address too.
    calls: [hipModuleGetGlobal]
    fails: check size-stored
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-module-globals-on-device-zero:
    what: Every module's globals are said to be on device 0.
    harm: wrong data
    breaks: hip_runtime_api.h has hipPointerGetAttributes describe the memory that it is given, with its device.
    workaround: Remember which device was current when you loaded the module.
    calls: [hipPointerGetAttributes]
    needs: [hipModuleGetGlobal]
    fails: check on-its-device
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-block-size-exceeds-limit:
    what: The suggested size of a block is rounded up to whole warps, and so can be above the limit.
    harm: wrong data
    breaks: hip_runtime_api.h defines blockSizeLimit as the kernel's largest size of block.
    workaround: Give a limit that is a multiple of the warp's size.
    calls: [hipModuleOccupancyMaxPotentialBlockSize, hipModuleOccupancyMaxPotentialBlockSizeWithFlags,
      hipOccupancyMaxPotentialBlockSize]
    fails: check within-limit
    seen: [6.3.3, 6.4.3, 7.2.4]
