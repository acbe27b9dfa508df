api: hipGraphicsGLRegisterImage
summary: Registers a texture of OpenGL's. There is none here, so every call is refused.
include: [registers-with-opengl]

args:
  resource: _
  image: 1
  target: 0x0DE1  # GL_TEXTURE_2D
  flags: hipGraphicsRegisterFlagsNone
