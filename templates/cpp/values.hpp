{% if uses.num %}
// Any integer, enum or address, in a type whose arithmetic does not wrap.
template <class T> __int128 num(T value) {
  if constexpr (std::is_pointer_v<T> || std::is_null_pointer_v<T>) return (uintptr_t)value;
  else return (__int128)value;
}
{% endif -%}
{% if uses.fit %}
// Integers do not wrap: one that its type cannot hold is a mistake in the spec. An enum takes any 32 bits.
template <class T, class Given> T fit(Given given) {
  __int128 value = num(given);
  bool fits = std::is_enum_v<T> ? value >= INT32_MIN && value <= UINT32_MAX : std::is_same_v<T, char> ? value >= -128 && value <= 255 : (__int128)(T)value == value;
  if (!fits) mistake("a number does not fit its type");
  return (T)value;
}
{% endif -%}
{% if uses.item_of %}
template <class List> auto item_of(const List &list, size_t index) {
  if (index >= std::size(list)) mistake("index " + std::to_string(index) + " is out of range");
  return list[index];
}
{% endif -%}
{% if uses.checked_add %}
__int128 checked_add(__int128 a, __int128 b) {
  __int128 sum = (unsigned __int128)a + (unsigned __int128)b;
  if ((sum < a) != (b < 0)) mistake("a sum is too large");
  return sum;
}
{% endif -%}
{% if uses.checked_sub %}
__int128 checked_sub(__int128 a, __int128 b) {
  __int128 difference = (unsigned __int128)a - (unsigned __int128)b;
  if ((difference < a) != (b > 0)) mistake("a difference is too large");
  return difference;
}
{% endif -%}
{% if uses.checked_mul %}
__int128 checked_mul(__int128 a, __int128 b) {
  __int128 product = (unsigned __int128)a * (unsigned __int128)b;
  if (a == -1 ? b != 0 && product == b : a != 0 && product / a != b) mistake("a product is too large");
  return product;
}
{% endif -%}
{% if uses.shift_left %}
__int128 shift_left(__int128 a, __int128 by) {
  if (by < 0 || by > 126) mistake("a shift is negative or too large");
  return checked_mul(a, (__int128)1 << by);
}
{% endif -%}
{% if uses.shift_right %}
__int128 shift_right(__int128 a, __int128 by) {
  if (by < 0) mistake("a shift is negative");
  return a >> (by < 127 ? by : 127);
}
{% endif -%}
{% if uses.load %}
// An item behind a pointer that the spec gave. A crash here is not the runtime's.
template <class T> T load(const T *pointer, size_t index) {
  bool testing = progress->testing;
  progress->call = "a read at an address that the spec gave", progress->testing = false;
  T item = pointer[index];
  progress->testing = testing;
  return item;
}
{% endif -%}
{% if uses.floor_div or uses.floor_mod %}
__int128 floor_div(__int128 a, __int128 b) {
  if (b == 0) mistake("division by zero");
  return a / b - (a % b != 0 && (a < 0) != (b < 0));
}
{% endif -%}
{% if uses.floor_mod -%}
__int128 floor_mod(__int128 a, __int128 b) { return a - b * floor_div(a, b); }
{% endif -%}
{% if uses["as"] %}
// Becomes the type that is wanted{% if cuda %}: CUDA's driver has its own for pointers, arrays and some enums{% endif %}.
struct Bits {
  uintptr_t bits;
  template <class T> operator T() const { return (T)bits; }
};
template <class T> Bits as(T value) { return {(uintptr_t)value}; }
{% endif -%}
{% if uses.zero %}
template <class T> void zero(T &value) { std::memset((void *)&value, 0, sizeof value); }
{% endif -%}
{% if uses.text %}
template <class T> std::string text(const T &value) {
  if constexpr (std::is_array_v<T>) return {value, strnlen(value, sizeof value)};
  else return value ? std::string(value) : (fail("check", "a text is null"), "");
}
{% endif -%}
{% if uses.file_text %}
// A file of UTF-8 or UTF-16 as UTF-8, with plain line ends and no byte-order mark. Null if it cannot be read.
const char *file_text(const char *path) {
  FILE *file = std::fopen(path, "rb");
  if (!file) return nullptr;
  std::string bytes, all;
  for (int byte; (byte = std::fgetc(file)) != EOF;) bytes += (char)byte;
  bool failed = std::ferror(file), big = bytes.rfind("\xfe\xff", 0) == 0, wide = big || bytes.rfind("\xff\xfe", 0) == 0;
  std::fclose(file);
  auto unit = [&](size_t at) { return (unsigned char)bytes[at + big] | (unsigned char)bytes[at + !big] << 8; };
  for (size_t at = 2; wide && at + 1 < bytes.size(); at += 2) {
    int code = unit(at);
    if (code >> 10 == 0x36 && at + 3 < bytes.size()) code = 0x10000 + ((code & 1023) << 10) + (unit(at += 2) & 1023);
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    all += (char)(more ? 0xff80 >> more | code >> 6 * more : code);
    while (more--) all += (char)(0x80 | (code >> 6 * more & 63));
  }
  if (!wide) all = bytes.substr(bytes.rfind("\xef\xbb\xbf", 0) == 0 ? 3 : 0);
  bytes.clear();
  for (size_t at = 0; at < all.size(); at++)
    if (all[at] != '\r' || all[at + 1] != '\n') bytes += all[at];
  return failed ? nullptr : strdup(bytes.c_str());
}
{% endif -%}
{% if uses.side %}
// One operand of a check that failed.
template <class T> std::string side(const std::string &written, T value) {
  if constexpr (std::is_same_v<T, std::string>) return "; " + written + " is '" + value + "'";
  else if constexpr (std::is_floating_point_v<T>) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.*g", sizeof value == 4 ? 9 : 17, value);
    return "; " + written + " is " + digits;
  } else return "; " + written + " is " + (num(value) < 0 ? std::to_string((long long)num(value)) : std::to_string((size_t)num(value)));
}
{% endif -%}
{% if uses.may_differ %}
// Whether a byte may differ from the one that is wanted. `mask` has 1 for a byte that may be anything. For a float it
// has the size, and then bytes with the top bit set, of which three hold the tolerance. Any NaN stands for any other.
bool may_differ(const unsigned char *mask, const void *wanted, const void *found, size_t at, size_t length) {
  size_t start = at;
  while (start > 0 && mask[start] >= 0x80) start--;
  size_t size = mask[start];
  if ((size != 4 && size != 8) || at >= start + size || start + size > length) return mask[at] == 1;
  for (size_t i = 1; i < size; i++)
    if (mask[start + i] < 0x80) return false;
  auto number = [&](const void *bytes) {
    float single;
    double both;
    std::memcpy(size == 4 ? (void *)&single : (void *)&both, (const char *)bytes + start, size);
    return size == 4 ? single : both;
  };
  unsigned bits = (mask[start + 1] & 0x7f) << 24 | (mask[start + 2] & 0x7f) << 17 | (mask[start + 3] & 0x7f) << 10;
  float within;
  std::memcpy(&within, &bits, 4);
  double a = number(wanted), b = number(found);
  return a == b || (a != a && b != b) || (a - b <= within && b - a <= within);
}
{% endif -%}
{% if uses.device_location %}
cudaMemLocation device_location(int device) { return {cudaMemLocationTypeDevice, device}; }
{% endif -%}
