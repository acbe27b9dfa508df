api: hipGetSymbolSize
args:
  size: _
  symbol: host_symbol('table')  #~ error: the built-in code has no | table | 'hipspec_global'
