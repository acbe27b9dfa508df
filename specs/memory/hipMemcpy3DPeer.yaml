api: hipMemcpy3DPeer
summary: Copies a box from one device to another, in the null stream.
extends: hipMemcpy3DPeerAsync.yaml
omit: [stream, non-blocking-stream, null-stream-during-capture]

given: {s: null}
