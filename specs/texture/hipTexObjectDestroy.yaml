extends: hipDestroyTextureObject.yaml
api: hipTexObjectDestroy
summary: Destroys a texture, in the driver's style.
omit: [textureObject, null-texture]

args:
  texObject: texture

cases:
  no-texture:
    args: {texObject: null}
