{% if uses["in"] or uses.out or uses.inout or uses["block"] %}
// ---- Arguments that are passed by address. Each is a copy that outlives the call, followed by a canary.

struct Block {
  void *output;  // where its bytes go after the call
  size_t size;
  unsigned char *bytes;
  std::string before;
  bool in_call = true, unwritten = true;
};
{% if uses.at_once %}thread_local {% endif %}std::vector<Block> blocks;
{%- if uses.at_once and uses.untouched %}
std::map<const void *, bool> unwritten_outputs;  // those of all threads
{%- endif %}

void *block(const void *start, size_t size, void *output = nullptr, size_t align = 1) {
  if (align < 16) align = 16;
  unsigned char *bytes = (unsigned char *)std::aligned_alloc(align, (size + 64) / align * align + align);
  for (size_t i = 0; i < size; i++) bytes[i] = start ? ((const unsigned char *)start)[i] : 0xa5;
  for (size_t i = 0; i < 64; i++) bytes[size + i] = 0xa5 ^ i;
  blocks.push_back({output, size, bytes, std::string((char *)bytes, size + 64)});
  return bytes;
}
{%- if uses["in"] %}
template <class T> auto in(T &value) { return (std::remove_extent_t<T> *)block(&value, sizeof value, nullptr, alignof(T)); }
{%- endif %}
{%- if uses.out %}
template <class T> auto out(T &value) { return (std::remove_extent_t<T> *)block(nullptr, sizeof value, &value, alignof(T)); }
{%- endif %}
{%- if uses.inout %}
template <class T> auto inout(T &value) { return (std::remove_extent_t<T> *)block(&value, sizeof value, &value, alignof(T)); }
{%- endif %}

// Carries the outputs back.
void after_call() {
  for (size_t i = blocks.size(); i-- > 0 && blocks[i].in_call;) {
    Block &it = blocks[i];
    if (std::memcmp(it.bytes + it.size, &it.before[it.size], 64) != 0)
      fail("data", std::string(progress->call) + " wrote past the end of one of its arguments");
    if (it.output) std::memcpy(it.output, it.bytes, it.size);
    it.in_call = false, it.unwritten = std::memcmp(it.bytes, it.before.data(), it.size) == 0;
{%- if uses.at_once and uses.untouched %}
    unwritten_outputs[it.output] = it.unwritten;
{%- endif %}
  }
}
{% if uses.untouched %}
template <class T> bool untouched(const T &output) {
{%- if uses.at_once %}
  if (unwritten_outputs.count(&output)) return unwritten_outputs[&output];
{%- endif %}
  for (size_t i = blocks.size(); i-- > 0;)
    if (blocks[i].output == (const void *)&output) return blocks[i].unwritten;
  return true;
}
{% endif -%}
{% endif -%}
{% if uses.MUST or uses.EXPECT or uses.EXPECT_ERROR or uses.OBSERVE or uses.CALL or uses.CALL_VOID %}
// ---- Calls

void making(const char *call) {
{%- if uses.at_once %}
  take_turn();
{%- endif %}
{%- if uses.looking %}
  if (progress->calls++ == look_until && looking && !midway) end_look();
{%- endif %}
  progress->call = call;
{%- if uses.at_once %}
  if (is_at_once) line_up();
{%- endif %}
}
#define MAKING(...) (making(#__VA_ARGS__), __VA_ARGS__)
{%- if uses.MUST %}
#define MUST(...) expect(MAKING(__VA_ARGS__), {0}, "success")
{%- endif %}
{%- if uses.EXPECT %}
#define EXPECT(call, ...) expect(MAKING(call), {__VA_ARGS__}, #__VA_ARGS__)
{%- endif %}
{%- if uses.EXPECT_ERROR %}
#define EXPECT_ERROR(...) expect_error(MAKING(__VA_ARGS__))
{%- endif %}
{%- if uses.OBSERVE %}
#define OBSERVE(...) observe(({% if uses.looking %}looking ? end_look() : (void)0, {% endif %}progress->undefined = true, MAKING(__VA_ARGS__)))
{%- endif %}
{%- if uses.CALL %}
#define CALL(...) keep(MAKING(__VA_ARGS__))
{%- endif %}
{%- if uses.CALL_VOID %}
#define CALL_VOID(...) keep((MAKING(__VA_ARGS__), nullptr))
{%- endif %}
{%- if uses.THEN %}
#define THEN(first, second) [&] { auto first_code = first; return first_code != 0 ? first_code : second; }()
{%- endif %}

