extends: ../language/base/copy.yaml
known:
  amd:
    fails: crsh  #~ error: crsh | crash
    why: A typo.
