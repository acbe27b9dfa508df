{% if uses.tracked or uses.fill_and_track or uses.verify or uses.holder %}
// ---- Each buffer has a shadow: the bytes that it should hold, with -1 for one that may hold anything

enum Kind { DEVICE, PAGEABLE, PINNED, REGISTERED, MANAGED };
struct Tracked {
  std::string name;
  Kind kind;
  int device;
  char *address;
  size_t size, pitch;
  size_t element_bytes = 0, height = 0;  // of an array, whose bytes count as packed
  std::vector<short> shadow{};
};
std::vector<Tracked> tracked;

Tracked &holder(const void *pointer) {
  for (Tracked &it : tracked)
    if ((uintptr_t)pointer - (uintptr_t)it.address < (it.element_bytes ? 1 : it.size)) return it;
  mistake("a pointer is outside every tracked buffer");
}

// Waiting for any stream, or allocating, breaks an open capture unless the thread's mode is relaxed.
template <class Body> void beside_captures(int device, Body body) {
{%- if uses.abandoned_graph %}
  {{ rt }}StreamCaptureMode mode = {{ rt }}StreamCaptureModeRelaxed;
  if (capturing()) MUST({{ rt }}ThreadExchangeStreamCaptureMode(&mode));
{%- endif %}
  with_device(device, body);
{%- if uses.abandoned_graph %}
  if (capturing()) MUST({{ rt }}ThreadExchangeStreamCaptureMode(&mode));
{%- endif %}
}

// Each mapping is copied by itself, so that a runtime's fault at a seam shows in the call under test.
void copy_by_mappings(char *device, unsigned char *host, size_t size, {{ rt }}MemcpyKind kind, {{ rt }}Stream_t stream) {
  bool to_host = kind == {{ rt }}MemcpyDeviceToHost;
  for (size_t bytes = size; size > 0; device += bytes, host += bytes, size -= bytes, bytes = size) {
    for (const Owned &it : owned)
      if (it.family == "mapping" && it.id > (uintptr_t)device && it.id - (uintptr_t)device < bytes) bytes = it.id - (uintptr_t)device;
    MUST({{ rt }}MemcpyAsync(to_host ? (void *)host : device, to_host ? (void *)device : host, bytes, kind, stream));
  }
}

// Copies a whole buffer to or from the host, and waits for nothing else.
void transfer(const Tracked &it, unsigned char *host, bool to_host) {
  if (it.shadow.empty()) return;
  if (it.kind != DEVICE) return (void)std::memcpy(to_host ? (void *)host : it.address, to_host ? (void *)it.address : host, it.shadow.size());
  beside_captures(it.device, [&] {
    {{ rt }}Stream_t stream = private_stream();
    {{ rt }}MemcpyKind kind = to_host ? {{ rt }}MemcpyDeviceToHost : {{ rt }}MemcpyHostToDevice;
{%- if uses.track_array %}
    if (it.element_bytes) {
      {{ rt }}Memcpy3DParms copy{};
      (to_host ? copy.srcArray : copy.dstArray) = ({{ rt }}Array_t)it.address;
      (to_host ? copy.dstPtr : copy.srcPtr) = {host, it.pitch, it.pitch, it.height};
      copy.extent = {it.pitch / it.element_bytes, it.height, it.size / it.pitch / it.height};
      copy.kind = kind;
      MUST({{ rt }}Memcpy3DAsync(&copy, stream));
    } else
      copy_by_mappings(it.address, host, it.size, kind, stream);
{%- else %}
    copy_by_mappings(it.address, host, it.size, kind, stream);
{%- endif %}
    MUST({{ rt }}StreamSynchronize(stream));
  });
}

uint64_t scramble(uint64_t word) {
  unsigned __int128 product = (unsigned __int128)word * (word ^ 0xd6e8feb86659fd93);
  return (uint64_t)(product >> 64) ^ (uint64_t)product;
}

// Fills a buffer, and `slack` bytes after it, with pseudo-random contents of its own.
char *fill_and_track(Tracked it, size_t slack = 0) {
  if (!it.address && it.size) fail("check", "the pointer for " + it.name + " is null");
  for (const Tracked &other : tracked)
    if (it.size && other.size && ((size_t)(it.address - other.address) < (other.element_bytes ? 1 : other.size) ||
                                  (size_t)(other.address - it.address) < (it.element_bytes ? 1 : it.size)))
      fail("data", it.name + " overlaps " + other.name);
  std::vector<uint64_t> words((it.size + slack) / 8 + 1);
  uint64_t state = seed = scramble((seed ^ 1) + 0x9e3779b97f4a7c15);
  for (uint64_t &word : words) word = scramble(state += 0x9e3779b97f4a7c15);
  unsigned char *bytes = (unsigned char *)words.data();
  it.shadow.assign(bytes, bytes + it.size + slack);
  transfer(it, bytes, false);
  tracked.push_back(it);
  return it.address;
}

