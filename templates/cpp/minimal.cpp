// {{ title }}
// {{ promise }}
//   {{ command }}
{% filter trim %}{% include "cpp/vendor.hpp" %}{% endfilter %}
{% for header in headers -%}
#include <{{ header }}>
{% endfor %}
{% include "cpp/declarations.hpp" %}
{%- if uses.CHECK %}
#define CHECK(call)                                        \
  if (int code = (call)) {                                 \
    std::fprintf(stderr, "%s returned %d\n", #call, code); \
    std::exit({{ status }});                                          \
  }
{% endif %}
{% include "cpp/values.hpp" %}
{% include "cpp/calls.hpp" %}
{% include "cpp/marks.hpp" %}
{% if uses.wait_until_open %}
// Holds a stream until the flag is set, or for 10 seconds.
void wait_until_open(void *flag) {
  for (int waited = 0; waited < 10000 && !*(std::atomic_bool *)flag; waited++) usleep(1000);
}
{% endif -%}
{% if uses.Callback %}
struct Callback {
  std::function<void()> steps;
  std::atomic_size_t runs{0};
};

void run_callback(void *data) {
  if (Callback *callback = (Callback *)data) callback->steps(), callback->runs++;
}
void run_callback({{ rt }}Stream_t, {{ rt }}Error_t, void *data) { run_callback(data); }
{% endif -%}
{% if uses.HostFill or uses.fill_on_host or uses.fill_in_callback %}
struct HostFill {
  void *to;
  unsigned value;
  size_t count;
};

void fill_on_host(void *data) {
  if (HostFill *fill = (HostFill *)data) std::fill_n((unsigned *)fill->to, fill->count, fill->value);
}
{% endif -%}
{% if uses.fill_in_callback %}
void fill_in_callback({{ rt }}Stream_t, {{ rt }}Error_t status, void *data) {
  if (status == {{ rt }}Success) fill_on_host(data);
}
{% endif -%}
{% if uses.cannot_build %}
[[noreturn]] void cannot_build(const std::string &why) {
  std::fprintf(stderr, "%s\n", why.c_str());
  std::exit(2);
}
{% endif -%}
{% if uses.architecture %}
[[maybe_unused]] void lacks_compiler(const std::string &) { std::exit(77); }
{%- if not cuda %}

int device_count() {
  int count = 0;
  return hipGetDeviceCount(&count) == hipSuccess ? count : 0;
}
{%- endif %}

std::string architecture(int device) {
  {% if cuda %}cudaDeviceProp{% else %}hipDeviceProp_t{% endif %} properties{};
  if ({{ rt }}GetDeviceProperties(&properties, device) != {{ rt }}Success) cannot_build("the device has no properties");
  return {% if cuda %}"sm_" + std::to_string(10 * properties.major + properties.minor){% else %}properties.gcnArchName{% endif %};
}
{% endif -%}
{% include "cpp/code.hpp" %}
{% if uses.kernel_launch %}
{{ kernels }}
{% endif -%}
{% if uses.kernel_image %}
const char *const kernel_source = R"kernels(
{{ kernels }}
)kernels";
{% if cuda %}{% set rtc = "nvrtc" %}{% set product = "CUBIN" %}{% else %}{% set rtc = "hiprtc" %}{% set product = "Code" %}{% endif %}
void *kernel_image(int device) {
  {% if cuda %}cudaDeviceProp{% else %}hipDeviceProp_t{% endif %} properties{};
  CHECK({{ rt }}GetDeviceProperties(&properties, device));
{%- if cuda %}
  std::string option = "--gpu-architecture=sm_" + std::to_string(10 * properties.major + properties.minor);
{%- else %}
  std::string option = std::string("--offload-arch=") + properties.gcnArchName;
{%- endif %}
  const char *options[] = {option.c_str()};
  {{ rtc }}Program program;
  CHECK({{ rtc }}CreateProgram(&program, kernel_source, "hipspec_kernels", 0, nullptr, nullptr));
  CHECK({{ rtc }}CompileProgram(program, 1, options));
  size_t size = 0;
  CHECK({{ rtc }}Get{{ product }}Size(program, &size));
  char *image = new char[size];
  CHECK({{ rtc }}Get{{ product }}(program, image));
{%- if uses.image_size %}
  image_sizes[image] = size;
{%- endif %}
  return image;
}
{% endif -%}
{% if uses.FatBinary %}
// What hipcc's start-up code uses to tell the runtime of a program's kernels and variables.
struct FatBinary {
  unsigned magic, version;
  void *image, *unused;
};
extern "C" {
void **__hipRegisterFatBinary(void *);
void __hipRegisterFunction(void **, const char *, char *, const char *, int, uint3 *, uint3 *, dim3 *, dim3 *, int *);
void __hipRegisterVar(void **, char *, char *, const char *, int, size_t, int, int);
}
{% endif -%}
{% if uses.in_use %}
struct Gauge {
  const char *name;
  size_t reading;
  long long least_leak;  // less in a round may be a cache that is still filling
};

std::vector<Gauge> in_use() {
  size_t left = 0, total = 0, pages = 0;
  CHECK({{ rt }}MemGetInfo(&left, &total));
  std::ifstream("/proc/self/statm") >> pages;
  size_t files = std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
  return {
      {"bytes of device memory", total - left, 1},
      {"file descriptors", files, 1},
      {"bytes of the heap", mallinfo2().uordblks + mallinfo2().hblkhd, 192},
      {"bytes of address space", pages * getpagesize(), 4096},
  };
}
{% endif %}
int main() {
{{ body }}
}
