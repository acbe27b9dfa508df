# AMD's HIP runtime: textures. README.md, beside this file, says what each key means.
runtime: amd

bugs:
  amd-texture-unknown-resource-type:
    what: With a type of resource that names nothing, hipCreateTextureObject goes on with no image, and reads through a
      null pointer.
    harm: crash
    breaks: The comment of hipCreateTextureObject in hip_runtime_api.h lists hipErrorInvalidValue, the code for an
      argument out of range.
    workaround: Set the resource's type to one of the four that hipResourceType names.
    calls: [hipCreateTextureObject]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-texture-view-refusal-code:
    what: A view of linear memory is refused with no specific code.
    harm: wrong code
    breaks: The comment of hipTexObjectCreate in hip_runtime_api.h lists hipErrorInvalidValue as its only error.
    workaround: Take any code but hipSuccess for a refusal.
    calls: [hipCreateTextureObject, hipTexObjectCreate]
    fails: hipErrorUnknown
    seen: [7.2.4]
    first: 7.0

  amd-texture-flags-unchecked:
    what: hipTexObjectCreate ignores a resource's flags.
    harm: wrong code
    breaks: driver_types.h says that a resource's flags must be zero, and the comment of hipTexObjectCreate lists
      hipErrorInvalidValue.
    calls: [hipTexObjectCreate]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-texture-ends-at-seam:
    what: A texture over linear memory must fit in the mapping in which it starts.
    harm: wrong code
    breaks: HIP's manual, under virtual memory management, says that adjacent mappings make one continuous range,
      whatever memory is behind it.
    workaround: Back the texture's range with one mapping.
    calls: [hipCreateTextureObject, hipTexObjectCreate]
    needs: [hipMemMap]
    fails: hipErrorOutOfMemory
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-refused-texture-keeps-sampler:
    what: When the image of a texture cannot be made, the sampler that was made for it is never released.
    harm: leak
    breaks: No document speaks of it, but each refused call keeps memory for good.
    calls: [hipCreateTextureObject, hipTexObjectCreate]
    fails: check given-back
    seen: [6.3.3, 6.4.3]

  amd-texture-flags-unset:
    what: hipTexObjectGetResourceDesc copies the flags from a variable that it never set.
    harm: wrong data
    breaks: driver_types.h says that the flags of a HIP_RESOURCE_DESC must be zero.
    workaround: Set the flags to 0 after the call.
    calls: [hipTexObjectGetResourceDesc]
    fails: check flags-are-zero
    seen: [6.3.3, 6.4.3, 7.2.4]
    sometimes: true

  amd-texture-null-refusal-code:
    what: hipTexObjectCreate refuses a null argument as if the runtime or its context were at fault.
    harm: wrong code
    breaks: The comment of hipTexObjectCreate in hip_runtime_api.h lists hipErrorInvalidValue as its only error.
    reports: [https://github.com/ROCm/clr/commit/cfdc9dfc36218582a554b10e94d88a8e7b00f791]
    workaround: Take any code but hipSuccess for a refusal.
    calls: [hipTexObjectCreate]
    fails: [hipErrorNotInitialized, hipErrorInvalidContext]
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    first: 6.3
    mended: 6.4

  amd-texture-mipmap-query-refused:
    what: The three functions that read a texture reference's settings for mipmaps store their answer, and then return
      hipErrorInvalidValue.
    harm: wrong code
    breaks: Their comments in hip_runtime_api.h say that they get the setting.
    workaround: Read the field of the textureReference.
    calls: [hipTexRefGetMipmapFilterMode, hipTexRefGetMipmapLevelBias, hipTexRefGetMipmapLevelClamp]
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-texture-anisotropy-query-refused:
    what: hipTexRefGetMaxAnisotropy stores its answer, and then returns hipErrorInvalidValue.
    harm: wrong code
    breaks: Its comment in hip_runtime_api.h says that it gets the setting.
    workaround: Read the field of the textureReference.
    calls: [hipTexRefGetMaxAnisotropy]
    fails: hipErrorInvalidValue
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-border-color-not-kept:
    what: A texture reference has no room for a border colour. Setting and getting it succeed, and do nothing.
    harm: wrong data
    breaks: The comments of hipTexRefSetBorderColor and hipTexRefGetBorderColor in hip_runtime_api.h say that they set
      and get the colour.
    calls: [hipTexRefSetBorderColor, hipTexRefGetBorderColor]
    fails: check colour-is-kept
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-third-address-mode-unreadable:
    what: hipTexRefGetAddressMode refuses the third dimension, whose mode hipTexRefSetAddressMode sets.
    harm: wrong code
    breaks: Its comment in hip_runtime_api.h puts no limit on the dimension, and textureReference has three modes.
    workaround: Read the field of the textureReference.
    calls: [hipTexRefGetAddressMode]
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-texture-offset-rounds-up:
    what: For memory that is not aligned, the offset is measured up to the next aligned address and then subtracted. The
      result is still not aligned, so the binding is refused.
    harm: wrong code
    breaks: CUDA's documentation of cuTexRefSetAddress, which HIP follows, says that such memory is bound, and that the
      offset is passed back.
    workaround: Bind the aligned address below, and add the offset yourself.
    calls: [hipBindTexture, hipBindTexture2D, hipTexRefSetAddress]
    fails: [hipErrorInvalidValue, hipErrorInvalidChannelDescriptor]
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-texture-null-offset-crashes:
    what: Binding aligned memory with no room for the offset reads through the null pointer.
    harm: crash
    breaks: CUDA's documentation of cuTexRefSetAddress says that it may be null, and so does a comment in AMD's source.
    workaround: Pass room for the offset.
    calls: [hipBindTexture, hipBindTexture2D, hipTexRefSetAddress]
    fails: crash
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-texture-reference-keeps-format:
    what: hipTexRefSetArray reads the array in the reference's earlier format, although its flag says to override that.
    harm: wrong data
    breaks: Its comment in hip_runtime_api.h asks for HIP_TRSA_OVERRIDE_FORMAT, by which CUDA's header means the format
      of the array.
    workaround: Call hipTexRefSetFormat with the array's format first.
    calls: [hipTexRefSetArray]
    fails: check has-the-arrays-format
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-texture-reference-made-anew:
    what: Each call of hipModuleGetTexRef makes another reference, which has none of the earlier one's settings.
    harm: wrong data
    breaks: Its comment in hip_runtime_api.h says that it returns the handle of the module's reference of that name.
    workaround: Ask once, and keep the pointer.
    calls: [hipModuleGetTexRef]
    fails: check keeps-its-settings
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-texture-zero-pitch-bound:
    what: hipBindTexture2D binds rows whose pitch is 0.
    harm: wrong code
    breaks: Its comment in hip_runtime_api.h lists hipErrorInvalidValue, the code for an argument out of range.
    calls: [hipBindTexture2D]
    fails: hipSuccess
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-null-texture-reference-code:
    what: hipBindTexture2D refuses a null texture reference with no specific code.
    harm: wrong code
    breaks: HIP's change log for 7.0 names hipErrorNotFound for it, and the header lists hipErrorInvalidValue.
    workaround: Take any code but hipSuccess for a refusal.
    calls: [hipBindTexture2D]
    fails: hipErrorUnknown
    seen: [7.2.4]
    first: 7.0
