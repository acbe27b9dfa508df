{% if uses.start or uses.since or uses.device_count %}
// ---- Devices, and what the case has made on them
{% endif -%}
{% if uses.device_count %}
int device_count() {
  static int count = -1;
{%- if uses.start_apart %}
  if (count < 0 && is_apart && {{ rt }}GetDeviceCount(&count) != {{ rt }}Success) count = 0;
{%- endif %}
  if (count < 0) MUST({{ rt }}GetDeviceCount(&count));
  return count;
}
{% endif -%}
{% if uses.since %}
bool since(int major, int minor) {
  static int version = 0;
{%- if uses.start_apart %}
  if (is_apart) version = survey().version;
{%- endif %}
  if (version == 0) MUST({{ rt }}RuntimeGetVersion(&version));
  return version >= major * {% if cuda %}1000 + minor * 10{% else %}10000000 + minor * 100000{% endif %};
}
{% endif -%}
{% if uses.exports %}
// Whether the library has a function of that release of HIP. A build between releases may have it early, and only one
// of AMD's own that has the release's number may still lack it.
bool exports(void (*function)(), const std::string &name, int major, int minor) {
  if (function || !since(major, minor)) return function;
  int version = 0;
  MUST(hipRuntimeGetVersion(&version));
  bool is_owed = since(major, minor + 1) || !amd_dbgapi_get_git_hash;
  for (int published : { {{- published | join(sep=", ") -}} }) is_owed |= version == published;
  if (is_owed) stop(ERROR, "runner", "the library does not export " + name);
  return false;
}
{% endif -%}
{% if uses.start %}
{%- if not cuda %}
// From HIP 7.16 on, streams of all priorities would share hardware queues, and one that waits would hold up the others.
[[maybe_unused]] const int priorities_apart = setenv("DEBUG_HIP_IGNORE_STREAM_PRIORITY", "0", 0);
{% endif %}
int devices;
{% if uses.at_once %}thread_local {% endif %}int current;  // the current device is followed, since asking for it would clear the last error
uint64_t seed;
std::vector<{{ rt }}Stream_t> private_streams;

void set_device(int device) { {% if uses.start_apart %}if (device_count() > 0) {% endif %}MUST({{ rt }}SetDevice(device)), current = device; }

// On which buffers are filled and read back. The device is current.
{{ rt }}Stream_t private_stream() {
  if (!private_streams.at(current)) MUST({{ rt }}StreamCreateWithFlags(&private_streams[current], {{ rt }}StreamNonBlocking));
  return private_streams[current];
}

