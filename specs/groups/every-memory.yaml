group: every-memory
summary: Each kind of memory that `buffer` makes.
values: [device, pageable, pinned, registered, managed, pooled, mapped, seamed]
