{% if uses.looking %}
// Ends a second look where the first run ended early, or can go no further.
[[noreturn]] void end_look() {
  midway = true;
{%- if uses.skip_on %}
  skip_on.clear();
{%- endif %}
  if (!held && !tracked.empty(){% if uses.at_once %} && members.empty(){% endif %}) finish();
  stop(PASSED, "", "");
}
{% endif -%}
{% if uses.before_release %}
// In a second look, the buffers are compared while they are all still there.
void before_release() {
  if (!looking || held) return;
{%- if uses.at_once %}
  for (const Member *it : members)
    if (it->ended < it->most) return;
{%- endif %}
{%- if uses.make_gate %}
  for (auto *closed : gates_closed)
    if (*closed) return;
{%- endif %}
  if (capturing()) end_look();
  for (int device = 0; device < devices; device++) with_device(device, [] { MUST({{ rt }}DeviceSynchronize()); });
  midway = true;
  for (const Tracked &it : tracked) compare(it);
  midway = false;
}
{% endif -%}
