{% if uses.survey %}
// ---- The case's environment. It sees only its own devices, which are the first ones that this program was given.

struct Survey {
  int count, version;
  bool stand_in;
  char uuids[64][48];
};

// A child asks, so that the runtime of this process has not started when the variables are set.
const Survey &survey() {
  static Survey *found;
  if (found) return *found;
  found = (Survey *)mmap(nullptr, sizeof *found, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  pid_t child = found == MAP_FAILED ? -1 : fork();
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    (void){{ rt }}RuntimeGetVersion(&found->version);
    if ({{ rt }}GetDeviceCount(&found->count) != {{ rt }}Success) found->count = 0;
    for (int device = 0; device < found->count && device < 64; device++) {
{%- if cuda %}
      cudaDeviceProp properties{};
      if (cudaGetDeviceProperties(&properties, device) != cudaSuccess) continue;
      char *end = found->uuids[device] + std::sprintf(found->uuids[device], "GPU");
      for (int i = 0; i < 16; i++) end += std::sprintf(end, i % 2 || i == 2 || i > 10 ? "%02x" : "-%02x", (unsigned char)properties.uuid.bytes[i]);
{%- else %}
      char name[256] = "";
      found->stand_in = hipDeviceGetName(name, sizeof name, device) == hipSuccess && std::strstr(name, "HSA stand-in");
{%- if uses.uuid_of %}
      hipUUID uuid{};
      if (hipDeviceGetUuid(&uuid, device) == hipSuccess && uuid.bytes[15]) std::sprintf(found->uuids[device], "GPU-%.16s", uuid.bytes);
{%- endif %}
{%- endif %}
    }
    _exit(0);
  }
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) stop(ERROR, "runner", "the devices cannot be listed");
  return *found;
}
{% endif -%}
{% if uses.uuid_of %}
std::string uuid_of(int device) {
  if (device >= 64 || !survey().uuids[device][0]) skip("needs a UUID");
  return survey().uuids[device];
}
{% endif -%}
{% if uses.listed_as %}
// The item of a list that chose this device, or else the device's own name.
std::string through(const char *variable, const std::string &device) {
  const char *list = std::getenv(variable);
  if (!list || device.find_first_not_of("0123456789") != device.npos) return device;
  std::vector<std::string> items;
  for (const char *at = list; *(at += std::strspn(at, ", ")); at += std::strcspn(at, ", ")) {
    std::string item(at, std::strcspn(at, ", "));
    bool is_new = true;
    for (const std::string &other : items) is_new &= other != item;
    if (is_new) items.push_back(item);
  }
  return std::stoul(device) < items.size() ? items[std::stoul(device)] : device;
}

// What chooses one of this program's devices among all those of the machine.
std::string listed_as(int device) {
{%- if cuda %}
  return through("CUDA_VISIBLE_DEVICES", std::to_string(device));
{%- else %}
  const char *own = std::getenv("HIP_VISIBLE_DEVICES");
  return through("ROCR_VISIBLE_DEVICES", through(own && *own ? "HIP_VISIBLE_DEVICES" : "CUDA_VISIBLE_DEVICES", std::to_string(device)));
{%- endif %}
}
{% endif -%}
{% if uses.set_variables %}
// `NAME=value` sets a variable, and `NAME` unsets it.
void set_variables(const std::vector<std::string> &variables) {
  for (const std::string &it : variables) it.find('=') == it.npos ? unsetenv(it.c_str()) : putenv(strdup(it.c_str()));
}
{% endif -%}
{% if uses.start_apart %}
bool is_apart;  // the variables are set, which is done once for the control and the case

// Ahead of the first pass. `variables` is called only if the program has so many devices.
template <class Variables> void start_apart(int count, Variables variables) {
  if (is_apart) return;
  if (survey().count < count) skip("needs " + std::to_string(count) + " devices");
{%- if not cuda %}
  progress->stand_in = survey().stand_in;
{%- endif %}
  set_variables(variables()), is_apart = true;
}
{% endif -%}
