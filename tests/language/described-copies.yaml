api: hipMemcpy3D
summary: The effect follows the description when a case changes it.
given:
  a: pitched(pinned, 32, 6, 3)
  b: pitched(pinned, 48, 7, 4)
  image: array(4, 8, 6, 3)
  box: {width: 5, height: 3, depth: 2}
args:
  p:
    srcPtr: a
    srcPos: {x: 4, y: 1, z: 1}
    dstPtr: b
    dstPos: {x: 8, y: 2, z: 2}
    extent: box
    kind: hipMemcpyDefault
effect: copy_described(p)  #=> passed

cases:
  into-an-array:  #=> passed
    args: {p.dstPtr: {}, p.dstArray: image, p.dstPos: {x: 3, y: 2, z: 1}}
  out-of-an-array:  #=> passed
    args: {p.srcPtr: {}, p.srcArray: image, p.srcPos: {x: 3, y: 2, z: 1}}
  overwritten:  #=> failed by data
    after:
      - do: hipMemset(b, 0, b.size)
