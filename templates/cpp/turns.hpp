{% if uses.at_once or uses.give_turn %}
// ---- Threads take turns with these helpers, and give up the turn during a step's call, so that calls overlap.

// A thread or a callback.
struct Member {
  std::function<void()> steps;
  size_t least, most;  // how often it has to run
  bool is_callback;
  size_t begun = 0, ended = 0;
  std::thread thread{};
  std::atomic<bool> is_over{false};
};
std::vector<Member *> members;
std::vector<const std::function<bool()> *> waits;  // what each thread that sleeps is waiting for
size_t running;                                    // the members that have begun and not ended
std::atomic<bool> turn_is_free;
std::atomic<size_t> lined_up, starts;
thread_local bool lacks_turn, is_at_once, in_callback;
thread_local const char *own_call;

template <class Done> bool spin_until(Done done) {
  for (auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(400); !done();)
    if (std::chrono::steady_clock::now() > end) return false;
  return true;
}

void give_turn() { lacks_turn = true, turn_is_free = true; }
void take_turn() {
  if (!lacks_turn) return;
  while (!turn_is_free.exchange(false)) std::this_thread::yield();
  lacks_turn = false;
  if (own_call) progress->call = own_call;
}

// The next call is a step's. It is made without the turn, and starts together with those of other threads.
void at_once() { is_at_once = true; }
void line_up() {
  static const size_t cores = std::thread::hardware_concurrency();
  size_t awake = 1 + running, start = starts;
  for (auto *done : waits) awake -= !(*done)();
  bool is_last = ++lined_up >= awake || lined_up >= cores;
  is_at_once = false, own_call = progress->call;
  give_turn();
  if (is_last || !spin_until([&] { return starts != start; })) lined_up = 0, starts++;
}
{% endif -%}
