group: destroys-a-texture
summary: A `texture` over `resource` may outlive its memory, and may be one of many. It needs `texture-resources`.
takes:
  - argument

cases:
  after-its-memory:
    params: {over: all}
    given: {other: null}
    before:
      - hipFreeArray(image) if over == 'array' else hipFree(line if over == 'linear' else rows)
      # Something else now has the place of what was freed.
      - let:
          newer: each(i, 8, array(4, 16, 8))
    then: []
  before-its-memory:
    summary: The memory is large, so that it shows if the texture keeps it.
    params: {over: all}
    given:
      image: hipMallocArray(_, channels, 1024, 1024, hipArrayDefault)
      line: hipMalloc(_, 4MiB)
      rows: pitched(device, 4KiB, 1024)
      other: null
    then:
      - hipFreeArray(image) if over == 'array' else hipFree(line if over == 'linear' else rows)
  many:
    params: {over: all}
    given:
      textures: each(i, 20, hipCreateTextureObject(_, resource, sampler, null))
    steps:
      - for: {i: 20}
        steps:
          - call:
              $argument: textures[i * 7 % 20]
  with-a-view:
    given:
      texture: hipCreateTextureObject(_, resource, sampler, view)
