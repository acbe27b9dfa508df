api: hipMemset
params:
  x: {"1,y=2": 1, "1": 2}  #~ error: two combinations | hipMemset/valid/x=1,y=2,y=3
  y: {"2,y=3": 1, "3": 2}
given:
  b: buffer(device, 4KiB)
args: {dst: b, value: x, sizeBytes: y}
effect: fill(dst, value, sizeBytes)
