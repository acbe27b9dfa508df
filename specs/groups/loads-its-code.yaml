group: loads-its-code
summary: The code of the program `prog` is loaded as the module `m`, and its variable `answer` starts with this value.
takes:
  - answer: 42
requires:
  - amd or hipDriverGetVersion(_) >= hipRuntimeGetVersion(_)  # An older driver cannot read the PTX.

then:
  - let:
      image: hipHostMalloc(_, hiprtcGetCodeSize(prog, _), 0)
  - hiprtcGetCode(prog, image)
  - let:
      m: hipModuleLoadData(_, image)
  - check: hipMemcpyDtoH(out(_, int), hipModuleGetGlobal(_, null, m, 'answer'), 4) == $answer
  - hiprtcDestroyProgram(out(prog))
