extends: ../language/base/copy.yaml
where: nvidia or from == device  #~ error: never on facts | requires
