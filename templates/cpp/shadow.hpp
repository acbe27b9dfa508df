{% if uses.tracked or uses.fill_and_track or uses.verify or uses.holder %}
// ---- Each buffer has a shadow: the bytes that it should hold. Unlike hipspec, this program keeps every one of them.

enum Kind { DEVICE, PAGEABLE, PINNED, REGISTERED, MANAGED };
struct Tracked {
  std::string name;
  Kind kind;
  int device;
  char *address;
  size_t size, pitch;
  size_t element_bytes = 0, height = 0;  // of an array, whose bytes count as packed
  std::vector<unsigned char> shadow{};
  std::vector<unsigned char> unspecified{};  // 1 for each byte that may hold anything, or empty if there is none
{%- if uses.follow_views %}
  struct CommonShadow *common = nullptr;     // set if it has views, or is one
  std::vector<unsigned char> last_shadow{}, last_unspecified{};
{%- endif %}
};
std::vector<Tracked> tracked;
{%- if uses.follow_views %}
void follow_views();
{%- endif %}

Tracked &holder(const void *pointer) {
  for (Tracked &it : tracked)
    if ((uintptr_t)pointer - (uintptr_t)it.address < (it.element_bytes ? 1 : it.size)) return it;
  mistake("a pointer is outside every tracked buffer");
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

// Copies bytes of a buffer, or all of an array, to or from the host, and waits for nothing else.
void transfer(const Tracked &it, size_t start, size_t size, unsigned char *host, bool to_host) {
  if (size == 0) return;
  char *address = it.address + start;
  if (it.kind != DEVICE) return (void)std::memcpy(to_host ? (void *)host : address, to_host ? (void *)address : host, size);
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
      copy_by_mappings(address, host, size, kind, stream);
{%- else %}
    copy_by_mappings(address, host, size, kind, stream);
{%- endif %}
    MUST({{ rt }}StreamSynchronize(stream));
  });
}

// How many bytes are copied at once, from this offset on.
size_t piece_at(const Tracked &it, size_t start) {
  size_t left = it.shadow.size() - start;
  return it.element_bytes || left < 0x100000 ? left : 0x100000;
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
  size_t size = it.size + slack, period = {{ period }};  // after which the contents repeat
  std::vector<uint64_t> words((size < period ? size : period) / 8 + 1);
  uint64_t state = seed = scramble((seed ^ 1) + 0x9e3779b97f4a7c15);
  for (uint64_t &word : words) word = scramble(state += 0x9e3779b97f4a7c15);
  it.shadow.resize(size);
  for (size_t at = 0; at < size; at += period) std::memcpy(&it.shadow[at], words.data(), size - at < period ? size - at : period);
  for (size_t at = 0; at < size; at += piece_at(it, at)) transfer(it, at, piece_at(it, at), &it.shadow[at], false);
  tracked.push_back(std::move(it));
  return tracked.back().address;
}

