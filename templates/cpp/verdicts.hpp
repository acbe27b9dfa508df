// ---- Verdicts

enum Outcome { PASSED, SKIPPED, FAILED, ERROR, OBSERVED, CRASHED, TIMED_OUT };

struct Progress {
  const char *call = "start-up";  // the last that was begun
  bool testing = false;           // past the control and the set-up
  bool undefined = false;         // in a call whose behaviour is not defined
{%- if not cuda %}
  bool stand_in = false;          // on hipspec's stand-in for AMD's driver
{%- endif %}
{%- if not catch2 %}
  int outcome = -1;
  char verdict[2000] = "";
{%- endif %}
} *progress;
{% if uses.looking %}
// A buffer that a step releases, or that is there when the case ends early, is compared in a second run: a wait for the
// devices in the first would hide faults of ordering.
bool looking, midway;
bool held;                             // a stream waits for a later step, so a wait would never end
std::map<std::string, bool> in_doubt;  // a buffer's work and its effect are steps apart; "" is every buffer
[[noreturn]] void end_look();

// Whether what a second look says outweighs the first run's outcome.
bool is_news(Outcome first, Outcome second, const std::string &verdict) {
  return verdict.find("(data)") != std::string::npos || (first == PASSED && second != SKIPPED && second != OBSERVED);
}
{% endif %}
std::string describe(Outcome outcome, const std::string &cause, const std::string &why) {
  const char *words[] = {"passed", "skipped", "failed", "error", "observed", "crashed", "timed-out"};
  return words[outcome] + (cause.empty() ? "" : " (" + cause + ")") + (why.empty() ? "" : ": " + why);
}

{% if catch2 -%}
struct Verdict {
  Outcome outcome;
  std::string message;
};

[[noreturn]] void stop(Outcome outcome, const char *cause, const std::string &why) {
  throw Verdict{outcome, describe(outcome, cause, why)};
}
{%- else -%}
bool in_place;

int report(const Progress &end) {
  std::puts(end.verdict);
  std::fflush(stdout);
  return end.outcome == PASSED ? 0 : end.outcome == SKIPPED ? 77 : 1;
}

void conclude(Outcome outcome, const char *cause, const std::string &why) {
  std::snprintf(progress->verdict, sizeof progress->verdict, "%s", describe(outcome, cause, why).c_str());
  progress->outcome = outcome;
}

[[noreturn]] void stop(Outcome outcome, const char *cause, const std::string &why) {
  conclude(outcome, cause, why);
  std::fflush(stdout);
  _exit(in_place ? report(*progress) : 0);
}

// Runs the case in a child process, so that a crash, a hang or an exit inside the runtime is a verdict too.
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
    stop(PASSED, "", "");
  }
  const char *seconds = std::getenv("HIPSPEC_TIMEOUT");
  static volatile bool hung = false;
  if (child > 0) std::signal(SIGALRM, [](int) { hung = true, kill(child, SIGKILL); });
  alarm(seconds ? std::atoi(seconds) : 60);
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0) std::perror("fork"), _exit(1);
  alarm(0);
{%- if not cuda %}
  // The stand-in ends a process with status 86, and says why, at what it does not model.
  bool unmodelled = false;
  if (errors) std::rewind(errors);
  for (char line[4096]; errors && std::fgets(line, sizeof line, errors); std::fputs(line, stderr))
    unmodelled |= std::strstr(line, "hsa-standin: unsupported: ") != nullptr;
  if (unmodelled && progress->stand_in && WIFEXITED(status) && WEXITSTATUS(status) == 86) conclude(SKIPPED, "", "not modelled");
{%- endif %}
  std::string how = hung ? "no return" : WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "an exit";
  Outcome outcome = progress->undefined ? OBSERVED : !progress->testing ? ERROR : hung ? TIMED_OUT : CRASHED;
  if (progress->outcome < 0) conclude(outcome, hung ? "hang" : "crash", how + " in " + progress->call);
  return *progress;
}

int supervise(bool no_fork, void (*run)()) {
  in_place = no_fork;
  Progress first = attempt(run);
{%- if uses.looking %}
  if (first.outcome == PASSED || first.outcome == SKIPPED || first.outcome == OBSERVED) {
    looking = true;
    Progress second = attempt(run);
    if (is_news((Outcome)first.outcome, (Outcome)second.outcome, second.verdict)) return report(second);
  }
{%- endif %}
  return report(first);
}
{%- endif %}
{% if uses.skip %}
[[noreturn]] void skip(const std::string &why) {
{%- if uses.looking %}
  if (looking) end_look();
{%- endif %}
  stop(SKIPPED, "", why);
}
{%- endif %}
{%- if uses.fail %}
[[noreturn]] void fail(const char *cause, const std::string &why) { stop(progress->testing ? FAILED : ERROR, cause, why); }
{%- endif %}
{%- if uses.start_testing %}
void start_testing() { progress->testing = true; }
{%- endif %}
{% if uses.check_failed %}
[[noreturn]] void check_failed(const std::string &condition, const std::string &sides = "") {
  fail("check", condition + " is false" + sides);
}
{% endif %}
