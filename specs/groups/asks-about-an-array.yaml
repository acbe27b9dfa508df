group: asks-about-an-array
summary: An array `a` of each shape, and the arrays that a question must refuse. It needs `every-array-format`.

params:
  shape:
    rectangle: {width: 33, height: 5, depth: 0}
  choice: [hipArrayDefault]

given:
  a: hipMalloc3DArray(_, element, shape, choice)

cases:
  shapes:
    params:
      shape:
        line: {width: 100, height: 0, depth: 0}
        box: {width: 7, height: 5, depth: 3}
      choice: [hipArrayDefault, hipArraySurfaceLoadStore]
  layers:
    params:
      shape:
        of-rectangles: {width: 7, height: 5, depth: 3}
      choice: [hipArrayLayered]

negative:
  null-array:
    args: {array: null}
    expect: hipErrorInvalidHandle
  freed:
    summary: On CUDA the use of a freed array is undefined.
    requires: [amd]
    before:
      - hipFreeArray(a)
    expect: hipErrorInvalidHandle
