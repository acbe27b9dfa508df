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
    known:
      amd:
        fails: hipSuccess
        why: Unlike its twins, this copy does not look for a capture. Seen on HIP 6.3.3, 6.4.3 and 7.2.4.
