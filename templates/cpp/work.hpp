{% if uses.delay %}
// Holds a stream, so that a mistake in ordering has time to show.
{{ rt }}Error_t delay({{ rt }}Stream_t stream, size_t milliseconds) {
  return {{ rt }}LaunchHostFunc(stream, [](void *time) { usleep((uintptr_t)time); }, (void *)(1000 * milliseconds + 1));
}
{% endif -%}
{% if uses.host_work or uses.host_function %}
// A 32-bit fill that a stream does on the host. After its case has ended it does nothing.
struct HostWork {
  char *to;
  unsigned value;
  size_t count;
};
std::vector<HostWork *> host_works;
void *host_work(void *to, unsigned value, size_t count) { return host_works.emplace_back(new HostWork{(char *)to, value, count}); }
void host_function(void *data) {
  if (!data) return;
  HostWork work = *(HostWork *)data;
  for (size_t i = 0; i < work.count; i++) std::memcpy(work.to + 4 * i, &work.value, 4);
}
{% endif -%}
{% if uses.stream_callback -%}
void stream_callback({{ rt }}Stream_t, {{ rt }}Error_t status, void *data) {
  if (status == {{ rt }}Success) host_function(data);
}
{% endif -%}
{% if uses.launch_host_fill %}
{{ rt }}Error_t launch_host_fill({{ rt }}Stream_t stream, void *to, unsigned value, size_t count) {
  return {{ rt }}LaunchHostFunc(stream, host_function, host_work(to, value, count));
}
{% endif -%}
{% if uses.kernel_image %}
const char *const kernel_source = R"kernels(
{{ kernel_source }}
)kernels";

void *kernel_image() { return device_image(kernel_source, current, {}); }
{% endif -%}
{% if uses.host_symbol %}
// The host address that stands for a built-in kernel or variable.
void *host_symbol(const char *name) {
  Registered &it = registered_code[{% if cuda %}architecture(current){% else %}"every architecture"{% endif %}];
  if (!it.handle) {
    progress->call = "__{{ rt }}RegisterFatBinary";
    it.start(kernel_image());
{%- for symbol in symbols %}
{%- if symbol.bytes > 0 %}
    it.variable("{{ symbol.name }}", {{ symbol.bytes }}, {{ symbol.is_constant }});
{%- else %}
    it.kernel("{{ symbol.name }}");
{%- endif %}
{%- endfor %}
{%- if cuda %}
    __cudaRegisterFatBinaryEnd(it.handle);
{%- endif %}
  }
  return it.addresses.at(name);
}
{% endif -%}
{% if uses.load_kernels %}
{% if cuda -%}
{{ kernel_source }}

// Ahead of the case, since loading a kernel may wait for streams or break a capture.
void load_kernels() {
  cudaFuncAttributes found;
  for (int device = 0; device < devices; device++)
    for (const void *kernel : { {%- for symbol in symbols %}{% if symbol.bytes == 0 %}(const void *){{ symbol.name }}, {% endif %}{% endfor %}})
      with_device(device, [&] { MUST(cudaFuncGetAttributes(&found, kernel)); });
}
{% else -%}
std::vector<hipModule_t> modules;

// Ahead of the case, since loading a module may wait for streams or break a capture.
void load_kernels() {
  modules.resize(device_count());
  for (int device = 0; device < devices && kernels(); device++)
    if (!modules[device]) with_device(device, [&] { MUST(hipModuleLoadData(&modules[device], kernel_image())); });
}
{% endif %}
{% endif -%}
{% if uses.kernel_launch %}
// On the stream's own device.
template <class Kernel, class Source> {{ rt }}Error_t kernel_launch({{ rt }}Stream_t stream, Kernel kernel, void *to, Source source, size_t count) {
  const Owned *made = find_owned("stream", (uintptr_t)stream);
  void *args[] = {&to, &source, &count};
  unsigned grid = count > 4096 * 256 ? 4096 : count ? (count + 255) / 256 : 1;
  const char *call = progress->call;
  {{ rt }}Error_t code = {{ rt }}Success;
{%- if cuda %}
  with_device(made ? made->device : current, [&] { code = cudaLaunchKernel((const void *)kernel, grid, 256, args, 0, stream); });
{%- else %}
  if (!kernels()) skip("this runtime runs no kernels");
  load_kernels();
  with_device(made ? made->device : current, [&] {
    hipFunction_t function = nullptr;
    MUST(hipModuleGetFunction(&function, modules[current], kernel));
    code = hipModuleLaunchKernel(function, grid, 1, 1, 256, 1, 1, 0, stream, args, nullptr);
  });
{%- endif %}
  progress->call = call;
  return code;
}
{% endif -%}
{% if uses.launch_fill %}
template <class Kernel> {{ rt }}Error_t launch_fill({{ rt }}Stream_t stream, Kernel kernel, void *to, unsigned value, size_t count) {
  return kernel_launch(stream, kernel, to, value, count);
}
{% endif -%}
{% if uses.launch_map %}
template <class Kernel> {{ rt }}Error_t launch_map({{ rt }}Stream_t stream, Kernel kernel, void *to, void *from, size_t count) {
  return kernel_launch(stream, kernel, to, from, count);
}
{% endif -%}
