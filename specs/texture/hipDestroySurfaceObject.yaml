api: hipDestroySurfaceObject
summary: Destroys a surface, and leaves its array as it is.
tags: [surface]

given:
  image: track_array(hipMallocArray(_, channels, 16, 8, hipArraySurfaceLoadStore), 4, 16, 8, 0)
  surface: hipCreateSurfaceObject(_, over_image)

args:
  surfaceObject: surface

then:
  - verify(image)
  - hipCreateSurfaceObject(_, over_image)

include:
  - on-each-device
  - texture-resources

cases:
  null-surface:
    args: {surfaceObject: null}
  after-its-array:
    before:
      - hipFreeArray(image)
    then: []
  before-its-array:
    summary: The array is large, so that it shows if the surface keeps it.
    given:
      image: hipMallocArray(_, channels, 1024, 1024, hipArraySurfaceLoadStore)
    then:
      - hipFreeArray(image)
  many:
    given:
      surfaces: each(i, 20, hipCreateSurfaceObject(_, over_image))
    steps:
      - for: {i: 20}
        steps:
          - call:
              surfaceObject: surfaces[i * 7 % 20]

unobservable:
  do nothing: Any use of a destroyed surface is undefined.
  ignore surfaceObject: Any use of a destroyed surface is undefined.
