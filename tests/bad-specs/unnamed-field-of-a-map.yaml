extends: ../language/base/copy.yaml
given:
  place: {x: 1}
args:
  sizeBytes: place.y  #~ error: y
