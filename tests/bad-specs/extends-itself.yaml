extends: extends-itself.yaml  #~ error: itself
