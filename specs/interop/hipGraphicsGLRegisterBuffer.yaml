api: hipGraphicsGLRegisterBuffer
summary: Registers a buffer of OpenGL's. There is none here, so every call is refused.
include: [registers-with-opengl]

args:
  resource: _
  buffer: 1
  flags: hipGraphicsRegisterFlagsNone
