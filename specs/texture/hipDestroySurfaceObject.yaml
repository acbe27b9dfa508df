api: hipDestroySurfaceObject
summary: Destroys a surface, and leaves its array as it is.
include: [texture-resources]
tags: [surface]

given:
  image: track_array(hipMallocArray(_, channels, 16, 8, hipArraySurfaceLoadStore), 4, 16, 8, 0)

args:
  surfaceObject: hipCreateSurfaceObject(_, over_image)

then:
  - verify(image)
  - hipCreateSurfaceObject(_, over_image)

cases:
  null-surface:
    args: {surfaceObject: null}

unobservable:
  do nothing: Any use of a destroyed surface is undefined.
  ignore surfaceObject: Any use of a destroyed surface is undefined.
