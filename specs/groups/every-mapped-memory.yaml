group: every-mapped-memory
summary: Each kind of memory that a device can reach, which is all but pageable memory.
values: [device, pinned, registered, managed, pooled, mapped, seamed]
