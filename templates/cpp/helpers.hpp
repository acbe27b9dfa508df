{#- `uses` holds each name that the case, or a helper that it needs, mentions. A helper stands behind its own name. -#}
{% include "cpp/verdicts.hpp" %}
{% include "cpp/values.hpp" %}
{% include "cpp/calls.hpp" %}
{% include "cpp/environment.hpp" %}
{% include "cpp/devices.hpp" %}
{% include "cpp/checks.hpp" %}
{% include "cpp/shadow.hpp" %}
{% include "cpp/needs.hpp" %}
{% include "cpp/buffers.hpp" %}
{% include "cpp/code.hpp" %}
{% include "cpp/work.hpp" %}
{% include "cpp/gates.hpp" %}
{% include "cpp/marks.hpp" %}
{% include "cpp/threads.hpp" %}
{% include "cpp/processes.hpp" %}
{% include "cpp/finish.hpp" %}
{% include "cpp/look.hpp" %}
