extends: hipHostFree.yaml
api: hipFreeHost
