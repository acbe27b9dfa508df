// ---- Outcomes

enum Outcome { PASSED, SKIPPED, FAILED, ERROR, OBSERVED, CRASHED, TIMED_OUT };

struct Progress {
  const char *call = "start-up";  // the last that was begun
  bool testing = false;           // past the control and the set-up
  bool undefined = false;         // in a call whose behaviour is not defined
{%- if not cuda %}
  bool stand_in = false;          // on hipspec's stand-in for AMD's driver
{%- endif %}
{%- if uses.looking %}
  long calls = 0;                 // how many have been begun
{%- endif %}
{%- if not catch2 %}
  bool exiting = false;           // it has passed, and the runtime's exit handlers may run
  int outcome = -1;
  bool wrong_bytes = false;       // its cause is `data`
  char message[2000] = "";
{%- endif %}
} *progress;
{% include "cpp/turns.hpp" -%}
{% include "cpp/commons.hpp" -%}
{% if uses.looking %}
// A buffer that a step releases, or that is there when the case ends early, is compared in a second run: a wait for the
// devices in the first would hide faults of ordering.
bool looking, midway;
bool held;                             // a stream waits for a later step, so a wait would never end
std::map<std::string, bool> in_doubt;  // a buffer's work and its effect are steps apart; "" is every buffer
long look_until = -1;                  // the look ends after so many calls, if that is not negative
[[noreturn]] void end_look();

// Gives how the case ends, from its first run and from `look`, which runs it again with `looking` set.
template <class Ending, class Look> Ending with_second_look(Ending first, Look look) {
  auto is_failure = [](const Ending &it) { return it.outcome != PASSED && it.outcome != SKIPPED && it.outcome != OBSERVED; };
  if (is_failure(first)) return first;
  look_until = -1;
  Ending second = look();
  if (!is_failure(second)) return first;
  if (second.wrong_bytes || first.outcome == PASSED) return second;
  // A fault may show some calls after its cause, and then spoils the look too. Search for the last call ahead of it.
  for (long low = 0, high = second.calls; low < high;) {
    look_until = (low + high) / 2;
    second = look();
    if (second.wrong_bytes) return second;
    if (is_failure(second)) high = look_until;
    else low = look_until + 1;
  }
  return first;
}
{% endif %}
std::string describe(Outcome outcome, const std::string &cause, const std::string &why) {
  const char *words[] = {"passed", "skipped", "failed", "error", "observed", "crashed", "timed-out"};
  return words[outcome] + (cause.empty() ? "" : " (" + cause + ")") + (why.empty() ? "" : ": " + why);
}

{% if catch2 -%}
struct Ending {
  Outcome outcome;
  std::string message;
  bool wrong_bytes = false;  // its cause is `data`
  long calls = 0;
};

{% if uses.at_once and uses.isolated -%}
void tell(const Ending &ending);

{% endif -%}
[[noreturn]] void stop(Outcome outcome, const char *cause, const std::string &why) {
{%- if uses.at_once %}
  take_turn();
{%- endif %}
{%- if uses.start_process %}
  end_trip(outcome, cause, why);
{%- endif %}
  Ending ending{outcome, describe(outcome, cause, why), std::strcmp(cause, "data") == 0{% if uses.looking %}, progress->calls{% endif %}};
{%- if uses.at_once and uses.isolated %}
  // Nothing else would stop the other threads. Such a case has a process of its own.
  if (!members.empty()) tell(ending), _exit(0);
{%- endif %}
  throw ending;
}
{%- else -%}
bool in_place;

int report(const Progress &end) {
  std::puts(end.message);
  std::fflush(stdout);
  return end.outcome == PASSED ? 0 : end.outcome == SKIPPED ? 77 : 1;
}

void conclude(Outcome outcome, const char *cause, const std::string &why) {
  std::snprintf(progress->message, sizeof progress->message, "%s", describe(outcome, cause, why).c_str());
  progress->outcome = outcome, progress->wrong_bytes = std::strcmp(cause, "data") == 0;
}

[[noreturn]] void stop(Outcome outcome, const char *cause, const std::string &why) {
{%- if uses.at_once %}
  take_turn();
{%- endif %}
{%- if uses.start_process %}
  end_trip(outcome, cause, why);
{%- endif %}
  conclude(outcome, cause, why);
  std::fflush(stdout);
  _exit(in_place ? report(*progress) : 0);
}
{% if uses.waived %}
bool waives(const char *check);
{%- endif %}

// A case that has passed exits as a program does, unless a fault that it expects may have spoiled its process.
[[noreturn]] void pass() {
{%- if uses.poisoned %}
  stop(PASSED, "", "");
{%- else %}
{%- if uses.waived %}
  if (waives("clean-exit")) stop(PASSED, "", "");
{%- endif %}
  conclude(PASSED, "", "");
  progress->exiting = true;
  std::exit(in_place ? report(*progress) : 0);
{%- endif %}
}

