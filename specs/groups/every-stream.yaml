group: every-stream
summary: Each kind of stream in turn. A named case gets a blocking stream.
takes:
  - stream: s  # the name that gets it

# `urgent` has the greatest priority, and so on AMD a hardware queue that the others do not share.
params:
  queue:
    blocking: {made: true, legacy: false, capturable: true, urgent: false, flags: hipStreamDefault}
    non-blocking: {made: true, legacy: false, capturable: true, urgent: false, flags: hipStreamNonBlocking}
    urgent: {made: true, legacy: false, capturable: true, urgent: true, flags: hipStreamDefault}
    null-stream: {made: false, legacy: false, capturable: false, urgent: false, flags: hipStreamDefault, handle: null}
    legacy:
      {made: false, legacy: true, capturable: false, urgent: false, flags: hipStreamDefault, handle: hipStreamLegacy}
    per-thread:
      {made: false, legacy: false, capturable: true, urgent: false, flags: hipStreamDefault, handle: hipStreamPerThread}

given:
  $stream: hipStreamCreateWithPriority(_, queue.flags, hipDeviceGetStreamPriorityRange(null, _)) if queue.urgent else
           hipStreamCreateWithFlags(_, queue.flags) if queue.made else queue.handle
