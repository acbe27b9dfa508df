group: bad-fill-destinations
summary: A fill refuses a destination that is null, pageable or freed.
takes:
  - dst: dst        # the argument that points to the destination
  - destination: b  # the buffer that the call writes

negative:
  null-dst:
    args: {$dst: null}
    expect: hipErrorInvalidValue
  pageable-dst:
    given:
      host: buffer(pageable, $destination.size)
    args: {$dst: host}
    expect: hipErrorInvalidValue
  freed-dst:
    before:
      - hipFree($destination)
    expect: hipErrorInvalidValue
