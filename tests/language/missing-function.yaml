#: faulty
api: hipMemcpy3DPeerAsync  #=> skipped: hipMemcpy3DPeerAsync
args: {p: null, stream: null}
devices: 9
requires: [nvidia]
