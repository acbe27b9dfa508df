extends: ../language/base/copy.yaml
tag: [memory]  #~ error: tag | tags
given:
  c: buffer(devise, 8)  #~ error: devise
  d: 1 +  #~ error: value
cases:
  one:
    args: {size: 1}  #~ error: size
  two:
    before:
      - hipFre(b)  #~ error: hipFre
      - check: nothing  #~ error: nothing
negative:
  three:  #~ error: expect
    args: {src: null}
