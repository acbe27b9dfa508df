api: hiprtcCompileProgram
summary: Compiles a program, by default for the current device.
include:
  - rtc-program
  - loads-its-code: {answer: answer}

given:
  answer: 42
  chosen: []

args:
  prog: program
  numOptions: len(chosen)
  options: chosen if len(chosen) > 0 else null

cases:
  its-kernel-runs:
    code: __global__ void unused() {}  # With any code of its own, a case has `kernels` only on a GPU.
    given:
      source: |-
        'extern "C" {
          __device__ int answer = 42;
          __global__ void counts(int *to) { to[blockIdx.x * blockDim.x + threadIdx.x] = answer + STEP * blockIdx.x; }
        }'
      chosen: "['-DSTEP=5']"
      b: buffer(device, 1KiB)
      argument: buffer(pageable, 8)
    after:
      - write(argument, b, 1, 8)
      - do: hipModuleLaunchKernel(hipModuleGetFunction(_, m, 'counts'), 3, 1, 1, 64, 1, 1, 0, null, [argument], null)
        effect: each(i, 3, fill(b + 256 * i, 42 + 5 * i, 64, 4))
  macros:
    summary: Options apply in order, and only as many as it says.
    given:
      source: |-
        '#ifdef GONE
        #error GONE is defined
        #endif
        extern "C" { __device__ int answer = 100 * FLAG + 10 * TENS + ONES; }'
      chosen: "['-DFLAG', '-DTENS=2', '-DGONE', '-UGONE', '-DONES=(1 + 2)', '--no-such-option']"
      answer: 123
    args: {numOptions: 5}
  include-path:
    summary: The header is a file, whose name leads to it only from the root.
    given:
      source: |-
        '#include <.' + file('#define VALUE 42') + '>
        extern "C" { __device__ int answer = VALUE; }'
      chosen: "['-I/']"
  language-standard:
    given:
      source: |-
        'extern "C" { __device__ int answer = __cplusplus; }'
      chosen: "['-std=c++20']"
      answer: 202002
  own-architecture:
    params:
      spelling: {nvcc: "'--gpu-architecture='", clang: "'--offload-arch='"}
    requires:
      - amd or spelling == '--gpu-architecture='
    given:
      chosen: [spelling + arch]
  another-architecture:
    given:
      other: "'compute_80' if nvidia else 'gfx908' if arch == 'gfx906' else 'gfx906'"
      wanted: "'__CUDA_ARCH__ == 800' if nvidia else '__' + other + '__'"
      source: "'static_assert(' + wanted + ', \"\");'"
      chosen: "['--gpu-architecture=' + other]"
    then:
      - check: hiprtcGetCodeSize(prog, _) > 1
      - hiprtcDestroyProgram(out(prog))
  built-in-header:
    summary: A source needs no include for the types and functions of device code.
    given:
      source: |-
        'extern "C" {
          __device__ int answer = 100 * sizeof(float4) + 10 * sizeof(uchar3) + sizeof(size_t);
          __global__ void kernel(float4 *to, int *count) {
            __shared__ float root;
            if (threadIdx.x == blockDim.x - warpSize) root = sqrtf(to->x);
            __syncthreads();
            to[atomicAdd(count, __popc(blockIdx.x))] = make_float4(root, __int_as_float(1), fminf(1, 2), clock64());
          }
        }'
      answer: 1638
  built-in-header-of-amd:
    summary: hipRTC also has the types of hip_fp16.h, hip_complex.h and hip_bfloat16.h, and HIP's version.
    requires: [amd]
    given:
      source: |-
        'extern "C" {
          __device__ int answer = 100 * HIP_VERSION_MAJOR + HIP_VERSION_MINOR;
          __global__ void kernel(__half2 *half, hipFloatComplex *complex, hip_bfloat16 *brain) {
            *half = __hadd2(*half, __float2half2_rn(hipCabsf(hipCmulf(*complex, *complex)) + (float)*brain));
          }
        }'
      answer: hipRuntimeGetVersion(_) / 100000
  largest-block:
    requires: [amd]
    given:
      source: |-
        'extern "C" { __device__ int answer = 42; __global__ void kernel() {} }'
      chosen: "['--gpu-max-threads-per-block=128']"
    after:
      - check: hipFuncGetAttribute(_, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, hipModuleGetFunction(_, m, 'kernel')) == 128
  floating-point-of-clang:
    summary: Each test that an option lets the optimizer decide is dropped. The call in any other draws a warning.
    requires: [amd]
    params:
      mode:
        strict: {options: [], kept: [true, true, true, true]}
        fast: {options: ["'-ffast-math'"], kept: [false, false, false, false]}
        no-nans: {options: ["'-fno-honor-nans'"], kept: [false, true, true, true]}
        no-infinities: {options: ["'-fno-honor-infinities'"], kept: [true, false, true, true]}
        unsafe: {options: ["'-funsafe-math-optimizations'"], kept: [true, true, false, false]}
    given:
      source: |-
        '#define TEST(name, condition) \
          __device__ __attribute__((noinline, warning("kept " #name))) void name##_holds(float *p) { *p = 0; } \
          __global__ void name(float x, float *p) { if (condition) name##_holds(p); }
        #define DIFFER(a, b) __builtin_bit_cast(int, a) != __builtin_bit_cast(int, b)
        TEST(nans, x != x)
        TEST(infinities, __builtin_isinf(x))
        TEST(zeros, DIFFER(x + 0.0f, x))
        TEST(quotients, DIFFER(x / 3.0f, x * (1.0f / 3.0f)))'
      tests: "['nans', 'infinities', 'zeros', 'quotients']"
      chosen: mode.options
    then:
      - let:
          size: hiprtcGetProgramLogSize(prog, _)
          log: hipHostMalloc(_, size + 1, 0)
      - hiprtcGetProgramLog(prog, log)
      - check: each(i, 4, contains(text(log, size), 'kept ' + tests[i]) == mode.kept[i])
      - hiprtcDestroyProgram(out(prog))
  floating-point-of-nvrtc:
    summary: The code is PTX, which shows each option in an instruction.
    requires: [nvidia]
    params:
      mode:
        strict: {options: [], has: "'div.rn.f32'"}
        fast: {options: ["'--use_fast_math'"], has: "'div.approx.ftz.f32'"}
        flushed: {options: ["'--ftz=true'"], has: "'div.rn.ftz.f32'"}
        unfused: {options: ["'--fmad=false'"], has: "'mul.rn.f32'"}
    given:
      source: "'__global__ void kernel(float *p) { p[0] = p[1] / p[2] * p[3] + p[4]; }'"
      chosen: mode.options
    then:
      - let:
          size: hiprtcGetCodeSize(prog, _)
          image: hipHostMalloc(_, size, 0)
      - hiprtcGetCode(prog, image)
      - check: contains(text(image, size), mode.has)
      - hiprtcDestroyProgram(out(prog))
  warnings-silenced:
    given:
      source: |-
        '#warning mind the gap
        extern "C" { __device__ int answer = 42; }'
      chosen: "['-w']"
    steps:
      - call
      - check: hiprtcGetProgramLogSize(prog, _) <= 1
  warnings-as-errors:
    requires: [amd]
    given:
      source: "'#warning mind the gap'"
      chosen: "['-Werror']"
    expect: HIPRTC_ERROR_COMPILATION
  nothing-is-stale:
    summary: Programs of one name and source differ in a header or in an option. All are compiled before any is loaded.
    given:
      source: |-
        '#include "tens.h"
        extern "C" { __device__ int answer = 10 * TENS + ONES; }'
      programs: >-
        each(i, 3, hiprtcCreateProgram(_, source, 'unit.hip', 1, ['#define TENS ' + ['1', '2', '2'][i]], ['tens.h']))
    steps:
      - for: {i: 3}
        steps:
          - call:
              prog: programs[i]
              numOptions: 1
              options: "['-DONES=' + ['1', '1', '2'][i]]"
    then:
      - for: {i: 3}
        steps:
          - let:
              image: hipHostMalloc(_, hiprtcGetCodeSize(programs[i], _), 0)
          - hiprtcGetCode(programs[i], image)
          - let:
              variable: hipModuleGetGlobal(_, null, hipModuleLoadData(_, image), 'answer')
          - check: hipMemcpyDtoH(out(_, int), variable, 4) == [11, 21, 22][i]
          - hiprtcDestroyProgram(out(programs[i]))
  from-threads:
    summary: Two threads each compile and load a program of their own, at once.
    threads: 2
  during-a-capture:
    summary: Compiling touches no stream. Here it is done on a new thread, which has made no call before.
    given:
      capturing: hipStreamCreate(_)
    steps:
      - hipStreamBeginCapture(capturing, hipStreamCaptureModeGlobal)
      - thread: [call]
      - check: hipGraphGetNodes(hipStreamEndCapture(capturing, _), null, out(0)) == 0
  # The refusals stand here, since a control would cost each of them one more compilation.
  broken-source:
    params:
      wrong:
        syntax: "'__global__ void kernel( {}'"
        assertion: "'static_assert(sizeof(int) == 3, \"\");'"
        missing-header: "'#include \"missing.h\"'"
    given: {source: wrong}
    expect: HIPRTC_ERROR_COMPILATION
    after:
      - check: hiprtcGetProgramLogSize(prog, _) > 1
      - hiprtcDestroyProgram(out(prog))
  bad-option:
    params:
      wrong:
        unknown: "'--no-such-option'"
        architecture: "'--gpu-architecture=no_such_gpu'"
    given:
      chosen: [wrong]
    expect: {nvidia: HIPRTC_ERROR_INVALID_OPTION, default: HIPRTC_ERROR_COMPILATION}
    differs: NVRTC reads its options itself. hipRTC hands them to Clang, and knows only that the compilation failed.
    after:
      - hiprtcDestroyProgram(out(prog))
    bugs:
      - id: amd-rtc-unknown-architecture
        when: contains(wrong, 'architecture')
  # hiprtc.h does not say what these do, and AMD's library crashes.
  null-program:
    requires: [nvidia]
    args: {prog: null}
    expect: HIPRTC_ERROR_INVALID_PROGRAM
  null-options:
    requires: [nvidia]
    args: {numOptions: 1}
    expect: [HIPRTC_ERROR_INVALID_OPTION, HIPRTC_ERROR_INVALID_INPUT]
