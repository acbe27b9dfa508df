group: assembly-units
summary: Two `units` as text, which need no compiler. They are PTX on NVIDIA and LLVM's assembly on AMD. The first needs the second.
tags: [link]
requires: [kernels]

given:
  calling_ptx: |-
    '.version 7.0
    .target sm_52
    .address_size 64
    .extern .func (.param .b32 result) twice(.param .b32 number);
    .visible .global .u32 answer = 42;
    .visible .entry doubles(.param .u64 to) {
      .reg .b32 value;
      .reg .b64 at;
      .param .b32 given;
      .param .b32 got;
      ld.global.u32 value, [answer];
      st.param.b32 [given], value;
      call (got), twice, (given);
      ld.param.b32 value, [got];
      ld.param.u64 at, [to];
      st.u32 [at], value;
    }'
  called_ptx: |-
    '.version 7.0
    .target sm_52
    .address_size 64
    .visible .global .u32 other = 7;
    .visible .func (.param .b32 result) twice(.param .b32 number) {
      .reg .b32 value;
      ld.param.b32 value, [number];
      add.s32 value, value, value;
      st.param.b32 [result], value;
      ret;
    }'
  calling_llvm: |-
    'target triple = "amdgcn-amd-amdhsa"
    @answer = protected addrspace(1) externally_initialized global i32 42
    declare hidden i32 @twice(i32)
    define protected amdgpu_kernel void @doubles(ptr addrspace(1) %to) {
      %value = load i32, ptr addrspace(1) @answer
      %result = call i32 @twice(i32 %value)
      store i32 %result, ptr addrspace(1) %to
      ret void
    }'
  called_llvm: |-
    'target triple = "amdgcn-amd-amdhsa"
    @other = protected addrspace(1) externally_initialized global i32 7
    define hidden i32 @twice(i32 %number) {
      %result = add i32 %number, %number
      ret i32 %result
    }'
  # For AMD's hipLink functions, a module of SPIR-V that exports the variable `answer`.
  spirv: [0x07230203, 0x10000, 0x6ffff, 5, 0, 0x20011, 4, 0x20011, 5, 0x20011, 6, 0x3000e, 2, 2,
          0x60047, 4, 41, 0x77736e61, 0x7265, 0, 0x40015, 1, 32, 0, 0x4002b, 1, 2, 42, 0x40020, 3, 5, 1, 0x5003b, 3, 4, 5, 2]
  calling: calling_ptx if nvidia else calling_llvm
  called: called_ptx if nvidia else called_llvm
  units: [calling, called]
  sizes: each(i, len(units), len(units[i]) + (1 if nvidia else 0))  # CUDA counts the zero.
  kind: HIPRTC_JIT_INPUT_PTX if nvidia else HIPRTC_JIT_INPUT_LLVM_BITCODE
