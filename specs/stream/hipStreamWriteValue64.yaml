extends: hipStreamWriteValue32.yaml
api: hipStreamWriteValue64
summary: Stores a 64-bit value in stream order.

given:
  bytes: 8
  number: 0x89abcdef01234567
