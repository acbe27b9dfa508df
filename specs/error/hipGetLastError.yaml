api: hipGetLastError
summary: Returns the calling thread's last error, and clears it.
include:
  - returns-the-last-error: {kept: false}
