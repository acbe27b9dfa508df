{% if uses.track %}
char *track(const char *name, Kind kind, void *pointer, size_t size, size_t pitch = 0) {
  return fill_and_track({name, kind, current, (char *)pointer, size, pitch});
}
{% endif -%}
{% if uses.device_buffer %}
char *device_buffer(const char *name, size_t size) {
  void *pointer = nullptr;
  MUST({{ rt }}Malloc(&pointer, size));
  OWN({{ rt }}Free(pointer), "memory", pointer, size);
  return track(name, DEVICE, pointer, size);
}
{% endif -%}
{% if uses.device_pitched %}
char *device_pitched(const char *name, size_t &pitch, size_t width, size_t height, size_t depth) {
  void *pointer = nullptr;
  MUST({{ rt }}MallocPitch(&pointer, &pitch, width, height * depth));
  OWN({{ rt }}Free(pointer), "memory", pointer, pitch * height * depth);
  if (pitch < width && height * depth > 0) fail("data", std::string("the pitch of ") + name + " is below its width");
  return track(name, DEVICE, pointer, pitch * height * depth, pitch);
}
{% endif -%}
{% if uses.pinned_buffer %}
char *pinned_buffer(const char *name, size_t size, size_t pitch = 0) {
  void *pointer = nullptr;
  MUST({% if cuda %}cudaHostAlloc{% else %}hipHostMalloc{% endif %}(&pointer, size, 0));
  OWN({% if cuda %}cudaFreeHost{% else %}hipHostFree{% endif %}(pointer), "memory", pointer, size);
  return track(name, PINNED, pointer, size, pitch);
}
{% endif -%}
{% if uses.managed_buffer %}
char *managed_buffer(const char *name, size_t size, size_t pitch = 0) {
  void *pointer = nullptr;
  if (size > 0) MUST({{ rt }}MallocManaged(&pointer, size, {{ rt }}MemAttachGlobal));
  OWN({{ rt }}Free(pointer), "memory", pointer, size);
  return track(name, MANAGED, pointer, size, pitch);
}
{% endif -%}
{% if uses.host_pages %}
// Whole pages between two that cannot be touched. The rest of the last page is compared too.
std::vector<std::pair<void *, size_t>> mappings;
char *host_pages(const char *name, Kind kind, size_t size, size_t pitch) {
  size_t page = sysconf(_SC_PAGESIZE), capacity = size ? (size + page - 1) / page * page : page;
  char *mapping = (char *)mmap(nullptr, capacity + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED || mprotect(mapping + page, capacity, PROT_READ | PROT_WRITE) != 0)
    stop(ERROR, "runner", "the host has no memory");
  mappings.push_back({mapping, capacity + 2 * page});
  char *pointer = mapping + page;
{%- if uses.registered_buffer %}
  if (kind == REGISTERED && size > 0) {
    MUST({{ rt }}HostRegister(pointer, size, 0));
    OWN({{ rt }}HostUnregister(pointer), "registration", pointer);
  }
{%- endif %}
  return fill_and_track({name, kind, current, pointer, size, pitch}, capacity - size);
}
{% endif -%}
{% if uses.pageable_buffer -%}
char *pageable_buffer(const char *name, size_t size, size_t pitch = 0) { return host_pages(name, PAGEABLE, size, pitch); }
{% endif -%}
{% if uses.registered_buffer -%}
char *registered_buffer(const char *name, size_t size, size_t pitch = 0) { return host_pages(name, REGISTERED, size, pitch); }
{% endif -%}
{% if uses.track_array %}
{{ rt }}Array_t track_array(const char *name, {{ rt }}Array_t array, size_t element_bytes, size_t width, size_t height, size_t depth) {
  size_t pitch = element_bytes * width, row_count = height ? height : 1;
  fill_and_track({name, DEVICE, current, (char *)array, pitch * row_count * (depth ? depth : 1), pitch, element_bytes, row_count});
  return array;
}
{% endif -%}
{% if uses.device_array %}
{{ rt }}Array_t device_array(const char *name, int element_bytes, size_t width, size_t height, size_t depth) {
  auto bits = [&](int channel) { return element_bytes <= 4 * channel ? 0 : element_bytes < 4 ? 8 * element_bytes : 32; };
  {{ rt }}ChannelFormatDesc format{bits(0), bits(1), bits(2), bits(3), {{ rt }}ChannelFormatKindUnsigned};
  {{ rt }}Extent extent{width, height, depth};
  {{ rt }}Array_t array = nullptr;
  MUST({{ rt }}Malloc3DArray(&array, &format, extent, 0));
  OWN({{ rt }}FreeArray(array), "array", array);
  return track_array(name, array, element_bytes, width, height, depth);
}
{% endif -%}
