{% if uses.log_mark or uses.turn_of_mark %}
// The marks that have run, in their order.
std::mutex marks_lock;
std::vector<size_t> marks_run;
void log_mark(void *mark) {
  std::lock_guard<std::mutex> held(marks_lock);
  marks_run.push_back((size_t)mark);
}
{% endif -%}
{% if uses.turn_of_mark %}
// The place in that order of a mark's nth run, from 1. It is 0 if there has been none.
long long turn_of_mark(size_t mark, size_t nth) {
  std::lock_guard<std::mutex> held(marks_lock);
  for (size_t at = 0; at < marks_run.size(); at++)
    if (marks_run[at] == mark && --nth == 0) return at + 1;
  return 0;
}
{% endif -%}
