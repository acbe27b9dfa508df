extends: ../language/base/copy.yaml
given:
  name: 'gfx90a'  #~ error: gfx90a | "'gfx90a'"
