extends: ../language/base/copy.yaml
params:
  gpus: [1, device_count]  #~ error: `where` | depends on facts
where: gpus > 1
