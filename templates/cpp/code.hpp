{#- Device code and files. A minimal program includes this too, and gives it `architecture` and `cannot_build`. -#}
{% if uses.image_size or uses.code_object or uses.damaged_image %}
std::map<const void *, size_t> image_sizes;
[[maybe_unused]] size_t image_size(const void *image) { return image_sizes[image]; }

// A copy that lasts as long as the process.
[[maybe_unused]] void *keep_image(const std::string &bytes) {
  void *image = std::memcpy(new char[bytes.size() + 1], bytes.c_str(), bytes.size() + 1);
  return image_sizes[image] = bytes.size(), image;
}
{% endif -%}
{% if uses.code_object %}
{%- if cuda %}{% set rtc = "nvrtc" %}{% else %}{% set rtc = "hiprtc" %}{% endif %}
using Texts = std::vector<std::string>;

// The code for one architecture. It is empty if the compiler refuses, and `log` then says why.
std::string compile_code(const char *source, const std::string &target, Texts options, std::string &log) {
  options.insert(options.begin(), "{% if cuda %}--gpu-architecture={% else %}--offload-arch={% endif %}" + target);
  std::string key = source, code;
  std::vector<const char *> pointers;
  for (const std::string &option : options) pointers.push_back(option.c_str()), key += '\n' + option;
  static std::map<std::string, std::string> compiled;
  if (compiled.count(key)) return compiled[key];
{%- if cuda %}
  bool is_portable = target.rfind("compute_", 0) == 0;
  auto get_size = is_portable ? nvrtcGetPTXSize : nvrtcGetCUBINSize;
  auto get_code = is_portable ? nvrtcGetPTX : nvrtcGetCUBIN;
{%- else %}
  auto get_size = hiprtcGetCodeSize;
  auto get_code = hiprtcGetCode;
{%- endif %}
  {{ rtc }}Program program;
  size_t size = 0;
  if ({{ rtc }}CreateProgram(&program, source, "hipspec_kernels", 0, nullptr, nullptr) != 0) return code;
  if ({{ rtc }}CompileProgram(program, pointers.size(), pointers.data()) == 0 && get_size(program, &size) == 0) code.resize(size);
  if (!code.empty() && get_code(program, &code[0]) == 0) compiled[key] = code;
  else if (code.clear(), {{ rtc }}GetProgramLogSize(program, &size) == 0) log.resize(size + 1), (void){{ rtc }}GetProgramLog(program, &log[0]);
  (void){{ rtc }}DestroyProgram(&program);
  return code;
}

void *code_object(const char *source, const std::string &target, const Texts &options) {
  std::string log, code = compile_code(source, target, options, log);
  if (code.empty()) cannot_build("the code does not compile for " + target + ": " + log.c_str());
  return keep_image(code);
}
{% endif -%}
{% if uses.bundled_image %}
// The container in which a program carries a code object for each architecture.
void *bundled_image(const char *source, const Texts &targets, const Texts &options) {
  auto word = [](uint64_t number) { return std::string((const char *)&number, 8); };
  auto code_for = [&](const std::string &target) {
    void *code = code_object(source, target, options);
    return std::string((char *)code, image_size(code));
  };
{%- if cuda %}
  std::string entries;
  for (const std::string &target : targets) {
    std::string code = code_for(target);
    code.append(-code.size() % 8, 0);
    uint64_t kind = target[0] == 'c' ? 1 : 2, number = std::stoi(target.substr(target.find('_') + 1));
    entries += word(0x4001010000 | kind) + word(code.size()) + word(0) + word(0x10007 | number << 32) + word(0) + word(0x11) + word(0) + word(0) + code;
  }
  return keep_image(word(0x00100001ba55ed50) + word(entries.size()) + entries);
{%- else %}
  std::string header = "__CLANG_OFFLOAD_BUNDLE__" + word(targets.size() + 1), file(4096, 0);
  auto append = [&](const std::string &name, const std::string &code) {
    file.append(-file.size() % 4096, 0);
    header += word(file.size()) + word(code.size()) + word(name.size()) + name;
    file += code;
  };
  append("host-x86_64-unknown-linux--", "");
  for (const std::string &target : targets) append("hipv4-amdgcn-amd-amdhsa--" + target, code_for(target));
  return keep_image(file.replace(0, header.size(), header));
{%- endif %}
}
{% endif -%}
{% if uses.device_image %}
{% if cuda -%}
// An NVRTC that is older than the GPU makes portable code, for the newest earlier GPU that it knows.
void *device_image(const char *source, int device, const Texts &options) {
  int wanted = std::stoi(architecture(device).substr(3)), count = 0, best = 0;
  nvrtcGetNumSupportedArchs(&count);
  std::vector<int> archs(count);
  nvrtcGetSupportedArchs(archs.data());
  for (int one : archs)
    if (one <= wanted && one > best) best = one;
  if (best == 0) lacks_compiler("this NVRTC no longer compiles for " + architecture(device));
  return code_object(source, (best < wanted ? "compute_" : "sm_") + std::to_string(best), options);
}
{% else -%}
// For this device, and for each other architecture of the machine that the code compiles for.
void *device_image(const char *source, int device, const Texts &options) {
  Texts targets = {architecture(device)};
  for (int other = 0; other < device_count(); other++) {
    std::string target = architecture(other), log;
    bool is_new = true;
    for (const std::string &it : targets) is_new &= it != target;
    if (is_new && !compile_code(source, target, options, log).empty()) targets.push_back(target);
  }
  return targets.size() > 1 ? bundled_image(source, targets, options) : code_object(source, targets[0], options);
}
{% endif -%}
{% endif -%}
{% if uses.damaged_image %}
// The first `size` bytes of an image, with `count` of them replaced. Zeros stand for the rest.
void *damaged_image(const void *image, size_t whole, size_t size, size_t at, const char *bytes, size_t count) {
  if (size > whole || at > size || count > size - at) cannot_build("the damage lies outside the image");
  return keep_image(std::string((const char *)image, size).replace(at, count, bytes, count).append(whole - size, 0));
}
{% endif -%}
{% if uses.temporary_file %}
// A file that no folder holds, so that not even a crash leaves it behind.
std::map<std::string, int> temporary_files;
const char *temporary_file(const std::string &bytes) {
  int file = memfd_create("hipspec-file", MFD_CLOEXEC);
  if (file < 0 || write(file, bytes.data(), bytes.size()) != (ssize_t)bytes.size()) cannot_build("cannot make a temporary file");
  return temporary_files.emplace("/proc/" + std::to_string(getpid()) + "/fd/" + std::to_string(file), file).first->first.c_str();
}
{% endif -%}
{% if uses.registered_code %}
extern "C" {
void **__{{ rt }}RegisterFatBinary(void *);
void __{{ rt }}RegisterFunction(void **, const char *, char *, const char *, int, uint3 *, uint3 *, dim3 *, dim3 *, int *);
void __{{ rt }}RegisterVar(void **, char *, char *, const char *, int, size_t, int, int);
{%- if cuda %}
void __cudaRegisterManagedVar(void **, void **, char *, const char *, int, size_t, int, int);
void __cudaRegisterFatBinaryEnd(void **);
char __cudaInitModule(void **);
{%- else %}
[[gnu::weak]] void __hipRegisterManagedVar(void *, void **, void *, const char *, size_t, unsigned);
{%- endif %}
void __{{ rt }}UnregisterFatBinary(void **);
}

// Code that is registered as a compiler's start-up code does it, but anew for each pass.
struct Registered {
  struct { unsigned magic, version; void *image, *unused; } wrapper;
  void **handle;
  std::map<std::string, std::vector<char>> hosts;
  std::map<std::string, void *> addresses;  // what a program gets for &name
  std::vector<char *> functions;

  void start(void *image) {
    wrapper = { {% if cuda %}0x466243b1{% else %}0x48495046{% endif %}, 1, image, nullptr };
    if (!(handle = __{{ rt }}RegisterFatBinary(&wrapper))) cannot_build("the runtime refuses to register the kernels");
  }
  char *host(const char *name, size_t bytes) { return (char *)(addresses[name] = (hosts[name] = std::vector<char>(bytes)).data()); }
  void kernel(const char *name) { __{{ rt }}RegisterFunction(handle, functions.emplace_back(host(name, 1)), (char *)name, name, -1, nullptr, nullptr, nullptr, nullptr, nullptr); }
  void variable(const char *name, size_t bytes, bool is_constant) { __{{ rt }}RegisterVar(handle, host(name, bytes), (char *)name, name, 0, bytes, is_constant, 0); }
};
std::map<std::string, Registered> registered_code;
{% endif -%}
{% if uses.own_code %}
// Registers the kernels and variables of the case's own code, which its ELF symbols list.
Registered &own_code(const char *source, int device) {
  Registered &it = registered_code["own code"{% if cuda %} + architecture(device){% endif %}];
  if (!it.handle) {
{%- if cuda %}
    // The static runtime gives managed variables their addresses only when it loads a kernel, so there has to be one.
    std::string with_a_kernel = source + std::string("__global__ void hipspec_nothing() {}\n");
    source = with_a_kernel.c_str();
{%- endif %}
    char *image = (char *)device_image(source, device, {}), *code = {% if cuda %}image{% else %}(char *)code_object(source, architecture(device), {}){% endif %};
    if (std::memcmp(code, ELFMAG, SELFMAG) != 0) lacks_compiler("needs a compiler that makes machine code for " + architecture(device));
    it.start(image);
    Elf64_Shdr *sections = (Elf64_Shdr *)(code + ((Elf64_Ehdr *)code)->e_shoff), *table = sections;
    while (table->sh_type != SHT_SYMTAB) table++;
{%- if cuda %}
    bool has_managed = false;
{%- else %}
    std::string names(code + sections[table->sh_link].sh_offset, sections[table->sh_link].sh_size);
{%- endif %}
    for (size_t i = 0; i < table->sh_size / sizeof(Elf64_Sym); i++) {
      Elf64_Sym &symbol = ((Elf64_Sym *)(code + table->sh_offset))[i];
      if (symbol.st_shndx == SHN_UNDEF || symbol.st_shndx >= SHN_LORESERVE) continue;
      Elf64_Shdr &section = sections[symbol.st_shndx];
      const char *own = code + sections[table->sh_link].sh_offset + symbol.st_name;
      bool is_global = ELF64_ST_BIND(symbol.st_info) != STB_LOCAL;
      if (ELF64_ST_TYPE(symbol.st_info) == STT_FUNC && is_global) it.kernel(own);
      if (ELF64_ST_TYPE(symbol.st_info) != STT_OBJECT{% if not cuda %} || !is_global{% endif %} || std::strchr(own, '$')) continue;
      if (std::strncmp(own, "__", 2) == 0 || std::strstr(own, "_INTERNAL_")) continue;
{%- if cuda %}
      if (symbol.st_other & 4) {
        __cudaRegisterManagedVar(it.handle, &it.addresses[own], (char *)own, own, 0, symbol.st_size, 0, 0), has_managed = true;
{%- else %}
      // A managed variable is a pointer, and another symbol has its size and its first contents.
      if (const char *suffix = std::strstr(own, ".managed")) {
        const char *pointer = it.addresses.emplace(std::string(own, suffix), nullptr).first->first.c_str();
        char *contents = it.host(own, symbol.st_size);
        if (section.sh_type != SHT_NOBITS) std::memcpy(contents, code + section.sh_offset + symbol.st_value - section.sh_addr, symbol.st_size);
        __hipRegisterManagedVar(it.handle, &it.addresses[pointer], contents, pointer, symbol.st_size, 256);
{%- endif %}
      } else if (!std::strchr(own, '.'){% if not cuda %} && names.find('\0' + std::string(own) + ".managed") == names.npos{% endif %}) {
        it.variable(own, symbol.st_size, !(section.sh_flags & SHF_WRITE));
      }
    }
{%- if cuda %}
    __cudaRegisterFatBinaryEnd(it.handle);
    cudaFuncAttributes found;
    if (has_managed) __cudaInitModule(it.handle), cudaFuncGetAttributes(&found, (const void *)it.functions[0]);
{%- endif %}
  }
  return it;
}
{% endif -%}
{% if uses.load_own_code %}
// Ahead of the steps, since loading a kernel may wait for streams or break a capture.
void load_own_code(const char *source, int device) {
  {{ rt }}FuncAttributes found;
  for (const void *kernel : own_code(source, device).functions)
    if ({{ rt }}FuncGetAttributes(&found, kernel) != {{ rt }}Success) cannot_build("a kernel does not load");
}
{% endif -%}
{% if uses.own_symbol %}
// The host address that stands for a kernel or a variable.
void *own_symbol(const char *source, int device, const std::string &name) {
  Registered &it = own_code(source, device);
  if (it.addresses.count(name)) return it.addresses[name];
  std::vector<void *> mangled;
  for (const auto &symbol : it.addresses)
    if (symbol.first.rfind("_Z" + std::to_string(name.size()) + name, 0) == 0) mangled.push_back(symbol.second);
  if (mangled.size() != 1) cannot_build("the compiled code has not exactly one kernel or variable " + name);
  return mangled[0];
}
{% endif -%}
