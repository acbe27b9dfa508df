args: {count: _}  #~ error: api
