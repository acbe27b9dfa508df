{% if uses.make_gate %}
// ---- Gates. A stream waits at one until the host opens it. If no call returns for 3 s meanwhile, they all give way.

std::vector<std::atomic<bool> *> gates_closed;
void *make_gate() { return gates_closed.emplace_back(new {% if uses.start_process %}(shared_bytes(1)) {% endif %}std::atomic<bool>(true)); }
void open_gate(void *gate) { *(std::atomic<bool> *)gate = false; }
{%- if uses.wait_at_gate %}

void wait_at_gate(void *gate) {
  for (long seen = gate_beats, quiet = 0; *(std::atomic<bool> *)gate && !gates_gave_way; usleep(500)) {
    quiet = seen == gate_beats ? quiet + 1 : 0, seen = gate_beats;
    if (quiet == 6000) gates_gave_way = true;
  }
}
{%- endif %}
{%- if uses.hold_at_gate %}
{{ rt }}Error_t hold_at_gate({{ rt }}Stream_t stream, void *gate) { return {{ rt }}LaunchHostFunc(stream, wait_at_gate, gate); }
{%- endif %}
{% endif -%}