// Runs the case in a child process, so that a crash, a hang or an exit inside the runtime is an outcome too.
Progress attempt(void (*run)()) {
  void *shared = mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) std::perror("mmap"), _exit(1);
  progress = new (shared) Progress;
{%- if not cuda %}
  std::FILE *errors = in_place ? nullptr : std::tmpfile();
{%- endif %}
  static pid_t child;
  child = in_place ? 0 : fork();
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
{%- if not cuda %}
    if (errors) dup2(fileno(errors), STDERR_FILENO);
{%- endif %}
    run();
    pass();
  }
  const char *seconds = std::getenv("HIPSPEC_TIMEOUT");
  static volatile bool hung = false;
  if (child > 0) std::signal(SIGALRM, [](int) { hung = true, kill(child, SIGKILL); });
  alarm(seconds ? std::atoi(seconds) : 60);
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0) std::perror("fork"), _exit(1);
  alarm(0);
{%- if not cuda %}
  // The stand-in ends a process with status 86 at what it does not model, and the loader with 127 at a function that
  // the library lacks. Each says so, which tells it from a runtime that exits.
  bool unmodelled = false, unexported = false;
  if (errors) std::rewind(errors);
  for (char line[4096]; errors && std::fgets(line, sizeof line, errors); std::fputs(line, stderr)) {
    unmodelled |= std::strstr(line, "hsa-standin: unsupported: ") != nullptr;
    unexported |= std::strstr(line, "symbol lookup error: ") != nullptr;
  }
  if (unexported && WIFEXITED(status) && WEXITSTATUS(status) == 127) conclude(ERROR, "runner", std::string("the library lacks a function for ") + progress->call);
  if (unmodelled && progress->stand_in && WIFEXITED(status) && WEXITSTATUS(status) == 86) conclude(SKIPPED, "", "not modelled");
{%- endif %}
  std::string how = hung ? "no return" : WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "an exit";
  Outcome outcome = progress->undefined ? OBSERVED : !progress->testing ? ERROR : hung ? TIMED_OUT : CRASHED;
  if (progress->outcome < 0) conclude(outcome, hung ? "hang" : "crash", how + " in " + progress->call);
  if (progress->exiting && progress->outcome == PASSED && status != 0)
    conclude(FAILED, "check", (WIFEXITED(status) ? "status " + std::to_string(WEXITSTATUS(status)) : how) + " at the process's exit [clean-exit]");
  return *progress;
}

int supervise(bool no_fork, void (*run)()) {
  in_place = no_fork;
{%- if uses.looking %}
  return report(with_second_look(attempt(run), [&] { return looking = true, attempt(run); }));
{%- else %}
  return report(attempt(run));
{%- endif %}
}
{%- endif %}
{% if uses.breach %}
std::string breach;  // the first thing that the checks around a call have found
{%- endif %}
{%- if uses.skip %}
[[noreturn]] void skip(const std::string &why) {
{%- if uses.breach %}
  if (!breach.empty()) stop(FAILED, "check", breach);
{%- endif %}
{%- if uses.looking %}
  if (looking) end_look();
{%- endif %}
  stop(SKIPPED, "", why);
}
{%- endif %}
{%- if uses.mistake %}
[[noreturn]] void mistake(const std::string &why) { stop(ERROR, "spec", why); }
{%- endif %}
{%- if uses.cannot_build %}
[[noreturn]] void cannot_build(const std::string &why) { stop(ERROR, "spec", why); }
{%- endif %}
{%- if uses.lacks_compiler %}
[[noreturn]] void lacks_compiler(const std::string &why) { skip(why); }
{%- endif %}
{%- if uses.fail %}
[[noreturn]] void fail(const char *cause, const std::string &why) {
{%- if uses.breach %}
  if (!breach.empty()) stop(FAILED, "check", breach + "; also: " + why);
{%- endif %}
  stop(progress->testing ? FAILED : ERROR, cause, why);
}
{%- endif %}
{%- if uses.waived %}
const char *waived = "";  // the checks of every case that do not hold for this one
{%- endif %}
{%- if uses.waives %}
bool waives(const char *check) { return std::strstr(waived, check) != nullptr; }
{%- endif %}
{%- if uses.start_testing %}
void start_testing() { progress->testing = true; }
{%- endif %}
{% if uses.check_failed %}
[[noreturn]] void check_failed(const std::string &condition, const std::string &sides = "") {
  fail("check", condition + " is false" + sides);
}
{% endif %}
