group: sample-kernels
summary: One source for the cases that run real kernels, so that a worker compiles it once.
tags: [module, kernel]

code: |
  struct Mixed { char letter; double real; short pair[2]; };
  struct Page { unsigned words[256]; };

  extern "C" {
  __device__ int counter = 5;
  __constant__ float weights[4] = {0.5f, 1.5f, 2.5f, 3.5f};
  __managed__ int tally[2] = {100, 200};

  __global__ void nothing() {}

  // Each argument follows one of another alignment.
  __global__ void note_arguments(signed char a, double *seen, short b, double c, bool d, Mixed e, float f, float4 g,
                                 unsigned char h, long long i) {
    double all[] = {(double)a, (double)b, c, (double)d, (double)e.letter, e.real, (double)e.pair[0], (double)e.pair[1],
                    f, g.x, g.y, g.z, g.w, (double)h, (double)i};
    for (int at = 0; at < 15; at++) seen[at] = all[at];
  }

  __global__ void copy_page(unsigned *dst, Page page) { dst[threadIdx.x] = page.words[threadIdx.x]; }

  // Each thread stores its coordinates, as the digits of one number.
  __global__ void note_place(int *seen) {
    int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    int thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    seen[block * blockDim.x * blockDim.y * blockDim.z + thread] =
        100000 * blockIdx.z + 10000 * blockIdx.y + 1000 * blockIdx.x + 100 * threadIdx.z + 10 * threadIdx.y + threadIdx.x;
  }

  // Each block copies its words by way of both kinds of shared memory, and each thread takes another's.
  __global__ void relay(unsigned *dst, const unsigned *src, int words) {
    extern __shared__ unsigned dynamic[];
    __shared__ unsigned fixed[64];
    fixed[threadIdx.x] = threadIdx.x;
    for (int at = threadIdx.x; at < words; at += 64) dynamic[words - 1 - at] = src[blockIdx.x * words + at];
    __syncthreads();
    for (int at = fixed[63 - threadIdx.x]; at < words; at += 64) dst[blockIdx.x * words + at] = dynamic[words - 1 - at];
  }

  __global__ void use_variables(float *seen) {
    for (int at = 0; at < 4; at++) seen[at] = weights[at] * counter;
    tally[0] += counter++;
    seen[4] = tally[1];
  }

  // Each block waits for all the others, which ends in time only if all are resident at once.
  __global__ void meet(unsigned *arrived, unsigned *seen) {
    if (threadIdx.x != 0) return;
    atomicAdd(arrived, 1);
    for (long long start = clock64(); atomicAdd(arrived, 0) < gridDim.x && clock64() - start < 4000000000;) {}
    seen[blockIdx.x] = atomicAdd(arrived, 0);
  }

  // Doubles the word that the host stores while it runs. It gives up after some seconds.
  __global__ void answer(volatile int *words) {
    for (long long start = clock64(); words[0] == 0 && clock64() - start < 4000000000;) {}
    words[1] = 2 * words[0];
    __threadfence_system();
  }

  __global__ void store_at(int *dst) { *dst = 1; }

  __global__ void trap() {
  #ifdef __HIP_PLATFORM_AMD__
    __builtin_trap();
  #else
    __trap();
  #endif
  }
  }
