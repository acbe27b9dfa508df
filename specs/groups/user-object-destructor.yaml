group: user-object-destructor
summary: A `destructor` that writes 7 to `note`, and a stream `s`.
# No call waits for a destructor, so a case that expects one ends with a delay. The negative cases destroy no object
# that writes anything, and need none.
tags: [graph]

given:
  s: hipStreamCreate(_)
  note: buffer(pageable, 8)
  destructor: host_function(note, 7, 1)
