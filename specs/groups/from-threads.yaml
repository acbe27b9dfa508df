group: from-threads
summary: Several threads make the valid call at the same moment, each with things of its own.

cases:
  from-threads:
    tags: [threads]
    threads: 4
