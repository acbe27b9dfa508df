api: hipDrvMemcpy2DUnaligned
summary: Copies the rectangle that a hip_Memcpy2D describes, with any pitches.
extends: hipMemcpyParam2D.yaml

cases:
  odd-pitches:
    summary: CUDA's plain 2D copy may refuse these between device buffers.
    params: {from: all, to: all}
    given:
      a: pitched(from, 43, 10)
      b: pitched(to, 43, 10)
    args: {pCopy.srcPitch: 41, pCopy.dstPitch: 43}

negative:
  during-capture:
    bugs: [amd-synchronous-copy-ignores-capture]
