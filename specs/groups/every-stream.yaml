group: every-stream
summary: Each kind of stream in turn. A named case gets a blocking stream.
takes:
  - stream: s  # the name that gets it

params:
  queue:
    blocking: {made: true, legacy: false, flags: hipStreamDefault}
    non-blocking: {made: true, legacy: false, flags: hipStreamNonBlocking}
    null-stream: {made: false, legacy: false, flags: hipStreamDefault, handle: null}
    legacy: {made: false, legacy: true, flags: hipStreamDefault, handle: hipStreamLegacy}
    per-thread: {made: false, legacy: false, flags: hipStreamDefault, handle: hipStreamPerThread}

given:
  $stream: hipStreamCreateWithFlags(_, queue.flags) if queue.made else queue.handle