void compare(const Tracked &it) {
{%- if uses.looking %}
  if (midway && (in_doubt[it.name] || in_doubt[""])) return;
{%- endif %}
  std::vector<unsigned char> bytes(it.shadow.size(), 0x5c);
  transfer(it, bytes.data(), true);
  const short *wanted = it.shadow.data();
  const unsigned char *found = bytes.data();
  size_t wrong = 0, first = 0;
  for (size_t i = bytes.size(); i-- > 0;)
    if (wanted[i] >= 0 && wanted[i] != found[i]) wrong++, first = i;
  if (wrong == 0) return;
  char row[80] = "", what[200];
  if (it.pitch) std::snprintf(row, sizeof row, " (row %zu, column %zu)", first / it.pitch, first % it.pitch);
  std::snprintf(what, sizeof what, " has 0x%02x at byte %zu%s, expected 0x%02x; %zu of its bytes differ", found[first], first, row, wanted[first], wrong);
  fail("data", it.name + what);
}
{% if uses.verify %}
void verify(const void *buffer) { compare(holder(buffer)); }
{% endif -%}
{% endif -%}
{% if uses.rows or uses.expect_copy or uses.expect_map or uses.expect_swap or uses.expect_fill or uses.expect_unspecified %}
// A box of bytes: where it starts, with the spacing of its rows and slices, and how large it is.
struct Region {
  const void *base;
  size_t pitch, slice, offset;
  Region(const void *base, size_t pitch = 0, size_t slice = 0, size_t offset = 0) : base(base), pitch(pitch), slice(slice), offset(offset) {}
};
struct Extent {
  size_t width, height, depth;
  Extent(size_t width, size_t height = 1, size_t depth = 1) : width(width), height(height), depth(depth) {}
};

// Where each row of a box is in its shadow.
std::vector<short *> rows(Region region, Extent extent) {
  std::vector<short *> starts;
  for (size_t row = 0; extent.width > 0 && row < extent.height * extent.depth; row++) {
    Tracked &it = holder(region.base);
    unsigned __int128 start = (const char *)region.base - it.address;
    start += region.offset + (unsigned __int128)(row / extent.height) * region.slice + (unsigned __int128)(row % extent.height) * region.pitch;
    if (start > it.size || extent.width > it.size - start) mistake("an effect leaves " + it.name);
    starts.push_back(&it.shadow[start]);
  }
  return starts;
}
{% endif -%}
{% if uses.gather %}
std::vector<short> gather(Region from, Extent extent) {
  std::vector<short> packed;
  for (short *row : rows(from, extent)) packed.insert(packed.end(), row, row + extent.width);
  return packed;
}

void scatter(const std::vector<short> &packed, Region to, Extent extent) {
  const short *next = packed.data();
  for (short *row : rows(to, extent)) std::memcpy(row, next, extent.width * sizeof *row), next += extent.width;
}
{% endif -%}
{% if uses.expect_copy %}
void expect_copy(Region to, Region from, Extent extent) { scatter(gather(from, extent), to, extent); }
{% endif -%}
{% if uses.expect_map %}
// A copy that replaces each byte with its entry in the table.
void expect_map(Region to, Region from, Extent extent, const unsigned char *table) {
  std::vector<short> packed = gather(from, extent);
  for (short &byte : packed) byte = byte < 0 ? -1 : table[byte];
  scatter(packed, to, extent);
}
{% endif -%}
{% if uses.expect_swap %}
void expect_swap(Region one, Region other, Extent extent) {
  std::vector<short> first = gather(one, extent), second = gather(other, extent);
  scatter(first, other, extent), scatter(second, one, extent);
}
{% endif -%}
{% if uses.expect_fill %}
// With the value's low bytes, little end first.
void expect_fill(Region to, Extent extent, __int128 value, size_t element_bytes) {
  for (short *row : rows(to, extent))
    for (size_t i = 0; i < extent.width; i++) row[i] = (unsigned char)(value >> i % element_bytes * 8);
}
{% endif -%}
{% if uses.expect_unspecified %}
void expect_unspecified(Region to, Extent extent) {
  for (short *row : rows(to, extent)) std::memset(row, 0xff, extent.width * sizeof *row);
}
{% endif -%}
{% if uses.write_host %}
// A store by the host, now.
void write_host(void *to, size_t bytes, __int128 value, size_t element_bytes) {
  if (bytes > 0 && holder(to).kind == DEVICE) mistake("the host cannot write to device memory");
  expect_fill(to, bytes, value, element_bytes);
  for (size_t i = 0; i < bytes; i++) ((unsigned char *)to)[i] = (unsigned char)(value >> i % element_bytes * 8);
}
{% endif -%}
{% if uses.released or uses.device_was_reset %}
template <class T, class Test> void drop(std::vector<T> &all, Test is_gone) {
  for (size_t i = all.size(); i-- > 0;)
    if (is_gone(all[i])) all.erase(all.begin() + i);
}
{% endif -%}
{% if uses.mipmap_levels %}
std::map<const void *, const void *> mipmap_levels;  // each with its mipmapped array
{% endif -%}
{% if uses.released %}
// A step has released it, or all of its family in `extent` bytes from it on, and any buffer there.
template <class T> void released(const std::string &family, T thing, size_t extent = 0) {
  uintptr_t id = (uintptr_t)thing;
  Owned *found = find_owned(family, id);
{%- if uses.tracked %}
  size_t bytes = extent ? extent : found ? found->bytes : 1;
  drop(tracked, [&](const Tracked &it) {
{%- if uses.mipmap_levels %}
    if (it.element_bytes && family == "mipmapped-array") return (uintptr_t)mipmap_levels[it.address] == id;
{%- endif %}
    if (it.element_bytes) return family == "array" && (uintptr_t)it.address == id;
    return (family == "memory" || family == "mapping") && (uintptr_t)it.address - id < bytes;
  });
{%- endif %}
  if (found) owned.erase(owned.begin() + (found - owned.data()));
  if (extent) drop(owned, [&](const Owned &it) { return it.family == family && it.id - id < extent; });
  if (family == "stream") released("capture", thing);
}
{% endif -%}
