api: hipDeviceGetName  #=> passed
given:
  room: buffer(pageable, 256)
args: {name: room, len: 256, device: 0}
effect: unspecified(name, len)
then:
  - check: text(room, 256) == hipDeviceGetName(_, 256, 0) and len(text(room, 256)) > 2

cases:
  ends-at-its-bytes-or-a-zero:  #=> passed
    then:
      - write(room, 0x61, 256)
      - check: text(room, 3) == 'aaa' and text(room, 0) == '' and len(text(room, 256)) == 256
      - write(room + 2, 0)
      - check: text(room, 256) == 'aa' and text(room + 2, 1) == '' and text(room + 1, 9)[0] == 0x61
  is-a-copy:  #=> passed
    then:
      - write(room, 0x61, 4)
      - let:
          before: text(room, 4)
      - write(room, 0x62, 4)
      - check: before == 'aaaa' and text(room, 4) == 'bbbb'
  a-long-one:  #=> passed
    given:
      room: buffer(pinned, 64KiB)
    then:
      - write(room, 0x61, room.size)
      - write(room + room.size - 1, 0x62)
      - check: len(text(room, room.size)) == room.size and contains(text(room, room.size), 'ab')
  bytes-that-are-no-utf-8:  #=> passed
    then:
      - write(room, 0xfe)
      - write(room + 1, 0xff)
      - check: text(room, 1) != text(room + 1, 1) and len(text(room, 2)) == 2
      - check: not contains(text(room, 1), text(room + 1, 1)) and len(text(room, 1) + 'a') == 2
  holds-a-part:  #=> passed
    then:
      - check: contains(hipGetErrorName(hipErrorInvalidValue), 'Invalid') and contains(arch, '')
      - check: not contains(hipGetErrorName(hipErrorInvalidValue), 'invalid')
      - check: contains('abc', 'bc') and not contains('bc', 'abc')
  lacks-a-part:
    then:
      - check: contains(hipGetErrorName(hipSuccess), 'Error')  #=> failed by check: is 'hipSuccess'
  joined:  #=> passed
    then:
      - check: hipGetErrorName(hipSuccess) + '!' == 'hip' + 'Success!'
      - check: len('-' + arch + '-') == len(arch) + 2
  from-a-file:  #=> passed
    params:
      saved:
        plain: "'base/text-plain.txt'"
        marked: "'base/text-with-mark-and-crlf.txt'"
        wide: "'base/text-utf-16.txt'"
    then:
      - check: contains(file_text(saved), 'two') and not contains(file_text(saved), 'three')
      - check: len(file_text(saved)) == 16 and file_text(saved) == file_text('base/text-plain.txt')
  from-no-file:
    params:
      missing:
        absent: "'base/no-such-file.txt'"
        folder: "'base'"
    then:
      - check: not contains(file_text(missing), 'x')  #=> failed by check: the file missing can be read
