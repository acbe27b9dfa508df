{% if uses.take_descriptor or uses.start_process %}
std::vector<int> given_descriptors;
{% endif -%}
{% if uses.take_descriptor %}
void take_descriptor(int number) {
  if (number <= 2 || fcntl(number, F_GETFL) < 0) fail("check", std::string(progress->call) + " gave " + std::to_string(number) + ", which is not a descriptor that it has opened");
  given_descriptors.push_back(number);
}
{% endif -%}
{% if uses.follow_views or uses.common_shadow %}
// ---- A buffer and its views have a shadow in common. Each keeps a copy, which follows it around every effect.

struct CommonShadow {
  Kind kind;
  size_t size, pitch;
  unsigned char *bytes, *unspecified;
};

void follow(std::vector<unsigned char> &own, std::vector<unsigned char> &last, unsigned char *common, size_t size) {
  if (size > 0 && std::memcmp(own.data(), last.data(), size) != 0)
    for (size_t i = 0; i < size; i++)
      if (own[i] != last[i]) common[i] = own[i];
  last.assign(common, common + size);
  std::memcpy(own.data(), last.data(), size);
}

void follow_views() {
  // What one buffer adds may be news to another that came before it.
  for (int round = 0; round < 2; round++)
    for (Tracked &it : tracked) {
      if (!it.common) continue;
      follow(it.shadow, it.last_shadow, it.common->bytes, it.size);
      follow(it.unspecified, it.last_unspecified, it.common->unspecified, it.size);
    }
}

[[maybe_unused]] void *common_shadow(const void *buffer) {
  for (Tracked &it : tracked) {
    if (it.address != buffer || it.size == 0) continue;
    if (it.common) return it.common;
    auto bytes = [&] { return (unsigned char *)shared_bytes(it.size); };
    it.common = new (shared_bytes(sizeof(CommonShadow))) CommonShadow{it.kind, it.size, it.pitch, bytes(), bytes()};
    it.unspecified.resize(it.shadow.size()), it.last_shadow.resize(it.size), it.last_unspecified.resize(it.size);
    follow_views();
    return it.common;
  }
  return nullptr;
}

[[maybe_unused]] char *view_of(const std::string &name, void *shadow, void *pointer) {
  CommonShadow *common = (CommonShadow *)shadow;
  if (!common) mistake(name + " views a buffer that is empty, or has been released");
  if (!pointer) fail("check", "the pointer for " + name + " is null");
  Tracked &it = tracked.emplace_back(Tracked{name, common->kind, current, (char *)pointer, common->size, common->pitch});
  for (auto *bytes : {&it.shadow, &it.unspecified, &it.last_shadow, &it.last_unspecified}) bytes->resize(it.size);
  it.common = common;
  follow_views();
  return it.address;
}
{% endif -%}
{% if uses.start_process %}
// ---- Other processes. A runtime does not survive a fork, so they come from a copy of this one that has not started it.

enum { MOST_DESCRIPTORS = 200 };
struct Ticket {
  Trip *trip;
  int count, numbers[MOST_DESCRIPTORS];
};
int nursery_socket = -1;

// Sends or receives a ticket, with the descriptors that it lists.
bool convey(int socket, Ticket &ticket, int *descriptors, bool sends) {
  alignas(cmsghdr) char control[CMSG_SPACE(sizeof ticket.numbers)] = {};
  iovec data{&ticket, sizeof ticket};
  msghdr message{};
  message.msg_iov = &data, message.msg_iovlen = 1, message.msg_control = control;
  message.msg_controllen = !sends ? sizeof control : ticket.count ? CMSG_SPACE(ticket.count * sizeof(int)) : 0;
  cmsghdr *header = (cmsghdr *)control;
  if (!sends) return recvmsg(socket, &message, 0) > 0 && std::memcpy(descriptors, CMSG_DATA(header), ticket.count * sizeof(int));
  header->cmsg_level = SOL_SOCKET, header->cmsg_type = SCM_RIGHTS, header->cmsg_len = CMSG_LEN(ticket.count * sizeof(int));
  std::memcpy(CMSG_DATA(header), descriptors, ticket.count * sizeof(int));
  return sendmsg(socket, &message, MSG_NOSIGNAL) > 0;
}

// The child ends when its parent does.
pid_t fork_for_life() {
  pid_t parent = getpid(), child = fork();
  if (child == 0 && (prctl(PR_SET_PDEATHSIG, SIGKILL), getppid() != parent)) _exit(1);
  return child;
}

void finish();
void open_nursery();

