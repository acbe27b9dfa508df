extends: ../language/base/copy.yaml
args:
	sizeBytes: 8  #~ error: tab
