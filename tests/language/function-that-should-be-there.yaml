#: faulty
api: hipEventCreate  #=> error by runner: hipEventCreate
args: {event: _}
negative:
  null-event:  #=> error
    args: {event: null}
    expect: error
