group: every-variable
summary: The built-in program's `__device__` and `__constant__` variables, each with its `name` and `size`.
values:
  global: {name: "'hipspec_global'", size: 64}
  constant: {name: "'hipspec_constant'", size: 4KiB}
