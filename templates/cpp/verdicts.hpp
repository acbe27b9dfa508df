// ---- Verdicts

enum Outcome { PASSED, SKIPPED, FAILED, ERROR, OBSERVED, CRASHED, TIMED_OUT };

struct Progress {
  const char *call = "start-up";  // the last that was begun
  bool testing = false;           // past the control and the set-up
  bool undefined = false;         // in a call whose behaviour is not defined
{%- if not cuda %}
  bool stand_in = false;          // on hipspec's stand-in for AMD's driver
{%- endif %}
  int status = -1;
} *progress;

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
[[noreturn]] void stop(Outcome outcome, const char *cause, const std::string &why) {
  std::puts(describe(outcome, cause, why).c_str());
  std::fflush(stdout);
  _exit(progress->status = outcome == PASSED ? 0 : outcome == SKIPPED ? 77 : 1);
}

// Runs the case in a child process, so that a crash, a hang or an exit inside the runtime is a verdict too.
int supervise(bool in_place, void (*run)()) {
  void *shared = mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) return std::perror("mmap"), 1;
  progress = new (shared) Progress;
  static pid_t child = in_place ? 0 : fork();
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    run();
    stop(PASSED, "", "");
  }
  const char *seconds = std::getenv("HIPSPEC_TIMEOUT");
  static volatile bool hung = false;
  if (child > 0) std::signal(SIGALRM, [](int) { hung = true, kill(child, SIGKILL); });
  alarm(seconds ? std::atoi(seconds) : 60);
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0) return std::perror("fork"), 1;
  if (progress->status >= 0) return progress->status;
{%- if not cuda %}
  if (progress->stand_in && WIFEXITED(status) && WEXITSTATUS(status) == 86) stop(SKIPPED, "", "not modelled");
{%- endif %}
  std::string how = hung ? "no return" : WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "an exit";
  Outcome outcome = progress->undefined ? OBSERVED : !progress->testing ? ERROR : hung ? TIMED_OUT : CRASHED;
  stop(outcome, hung ? "hang" : "crash", how + " in " + progress->call);
}
{%- endif %}
{% if uses.skip %}
[[noreturn]] void skip(const std::string &why) { stop(SKIPPED, "", why); }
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
