group: every-node
summary: The place of each node among the `members` of `graph-of-every-node`.
values: {memset: 0, memcpy: 1, host: 2, empty: 3, child: 4, event-record: 5, event-wait: 6}
