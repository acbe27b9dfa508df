extends: ../language/base/copy.yaml
cases:
  never:  #~ warning: `where` leaves no case
    where: from == pinned
