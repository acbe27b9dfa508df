group: refuses-impossible-arrays
summary: Extents and flags that no array with three dimensions can have, whatever else is asked for.
takes: [width, height, depth, flags]  # the arguments, or the paths into one

negative:
  impossible-extent:
    params:
      sides:
        no-width: [0, 6, 6]
        nothing: [0, 0, 0]
        largest-numbers: [SIZE_MAX, SIZE_MAX, SIZE_MAX]
      wish: [hipArrayDefault, hipArraySurfaceLoadStore, hipArrayLayered, hipArrayCubemap, hipArrayTextureGather]
    args:
      $width: sides[0]
      $height: sides[1]
      $depth: sides[2]
      $flags: wish
    expect: hipErrorInvalidValue
  flags-against-the-extent:
    params:
      misfit:
        surface-without-height: {sides: [6, 0, 6], flags: hipArraySurfaceLoadStore}
        faces-not-square: {sides: [6, 5, 6], flags: hipArrayCubemap}
        five-faces: {sides: [6, 6, 5], flags: hipArrayCubemap}
        part-of-a-cube: {sides: [6, 6, 8], flags: hipArrayCubemap | hipArrayLayered}
        gathered-line: {sides: [6, 0, 0], flags: hipArrayTextureGather}
        gathered-box: {sides: [6, 6, 6], flags: hipArrayTextureGather}
        gathered-surface-box: {sides: [6, 6, 6], flags: hipArrayTextureGather | hipArraySurfaceLoadStore}
        gathered-layers: {sides: [6, 6, 6], flags: hipArrayTextureGather | hipArrayLayered}
        gathered-cube: {sides: [6, 6, 6], flags: hipArrayTextureGather | hipArrayCubemap}
        many-unknown: {sides: [6, 6, 6], flags: 0xDEADBEEF}
    args:
      $width: misfit.sides[0]
      $height: misfit.sides[1]
      $depth: misfit.sides[2]
      $flags: misfit.flags
    expect: hipErrorInvalidValue
    bugs:
      - id: amd-array-flags-unchecked
        when: misfit.flags & (hipArrayTextureGather | hipArrayCubemap) == hipArrayTextureGather
  width-past-32-bits:
    args: {$width: 4GiB + 6, $height: 6, $depth: 6}
    expect: hipErrorInvalidValue
    bugs: [nvidia-array-width-wraps]
