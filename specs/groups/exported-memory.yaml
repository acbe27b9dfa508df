group: exported-memory
summary: A buffer `shared` of so many `bytes`, and the IPC handle `exported` by which another process can open it.
tags: [process]

params:
  bytes: {medium: 128KiB, small: 300, chunk: 2MiB, odd: 3MiB + 17}

given:
  # Small allocations share a chunk, and so the one that is exported does not start its chunk.
  neighbour: buffer(device, 300)
  shared: buffer(device, bytes)
  exported: hipIpcGetMemHandle(_, shared)
