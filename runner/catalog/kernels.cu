// The built-in kernels. hipRTC and NVRTC both compile this text.

extern "C" {

__device__ unsigned char hipspec_global[64];
__constant__ unsigned char hipspec_constant[4096];

__global__ void hipspec_fill(unsigned *dst, unsigned value, size_t count) {
  size_t stride = (size_t)gridDim.x * blockDim.x;
  for (size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x; i < count; i += stride) dst[i] = value;
}

__global__ void hipspec_square(unsigned char *dst, const unsigned char *src, size_t count) {
  size_t stride = (size_t)gridDim.x * blockDim.x;
  for (size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x; i < count; i += stride) dst[i] = src[i] * src[i];
}

}
