format: 1
name: deep-box-across-mappings
summary: A box whose slices take more room than either of two adjacent mappings is copied to and from them.
tags: [virtual-memory]

params:
  seam_in: {destination: 0, source: 1}

given:
  a: buffer(seamed, 68KiB)
  b: buffer(device, 68KiB)
  ends: "each(i, 2, {ptr: [a, b][i], pitch: 128, xsize: 128, ysize: 8})"
  box:
    dstPtr: ends[seam_in]
    srcPtr: ends[1 - seam_in]
    extent: {width: 53, height: 3, depth: 53}
    kind: hipMemcpyDefault

steps:
  - do: hipMemcpy3D(box)
    effect: copy3d(box.dstPtr, [0, 0, 0], box.srcPtr, [0, 0, 0], box.extent)

bugs: [amd-pitched-copy-stops-at-seam, amd-deep-box-copy-stops-at-seam]
