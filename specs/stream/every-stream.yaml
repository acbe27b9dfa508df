# A base for functions that take any stream: `s` is each kind in turn, and a blocking stream in named cases.
params:
  queue:
    blocking: {made: true, legacy: false, flags: hipStreamDefault}
    non-blocking: {made: true, legacy: false, flags: hipStreamNonBlocking}
    null-stream: {made: false, legacy: false, flags: hipStreamDefault, handle: null}
    legacy: {made: false, legacy: true, flags: hipStreamDefault, handle: hipStreamLegacy}
    per-thread: {made: false, legacy: false, flags: hipStreamDefault, handle: hipStreamPerThread}

given:
  s: hipStreamCreateWithFlags(_, queue.flags) if queue.made else queue.handle
