group: image-kernels
summary: One source for the cases in which kernels read textures and surfaces. `how` chooses the function.
tags: [texture, kernel]
requires:
  - nvidia or attribute(hipDeviceAttributeImageSupport)

code: |
  extern "C" {
  // Thread i samples at `first + i * step`. A layer follows the coordinates, and `w` is the level of a mipmap.
  __global__ void sample(float *dst, hipTextureObject_t texture, int how, float4 first, float4 step) {
    int i = threadIdx.x;
    float x = first.x + i * step.x, y = first.y + i * step.y, z = first.z + i * step.z, w = first.w + i * step.w;
    switch (how) {
      case 0: dst[i] = tex1Dfetch<float>(texture, (int)x); break;
      case 1: dst[i] = tex1D<float>(texture, x); break;
      case 2: dst[i] = tex2D<float>(texture, x, y); break;
      case 3: dst[i] = tex3D<float>(texture, x, y, z); break;
      case 4: dst[i] = tex1DLayered<float>(texture, x, (int)z); break;
      case 5: dst[i] = tex2DLayered<float>(texture, x, y, (int)z); break;
      case 6: dst[i] = texCubemap<float>(texture, x, y, z); break;
      case 7: dst[i] = tex1DLod<float>(texture, x, w); break;
      case 8: dst[i] = tex2DLod<float>(texture, x, y, w); break;
      case 9: dst[i] = tex3DLod<float>(texture, x, y, z, w); break;
      case 10: dst[i] = tex2DGrad<float>(texture, x, y, make_float2(w, 0), make_float2(0, w)); break;
    }
  }

  // All four channels of the first texels of a row, read as floats (0), ints (1) or unsigned ints (2).
  __global__ void sample_channels(uint4 *dst, hipTextureObject_t texture, int how) {
    float x = threadIdx.x + 0.5f;
    if (how == 0) ((float4 *)dst)[threadIdx.x] = tex2D<float4>(texture, x, 0.5f);
    if (how == 1) ((int4 *)dst)[threadIdx.x] = tex2D<int4>(texture, x, 0.5f);
    if (how == 2) dst[threadIdx.x] = tex2D<uint4>(texture, x, 0.5f);
  }

  __global__ void gather(float4 *dst, hipTextureObject_t texture, float x, float y) {
    *dst = tex2Dgather<float4>(texture, x, y, 0);
  }

  // A thread for each word of a surface, with `how` as for `sample`. A surface counts x in bytes.
  __global__ void read_surface(unsigned *dst, hipSurfaceObject_t surface, int how) {
    int x = 4 * threadIdx.x, y = threadIdx.y, z = threadIdx.z;
    unsigned *word = dst + (z * blockDim.y + y) * blockDim.x + threadIdx.x;
    if (how == 1) surf1Dread(word, surface, x);
    if (how == 2) surf2Dread(word, surface, x, y);
    if (how == 3) surf3Dread(word, surface, x, y, z);
    if (how == 4) surf1DLayeredread(word, surface, x, z);
    if (how == 5) surf2DLayeredread(word, surface, x, y, z);
  }

  __global__ void write_surface(hipSurfaceObject_t surface, const unsigned *src, int how) {
    int x = 4 * threadIdx.x, y = threadIdx.y, z = threadIdx.z;
    unsigned word = src[(z * blockDim.y + y) * blockDim.x + threadIdx.x];
    if (how == 1) surf1Dwrite(word, surface, x);
    if (how == 2) surf2Dwrite(word, surface, x, y);
    if (how == 3) surf3Dwrite(word, surface, x, y, z);
    if (how == 4) surf1DLayeredwrite(word, surface, x, z);
    if (how == 5) surf2DLayeredwrite(word, surface, x, y, z);
  }
  }
