group: program-texture
summary: The texture reference `t` of a compiled program, and a format for it. CUDA 12 removed these, so only AMD has them.
tags: [texture]

code: |
  texture<unsigned, 1, hipReadModeElementType> tex, other;

  #if !__HIP_NO_IMAGE_SUPPORT
  extern "C" __global__ void fetch(unsigned *dst) { dst[threadIdx.x] = tex1Dfetch(tex, threadIdx.x); }
  #endif

given:
  t: hipGetTextureReference(_, host_symbol('tex'))
  floats: {x: 32, f: hipChannelFormatKindFloat}
