api: hipMemcpy3D  #=> passed
summary: Positions count bytes in a pitched buffer and elements in an array; the extent counts elements if there is an array.
params:
  element: [4, 1, 2, 8, 16]
given:
  host: pitched(pageable, 8 * element, 6, 5)
  card: pitched(device, 8 * element, 6, 5)
  one: array(element, 8, 6, 5)
  two: array(element, 8, 6, 5)
args:
  p:
    srcPtr: host
    dstArray: one
    srcPos: {x: element, y: 1, z: 2}
    dstPos: {x: 2, z: 1}
    extent: {width: 3, height: 4, depth: 2}
    kind: hipMemcpyDefault
effect: copy3d(one, p.dstPos, host, p.srcPos, p.extent)

cases:
  array-to-array:  #=> passed
    params: {element: all}
    args: {p.srcPtr: {}, p.srcArray: two, p.srcPos.x: 5}
    effect: copy3d(one, p.dstPos, two, p.srcPos, p.extent)
  array-to-pitched:  #=> passed
    params: {element: all}
    args: {p.srcPtr: {}, p.srcArray: two, p.srcPos.x: 5, p.dstArray: null, p.dstPtr: card}
    effect: copy3d(card, p.dstPos, two, p.srcPos, p.extent)
  pitched-to-pitched:  #=> passed
    args: {p.dstArray: null, p.dstPtr: card}
    effect: copy3d(card, p.dstPos, host, p.srcPos, p.extent)
  copy3d-zeroes-unnamed-fields:  #=> passed
    given:
      to: {x: 2, z: 1}
    effect: copy3d(one, to, host, p.srcPos, p.extent)
  positions-as-lists:  #=> passed
    effect: copy3d(one, [2, 0, 1], host, [element, 1, 2], [3, 4, 2])
  a-tracked-array:
    #=> a-tracked-array/claimed=true is passed
    #=> a-tracked-array/claimed=false is failed by data
    params: {claimed: [true, false]}
    given:
      format: {x: 32, f: hipChannelFormatKindUnsigned}
      size: {width: 8, height: 6, depth: 5}
      one: track_array(hipMalloc3DArray(_, format, size, 0), 4, 8, 6, 5)
    effect: copy3d(one, p.dstPos, host, p.srcPos, p.extent) if claimed else []
  an-array-is-compared:  #=> failed by data: one
    effect: []
  the-wrong-slice:  #=> failed by data
    given:
      to: {x: 2, z: 2}
    effect: copy3d(one, to, host, p.srcPos, p.extent)
  arrays-start-with-their-own-contents:  #=> failed by data
    args: {p.srcPtr: {}, p.srcArray: two, p.srcPos: {x: 2, z: 1}}
    effect: []
  the-wrong-column:  #=> failed by data
    given:
      to: {x: 3, z: 1}
    effect: copy3d(one, to, host, p.srcPos, p.extent)
  an-array-is-compared-before-its-release:  #=> failed by data: `one`
    effect: []
    after:
      - hipFreeArray(one)
  verify-takes-an-array:
    effect: []
    after:
      - verify(one)  #=> failed by data
  flat-arrays:  #=> passed
    given:
      line: array(element, 8)
      sheet: array(element, 8, 6)
      origin: {}
      row: {width: 8, height: 1, depth: 1}
      rows: {width: 8, height: 6, depth: 1}
    steps:
      - do: hipMemcpy2DToArray(line, 0, 0, host, host.pitch, 8 * element, 1, hipMemcpyDefault)
        effect: copy3d(line, origin, host, origin, row)
      - do: hipMemcpy2DToArray(sheet, 0, 0, host, host.pitch, 8 * element, 6, hipMemcpyDefault)
        effect: copy3d(sheet, origin, host, origin, rows)
  channels-are-unsigned-and-at-most-32-bits:  #=> passed
    params: {element: all}
    steps:
      - let:
          channels: hipGetChannelDesc(_, one)
      - check: channels.f == hipChannelFormatKindUnsigned and channels.x == 8 * min(element, 4)
      - check: channels.x + channels.y + channels.z + channels.w == 8 * element

  fields-of-a-pitched-buffer:  #=> passed
    steps:
      - check: host.pitch == 32 and host.width == 32 and host.height == 6 and host.depth == 5 and host.size == 960
      - check: card.pitch > card.width and card.size == card.pitch * 6 * 5
      - check: pitched(pinned, 3, 2).depth == 1 and buffer(device, 77).size == 77
  a-pitched-buffer-converts-to-hipPitchedPtr:  #=> passed
    after:
      - check: p.srcPtr.ptr == host and p.srcPtr.pitch == 32 and p.srcPtr.xsize == 32 and p.srcPtr.ysize == 6
  host-buffers-start-on-their-own-page:  #=> passed
    params: {kind: [pageable, pinned, registered]}
    steps:
      - for: {i: 3}
        steps:
          - check: (buffer(kind, 5 + i) - address(0)) % 4KiB == 0
  each-kind-is-what-it-says:  #=> passed
    params:
      memory:
        on-device: {kind: device, type: hipMemoryTypeDevice}
        page-locked: {kind: pinned, type: hipMemoryTypeHost}
        made-known: {kind: registered, type: hipMemoryTypeHost}
        unified: {kind: managed, type: hipMemoryTypeManaged}
        plain: {kind: pageable, type: hipMemoryTypeUnregistered}
    steps:
      - check: hipPointerGetAttributes(_, buffer(memory.kind, 64)).type == memory.type
      - check: hipPointerGetAttributes(_, pitched(memory.kind, 64, 2)).type == memory.type
  an-empty-buffer:  #=> passed
    params: {kind: [device, pageable, pinned]}
    steps:
      - check: buffer(kind, 0).size == 0
