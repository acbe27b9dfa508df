{% if uses.set_first_device %}
// A new thread makes the device current that it is given, if any.
void set_first_device(const std::vector<int> &first) {
  current = 0;
  for (int device : first) set_device(device);
}
{% endif -%}
{% if uses.on_thread_with %}
void on_thread_with(const std::vector<int> &first, const std::function<void()> &steps) {
  int outer = current;
  elsewhere([&] { set_first_device(first), steps(); });
  current = outer;
}
{% endif -%}
{% if uses.wait_until %}
// ---- Threads that run at once, and callbacks that run steps

void wait_until(const char *what, const std::function<bool()> &done) {
  waits.push_back(&done);
  while (!done()) {
    bool is_stuck = waits.size() > running;
    for (auto *other : waits) is_stuck = is_stuck && !(*other)();
    for (const Member *it : members) is_stuck = is_stuck && it->begun >= it->least;
    if (is_stuck{% if uses.start_process %} && !own_trip{% endif %}) mistake("nothing can open a gate, since every thread is waiting");
    if (waits.size() > running) progress->call = what;
    own_call = nullptr;
    give_turn(), usleep(200), take_turn();
  }
  for (size_t i = waits.size(); i-- > 0;)
    if (waits[i] == &done) waits.erase(waits.begin() + i);
}
{% endif -%}
{% if uses.start_thread %}
void *start_thread(std::vector<int> first, std::function<void()> steps) {
  Member *member = members.emplace_back(new Member{steps, 1, 1, false, 1});
  bool is_ready = false;
  running++;
  member->thread = std::thread([member, first, &is_ready] {
    lacks_turn = true, take_turn();
    set_first_device(first);
    is_ready = true;
    member->steps();
    member->ended++, running--;
    give_turn();
  });
  wait_until("the start of a thread", [&] { return is_ready; });
  return member;
}
{% endif -%}
{% if uses.make_callback or uses.run_callback %}
void *make_callback(size_t least, size_t most, std::function<void()> steps) {
  return members.emplace_back(new Member{steps, least, most, true});
}

// It may be called inside a call of the very thread that waits for it.
void run_member(void *data, int status) {
  Member *member = (Member *)data;
  if (!member || member->is_over) return;
  const char *outer_call = own_call;
  bool lacked_turn = lacks_turn, was_in_callback = in_callback;
  int outer_device = current;
{%- if uses.blocks %}
  std::vector<Block> outer_blocks = std::move(blocks);
  blocks.clear();
{%- endif %}
  current = 0, lacks_turn = in_callback = true, take_turn();
  member->begun++, running++;
  if (status != 0) fail("code", "a stream callback was told of " + code_name(status));
  member->steps();
  member->ended++, running--;
  give_turn();
{%- if uses.blocks %}
  blocks = std::move(outer_blocks);
{%- endif %}
  own_call = outer_call, lacks_turn = lacked_turn, in_callback = was_in_callback, current = outer_device;
}
[[maybe_unused]] void run_callback(void *data) { run_member(data, 0); }
[[maybe_unused]] void run_callback({{ rt }}Stream_t, {{ rt }}Error_t status, void *data) { run_member(data, status); }
{% endif -%}
{% if uses.wait_for_gate %}
void wait_for_gate(void *gate) {
{%- if uses.make_callback %}
  // A callback holds its stream, so its gate gives way to a call that is stuck behind it.
  if (in_callback) {
    give_turn(), wait_at_gate(gate), take_turn();
    if (*(std::atomic<bool> *)gate && !waives("no-blocking")) fail("check", "a callback waited at a gate that no step opened [no-blocking]");
    return;
  }
{%- endif %}
  wait_until("a wait at a gate", [&] { return !*(std::atomic<bool> *)gate; });
}
{% endif -%}
{% if uses.join_member %}
void join_member(void *handle) {
  Member *member = (Member *)handle;
  wait_until("a join", [&] { return member->begun == member->ended && member->ended >= member->least; });
  std::thread thread = std::move(member->thread);
  if (thread.joinable()) give_turn(), thread.join(), take_turn();
}
{% endif -%}
{% if uses.join_threads %}
void join_threads() {
  for (size_t i = 0; i < members.size(); i++)
    if (!members[i]->is_callback) join_member(members[i]);
}
{% endif -%}
{% if uses.count_runs %}
// Lets the runtime make each call that it owes to a callback. The gates are open, and no stream is being captured.
void count_runs() {
  if (members.empty()) return;
  for (int device = devices - 1; device >= 0; device--) set_device(device), at_once(), MUST({{ rt }}DeviceSynchronize());
  wait_until("a callback", [] { return running == 0; });
  join_threads();
  for (Member *it : members) {
    it->is_over = true;
    if (it->ended < it->least || it->ended > it->most)
      fail("check", "a callback ran " + std::to_string(it->ended) + " times, expected " + std::to_string(it->most));
  }
  members.clear();
}
{% endif -%}
