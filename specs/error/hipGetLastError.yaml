extends: last-error.yaml
api: hipGetLastError
summary: Returns the calling thread's last error, and clears it.

given:
  kept: false
