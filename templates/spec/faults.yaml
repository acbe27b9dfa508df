# The negative cases that `hipspec new` proposes. Each entry gives one for every argument that matches `args` and
# not `except`, and whose valid value is `instead_of` if that is given. The case is called `name`, a hyphen and the
# argument's name; the first entry to give a name keeps it. `likely` goes into a comment, and is never expected.

- {args: (hipEvent_t), name: "null", value: null, likely: hipErrorInvalidHandle}
- {args: (hipCtx_t), name: "null", value: null, likely: hipErrorInvalidContext}
# The null stream is a valid one.
- {args: (pointer | handle), except: (hipStream_t), name: "null", value: null, likely: hipErrorInvalidValue}
- {args: (hipMemcpyKind), name: unknown, value: 99, likely: hipErrorInvalidMemcpyDirection}
- {args: (enum), name: unknown, value: "0x7fff", likely: hipErrorInvalidValue}
- {args: <flags>, name: unknown, value: "0x7f00", likely: hipErrorInvalidValue}
- {args: <device>, name: absent, value: device_count, likely: hipErrorInvalidDevice}
- {args: (size_t), instead_of: amount, name: too-large, value: 1MiB, likely: hipErrorInvalidValue}
- {args: (size_t), instead_of: rows, name: too-large, value: 4096, likely: hipErrorInvalidValue}
- {args: (size_t), instead_of: b2d.pitch, name: too-small, value: 1, likely: hipErrorInvalidPitchValue}
- {args: (size_t), instead_of: a2d.pitch, name: too-small, value: 1, likely: hipErrorInvalidPitchValue}
- {args: <size | count> (int), name: negative, value: -1, likely: hipErrorInvalidValue}
