group: fills-with-low-byte
summary: A fill of bytes whose `value` is an int stores its low byte.

cases:
  values:
    summary: Only the low byte counts.
    params:
      number: {zero: 0, all-ones: -1, wider-than-a-byte: 0x12345678}
    args: {value: number}
