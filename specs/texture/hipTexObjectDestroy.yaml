api: hipTexObjectDestroy
summary: Destroys a texture, in the driver's style.

params:
  over:
    array: "'array'"
    linear: "'linear'"
    pitched: "'pitched'"

given:
  image: array(4, 16, 8)
  resource: over_image if over == 'array' else over_line if over == 'linear' else over_rows
  texture: hipCreateTextureObject(_, resource, sampler, null)
  other: hipCreateTextureObject(_, resource, sampler, null)

args:
  texObject: texture

then:
  - check: hipGetTextureObjectResourceDesc(_, other).resType == resource.resType
  - verify([image, line, rows])

include:
  - on-each-device
  - texture-resources
  - destroys-a-texture: {argument: texObject}

cases:
  no-texture:
    args: {texObject: null}

unobservable:
  do nothing: Any use of a destroyed texture is undefined.
  ignore texObject: Any use of a destroyed texture is undefined.
