// The calls and checks that hipspec makes for one case of benches/speed.py's small copy, as a plain loop.
// Usage: small_copy CASES. Compile it with nvcc, or with -DWITH_HIP against HIP.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#ifdef WITH_HIP
#include <hip/hip_runtime_api.h>
#define GPU(name) hip##name
#define PIN(pointer, bytes) hipHostMalloc(pointer, bytes, 0)
#else
#include <cuda_runtime_api.h>
#define GPU(name) cuda##name
#define PIN(pointer, bytes) cudaHostAlloc(pointer, bytes, 0)
#endif

#define MUST(condition)                                  \
  if (!(condition)) {                                    \
    std::fprintf(stderr, "failed: %s\n", #condition);    \
    std::exit(1);                                        \
  }
#define CALL(call) MUST((call) == GPU(Success))

constexpr size_t kBytes = 4096;
static GPU(Stream_t) runner_stream;

struct Buffer {
  void* device;
  uint64_t shadow[kBytes / 8];

  void make(uint64_t& state) {
    CALL(GPU(Malloc)(&device, kBytes));
    for (uint64_t& word : shadow) {
      state += 0x9e3779b97f4a7c15;
      unsigned __int128 product = static_cast<unsigned __int128>(state) * (state ^ 0xd6e8feb86659fd93);
      word = static_cast<uint64_t>(product >> 64) ^ static_cast<uint64_t>(product);
    }
    CALL(GPU(MemcpyAsync)(device, shadow, kBytes, GPU(MemcpyHostToDevice), runner_stream));
    CALL(GPU(StreamSynchronize)(runner_stream));
  }

  void compare() const {
    static unsigned char found[kBytes];
    std::memset(found, 0x5c, kBytes);
    CALL(GPU(MemcpyAsync)(found, device, kBytes, GPU(MemcpyDeviceToHost), runner_stream));
    CALL(GPU(StreamSynchronize)(runner_stream));
    MUST(std::memcmp(found, shadow, kBytes) == 0);
  }
};

int main(int argc, char** argv) {
  MUST(argc == 2);
  void* anchor;
  CALL(GPU(SetDevice)(0));
  CALL(GPU(StreamCreateWithFlags)(&runner_stream, GPU(StreamNonBlocking)));
  CALL(GPU(Malloc)(&anchor, 256));
  CALL(PIN(&anchor, 256));

  uint64_t state = 0;
  Buffer a, b;
  for (long left = std::atol(argv[1]); left > 0; left--) {
    GPU(Stream_t) stream;
    CALL(GPU(SetDevice)(0));
    a.make(state);
    b.make(state);
    CALL(GPU(StreamCreate)(&stream));
    CALL(GPU(MemcpyAsync)(b.device, a.device, kBytes, GPU(MemcpyDeviceToDevice), stream));
    std::memcpy(b.shadow, a.shadow, kBytes);
    CALL(GPU(SetDevice)(0));
    CALL(GPU(DeviceSynchronize)());
    a.compare();
    b.compare();
    CALL(GPU(StreamDestroy)(stream));
    CALL(GPU(Free)(b.device));
    CALL(GPU(Free)(a.device));
    CALL(GPU(GetLastError)());
  }
}