[[noreturn]] void travel(Ticket &ticket, int *descriptors) {
  own_trip = ticket.trip, progress = &own_trip->progress, nursery_socket = -1;
{%- if uses.looking %}
  look_until = -1;
{%- endif %}
  // Each descriptor gets the number that it has in the first process.
  int above = 0;
  for (int i = 0; i < ticket.count; i++) above = std::max({above, ticket.numbers[i], descriptors[i]});
  for (int i = 0, old; i < ticket.count; i++) old = descriptors[i], descriptors[i] = fcntl(old, F_DUPFD, above + 1), close(old);
  for (int i = 0; i < ticket.count; i++) dup2(descriptors[i], ticket.numbers[i]), close(descriptors[i]);
  given_descriptors.assign(ticket.numbers, ticket.numbers + ticket.count);
  if (own_trip->variables) is_apart = false, start_apart(0, own_trip->variables);
  open_nursery();
  own_trip->enter(own_trip->steps);
  finish();
  own_trip->is_complete = true;
  {% if catch2 or uses.poisoned %}_exit{% else %}std::exit{% endif %}(0);
}

// Ahead of a process's first call.
void open_nursery() {
  if (nursery_socket >= 0) return;
  int ends[2];
  shared_bytes(0), std::fflush(nullptr);
  pid_t nursery = socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) == 0 ? fork_for_life() : -1;
  if (nursery < 0) stop(ERROR, "runner", "cannot start a process");
  close(ends[nursery == 0 ? 0 : 1]), nursery_socket = ends[0];
  if (nursery > 0) return;
  std::signal(SIGCHLD, SIG_IGN);
  Ticket ticket;
  for (int descriptors[MOST_DESCRIPTORS]; convey(ends[1], ticket, descriptors, false);) {
    // This one only waits for the process that does the work, to tell how it ended.
    pid_t keeper = fork_for_life();
    if (keeper == 0) {
      close(ends[1]), std::signal(SIGCHLD, SIG_DFL);
      pid_t child = fork_for_life();
      if (child == 0) travel(ticket, descriptors);
      if (child > 0) waitpid(child, &ticket.trip->status, 0);
    }
    if (keeper <= 0) ticket.trip->has_ended = true;
    if (keeper == 0) _exit(0);
    for (int i = 0; i < ticket.count; i++) close(descriptors[i]);
  }
  _exit(0);
}

// Waits for the other process, and ends as it did unless it passed.
void await_trip(Trip &trip) {
  while (!trip.has_ended) {
{%- if uses.wait_at_gate %}
    gate_beats += !trip.has_started;
{%- endif %}
    give_turn(), usleep(500), take_turn();
    if (waits.size() >= running) progress->call = trip.progress.call;
  }
  const std::string where = ", in a second process", call = trip.progress.call;
  if (trip.outcome >= 0) stop((Outcome)trip.outcome, trip.cause, trip.why + (trip.outcome == PASSED || trip.outcome == SKIPPED ? "" : where));
{%- if not cuda %}
  if (trip.progress.stand_in && WIFEXITED(trip.status) && WEXITSTATUS(trip.status) == 86) stop(SKIPPED, "", "not modelled");
{%- endif %}
  std::string how = WIFSIGNALED(trip.status) ? strsignal(WTERMSIG(trip.status)) : "an exit";
  if (!trip.is_complete) stop(trip.progress.undefined ? OBSERVED : trip.progress.testing ? CRASHED : ERROR, "crash", how + " in " + call + where);
  if (trip.status != 0 && !waives("clean-exit")) stop(FAILED, "check", how + " at the exit of a second process [clean-exit]");
}

template <class Steps> void *start_process(std::vector<std::string> (*variables)(), Steps steps) {
  static_assert(std::is_trivially_copyable_v<Steps>);
  Ticket ticket{new (shared_bytes(sizeof(Trip))) Trip{}, 0, {}};
  Trip *trip = ticket.trip;
  trip->steps = new (shared_bytes(sizeof steps)) Steps(steps), trip->variables = variables;
  trip->enter = [](void *copy) { Steps(*(Steps *)copy)(); };
{%- if cuda %}
  int mode = 0;
  elsewhere([&] { cudaDeviceGetAttribute(&mode, cudaDevAttrComputeMode, 0); });
  if (mode == cudaComputeModeExclusiveProcess) skip("needs a second process on a device that is in exclusive-process mode");
{%- endif %}
  for (int number : given_descriptors)
    if (fcntl(number, F_GETFL) >= 0 && ticket.count < MOST_DESCRIPTORS) ticket.numbers[ticket.count++] = number;
  if (!convey(nursery_socket, ticket, ticket.numbers, true)) stop(ERROR, "runner", "cannot start a process");
  return start_thread({}, [trip] { await_trip(*trip); });
}
{% endif -%}
