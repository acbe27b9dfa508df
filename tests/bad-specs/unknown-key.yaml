extends: ../language/base/copy.yaml
negatives:  #~ error: negatives | did you mean | `negative`
  null-src: {}
