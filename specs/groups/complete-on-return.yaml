group: complete-on-return
summary: The call waits for its own work, even when its stream is held up.
takes:
  - params          # the case's params, which pick the kinds of memory for which the function promises this
  - destination: b  # the buffer that the call writes
  - stream: s       # the name, in `given`, of the stream that the call works in

cases:
  complete-on-return:
    summary: With this kind of memory, the bytes have arrived when the call returns.
    waive: {races: That the call waits is under test.}
    params: $params
    before:
      - delay($stream, 2)
    then:
      - verify($destination)