{% if cuda and uses.driver_api -%}
std::string code_name(CUresult code) {
  const char *name = "an unknown code";
  cuGetErrorName(code, &name);
  return name ? name : "an unknown code";
}
{% endif -%}
{% if uses.rtc_api and cuda -%}
std::string code_name(nvrtcResult code) { return (int)code == 100 ? "HIPRTC_ERROR_LINKING" : nvrtcGetErrorString(code); }
{% elif uses.rtc_api -%}
std::string code_name(hiprtcResult code) { return hiprtcGetErrorString(code); }
{% endif -%}
std::string code_name(int code) { return {{ rt }}GetErrorName(({{ rt }}Error_t)code); }
template <class Code> std::string call_returned(Code code) {
{%- if uses.at_once %}
  take_turn();
{%- endif %}
  return std::string(progress->call) + " returned " + code_name(code) + " (" + std::to_string((int)code) + ")";
}
{% if uses.is_sticky %}
// A fault on the device, after which every call fails.
bool is_sticky(int code) {
{%- if cuda %}
  if (code == 226 || code == 721 || code == 810 || code == 911) return true;
{%- endif %}
  return code == 214 || code == 700 || code == 702 || code == 710 || (code >= 714 && code <= 719);
}
{%- endif %}
{%- if uses.poisoned %}
bool poisoned;
{%- endif %}
{% if uses.skipping %}
// These codes mean "not supported here".
template <class Code> Code skipping(Code code, const std::vector<int> &codes) {
  for (int unsupported : codes)
    if ((int)code == unsupported) skip(call_returned(code));
  return code;
}
{%- endif %}
{%- if uses.skip_on %}
std::vector<int> skip_on;
{%- endif %}
{%- if uses.wait_at_gate %}
std::atomic<long> {% if uses.start_process %}&gate_beats = *(std::atomic<long> *)shared_bytes(sizeof(long)){% else %}gate_beats{% endif %};
std::atomic<bool> gates_gave_way;
{%- endif %}
{%- if uses.last_code %}
int last_code;
{%- endif %}

template <class Code> int expect(Code code, std::initializer_list<int> wanted, const char *names) {
{%- if uses.at_once %}
  take_turn();
{%- endif %}
{%- if uses.last_code %}
  last_code = code;
{%- endif %}
{%- if uses.wait_at_gate %}
  gate_beats++;
  if (gates_gave_way && !waives("no-blocking"))
    fail("check", std::string(progress->call) + " did not return while a stream was held at a gate [no-blocking]");
{%- endif %}
{%- if uses.skip_on %}
  (void)skipping(code, skip_on);
{%- endif %}
{%- if cuda %}
  int driver = 0;
  if ((int)code == cudaErrorCallRequiresNewerDriver && cudaDriverGetVersion(&driver) == 0 && driver < CUDART_VERSION)
    skip(call_returned(code));
{%- endif %}
{%- if uses.poisoned %}
  poisoned |= is_sticky(code);
{%- endif %}
  bool met = false;
  for (int one : wanted) met |= one == (int)code;
{%- if uses.looking %}
  // A second look's waits turn "not ready" into success, and clear the last error.
  met |= looking && (wanted.size() > 1 || *wanted.begin() != 0);
{%- endif %}
  if (!met) fail("code", call_returned(code) + ", expected " + names);
{%- if uses.after_call %}
  after_call();
{%- endif %}
  return code;
}
{% if uses.keep %}
// A call that returns no code counts as a success.
template <class T> T keep(T value) {
  expect(0, {0}, "success");
  return value;
}
{% endif -%}
{% if uses.expect_error %}
template <class Code> int expect_error(Code code) {
  return expect(code, {code != 0 && !is_sticky(code) ? (int)code : -1}, "an error that is not sticky");
}
{% endif -%}
{% if uses.observe %}
// What the call does is not defined, so it is shown and not judged.
template <class Code> int observe(Code code) {
{%- if uses.skip_on %}
  (void)skipping(code, skip_on);
{%- endif %}
  stop(OBSERVED, "", call_returned(code));
}
{% endif -%}
{% endif -%}
{% if uses.refusing_unregistered %}
// HIP's own header refuses memory that CUDA does not know, and then leaves the output alone.
template <class Query> cudaError_t refusing_unregistered(Query query, cudaPointerAttributes *found, const void *pointer) {
  cudaPointerAttributes before = *found;
  cudaError_t code = query(found, pointer);
  if (code != cudaSuccess || found->type != cudaMemoryTypeUnregistered) return code;
  *found = before;
  return cudaErrorInvalidValue;
}
{% endif -%}
{% if uses.link_result %}
// The driver's linker stands for hipRTC's, whose HIPRTC_ERROR_LINKING is 100.
nvrtcResult link_result(CUresult code) {
  if (code == CUDA_ERROR_INVALID_VALUE || code == CUDA_ERROR_INVALID_HANDLE) return NVRTC_ERROR_INVALID_INPUT;
  return (nvrtcResult)(code == CUDA_SUCCESS ? 0 : 100);
}
{% endif -%}
{% if uses.with_update_info %}
// CUDA has one struct where HIP has two outputs.
cudaError_t with_update_info(cudaError_t update(cudaGraphExec_t, cudaGraph_t, cudaGraphExecUpdateResultInfo *),
                             cudaGraphExec_t exec, cudaGraph_t graph, cudaGraphNode_t *node, cudaGraphExecUpdateResult *result) {
  cudaGraphExecUpdateResultInfo info{};
  if (node) info.errorNode = *node;
  if (result) info.result = *result;
  cudaError_t code = update(exec, graph, &info);
  if (node) *node = info.errorNode;
  if (result) *result = info.result;
  return code;
}
{% endif -%}