void start(int count, uint64_t contents{% if uses.start_apart %}, bool cold = false{% endif %}) {
  devices = count, seed = contents;
{%- if uses.breach %}
  breach.clear();
{%- endif %}
{%- if uses.waived %}
  waived = "";
{%- endif %}
{%- if uses.wait_at_gate %}
  gates_gave_way = false;
{%- endif %}
{%- if uses.start_apart %}
  // The case's environment may hide some of its devices.
  if (cold) return private_streams.resize(count);
  if (is_apart && device_count() < devices) devices = device_count();
  if (devices == 0) return;
{%- endif %}
  if (device_count() < devices) skip("needs " + std::to_string(devices) + " devices");
{%- if uses.since %}
  since(0, 0);
{%- endif %}
{%- if not cuda %}
  char name[256] = "";
  progress->stand_in = hipDeviceGetName(name, sizeof name, 0) == hipSuccess && std::strstr(name, "HSA stand-in");
{%- endif %}
  private_streams.resize(device_count());
  for (int device = devices - 1; device >= 0; device--) {
    set_device(device), private_stream();
{%- if not cuda %}
    // The null stream gets its hardware queue now. Later it could get the private stream's, and hold that up.
    if (hipStreamQuery) (void)hipStreamQuery(nullptr);
{%- endif %}
  }
{%- if uses.start_process %}
  if (own_trip) own_trip->has_started = true;
{%- endif %}
}
{% endif -%}
{% if uses.with_device %}
template <class Body> void with_device(int device, Body body) {
  int outer = current;
  if (device != outer) set_device(device);
  body();
  if (device != outer) set_device(outer);
}
{% endif -%}
{% if uses.enter_device %}
{% if uses.at_once %}thread_local {% endif %}std::vector<int> outer_devices;
void enter_device(int device) { outer_devices.push_back(current), set_device(device); }
void leave_device() { set_device(outer_devices.back()), outer_devices.pop_back(); }
{% endif -%}
{% if uses.elsewhere %}
// On another thread, which has a last error of its own.
void elsewhere(const std::function<void()> &body) {
{%- if catch2 %}
  std::exception_ptr thrown;
  std::thread([&] { try { body(); } catch (...) { thrown = std::current_exception(); } }).join();
  if (thrown) std::rethrow_exception(thrown);
{%- else %}
  std::thread(body).join();
{%- endif %}
}
{% endif -%}
{% if uses.on_thread %}
void on_thread(const std::function<void()> &steps) {
  int outer = current;
  elsewhere([&] { set_device(outer), steps(); });
  current = outer;
}
{% endif -%}
{% if uses.ask %}
// A fact, asked for so that the case's last error, and a call that is being put together, stay as they are.
template <class Query> void ask(const char *what, Query query) {
  elsewhere([&] { if (int code = query()) stop(ERROR, "runner", std::string(what) + " is not to be had: " + code_name(code)); });
}
{% endif -%}
{% if uses.attribute %}
int attribute({% if cuda %}cudaDeviceAttr{% else %}hipDeviceAttribute_t{% endif %} which) {
  int value = 0;
  ask("an attribute", [&] { return {{ rt }}DeviceGetAttribute(&value, which, 0); });
  return value;
}
{% if cuda and uses.driver_api -%}
int attribute(CUdevice_attribute which) {
  int value = 0;
  ask("an attribute", [&] { return cuDeviceGetAttribute(&value, which, 0); });
  return value;
}
{% endif -%}
{% endif -%}
{% if uses.peers %}
bool peers() {
  int all = 1;
  for (int one = 0; one < devices; one++)
    for (int other = 0; other < devices && all; other++)
      if (one != other) ask("peer access", [&] { return {{ rt }}DeviceCanAccessPeer(&all, one, other); });
  return all != 0;
}
{% endif -%}
{% if uses.architecture %}
std::string architecture(int device) {
  {% if cuda %}cudaDeviceProp{% else %}hipDeviceProp_t{% endif %} properties{};
  ask("the architecture", [&] { return {{ rt }}GetDeviceProperties(&properties, device); });
  return {% if cuda %}"sm_" + std::to_string(properties.major) + std::to_string(properties.minor){% else %}properties.gcnArchName{% endif %};
}
{% endif -%}
{% if uses.arch %}
const char *arch() {
  static std::string name = architecture(0).substr(0, architecture(0).find(':'));
  return name.c_str();
}
{% endif -%}
{% if uses.kernels %}
bool kernels() { return {% if cuda %}true{% else %}hipModuleLaunchKernel != nullptr{% endif %}; }
{% endif -%}
{% if uses.OWN or uses.owned or uses.find_owned %}
// Something to release when the case ends, unless a step does.
struct Owned {
  const char *call;
  std::function<int()> release;
  std::string family;
  uintptr_t id;
  size_t bytes;
  int device;
};
std::vector<Owned> owned;

Owned *find_owned(const std::string &family, uintptr_t id) {
  for (size_t i = owned.size(); i-- > 0;)
    if (owned[i].family == family && owned[i].id == id && (family != "peer-access" || owned[i].device == current)) return &owned[i];
  return nullptr;
}

enum { GIVEN = 1, COUNTED = 2 };  // it is named by an input, not an output; each creation needs its own release
#define OWN(release, ...) own(#release, [=] { return (int)release; }, __VA_ARGS__)
template <class T> void own(const char *call, std::function<int()> release, const char *family, T thing, size_t bytes = 1, int flags = 0) {
  uintptr_t id = (uintptr_t)thing;
  if (!(flags & GIVEN) && (id == 0 || id == 0xa5a5a5a5a5a5a5a5)) return;
  if ((flags & COUNTED) || !find_owned(family, id)) owned.push_back({call, release, family, id, bytes, current});
}
{% endif -%}
{% if uses.capturing %}
bool capturing() {
  for (const Owned &it : owned)
    if (it.family == "capture") return true;
  return false;
}
{% endif -%}
{% if uses.captured %}
// Whether a stream that a call has just succeeded on is being captured. The null stream cannot be, and must not be asked.
bool captured({{ rt }}Stream_t stream) {
  if (!capturing() || (uintptr_t)stream <= 1) return false;
  {{ rt }}StreamCaptureStatus status = {{ rt }}StreamCaptureStatusNone;
  return {{ rt }}StreamIsCapturing(stream, &status) == {{ rt }}Success && status != {{ rt }}StreamCaptureStatusNone;
}
{% endif -%}
{% if uses.beside_captures %}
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
{% endif -%}
