extends: no-such-file.yaml  #~ error: no-such-file.yaml
