group: every-log
summary: Sources with what their compilation returns, and the words that its log must have.
values:
  error:
    source: "'int one = 1, two = no_such_name;'"
    result: HIPRTC_ERROR_COMPILATION
    words: ["'error'", "'no_such_name'", "'unit.hip'"]
  warning:
    source: "'#warning mind the gap'"
    result: HIPRTC_SUCCESS
    words: ["'warning'", "'mind the gap'", "'unit.hip'"]
