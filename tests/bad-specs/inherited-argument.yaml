extends: ../language/base/copy.yaml
api: hipMemcpyAsync
args: {stream: null, flags: 0}  #~ error: flags | hipMemcpyAsync(
