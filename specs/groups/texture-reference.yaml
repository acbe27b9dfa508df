group: texture-reference
summary: A `module` with the texture references `t` and `bystander`, and a kernel `fetch` that copies texels of `t`.
tags: [texture]

code: |
  texture<unsigned, 1, hipReadModeElementType> tex, other;

  #if !__HIP_NO_IMAGE_SUPPORT
  extern "C" __global__ void fetch(unsigned *dst) { dst[threadIdx.x] = tex1Dfetch(tex, threadIdx.x); }
  #endif

given:
  # CUDA 12 took texture references out of its C++, so there the same module is written in PTX.
  assembly: >-
    '.version 7.0 .target sm_50 .address_size 64
    .visible .global .texref tex;
    .visible .global .texref other;
    .visible .entry fetch(.param .u64 dst) {
    .reg .b32 i, x, y, z, w; .reg .b64 at;
    ld.param.u64 at, [dst]; mov.u32 i, %tid.x; mad.wide.u32 at, i, 4, at;
    tex.1d.v4.u32.s32 {x, y, z, w}, [tex, {i}]; st.u32 [at], x; }'
  module: hipModuleLoadData(_, assembly if nvidia else kernel_image())
  t: hipModuleGetTexRef(_, module, 'tex')
  bystander: hipModuleGetTexRef(_, module, 'other')
