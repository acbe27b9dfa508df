api: hipDestroyTextureObject
summary: Destroys a texture, and leaves its memory and other textures as they are.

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
  textureObject: texture

then:
  - check: hipGetTextureObjectResourceDesc(_, other).resType == resource.resType
  - verify([image, line, rows])

include:
  - on-each-device
  - texture-resources
  - destroys-a-texture: {argument: textureObject}

cases:
  null-texture:
    args: {textureObject: null}

unobservable:
  do nothing: Any use of a destroyed texture is undefined.
  ignore textureObject: Any use of a destroyed texture is undefined.
