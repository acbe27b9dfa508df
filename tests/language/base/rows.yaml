extends: ../../fixtures/faulty/copy.yaml
omit: [marked, zero-height, after-host-fill, from-peer, null-src, null-dst, short-pitch]
params: {from: [device], to: [device]}
