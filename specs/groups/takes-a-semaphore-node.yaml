group: takes-a-semaphore-node
summary: What holds for a function that reads or changes a node of semaphores. It adds the node `n` to the graph `g`.
takes:
  - add                     # the function that adds one
  - parameters: nodeParams  # the name of the argument that describes it

tags: [interop, graph]

given:
  g: hipGraphCreate(_, 0)
  s: hipStreamCreate(_)
  none: {numExtSems: 0}

# HIP crashes in adding the node. That is a known bug only in a step of the case itself, and no control could pass.
steps:
  - let:
      n: $add(_, g, null, 0, none)
  - call

bugs: &missing [amd-semaphore-nodes-missing]

cases:
  null-parameters:
    args: {$parameters: null}
    expect: hipErrorInvalidValue
    bugs: *missing
  not-such-a-node:
    params:
      is_null: {null-node: true, empty-node: false}
    steps:
      - let:
          n: null if is_null else hipGraphAddEmptyNode(_, g, null, 0)
      - call
    expect: hipErrorInvalidValue
    bugs: *missing
