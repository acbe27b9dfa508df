{% if uses.num %}
// Any integer, enum or address, in a type whose arithmetic does not wrap.
template <class T> __int128 num(T value) {
  if constexpr (std::is_pointer_v<T> || std::is_null_pointer_v<T>) return (uintptr_t)value;
  else return (__int128)value;
}
{% endif -%}
{% if uses.floor_div or uses.floor_mod %}
__int128 floor_div(__int128 a, __int128 b) {
  if (b == 0) stop(ERROR, "spec", "division by zero");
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
  else return value ? std::string(value, strnlen(value, 4096)) : (fail("check", "a text is null"), "");
}
{% endif -%}
{% if uses.side %}
// One operand of a check that failed.
template <class T> std::string side(const std::string &written, T value) {
  if constexpr (std::is_same_v<T, std::string>) return "; " + written + " is '" + value + "'";
  else if constexpr (std::is_floating_point_v<T>) return "; " + written + " is " + std::to_string(value);
  else return "; " + written + " is " + (num(value) < 0 ? std::to_string((long long)num(value)) : std::to_string((size_t)num(value)));
}
{% endif -%}
{% if uses.device_location %}
cudaMemLocation device_location(int device) { return {cudaMemLocationTypeDevice, device}; }
{% endif -%}
