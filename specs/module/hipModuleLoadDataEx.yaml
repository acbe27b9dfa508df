extends: hipModuleLoadData.yaml
api: hipModuleLoadDataEx
summary: Loads a code object from memory, with options for the compiler.

args:
  numOptions: 0
  options: null
  optionValues: null

cases:
  with-an-option:
    args:
      numOptions: 1
      # The most registers for a thread. HIP 6 and HIP 7 name it differently.
      options: [0]
      optionValues:
        - address(64)

unobservable:
  ignore *ption*: The code object is compiled already, so options change nothing.
