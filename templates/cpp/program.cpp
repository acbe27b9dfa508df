// {{ case.title }}
{% if case.summary -%}
// {{ case.summary }}
{% endif -%}
{% if case.most_devices -%}
// The case is for all of a machine's devices. This program takes at most {{ case.most_devices }}.
{% endif -%}
//
{% if cuda -%}
//   nvcc -std=c++17 {% if uses.kernel_launch %}-arch=native {% endif %}{{ file }} -o {{ program }}
{%- if uses.driver_api %} -lcuda{% endif %}{% if uses.rtc_api or uses.code_object %} -lnvrtc{% endif %}
{% else -%}
//   g++ -std=c++17 -D__HIP_PLATFORM_AMD__ -I/opt/rocm/include {{ file }} -o {{ program }} -L/opt/rocm/lib -lamdhip64
{%- if uses.code_object or uses.rtc_api %} -lhiprtc{% endif %}{% if uses.thread %} -pthread{% endif %}
{% endif -%}
//
// It exits 0 if the case passes, 77 if it is skipped, and otherwise 1. The case is the_case(), at the end.
// With --no-fork it stays in one process, for a debugger.
// Of hipspec's checks of every case, it does not make buffer-bounds or given-back, and makes no-blocking only at a
// case's own gates. The checks around a call are made around the function under test, as after_the_call() lists them.

{% include "cpp/includes.hpp" %}

{{ helpers }}

{% if case.control -%}
// The same case without its misuse. Unless this passes, a refusal proves nothing.
void the_control() {
{{ case.control }}
}
{% endif %}
void the_case() {
{{ case.body }}
}

int main(int argc, char **argv) {
  return supervise(argc > 1 && std::strcmp(argv[1], "--no-fork") == 0, [] {
{%- if case.control %}
    the_control();
{%- endif %}
    the_case();
  });
}