void compare(const Tracked &it) {
{%- if uses.looking %}
  if (midway && (in_doubt[it.name] || in_doubt[""])) return;
{%- endif %}
{%- if uses.follow_views %}
  follow_views();
{%- endif %}
  size_t wrong = 0, first = 0;
  unsigned char first_found = 0;
  for (size_t at = 0; at < it.shadow.size(); at += piece_at(it, at)) {
    std::vector<unsigned char> bytes(piece_at(it, at), 0x5c);
    transfer(it, at, bytes.size(), bytes.data(), true);
    const unsigned char *wanted = &it.shadow[at], *found = bytes.data(), *any = it.unspecified.empty() ? nullptr : &it.unspecified[at];
    if (std::memcmp(wanted, found, bytes.size()) == 0) continue;
    for (size_t i = 0, count = bytes.size(); i < count; i++)
      if (wanted[i] != found[i] && !(any && {% if uses.expect_store %}may_differ(any, wanted, found, i, count){% else %}any[i]{% endif %}) && wrong++ == 0) first = at + i, first_found = found[i];
  }
  if (wrong == 0) return;
  char row[80] = "", what[200];
  if (it.pitch) std::snprintf(row, sizeof row, " (row %zu, column %zu)", first / it.pitch, first % it.pitch);
  std::snprintf(what, sizeof what, " has 0x%02x at byte %zu%s, expected 0x%02x; %zu of its bytes differ", first_found, first, row, it.shadow[first], wrong);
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
struct Rows {
  Tracked *buffer;
  size_t width;
  std::vector<size_t> starts;
};
Rows rows(Region region, Extent extent) {
  Rows box{nullptr, extent.width, {}};
  for (size_t row = 0; extent.width > 0 && row < extent.height * extent.depth; row++) {
    Tracked &it = *(box.buffer = &holder(region.base));
    unsigned __int128 start = (const char *)region.base - it.address;
    start += region.offset + (unsigned __int128)(row / extent.height) * region.slice + (unsigned __int128)(row % extent.height) * region.pitch;
    if (start > it.size || extent.width > it.size - start) mistake("an effect leaves " + it.name);
    box.starts.push_back(start);
  }
  return box;
}
{% endif -%}
{% if uses.copy_rows %}
void copy_rows(const Rows &to, const Rows &from) {
  for (size_t row = 0; row < to.starts.size(); row++) {
    Tracked &dst = *to.buffer, &src = *from.buffer;
    std::memcpy(&dst.shadow[to.starts[row]], &src.shadow[from.starts[row]], to.width);
    if (!src.unspecified.empty()) {
      dst.unspecified.resize(dst.shadow.size());
      std::memcpy(&dst.unspecified[to.starts[row]], &src.unspecified[from.starts[row]], to.width);
    } else if (!dst.unspecified.empty()) {
      std::memset(&dst.unspecified[to.starts[row]], 0, to.width);
    }
  }
}

// A copy of a box, row after row, in `spare`.
Rows set_aside(Tracked &spare, const Rows &from) {
  Rows packed{&spare, from.width, {}};
  for (size_t row = 0; row < from.starts.size(); row++) packed.starts.push_back(row * from.width);
  spare.shadow.resize(from.starts.size() * from.width);
  copy_rows(packed, from);
  return packed;
}
{% endif -%}
{% if uses.expect_copy %}
void expect_copy(Region to, Region from, Extent extent) {
  Tracked spare{};
  Rows src = rows(from, extent), dst = rows(to, extent);
  copy_rows(dst, src.buffer == dst.buffer ? set_aside(spare, src) : src);
}
{% endif -%}
{% if uses.expect_map %}
// A copy that replaces each byte with its entry in the table.
void expect_map(Region to, Region from, Extent extent, const unsigned char *table) {
  Tracked spare{};
  Rows packed = set_aside(spare, rows(from, extent));
  for (unsigned char &byte : spare.shadow) byte = table[byte];
  copy_rows(rows(to, extent), packed);
}
{% endif -%}
{% if uses.expect_swap %}
void expect_swap(Region one, Region other, Extent extent) {
  Tracked spares[2]{};
  Rows first = set_aside(spares[0], rows(one, extent)), second = set_aside(spares[1], rows(other, extent));
  copy_rows(rows(other, extent), first), copy_rows(rows(one, extent), second);
}
{% endif -%}
{% if uses.expect_fill %}
// With the value's low bytes, little end first.
void expect_fill(Region to, Extent extent, __int128 value, size_t element_bytes) {
  Rows box = rows(to, extent);
  for (size_t start : box.starts) {
    unsigned char *row = &box.buffer->shadow[start];
    for (size_t i = 0; i < element_bytes && i < box.width; i++) row[i] = (unsigned char)(value >> i * 8);
    for (size_t done = element_bytes; done < box.width; done *= 2) std::memcpy(row + done, row, done < box.width - done ? done : box.width - done);
    if (!box.buffer->unspecified.empty()) std::memset(&box.buffer->unspecified[start], 0, box.width);
  }
}
{% endif -%}
{% if uses.expect_store %}
// `mask` is that of one element, if it is a float.
void expect_store(Region to, size_t bytes, const void *values, const char *mask = nullptr) {
  Rows box = rows(to, bytes);
  Tracked &it = *box.buffer;
  std::memcpy(&it.shadow[box.starts[0]], values, bytes);
  if (mask) it.unspecified.resize(it.shadow.size());
  for (size_t i = 0; i < bytes && !it.unspecified.empty(); i++) it.unspecified[box.starts[0] + i] = mask ? mask[i % mask[0]] : 0;
}
{% endif -%}
{% if uses.expect_unspecified %}
void expect_unspecified(Region to, Extent extent) {
  Rows box = rows(to, extent);
  if (box.buffer) box.buffer->unspecified.resize(box.buffer->shadow.size());
  for (size_t start : box.starts) std::memset(&box.buffer->unspecified[start], 1, box.width);
}
{% endif -%}
{% if uses.write_host %}
// A store by the host, now.
void write_host(void *to, size_t bytes, __int128 value, size_t element_bytes) {
  if (bytes == 0) return;
  Tracked &it = holder(to);
  if (it.kind == DEVICE) mistake("the host cannot write to device memory");
  expect_fill(to, bytes, value, element_bytes);
  std::memcpy(to, &it.shadow[(char *)to - it.address], bytes);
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
{%- if uses.follow_views %}
    // What has been opened several times outlasts one close.
    int opened = 0;
    for (const Owned &other : owned) opened += other.family == family && other.id == id;
    if (family == "ipc-memory") return (uintptr_t)it.address == id && opened == 1;
{%- endif %}
    return (family == "memory" || family == "mapping") && (uintptr_t)it.address - id < bytes;
  });
{%- endif %}
  if (found) owned.erase(owned.begin() + (found - owned.data()));
  if (extent) drop(owned, [&](const Owned &it) { return it.family == family && it.id - id < extent; });
  if (family == "stream") released("capture", thing);
}
{% endif -%}
