```yaml  #~ error: Markdown fence
api: hipDeviceSynchronize
```
