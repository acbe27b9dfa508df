extends: hipMallocHost.yaml
api: hipMemAllocHost
