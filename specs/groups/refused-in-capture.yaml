group: refused-in-capture
summary: A call's arguments are checked even when it is only being captured.
takes:
  - fault                       # what is wrong, for the case's name
  - args                        # the arguments that are wrong
  - code: hipErrorInvalidValue  # what the function answers
  - bugs: []
  - stream: s                   # the name, in `given`, of the stream that the call works in

negative:
  $fault-in-capture:
    tags: [capture]
    before:
      - hipStreamBeginCapture($stream, hipStreamCaptureModeGlobal)
    args: $args
    expect: $code
    bugs: $bugs
