name: arguments
code: |
  template <class T> struct Box { T item; };
  __global__ void scale(float *items, short factor) {}
  __global__ void boxed(Box<int> box) {}
given:
  b: buffer(device, 64)
steps:
  - launch(null, scale, b, 70000, grid = 1, block = 1)  #~ error: 70000 does not fit `short`
  - launch(null, scale, b, out(1, int), grid = 1, block = 1)  #~ error: the kernel takes `short` here, not `int`
  - launch(null, boxed, 1, grid = 1, block = 1)  #~ error: only a compiler can tell the type
  - launch(null, scale, b, 1, grid = [1, 1, 1, 1], block = 1)  #~ error: a list of up to three
  - check: host_symbol('absent') != null  #~ error: `code` has no kernel or variable 'absent'
  - check: file(b) != ''  #~ error: a text, an image or a buffer of the host
  - check: kernel_image(options = [3]) != null  #~ error: a text in quotes
  - effect: store(b, int, [1], within = 1)  #~ error: `within` is for floats
  - effect: store(b, float, [1], within = -1)  #~ error: a tolerance cannot be -1
  - effect: store(b, double, each(i, 9, i))  #~ error: reaches bytes 0 to 72
