{% if uses.shared_bytes %}
// Zeros that every process of the case has at one address.
void *shared_bytes(size_t size) {
  const size_t room = size_t(2) << 30;
  static void *all = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  size_t end = all == MAP_FAILED ? room : *(std::atomic<size_t> *)all += size = (size + 63) / 64 * 64;
  if (end + 64 > room) std::puts("error (runner): the processes have no memory to share"), std::exit(1);
  return (char *)all + 64 + end - size;
}
{% endif -%}
{% if uses.shared_text %}
const char *shared_text(const char *text) { return text ? std::strcpy((char *)shared_bytes(std::strlen(text) + 1), text) : nullptr; }
{% endif -%}
{% if uses.start_process %}
// One process's work for another, and how it ended.
struct Trip {
  Progress progress;
  void (*enter)(void *steps);
  void *steps;
  std::vector<std::string> (*variables)();
  std::atomic<bool> has_started, has_ended;
  bool is_complete;
  int status, outcome = -1;
  char cause[16], why[1800];
} *own_trip;

// In a process that another has started, it is that one which ends the case.
void end_trip(Outcome outcome, const char *cause, const std::string &why) {
  if (!own_trip) return;
  std::snprintf(own_trip->cause, sizeof own_trip->cause, "%s", cause);
  std::snprintf(own_trip->why, sizeof own_trip->why, "%s", why.c_str());
  own_trip->outcome = outcome, _exit(0);
}
{% endif -%}
