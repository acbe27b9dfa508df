api: hipDeviceSynchronize
given:
  d: buffer(device, 16)
  h: buffer(pageable, 16)
cases:
  of-the-device:
    then:
      - check: text(d, 16) == ''  #~ error: the host cannot read `d`, which is device memory
  past-the-end:
    then:
      - check: text(h + 1, 16) == ''  #~ error: 16 bytes from offset 1 leave `h`, which has 16
  a-pointer-for-text:
    then:
      - check: contains(h, 'a')  #~ error: expected text, found the buffer `h`
  without-end:
    steps:
      - let: {long: "'a'"}
      - for: {i: 40}
        steps:
          - let: {long: long + long}  #~ error: this text is over the limit of 16 MiB
      - call
