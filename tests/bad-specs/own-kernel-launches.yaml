name: launches
code: |
  template <class T> struct Box { T item; };
  __global__ void scale(float *items, float factor) {}
  __global__ void boxed(Box<int> box) {}
  __global__ void fill(int *dst, int value, int count) {}
given:
  b: buffer(device, 64)
steps:
  - launch(null, scalle, b, 2, grid = 1, block = 1)  #~ error: `code` has no kernel `scalle` | did you mean `scale`?
  - launch(null, scale, b, grid = 1, block = 1)  #~ error: `scale` takes 2 arguments, not 1
  - launch(null, scale, b, 2, grid = 1)  #~ error: missing its argument `block`
  - launch(null, scale, b, 2)  #~ error: `launch` with no `grid` runs `fill`
  - launch(null, fill, b, 2, 16)  #~ error: this launches the built-in `fill`
