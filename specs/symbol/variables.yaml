# A base for the specs in this folder: the program's two variables, and what does not name one.
tags: [symbol]

params:
  variable:
    global: {name: "'hipspec_global'", size: 64}
    constant: {name: "'hipspec_constant'", size: 4KiB}

given:
  named: host_symbol(variable.name)

args:
  symbol: named

negative:
  null-symbol:
    args: {symbol: null}
    expect: hipErrorInvalidSymbol
  not-a-symbol:
    summary: Only the host address of a variable's first byte names it.
    params:
      wrong:
        host-memory: 0
        inside-the-symbol: 1
        device-address: 2
        kernel: 3
    given:
      impostors:
        - buffer(pageable, 4KiB)
        - named + 1
        - hipGetSymbolAddress(_, named)
        - host_symbol('hipspec_fill')
    args:
      symbol: impostors[wrong]
    expect: hipErrorInvalidSymbol
