api: hipModuleLoad  #=> passed
given:
  image: kernel_image()
args:
  module: _
  fname: file(image)
then:
  - check: hipModuleGetFunction(_, module, 'hipspec_fill') != null

cases:
  each-file-is-new:  #=> passed
    then:
      - check: file() != file() and len(file('text')) > 0
  by-way-of-a-buffer:  #=> passed
    given:
      own: buffer(pageable, image.size)
    before:
      - do: hipMemcpy(own, image, image.size, hipMemcpyHostToHost)
        effect: unspecified(own, own.size)
    args: {fname: file(own)}
  no-damage:  #=> passed
    args: {fname: file(damaged(image))}
  damage-changes-only-the-copy:  #=> passed
    given:
      copy: damaged(image, 4, at = 1, bytes = [0, 255])
    then:
      - let:
          start: hipMemcpy(out([0, 0, 0, 0, 0], uint8_t), image, 5, hipMemcpyHostToHost)
      - check: hipMemcpy(out([1, 1, 1, 1, 1], uint8_t), copy, 5, hipMemcpyHostToHost) == [start[0], 0, 255, start[3], 0]
      - check: copy.size == 4
  damage-past-the-end:  #=> error by spec: reaches byte
    args:
      fname: file(damaged(image, at = image.size, bytes = [0]))
  own-code:  #=> skipped: needs a compiler
    code: |
      __global__ void nothing() {}
    given: {image: null}
    steps:
      - launch(null, nothing, grid = 1, block = 1)
      - call: {fname: file()}

negative:
  empty:  #=> passed: code=hipErrorInvalidImage
    args: {fname: file()}
    expect: hipErrorInvalidImage
  text:  #=> passed: code=hipErrorInvalidImage
    args:
      fname: file('no code')
    expect: hipErrorInvalidImage
  cut-short:  #=> passed: code=hipErrorInvalidImage
    args:
      fname: file(damaged(image, image.size / 2))
    expect: hipErrorInvalidImage
