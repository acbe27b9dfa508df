# AMD's HIP runtime: variables. README.md, beside this file, says what each key means.
runtime: amd

bugs:
  amd-managed-variable-is-no-symbol:
    what: The functions that take a symbol do not know a `__managed__` variable. The runtime keeps those in a list of their
      own, and looks only among the others.
    harm: wrong code
    breaks: HIP's guide to the language makes `__managed__` a qualifier of device variables, as it is in CUDA, where these
      functions take one.
    workaround: Use the variable's address as it is, with hipMemcpy.
    calls: [hipGetSymbolSize, hipGetSymbolAddress, hipMemcpyToSymbol*, hipMemcpyFromSymbol*]
    fails: hipErrorInvalidSymbol
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-symbol-copy-refuses-default-kind:
    what: The copies of a variable refuse hipMemcpyDefault.
    harm: wrong code
    breaks: CUDA's documentation of cudaMemcpyToSymbol recommends the default kind, and driver_types.h says that
      hipMemcpyDefault infers the direction.
    workaround: Name the direction, such as hipMemcpyHostToDevice.
    calls: [hipMemcpyFromSymbol, hipMemcpyFromSymbolAsync, hipMemcpyToSymbol, hipMemcpyToSymbolAsync]
    avoid: [hipMemcpy*Symbol* !stated-kind]
    fails: hipErrorInvalidMemcpyDirection
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-symbol-copy-offset-wraps:
    what: In a copy of a variable, the sum of offset and count wraps around and passes the bounds check.
    harm: wrong code
    breaks: The comment of hipMemcpyToSymbol in hip_runtime_api.h lists hipErrorInvalidValue, the code for an argument
      out of range.
    workaround: Compare the offset and the count, each by itself, with what hipGetSymbolSize gives.
    calls: [hipGraphAddMemcpyNodeFromSymbol, hipGraphAddMemcpyNodeToSymbol, hipGraphExecMemcpyNodeSetParamsFromSymbol,
      hipGraphExecMemcpyNodeSetParamsToSymbol, hipGraphMemcpyNodeSetParamsFromSymbol,
      hipGraphMemcpyNodeSetParamsToSymbol, hipMemcpyFromSymbol, hipMemcpyFromSymbolAsync, hipMemcpyToSymbol,
      hipMemcpyToSymbolAsync]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-captured-symbol-copy-kind-unchecked:
    what: During a capture, a copy of a variable skips the checks of its kind and of the pointer at its other end.
    harm: wrong code
    breaks: CUDA's documentation of cudaMemcpyToSymbol allows only three kinds, and HIP's header lists
      hipErrorInvalidValue, the code for a null argument.
    reports: [https://github.com/ROCm/clr/commit/269ec5425248720cffa90355654c772f9d77819a]
    calls: [hipMemcpyFromSymbolAsync, hipMemcpyToSymbolAsync]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.0

  amd-variable-node-across-devices:
    what: A graph cannot be launched if a node copies between a variable and another device's memory. The runtime asks the
      driver to share the variable by its own address, and the driver knows only the start of each allocation.
    harm: wrong code
    breaks: hip_runtime_api.h sets no condition on the device of the other end, and the node is accepted when it is added.
    workaround: Copy through a buffer on the variable's device.
    calls: [hipGraphAddMemcpyNodeFromSymbol, hipGraphAddMemcpyNodeToSymbol]
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]
