// The cases of {{ api }}, for Catch2 3.3 or later. CMakeLists.txt builds them.

#include <catch2/catch_test_macros.hpp>
{% include "cpp/includes.hpp" %}

namespace {{ api }}_cases {

{{ helpers }}

// ---- Catch2

using Pass = void (*)();

Verdict verdict_of(Pass control, Pass test) {
  static Progress own;
  progress = &(own = Progress{});
{%- if uses.looking %}
  midway = held = false, in_doubt.clear();
{%- endif %}
  try {
    if (control) control();
    test();
    return {PASSED, "passed"};
  } catch (const Verdict &verdict) {
{%- if uses.start %}
{%- if uses.looking %}
    looking = false;
{%- endif %}
    // The first verdict stands. This only leaves the process fit for the next case.
{%- if uses.tracked %}
    tracked.clear();
{%- endif %}
{%- if uses.blocks %}
    blocks.clear();
{%- endif %}
    try {
      if (verdict.outcome != OBSERVED{% if uses.looking %} && !held{% endif %} && (size_t)devices <= private_streams.size()) finish();
    } catch (const Verdict &) {
    }
{%- if uses.owned %}
    owned.clear();
{%- endif %}
{%- if uses.skip_on %}
    skip_on.clear();
{%- endif %}
{%- endif %}
    return verdict;
  }
}

void report(const Verdict &verdict) {
  if (verdict.outcome == SKIPPED || verdict.outcome == OBSERVED) SKIP(verdict.message);
  if (verdict.outcome != PASSED) FAIL(verdict.message);
  SUCCEED();
}

// `attempt` runs the case once, and is told if that is a second look.
void judge([[maybe_unused]] bool second_look, const std::function<Verdict(bool)> &attempt) {
  Verdict first = attempt(false);
{%- if uses.looking %}
  if (second_look && (first.outcome == PASSED || first.outcome == SKIPPED || first.outcome == OBSERVED)) {
    Verdict second = attempt(true);
    if (is_news(first.outcome, second.outcome, second.message)) return report(second);
  }
{%- endif %}
  report(first);
}

void run(Pass control, Pass test, bool second_look) {
  judge(second_look, [&]([[maybe_unused]] bool second) { return {% if uses.looking %}looking = second, {% endif %}verdict_of(control, test); });
}
{% if uses.isolated %}
// For a case that may crash or spoil its process: this program is started again for it alone, and sends its verdict
// through a pipe.
int verdict_pipe = -1;
void tell(const Verdict &verdict) {
  std::string line = (char)('0' + verdict.outcome) + verdict.message;
  if (write(verdict_pipe, line.data(), line.size()) < 0) _exit(1);
}

Verdict verdict_of_new_process(const char *filter, bool second) {
  int ends[2];
  REQUIRE(pipe(ends) == 0);
  std::string variable = "HIPSPEC_VERDICT_PIPE=" + std::to_string(ends[1]) + (second ? " looking" : ""), told;
  std::vector<char *> variables{variable.data()};
  for (char **other = environ; variables.push_back(*other), *other;) other++;
  pid_t child = fork();
  if (child == 0) execle("/proc/self/exe", "tests", filter, "--out", "/dev/null", (char *)nullptr, variables.data()), _exit(1);
  close(ends[1]);
  for (char byte; read(ends[0], &byte, 1) == 1;) told += byte;
  close(ends[0]);
  REQUIRE((child > 0 && waitpid(child, nullptr, 0) == child));
  return told.empty() ? Verdict{CRASHED, "crashed: its process ended without a verdict"} : Verdict{(Outcome)(told[0] - '0'), told.substr(1)};
}

void run_alone(const char *filter, Pass control, Pass test, bool second_look) {
  if (const char *given = std::getenv("HIPSPEC_VERDICT_PIPE")) {
    verdict_pipe = std::atoi(given);
{%- if uses.looking %}
    looking = std::strchr(given, ' ') != nullptr;
{%- endif %}
    for (int number : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGALRM})
      std::signal(number, [](int number) {
        Outcome outcome = progress->undefined ? OBSERVED : !progress->testing ? ERROR : number == SIGALRM ? TIMED_OUT : CRASHED;
        tell({outcome, describe(outcome, number == SIGALRM ? "hang" : "crash", strsignal(number) + (" in " + std::string(progress->call)))});
        _exit(1);
      });
    const char *seconds = std::getenv("HIPSPEC_TIMEOUT");
    alarm(seconds ? std::atoi(seconds) : 60);
    tell(verdict_of(control, test));
    _exit(0);
  }
  judge(second_look, [&](bool second) { return verdict_of_new_process(filter, second); });
}
{% endif %}
{% for case in cases %}
// {{ case.title }}
{% if case.summary -%}
// {{ case.summary }}
{% endif -%}
{% if case.most_devices -%}
// The case is for all of a machine's devices. This test takes at most {{ case.most_devices }}.
{% endif -%}
{% if case.control -%}
void control_{{ loop.index }}() {
{{ case.control }}
}
{% endif -%}
void case_{{ loop.index }}() {
{{ case.body }}
}
TEST_CASE({{ case.title_literal }}, {{ case.tags_literal }}) {
  {% if case.isolated %}run_alone({{ case.filter_literal }}, {% else %}run({% endif %}{% if case.control %}control_{{ loop.index }}{% else %}nullptr{% endif %}, case_{{ loop.index }}, {{ case.second_look }});
}
{% endfor %}
}  // namespace {{ api }}_cases
